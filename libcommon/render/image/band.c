#include "render/image/over.h"

bool
mz_polyline_add(
    struct mz_polyline *line, struct mz_point point, struct mz_error *err)
{
	return MZ_APPEND(line->points, line->count, line->cap, err, point);
}

double
mz_distance_to_segment(
    struct mz_point point, struct mz_point from, struct mz_point to)
{
	const double dx = to.x - from.x, dy = to.y - from.y;
	const double along = (point.x - from.x) * dx + (point.y - from.y) * dy;
	const double whole = dx * dx + dy * dy;

	if (along <= 0)
		return mz_span(point, from);
	return mz_span(point, mz_towards(from, to, MZ_MIN(along / whole, 1)));
}

/* The clearance changes by less than this for each position travelled. */
#define STEEPEST 1.5
#define SHORTEST_PROBE 0.125

bool
mz_segment_is_clear(const struct mz_clearance *clearance, struct mz_point from,
    struct mz_point to, double least)
{
	const double length = mz_span(from, to);

	for (double gone = 0; gone < length;) {
		const double spare = mz_clearance_at(clearance,
					 mz_towards(from, to, gone / length)) -
		    least;

		if (spare < 0)
			return false;
		gone += MZ_MAX(spare / STEEPEST, SHORTEST_PROBE);
	}
	return mz_clearance_at(clearance, to) >= least;
}

/* The clearance rises steeply from a wall to the middle of its corridor, and
 * only gently along the corridor, so the climb ends where it slows. */
double
mz_clearance_of_corridor(
    const struct mz_clearance *clearance, struct mz_point at)
{
	double best = mz_clearance_at(clearance, at), before;

	do {
		const struct mz_point from = at;

		before = best;
		for (int dy = -1; dy <= 1; dy++)
			for (int dx = -1; dx <= 1; dx++) {
				const struct mz_point next = { from.x + dx,
					from.y + dy };
				const double there =
				    mz_clearance_at(clearance, next);

				if (there > best) {
					best = there;
					at = next;
				}
			}
	} while (best - before > 0.9);
	return best;
}

/* Every change to the band is made only if its new segments are clear of the
 * walls, so the band is clear of them at each stage. */

#define TIGHTENING_PASSES 3U
#define MIN_ROUNDS 20U
/* The band's distance from the tip of a wall doubles in this many rounds. */
#define ROUNDS_TO_DOUBLE 6U
#define SETTLING_ROUNDS 8U

/* The band's points are this share of their clearance apart. The fine spacing
 * is slow to move the band, and serves to round it at the end. */
#define COARSE 0.4
#define FINE 0.12

/* A wall repels the band within this many times the usual clearance. The long
 * reach finds the middle of a wider corridor too, but also pulls the band into
 * sharp corners at junctions. The short reach lets those smooth out. */
#define LONG_REACH 1.5
#define SHORT_REACH 0.85

/* Each round moves a point this share of its way to the middle of the corridor.
 */
#define PUSH 0.5

struct relaxation {
	const struct mz_clearance *clearance;
	double usual;
	double coarseness, reach;
};

static double
manhattan_distance(struct mz_point a, struct mz_point b)
{
	return fabs(a.x - b.x) + fabs(a.y - b.y);
}

static bool
is_clear(const struct relaxation *job, struct mz_point from, struct mz_point to)
{
	return mz_segment_is_clear(job->clearance, from, to, MZ_CLEAR_OF_WALLS);
}

/* Whether a stretch is a staircase with a clear line between its ends. Any
 * other stretch goes out of its way, and a straight line would hide that. */
static bool
is_needless_staircase(
    const struct relaxation *job, const struct mz_point *points, size_t steps)
{
	double length = 0;

	for (size_t i = 0; i < steps; i++)
		length += manhattan_distance(points[i], points[i + 1]);
	return length < manhattan_distance(points[0], points[steps]) + 0.01 &&
	    is_clear(job, points[0], points[steps]);
}

/* Whether a stretch stays near a straight line that is far from any wall. */
static bool
is_needless_bend(
    const struct relaxation *job, const struct mz_point *points, size_t steps)
{
	if (!mz_segment_is_clear(job->clearance, points[0], points[steps],
		job->reach * job->usual))
		return false;
	for (size_t i = 1; i < steps; i++)
		if (mz_distance_to_segment(
			points[i], points[0], points[steps]) > 2 * job->usual)
			return false;
	return true;
}

