#include "vision/positions.h"

#include "maze/gaps.h"

/* A thin wall is looked at in this many places along its length. */
#define ALONG 7U

/* Any other position is looked at in a square of this many places a side. */
#define SQUARE 5U

/* A stretch of an axis in the upright plane. */
struct span {
	double from, to;
};

enum verdict { FLOOR, SOILED, UNCLEAR, WALL };

struct reading {
	const struct mz_ruled *ruled;
	const struct mz_plane *plane;
	uint8_t
	    solid; /* a solid cell that is weaker than this may be a shadow */
	uint8_t faint; /* a post that stands alone is only a dot, and may be no
				  stronger */
	uint8_t threshold,
	    margin; /* a median nearer than that to the threshold is unclear */
};

static bool
is_thin(const struct mz_ruled *ruled, uint32_t band)
{
	return ruled->build == MZ_THIN_WALLS && band % 2 == 0;
}

static bool
is_corridor(const struct mz_ruled *ruled, enum mz_axis axis, uint32_t band)
{
	return ruled->build != MZ_BLOCKS &&
	    band % 2 != ruled->bands[axis].begins_with_corridor;
}

/* A band's edges are blurred, so only its inside tells what it is. */
static struct span
inside_of(const struct mz_ruled *ruled, enum mz_axis axis, uint32_t band)
{
	const double *edges = ruled->bands[axis].edges + band;
	const double width = edges[1] - edges[0];
	const double inset = MZ_MAX(
	    0.17 * width, MZ_MIN(1.5 * ruled->upright->zoom, 0.36 * width));

	return (struct span){ edges[0] + inset, edges[1] - inset };
}

/* A thin wall may lie a little to either side of where it should. */
static struct span
around(const struct mz_ruled *ruled, enum mz_axis axis, uint32_t band)
{
	const double *edges = ruled->bands[axis].edges;
	const double corridor = edges[2] - edges[1];
	const double middle = (edges[band] + edges[band + 1]) / 2;
	const double reach =
	    MZ_MAX(0.14 * corridor, (edges[band + 1] - edges[band]) / 4);

	return (struct span){ middle - reach, middle + reach };
}

static double
place_in(struct span span, unsigned index, unsigned count)
{
	return span.from + (span.to - span.from) * index / (count - 1);
}

static uint8_t
strongest(const struct mz_plane *plane, struct span across, struct span down)
{
	uint8_t most = 0;

	for (int64_t y = mz_floor(down.from); y <= mz_floor(down.to); y++)
		for (int64_t x = mz_floor(across.from);
		     x <= mz_floor(across.to); x++)
			most = MZ_MAX(most, mz_plane_at(plane, x, y));
	return most;
}

/* Takes the samples of a position that is not a thin post, and returns their
 * number. */
static unsigned
sample(const struct reading *reading, struct mz_pos pos,
    uint8_t samples[SQUARE * SQUARE])
{
	const struct mz_ruled *ruled = reading->ruled;
	const struct span across = inside_of(ruled, MZ_X_AXIS, pos.x),
			  down = inside_of(ruled, MZ_Y_AXIS, pos.y);

	if (!is_thin(ruled, pos.x) && !is_thin(ruled, pos.y)) {
		for (unsigned i = 0; i < SQUARE * SQUARE; i++)
			samples[i] = mz_plane_at(reading->plane,
			    mz_floor(place_in(across, i % SQUARE, SQUARE)),
			    mz_floor(place_in(down, i / SQUARE, SQUARE)));
		return SQUARE * SQUARE;
	}
	for (unsigned i = 0; i < ALONG; i++) {
		const double x = place_in(across, i, ALONG),
			     y = place_in(down, i, ALONG);

		if (is_thin(ruled, pos.x))
			samples[i] = strongest(reading->plane,
			    around(ruled, MZ_X_AXIS, pos.x),
			    (struct span){ y, y });
		else
			samples[i] =
			    strongest(reading->plane, (struct span){ x, x },
				around(ruled, MZ_Y_AXIS, pos.y));
	}
	return ALONG;
}

static uint8_t
median_of(const uint8_t *samples, unsigned count)
{
	uint8_t sorted[SQUARE * SQUARE] = { 0 };

	for (unsigned i = 0; i < count; i++) {
		unsigned at = i;

		for (; at > 0 && sorted[at - 1] > samples[i]; at--)
			sorted[at] = sorted[at - 1];
		sorted[at] = samples[i];
	}
	return sorted[count / 2];
}

