/* Settles the positions that the pixels leave in doubt, by what mazes are like:
 * most are connected, and many have no loops. As in Kruskal's algorithm, the
 * doubts are taken from the faintest on, and each either joins two pieces of
 * floor or would make a loop. A wall that is plain to see is never opened. */
#include "import/image/square.h"

#include "base/union_find.h"

/* Grain and ruled paper put strokes across the passages that the maze needs.
 * The noise is the strongest of those, but for this many and this share. */
#define STRAY_STROKES 2
#define STRAY_SHARE 0.02

/* A stroke is plain to see at this multiple of the noise and this much more.
 * With half as much more it is only noise. */
#define NOISE_RATIO 1.5
#define NOISE_MARGIN 8

/* These are shares of a usual wall's strength. A weaker stroke than the first
 * is never plain to see. A speck counts for no more than the second, however
 * dark it is, and what is over the third needs explaining. */
#define VISIBLE_SHARE 0.22
#define SPECK_SHARE 0.27
#define BOLD_SHARE 0.4

/* A speck is this much of a misfit, since a right grid has some too. */
#define SPECK_MISFIT 0.3

/* A wrong grid seldom gives a maze with no loops, so in one of those this share
 * of the ink in the cells is put down to shade and texture. */
#define TREE_EXCUSE 0.6

/* A line that would part the floor must be this many times as strong as one
 * that is just visible, since grain and texture come near to that. */
#define PARTING_RATIO 1.35

/* A maze is braided if it has a loop for this share of its cells. Fewer may be
 * walls that are lost in noise of the second share of their strength. */
#define BRAIDED_SHARE 0.0125
#define LOUD_NOISE 0.15

/* Among loops, a line could be wall or noise from the first share of a wall's
 * strength to BOLD_SHARE, and a scrap up to the second. */
#define FAINT_SHARE 0.18
#define SURE_SCRAP 0.6

/* Of two strokes that join the same pieces, either could be the wall if they
 * are within this ratio. So many later ones are looked at. */
#define RIVAL_RATIO 1.2
#define MAX_RIVALS 64U

/* Walls of over this strength, with corridors of over this many pixels, do not
 * fade away. Whatever is weak there is no wall. */
#define CLEAR_WALL 150
#define CLEAR_CORRIDOR 6

/* A dot lies within this share of a pitch of its post, and has this share of a
 * wall's strength even when it is blurred. */
#define DOT_DRIFT 0.12
#define DOT_SHARE 0.125

struct settling {
	struct mz_reading *reading;
	struct mz_grid *grid;
	struct mz_disjoint_sets sets;
	struct mz_list
	    doubts; /* in order, each with its index in the low half */
	uint64_t loops, gaps;
	uint64_t odd_sides; /* of the outer wall, which would be more gaps */
	double cells, noise, visible;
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

static uint8_t
strength_at(const struct mz_reading *reading, struct mz_pos pos)
{
	const uint8_t stroke = *mz_stroke_at(reading, pos);

	if (*mz_class_at(reading, pos) != MZ_SPECK ||
	    mz_grid_on_border(&reading->maze.grid, pos))
		return stroke;
	return (uint8_t)MZ_MIN(stroke, SPECK_SHARE * reading->usual_wall);
}

/* Opens the floor whose strokes are no stronger than `plain`, and lists the
 * doubts, with art last. */
static bool
begin(struct settling *settling, double plain)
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
		const uint64_t strength = strength_at(reading, pos);

		if (class != MZ_MARK && class < MZ_ART &&
		    (double)strength <= plain)
			open_position(settling, pos);
		else if (class != MZ_WALL)
			mz_list_push(&settling->doubts,
			    (uint64_t)(class == MZ_ART) << 40 | strength << 32 |
				index_of(settling, pos),
			    err);
	}
	mz_list_sort(&settling->doubts);
	return err->status == MZ_OK;
}

/* Opens every doubt, and looks at those that it needed to join the floor. */
static uint32_t
measure_noise(struct settling *settling)
{
	const struct mz_reading *reading = settling->reading;
	const double strays = STRAY_STROKES + STRAY_SHARE * settling->cells;
	struct mz_histogram needed = { 0 };

	for (size_t i = 0; i < settling->doubts.count; i++) {
		const struct mz_pos pos = doubt_at(settling, i);

		if (effect_of_opening(settling, pos) == JOIN &&
		    *mz_class_at(reading, pos) != MZ_ART)
			mz_histogram_add(&needed, strength_at(reading, pos), 1);
		open_position(settling, pos);
	}
	if ((double)needed.total <= strays)
		return 0;
	return mz_histogram_quantile(
	    &needed, 1 - strays / (double)needed.total);
}

