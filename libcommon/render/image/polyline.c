#include "render/image/polyline.h"

#include "base/number.h"

bool
mz_polyline_add(
    struct mz_polyline *line, struct mz_point point, struct mz_error *err)
{
	struct mz_point *points = mz_grow(line->points, &line->cap,
	    (uint64_t)line->count + 1, sizeof *points, err);

	if (points == NULL)
		return false;
	line->points = points;
	points[line->count++] = point;
	return true;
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
	return mz_span(point, mz_between(from, to, MZ_MIN(along / whole, 1)));
}
