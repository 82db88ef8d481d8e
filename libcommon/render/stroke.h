/* render/stroke.h: the geometry of one straight stroke, for a canvas that works
 * in samples. */
#ifndef MZ_RENDER_STROKE_H
#define MZ_RENDER_STROKE_H

#include "base/compiler.h"
#include "render/canvas.h"

struct mz_stroke {
	struct mz_point from, way;
	double length;
	struct mz_pen pen;
};

static inline struct mz_stroke
mz_stroke_between(struct mz_point from, struct mz_point to, struct mz_pen pen)
{
	struct mz_stroke stroke = { from, { 1, 0 }, mz_span(from, to), pen };

	if (stroke.length > 0)
		stroke.way = mz_way(from, to);
	return stroke;
}

/* Returns how far a point is from the stroke's line, as its kind of end has it.
 * More than 1 outside the stroke, the result may be too small. */
static inline double
mz_stroke_distance(const struct mz_stroke *stroke, struct mz_point point)
{
	const struct mz_point at = mz_along(point, stroke->from, -1);
	const double along = mz_dot(at, stroke->way);
	const double across = fabs(at.x * stroke->way.y - at.y * stroke->way.x);
	const double past = MZ_MAX(-along, along - stroke->length);

	if (past <= 0)
		return across;
	if (!stroke->pen.round ||
	    MZ_MAX(past, across) > stroke->pen.width / 2 + 1)
		return MZ_MAX(past, across);
	return sqrt(past * past + across * across);
}

#endif
