#include "base/bit_grid.h"

#include "render/draw.h"
#include "render/image/svg_canvas.h"
#include "render/solid/field.h"

/* Follows the edges of the set positions of a grid. */

/* These return the positions on either side of an edge. */
static struct mz_pos
right_of(struct mz_pos corner, unsigned way)
{
	corner.x -= way == MZ_SOUTH || way == MZ_WEST;
	corner.y -= way == MZ_NORTH || way == MZ_WEST;
	return corner;
}

static inline struct mz_pos
left_of(struct mz_pos corner, unsigned way)
{
	return right_of(corner, (way + MZ_DIRS - 1) % MZ_DIRS);
}

/* Corner x,y is the top left of position x,y. An edge is followed with the set
 * position on its right, so an outer contour runs clockwise and a hole the
 * other way. Positions that meet only at a corner are kept apart. */
struct mz_tracer {
	/* This is told of each edge in turn, by its first corner and its way.
	 */
	void (*edge)(void *context, struct mz_pos corner, unsigned way);
	void (*close)(void *context);
	void *context;
};

/* Every contour has an edge that runs east, along the top of a position. Those
 * that have been followed are noted in `traced`. */
static void
follow(const struct mz_grid *solid, struct mz_grid *traced, struct mz_pos first,
    const struct mz_tracer *tracer)
{
	struct mz_pos corner = first;
	unsigned way = MZ_EAST;

	do {
		if (way == MZ_EAST)
			mz_grid_set(traced, corner);
		tracer->edge(tracer->context, corner, way);
		corner = mz_step(corner, way);
		if (!mz_grid_get(solid, right_of(corner, way)))
			way = (way + 1) % MZ_DIRS;
		else if (mz_grid_get(solid, left_of(corner, way)))
			way = (way + MZ_DIRS - 1) % MZ_DIRS;
	} while (way != MZ_EAST || !mz_pos_equals(corner, first));
	tracer->close(tracer->context);
}

static bool
trace_edges(const struct mz_grid *solid, const struct mz_tracer *tracer,
    struct mz_error *err)
{
	struct mz_grid traced = { 0 };
	const bool ok = mz_grid_init(&traced, solid->width, solid->height, err);

	for (struct mz_pos pos = { 0, 0 }; ok && mz_grid_seek(solid, &pos);
	     pos.x++)
		if (!mz_grid_get(solid, mz_step(pos, MZ_NORTH)) &&
		    !mz_grid_get(&traced, pos))
			follow(solid, &traced, pos, tracer);
	mz_grid_free(&traced);
	return ok;
}

/* The walls alone, as one SVG path of closed contours that neither cross nor
 * overlap. A square maze is traced exactly. Any other is stroked on a field,
 * and its edges are found there to within a small part of a wall. */

#define SAMPLES_A_WALL 4.0

/* A contour may stray this many steps of the field, to have fewer points. */
#define TOLERANCE 0.08

struct cutter {
	struct mz_sink *out;
	const struct mz_figure *figure;
	double scale; /* the SVG's units to each pixel */
	struct mz_field field;

	bool has_begun;
	unsigned last_way;

	/* A straight line from `anchor` passes near all points up to `last` if
	 * its slope from `way` is between these two. */
	struct mz_point first, anchor, last, way;
	double least_slope, most_slope;
	bool has_way;
};

static void
put_point(struct cutter *cutter, struct mz_point point)
{
	const struct mz_point least = cutter->figure->walls.least;
	const double thousandths = 1000 * cutter->scale;

	mz_putc(cutter->out, cutter->has_begun ? 'L' : 'M');
	mz_putf(cutter->out, "%.12g %.12g",
	    (double)mz_round(MZ_MAX(point.x - least.x, 0) * thousandths) / 1000,
	    (double)mz_round(MZ_MAX(point.y - least.y, 0) * thousandths) /
		1000);
	cutter->has_begun = true;
}

static void
close_contour(void *context)
{
	struct cutter *cutter = context;

	mz_puts(cutter->out, "Z\n");
	cutter->has_begun = false;
}

static void
add_square_edge(void *context, struct mz_pos corner, unsigned way)
{
	struct cutter *cutter = context;

	if (!cutter->has_begun || way != cutter->last_way)
		put_point(cutter,
		    (struct mz_point){
			(double)mz_edge(cutter->figure, corner.x),
			(double)mz_edge(cutter->figure, corner.y) });
	cutter->last_way = way;
}

static bool
trace_squares(struct cutter *cutter, struct mz_error *err)
{
	const struct mz_tracer tracer = { add_square_edge, close_contour,
		cutter };
	const struct mz_grid *grid = &cutter->figure->maze->grid;
	struct mz_grid solid = { 0 };
	bool ok = mz_grid_init(&solid, grid->width, grid->height, err);

	for (struct mz_pos pos = { 0, 0 }; ok && pos.y < grid->height; pos.y++)
		for (pos.x = 0; pos.x < grid->width; pos.x++)
			if (cutter->figure->thin ? mz_shows_wall(grid, pos) :
						   !mz_grid_get(grid, pos))
				mz_grid_set(&solid, pos);
	ok = ok && trace_edges(&solid, &tracer, err);
	mz_grid_free(&solid);
	return ok;
}

/* Returns whether a line from the anchor can reach the point too. If so, later
 * lines must also pass near it. */
