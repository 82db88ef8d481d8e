#include "import/image/classifier.h"

/* The side of a cell is sampled at this many points along its length. */
#define SIDE_SAMPLES 7U

/* Any other position is sampled in a square of this many points a side. */
#define AREA_SAMPLES 5U

/* A wall that moves aside by more than this share of its length is slanting. */
#define MAX_SLANT 0.25

/* The blurred edges of a band are left out: BLUR_PIXELS of the picture, but
 * between these fractions of the band's width. */
#define BLUR_PIXELS 1.5
#define MIN_INSET 0.17
#define MAX_INSET 0.36

/* A thin wall is looked for this fraction of a corridor to either side of its
 * grid line. */
#define WALL_DRIFT 0.14

/* An interval of an axis in the rectified plane. */
struct span {
	double from, to;
};

static int64_t
pixel_of(double coordinate)
{
	return (int64_t)floor(coordinate);
}

static bool
is_corridor(
    const struct mz_sampling_grid *sampling, enum mz_axis axis, uint32_t band)
{
	return sampling->wall_kind != MZ_BLOCKS &&
	    band % 2 != sampling->bands[axis].begins_with_corridor;
}

static struct span
inside_of(
    const struct mz_sampling_grid *sampling, enum mz_axis axis, uint32_t band)
{
	const double *edges = sampling->bands[axis].edges + band;
	const double width = edges[1] - edges[0];
	const double inset = MZ_MAX(MIN_INSET * width,
	    MZ_MIN(BLUR_PIXELS * sampling->rectified->zoom, MAX_INSET * width));

	return (struct span){ edges[0] + inset, edges[1] - inset };
}

static struct span
around_wall(
    const struct mz_sampling_grid *sampling, enum mz_axis axis, uint32_t band)
{
	const double *edges = sampling->bands[axis].edges;
	const double corridor = edges[2] - edges[1];
	const double middle = (edges[band] + edges[band + 1]) / 2;
	const double reach =
	    MZ_MAX(WALL_DRIFT * corridor, (edges[band + 1] - edges[band]) / 4);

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

	for (int64_t y = pixel_of(down.from); y <= pixel_of(down.to); y++)
		for (int64_t x = pixel_of(across.from);
		     x <= pixel_of(across.to); x++)
			most = MZ_MAX(most, mz_plane_at(plane, x, y));
	return most;
}

/* Takes the samples of a position that is not a thin post, and returns their
 * number. */
static unsigned
sample(const struct mz_classifier *classifier, struct mz_pos pos,
    uint8_t samples[AREA_SAMPLES * AREA_SAMPLES])
{
	const struct mz_sampling_grid *sampling = classifier->sampling;
	const struct span across = inside_of(sampling, MZ_X_AXIS, pos.x),
			  down = inside_of(sampling, MZ_Y_AXIS, pos.y);

	if (!mz_band_is_thin(sampling, pos.x) &&
	    !mz_band_is_thin(sampling, pos.y)) {
		for (unsigned i = 0; i < AREA_SAMPLES * AREA_SAMPLES; i++)
			samples[i] = mz_plane_at(classifier->plane,
			    pixel_of(place_in(
				across, i % AREA_SAMPLES, AREA_SAMPLES)),
			    pixel_of(place_in(
				down, i / AREA_SAMPLES, AREA_SAMPLES)));
		return AREA_SAMPLES * AREA_SAMPLES;
	}
	for (unsigned i = 0; i < SIDE_SAMPLES; i++) {
		const double x = place_in(across, i, SIDE_SAMPLES),
			     y = place_in(down, i, SIDE_SAMPLES);

		if (mz_band_is_thin(sampling, pos.x))
			samples[i] = strongest(classifier->plane,
			    around_wall(sampling, MZ_X_AXIS, pos.x),
			    (struct span){ y, y });
		else
			samples[i] =
			    strongest(classifier->plane, (struct span){ x, x },
				around_wall(sampling, MZ_Y_AXIS, pos.y));
	}
	return SIDE_SAMPLES;
}

