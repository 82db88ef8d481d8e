/* Settles the positions that the pixels leave in doubt, by what mazes are like:
 * most are connected, and many have no loops. As in Kruskal's algorithm, the
 * doubts are taken from the faintest on, and each either joins two pieces of
 * floor or would make a loop. A wall that is plain to see is never opened. */
#include "import/image/square.h"

#include "base/union_find.h"

/* Ruled paper puts strokes across at least this many of the passages that the
 * maze needs, and this share of them. */
#define MIN_RULED 3U
#define MIN_RULED_SHARE 0.02

/* A stroke stands out from the ruling if it is this many times as strong. */
#define RULING_RATIO 1.5

/* A stroke that would part the floor must be this many times as strong as one
 * that is just visible, since grain and texture come near to that. */
#define PARTING_RATIO 1.35

/* A maze has few odd walls, so each is this much of a misfit. With this many,
 * the walls fade in places, and any loop may be one that has faded away. */
#define ODD_WALL_MISFIT 0.25
#define FADING_WALLS 5U

/* A dot lies within this share of a pitch of its post. */
#define DOT_DRIFT 0.12

struct settling {
	struct mz_positions *positions;
	struct mz_grid *grid;
	struct mz_disjoint_sets sets;
	struct mz_list doubts; /* the class, the stroke and the index of each */
	uint64_t loops, gaps, odd_walls;
	struct mz_error *err;
};

static uint32_t
index_of(const struct settling *settling, struct mz_pos pos)
{
	return pos.y * settling->grid->width + pos.x;
}

static struct mz_pos
doubt_at(const struct settling *settling, size_t i)
{
	const uint32_t index = (uint32_t)settling->doubts.items[i];

	return (struct mz_pos){ index % settling->grid->width,
		index / settling->grid->width };
}

static uint8_t *
stroke_at(const struct settling *settling, struct mz_pos pos)
{
	return mz_plane_row(&settling->positions->strokes, pos.y) + pos.x;
}

/* Whether a position would open a new gap in the outer wall. */
static bool
is_new_gap(const struct settling *settling, struct mz_pos pos)
{
	const struct mz_grid *grid = settling->grid;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		if (mz_grid_get(grid, mz_step(pos, dir)) &&
		    mz_grid_on_border(grid, mz_step(pos, dir)))
			return false;
	return mz_grid_on_border(grid, pos);
}

static void
open_position(struct settling *settling, struct mz_pos pos)
{
	settling->gaps += is_new_gap(settling, pos);
	mz_grid_set(settling->grid, pos);
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		if (mz_grid_get(settling->grid, mz_step(pos, dir)))
			settling->loops += !mz_merge_sets(&settling->sets,
			    index_of(settling, pos),
			    index_of(settling, mz_step(pos, dir)));
}

enum effect { DEAD_END, LOOP, JOIN };

static enum effect
effect_of_opening(const struct settling *settling, struct mz_pos pos)
{
	uint32_t sets[MZ_DIRS] = { 0 };
	size_t count = 0;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		if (mz_grid_get(settling->grid, mz_step(pos, dir)))
			sets[count++] = mz_set_of(&settling->sets,
			    index_of(settling, mz_step(pos, dir)));
	for (size_t i = 1; i < count; i++)
		if (sets[i] != sets[0])
			return JOIN;
	return count > 1 ? LOOP : DEAD_END;
}

static enum mz_class
class_with_stroke(const struct settling *settling, struct mz_pos pos)
{
	const enum mz_class class = *mz_class_at(settling->positions, pos);

	if (class > MZ_LIKELY_FLOOR)
		return class;
	return *stroke_at(settling, pos) > settling->positions->ink->visible ?
	    MZ_LIKELY_WALL :
	    MZ_LIKELY_FLOOR;
}

/* Opens the plain floor, and lists the doubts in order. A stroke that is no
 * stronger than `ruling` is ignored. */
static bool
begin(struct settling *settling, double ruling)
{
	const struct mz_positions *positions = settling->positions;
	struct mz_grid *grid = settling->grid;

	mz_grid_clear_all(grid);
	mz_free(settling->sets.parents);
	settling->doubts.count = settling->loops = settling->gaps = 0;
	if (!mz_disjoint_sets_init(
		&settling->sets, grid->width * grid->height, settling->err))
		return false;
	foreach_pos (pos, grid->width, grid->height) {
		const enum mz_class class = *mz_class_at(positions, pos);
		uint8_t *stroke = stroke_at(settling, pos);

		*stroke = *stroke > ruling ? *stroke : 0;
		if (class == MZ_FLOOR && *stroke == 0)
			open_position(settling, pos);
		else if (class != MZ_WALL &&
		    !mz_list_push(&settling->doubts,
			(uint64_t)class_with_stroke(settling, pos) << 40 |
			    (uint64_t)*stroke << 32 | index_of(settling, pos),
			settling->err))
			return false;
	}
	mz_list_sort(&settling->doubts);
	return true;
}

/* Returns the strength of the ruling, or 0. It opens every doubt, and looks at
 * the strongest strokes that it had to cross to join the floor. */
