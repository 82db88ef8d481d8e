#include "import/image/shape.h"

#include "import/image/blobs.h"
#include "maze/square_counts.h"

/* This is less than the side of any grid that is measured. */
#define DEEPEST_ALLEY 3U

static bool
measure_pieces(const struct mz_grid *grid, struct mz_grid_shape *shape,
    struct mz_error *err)
{
	const double open = (double)mz_grid_count(grid);
	struct mz_plane floor = { 0 };
	struct mz_blobs pieces = { 0 };

	if (!mz_plane_init(&floor, grid->width, grid->height, err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(grid, &pos); pos.x++)
		mz_plane_row(&floor, pos.y)[pos.x] = 1;
	shape->floor = open / grid->width / grid->height;
	if (mz_find_blobs_above(&pieces, &floor, 0, MZ_BY_SIDES, err) &&
	    pieces.count > 0)
		shape->largest_piece =
		    pieces.items[mz_largest_blob(&pieces)].area / open;
	mz_blobs_free(&pieces);
	mz_plane_free(&floor);
	return err->status == MZ_OK;
}

/* Goes once round the border, clockwise, and counts the gaps. */
static void
measure_border(const struct mz_grid *grid, struct mz_grid_shape *shape)
{
	struct mz_pos pos = { 0, 0 };
	uint32_t run = 0;

	for (unsigned side = 0; side < MZ_DIRS; side++) {
		const unsigned dir = (MZ_EAST + side) % MZ_DIRS;
		const uint32_t length =
		    (side % 2 == 0 ? grid->width : grid->height) - 1;
		uint32_t open = 0;

		for (uint32_t i = 0; i < length; i++, pos = mz_step(pos, dir)) {
			run = mz_grid_get(grid, pos) ? run + 1 : 0;
			open += run > 0;
			shape->gaps += run == 1;
			if (run == 1)
				shape->last_gap = pos;
		}
		shape->most_open_side =
		    MZ_MAX(shape->most_open_side, (double)open / length);
	}
}

static void
measure_lattice(const struct mz_grid *grid, struct mz_grid_shape *shape)
{
	/* Index 0 is for the posts, and 1 for the sides of cells. */
	uint64_t count[2] = { 0, 0 }, open[2] = { 0, 0 };

	for (struct mz_pos pos = { 1, 1 }; pos.y + 1 < grid->height; pos.y++) {
		for (pos.x = 1; pos.x + 1 < grid->width; pos.x++) {
			const unsigned odd = pos.x % 2 + pos.y % 2;

			if (odd < 2) {
				count[odd]++;
				open[odd] += mz_grid_get(grid, pos);
			}
		}
	}
	shape->walled_posts = 1 - (double)open[0] / (double)MZ_MAX(count[0], 1);
	shape->open_sides = (double)open[1] / (double)MZ_MAX(count[1], 1);
}

/* Counts the lines of floor that run right along one side, just inside the
 * outer wall. */
static uint32_t
moat_width(const struct mz_grid *grid, unsigned side)
{
	const bool level = side == MZ_NORTH || side == MZ_SOUTH,
		   far = side == MZ_SOUTH || side == MZ_EAST;
	const uint32_t length = level ? grid->width : grid->height,
		       depth = level ? grid->height : grid->width;
	uint32_t width = 0;

	for (uint32_t i = 0; i < depth / 2; i++) {
		const uint32_t line = far ? depth - 1 - i : i;
		uint32_t open = 0;

		for (uint32_t at = length / 4; at < length - length / 4; at++)
			open += mz_grid_get(grid,
			    level ? (struct mz_pos){ at, line } :
				    (struct mz_pos){ line, at });
		if (open == length - length / 4 * 2)
			width++;
		else if (open > 0)
			break;
	}
	return width;
}

/* Whether the line at a depth from one side is all floor, and the next line
 * inwards is all wall. */
static bool
has_alley(const struct mz_grid *grid, unsigned side, uint32_t depth)
{
	const bool level = side == MZ_NORTH || side == MZ_SOUTH;
	const unsigned inwards = mz_opposite(side);
	struct mz_pos pos = { side == MZ_EAST ? grid->width - 1 : 0,
		side == MZ_SOUTH ? grid->height - 1 : 0 };

	for (uint32_t i = 0; i < depth; i++)
		pos = mz_step(pos, inwards);
	for (; mz_grid_has(grid, pos);
	     pos = mz_step(pos, level ? MZ_EAST : MZ_SOUTH))
		if (!mz_grid_get(grid, pos) ||
		    mz_grid_get(grid, mz_step(pos, inwards)))
			return false;
	return true;
}

/* The margin of a page is a moat or an alley, if its edge was taken for a wall.
 */
static bool
has_moat(const struct mz_grid *grid)
{
	unsigned sides = 0;

	for (unsigned side = 0; side < MZ_DIRS; side++) {
		for (uint32_t depth = 1; depth <= DEEPEST_ALLEY; depth++)
			if (has_alley(grid, side, depth))
				return true;
		sides += moat_width(grid, side) >= 2;
	}
	return sides >= 3;
}

bool
mz_measure_shape(const struct mz_grid *grid, struct mz_grid_shape *shape,
    struct mz_error *err)
{
	*shape = (struct mz_grid_shape){ .is_tight = mz_is_tight(grid),
		.has_moat = has_moat(grid) };
	shape->has_ring = true;
	for (unsigned side = 0; side < MZ_DIRS; side++)
		shape->has_ring &= moat_width(grid, side) >= 1;
	measure_border(grid, shape);
	measure_lattice(grid, shape);
	return measure_pieces(grid, shape, err);
}
