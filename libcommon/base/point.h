/* base/point.h: points and vectors in the plane, with y running down. */
#ifndef MZ_BASE_POINT_H
#define MZ_BASE_POINT_H

#include "base/number.h"

struct mz_point {
	double x, y;
};

/* Linear interpolation: a share of 0 gives `from`, and 1 gives `to`. */
static inline struct mz_point
mz_towards(struct mz_point from, struct mz_point to, double share)
{
	return (struct mz_point){ from.x + (to.x - from.x) * share,
		from.y + (to.y - from.y) * share };
}

/* Returns from + way * times. */
static inline struct mz_point
mz_along(struct mz_point from, struct mz_point way, double times)
{
	return (
	    struct mz_point){ from.x + way.x * times, from.y + way.y * times };
}

static inline double
mz_dot(struct mz_point a, struct mz_point b)
{
	return a.x * b.x + a.y * b.y;
}

static inline double
mz_squared_span(struct mz_point a, struct mz_point b)
{
	const struct mz_point way = mz_along(b, a, -1);

	return mz_dot(way, way);
}

static inline double
mz_span(struct mz_point a, struct mz_point b)
{
	return sqrt(mz_squared_span(a, b));
}

/* Returns the vector of length 1 that leads from a point towards another. */
static inline struct mz_point
mz_way(struct mz_point from, struct mz_point to)
{
	const double span = mz_span(from, to);

	return (
	    struct mz_point){ (to.x - from.x) / span, (to.y - from.y) / span };
}

/* Returns the vector of length 1 that points to the left of that way. */
static inline struct mz_point
mz_left_of(struct mz_point from, struct mz_point to)
{
	const struct mz_point way = mz_way(from, to);

	return (struct mz_point){ way.y, -way.x };
}

/* Returns the point between two others that is nearest to a third. */
static inline struct mz_point
mz_nearest_on_line(
    struct mz_point from, struct mz_point to, struct mz_point point)
{
	const struct mz_point way = mz_along(to, from, -1);
	const double share =
	    mz_dot(mz_along(point, from, -1), way) / mz_dot(way, way);

	return share > 0 ? mz_along(from, way, MZ_MIN(share, 1)) : from;
}

/* Evaluates a cubic Bezier curve at t = `share`. The points are its two
 * handles, and then its end. */
static inline struct mz_point
mz_on_curve(struct mz_point from, const struct mz_point points[3], double share)
{
	const struct mz_point middle = mz_towards(points[0], points[1], share);

	return mz_towards(
	    mz_towards(mz_towards(from, points[0], share), middle, share),
	    mz_towards(middle, mz_towards(points[1], points[2], share), share),
	    share);
}

#endif