/* With thin walls, only the sides of cells are alike enough to be compared. */
static bool
is_compared(const struct mz_ruled *ruled, struct mz_pos pos)
{
	return ruled->build != MZ_THIN_WALLS || (pos.x + pos.y) % 2 == 1;
}

/* The threshold goes where the fewest positions are, between the usual floor
 * and the usual wall. Distance from the middle breaks a tie. */
static void
choose_threshold(struct reading *reading, const struct mz_tally kinds[2])
{
	const uint32_t floor = mz_tally_quantile(&kinds[0], 0.5),
		       wall = MZ_MAX(mz_tally_quantile(&kinds[1], 0.5), floor);
	const uint32_t span = wall - floor, middle = floor + span * 45 / 100;
	uint64_t least = UINT64_MAX;

	reading->margin = (uint8_t)(span / 16);
	reading->solid = (uint8_t)(floor + span * 3 / 4);
	reading->faint = (uint8_t)(floor + span / 5);
	for (uint32_t level = floor + span / 4; level <= floor + span * 2 / 3;
	     level++) {
		uint64_t cost = MZ_MAX(level, middle) - MZ_MIN(level, middle);

		for (uint32_t near = level - span / 7; near <= level + span / 7;
		     near++)
			cost +=
			    256 * (kinds[0].bins[near] + kinds[1].bins[near]);
		if (cost < least) {
			least = cost;
			reading->threshold = (uint8_t)level;
		}
	}
}

static void
find_threshold(struct reading *reading, const struct mz_grid *grid)
{
	struct mz_tally kinds[2] = { 0 };
	uint8_t samples[SQUARE * SQUARE];

	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++) {
		for (pos.x = 0; pos.x < grid->width; pos.x++) {
			uint8_t median;

			if (!is_compared(reading->ruled, pos))
				continue;
			median =
			    median_of(samples, sample(reading, pos, samples));
			mz_tally_add(
			    &kinds[median > reading->ruled->upright->threshold],
			    median, 1);
		}
	}
	choose_threshold(reading, kinds);
}

static enum verdict
judge_side(const struct reading *reading, const uint8_t *samples)
{
	const int clear = reading->threshold - 2 * reading->margin;
	unsigned dark = 0, hole = 0, longest_hole = 0;

	for (unsigned i = 0; i < ALONG; i++) {
		dark += samples[i] > reading->threshold;
		hole = samples[i] + reading->margin > reading->threshold ?
		    0 :
		    hole + 1;
		longest_hole = MZ_MAX(longest_hole, hole);
	}
	if (dark <= 2 || (samples[0] < clear && samples[ALONG - 1] < clear))
		return FLOOR;
	return dark >= ALONG - 2 && longest_hole < 2 ? WALL : UNCLEAR;
}

/* Counts the dark pixels of a rectangle, and all of them. */
static uint64_t
count_dark(const struct reading *reading, struct span across, struct span down,
    uint64_t *all)
{
	uint64_t dark = 0;

	*all = 0;
	for (int64_t y = mz_floor(down.from); y <= mz_floor(down.to); y++) {
		for (int64_t x = mz_floor(across.from);
		     x <= mz_floor(across.to); x++) {
			dark += mz_plane_at(reading->plane, x, y) >
			    reading->threshold;
			++*all;
		}
	}
	return dark;
}

/* Whether a line of ink runs right across a position, like a wall that is off
 * the grid. */
static bool
is_barred(const struct reading *reading, struct mz_pos pos, enum mz_axis axis)
{
	const bool upright = axis == MZ_X_AXIS;
	const struct span inside =
	    inside_of(reading->ruled, axis, upright ? pos.x : pos.y);
	const double *edges =
	    reading->ruled->bands[!axis].edges + (upright ? pos.y : pos.x);
	const struct span whole = { edges[0], edges[1] };

	for (int64_t at = mz_floor(inside.from); at <= mz_floor(inside.to);
	     at++) {
		const struct span line = { (double)at, (double)at };
		uint64_t all;
		const uint64_t dark = count_dark(reading,
		    upright ? line : whole, upright ? whole : line, &all);

		if (20 * dark >= 19 * all)
			return true;
	}
	return false;
}