static uint32_t
measure_ruling(struct settling *settling)
{
	const double ruled = MZ_MAX(MIN_RULED,
	    MIN_RULED_SHARE * (double)mz_grid_count(settling->grid) / 2);
	struct mz_histogram needed = { 0 };

	for (size_t i = 0; i < settling->doubts.count; i++) {
		const struct mz_pos pos = doubt_at(settling, i);

		if (effect_of_opening(settling, pos) == JOIN)
			mz_histogram_add(&needed, *stroke_at(settling, pos), 1);
		open_position(settling, pos);
	}
	if ((double)needed.total < ruled)
		return 0;
	return mz_histogram_quantile(
	    &needed, 1 - (ruled - 1) / (double)needed.total);
}

static void
settle(struct settling *settling, struct mz_pos pos)
{
	struct mz_positions *positions = settling->positions;
	struct mz_picture_map *map = &positions->reading->maze.picture;
	const enum mz_class class = class_with_stroke(settling, pos);
	const enum effect effect = effect_of_opening(settling, pos);
	bool is_open;

	positions->misfits += class == MZ_UNSURE;
	positions->reading->faint_strokes +=
	    class != MZ_UNSURE && *stroke_at(settling, pos) > 0;
	if (is_new_gap(settling, pos) && !positions->reading->is_unwalled) {
		/* What lies across an entrance is its mark, or art. */
		is_open = (settling->gaps < 2 &&
			      *mz_class_at(positions, pos) != MZ_LIKELY_WALL) ||
		    *mz_class_at(positions, pos) == MZ_LIKELY_FLOOR;
		positions->reading->has_covered_gap |=
		    is_open && class > MZ_LIKELY_FLOOR;
	} else if (class == MZ_LIKELY_WALL &&
	    (effect != JOIN || *mz_class_at(positions, pos) == class ||
		*stroke_at(settling, pos) >
		    PARTING_RATIO * positions->ink->visible)) {
		is_open = false;
		settling->odd_walls++;
		if (effect == JOIN) {
			positions->misfits++;
			map->has_doubt = true;
			map->doubt = mz_picture_middle(map, pos);
		}
	} else if (effect == JOIN || (effect == LOOP && settling->loops == 0)) {
		is_open = effect == JOIN;
	} else {
		is_open = class == MZ_LIKELY_FLOOR;
		positions->reading->doubts += !is_open && effect == LOOP;
	}
	if (is_open)
		open_position(settling, pos);
}

static bool
is_lone_post(const struct mz_grid *grid, struct mz_pos pos)
{
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		if (mz_grid_has(grid, mz_step(pos, dir)) &&
		    !mz_grid_get(grid, mz_step(pos, dir)))
			return false;
	return true;
}

static bool
is_dot(const struct mz_positions *positions, struct mz_pos pos)
{
	const struct mz_patch patch =
	    mz_patch_of(positions->reading, pos, MZ_X_AXIS);
	const double reach = DOT_DRIFT * positions->reading->pitch;
	const int floor =
	    mz_strongest(positions->ink, &patch, reach, 2 * reach + 2, NULL);

	for (int across = -(int)reach; across <= (int)reach; across++)
		if (mz_strongest(positions->ink, &patch, reach, across, NULL) >
		    floor + positions->ink->grain)
			return true;
	return false;
}

/* A thin post that no wall touches is open, unless it is drawn as a dot. Where
 * most are drawn, the rest are taken to be too faint to show. */
static void
open_bare_posts(const struct mz_positions *positions, struct mz_grid *grid)
{
	int64_t majority = 0;

	for (unsigned pass = 0; pass < 2; pass++) {
		for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height;
		     pos.y += 2) {
			for (pos.x = 0; pos.x < grid->width; pos.x += 2) {
				if (!is_lone_post(grid, pos))
					continue;
				if (pass == 0)
					majority +=
					    is_dot(positions, pos) ? 1 : -1;
				else if (mz_grid_on_border(grid, pos) ||
				    (majority < 0 && !is_dot(positions, pos)))
					mz_grid_set(grid, pos);
			}
		}
	}
}

bool
mz_settle_doubts(struct mz_positions *positions, struct mz_error *err)
{
	struct settling settling = { .positions = positions,
		.grid = &positions->reading->maze.grid,
		.err = err };
	bool ok = mz_grid_init(settling.grid, positions->classes.width,
		      positions->classes.height, err) &&
	    begin(&settling, positions->ink->grain);

	if (ok && settling.doubts.count > 0)
		ok = begin(&settling, RULING_RATIO * measure_ruling(&settling));
	for (size_t i = 0; ok && i < settling.doubts.count; i++)
		settle(&settling, doubt_at(&settling, i));
	positions->reading->maze.picture.is_unsure = settling.doubts.count > 0;
	positions->misfits += ODD_WALL_MISFIT * (double)settling.odd_walls;
	if (settling.odd_walls >= FADING_WALLS)
		positions->reading->doubts += settling.loops;
	if (ok && positions->reading->kind == MZ_THIN_WALLS)
		open_bare_posts(positions, settling.grid);
	mz_free(settling.sets.parents);
	mz_free(settling.doubts.items);
	return ok;
}
