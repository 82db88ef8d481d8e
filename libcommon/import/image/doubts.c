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
	struct mz_reading *reading;
	struct mz_grid *grid;
	struct mz_disjoint_sets sets;
	struct mz_list doubts; /* the class, the stroke and the index of each */
	uint64_t loops, gaps, odd_walls;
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
stroke_at(const struct mz_reading *reading, struct mz_pos pos)
{
	return mz_plane_row(&reading->strokes, pos.y) + pos.x;
}

/* Whether a position would open a new gap in the outer wall. */
static bool
is_new_gap(const struct mz_grid *grid, struct mz_pos pos)
{
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		if (mz_grid_get(grid, mz_step(pos, dir)) &&
		    mz_grid_on_border(grid, mz_step(pos, dir)))
			return false;
	return mz_grid_on_border(grid, pos);
}

static void
open_position(struct settling *settling, struct mz_pos pos)
{
	settling->gaps += is_new_gap(settling->grid, pos);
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
class_with_stroke(const struct mz_reading *reading, struct mz_pos pos)
{
	const bool is_plain =
	    *stroke_at(reading, pos) > reading->subject->ink.visible;

	if (*mz_class_at(reading, pos) > MZ_LIKELY_FLOOR)
		return *mz_class_at(reading, pos);
	return is_plain ? MZ_LIKELY_WALL : MZ_LIKELY_FLOOR;
}

/* Opens the plain floor, and lists the doubts in order. A stroke that is no
 * stronger than `ruling` is ignored. */
static bool
begin(struct settling *settling, double ruling)
{
	const struct mz_reading *reading = settling->reading;
	struct mz_error *err = reading->subject->err;
	struct mz_grid *grid = settling->grid;

	mz_grid_clear_all(grid);
	mz_free(settling->sets.parents);
	settling->doubts.count = settling->loops = settling->gaps = 0;
	if (!mz_disjoint_sets_init(
		&settling->sets, grid->width * grid->height, err))
		return false;
	foreach_pos (pos, grid->width, grid->height) {
		const enum mz_class class = *mz_class_at(reading, pos);
		uint8_t *stroke = stroke_at(reading, pos);

		*stroke = *stroke > ruling ? *stroke : 0;
		if (class == MZ_FLOOR && *stroke == 0)
			open_position(settling, pos);
		else if (class != MZ_WALL)
			mz_list_push(&settling->doubts,
			    (uint64_t)class_with_stroke(reading, pos) << 40 |
				(uint64_t)*stroke << 32 |
				index_of(settling, pos),
			    err);
	}
	mz_list_sort(&settling->doubts);
	return err->status == MZ_OK;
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
			mz_histogram_add(
			    &needed, *stroke_at(settling->reading, pos), 1);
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
	struct mz_reading *reading = settling->reading;
	struct mz_picture_map *map = &reading->maze.picture;
	const enum mz_class by_ink = *mz_class_at(reading, pos);
	const enum mz_class class = class_with_stroke(reading, pos);
	const enum effect effect = effect_of_opening(settling, pos);
	const uint8_t stroke = *stroke_at(reading, pos);
	bool is_open = false;

	reading->misfits += class == MZ_UNSURE;
	reading->faint_strokes += class != MZ_UNSURE && stroke > 0;
	if (is_new_gap(settling->grid, pos) && !reading->is_unwalled) {
		/* What lies across an entrance is its mark, or art. */
		is_open = (settling->gaps < 2 && by_ink != MZ_LIKELY_WALL) ||
		    by_ink == MZ_LIKELY_FLOOR;
		reading->has_covered_gap |= is_open && class > MZ_LIKELY_FLOOR;
	} else if (class == MZ_LIKELY_WALL &&
	    (effect != JOIN || by_ink == class ||
		stroke > PARTING_RATIO * reading->subject->ink.visible)) {
		settling->odd_walls++;
		if (effect == JOIN) {
			reading->misfits++;
			map->has_doubt = true;
			map->doubt = mz_picture_middle(map, pos);
		}
	} else if (effect == JOIN || (effect == LOOP && settling->loops == 0)) {
		is_open = effect == JOIN;
	} else {
		is_open = class == MZ_LIKELY_FLOOR;
		reading->doubts += !is_open && effect == LOOP;
	}
	if (is_open)
		open_position(settling, pos);
}

static bool
is_lone_post(const struct mz_grid *grid, struct mz_pos pos)
{
	const struct mz_box post = { pos.x, pos.y, pos.x + 1, pos.y + 1 };

	return pos.x % 2 == 0 && pos.y % 2 == 0 &&
	    mz_popcount(mz_grid_ways(grid, pos)) ==
	    MZ_DIRS - mz_box_edges(post, grid->width, grid->height);
}

static bool
is_dot(const struct mz_reading *reading, struct mz_pos pos)
{
	const struct mz_patch patch = mz_patch_of(reading, pos, MZ_X_AXIS);
	const double reach = DOT_DRIFT * reading->pitch;
	const int floor = mz_strongest(&patch, reach, 2 * reach + 2, NULL);

	for (int across = -(int)reach; across <= (int)reach; across++)
		if (mz_strongest(&patch, reach, across, NULL) >
		    floor + patch.ink->grain)
			return true;
	return false;
}

/* A thin post that no wall touches is open, unless it is drawn as a dot. Where
 * most are drawn, the rest are taken to be too faint to show. */
static void
open_bare_posts(const struct mz_reading *reading, struct mz_grid *grid)
{
	int64_t majority = 0;

	foreach_pos (pos, grid->width, grid->height)
		if (is_lone_post(grid, pos))
			majority += is_dot(reading, pos) ? 1 : -1;
	foreach_pos (pos, grid->width, grid->height)
		if (is_lone_post(grid, pos) &&
		    (mz_grid_on_border(grid, pos) ||
			(majority < 0 && !is_dot(reading, pos))))
			mz_grid_set(grid, pos);
}

bool
mz_settle_doubts(struct mz_reading *reading)
{
	struct settling settling = { reading, .grid = &reading->maze.grid };
	bool ok = mz_grid_init(settling.grid, reading->classes.width,
		      reading->classes.height, reading->subject->err) &&
	    begin(&settling, reading->subject->ink.grain);

	if (ok && settling.doubts.count > 0)
		ok = begin(&settling, RULING_RATIO * measure_ruling(&settling));
	for (size_t i = 0; ok && i < settling.doubts.count; i++)
		settle(&settling, doubt_at(&settling, i));
	reading->maze.picture.is_unsure = settling.doubts.count > 0;
	reading->misfits += ODD_WALL_MISFIT * (double)settling.odd_walls;
	if (settling.odd_walls >= FADING_WALLS)
		reading->doubts += settling.loops;
	if (ok && reading->kind == MZ_THIN_WALLS)
		open_bare_posts(reading, settling.grid);
	mz_free(settling.sets.parents);
	mz_free(settling.doubts.items);
	return ok;
}
