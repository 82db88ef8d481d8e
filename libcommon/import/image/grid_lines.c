/* The pitch is found by phase folding. Each edge of ink implies the middle of a
 * wall, half a thickness away. Folded at the true pitch those middles share one
 * phase, so their mean on the unit circle is long. That length is the
 * coherence. */
#include "import/image/grid_lines.h"

/* The longest pitch is taken whose coherence reaches MIN_COHERENCE, and this
 * share of the best of any pitch. */
#define MIN_COHERENCE 0.45
#define SHARE_OF_BEST 0.8

/* Pitches are tried that fit up to MAX_CYCLES times into the maze, in steps of
 * a fraction of a cycle. The fold has PHASES bins. */
#define MAX_CYCLES 1200U
#define STEPS_PER_CYCLE 12U
#define PHASES 64U

/* This quantile of the lengths of runs is the thickness of a wall. */
#define THICKNESS_QUANTILE 0.4

/* No pitch is tried that is under this fraction of that thickness. */
#define MIN_PITCH_OF_THICKNESS 0.45

/* has_peaks() wants this many times the coincident edges that chance gives. */
#define MIN_PEAKINESS 1.2

/* In corridor widths: how far outside the frame a wall may lie, and how much
 * room between the frame and the outermost wall makes one more corridor. */
#define FRAME_SLACK 0.3
#define MIN_OUTER_CORRIDOR 0.6

static bool
is_ink(const struct mz_rectified *rectified, enum mz_axis axis, uint32_t line,
    uint32_t at)
{
	const uint32_t x = axis == MZ_X_AXIS ? at : line,
		       y = axis == MZ_X_AXIS ? line : at;

	return mz_plane_row(&rectified->plane, y)[x] > rectified->threshold;
}

/* An outer wall may be thicker than the rest, so only its inner edge is
 * counted. */
static void
add_run(struct mz_grid_lines *lines, uint32_t from, uint32_t to,
    struct mz_histogram lengths[2])
{
	const uint32_t slack = lines->zoom + lines->length / 200;
	const bool at_first = from <= lines->first + slack,
		   at_end = to + slack >= lines->end;

	if (!at_first && from < lines->end)
		lines->rises[from]++;
	if (!at_end && to > lines->first)
		lines->falls[to]++;
	mz_histogram_add(&lengths[at_first || at_end], to - from, 1);
}

static uint32_t
length_along(const struct mz_rectified *rectified, enum mz_axis axis)
{
	return axis == MZ_X_AXIS ? rectified->plane.width :
				   rectified->plane.height;
}

static uint32_t
scanline_count(const struct mz_rectified *rectified, enum mz_axis axis)
{
	return length_along(
	    rectified, axis == MZ_X_AXIS ? MZ_Y_AXIS : MZ_X_AXIS);
}

static void
count_edges(struct mz_grid_lines *lines, const struct mz_rectified *rectified,
    enum mz_axis axis)
{
	const uint32_t scanlines = scanline_count(rectified, axis);
	/* Index 0 is for the inner runs, and 1 for those of outer walls. */
	struct mz_histogram lengths[2] = { 0 };

	for (uint32_t line = rectified->margin;
	     line < scanlines - rectified->margin;
	     line += scanlines / 700 + 1) {
		for (uint32_t at = 0; at < lines->length; at++) {
			const uint32_t from = at;

			while (at < lines->length &&
			    is_ink(rectified, axis, line, at))
				at++;
			if (at > from)
				add_run(lines, from, at, lengths);
		}
	}
	lines->thickness = mz_histogram_quantile(
	    &lengths[8 * lengths[0].total < lengths[1].total],
	    THICKNESS_QUANTILE);
}

/* Bhaskara's approximation, which unlike sin() is the same on every system. The
 * angle is in turns. */
static double
sine(double turns)
{
	const double part = turns - floor(turns);
	const double half = part < 0.5 ? 2 * part : 2 * part - 1;
	const double size =
	    16 * half * (1 - half) / (5 - 4 * half * (1 - half));

	return part < 0.5 ? size : -size;
}

/* A comb is a row of evenly spaced teeth, laid along the axis. */
struct comb {
	double coherence; /* how well the edges meet the teeth, from 0 to 1 */
	double phase;	  /* where one tooth lies */
};

/* Folds the edges at a pitch, after moving each `shift` pixels into its ink,
 * and returns the comb that fits them best. */