/* What lies across an entrance is its mark, or art. But a wall has flaws too,
 * so the odd sides are opened only if that makes just two gaps. */
static bool
opens_gap(struct settling *settling, enum mz_class class, int stroke)
{
	const uint64_t most = settling->gaps + settling->odd_sides;
	const bool is_covered = class != MZ_MARK && stroke > settling->visible;
	const bool is_open = class == MZ_MARK ||
	    (settling->gaps < 2 && (!is_covered || most == 2));

	settling->reading->is_faint |=
	    is_covered && settling->gaps < 2 && most > 2;
	settling->reading->has_covered_gap |= is_open && is_covered;
	settling->odd_sides -= is_open;
	return is_open;
}

/* A line that is plain to see stays, even if it parts the floor. */
static bool
opens_join(const struct settling *settling, struct mz_pos pos)
{
	struct mz_reading *reading = settling->reading;
	struct mz_picture_map *map = &reading->maze.picture;

	if (*mz_class_at(reading, pos) != MZ_PALE_LINE ||
	    *mz_stroke_at(reading, pos) <= PARTING_RATIO * settling->visible)
		return true;
	reading->misfits++;
	map->has_doubt = true;
	map->doubt = mz_picture_middle(map, pos);
	return false;
}

/* In a maze with no loops, anything that would make one is a wall. Among loops,
 * a faint line out of place is the blur of a route. */
static bool
opens_loop(const struct settling *settling, enum mz_class class, int stroke)
{
	struct mz_reading *reading = settling->reading;
	const double usual = reading->usual_wall, visible = settling->visible;
	const double least =
	    MZ_MAX(FAINT_SHARE * usual, (settling->noise + visible) / 2);
	const double sure = class == MZ_STRAY ?
	    INFINITY :
	    MZ_MAX(
		(class == MZ_SCRAP ? SURE_SCRAP : BOLD_SHARE) * usual, visible);

	if (settling->loops == 0) {
		reading->is_faint |= stroke < FAINT_SHARE * usual;
		return false;
	}
	if (class <= MZ_SPECK ||
	    (class == MZ_STRAY && stroke < BOLD_SHARE * usual))
		return true;
	reading->doubts += class == MZ_ART ||
	    (class < MZ_PALE_LINE && stroke > visible &&
		stroke < SURE_SCRAP * usual);
	reading->is_faint |=
	    class != MZ_ART && stroke > least && stroke <= sure;
	return class != MZ_ART && stroke <= visible &&
	    (double)settling->loops > BRAIDED_SHARE * settling->cells;
}

/* Counts the doubts after one that are about as strong, and would join. */
static unsigned
count_rivals(const struct settling *settling, size_t first)
{
	const struct mz_reading *reading = settling->reading;
	const size_t end = MZ_MIN(settling->doubts.count, first + MAX_RIVALS);
	const double most =
	    RIVAL_RATIO * strength_at(reading, doubt_at(settling, first));
	unsigned count = 0;

	for (size_t i = first + 1;
	     i < end && strength_at(reading, doubt_at(settling, i)) <= most;
	     i++)
		count +=
		    effect_of_opening(settling, doubt_at(settling, i)) == JOIN;
	return count;
}

static void
settle(struct settling *settling, size_t index)
{
	struct mz_reading *reading = settling->reading;
	const struct mz_pos pos = doubt_at(settling, index);
	const enum mz_class class = *mz_class_at(reading, pos);
	const enum effect effect = effect_of_opening(settling, pos);
	const int stroke = *mz_stroke_at(reading, pos);
	const bool has_sides = reading->kind != MZ_BLOCKS;
	const bool is_bold =
	    has_sides && stroke > BOLD_SHARE * reading->usual_wall;
	const bool may_be_wall =
	    effect == JOIN && class > MZ_SPECK && settling->loops == 0;
	const unsigned rivals = may_be_wall ? count_rivals(settling, index) : 0;
	bool is_open = class <= MZ_SPECK ||
	    (class != MZ_ART && stroke <= settling->visible);

	if (class == MZ_ART ? !mz_grid_on_border(settling->grid, pos) :
			      class == MZ_STRAY && is_bold)
		reading->misfits++;
	else if (class == MZ_SPECK && is_bold)
		reading->misfits += SPECK_MISFIT;
	if (is_new_gap(settling->grid, pos) && !reading->is_unwalled)
		is_open = opens_gap(settling, class, stroke);
	else if (effect == JOIN)
		is_open = opens_join(settling, pos);
	else if (effect == LOOP && !(has_sides && mz_is_post(pos)))
		is_open = opens_loop(settling, class, stroke);
	if (is_open)
		open_position(settling, pos);
	reading->is_faint |=
	    rivals > 0 && count_rivals(settling, index) < rivals;
}

