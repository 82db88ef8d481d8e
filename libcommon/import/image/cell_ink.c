#include "import/image/cell_ink.h"

/* A thin wall is looked at in this many places along its length. */
#define ALONG 7U

/* Any other position is looked at in a square of this many places a side. */
#define SQUARE 5U

/* A wall that moves aside by more than this share of its length is slanting. */
#define STEEPEST_STRAIGHT 0.25

/* A stretch of an axis in the upright plane. */
struct span {
	double from, to;
};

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

	for (int64_t y = (int64_t)floor(down.from);
	     y <= (int64_t)floor(down.to); y++)
		for (int64_t x = (int64_t)floor(across.from);
		     x <= (int64_t)floor(across.to); x++)
			most = MZ_MAX(most, mz_plane_at(plane, x, y));
	return most;
}

/* Takes the samples of a position that is not a thin post, and returns their
 * number. */
static unsigned
sample(const struct mz_judge *judge, struct mz_pos pos,
    uint8_t samples[SQUARE * SQUARE])
{
	const struct mz_ruled *ruled = judge->ruled;
	const struct span across = inside_of(ruled, MZ_X_AXIS, pos.x),
			  down = inside_of(ruled, MZ_Y_AXIS, pos.y);

	if (!mz_band_is_thin(ruled, pos.x) && !mz_band_is_thin(ruled, pos.y)) {
		for (unsigned i = 0; i < SQUARE * SQUARE; i++)
			samples[i] = mz_plane_at(judge->plane,
			    (int64_t)floor(
				place_in(across, i % SQUARE, SQUARE)),
			    (int64_t)floor(place_in(down, i / SQUARE, SQUARE)));
		return SQUARE * SQUARE;
	}
	for (unsigned i = 0; i < ALONG; i++) {
		const double x = place_in(across, i, ALONG),
			     y = place_in(down, i, ALONG);

		if (mz_band_is_thin(ruled, pos.x))
			samples[i] = strongest(judge->plane,
			    around(ruled, MZ_X_AXIS, pos.x),
			    (struct span){ y, y });
		else
			samples[i] =
			    strongest(judge->plane, (struct span){ x, x },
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
 * and the usual wall. Distance from the middle breaks a tie. `kinds` has the
 * median strengths of the likely floors, and then of the likely walls. */
static void
choose_threshold(struct mz_judge *judge, const struct mz_histogram kinds[2])
{
	const uint32_t floor = mz_histogram_quantile(&kinds[0], 0.5),
		       wall =
			   MZ_MAX(mz_histogram_quantile(&kinds[1], 0.5), floor);
	const uint32_t span = wall - floor, middle = floor + span * 45 / 100;
	uint64_t least = UINT64_MAX;

	judge->margin = (uint8_t)(span / 16);
	judge->solid = (uint8_t)(floor + span * 3 / 4);
	judge->faint = (uint8_t)(floor + span / 5);
	for (uint32_t level = floor + span / 4; level <= floor + span * 2 / 3;
	     level++) {
		uint64_t cost = MZ_MAX(level, middle) - MZ_MIN(level, middle);

		for (uint32_t near = level - span / 7; near <= level + span / 7;
		     near++)
			cost +=
			    256 * (kinds[0].bins[near] + kinds[1].bins[near]);
		if (cost < least) {
			least = cost;
			judge->threshold = (uint8_t)level;
		}
	}
}

void
mz_judge_init(struct mz_judge *judge, const struct mz_ruled *ruled)
{
	const uint32_t width = ruled->bands[MZ_X_AXIS].count;
	const uint32_t height = ruled->bands[MZ_Y_AXIS].count;
	struct mz_histogram kinds[2] = { 0 };
	uint8_t samples[SQUARE * SQUARE];

	*judge = (struct mz_judge){ .ruled = ruled,
		.plane = &ruled->upright->plane };
	for (struct mz_pos pos = { 0, 0 }; pos.y < height; pos.y++) {
		for (pos.x = 0; pos.x < width; pos.x++) {
			uint8_t median;

			if (!is_compared(ruled, pos))
				continue;
			median =
			    median_of(samples, sample(judge, pos, samples));
			mz_histogram_add(
			    &kinds[median > ruled->upright->threshold], median,
			    1);
		}
	}
	choose_threshold(judge, kinds);
}

/* Judges the side of a cell by its ALONG samples. A wall is dark nearly from
 * end to end, and a drawn route that crosses an open side leaves both ends
 * clear. */
static enum mz_seen
judge_side(const struct mz_judge *judge, const uint8_t *samples)
{
	const int clear = judge->threshold - 2 * judge->margin;
	unsigned dark = 0, hole = 0, longest_hole = 0;

	for (unsigned i = 0; i < ALONG; i++) {
		dark += samples[i] > judge->threshold;
		hole = samples[i] + judge->margin > judge->threshold ? 0 :
								       hole + 1;
		longest_hole = MZ_MAX(longest_hole, hole);
	}
	if (dark <= 2 || (samples[0] < clear && samples[ALONG - 1] < clear))
		return MZ_SEEN_FLOOR;
	return dark >= ALONG - 2 && longest_hole < 2 ? MZ_SEEN_WALL :
						       MZ_SEEN_UNCLEAR;
}

/* Counts the dark pixels of a rectangle, and all of them. */
static uint64_t
count_dark(const struct mz_judge *judge, struct span across, struct span down,
    uint64_t *all)
{
	uint64_t dark = 0;

	*all = 0;
	for (int64_t y = (int64_t)floor(down.from);
	     y <= (int64_t)floor(down.to); y++) {
		for (int64_t x = (int64_t)floor(across.from);
		     x <= (int64_t)floor(across.to); x++) {
			dark +=
			    mz_plane_at(judge->plane, x, y) > judge->threshold;
			++*all;
		}
	}
	return dark;
}

/* Whether a line of ink runs right across a position, like a wall that is off
 * the grid. */
static bool
is_barred(const struct mz_judge *judge, struct mz_pos pos, enum mz_axis axis)
{
	const bool upright = axis == MZ_X_AXIS;
	const struct span inside =
	    inside_of(judge->ruled, axis, upright ? pos.x : pos.y);
	const double *edges =
	    judge->ruled->bands[!axis].edges + (upright ? pos.y : pos.x);
	const struct span whole = { edges[0], edges[1] };

	for (int64_t at = (int64_t)floor(inside.from);
	     at <= (int64_t)floor(inside.to); at++) {
		const struct span line = { (double)at, (double)at };
		uint64_t all;
		const uint64_t dark = count_dark(judge, upright ? line : whole,
		    upright ? whole : line, &all);

		if (20 * dark >= 19 * all)
			return true;
	}
	return false;
}

/* Whether a drawn route runs through a cell. It comes in by an open side, and
 * unlike a wall that is off the grid, it runs into no other wall. */
static bool
has_drawn_route(const struct mz_judge *judge, struct mz_pos cell)
{
	bool enters = false;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		const enum mz_axis across =
		    dir == MZ_NORTH || dir == MZ_SOUTH ? MZ_X_AXIS : MZ_Y_AXIS;
		uint8_t samples[SQUARE * SQUARE];

		sample(judge, mz_step(cell, dir), samples);
		if (judge_side(judge, samples) == MZ_SEEN_FLOOR) {
			for (unsigned i = 1; i + 1 < ALONG; i++)
				enters |= samples[i] > judge->threshold;
		} else if (is_barred(judge, cell, across)) {
			return false;
		}
	}
	return enters;
}

/* In a narrow position, the blur of a wall beside it would pass for a bar. */
static bool
is_barred_inside(const struct mz_judge *judge, struct mz_pos pos)
{
	const struct mz_ruled *ruled = judge->ruled;

	for (enum mz_axis axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		const double *edges = ruled->bands[axis].edges +
		    (axis == MZ_X_AXIS ? pos.x : pos.y);
		const bool is_wide =
		    edges[1] - edges[0] >= 6 * ruled->upright->zoom;

		if ((is_wide || ruled->build == MZ_THIN_WALLS) &&
		    is_barred(judge, pos, axis))
			return true;
	}
	return false;
}

/* Judges a cell, a thick wall or a block by the percentage of it that is dark.
 */
static enum mz_seen
judge_area(const struct mz_judge *judge, struct mz_pos pos)
{
	const struct mz_ruled *ruled = judge->ruled;
	const bool thin = ruled->build == MZ_THIN_WALLS;
	uint64_t all;
	const uint64_t dark =
	    count_dark(judge, inside_of(ruled, MZ_X_AXIS, pos.x),
		inside_of(ruled, MZ_Y_AXIS, pos.y), &all);

	if (100 * dark >= (thin ? 92 : 72) * all)
		return MZ_SEEN_WALL;
	if (dark == 0 || (thin && has_drawn_route(judge, pos)))
		return MZ_SEEN_FLOOR;
	if (is_barred_inside(judge, pos))
		return MZ_SEEN_UNCLEAR;
	if (100 * dark <= (thin ? 8 : 20) * all)
		return MZ_SEEN_FLOOR;
	return 100 * dark <= (thin ? 80 : 45) * all ? MZ_SEEN_SOILED :
						      MZ_SEEN_UNCLEAR;
}

static bool
is_added(const struct mz_bands *bands, uint32_t band)
{
	return (band == 0 && bands->first_is_added) ||
	    (band + 1 == bands->count && bands->last_is_added);
}

enum mz_seen
mz_judge_position(const struct mz_judge *judge, struct mz_pos pos)
{
	const struct mz_ruled *ruled = judge->ruled;
	uint8_t samples[SQUARE * SQUARE];
	unsigned count;
	uint8_t median;

	if (is_added(&ruled->bands[MZ_X_AXIS], pos.x) ||
	    is_added(&ruled->bands[MZ_Y_AXIS], pos.y))
		return MZ_SEEN_WALL;
	if (mz_band_is_thin(ruled, pos.x) && mz_band_is_thin(ruled, pos.y))
		return strongest(judge->plane, around(ruled, MZ_X_AXIS, pos.x),
			   around(ruled, MZ_Y_AXIS, pos.y)) > judge->faint ?
		    MZ_SEEN_WALL :
		    MZ_SEEN_FLOOR;
	count = sample(judge, pos, samples);
	median = median_of(samples, count);
	if (is_compared(ruled, pos) &&
	    median + judge->margin > judge->threshold &&
	    median < judge->threshold + judge->margin)
		return MZ_SEEN_UNCLEAR;
	if (is_corridor(ruled, MZ_X_AXIS, pos.x) &&
	    is_corridor(ruled, MZ_Y_AXIS, pos.y) && median > judge->threshold &&
	    median < judge->solid)
		return MZ_SEEN_UNCLEAR;
	return count == ALONG ? judge_side(judge, samples) :
				judge_area(judge, pos);
}

/* Finds the middle of the ink on a line across a wall. Returns false if there
 * is none. */
static bool
find_ink_across(const struct mz_judge *judge, enum mz_axis axis,
    struct span across, double along, double *middle)
{
	const int64_t line = (int64_t)floor(along);
	int64_t sum = 0, count = 0;

	for (int64_t at = (int64_t)floor(across.from);
	     at <= (int64_t)floor(across.to); at++) {
		const uint8_t strength = axis == MZ_X_AXIS ?
		    mz_plane_at(judge->plane, at, line) :
		    mz_plane_at(judge->plane, line, at);

		if (strength > judge->threshold) {
			sum += at;
			count++;
		}
	}
	*middle = (double)sum / (double)MZ_MAX(count, 1);
	return count > 0;
}

bool
mz_wall_slants(
    const struct mz_judge *judge, struct mz_pos pos, enum mz_axis axis)
{
	const bool upright = axis == MZ_X_AXIS;
	const struct span across = around(
			      judge->ruled, axis, upright ? pos.x : pos.y),
			  along = inside_of(
			      judge->ruled, !axis, upright ? pos.y : pos.x);
	const double from = place_in(along, 1, ALONG),
		     to = place_in(along, ALONG - 2, ALONG);
	double first, last;

	return find_ink_across(judge, axis, across, from, &first) &&
	    find_ink_across(judge, axis, across, to, &last) &&
	    fabs(last - first) > STEEPEST_STRAIGHT * (to - from);
}