static struct comb
try_comb(const struct mz_grid_lines *lines, double pitch, double shift)
{
	const double scale = PHASES / pitch;
	uint32_t folded[PHASES] = { 0 };
	struct mz_point mean = { 0, 0 };
	double total = 0, best = 0;
	struct comb comb = { 0, 0 };

	for (size_t i = 0; i < lines->edges.count; i++) {
		const uint32_t at = (uint32_t)lines->edges.items[i];

		folded[(uint64_t)((at + shift) * scale + 0.5) % PHASES] +=
		    lines->rises[at];
		folded[(uint64_t)((int64_t)floor((at - shift) * scale + 0.5)) %
		    PHASES] += lines->falls[at];
	}
	for (unsigned i = 0; i < PHASES; i++) {
		mean.x += folded[i] * sine((double)i / PHASES + 0.25);
		mean.y += folded[i] * sine((double)i / PHASES);
		total += folded[i];
	}
	for (unsigned i = 0; i < PHASES; i++) {
		const double along = mean.x * sine((double)i / PHASES + 0.25) +
		    mean.y * sine((double)i / PHASES);

		if (along > best) {
			best = along;
			comb = (struct comb){ along / total, i / scale };
		}
	}
	return comb;
}

static double
coherence_at(const struct mz_grid_lines *lines, double pitch)
{
	return try_comb(lines, pitch, lines->thickness / 2).coherence;
}

/* Returns the pitch that fits step / STEPS_PER_CYCLE times into the maze. */
static double
pitch_of_step(const struct mz_grid_lines *lines, double step)
{
	return (lines->end - lines->first) * (double)STEPS_PER_CYCLE / step;
}

/* Returns the most coherent pitch within a step of this one. */
static double
refine_pitch(const struct mz_grid_lines *lines, uint32_t step)
{
	double best = 0, best_pitch = 0;

	for (int part = -4; part <= 4; part++) {
		const double pitch = pitch_of_step(lines, step + part / 4.0);
		const double coherence = coherence_at(lines, pitch);

		if (coherence > best) {
			best = coherence;
			best_pitch = pitch;
		}
	}
	return best_pitch;
}

static bool
find_pitch(struct mz_grid_lines *lines, struct mz_error *err)
{
	const double least = MZ_MAX(MZ_MIN_PITCH * lines->zoom,
	    lines->thickness * MIN_PITCH_OF_THICKNESS);
	const uint32_t first = 3 * STEPS_PER_CYCLE / 2;
	const double cycles =
	    MZ_MIN((lines->end - lines->first) / least, MAX_CYCLES);
	const uint32_t end = (uint32_t)(cycles * STEPS_PER_CYCLE);
	double *coherences =
	    mz_alloc((uint64_t)end + 1, sizeof *coherences, err);
	double best = 0;

	if (coherences == NULL)
		return false;
	for (uint32_t step = first; step < end; step++) {
		coherences[step] =
		    coherence_at(lines, pitch_of_step(lines, step));
		best = MZ_MAX(best, coherences[step]);
	}
	for (uint32_t step = first; step < end && lines->pitch == 0; step++)
		if (coherences[step] >=
			MZ_MAX(MIN_COHERENCE, SHARE_OF_BEST * best) &&
		    coherences[step] >= coherences[step + 1])
			lines->pitch = refine_pitch(lines, step);
	mz_free(coherences);
	return true;
}

/* Whether the profile has the peaks that straight walls make: more pairs of
 * edges share a coordinate than an even spread within each window would give.
 * This is far cheaper than the search for a pitch. */
static bool
has_peaks(const struct mz_grid_lines *lines)
{
	const uint32_t window = MZ_MAX(16, lines->length / 24);
	double pairs = 0, expected = 0;

	for (uint32_t from = 0; from < lines->length; from += window) {
		const uint32_t count = MZ_MIN(window, lines->length - from);
		double sum = 0, squares = 0;

		for (uint32_t at = from; at < from + count; at++) {
			sum += lines->rises[at];
			squares += lines->rises[at] * (lines->rises[at] - 1.0);
		}
		pairs += squares;
		expected += sum * sum / count;
	}
	return pairs > MIN_PEAKINESS * expected;
}

/* A strip has no room for a maze if it is narrower than the finest pitch that
 * would be tried along it. Searching a long one takes many seconds. */
static bool
has_room(const struct mz_grid_lines *lines,
    const struct mz_rectified *rectified, enum mz_axis axis)
{
	return scanline_count(rectified, axis) - 2 * rectified->margin >=
	    (lines->end - lines->first) / MAX_CYCLES;
}

bool
mz_grid_lines_init(struct mz_grid_lines *lines,
    const struct mz_rectified *rectified, enum mz_axis axis,
    struct mz_error *err)
{
	const uint32_t length = length_along(rectified, axis);

	*lines = (struct mz_grid_lines){ .length = length,
		.first = rectified->margin,
		.end = length - rectified->margin,
		.zoom = rectified->zoom };
	lines->rises =
	    mz_alloc((uint64_t)length + 1, sizeof *lines->rises, err);
	lines->falls =
	    mz_alloc((uint64_t)length + 1, sizeof *lines->falls, err);
	if (lines->rises == NULL || lines->falls == NULL)
		return false;
	count_edges(lines, rectified, axis);
	for (uint32_t at = lines->first; at <= lines->end; at++)
		if ((lines->rises[at] > 0 || lines->falls[at] > 0) &&
		    !mz_list_push(&lines->edges, at, err))
			return false;
	return !has_room(lines, rectified, axis) || !has_peaks(lines) ||
	    find_pitch(lines, err);
}

