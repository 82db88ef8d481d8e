#include "import/image/confidence.h"

#include "maze/counts.h"

/* has_sealed_strip() looks this many positions in from each side, which is less
 * than the side of any grid that is measured. */
#define MAX_STRIP_DEPTH 3U

/* A loose block is at least this many pitches wide, and pitches squared in
 * area. */
#define MIN_BLOCK_SIZE 0.8

/* A grid is only part of a maze if over this share of the core's runs lie more
 * than OUTSIDE_SLACK pitches outside it. */
#define MAX_OUTSIDE_SHARE 0.08
#define OUTSIDE_SLACK 0.4

/* An outer wall is probed this many pitches past the corner of the grid. */
#define PROBE_DISTANCE 0.6

/* The sides of a square cell may differ by this ratio. */
#define MAX_CELL_ASPECT 1.2

/* These bound the shares in struct mz_grid_shape, for any maze. */
#define MIN_FLOOR 0.12
#define MAX_FLOOR 0.95
#define MIN_THIN_PIECE 0.2
#define MAX_THIN_OPEN_SIDES 0.9
#define MIN_WALLED_POSTS 0.45

/* These are the further bounds for each level of confidence. */
#define WALLED_MAX_OPEN_THIN 0.45
#define WALLED_MAX_OPEN_THICK 0.35
#define WALLED_MAX_GAPS 8
#define CONNECTED_MIN_PIECE 0.85
#define UNWALLED_MIN_POSTS 0.85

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
	if (mz_find_blobs_above(&pieces, &floor, 0, MZ_4_CONNECTED, err))
		for (size_t i = 0; i < pieces.count; i++)
			shape->largest_piece = MZ_MAX(
			    shape->largest_piece, pieces.items[i].area / open);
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
border_floor_width(const struct mz_grid *grid, unsigned side)
{
	const bool horizontal = side == MZ_NORTH || side == MZ_SOUTH,
		   far = side == MZ_SOUTH || side == MZ_EAST;
	const uint32_t length = horizontal ? grid->width : grid->height,
		       depth = horizontal ? grid->height : grid->width;
	uint32_t width = 0;

	for (uint32_t i = 0; i < depth / 2; i++) {
		const uint32_t line = far ? depth - 1 - i : i;
		uint32_t open = 0;

		for (uint32_t at = length / 4; at < length - length / 4; at++)
			open += mz_grid_get(grid,
			    horizontal ? (struct mz_pos){ at, line } :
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
has_sealed_strip(const struct mz_grid *grid, unsigned side, uint32_t depth)
{
	const bool horizontal = side == MZ_NORTH || side == MZ_SOUTH;
	const unsigned inwards = mz_opposite(side);
	struct mz_pos pos = { side == MZ_EAST ? grid->width - 1 : 0,
		side == MZ_SOUTH ? grid->height - 1 : 0 };

	for (uint32_t i = 0; i < depth; i++)
		pos = mz_step(pos, inwards);
	for (; mz_grid_has(grid, pos);
	     pos = mz_step(pos, horizontal ? MZ_EAST : MZ_SOUTH))
		if (!mz_grid_get(grid, pos) ||
		    mz_grid_get(grid, mz_step(pos, inwards)))
			return false;
	return true;
}

/* If the edge of a page was taken for the outer wall, the page's margin shows
 * as a sealed strip of floor along one side, or a wide one along three. */
static bool
has_page_margin(const struct mz_grid *grid)
{
	unsigned sides = 0;

	for (unsigned side = 0; side < MZ_DIRS; side++) {
		for (uint32_t depth = 1; depth <= MAX_STRIP_DEPTH; depth++)
			if (has_sealed_strip(grid, side, depth))
				return true;
		sides += border_floor_width(grid, side) >= 2;
	}
	return sides >= 3;
}

bool
mz_measure_shape(const struct mz_grid *grid, struct mz_grid_shape *shape,
    struct mz_error *err)
{
	*shape =
	    (struct mz_grid_shape){ .is_tight = mz_has_narrow_corridors(grid),
		    .has_page_margin = has_page_margin(grid) };
	shape->has_ring = true;
	for (unsigned side = 0; side < MZ_DIRS; side++)
		shape->has_ring &= border_floor_width(grid, side) >= 1;
	measure_border(grid, shape);
	measure_lattice(grid, shape);
	return measure_pieces(grid, shape, err);
}

/* Blocks often stand apart, so any solid patch of about their size counts as
 * wall. */
static bool
is_loose_block(
    const struct mz_subject *subject, const struct mz_blob *blob, double pitch)
{
	const double run = (double)blob->area / blob->runs;

	return run >= MIN_BLOCK_SIZE * pitch &&
	    blob->area >= MIN_BLOCK_SIZE * pitch * pitch &&
	    blob->area <= subject->blobs.items[subject->core].area;
}

/* Whether walls run on well outside the grid, which is then only a part of the
 * maze. A little may, such as an arrow that touches a wall. */
static bool
has_walls_outside(const struct mz_subject *subject,
    const struct mz_sampling_grid *sampling, double pitch)
{
	const struct mz_bands *bands = sampling->bands;
	const struct mz_warp back = mz_warp_inverse(&sampling->rectified->warp);
	const double slack = OUTSIDE_SLACK * pitch * sampling->rectified->zoom;
	double outside = 0;

	for (size_t i = 0; i < subject->blobs.run_count; i++) {
		const struct mz_run *run = &subject->blobs.runs[i];
		struct mz_point at;

		if (run->blob != subject->core &&
		    !(sampling->wall_kind == MZ_BLOCKS &&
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
	return outside >
	    MAX_OUTSIDE_SHARE * subject->blobs.items[subject->core].runs +
	    (sampling->wall_kind == MZ_THIN_WALLS ? pitch : 0);
}

static bool
has_ink_near(const struct mz_ink *ink, const struct mz_sampling_grid *sampling,
    struct mz_point point)
{
	const struct mz_point at =
	    mz_warp_point(&sampling->rectified->warp, point);

	for (int i = 0; i < 9; i++) {
		const int right = i % 3 - 1, down = i / 3 - 1;

		if (mz_plane_bilinear(&ink->strength,
			(struct mz_point){ at.x + right, at.y + down }) >
		    ink->threshold)
			return true;
	}
	return false;
}

/* Whether two opposite outer walls both go on past a third side of the grid,
 * which must then be an inner wall. */
static bool
outer_walls_continue(
    const struct mz_ink *ink, const struct mz_sampling_grid *sampling)
{
	const struct mz_bands *bands = sampling->bands;

	for (unsigned side = 0; side < MZ_DIRS; side++) {
		const struct mz_bands *along = &bands[side % 2],
				      *across = &bands[1 - side % 2];
		const double beyond =
		    PROBE_DISTANCE * (along->edges[2] - along->edges[0]);
		const double out = side < 2 ?
		    along->edges[0] - beyond :
		    along->edges[along->count] + beyond;
		bool both = true;

		for (uint32_t band = 0; band < across->count;
		     band += across->count - 1) {
			const double wall =
			    (across->edges[band] + across->edges[band + 1]) / 2;

			both &= has_ink_near(ink, sampling,
			    side % 2 == 0 ? (struct mz_point){ out, wall } :
					    (struct mz_point){ wall, out });
		}
		if (both)
			return true;
	}
	return false;
}

bool
mz_is_part_of_maze(const struct mz_hypothesis *hypothesis,
    const struct mz_sampling_grid *sampling, double pitch)
{
	return has_walls_outside(&hypothesis->subject, sampling, pitch) ||
	    (sampling->wall_kind == MZ_THIN_WALLS &&
		outer_walls_continue(&hypothesis->ink, sampling));
}

static bool
lacks_outer_wall(const struct mz_sampling_grid *sampling)
{
	const struct mz_bands *bands = sampling->bands;

	return bands[0].first_is_added || bands[0].last_is_added ||
	    bands[1].first_is_added || bands[1].last_is_added;
}

/* Whether walls reach all four edges of the picture, around cells that are
 * square. */
static bool
runs_off_picture(
    const struct mz_subject *subject, const struct mz_sampling_grid *sampling)
{
	const struct mz_bands *bands = sampling->bands;
	const double across = bands[0].edges[2] - bands[0].edges[0],
		     down = bands[1].edges[2] - bands[1].edges[0];

	if (MZ_MAX(across, down) > MAX_CELL_ASPECT * MZ_MIN(across, down))
		return false;
	return subject->box.left <= 1 && subject->box.top <= 1 &&
	    subject->box.right + 1 >= subject->width &&
	    subject->box.bottom + 1 >= subject->height;
}

static bool
could_be_maze(const struct mz_grid_shape *shape, enum mz_wall_kind wall_kind)
{
	const bool thin = wall_kind == MZ_THIN_WALLS;

	if (shape->floor < MIN_FLOOR || shape->floor > MAX_FLOOR ||
	    (thin &&
		(shape->largest_piece < MIN_THIN_PIECE ||
		    shape->open_sides > MAX_THIN_OPEN_SIDES)))
		return false;
	if (wall_kind != MZ_BLOCKS && !shape->is_tight &&
	    shape->walled_posts < MIN_WALLED_POSTS)
		return false;
	/* Read with light and dark swapped, the outer wall of a maze becomes a
	 * ring of floor. */
	if (!thin && shape->has_ring && shape->is_tight && shape->gaps == 0)
		return false;
	return !shape->has_page_margin;
}

enum mz_confidence
mz_confidence_of(const struct mz_subject *subject,
    const struct mz_sampling_grid *sampling, const struct mz_grid_shape *shape,
    bool is_whole_picture)
{
	const bool thin = sampling->wall_kind == MZ_THIN_WALLS;

	if (!could_be_maze(shape, sampling->wall_kind))
		return MZ_NOT_FOUND;
	if (shape->most_open_side <=
		(thin ? WALLED_MAX_OPEN_THIN : WALLED_MAX_OPEN_THICK) &&
	    shape->gaps <= WALLED_MAX_GAPS && !lacks_outer_wall(sampling)) {
		if (thin)
			return MZ_CERTAIN;
		return shape->largest_piece >= CONNECTED_MIN_PIECE ?
		    MZ_CONNECTED :
		    MZ_WALLED;
	}

	/* A grid with no outer wall must fill the picture. Otherwise a route
	 * might go round the outside of a maze that is not a rectangle. */
	if (!is_whole_picture || !sampling->bands[0].fills_frame ||
	    !sampling->bands[1].fills_frame)
		return MZ_NOT_FOUND;
	if (thin &&
	    (shape->walled_posts < UNWALLED_MIN_POSTS ||
		!runs_off_picture(subject, sampling)))
		return MZ_NOT_FOUND;
	return MZ_UNWALLED;
}