/* Straightens overlapping stretches of the band, the short ones first. */
static void
straighten(struct mz_polyline *band, const struct relaxation *job,
    bool (*is_needless)(
	const struct relaxation *, const struct mz_point *, size_t))
{
	for (size_t span = 2; span / 2 < band->count; span *= 2)
		for (size_t first = 0; first + 2 < band->count;
		     first += MZ_MAX(span / 4, 1)) {
			const size_t steps =
			    MZ_MIN(span, band->count - 1 - first);
			struct mz_point *points = band->points + first;

			if (!is_needless(job, points, steps))
				continue;
			for (size_t i = 1; i < steps; i++)
				points[i] = mz_towards(points[0], points[steps],
				    (double)i / (double)steps);
		}
}

/* Points are closer together near a wall, where the band may turn sharply. */
static double
spacing_at(const struct relaxation *job, struct mz_point at)
{
	const double clearance = mz_clearance_at(job->clearance, at);

	return MZ_MAX(MZ_MIN(clearance, job->usual) * job->coarseness, 1);
}

/* Copies a band, dropping points that are crowded and halving long segments. */
static bool
respace(struct mz_polyline *copy, const struct mz_polyline *band,
    const struct relaxation *job, struct mz_error *err)
{
	copy->count = 0;
	if (!mz_polyline_add(copy, band->points[0], err))
		return false;
	for (size_t i = 1; i < band->count; i++) {
		const struct mz_point last = copy->points[copy->count - 1];
		const struct mz_point *point = band->points + i;
		const double spacing =
		    spacing_at(job, mz_towards(last, *point, 0.5));

		if (i + 1 < band->count &&
		    mz_span(last, point[1]) < 1.2 * spacing &&
		    is_clear(job, last, point[1]))
			continue;
		if (mz_span(last, *point) > 1.6 * spacing &&
		    !mz_polyline_add(copy, mz_towards(last, *point, 0.5), err))
			return false;
		if (!mz_polyline_add(copy, *point, err))
			return false;
	}
	return true;
}

static double
clearance_within_reach(const struct relaxation *job, struct mz_point at)
{
	const double clearance = mz_clearance_at(job->clearance, at);

	return MZ_MIN(clearance, job->reach * job->usual);
}

/* Returns a better place for the middle one of three points: nearer to the line
 * between the others, and moved across that line away from the nearer wall. */
static struct mz_point
relaxed(const struct relaxation *job, const struct mz_point points[3])
{
	const struct mz_point at =
	    mz_towards(points[1], mz_towards(points[0], points[2], 0.5), 0.5);
	const double length = mz_span(points[0], points[2]);
	const double probe = spacing_at(job, at);
	struct mz_point left, right;
	double slope;

	if (length < 0.01)
		return at;
	left = (struct mz_point){ at.x +
		    (points[2].y - points[0].y) * probe / length,
		at.y - (points[2].x - points[0].x) * probe / length };
	right = mz_towards(left, at, 2);
	slope = (clearance_within_reach(job, left) -
		    clearance_within_reach(job, right)) /
	    (2 * probe);
	return mz_towards(at, left, PUSH * slope);
}

static void
relax_points(struct mz_polyline *band, const struct relaxation *job)
{
	for (size_t i = 0; i + 2 < band->count; i++) {
		struct mz_point *points = band->points + i;
		const struct mz_point better = relaxed(job, points);

		if (is_clear(job, points[0], better) &&
		    is_clear(job, better, points[2]))
			points[1] = better;
	}
}

static bool
relax(struct mz_polyline *band, const struct relaxation *job, unsigned rounds,
    struct mz_error *err)
{
	struct mz_polyline spare = { 0 };

	for (; rounds > 0 && respace(&spare, band, job, err); rounds--) {
		const struct mz_polyline old = *band;

		*band = spare;
		spare = old;
		relax_points(band, job);
	}
	mz_free(spare.points);
	return rounds == 0;
}

bool
mz_relax_band(struct mz_polyline *band, const struct mz_clearance *clearance,
    double usual, struct mz_error *err)
{
	const struct relaxation centering = { clearance, usual, COARSE,
		LONG_REACH };
	const struct relaxation smoothing = { clearance, usual, COARSE,
		SHORT_REACH };
	const struct relaxation rounding = { clearance, usual, FINE,
		SHORT_REACH };
	const unsigned rounds =
	    MIN_ROUNDS + ROUNDS_TO_DOUBLE * mz_bit_length((uint32_t)usual);

	for (unsigned pass = 0; pass < TIGHTENING_PASSES; pass++)
		straighten(band, &centering, is_needless_staircase);
	/* A corridor of one or two positions has no middle to be found. */
	if (usual < 1.5)
		return true;
	if (!relax(band, &centering, rounds, err))
		return false;
	straighten(band, &centering, is_needless_bend);
	if (!relax(band, &smoothing, SETTLING_ROUNDS, err))
		return false;
	return relax(band, &rounding, SETTLING_ROUNDS, err);
}
