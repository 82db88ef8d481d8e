/* Traces the outline of a mask as smooth polygons, for MZ_OUTLINE_NOTE. */
#include "gen/mask/shape.h"

/* With fewer points than this to a cell, a mask's steps are what was drawn. */
#define LEAST_POINTS_A_CELL 2.0

/* A corner between straight runs of this many points is kept sharp. */
#define SHARP_RUN 5U

/* Smoothing this often is a Gaussian blur of 2.4 points along the outline,
 * which hides the steps between them. */
#define SMOOTHING_PASSES 12U

/* In cells: how far a polygon may stray, and the shortest contour to keep. */
#define TOLERANCE 0.01
#define LEAST_PERIMETER 2.0

/* An outline that takes more bytes than this is of noise, and is left out. */
#define LONGEST_NOTE (MZ_MAX_TEXT / 4)

struct vertex {
	struct mz_point at;
	unsigned way;
	bool is_sharp;
};

struct tracer {
	const struct mz_grid *mask;
	struct mz_grid traced; /* the points whose top edge has been followed */
	struct mz_point scale; /* cells to a point */
	struct vertex *items;  /* of one contour */
	size_t count, cap;
	bool is_off_grid; /* some edge is not along those of cells */
};

static bool
is_whole(double cells)
{
	return fabs(cells - rint(cells)) < TOLERANCE;
}

/* Lists the corners of a contour, keeping the mask on its right. */
static bool
follow(struct tracer *tracer, struct mz_pos first, struct mz_error *err)
{
	struct mz_pos corner = first;
	unsigned way = MZ_EAST;

	tracer->count = 0;
	do {
		if (way == MZ_EAST)
			mz_grid_set(&tracer->traced, corner);
		if (!MZ_APPEND(tracer->items, tracer->count, tracer->cap, err,
			(struct vertex){ { corner.x, corner.y }, way, false }))
			return false;
		tracer->is_off_grid |= way % 2 == 1 ?
		    !is_whole(corner.y * tracer->scale.y) :
		    !is_whole(corner.x * tracer->scale.x);
		corner = mz_step(corner, way);
		if (!mz_grid_get(tracer->mask, mz_right_of_edge(corner, way)))
			way = (way + 1) % MZ_DIRS;
		else if (mz_grid_get(tracer->mask,
			     mz_right_of_edge(corner, (way + 3) % MZ_DIRS)))
			way = (way + 3) % MZ_DIRS;
	} while (way != MZ_EAST || !mz_pos_equals(corner, first));
	return true;
}

static void
smooth(struct vertex *items, size_t count)
{
	for (size_t i = 0; i < count && count > 2 * (size_t)SHARP_RUN; i++) {
		const unsigned before = items[(i + count - 1) % count].way;

		items[i].is_sharp = before != items[i].way;
		for (size_t k = 1; k < SHARP_RUN && items[i].is_sharp; k++)
			items[i].is_sharp =
			    items[(i + k) % count].way == items[i].way &&
			    items[(i + count - 1 - k) % count].way == before;
	}
	for (unsigned pass = 0; pass < SMOOTHING_PASSES; pass++) {
		const struct mz_point first = items[0].at;
		struct mz_point before = items[count - 1].at;

		for (size_t i = 0; i < count; i++) {
			const struct mz_point own = items[i].at;
			const struct mz_point between = mz_towards(before,
			    i + 1 < count ? items[i + 1].at : first, 0.5);

			if (!items[i].is_sharp)
				items[i].at = mz_towards(own, between, 0.5);
			before = own;
		}
	}
}

/* Whether the vertices between two lie close to the line that joins those. */
static bool
is_straight(const struct tracer *tracer, size_t from, size_t to)
{
	const struct mz_point start = tracer->items[from].at;
	const struct mz_point way =
	    mz_way(start, tracer->items[to % tracer->count].at);

	for (size_t i = from + 1; i < to; i++) {
		const struct mz_point off =
		    mz_along(tracer->items[i].at, start, -1);

		if (!(fabs(off.x * way.y - off.y * way.x) <= TOLERANCE))
			return false;
	}
	return true;
}

/* Each side is made as long as can be, by steps that double and then halve. */
static void
put_contour(struct mz_sink *out, struct tracer *tracer)
{
	for (size_t i = 0; i < tracer->count; i++) {
		tracer->items[i].at.x *= tracer->scale.x;
		tracer->items[i].at.y *= tracer->scale.y;
	}
	mz_puts(out, out->len > 0 ? " M " : "M ");
	for (size_t from = 0, to; from < tracer->count; from = to) {
		mz_put_decimal(out, tracer->items[from].at.x);
		mz_putc(out, ' ');
		mz_put_decimal(out, tracer->items[from].at.y);
		mz_putc(out, ' ');
		to = from + 1;
		for (size_t step = 1; step > 0;) {
			const bool fits = to + step <= tracer->count &&
			    is_straight(tracer, from, to + step);

			to += fits ? step : 0;
			step = fits ? 2 * step : step / 2;
		}
	}
	mz_putc(out, 'Z');
}

bool
mz_put_mask_outline(struct mz_sink *out, const struct mz_grid *mask,
    struct mz_pos size, struct mz_error *err)
{
	struct tracer tracer = { .mask = mask,
		.scale = { (double)size.x / mask->width,
		    (double)size.y / mask->height } };
	const double least_scale = MZ_MIN(tracer.scale.x, tracer.scale.y);
	bool ok;

	if (least_scale * LEAST_POINTS_A_CELL > 1)
		return true;
	ok = mz_grid_init(&tracer.traced, mask->width, mask->height, err);
	for (struct mz_pos pos = { 0, 0 };
	     ok && out->len <= LONGEST_NOTE && mz_grid_seek(mask, &pos);
	     pos.x++) {
		if (mz_grid_get(mask, mz_step(pos, MZ_NORTH)) ||
		    mz_grid_get(&tracer.traced, pos))
			continue;
		ok = follow(&tracer, pos, err);
		if (ok &&
		    (double)tracer.count * least_scale >= LEAST_PERIMETER) {
			smooth(tracer.items, tracer.count);
			put_contour(out, &tracer);
		}
	}
	if (out->len > LONGEST_NOTE || !tracer.is_off_grid)
		out->len = 0;
	mz_free(tracer.items);
	mz_grid_free(&tracer.traced);
	return ok && mz_sink_check(out, err);
}
