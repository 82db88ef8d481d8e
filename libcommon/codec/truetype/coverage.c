#include "codec/truetype/coverage.h"

#include <stdlib.h>

#define LINES_A_ROW 4U
#define PIECES_A_CURVE 8U

/* Where an edge crosses a level line, and whether it goes down. */
struct crossing {
	uint32_t line;
	int winding;
	double x;
};

struct scan {
	struct mz_coverage *coverage;
	struct crossing *crossings;
	size_t count, cap;
	struct mz_point at;
	struct mz_error *err;
};

static double
clamp(double value, double most)
{
	return MZ_MAX(MZ_MIN(value, most), 0);
}

static bool
add_edge(struct scan *scan, struct mz_point to)
{
	const struct mz_point from = scan->at;
	const double lines = (double)scan->coverage->height * LINES_A_ROW;
	const uint32_t first =
	    (uint32_t)clamp(MZ_MIN(from.y, to.y) * LINES_A_ROW + 0.5, lines);
	const uint32_t end =
	    (uint32_t)clamp(MZ_MAX(from.y, to.y) * LINES_A_ROW + 0.5, lines);
	struct crossing *crossings = mz_grow(scan->crossings, &scan->cap,
	    (uint64_t)scan->count + (end - first) + 1, sizeof *crossings,
	    scan->err);

	if (crossings == NULL)
		return false;
	scan->crossings = crossings;
	scan->at = to;
	for (uint32_t line = first; line < end; line++) {
		const double y = (line + 0.5) / LINES_A_ROW;

		crossings[scan->count++] = (struct crossing){ line,
			to.y > from.y ? 1 : -1,
			clamp(
			    mz_towards(from, to, (y - from.y) / (to.y - from.y))
				.x,
			    scan->coverage->width) };
	}
	return true;
}

static bool
add_curve(struct scan *scan, struct mz_point handle, struct mz_point to)
{
	const struct mz_point from = scan->at;

	for (unsigned i = 1; i < PIECES_A_CURVE; i++) {
		const double share = (double)i / PIECES_A_CURVE;

		if (!add_edge(scan,
			mz_towards(mz_towards(from, handle, share),
			    mz_towards(handle, to, share), share)))
			return false;
	}
	return add_edge(scan, to);
}

static struct mz_point
on_picture(struct mz_point at, struct mz_point origin, double scale)
{
	return (struct mz_point){ origin.x + at.x * scale,
		origin.y - at.y * scale };
}

/* Returns where the curve is, once it has left one point for the next. */
static struct mz_point
joint(const struct mz_contour_point *one, const struct mz_contour_point *next)
{
	if (one->is_on_curve)
		return one->at;
	return next->is_on_curve ? next->at :
				   mz_towards(one->at, next->at, 0.5);
}

static bool
add_contour(struct scan *scan, const struct mz_contour_point *points,
    size_t count, struct mz_point origin, double scale)
{
	scan->at =
	    on_picture(joint(&points[count - 1], &points[0]), origin, scale);
	for (size_t i = 0; i < count; i++) {
		const struct mz_point to = on_picture(
		    joint(&points[i], &points[(i + 1) % count]), origin, scale);

		if (points[i].is_on_curve ?
			!add_edge(scan, to) :
			!add_curve(
			    scan, on_picture(points[i].at, origin, scale), to))
			return false;
	}
	return true;
}

static int
in_reading_order(const void *left, const void *right)
{
	const struct crossing *a = left, *b = right;

	if (a->line != b->line)
		return a->line < b->line ? -1 : 1;
	return (a->x > b->x) - (a->x < b->x);
}

static void
cover_run(struct mz_coverage *coverage, uint32_t line, double from, double to)
{
	uint8_t *row =
	    coverage->pixels + (size_t)(line / LINES_A_ROW) * coverage->width;

	for (uint32_t x = (uint32_t)from; x < to; x++) {
		const double share = MZ_MIN(to, x + 1.0) - MZ_MAX(from, x);

		row[x] =
		    (uint8_t)MZ_MIN(row[x] + share * 256 / LINES_A_ROW, 255);
	}
}

bool
mz_cover_contours(struct mz_coverage *coverage,
    const struct mz_contours *contours, struct mz_point origin, double scale,
    struct mz_error *err)
{
	struct scan scan = { .coverage = coverage, .err = err };
	size_t first = 0;
	int winding = 0;
	bool ok = true;

	for (size_t i = 0; ok && i < contours->count; i++) {
		if (!contours->points[i].ends_contour)
			continue;
		ok = add_contour(&scan, contours->points + first, i + 1 - first,
		    origin, scale);
		first = i + 1;
	}
	if (ok && scan.count > 0)
		qsort(scan.crossings, scan.count, sizeof *scan.crossings,
		    in_reading_order);
	for (size_t i = 0; ok && i + 1 < scan.count; i++) {
		const struct crossing *crossing = &scan.crossings[i];

		winding += crossing->winding;
		if (winding != 0)
			cover_run(coverage, crossing->line, crossing->x,
			    crossing[1].x);
	}
	mz_free(scan.crossings);
	return ok;
}
