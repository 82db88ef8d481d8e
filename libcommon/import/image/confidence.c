#include "import/image/confidence.h"

#include "import/image/blobs.h"
#include "maze/counts.h"

/* What a grid's own shape says of whether it is a maze.
 */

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

/* Decides whether a grid that was read is a whole
 * maze. */

/* Blocks often stand apart, so any solid patch of about their size counts as
 * wall. */
static bool
is_loose_block(
    const struct mz_subject *subject, const struct mz_blob *blob, double pitch)
{
	const double run = (double)blob->area / blob->runs;

	return run >= 0.8 * pitch && blob->area >= 0.8 * pitch * pitch &&
	    blob->area <= subject->blobs.items[subject->core].area;
}

/* Whether walls run on well outside the grid, which is then only a part of the
 * maze. A little may, such as an arrow that touches a wall. */
static bool
spills_over(const struct mz_subject *subject, const struct mz_ruled *ruled,
    double pitch)
{
	const struct mz_bands *bands = ruled->bands;
	const struct mz_warp back = mz_warp_inverse(&ruled->upright->warp);
	const double slack = 0.4 * pitch * ruled->upright->zoom;
	double outside = 0;

	for (size_t i = 0; i < subject->blobs.run_count; i++) {
		const struct mz_run *run = &subject->blobs.runs[i];
		struct mz_point at;

		if (run->blob != subject->core &&
		    !(ruled->build == MZ_BLOCKS &&
			is_loose_block(
			    subject, &subject->blobs.items[run->blob], pitch)))
			continue;
		at = mz_warp_point(&back,
		    (struct mz_point){
			(run->from + run->to) / 2.0, run->y + 0.5 });
		outside += at.x < bands[0].edges[0] - slack ||
		    at.x > bands[0].edges[bands[0].count] + slack ||
		    at.y < bands[1].edges[0] - slack ||
		    at.y > bands[1].edges[bands[1].count] + slack;
	}
	return outside > 0.08 * subject->blobs.items[subject->core].runs +
	    (ruled->build == MZ_THIN_WALLS ? pitch : 0);
}

static bool
has_ink_near(const struct mz_ink *ink, const struct mz_ruled *ruled,
    struct mz_point upright)
{
	const struct mz_point at =
	    mz_warp_point(&ruled->upright->warp, upright);

	for (int i = 0; i < 9; i++) {
		const int right = i % 3 - 1, down = i / 3 - 1;

		if (mz_plane_blend(&ink->strength,
			(struct mz_point){ at.x + right, at.y + down }) >
		    ink->threshold)
			return true;
	}
	return false;
}

/* Whether two outer walls both go on past a third, which is then an inner one.
 */
static bool
sides_run_on(const struct mz_ink *ink, const struct mz_ruled *ruled)
{
	const struct mz_bands *bands = ruled->bands;

	for (unsigned side = 0; side < MZ_DIRS; side++) {
		const struct mz_bands *along = &bands[side % 2],
				      *across = &bands[1 - side % 2];
		const double beyond = 0.6 * (along->edges[2] - along->edges[0]);
		const double out = side < 2 ?
		    along->edges[0] - beyond :
		    along->edges[along->count] + beyond;
		bool both = true;

		for (uint32_t band = 0; band < across->count;
		     band += across->count - 1) {
			const double wall =
			    (across->edges[band] + across->edges[band + 1]) / 2;

			both &= has_ink_near(ink, ruled,
			    side % 2 == 0 ? (struct mz_point){ out, wall } :
					    (struct mz_point){ wall, out });
		}
		if (both)
			return true;
	}
	return false;
}

bool
mz_is_part_of_maze(const struct mz_hypothesis *sighting,
    const struct mz_ruled *ruled, double pitch)
{
	return spills_over(&sighting->subject, ruled, pitch) ||
	    (ruled->build == MZ_THIN_WALLS &&
		sides_run_on(&sighting->ink, ruled));
}

static bool
lacks_outer_wall(const struct mz_ruled *ruled)
{
	const struct mz_bands *bands = ruled->bands;

	return bands[0].first_is_added || bands[0].last_is_added ||
	    bands[1].first_is_added || bands[1].last_is_added;
}

/* Whether walls reach all four edges of the picture, around cells that are
 * square. */
static bool
runs_off_picture(const struct mz_subject *subject, const struct mz_ruled *ruled)
{
	const struct mz_bands *bands = ruled->bands;
	const double across = bands[0].edges[2] - bands[0].edges[0],
		     down = bands[1].edges[2] - bands[1].edges[0];

	if (MZ_MAX(across, down) > 1.2 * MZ_MIN(across, down))
		return false;
	return subject->box.left <= 1 && subject->box.top <= 1 &&
	    subject->box.right + 1 >= subject->width &&
	    subject->box.bottom + 1 >= subject->height;
}

static bool
could_be_maze(const struct mz_grid_shape *shape, enum mz_build build)
{
	const bool thin = build == MZ_THIN_WALLS;

	if (shape->floor < 0.12 || shape->floor > 0.95 ||
	    (thin && (shape->largest_piece < 0.2 || shape->open_sides > 0.9)))
		return false;
	if (build != MZ_BLOCKS && !shape->is_tight &&
	    shape->walled_posts < 0.45)
		return false;
	/* In the negative of a maze, its outer wall is such a ring. */
	if (!thin && shape->has_ring && shape->is_tight && shape->gaps == 0)
		return false;
	return !shape->has_moat;
}

enum mz_confidence
mz_confidence_of(const struct mz_subject *subject, const struct mz_ruled *ruled,
    const struct mz_grid_shape *shape, bool is_whole_picture)
{
	const bool thin = ruled->build == MZ_THIN_WALLS;

	if (!could_be_maze(shape, ruled->build))
		return MZ_NOT_FOUND;
	if (shape->most_open_side <= (thin ? 0.45 : 0.35) && shape->gaps <= 8 &&
	    !lacks_outer_wall(ruled)) {
		if (thin)
			return MZ_CERTAIN;
		return shape->largest_piece >= 0.85 ? MZ_CONNECTED : MZ_WALLED;
	}

	/* With no outer wall to show where a maze ends, the picture's edge
	 * must. Otherwise a route might go round the outside of a maze that is
	 * not a rectangle. */
	if (!is_whole_picture || !ruled->bands[0].fills_frame ||
	    !ruled->bands[1].fills_frame)
		return MZ_NOT_FOUND;
	if (thin &&
	    (shape->walled_posts < 0.85 || !runs_off_picture(subject, ruled)))
		return MZ_NOT_FOUND;
	return MZ_UNWALLED;
}
