/* Every change to the band is made only if its new segments are clear of the
 * walls, so the band is clear of them at each stage. */
#include "render/image/band.h"

#define TIGHTENING_PASSES 3U
#define LEAST_ROUNDS 20U
#define ROUNDS_TO_DOUBLE 6U /* the band's distance from the tip of a wall */
#define SETTLING_ROUNDS 8U

/* The band's points are this share of their clearance apart. The fine spacing
 * is slow to move the band, and serves to round it at the end. */
#define COARSE 0.4
#define FINE 0.12

/* A wall repels the band up to so many times the usual clearance. The long
 * reach finds the middle of a wider corridor too, but also draws the band into
 * sharp corners at junctions. The short reach lets those smooth out. */
#define LONG_REACH 1.5
#define SHORT_REACH 0.85

/* A round makes good this share of a point's distance from the middle. */
#define PUSH 0.5

struct surroundings {
	const struct mz_clearance *clearance;
	double usual;
	double coarseness, reach;
};

static double
difference(double a, double b)
{
	return a > b ? a - b : b - a;
}

static double
city_distance(struct mz_point a, struct mz_point b)
{
	return difference(a.x, b.x) + difference(a.y, b.y);
}

static bool
is_clear(
    const struct surroundings *around, struct mz_point from, struct mz_point to)
{
	return mz_segment_is_clear(
	    around->clearance, from, to, MZ_CLEAR_OF_WALLS);
}

/* Whether a stretch is a staircase with a clear line between its ends. Any
 * other stretch goes out of its way, and a straight line would hide that. */
static bool
is_needless_staircase(const struct surroundings *around,
    const struct mz_point *points, size_t steps)
{
	double length = 0;

	for (size_t i = 0; i < steps; i++)
		length += city_distance(points[i], points[i + 1]);
	return length < city_distance(points[0], points[steps]) + 0.01 &&
	    is_clear(around, points[0], points[steps]);
}

/* Whether a stretch stays near a straight line that is far from any wall. */
static bool
is_needless_bend(const struct surroundings *around,
    const struct mz_point *points, size_t steps)
{
	if (!mz_segment_is_clear(around->clearance, points[0], points[steps],
		around->reach * around->usual))
		return false;
	for (size_t i = 1; i < steps; i++)
		if (mz_distance_to_segment(points[i], points[0],
			points[steps]) > 2 * around->usual)
			return false;
	return true;
}

/* Straightens overlapping stretches of the band, the short ones first. */
static void
straighten(struct mz_polyline *band, const struct surroundings *around,
    bool (*is_needless)(
	const struct surroundings *, const struct mz_point *, size_t))
{
	for (size_t span = 2; span / 2 < band->count; span *= 2)
		for (size_t first = 0; first + 2 < band->count;
		     first += MZ_MAX(span / 4, 1)) {
			const size_t steps =
			    MZ_MIN(span, band->count - 1 - first);
			struct mz_point *points = band->points + first;

			if (!is_needless(around, points, steps))
				continue;
			for (size_t i = 1; i < steps; i++)
				points[i] = mz_between(points[0], points[steps],
				    (double)i / (double)steps);
		}
}

/* Points are closer together near a wall, where the band may turn sharply. */
static double
spacing_at(const struct surroundings *around, struct mz_point at)
{
	const double clearance = mz_clearance_at(around->clearance, at);

	return MZ_MAX(MZ_MIN(clearance, around->usual) * around->coarseness, 1);
}

/* Copies a band, dropping points that are crowded and halving long segments. */
static bool
respace(struct mz_polyline *copy, const struct mz_polyline *band,
    const struct surroundings *around, struct mz_error *err)
{
	copy->count = 0;
	if (!mz_polyline_add(copy, band->points[0], err))
		return false;
	for (size_t i = 1; i < band->count; i++) {
		const struct mz_point last = copy->points[copy->count - 1];
		const struct mz_point *point = band->points + i;
		const double spacing =
		    spacing_at(around, mz_between(last, *point, 0.5));

		if (i + 1 < band->count &&
		    mz_span(last, point[1]) < 1.2 * spacing &&
		    is_clear(around, last, point[1]))
			continue;
		if (mz_span(last, *point) > 1.6 * spacing &&
		    !mz_polyline_add(copy, mz_between(last, *point, 0.5), err))
			return false;
		if (!mz_polyline_add(copy, *point, err))
			return false;
	}
	return true;
}

static double
clearance_within_reach(const struct surroundings *around, struct mz_point at)
{
	const double clearance = mz_clearance_at(around->clearance, at);

	return MZ_MIN(clearance, around->reach * around->usual);
}

/* Returns a better place for the middle one of three points: nearer to the line
 * between the others, and moved across that line away from the nearer wall. */
static struct mz_point
relaxed(const struct surroundings *around, const struct mz_point points[3])
{
	const struct mz_point at =
	    mz_between(points[1], mz_between(points[0], points[2], 0.5), 0.5);
	const double length = mz_span(points[0], points[2]);
	const double probe = spacing_at(around, at);
	struct mz_point left, right;
	double slope;

	if (length < 0.01)
		return at;
	left = (struct mz_point){ at.x +
		    (points[2].y - points[0].y) * probe / length,
		at.y - (points[2].x - points[0].x) * probe / length };
	right = mz_between(left, at, 2);
	slope = (clearance_within_reach(around, left) -
		    clearance_within_reach(around, right)) /
	    (2 * probe);
	return mz_between(at, left, PUSH * slope);
}

static void
relax_points(struct mz_polyline *band, const struct surroundings *around)
{
	for (size_t i = 0; i + 2 < band->count; i++) {
		struct mz_point *points = band->points + i;
		const struct mz_point better = relaxed(around, points);

		if (is_clear(around, points[0], better) &&
		    is_clear(around, better, points[2]))
			points[1] = better;
	}
}

static bool
relax(struct mz_polyline *band, const struct surroundings *around,
    unsigned rounds, struct mz_error *err)
{
	struct mz_polyline spare = { 0 };

	for (; rounds > 0 && respace(&spare, band, around, err); rounds--) {
		const struct mz_polyline old = *band;

		*band = spare;
		spare = old;
		relax_points(band, around);
	}
	mz_free(spare.points);
	return rounds == 0;
}

bool
mz_relax_band(struct mz_polyline *band, const struct mz_clearance *clearance,
    double usual, struct mz_error *err)
{
	const struct surroundings centering = { clearance, usual, COARSE,
		LONG_REACH };
	const struct surroundings smoothing = { clearance, usual, COARSE,
		SHORT_REACH };
	const struct surroundings rounding = { clearance, usual, FINE,
		SHORT_REACH };
	const unsigned rounds =
	    LEAST_ROUNDS + ROUNDS_TO_DOUBLE * mz_bit_length((uint32_t)usual);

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
