/* Each edge of ink points to the middle of a wall, half a thickness away. At
 * the true pitch those middles all have one phase, so their mean on the unit
 * circle is long. */
#include "import/image/grid_lines.h"

/* A pitch counts if its mean is this long, and nearly as long as any other's.
 */
#define LEAST_COHERENCE 0.45
#define SHARE_OF_BEST 0.8

#define MOST_CYCLES 1200U
#define STEPS_PER_CYCLE 12U
#define PHASES 64U

static bool
is_ink(const struct mz_upright *upright, enum mz_axis axis, uint32_t line,
    uint32_t at)
{
	const uint32_t x = axis == MZ_X_AXIS ? at : line,
		       y = axis == MZ_X_AXIS ? line : at;

	return mz_plane_row(&upright->plane, y)[x] > upright->threshold;
}

/* An outer wall may be thicker than the rest, so only its inner edge is
 * counted. */
static void
add_run(struct mz_grid_lines *ruling, uint32_t from, uint32_t to,
    struct mz_histogram lengths[2])
{
	const uint32_t slack = ruling->zoom + ruling->length / 200;
	const bool at_first = from <= ruling->first + slack,
		   at_end = to + slack >= ruling->end;

	if (!at_first && from < ruling->end)
		ruling->rises[from]++;
	if (!at_end && to > ruling->first)
		ruling->falls[to]++;
	mz_histogram_add(&lengths[at_first || at_end], to - from, 1);
}

static uint32_t
length_along(const struct mz_upright *upright, enum mz_axis axis)
{
	return axis == MZ_X_AXIS ? upright->plane.width : upright->plane.height;
}

static uint32_t
lines_along(const struct mz_upright *upright, enum mz_axis axis)
{
	return length_along(upright, axis == MZ_X_AXIS ? MZ_Y_AXIS : MZ_X_AXIS);
}

static void
count_edges(struct mz_grid_lines *ruling, const struct mz_upright *upright,
    enum mz_axis axis)
{
	const uint32_t lines = lines_along(upright, axis);
	/* Index 0 is for the inner runs, and 1 for those of outer walls. */
	struct mz_histogram lengths[2] = { 0 };

	for (uint32_t line = upright->margin; line < lines - upright->margin;
	     line += lines / 700 + 1) {
		for (uint32_t at = 0; at < ruling->length; at++) {
			const uint32_t from = at;

			while (at < ruling->length &&
			    is_ink(upright, axis, line, at))
				at++;
			if (at > from)
				add_run(ruling, from, at, lengths);
		}
	}
	ruling->thickness = mz_histogram_quantile(
	    &lengths[8 * lengths[0].total < lengths[1].total], 0.4);
}

/* This is Bhaskara's approximation, and the angle is in turns. */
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

/* Finds how well the edges keep to a pitch, once each is moved `shift` into its
 * ink. */