static uint8_t
median_of(const uint8_t *samples, unsigned count)
{
	uint8_t sorted[AREA_SAMPLES * AREA_SAMPLES] = { 0 };

	for (unsigned i = 0; i < count; i++) {
		unsigned at = i;

		for (; at > 0 && sorted[at - 1] > samples[i]; at--)
			sorted[at] = sorted[at - 1];
		sorted[at] = samples[i];
	}
	return sorted[count / 2];
}

/* Whether a position takes part in choosing the threshold. With thin walls only
 * the sides of cells do, since posts and cells are sampled differently. */
static bool
sets_threshold(const struct mz_sampling_grid *sampling, struct mz_pos pos)
{
	return sampling->wall_kind != MZ_THIN_WALLS || (pos.x + pos.y) % 2 == 1;
}

/* Puts the threshold in the valley of the histogram, between the typical floor
 * and the typical wall. Nearness to `middle` breaks a tie. `medians` has the
 * median strengths of the likely floors, and then of the likely walls. */
static void
choose_threshold(
    struct mz_classifier *classifier, const struct mz_histogram medians[2])
{
	const uint32_t floor = mz_histogram_quantile(&medians[0], 0.5),
		       wall = MZ_MAX(
			   mz_histogram_quantile(&medians[1], 0.5), floor);
	const uint32_t span = wall - floor, middle = floor + span * 45 / 100;
	uint64_t least = UINT64_MAX;

	classifier->margin = (uint8_t)(span / 16);
	classifier->solid = (uint8_t)(floor + span * 3 / 4);
	classifier->faint = (uint8_t)(floor + span / 5);
	for (uint32_t level = floor + span / 4; level <= floor + span * 2 / 3;
	     level++) {
		uint64_t cost = MZ_MAX(level, middle) - MZ_MIN(level, middle);

		for (uint32_t near = level - span / 7; near <= level + span / 7;
		     near++)
			cost += 256 *
			    (medians[0].bins[near] + medians[1].bins[near]);
		if (cost < least) {
			least = cost;
			classifier->threshold = (uint8_t)level;
		}
	}
}

void
mz_classifier_init(
    struct mz_classifier *classifier, const struct mz_sampling_grid *sampling)
{
	const uint32_t width = sampling->bands[MZ_X_AXIS].count;
	const uint32_t height = sampling->bands[MZ_Y_AXIS].count;
	struct mz_histogram medians[2] = { 0 };
	uint8_t samples[AREA_SAMPLES * AREA_SAMPLES];

	*classifier = (struct mz_classifier){ .sampling = sampling,
		.plane = &sampling->rectified->plane };
	for (struct mz_pos pos = { 0, 0 }; pos.y < height; pos.y++) {
		for (pos.x = 0; pos.x < width; pos.x++) {
			uint8_t median;

			if (!sets_threshold(sampling, pos))
				continue;
			median = median_of(
			    samples, sample(classifier, pos, samples));
			mz_histogram_add(
			    &medians[median > sampling->rectified->threshold],
			    median, 1);
		}
	}
	choose_threshold(classifier, medians);
}

/* Classifies the side of a cell by its samples. A wall is dark nearly from end
 * to end, and a drawn route that crosses an open side leaves both ends
 * clear. */
static enum mz_class
classify_side(const struct mz_classifier *classifier, const uint8_t *samples)
{
	const int clear = classifier->threshold - 2 * classifier->margin;
	unsigned dark = 0, hole = 0, longest_hole = 0;

	for (unsigned i = 0; i < SIDE_SAMPLES; i++) {
		dark += samples[i] > classifier->threshold;
		hole = samples[i] + classifier->margin > classifier->threshold ?
		    0 :
		    hole + 1;
		longest_hole = MZ_MAX(longest_hole, hole);
	}
	if (dark <= 2 ||
	    (samples[0] < clear && samples[SIDE_SAMPLES - 1] < clear))
		return MZ_CLASS_FLOOR;
	return dark >= SIDE_SAMPLES - 2 && longest_hole < 2 ? MZ_CLASS_WALL :
							      MZ_CLASS_UNCLEAR;
}

