/* Offsets contours and strokes. Strokes that share their ends are offset as one
 * figure, a face at a time, so that few of the edges cross. */
#include "render/solid/polygons.h"

/* A cosine may be this far out, from the rounding of doubles. */
#define COSINE_ERROR 1e-9

/* Rounding may part the two sides of a stroke by a few units, and so make its
 * end look like a concave corner. */
#define HAIRPIN_WIDTH 8

/* A loop is left for the union to remove if it is long, if its own corner turns
 * by over 135 degrees, or if another in it does by over 30. It may then go
 * round more than the overlap of two sides. */
#define SHARP_COSINE (-0.707)
#define MAX_LOOP_EDGES 12U
#define GENTLE_COSINE 0.866

/* A side of a contour, with the vector of length 1 that points out from it. */
struct side {
	struct mz_point normal;
	double length;
};

struct trail {
	struct mz_edge_set *edges;
	struct mz_offset offset;
	struct mz_point step; /* the cosine and sine of a mitre's turn */
	struct mz_vertex first, last;
	bool has_begun, has_loop;

	/* The first darts of the stretch before the last loop, of its two
	 * spokes, and of the stretch after them. */
	size_t before_loop, loop, after_loop;
};

static inline struct side
side_between(struct mz_vertex from, struct mz_vertex to)
{
	const double length = mz_span(mz_point_at(from), mz_point_at(to));

	return (struct side){
		{ (to.y - from.y) / length, (from.x - to.x) / length }, length
	};
}

static void
begin_stretch(struct trail *trail)
{
	trail->after_loop = trail->edges->count;
	trail->has_loop = false;
}

/* Cuts off a corner's loop if the way to a point closes it. The union would do
 * the same, but take twice as long over corridors that bend. */
static void
cut_loop(struct trail *trail, struct mz_vertex to)
{
	struct mz_edge_set *edges = trail->edges;
	const struct mz_dart way[] = { { .from = trail->last },
		{ .from = to } };

	for (size_t dart = trail->loop; dart > trail->before_loop &&
	     edges->count - dart < 2 * MAX_LOOP_EDGES;
	     dart -= 2) {
		struct mz_dart *edge = &edges->darts[dart - 2];
		const struct mz_vertex from = edge->from;

		if (mz_turn(from, edge[1].from, to) < 0 &&
		    mz_find_crossing(edge, way, &trail->last)) {
			edges->count = dart - 2;
			mz_add_weighted_edge(
			    edges, from, trail->last, trail->offset.weight);
			begin_stretch(trail);
			return;
		}
	}
}

/* Goes on to where two offset lines meet, given their normals. */
static inline void
add_mitre(struct trail *trail, struct mz_vertex corner, struct mz_point a,
    struct mz_point b)
{
	const struct mz_vertex shift =
	    mz_vertex_near(mz_along((struct mz_point){ 0, 0 },
		mz_along(a, b, 1), trail->offset.radius / (1 + mz_dot(a, b))));
	const struct mz_vertex to = { corner.x + shift.x, corner.y + shift.y };

	if (trail->has_loop)
		cut_loop(trail, to);
	if (trail->has_begun)
		mz_add_weighted_edge(
		    trail->edges, trail->last, to, trail->offset.weight);
	else
		trail->first = to;
	trail->has_begun = true;
	trail->last = to;
}

static void
add_loop(struct trail *trail, struct mz_vertex corner, struct mz_point in,
    struct mz_point out)
{
	const struct mz_point none = { 0, 0 };

	add_mitre(trail, corner, in, in);
	trail->before_loop = trail->after_loop;
	trail->loop = trail->edges->count;
	trail->has_loop = false;
	add_mitre(trail, corner, none, none);
	add_mitre(trail, corner, out, out);
	trail->after_loop = trail->edges->count;
	trail->has_loop = mz_dot(in, out) > SHARP_COSINE;
}

/* A convex corner is a polygon about the arc, so no wall is thinner than asked.
 * A concave one is a mitre if both sides are long enough to be cut back to it.
 * If not, it goes in to the corner and out again, which makes a loop. */
static void
add_corner(struct trail *trail, struct mz_vertex corner, struct side in,
    struct side out)
{
	const struct mz_point step = trail->step;
	struct mz_point from = in.normal;
	const double sine = from.x * out.normal.y - from.y * out.normal.x;
	const double cosine = mz_dot(from, out.normal);
	const double shorter = MZ_MIN(in.length, out.length);

	if (sine > -COSINE_ERROR ||
	    (cosine < 0 && -sine * shorter < HAIRPIN_WIDTH)) {
		while (mz_dot(from, out.normal) < step.x - COSINE_ERROR) {
			const struct mz_point next = { from.x * step.x -
				    from.y * step.y,
				from.x * step.y + from.y * step.x };

			add_mitre(trail, corner, from, next);
			from = next;
		}
	} else if (-2 * sine * trail->offset.radius >= (1 + cosine) * shorter) {
		add_loop(trail, corner, from, out.normal);
		return;
	}
	add_mitre(trail, corner, from, out.normal);
	if (cosine < GENTLE_COSINE)
		begin_stretch(trail);
}