/* Whether a drawn route runs through a cell. It comes in by an open side, and
 * unlike a wall that is off the grid, it runs into no other wall. */
static bool
has_drawn_route(const struct reading *reading, struct mz_pos cell)
{
	bool enters = false;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		const enum mz_axis across =
		    dir == MZ_NORTH || dir == MZ_SOUTH ? MZ_X_AXIS : MZ_Y_AXIS;
		uint8_t samples[SQUARE * SQUARE];

		sample(reading, mz_step(cell, dir), samples);
		if (judge_side(reading, samples) == FLOOR) {
			for (unsigned i = 1; i + 1 < ALONG; i++)
				enters |= samples[i] > reading->threshold;
		} else if (is_barred(reading, cell, across)) {
			return false;
		}
	}
	return enters;
}

/* In a narrow position, the blur of a wall beside it would pass for a bar. */
static bool
is_barred_inside(const struct reading *reading, struct mz_pos pos)
{
	const struct mz_ruled *ruled = reading->ruled;

	for (enum mz_axis axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		const double *edges = ruled->bands[axis].edges +
		    (axis == MZ_X_AXIS ? pos.x : pos.y);
		const bool is_wide =
		    edges[1] - edges[0] >= 6 * ruled->upright->zoom;

		if ((is_wide || ruled->build == MZ_THIN_WALLS) &&
		    is_barred(reading, pos, axis))
			return true;
	}
	return false;
}

static enum verdict
judge_area(const struct reading *reading, struct mz_pos pos)
{
	const struct mz_ruled *ruled = reading->ruled;
	uint64_t all;
	const uint64_t dark =
	    count_dark(reading, inside_of(ruled, MZ_X_AXIS, pos.x),
		inside_of(ruled, MZ_Y_AXIS, pos.y), &all);

	if (100 * dark >= (ruled->build == MZ_THIN_WALLS ? 92 : 72) * all)
		return WALL;
	if (dark == 0 ||
	    (ruled->build == MZ_THIN_WALLS && has_drawn_route(reading, pos)))
		return FLOOR;
	if (is_barred_inside(reading, pos))
		return UNCLEAR;
	if (100 * dark <= (ruled->build == MZ_THIN_WALLS ? 8 : 20) * all)
		return FLOOR;
	return 100 * dark <= (ruled->build == MZ_THIN_WALLS ? 80 : 45) * all ?
	    SOILED :
	    UNCLEAR;
}

static bool
is_added(const struct mz_bands *bands, uint32_t band)
{
	return (band == 0 && bands->first_is_added) ||
	    (band + 1 == bands->count && bands->last_is_added);
}

static enum verdict
judge(const struct reading *reading, struct mz_pos pos)
{
	const struct mz_ruled *ruled = reading->ruled;
	uint8_t samples[SQUARE * SQUARE];
	unsigned count;
	uint8_t median;

	if (is_added(&ruled->bands[MZ_X_AXIS], pos.x) ||
	    is_added(&ruled->bands[MZ_Y_AXIS], pos.y))
		return WALL;
	if (is_thin(ruled, pos.x) && is_thin(ruled, pos.y))
		return strongest(reading->plane,
			   around(ruled, MZ_X_AXIS, pos.x),
			   around(ruled, MZ_Y_AXIS, pos.y)) > reading->faint ?
		    WALL :
		    FLOOR;
	count = sample(reading, pos, samples);
	median = median_of(samples, count);
	if (is_compared(ruled, pos) &&
	    median + reading->margin > reading->threshold &&
	    median < reading->threshold + reading->margin)
		return UNCLEAR;
	if (is_corridor(ruled, MZ_X_AXIS, pos.x) &&
	    is_corridor(ruled, MZ_Y_AXIS, pos.y) &&
	    median > reading->threshold && median < reading->solid)
		return UNCLEAR;
	return count == ALONG ? judge_side(reading, samples) :
				judge_area(reading, pos);
}

static void
record(const struct mz_ruled *ruled, struct mz_pos pos, enum verdict verdict,
    struct mz_doubts *doubts)
{
	const bool is_first = doubts->unclear == 0 &&
	    (verdict == UNCLEAR || (verdict == SOILED && doubts->soiled == 0));
	const double *columns = ruled->bands[MZ_X_AXIS].edges + pos.x,
		     *rows = ruled->bands[MZ_Y_AXIS].edges + pos.y;

