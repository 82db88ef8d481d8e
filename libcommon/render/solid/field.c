#include "render/solid/field.h"

#include "render/stroke.h"

#define MOST_SAMPLES (UINT64_C(1) << 29)

/* A sample tells distances of up to this many steps, in or out. */
#define REACH 2.0

#define PIECES_A_CURVE 12U

static struct mz_field *
field_of(struct mz_canvas *canvas)
{
	return (struct mz_field *)(void *)canvas;
}

static struct mz_point
in_samples(const struct mz_field *field, struct mz_point point)
{
	return (struct mz_point){ (point.x - field->origin.x) / field->step,
		(point.y - field->origin.y) / field->step };
}

static uint32_t
within(double place, uint32_t size)
{
	return (uint32_t)MZ_MAX(MZ_MIN(place, size), 0);
}

static void
stroke_to(struct mz_field *field, struct mz_point to)
{
	const struct mz_point from = field->at;
	const struct mz_stroke stroke = mz_stroke_between(from, to, field->pen);
	const double half = field->pen.width / 2, around = 1.5 * half + REACH;
	const double sign = field->pen.color == MZ_BLACK ? 1 : -1;
	const uint32_t left =
	    within(MZ_MIN(from.x, to.x) - around, field->width);
	const uint32_t right =
	    within(MZ_MAX(from.x, to.x) + around + 1, field->width);
	const uint32_t bottom =
	    within(MZ_MAX(from.y, to.y) + around + 1, field->height);

	for (uint32_t y = within(MZ_MIN(from.y, to.y) - around, field->height);
	     y < bottom; y++) {
		uint8_t *row = field->samples + (size_t)y * field->width;

		for (uint32_t x = left; x < right; x++) {
			const double depth = half -
			    mz_stroke_distance(
				&stroke, (struct mz_point){ x, y });
			const uint8_t sample = (uint8_t)within(
			    MZ_FIELD_EDGE * (1 + sign * depth / REACH) + 0.5,
			    UINT8_MAX);

			row[x] = sign > 0 ? MZ_MAX(row[x], sample) :
					    MZ_MIN(row[x], sample);
		}
	}
	field->at = to;
}

static void
begin(struct mz_canvas *canvas, struct mz_pen pen)
{
	pen.width /= field_of(canvas)->step;
	field_of(canvas)->pen = pen;
}

static void
move(struct mz_canvas *canvas, struct mz_point to)
{
	field_of(canvas)->at = in_samples(field_of(canvas), to);
}

static void
line(struct mz_canvas *canvas, struct mz_point to)
{
	stroke_to(field_of(canvas), in_samples(field_of(canvas), to));
}

static void
curve(struct mz_canvas *canvas, const struct mz_point points[3])
{
	struct mz_field *field = field_of(canvas);
	const struct mz_point from = field->at;
	const struct mz_point rest[] = { in_samples(field, points[0]),
		in_samples(field, points[1]), in_samples(field, points[2]) };

	for (unsigned i = 1; i <= PIECES_A_CURVE; i++)
		stroke_to(
		    field, mz_on_curve(from, rest, (double)i / PIECES_A_CURVE));
}

static void
end(struct mz_canvas *canvas, struct mz_pen pen)
{
	(void)canvas;
	(void)pen;
}

/* The samples begin half a step off the extent's edge, so that a wall along
 * that edge has its sides between two of them. */
bool
mz_field_init(struct mz_field *field, struct mz_extent extent, double step,
    struct mz_error *err)
{
	const double spare = REACH + 1.5;
	const double width =
	    (extent.most.x - extent.least.x) / step + 2 * spare;
	const double height =
	    (extent.most.y - extent.least.y) / step + 2 * spare;

	*field = (struct mz_field){ .canvas = { begin, move, line, curve, end,
					NULL },
		.origin = mz_along(
		    extent.least, (struct mz_point){ step, step }, -spare),
		.step = step };
	if (width * height > (double)MOST_SAMPLES ||
	    MZ_MAX(width, height) > 1e6)
		return mz_refuse(err,
		    "this maze is too large to outline with walls so thin: "
		    "give a larger --wall-width, or a smaller "
		    "--corridor-width");
	field->width = (uint32_t)width + 1;
	field->height = (uint32_t)height + 1;
	field->samples =
	    mz_alloc((uint64_t)field->width * field->height, 1, err);
	return field->samples != NULL;
}