void
mz_grid_lines_free(struct mz_grid_lines *lines)
{
	mz_free(lines->rises);
	mz_free(lines->falls);
	mz_free(lines->edges.items);
	*lines = (struct mz_grid_lines){ 0 };
}

/* Moves the middle of a wall to the mean of what the edges near it imply, to
 * follow an enlargement that is not quite regular. The old place has a weight
 * of 4 edges, so a few stray ones move it little. */
static double
snap(const struct mz_grid_lines *lines, double middle, double pitch)
{
	const double half = lines->thickness / 2,
		     near = MZ_MIN(pitch / 4, (pitch - lines->thickness) / 2);
	double sum = 0, weight = 4;

	for (int64_t at = MZ_MAX((int64_t)floor(middle - half - near), 0);
	     at <= lines->length && (double)at <= middle + half + near; at++) {
		const double by_rise = (double)at + half - middle,
			     by_fall = (double)at - half - middle;

		if (fabs(by_rise) <= near) {
			sum += by_rise * lines->rises[at];
			weight += lines->rises[at];
		}
		if (fabs(by_fall) <= near) {
			sum += by_fall * lines->falls[at];
			weight += lines->falls[at];
		}
	}
	return middle + sum / weight;
}

/* Returns the first tooth of a comb that is at or after a place. */
static double
first_tooth(double phase, double pitch, double from)
{
	return phase - pitch * floor((phase - from) / pitch);
}

/* Returns the number of edges. A block that is mostly outside the frame is left
 * out. */
static uint32_t
cut_blocks(
    struct mz_bands *bands, const struct mz_grid_lines *lines, double pitch)
{
	const struct comb edges = try_comb(lines, pitch, 0);
	const double first =
	    first_tooth(edges.phase, pitch, lines->first - pitch / 2);
	const uint32_t count =
	    (uint32_t)MZ_MAX((lines->end - first) / pitch + 0.5, 0);

	for (uint32_t i = 0; i <= count; i++)
		bands->edges[i] = first + i * pitch;
	bands->fills_frame = fabs(first - lines->first) < pitch / 4 &&
	    fabs(bands->edges[count] - lines->end) < pitch / 4;
	return count + 1;
}

/* Returns the number of edges. A maze may begin or end with a corridor, where
 * its outer wall is not drawn. */
static uint32_t
cut_walls(struct mz_bands *bands, const struct mz_grid_lines *lines,
    double pitch, bool thin)
{
	const double half = lines->thickness / 2,
		     corridor = pitch - lines->thickness;
	const double slack = corridor * FRAME_SLACK;
	const double first = first_tooth(
	    try_comb(lines, pitch, half).phase, pitch, lines->first - slack);
	double *edges = bands->edges;
	uint32_t count = 0;

	if (first - half - lines->first > MIN_OUTER_CORRIDOR * corridor) {
		bands->first_is_added = thin;
		bands->begins_with_corridor = !thin;
		if (thin)
			edges[count++] = first - pitch - half;
		edges[count++] = first - pitch + half;
	}
	for (uint32_t i = 0; first + i * pitch <= lines->end + slack; i++) {
		const double middle = snap(lines, first + i * pitch, pitch);

		edges[count++] = middle - half;
		edges[count++] = middle + half;
	}
	if (count > 0 &&
	    lines->end - edges[count - 1] > MIN_OUTER_CORRIDOR * corridor) {
		const double last = edges[count - 1];

		bands->last_is_added = thin;
		edges[count++] = last + corridor;
		if (thin)
			edges[count++] = last + pitch;
	}
	return count;
}

bool
mz_cut_bands(struct mz_bands *bands, const struct mz_grid_lines *lines,
    double pitch, enum mz_wall_kind wall_kind, struct mz_error *err)
{
	uint32_t edges;

	mz_free(bands->edges);
	*bands = (struct mz_bands){ .fills_frame = true };
	bands->edges = mz_alloc(2 * (uint64_t)(lines->length / pitch) + 12,
	    sizeof *bands->edges, err);
	if (bands->edges == NULL)
		return false;
	edges = wall_kind == MZ_BLOCKS ?
	    cut_blocks(bands, lines, pitch) :
	    cut_walls(bands, lines, pitch, wall_kind == MZ_THIN_WALLS);
	bands->count = MZ_MAX(edges, 1) - 1;
	return true;
}

bool
mz_cut_pixels(struct mz_bands *bands, const struct mz_rectified *rectified,
    enum mz_axis axis, struct mz_error *err)
{
	const uint32_t length = length_along(rectified, axis);

	bands->count = length - 2 * rectified->margin;
	bands->edges =
	    mz_alloc((uint64_t)bands->count + 1, sizeof *bands->edges, err);
	for (uint32_t i = 0; bands->edges != NULL && i <= bands->count; i++)
		bands->edges[i] = rectified->margin + i;
	return bands->edges != NULL;
}
