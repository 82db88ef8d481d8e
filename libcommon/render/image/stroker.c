#include "render/image/pixel_canvas.h"

/* A chord may stray this many pixels from a curve, or from a round cap. */
#define CURVE_TOLERANCE 0.1
#define CAP_TOLERANCE 0.06

#define MAX_CURVE_PIECES 100

/* The cosine of 22.5 degrees, so that even a tiny disc has eight chords. */
#define MIN_HALF_STEP_COSINE 0.923

static struct mz_point
negated(struct mz_point vector)
{
	return (struct mz_point){ -vector.x, -vector.y };
}

/* Adds an edge between two offsets from a point. */
static void
add_chord(struct mz_stroker *self, struct mz_point centre, struct mz_point from,
    struct mz_point to)
{
	mz_add_edge(&self->rasterizer, mz_along(centre, from, 1),
	    mz_along(centre, to, 1));
}

/* The arc runs clockwise, for half a turn at most. */
static void
add_arc(struct mz_stroker *self, struct mz_point centre, struct mz_point from,
    struct mz_point to)
{
	const struct mz_point step = self->arc_step;

	while (mz_dot(from, to) < step.x * self->radius * self->radius) {
		const struct mz_point next = {
			from.x * step.x - from.y * step.y,
			from.x * step.y + from.y * step.x,
		};

		add_chord(self, centre, from, next);
		from = next;
	}
	add_chord(self, centre, from, to);
}

/* Closes the outline round an end, from `offset` to its opposite. */
static void
add_cap(struct mz_stroker *self, struct mz_point end, struct mz_point offset)
{
	const struct mz_point ahead = { -offset.y, offset.x };
	const struct mz_point left = mz_along(ahead, offset, 1),
			      right = mz_along(ahead, offset, -1);

	if (self->pen.round) {
		add_arc(self, end, offset, negated(offset));
		return;
	}
	add_chord(self, end, offset, left);
	add_chord(self, end, left, right);
	add_chord(self, end, right, negated(offset));
}

/* Joins the last segment to one with this offset. The outside of the bend is an
 * arc. The inside goes through the corner itself, where both segments cover the
 * loop that this makes, however short they are. */
static void
add_round_join(struct mz_stroker *self, struct mz_point offset)
{
	const struct mz_point none = { 0, 0 };
	const bool turns_right =
	    self->offset.x * offset.y >= self->offset.y * offset.x;
	const struct mz_point from =
	    turns_right ? self->offset : negated(offset);
	const struct mz_point to = turns_right ? offset : negated(self->offset);

	add_arc(self, self->at, from, to);
	add_chord(self, self->at, negated(to), none);
	add_chord(self, self->at, none, negated(from));
}

static void
end_subpath(struct mz_stroker *self)
{
	if (self->has_segment && self->radius > 0) {
		add_cap(self, self->at, self->offset);
		add_cap(self, self->start, negated(self->start_offset));
	} else if (self->has_segment) {
		mz_add_edge(&self->rasterizer, self->at, self->start);
	}
	self->has_segment = false;
	self->start = self->at;
}

/* A square pen turns only through right angles, where two caps make a mitre. A
 * segment of no length shows as a dot, if it is the first. */
static void
stroke_segment(struct mz_stroker *self, struct mz_point to)
{
	const struct mz_point from = self->at;
	const double length = mz_span(from, to);
	struct mz_point offset = { 0, -self->radius };

	if (length > 0)
		offset = (struct mz_point){ (to.y - from.y) *
			    (self->radius / length),
			(from.x - to.x) * (self->radius / length) };
	else if (self->has_segment)
		return;
	if (!self->pen.round)
		end_subpath(self);
	if (self->has_segment)
		add_round_join(self, offset);
	else
		self->start_offset = offset;
	mz_add_edge(&self->rasterizer, mz_along(from, offset, 1),
	    mz_along(to, offset, 1));
	mz_add_edge(&self->rasterizer, mz_along(to, offset, -1),
	    mz_along(from, offset, -1));
	self->offset = offset;
}

static void
add_segment(struct mz_stroker *self, struct mz_point to)
{
	if (self->radius > 0)
		stroke_segment(self, to);
	else
		mz_add_edge(&self->rasterizer, self->at, to);
	self->at = to;
	self->has_segment = true;
}

static struct mz_point
in_pixels(const struct mz_stroker *self, struct mz_point point)
{
	return mz_along(self->origin, point, self->scale);
}

static void
begin(struct mz_canvas *canvas, struct mz_pen pen)
{
	struct mz_stroker *self = (void *)canvas;
	double cosine; /* of half a step */

	end_subpath(self);
	self->pen = pen;
	self->rgb = mz_themed_rgb(canvas->theme, pen.color);
	self->radius = pen.width * self->scale / 2;
	cosine = MZ_MAX(self->radius / (self->radius + CAP_TOLERANCE),
	    MIN_HALF_STEP_COSINE);
	self->arc_step = (struct mz_point){ 2 * cosine * cosine - 1,
		2 * cosine * sqrt(1 - cosine * cosine) };
}

/* Wang's formula gives the number of pieces from how far each handle lies from
 * the middle of its neighbours. */
static void
add_curve(struct mz_stroker *self, const struct mz_point points[3])
{
	const struct mz_point from = self->at;
	const struct mz_point rest[] = { in_pixels(self, points[0]),
		in_pixels(self, points[1]), in_pixels(self, points[2]) };
	const double bend =
	    fmax(mz_span(rest[0], mz_towards(from, rest[1], 0.5)),
		mz_span(rest[1], mz_towards(rest[0], rest[2], 0.5)));
	const double needed = ceil(sqrt(1.5 * bend / CURVE_TOLERANCE));
	const unsigned pieces = (unsigned)MZ_MIN(needed, MAX_CURVE_PIECES);

	for (unsigned i = 1; i < pieces; i++)
		add_segment(self, mz_on_curve(from, rest, (double)i / pieces));
	add_segment(self, rest[2]);
}

static void
add(struct mz_canvas *canvas, enum mz_verb verb, const struct mz_point *points)
{
	struct mz_stroker *self = (void *)canvas;

	if (verb == MZ_MOVE_TO) {
		end_subpath(self);
		self->start = self->at = in_pixels(self, *points);
	} else if (verb == MZ_LINE_TO) {
		add_segment(self, in_pixels(self, *points));
	} else {
		add_curve(self, points);
	}
}

static void
end(struct mz_canvas *canvas, struct mz_pen pen)
{
	struct mz_stroker *self = (void *)canvas;

	(void)pen;
	end_subpath(self);
	mz_rasterize(&self->rasterizer, self->paint, self);
}

struct mz_stroker
mz_stroker_for(mz_run_painter *paint)
{
	const struct mz_canvas canvas = { begin, add, .end = end };

	return (struct mz_stroker){ canvas, .paint = paint, .scale = 1 };
}