/* Counts the dark pixels of a rectangle, and all of them. */
static uint64_t
count_dark(const struct mz_classifier *classifier, struct span across,
    struct span down, uint64_t *all)
{
	uint64_t dark = 0;

	*all = 0;
	for (int64_t y = pixel_of(down.from); y <= pixel_of(down.to); y++) {
		for (int64_t x = pixel_of(across.from);
		     x <= pixel_of(across.to); x++) {
			dark += mz_plane_at(classifier->plane, x, y) >
			    classifier->threshold;
			++*all;
		}
	}
	return dark;
}

/* Whether a line of ink runs right across a position, like a wall that is off
 * the grid. */
static bool
has_bar(const struct mz_classifier *classifier, struct mz_pos pos,
    enum mz_axis axis)
{
	const bool vertical = axis == MZ_X_AXIS;
	const struct span inside =
	    inside_of(classifier->sampling, axis, vertical ? pos.x : pos.y);
	const double *edges = classifier->sampling->bands[!axis].edges +
	    (vertical ? pos.y : pos.x);
	const struct span whole = { edges[0], edges[1] };

	for (int64_t at = pixel_of(inside.from); at <= pixel_of(inside.to);
	     at++) {
		const struct span line = { (double)at, (double)at };
		uint64_t all;
		const uint64_t dark = count_dark(classifier,
		    vertical ? line : whole, vertical ? whole : line, &all);

		if (20 * dark >= 19 * all)
			return true;
	}
	return false;
}

/* Whether a drawn route runs through a cell. It comes in by an open side, and
 * unlike a wall that is off the grid, it runs into no other wall. */
static bool
has_drawn_route(const struct mz_classifier *classifier, struct mz_pos cell)
{
	bool enters = false;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		const enum mz_axis across =
		    dir == MZ_NORTH || dir == MZ_SOUTH ? MZ_X_AXIS : MZ_Y_AXIS;
		uint8_t samples[AREA_SAMPLES * AREA_SAMPLES];

		sample(classifier, mz_step(cell, dir), samples);
		if (classify_side(classifier, samples) == MZ_CLASS_FLOOR) {
			for (unsigned i = 1; i + 1 < SIDE_SAMPLES; i++)
				enters |= samples[i] > classifier->threshold;
		} else if (has_bar(classifier, cell, across)) {
			return false;
		}
	}
	return enters;
}

/* Applies has_bar() along both axes. Between thick walls or blocks it skips a
 * narrow position, where the blur of the next wall would look like a bar. */
static bool
has_inner_bar(const struct mz_classifier *classifier, struct mz_pos pos)
{
	const struct mz_sampling_grid *sampling = classifier->sampling;

	for (enum mz_axis axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		const double *edges = sampling->bands[axis].edges +
		    (axis == MZ_X_AXIS ? pos.x : pos.y);
		const bool is_wide =
		    edges[1] - edges[0] >= 6 * sampling->rectified->zoom;

		if ((is_wide || sampling->wall_kind == MZ_THIN_WALLS) &&
		    has_bar(classifier, pos, axis))
			return true;
	}
	return false;
}