static bool
extends_line(struct cutter *cutter, struct mz_point point)
{
	const double tolerance = TOLERANCE * cutter->field.step;
	const struct mz_point to = mz_along(point, cutter->anchor, -1);
	double along, across;

	if (!cutter->has_way) {
		if (mz_dot(to, to) <= tolerance * tolerance)
			return true;
		cutter->way = mz_way(cutter->anchor, point);
		cutter->least_slope = -1;
		cutter->most_slope = 1;
		cutter->has_way = true;
	}
	along = mz_dot(to, cutter->way);
	across = to.x * cutter->way.y - to.y * cutter->way.x;
	if (along <= 0 || across < cutter->least_slope * along ||
	    across > cutter->most_slope * along)
		return false;
	cutter->least_slope =
	    MZ_MAX(cutter->least_slope, (across - tolerance) / along);
	cutter->most_slope =
	    MZ_MIN(cutter->most_slope, (across + tolerance) / along);
	return true;
}

static void
begin_line(struct cutter *cutter, struct mz_point point)
{
	put_point(cutter, point);
	cutter->anchor = point;
	cutter->has_way = false;
}

static void
add_point(struct cutter *cutter, struct mz_point point)
{
	if (!cutter->has_begun) {
		cutter->first = point;
		begin_line(cutter, point);
	} else if (!extends_line(cutter, point)) {
		begin_line(cutter, cutter->last);
		extends_line(cutter, point);
	}
	cutter->last = point;
}

/* The wall's edge lies between the samples on the two sides. */
static void
add_field_edge(void *context, struct mz_pos corner, unsigned way)
{
	struct cutter *cutter = context;
	const struct mz_field *field = &cutter->field;
	const struct mz_pos in = right_of(corner, way),
			    out = left_of(corner, way);
	const double depth = mz_field_at(field, in);
	const struct mz_point edge = mz_towards((struct mz_point){ in.x, in.y },
	    (struct mz_point){ (int32_t)out.x, (int32_t)out.y },
	    (depth - MZ_FIELD_EDGE) / (depth - mz_field_at(field, out)));

	add_point(cutter, mz_along(field->origin, edge, field->step));
}

static void
close_field_contour(void *context)
{
	struct cutter *cutter = context;

	add_point(cutter, cutter->first);
	close_contour(cutter);
}

static bool
trace_field(struct cutter *cutter, struct mz_error *err)
{
	const struct mz_tracer tracer = { add_field_edge, close_field_contour,
		cutter };
	const struct mz_figure *figure = cutter->figure;
	struct mz_field *field = &cutter->field;
	struct mz_path path = { .canvas = &field->canvas };
	struct mz_grid solid = { 0 };
	bool ok = mz_grid_init(&solid, field->width, field->height, err);

	(figure->inset ? mz_draw_inset : mz_draw_cell_walls)(&path, figure);
	for (struct mz_pos pos = { 0, 0 }; ok && pos.y < field->height; pos.y++)
		for (pos.x = 0; pos.x < field->width; pos.x++)
			if (mz_field_at(field, pos) > MZ_FIELD_EDGE)
				mz_grid_set(&solid, pos);
	ok = ok && trace_edges(&solid, &tracer, err);
	mz_grid_free(&solid);
	return ok;
}

/* With a true size, the path is in millimetres, which any program takes right.
 */
static bool
put_outline(const struct mz_render *render, struct mz_figure *figure)
{
	const double pixel_size = render->options->pixel_size;
	const bool is_sampled = figure->inset || figure->maze->graph != NULL;
	const double wall = mz_drawn_wall(figure);
	struct cutter cutter = { .out = render->out,
		.figure = figure,
		.scale = pixel_size > 0 ? pixel_size : 1 };
	bool ok;

	if (figure->inset) {
		const double stub = (mz_inset_width(figure) + wall) / 2;
		const struct mz_point stubs = { stub, stub };

		mz_include(&figure->walls, figure->walls.least, stubs);
		mz_include(&figure->walls, figure->walls.most, stubs);
	}
	if (is_sampled &&
	    !mz_field_init(&cutter.field, figure->walls,
		MZ_MIN(wall, figure->corridor) / SAMPLES_A_WALL, render->err))
		return false;
	mz_put_svg_tag(render->out,
	    mz_along(figure->walls.most, figure->walls.least, -1), cutter.scale,
	    pixel_size);
	mz_puts(
	    render->out, "<path fill=\"#000000\" fill-rule=\"evenodd\" d=\"\n");
	ok = (is_sampled ? trace_field : trace_squares)(&cutter, render->err);
	mz_puts(render->out, "\"/>\n</svg>\n");
	mz_free(cutter.field.samples);
	return ok;
}

static bool
render_outline(struct mz_render *render, const struct mz_drawing *drawing)
{
	struct mz_figure_options wanted =
	    mz_figure_options(render->options, drawing);
	struct mz_figure figure;
	bool ok;

	wanted.heat = NULL;
	wanted.symbols = false;
	ok = mz_figure_init(&figure, drawing->maze, wanted, render->err) &&
	    put_outline(render, &figure);
	mz_figure_free(&figure);
	return ok && mz_sink_check(render->out, render->err);
}

const struct mz_renderer mz_outline_renderer = { "an outline", NULL, ".svg",
	MZ_DRAWN | MZ_TRUE_SIZE, render_outline, NULL, NULL };