	if (is_first)
		doubts->first = (struct mz_xy){ (columns[0] + columns[1]) / 2,
			(rows[0] + rows[1]) / 2 };
	doubts->unclear += verdict == UNCLEAR;
	doubts->soiled += verdict == SOILED;
	doubts->cells +=
	    verdict != WALL && !is_thin(ruled, pos.x) && !is_thin(ruled, pos.y);
}

static void
mend_posts(struct mz_grid *grid)
{
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y += 2)
		for (pos.x = 0; pos.x < grid->width; pos.x += 2)
			for (unsigned dir = 0; dir < MZ_DIRS; dir++)
				if (mz_grid_has(grid, mz_step(pos, dir)) &&
				    !mz_grid_get(grid, mz_step(pos, dir)))
					mz_grid_clear(grid, pos);
}

/* In an outer wall, an open corner that leads nowhere is not a gap. */
static void
close_corners(struct mz_grid *grid)
{
	for (unsigned i = 0; i < 4; i++) {
		const struct mz_pos corner = { i % 2 * (grid->width - 1),
			i / 2 * (grid->height - 1) };

		if (mz_grid_ways(grid, corner) == 0)
			mz_grid_clear(grid, corner);
	}
}

bool
mz_read_positions(const struct mz_ruled *ruled, struct mz_grid *grid,
    struct mz_doubts *doubts, struct mz_error *err)
{
	struct reading reading = { .ruled = ruled,
		.plane = &ruled->upright->plane };

	*doubts = (struct mz_doubts){ 0 };
	mz_grid_free(grid);
	if (!mz_grid_init(grid, ruled->bands[MZ_X_AXIS].count,
		ruled->bands[MZ_Y_AXIS].count, err))
		return false;
	find_threshold(&reading, grid);
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++) {
		for (pos.x = 0; pos.x < grid->width; pos.x++) {
			const enum verdict verdict = judge(&reading, pos);

			record(ruled, pos, verdict, doubts);
			if (verdict == FLOOR || verdict == SOILED)
				mz_grid_set(grid, pos);
		}
	}
	if (ruled->build == MZ_THIN_WALLS)
		mend_posts(grid);
	else if (3 * mz_border_openings(grid, grid->width) <=
	    2 * (grid->width + grid->height - 2))
		close_corners(grid);
	return true;
}

static uint32_t
count_open(const struct mz_grid *grid, enum mz_axis axis, uint32_t band)
{
	uint32_t open = 0;

	for (uint32_t i = 0;
	     i < (axis == MZ_X_AXIS ? grid->height : grid->width); i++)
		open += mz_grid_get(grid,
		    axis == MZ_X_AXIS ? (struct mz_pos){ band, i } :
					(struct mz_pos){ i, band });
	return open;
}

/* Returns how many bands lie outside the innermost unbroken wall at one end of
 * an axis. */
static uint32_t
count_outer_bands(const struct mz_grid *grid, enum mz_axis axis, bool at_end)
{
	const uint32_t count = axis == MZ_X_AXIS ? grid->width : grid->height;
	const uint32_t length = axis == MZ_X_AXIS ? grid->height : grid->width;
	uint32_t outer = 0;

	for (uint32_t i = 0; i < count / 4; i++) {
		const uint32_t open =
		    count_open(grid, axis, at_end ? count - 1 - i : i);

		if (4 * open > length)
			break;
		if (open == 0)
			outer = i;
	}
	return outer;
}

bool
mz_trim_bands(struct mz_ruled *ruled, const struct mz_grid *grid)
{
	bool trimmed = false;

	for (enum mz_axis axis = 0;
	     axis < MZ_AXIS_COUNT && ruled->build != MZ_THIN_WALLS; axis++) {
		struct mz_bands *bands = &ruled->bands[axis];
		const uint32_t before = count_outer_bands(grid, axis, false),
			       after = count_outer_bands(grid, axis, true);

		bands->count -= before + after;
		memmove(bands->edges, bands->edges + before,
		    (bands->count + 1) * sizeof *bands->edges);
		bands->begins_with_corridor ^= before % 2 == 1;
		trimmed |= before + after > 0;
	}
	return trimmed;
}