void
mz_add_offset(struct mz_edge_set *edges, const struct mz_vertex *points,
    size_t count, struct mz_offset offset)
{
	struct trail trail = { .edges = edges,
		.offset = offset,
		.after_loop = edges->count,
		.step = { 0, 1 } };
	struct side in = side_between(points[count - 1], points[0]);

	if (offset.tolerance > 0) {
		const double cosine = offset.radius /
		    (offset.radius + offset.tolerance); /* of half a step */

		trail.step.x = MZ_MAX(2 * cosine * cosine - 1, 0);
		trail.step.y = sqrt(1 - trail.step.x * trail.step.x);
	}
	for (size_t i = 0; i < count; i++) {
		const struct side out =
		    side_between(points[i], points[i + 1 < count ? i + 1 : 0]);

		add_corner(&trail, points[i], in, out);
		in = out;
	}
	mz_add_weighted_edge(edges, trail.last, trail.first, offset.weight);
}

void
mz_add_region(struct mz_edge_set *edges, const struct mz_region *contours,
    struct mz_offset offset)
{
	for (size_t i = 0, begin = 0; i < contours->ends.count; i++) {
		const size_t count = (size_t)contours->ends.items[i] - begin;

		if (!offset.skips_holes ||
		    mz_is_outer(contours->points + begin, count))
			mz_add_offset(
			    edges, contours->points + begin, count, offset);
		begin += count;
	}
}

void
mz_finish_strokes(struct mz_offsetter *self)
{
	const bool is_black = self->pen.color == MZ_BLACK;
	struct mz_region faces = { 0 };

	mz_trace_faces(&self->strokes, &faces);
	mz_add_region(self->edges, &faces,
	    (struct mz_offset){ .radius = self->pen.width * self->scale / 2 +
		    (is_black ? self->growth : -self->growth),
		.tolerance = self->pen.round ? self->tolerance : 0,
		.weight = is_black ? 1 : MZ_ERASING });
	mz_region_free(&faces);
}

static void
use_pen(struct mz_canvas *canvas, struct mz_pen pen)
{
	struct mz_offsetter *self = (void *)canvas;

	if (pen.color != self->pen.color || pen.width != self->pen.width ||
	    pen.round != self->pen.round)
		mz_finish_strokes(self);
	self->pen = pen;
}

/* A dot is made one unit long. */
static void
line(struct mz_offsetter *self, struct mz_point to)
{
	const struct mz_point none = { 0, 0 };
	const struct mz_vertex from =
	    mz_vertex_near(mz_along(none, self->at, self->scale));
	struct mz_vertex end = mz_vertex_near(mz_along(none, to, self->scale));

	end.x += mz_vertex_key(from) == mz_vertex_key(end);
	mz_add_weighted_edge(&self->strokes, from, end, 1);
	self->at = to;
}

/* Whether a piece of a cubic keeps near its chord, at the thirds of its length.
 * A parabola strays 8/9 as far there as in its middle. */
static bool
is_flat(struct mz_point start, const struct mz_point points[3], double from,
    double share, double tolerance)
{
	const struct mz_point a = mz_on_curve(start, points, from),
			      b = mz_on_curve(start, points, from + share);
	const struct mz_point across = { a.y - b.y, b.x - a.x };

	for (unsigned third = 1; third < 3; third++)
		if (fabs(mz_dot(mz_along(mz_on_curve(start, points,
					     from + third * share / 3),
				    a, -1),
			across)) > 8.0 / 9 * tolerance * mz_span(a, b))
			return false;
	return true;
}

/* Each piece is as long as it may be, so a straight curve is just one. */
static void
curve(struct mz_offsetter *self, const struct mz_point points[3])
{
	const struct mz_point start = self->at;
	unsigned pieces = 0;

	for (double done = 0; pieces != 1;) {
		pieces = MZ_MAX(pieces, 3) - 2;
		while (!is_flat(start, points, done, (1 - done) / pieces,
		    self->tolerance / self->scale))
			pieces++;
		done += (1 - done) / pieces;
		line(self,
		    pieces > 1 ? mz_on_curve(start, points, done) : points[2]);
	}
}

static void
add(struct mz_canvas *canvas, enum mz_verb verb, const struct mz_point *points)
{
	struct mz_offsetter *self = (void *)canvas;

	if (verb == MZ_MOVE_TO)
		self->at = *points;
	else if (verb == MZ_LINE_TO)
		line(self, *points);
	else
		curve(self, points);
}

const struct mz_canvas mz_offsetter_canvas = {
	.begin = use_pen, .add = add, .end = use_pen
};
