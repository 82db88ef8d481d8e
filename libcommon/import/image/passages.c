/* Holds the open positions of a grid against the pixels. A line of any colour
 * may lie across a cell, where a bowed wall does. */
#include "import/image/square.h"

/* A cell is looked into if it is at least the first many pixels wide, with at
 * most the second many samples a side. */
#define MIN_CELL_PIXELS 6
#define MAX_CELL_SAMPLES 64U

/* A cell with more pieces of ink and floor is dithered or lettered. */
#define MAX_PIECES 32U

/* A line across a cell covers at most this share of it, and art more. */
#define MAX_LINE_INK 0.4

/* A line has this share of a usual wall's strength, and more than grain has. */
#define LINE_SHARE 0.6
#define MIN_LINE 20

/* Two cells that touch differ in area by less than this ratio. */
#define TORN_RATIO 1.5

/* A bit for the middle half of a cell, beside those for its sides. */
#define MIDDLE (1U << MZ_DIRS)

enum sample { BARE = 1, WALL_INK, OTHER_INK };

/* Returns a bit for each side of a position that has no wall, even a pale one.
 */
static unsigned
open_ways(const struct mz_reading *reading, struct mz_pos pos)
{
	unsigned ways = 0;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		const struct mz_pos side = mz_step(pos, dir);

		if (!mz_is_walled(reading, side) &&
		    (reading->kind == MZ_BLOCKS ||
			2 * mz_plane_at(&reading->strokes, side.x, side.y) <=
			    reading->usual_wall))
			ways |= 1U << dir;
	}
	return ways;
}

static enum sample
sample_at(const struct mz_patch *patch, double x, double y)
{
	const struct mz_ink *ink = patch->ink;
	const struct mz_point at = mz_patch_point(patch, x, y);

	if (mz_plane_under(&ink->any, at) <= ink->threshold)
		return BARE;
	return mz_plane_under(&ink->walls, at) > ink->threshold ? WALL_INK :
								  OTHER_INK;
}

/* The inside of one cell, upright. */
struct cell {
	struct mz_ink ink;     /* with a threshold that suits the inner walls */
	struct mz_plane plane; /* of enum sample */
	struct mz_blobs pieces;
	struct mz_error *err;

	/* For each piece, a bit for each side of the cell that it touches. */
	unsigned touches[MAX_PIECES];
};

/* Whatever parts a cell crosses one of its middle lines. */
static bool
is_bare(
    const struct mz_patch *patch, struct mz_samples xs, struct mz_samples ys)
{
	for (unsigned x = 0; x < xs.count; x++)
		if (sample_at(patch, xs.first + x * xs.step, 0) != BARE)
			return false;
	for (unsigned y = 0; y < ys.count; y++)
		if (sample_at(patch, 0, ys.first + y * ys.step) != BARE)
			return false;
	return true;
}

/* Returns false, with no error, if the cell is bare or too small to tell. */
static bool
find_pieces(const struct mz_patch *patch, struct cell *cell)
{
	const struct mz_samples xs =
	    mz_spread_samples(patch->length, MAX_CELL_SAMPLES);
	const struct mz_samples ys =
	    mz_spread_samples(patch->width, MAX_CELL_SAMPLES);

	if (MZ_MIN(patch->length, patch->width) < MIN_CELL_PIXELS ||
	    is_bare(patch, xs, ys) ||
	    !mz_plane_init(&cell->plane, xs.count, ys.count, cell->err))
		return false;
	foreach_pos (at, xs.count, ys.count)
		mz_plane_row(&cell->plane, at.y)[at.x] =
		    (uint8_t)sample_at(patch, xs.first + at.x * xs.step,
			ys.first + at.y * ys.step);
	return mz_find_blobs(
	    &cell->pieces, &cell->plane, NULL, MZ_4_CONNECTED, cell->err);
}

/* Only the middle half of a side counts, since a bowed wall leaves the corners
 * to the floor behind it. */
static void
find_touches(struct cell *cell)
{
	const uint32_t width = cell->plane.width, height = cell->plane.height;

	memset(cell->touches, 0, sizeof cell->touches);
	foreach_run (run, &cell->pieces) {
		unsigned *touches = &cell->touches[run->blob];
		const bool mid_x =
		    run->to > width / 4 && run->from < width - width / 4;
		const bool mid_y =
		    run->y >= height / 4 && run->y < height - height / 4;

		*touches |= (unsigned)(mid_x && run->y == 0) << MZ_NORTH |
		    (unsigned)(mid_x && run->y + 1 == height) << MZ_SOUTH |
		    (unsigned)(mid_y && run->from == 0) << MZ_WEST |
		    (unsigned)(mid_y && run->to == width) << MZ_EAST |
		    (mid_x && mid_y ? MIDDLE : 0);
	}
}

/* Whether a wall runs on into the cell from one of these sides. */
static bool
has_stub(const struct cell *cell, unsigned walls)
{
	for (size_t i = 0; i < cell->pieces.count; i++)
		if (cell->pieces.items[i].kind == WALL_INK &&
		    (cell->touches[i] & walls) != 0 &&
		    (cell->touches[i] & MIDDLE) != 0)
			return true;
	return false;
}

/* If one line parts the cell's floor, and with it the open sides, returns the
 * smaller part's sides. Ink that runs out through an open side is a route. */