/* Classifies a cell, a thick wall or a block by the percentage that is dark. */
static enum mz_class
classify_area(const struct mz_classifier *classifier, struct mz_pos pos)
{
	const struct mz_sampling_grid *sampling = classifier->sampling;
	const bool thin = sampling->wall_kind == MZ_THIN_WALLS;
	uint64_t all;
	const uint64_t dark =
	    count_dark(classifier, inside_of(sampling, MZ_X_AXIS, pos.x),
		inside_of(sampling, MZ_Y_AXIS, pos.y), &all);

	if (100 * dark >= (thin ? 92 : 72) * all)
		return MZ_CLASS_WALL;
	if (dark == 0 || (thin && has_drawn_route(classifier, pos)))
		return MZ_CLASS_FLOOR;
	if (has_inner_bar(classifier, pos))
		return MZ_CLASS_UNCLEAR;
	if (100 * dark <= (thin ? 8 : 20) * all)
		return MZ_CLASS_FLOOR;
	return 100 * dark <= (thin ? 80 : 45) * all ? MZ_CLASS_SMUDGED :
						      MZ_CLASS_UNCLEAR;
}

static bool
is_added(const struct mz_bands *bands, uint32_t band)
{
	return (band == 0 && bands->first_is_added) ||
	    (band + 1 == bands->count && bands->last_is_added);
}

enum mz_class
mz_classify_position(const struct mz_classifier *classifier, struct mz_pos pos)
{
	const struct mz_sampling_grid *sampling = classifier->sampling;
	uint8_t samples[AREA_SAMPLES * AREA_SAMPLES];
	unsigned count;
	uint8_t median;

	if (is_added(&sampling->bands[MZ_X_AXIS], pos.x) ||
	    is_added(&sampling->bands[MZ_Y_AXIS], pos.y))
		return MZ_CLASS_WALL;
	if (mz_band_is_thin(sampling, pos.x) &&
	    mz_band_is_thin(sampling, pos.y))
		return strongest(classifier->plane,
			   around_wall(sampling, MZ_X_AXIS, pos.x),
			   around_wall(sampling, MZ_Y_AXIS, pos.y)) >
			classifier->faint ?
		    MZ_CLASS_WALL :
		    MZ_CLASS_FLOOR;
	count = sample(classifier, pos, samples);
	median = median_of(samples, count);
	if (sets_threshold(sampling, pos) &&
	    median + classifier->margin > classifier->threshold &&
	    median < classifier->threshold + classifier->margin)
		return MZ_CLASS_UNCLEAR;
	if (is_corridor(sampling, MZ_X_AXIS, pos.x) &&
	    is_corridor(sampling, MZ_Y_AXIS, pos.y) &&
	    median > classifier->threshold && median < classifier->solid)
		return MZ_CLASS_UNCLEAR;
	return count == SIDE_SAMPLES ? classify_side(classifier, samples) :
				       classify_area(classifier, pos);
}

/* Finds the middle of the ink on a line across a wall. Returns false if there
 * is none. */
static bool
find_ink_across(const struct mz_classifier *classifier, enum mz_axis axis,
    struct span across, double along, double *middle)
{
	const int64_t line = pixel_of(along);
	int64_t sum = 0, count = 0;

	for (int64_t at = pixel_of(across.from); at <= pixel_of(across.to);
	     at++) {
		const uint8_t strength = axis == MZ_X_AXIS ?
		    mz_plane_at(classifier->plane, at, line) :
		    mz_plane_at(classifier->plane, line, at);

		if (strength > classifier->threshold) {
			sum += at;
			count++;
		}
	}
	*middle = (double)sum / (double)MZ_MAX(count, 1);
	return count > 0;
}

bool
mz_wall_slants(const struct mz_classifier *classifier, struct mz_pos pos,
    enum mz_axis axis)
{
	const bool vertical = axis == MZ_X_AXIS;
	const struct span across = around_wall(classifier->sampling, axis,
			      vertical ? pos.x : pos.y),
			  along = inside_of(classifier->sampling, !axis,
			      vertical ? pos.y : pos.x);
	const double from = place_in(along, 1, SIDE_SAMPLES),
		     to = place_in(along, SIDE_SAMPLES - 2, SIDE_SAMPLES);
	double first, last;

	return find_ink_across(classifier, axis, across, from, &first) &&
	    find_ink_across(classifier, axis, across, to, &last) &&
	    fabs(last - first) > MAX_SLANT * (to - from);
}
