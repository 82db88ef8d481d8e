/* The walls alone, as one SVG path of closed contours that neither cross nor
 * overlap, for a cutter. A square maze is traced exactly. Any other is painted
 * on a fine alpha mask, whose contours are then traced and simplified. */
#include "render/draw.h"
#include "render/image/pixel_canvas.h"
#include "render/image/svg.h"

#define PIXELS_A_WALL 4.0
#define MASK_SCANLINES 8U
#define MASK_MARGIN 3 /* pixels */
#define MAX_MASK_PIXELS (UINT64_C(1) << 29)
#define LONGEST_MASK_SIDE 1e6

/* A contour may stray this many pixels of the mask, to have fewer points. */
#define TOLERANCE 0.12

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
struct tracer {
	/* This is called for each edge, with its first corner and direction. */
	void (*edge)(void *context, struct mz_pos corner, unsigned way);
	void (*close)(void *context);
	void *context;
};

/* Every contour has an edge that runs east, along the top of a position. Those
 * that have been followed are noted in `traced`. */
static void
follow(const struct mz_grid *solid, struct mz_grid *traced, struct mz_pos first,
    const struct tracer *tracer)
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
trace_edges(const struct mz_grid *solid, const struct tracer *tracer,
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

/* This canvas paints black strokes on the mask, and white ones cut into them.
 */
struct wall_mask {
	struct mz_stroker stroker;
	struct mz_coverage coverage;
};

/* Coverage is not blended, or an edge would move where two paths overlap. */
static void
paint_mask(void *target, struct mz_pixel_run run)
{
	const struct wall_mask *mask = target;
	const bool is_wall = mask->stroker.pen.color == MZ_BLACK;
	const uint8_t level = is_wall ? run.coverage : (uint8_t)~run.coverage;
	uint8_t *pixels = mask->coverage.pixels +
	    (size_t)run.y * mask->coverage.width + run.x;

	for (uint32_t i = 0; i < run.length; i++)
		pixels[i] = is_wall ? MZ_MAX(pixels[i], level) :
				      MZ_MIN(pixels[i], level);
}

static inline unsigned
coverage_at(const struct mz_coverage *mask, struct mz_pos pos)
{
	return mask->pixels[(size_t)pos.y * mask->width + pos.x];
}

/* The extent must hold all the strokes. Free the mask's pixels and rasterizer
 * whether or not this succeeds. */
static bool
init_mask(struct wall_mask *mask, struct mz_extent extent, double scale,
    struct mz_error *err)
{
	const struct mz_point margin = { MASK_MARGIN, MASK_MARGIN };
	const double width =
	    (extent.max.x - extent.min.x) * scale + 2 * MASK_MARGIN;
	const double height =
	    (extent.max.y - extent.min.y) * scale + 2 * MASK_MARGIN;
	struct mz_coverage *coverage = &mask->coverage;

	mask->stroker = mz_stroker_for(paint_mask);
	mask->stroker.origin = mz_along(margin, extent.min, -scale);
	mask->stroker.scale = scale;
	if (width * height > (double)MAX_MASK_PIXELS ||
	    MZ_MAX(width, height) > LONGEST_MASK_SIDE)
		return mz_refuse(err,
		    "this maze is too large to outline with walls so thin: "
		    "give a larger --wall-width, or a smaller "
		    "--corridor-width");
	*coverage = (struct mz_coverage){ (uint32_t)width + 1,
		(uint32_t)height + 1, NULL };
	coverage->pixels = mz_alloc(coverage->width, coverage->height, err);
	return coverage->pixels != NULL &&
	    mz_rasterizer_init(&mask->stroker.rasterizer, coverage->width,
		coverage->height, MASK_SCANLINES, err);
}

struct cutter {
	struct mz_sink *out;
	const struct mz_figure *figure;
	double scale; /* the SVG's units to each pixel */
	struct wall_mask mask;

	bool has_begun;
	unsigned last_way;

	/* Line simplification: a straight line from `anchor` passes near all
	 * points up to `last` if its slope, relative to `way`, is between these
	 * two. */
	struct mz_point first, anchor, last, way;
	double least_slope, most_slope;
	bool has_way;
};

/* Writes a length in the SVG's units, to three decimal places at most. */
static void
put_length(struct cutter *cutter, double pixels)
{
	const uint64_t thousandths =
	    mz_round(MZ_MAX(pixels, 0) * (1000 * cutter->scale));
	unsigned rest = (unsigned)(thousandths % 1000);

	mz_put_uint(cutter->out, thousandths / 1000);
	if (rest > 0)
		mz_putc(cutter->out, '.');
	for (; rest > 0; rest = rest % 100 * 10)
		mz_putc(cutter->out, (char)('0' + rest / 100));
}

static void
put_point(struct cutter *cutter, struct mz_point point)
{
	const struct mz_point least = cutter->figure->walls.min;

	mz_putc(cutter->out, cutter->has_begun ? 'L' : 'M');
	put_length(cutter, point.x - least.x);
	mz_putc(cutter->out, ' ');
	put_length(cutter, point.y - least.y);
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
	const struct tracer tracer = { add_square_edge, close_contour, cutter };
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

/* Returns whether one line from the anchor passes near this point and all those
 * before it. If so, it narrows the range of slopes to keep near this point too.
 */
static bool
extends_line(struct cutter *cutter, struct mz_point point)
{
	const double tolerance = TOLERANCE / cutter->mask.stroker.scale;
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

/* The two pixels' coverage adds up to how far the wall reaches into them, from
 * the far side of the inner one. */
static void
add_mask_edge(void *context, struct mz_pos corner, unsigned way)
{
	struct cutter *cutter = context;
	const struct wall_mask *mask = &cutter->mask;
	const struct mz_pos in = right_of(corner, way),
			    out = left_of(corner, way);
	const double reach = (coverage_at(&mask->coverage, in) +
				 coverage_at(&mask->coverage, out)) /
	    255.0;
	const struct mz_point edge =
	    mz_towards((struct mz_point){ in.x + 0.5, in.y + 0.5 },
		(struct mz_point){ out.x + 0.5, out.y + 0.5 }, reach - 0.5);
	const struct mz_point offset = mz_along(edge, mask->stroker.origin, -1);

	add_point(cutter,
	    (struct mz_point){ offset.x / mask->stroker.scale,
		offset.y / mask->stroker.scale });
}

static void
close_mask_contour(void *context)
{
	struct cutter *cutter = context;

	add_point(cutter, cutter->first);
	close_contour(cutter);
}

/* The outermost pixels are left out, so that each one inside has neighbours. */
static bool
trace_mask(struct cutter *cutter, struct mz_error *err)
{
	const struct tracer tracer = { add_mask_edge, close_mask_contour,
		cutter };
	const struct mz_figure *figure = cutter->figure;
	const struct mz_coverage mask = cutter->mask.coverage;
	struct mz_path path = { .canvas = &cutter->mask.stroker.canvas };
	struct mz_grid solid = { 0 };
	bool ok;

	(figure->inset ? mz_draw_inset : mz_draw_cell_walls)(&path, figure);
	mz_path_end(&path);
	ok = err->status == MZ_OK &&
	    mz_grid_init(&solid, mask.width, mask.height, err);
	for (struct mz_pos pos = { 1, 1 }; ok && pos.y + 1 < mask.height;
	     pos.y++)
		for (pos.x = 1; pos.x + 1 < mask.width; pos.x++)
			if (coverage_at(&mask, pos) > UINT8_MAX / 2)
				mz_grid_set(&solid, pos);
	ok = ok && trace_edges(&solid, &tracer, err);
	mz_grid_free(&solid);
	return ok;
}

/* With a true size, the path is in millimetres, because programs disagree on
 * how large a pixel is. */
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

		mz_extent_include(&figure->walls, figure->walls.min, stubs);
		mz_extent_include(&figure->walls, figure->walls.max, stubs);
	}
	ok = !is_sampled ||
	    init_mask(&cutter.mask, figure->walls,
		PIXELS_A_WALL / MZ_MIN(wall, figure->corridor), render->err);
	if (ok) {
		mz_put_svg_tag(render->out,
		    mz_along(figure->walls.max, figure->walls.min, -1),
		    cutter.scale, pixel_size);
		mz_mark_svg_layers(render->out, figure->maze);
		mz_puts(render->out,
		    "<path fill=\"#000000\" fill-rule=\"evenodd\" d=\"\n");
		ok = (is_sampled ? trace_mask : trace_squares)(
		    &cutter, render->err);
		mz_puts(render->out, "\"/>\n</svg>\n");
	}
	mz_free(cutter.mask.coverage.pixels);
	mz_rasterizer_free(&cutter.mask.stroker.rasterizer);
	return ok;
}

static bool
render_outline(struct mz_render *render, const struct mz_drawing *drawing)
{
	struct mz_figure figure = mz_figure_for(render, drawing);

	figure.heat = NULL;
	return put_outline(render, &figure) &&
	    mz_sink_check(render->out, render->err);
}

const struct mz_renderer mz_outline_renderer = { "an outline", NULL, ".svg",
	MZ_DRAWN | MZ_TRUE_SIZE, render_outline, NULL, NULL };