static struct comb
try_comb(const struct mz_grid_lines *ruling, double pitch, double shift)
{
	const double scale = PHASES / pitch;
	uint32_t folded[PHASES] = { 0 };
	struct mz_point mean = { 0, 0 };
	double total = 0, best = 0;
	struct comb comb = { 0, 0 };

	for (size_t i = 0; i < ruling->edges.count; i++) {
		const uint32_t at = (uint32_t)ruling->edges.items[i];

		folded[(uint64_t)((at + shift) * scale + 0.5) % PHASES] +=
		    ruling->rises[at];
		folded[(uint64_t)((int64_t)floor((at - shift) * scale + 0.5)) %
		    PHASES] += ruling->falls[at];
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
coherence_at(const struct mz_grid_lines *ruling, double pitch)
{
	return try_comb(ruling, pitch, ruling->thickness / 2).coherence;
}

/* At a step, the maze is step / STEPS_PER_CYCLE pitches long. */
static double
pitch_of_step(const struct mz_grid_lines *ruling, double step)
{
	return (ruling->end - ruling->first) * (double)STEPS_PER_CYCLE / step;
}

/* Searches finely around a step. */
static double
sharpen(const struct mz_grid_lines *ruling, uint32_t step)
{
	double best = 0, best_pitch = 0;

	for (int part = -4; part <= 4; part++) {
		const double pitch = pitch_of_step(ruling, step + part / 4.0);
		const double coherence = coherence_at(ruling, pitch);

		if (coherence > best) {
			best = coherence;
			best_pitch = pitch;
		}
	}
	return best_pitch;
}

static bool
find_pitch(struct mz_grid_lines *ruling, struct mz_error *err)
{
	const double least =
	    MZ_MAX(MZ_LEAST_PITCH * ruling->zoom, ruling->thickness * 0.45);
	const uint32_t first = 3 * STEPS_PER_CYCLE / 2;
	const double cycles =
	    MZ_MIN((ruling->end - ruling->first) / least, MOST_CYCLES);
	const uint32_t end = (uint32_t)(cycles * STEPS_PER_CYCLE);
	double *coherences =
	    mz_alloc((uint64_t)end + 1, sizeof *coherences, err);
	double best = 0;

	if (coherences == NULL)
		return false;
	for (uint32_t step = first; step < end; step++) {
		coherences[step] =
		    coherence_at(ruling, pitch_of_step(ruling, step));
		best = MZ_MAX(best, coherences[step]);
	}
	for (uint32_t step = first; step < end && ruling->pitch == 0; step++)
		if (coherences[step] >=
			MZ_MAX(LEAST_COHERENCE, SHARE_OF_BEST * best) &&
		    coherences[step] >= coherences[step + 1])
			ruling->pitch = sharpen(ruling, step);
	mz_free(coherences);
	return true;
}

/* Straight walls pile their edges up in places. This is far quicker to see than
 * a pitch. */
static bool
has_peaks(const struct mz_grid_lines *ruling)
{
	const uint32_t stretch = MZ_MAX(16, ruling->length / 24);
	double unevenness = 0, even = 0;

	for (uint32_t from = 0; from < ruling->length; from += stretch) {
		const uint32_t count = MZ_MIN(stretch, ruling->length - from);
		double sum = 0, squares = 0;

		for (uint32_t at = from; at < from + count; at++) {
			sum += ruling->rises[at];
			squares +=
			    ruling->rises[at] * (ruling->rises[at] - 1.0);
		}
		unevenness += squares;
		even += sum * sum / count;
	}
	return unevenness > 1.2 * even;
}

/* A strip has no room for a maze if it is narrower than the finest pitch that
 * would be tried along it. Searching a long one takes many seconds. */
static bool
has_room(const struct mz_grid_lines *ruling, const struct mz_upright *upright,
    enum mz_axis axis)
{
	return lines_along(upright, axis) - 2 * upright->margin >=
	    (ruling->end - ruling->first) / MOST_CYCLES;
}

bool
mz_grid_lines_init(struct mz_grid_lines *ruling,
    const struct mz_upright *upright, enum mz_axis axis, struct mz_error *err)
{
	const uint32_t length = length_along(upright, axis);

	*ruling = (struct mz_grid_lines){ .length = length,
		.first = upright->margin,
		.end = length - upright->margin,
		.zoom = upright->zoom };
	ruling->rises =
	    mz_alloc((uint64_t)length + 1, sizeof *ruling->rises, err);
	ruling->falls =
	    mz_alloc((uint64_t)length + 1, sizeof *ruling->falls, err);
	if (ruling->rises == NULL || ruling->falls == NULL)
		return false;
	count_edges(ruling, upright, axis);
	for (uint32_t at = ruling->first; at <= ruling->end; at++)
		if ((ruling->rises[at] > 0 || ruling->falls[at] > 0) &&
		    !mz_list_push(&ruling->edges, at, err))
			return false;
	return !has_room(ruling, upright, axis) || !has_peaks(ruling) ||
	    find_pitch(ruling, err);
}

void
mz_grid_lines_free(struct mz_grid_lines *ruling)
{
	mz_free(ruling->rises);
	mz_free(ruling->falls);
	mz_free(ruling->edges.items);
	*ruling = (struct mz_grid_lines){ 0 };
}

/* Moves the middle of a wall to where the edges near it put it. This follows an
 * enlargement that is not quite regular. Few edges move it only a little. */
static double
snap(const struct mz_grid_lines *ruling, double middle, double pitch)
{
	const double half = ruling->thickness / 2,
		     near = MZ_MIN(pitch / 4, (pitch - ruling->thickness) / 2);
	double sum = 0, weight = 4;

	for (int64_t at = MZ_MAX((int64_t)floor(middle - half - near), 0);
	     at <= ruling->length && (double)at <= middle + half + near; at++) {
		const double by_rise = (double)at + half - middle,
			     by_fall = (double)at - half - middle;

		if (fabs(by_rise) <= near) {
			sum += by_rise * ruling->rises[at];
			weight += ruling->rises[at];
		}
		if (fabs(by_fall) <= near) {
			sum += by_fall * ruling->falls[at];
			weight += ruling->falls[at];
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
    struct mz_bands *bands, const struct mz_grid_lines *ruling, double pitch)
{
	const struct comb edges = try_comb(ruling, pitch, 0);
	const double first =
	    first_tooth(edges.phase, pitch, ruling->first - pitch / 2);
	const uint32_t count =
	    (uint32_t)MZ_MAX((ruling->end - first) / pitch + 0.5, 0);

	for (uint32_t i = 0; i <= count; i++)
		bands->edges[i] = first + i * pitch;
	bands->fills_frame = fabs(first - ruling->first) < pitch / 4 &&
	    fabs(bands->edges[count] - ruling->end) < pitch / 4;
	return count + 1;
}

/* Returns the number of edges. A maze may begin or end with a corridor, where
 * its outer wall is not drawn. */
static uint32_t
cut_walls(struct mz_bands *bands, const struct mz_grid_lines *ruling,
    double pitch, bool thin)
{
	const double half = ruling->thickness / 2,
		     corridor = pitch - ruling->thickness;
	const double slack = corridor * 0.3;
	const double first = first_tooth(
	    try_comb(ruling, pitch, half).phase, pitch, ruling->first - slack);
	double *edges = bands->edges;
	uint32_t count = 0;

	if (first - half - ruling->first > 0.6 * corridor) {
		bands->first_is_added = thin;
		bands->begins_with_corridor = !thin;
		if (thin)
			edges[count++] = first - pitch - half;
		edges[count++] = first - pitch + half;
	}
	for (uint32_t i = 0; first + i * pitch <= ruling->end + slack; i++) {
		const double middle = snap(ruling, first + i * pitch, pitch);

		edges[count++] = middle - half;
		edges[count++] = middle + half;
	}
	if (count > 0 && ruling->end - edges[count - 1] > 0.6 * corridor) {
		const double last = edges[count - 1];

		bands->last_is_added = thin;
		edges[count++] = last + corridor;
		if (thin)
			edges[count++] = last + pitch;
	}
	return count;
}

bool
mz_cut_bands(struct mz_bands *bands, const struct mz_grid_lines *ruling,
    double pitch, enum mz_build build, struct mz_error *err)
{
	uint32_t edges;

	mz_free(bands->edges);
	*bands = (struct mz_bands){ .fills_frame = true };
	bands->edges = mz_alloc(2 * (uint64_t)(ruling->length / pitch) + 12,
	    sizeof *bands->edges, err);
	if (bands->edges == NULL)
		return false;
	edges = build == MZ_BLOCKS ?
	    cut_blocks(bands, ruling, pitch) :
	    cut_walls(bands, ruling, pitch, build == MZ_THIN_WALLS);
	bands->count = MZ_MAX(edges, 1) - 1;
	return true;
}

bool
mz_cut_pixels(struct mz_bands *bands, const struct mz_upright *upright,
    enum mz_axis axis, struct mz_error *err)
{
	const uint32_t length = length_along(upright, axis);

	bands->count = length - 2 * upright->margin;
	bands->edges =
	    mz_alloc((uint64_t)bands->count + 1, sizeof *bands->edges, err);
	for (uint32_t i = 0; bands->edges != NULL && i <= bands->count; i++)
		bands->edges[i] = upright->margin + i;
	return bands->edges != NULL;
}