static bool
is_lone_post(const struct mz_grid *grid, struct mz_pos pos)
{
	const struct mz_box post = { pos.x, pos.y, pos.x + 1, pos.y + 1 };

	return mz_is_post(pos) &&
	    mz_popcount(mz_grid_ways(grid, pos)) ==
	    MZ_DIRS - mz_box_edges(post, grid->width, grid->height);
}

static bool
is_dot(const struct mz_reading *reading, struct mz_pos pos)
{
	const struct mz_patch patch = mz_patch_of(reading, pos, MZ_X_AXIS);
	const double reach = DOT_DRIFT * reading->pitch;
	const int floor = mz_strongest(&patch, reach, reading->pitch / 2);

	for (int across = -(int)reach; across <= (int)reach; across++)
		if (mz_strongest(&patch, reach, across) >
		    floor + DOT_SHARE * reading->usual_wall)
			return true;
	return false;
}

/* A post that no wall touches is open, unless it is drawn as a dot. Where most
 * are drawn, the rest are taken to be too faint to show. */
static void
settle_lone_posts(const struct mz_reading *reading, struct mz_grid *grid)
{
	int64_t majority = 0;

	foreach_pos (pos, grid->width, grid->height)
		if (is_lone_post(grid, pos))
			majority += is_dot(reading, pos) ? 1 : -1;
	foreach_pos (pos, grid->width, grid->height) {
		const bool is_outer = mz_grid_on_border(grid, pos);

		if (!is_lone_post(grid, pos))
			continue;
		if (is_outer ? reading->kind == MZ_THIN_WALLS :
			       majority < 0 && !is_dot(reading, pos))
			mz_grid_set(grid, pos);
		else if (!is_outer)
			mz_grid_clear(grid, pos);
	}
}

static void
settle_all(struct settling *settling)
{
	struct mz_reading *reading = settling->reading;
	const double usual = reading->usual_wall, in_cells = reading->misfits;
	const double noise = settling->noise = measure_noise(settling);

	settling->visible = MZ_MAX(VISIBLE_SHARE * usual,
	    MZ_MIN(NOISE_RATIO * noise + NOISE_MARGIN, (noise + usual) / 2));
	if (!begin(settling,
		MZ_MIN(noise + NOISE_MARGIN / 2.0, settling->visible)))
		return;
	for (size_t i = 0; i < settling->doubts.count; i++)
		settling->odd_sides +=
		    is_new_gap(settling->grid, doubt_at(settling, i));
	for (size_t i = 0; i < settling->doubts.count; i++)
		settle(settling, i);
	if (settling->loops == 0)
		reading->misfits -= TREE_EXCUSE * in_cells;
	reading->maze.picture.is_unsure = settling->doubts.count > 0;
	reading->is_faint |= settling->loops > 0 &&
	    noise > LOUD_NOISE * usual &&
	    (double)settling->loops <= BRAIDED_SHARE * settling->cells + 1;
	reading->is_faint &= reading->kind != MZ_BLOCKS &&
	    (usual <= CLEAR_WALL ||
		reading->pitch - reading->thickness <= CLEAR_CORRIDOR);
	if (reading->kind != MZ_BLOCKS)
		settle_lone_posts(reading, settling->grid);
}

bool
mz_settle_doubts(struct mz_reading *reading)
{
	const struct mz_plane *classes = &reading->classes;
	struct mz_error *err = reading->subject->err;
	struct settling settling = { reading, &reading->maze.grid,
		.cells = (double)classes->width * classes->height / 4 };

	if (mz_grid_init(settling.grid, classes->width, classes->height, err) &&
	    begin(&settling, 0))
		settle_all(&settling);
	mz_free(settling.sets.parents);
	mz_free(settling.doubts.items);
	return err->status == MZ_OK;
}