static unsigned
sides_cut_off(const struct cell *cell, unsigned ways)
{
	uint32_t areas[2] = { 0, 0 };
	unsigned sides[2] = { 0, 0 };
	size_t count = 0;

	for (size_t i = 0; i < cell->pieces.count; i++) {
		if ((cell->touches[i] & ways) == 0)
			continue;
		if (cell->pieces.items[i].kind != BARE ||
		    count == MZ_COUNT(areas))
			return 0;
		areas[count] = cell->pieces.items[i].area;
		sides[count++] = cell->touches[i] & ways;
	}
	if (count < 2 || (sides[0] & sides[1]) != 0 ||
	    areas[0] + areas[1] <
		(1 - MAX_LINE_INK) * cell->plane.width * cell->plane.height)
		return 0;
	return sides[areas[1] < areas[0]];
}

static void
inspect_cell(struct mz_reading *reading, struct mz_pos pos, struct cell *cell)
{
	struct mz_patch patch = mz_patch_of(reading, pos, MZ_X_AXIS);
	const unsigned ways = open_ways(reading, pos);
	unsigned cut_off;

	patch.ink = &cell->ink;
	if (!find_pieces(&patch, cell) || cell->pieces.count > MAX_PIECES)
		return;
	find_touches(cell);
	cut_off = sides_cut_off(cell, ways);
	reading->misfits += cut_off != 0 || has_stub(cell, MZ_ALL_WAYS & ~ways);
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		const struct mz_pos side = mz_step(pos, dir);

		if ((cut_off >> dir & 1) != 0 &&
		    side.x < reading->classes.width &&
		    side.y < reading->classes.height &&
		    *mz_class_at(reading, side) < MZ_PALE_LINE) {
			*mz_class_at(reading, side) = MZ_PALE_LINE;
			*mz_stroke_at(reading, side) =
			    (uint8_t)cell->ink.color.level;
		}
	}
}

/* Where a mesh has slipped by a line, a cell is unlike the one before it. */
static bool
is_torn(const struct mz_reading *reading, struct mz_pos pos)
{
	const struct mz_pos before = { MZ_MAX(pos.x, 3) - 2,
		MZ_MAX(pos.y, 3) - 2 };
	const struct mz_patch a = mz_patch_of(reading, pos, MZ_X_AXIS);
	const struct mz_patch b = mz_patch_of(reading, before, MZ_X_AXIS);

	return a.length * a.width > TORN_RATIO * b.length * b.width ||
	    b.length * b.width > TORN_RATIO * a.length * a.width;
}

/* Each stroke counts by its strength, so that open doorways count for little.
 */
static int
usual_wall(const struct mz_reading *reading)
{
	const struct mz_plane *strokes = &reading->strokes;
	struct mz_histogram walls = { 0 };

	foreach_pos (pos, strokes->width - 2, strokes->height - 2) {
		const uint8_t stroke =
		    mz_plane_at(strokes, pos.x + 1, pos.y + 1);

		mz_histogram_add(&walls, stroke, stroke);
	}
	if (walls.total == 0)
		return MZ_MAX(reading->subject->ink.color.level, 1);
	return (int)mz_histogram_median(&walls);
}

/* Lines between open blocks are a ruling if all have one. Otherwise they are
 * thin walls, which blocks do not explain. */
static double
count_partitions(const struct mz_reading *reading)
{
	double counts[2] = { 0, 0 };

	foreach_pos (
	    pos, reading->classes.width - 1, reading->classes.height - 1)
		for (unsigned dir = MZ_EAST;
		     dir <= MZ_SOUTH && !mz_is_walled(reading, pos); dir++) {
			struct mz_patch patch =
			    mz_patch_of(reading, pos, mz_axis_of(dir));

			patch.middle =
			    mz_patch_point(&patch, patch.length / 2, 0);
			if (!mz_is_walled(reading, mz_step(pos, dir)))
				counts[mz_strongest(&patch, patch.length / 8,
					   0) > patch.ink->threshold]++;
		}
	return MZ_MIN(counts[0], counts[1]);
}

/* Blocks have doorways only where two walls face each other. */
bool
mz_inspect_passages(struct mz_reading *reading)
{
	const bool has_sides = reading->kind != MZ_BLOCKS;
	struct cell cell = { reading->subject->ink,
		.err = reading->subject->err };

	reading->usual_wall = usual_wall(reading);
	if (reading->usual_wall < cell.ink.threshold + cell.ink.grain)
		cell.ink.threshold =
		    (uint8_t)MZ_MAX(LINE_SHARE * reading->usual_wall, MIN_LINE);
	foreach_pos (pos, reading->classes.width, reading->classes.height) {
		const unsigned ways =
		    !has_sides && *mz_class_at(reading, pos) == MZ_FLOOR ?
		    open_ways(reading, pos) :
		    0;

		if (ways == mz_dirs_across(MZ_NORTH))
			mz_classify_doorway(reading, pos, MZ_X_AXIS);
		else if (ways == mz_dirs_across(MZ_EAST))
			mz_classify_doorway(reading, pos, MZ_Y_AXIS);
		if (mz_is_walled(reading, pos) ||
		    (reading->kind == MZ_THIN_WALLS && !mz_is_cell(pos)))
			continue;
		reading->doubts +=
		    has_sides && mz_is_cell(pos) && is_torn(reading, pos);
		inspect_cell(reading, pos, &cell);
	}
	if (!has_sides && reading->pitch >= MIN_CELL_PIXELS)
		reading->misfits += count_partitions(reading);
	mz_plane_free(&cell.plane);
	mz_blobs_free(&cell.pieces);
	return cell.err->status == MZ_OK;
}
