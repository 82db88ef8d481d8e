#include "render/image/over.h"

#include "render/image/image.h"
#include "render/image/pixel_canvas.h"
#include "render/render.h"

#define ROUTE_RED 0xE81C24U
#define START_GREEN 0x10A838U
#define RIM_WHITE 0xFFFFFFU

#define CORNER_SEGMENTS 8U

/* These radii are shares of the width of a corridor. */
#define LINE_RADIUS (1.0 / 6)
#define DISC_RADIUS 0.38
#define RIM_RADIUS 0.45

/* These are in pixels. */
#define MIN_RADIUS 0.5
#define MIN_CORRIDOR_FOR_DISC 5
#define MIN_CORRIDOR_FOR_RIM 12

/* A disc is sought within so many steps of an end. It covers the corners of a
 * square that reaches this share of a corridor, as no line of ours does. */
#define STEPS_PER_CORRIDOR 16
#define DISC_STEPS 18
#define DISC_PROBE 0.21

/* In a narrow place the line takes only this share of the room. */
#define SHARE_OF_ROOM 0.6

/* A pixel whose channels differ by less than this is grey, and has no hue. */
#define MIN_CHROMA 40

/* A colour clashes if more of the walls or the route than this has its hue. */
#define TOLERATED_PERCENT 15U

#define MAX_ROWS_SAMPLED 100U

/* Returns the length in pixels of a position's shorter side. */
static double
position_size(const struct mz_picture_map *map, uint32_t x, uint32_t y)
{
	const struct mz_point corner =
	    mz_picture_point(map, (struct mz_point){ x, y });
	const struct mz_point right = { x + 1, y }, below = { x, y + 1 };

	return fmin(mz_span(corner, mz_picture_point(map, right)),
	    mz_span(corner, mz_picture_point(map, below)));
}

/* Cells lie in the odd columns and rows, and the even ones may be thin. */
static double
narrowest_corridor(const struct mz_picture_map *map)
{
	const uint32_t x0 = map->columns > 1, y0 = map->rows > 1;
	double least = position_size(map, x0, y0);

	for (uint32_t x = 3; x + 1 < map->columns; x += 2)
		least = fmin(least, position_size(map, x, y0));
	for (uint32_t y = 3; y + 1 < map->rows; y += 2)
		least = fmin(least, position_size(map, x0, y));
	return least;
}

/* Returns where the curve round a corner ends, on the way to a neighbouring
 * corner. It takes half of that way at most, leaving the rest for the
 * neighbour's curve. */
static struct mz_point
curve_end(struct mz_point corner, struct mz_point neighbor, double radius)
{
	const double length = mz_span(corner, neighbor);

	return mz_towards(
	    corner, neighbor, length > 2 * radius ? radius / length : 0.5);
}

/* Adds a quadratic Bezier curve in place of the middle one of three corners. */
static void
add_curve(struct mz_over *over, const struct mz_point corners[3])
{
	const double radius = over->corridor / 2;
	const struct mz_point from = curve_end(corners[1], corners[0], radius);
	const struct mz_point to = curve_end(corners[1], corners[2], radius);

	for (unsigned i = 0; i <= CORNER_SEGMENTS; i++) {
		const double share = (double)i / CORNER_SEGMENTS;

		mz_polyline_add(&over->course,
		    mz_towards(mz_towards(from, corners[1], share),
			mz_towards(corners[1], to, share), share));
	}
}

/* Where the maze's positions are the picture's walls and corridors, the line
 * runs through their middles. It rounds its corners, unless the corridors are
 * so narrow that a curve would blur the walls. A corner where the route turns
 * back is listed twice, so that no curve cuts it off. */
static void
follow_grid(struct mz_over *over)
{
	const struct mz_route *route = &over->maze->route;
	struct mz_walk walk = mz_walk_from_start(over->maze, route);
	struct mz_polyline corners = { .err = over->course.err };

	do {
		const uint64_t step = walk.steps_taken;
		struct mz_point corner;

		if (step > 0 && step < route->steps &&
		    mz_route_side(route, step) ==
			mz_route_side(route, step - 1))
			continue;
		corner = mz_picture_middle(over->map, mz_pos_of(walk.node));
		mz_polyline_add(&corners, corner);
		if (mz_turns_back(&walk))
			mz_polyline_add(&corners, corner);
	} while (mz_walk_step(&walk));
	for (size_t i = 0; i < corners.count; i++)
		if (i == 0 || i + 1 == corners.count || over->corridor < 3)
			mz_polyline_add(&over->course, corners.points[i]);
		else
			add_curve(over, corners.points + i - 1);
	mz_free(corners.points);
}

/* Returns the hue in degrees, or a negative number for a grey. */
static int
hue_of(const uint8_t *rgb)
{
	const int most = mz_max_channel(rgb), chroma = mz_chroma(rgb);

	if (chroma < MIN_CHROMA)
		return -1;
	if (most == rgb[0])
		return (360 + 60 * (rgb[1] - rgb[2]) / chroma) % 360;
	if (most == rgb[1])
		return 120 + 60 * (rgb[2] - rgb[0]) / chroma;
	return 240 + 60 * (rgb[0] - rgb[1]) / chroma;
}

static bool
is_inside(const struct mz_pixels *pixels, struct mz_point at)
{
	return at.x >= 0 && at.x < pixels->width && at.y >= 0 &&
	    at.y < pixels->height;
}

static bool
has_hue_at(const struct mz_pixels *pixels, struct mz_point at, uint32_t color)
{
	const uint8_t rgb[] = { color >> 16 & 0xFF, color >> 8 & 0xFF,
		color & 0xFF };
	const int hue =
	    hue_of(mz_pixel_at(pixels, (uint32_t)at.x, (uint32_t)at.y));
	const int turn = (hue - hue_of(rgb) + 360) % 360;

	return hue >= 0 && MZ_MIN(turn, 360 - turn) <= 30;
}

struct hue_count {
	uint32_t color;
	uint64_t samples, alike;
};

static void
sample(struct hue_count *count, const struct mz_over *over, struct mz_pos pos)
{
	const struct mz_point at = mz_picture_middle(over->map, pos);

	if (!is_inside(over->pixels, at))
		return;
	count->samples++;
	count->alike += has_hue_at(over->pixels, at, count->color);
}

/* Only walls beside floor count, since the rest may be a sealed margin. */
static bool
clashes(const struct mz_over *over, uint32_t color)
{
	const struct mz_grid *grid = &over->maze->grid;
	const uint32_t rows_apart = 1 + grid->height / MAX_ROWS_SAMPLED;
	struct mz_walk walk =
	    mz_walk_from_start(over->maze, &over->maze->route);
	struct hue_count route = { .color = color }, walls = route;

	while (mz_walk_step(&walk))
		sample(&route, over, mz_pos_of(walk.node));
	for (uint32_t y = 0; y < grid->height; y += rows_apart)
		for (struct mz_pos pos = { 0, y }; pos.x < grid->width; pos.x++)
			if (!mz_grid_get(grid, pos) &&
			    mz_grid_ways(grid, pos) != 0)
				sample(&walls, over, pos);
	return 100 * route.alike > TOLERATED_PERCENT * route.samples ||
	    100 * walls.alike > TOLERATED_PERCENT * walls.samples;
}

/* Returns the first of red, blue and amber that does not clash, or else red. */
static uint32_t
route_color(const struct mz_over *over)
{
	static const uint32_t colors[] = { ROUTE_RED, 0x1068FF, 0xFFC000 };

	for (size_t i = 0; i < MZ_COUNT(colors); i++)
		if (!clashes(over, colors[i]))
			return colors[i];
	return ROUTE_RED;
}

/* A pen one pixel wide is square, to fill the pixels at the corners. */
static struct mz_pen
pen_of(uint32_t rgb, double radius)
{
	return (struct mz_pen){ MZ_TRUE_COLOR + rgb,
		2 * MZ_MAX(radius, MIN_RADIUS), radius > MIN_RADIUS };
}

/* The line is one shape, so that its soft edges do not harden where it overlaps
 * itself. */
static void
paint_line(struct mz_canvas *canvas, const struct mz_over *over)
{
	const struct mz_point *points = over->course.points;
	const double *room = over->room;
	const uint32_t rgb = route_color(over);
	struct mz_pen pen = { 0 };

	for (size_t i = 1; i < over->course.count; i++) {
		const double most = room != NULL ?
		    SHARE_OF_ROOM * MZ_MIN(room[i - 1], room[i]) :
		    HUGE_VAL;
		const struct mz_pen next =
		    pen_of(rgb, MZ_MIN(over->corridor * LINE_RADIUS, most));

		if (next.width != pen.width) {
			pen = next;
			canvas->begin(canvas, pen);
			canvas->add(canvas, MZ_MOVE_TO, &points[i - 1]);
		}
		canvas->add(canvas, MZ_LINE_TO, &points[i]);
	}
	canvas->end(canvas, pen);
}

static void
paint_disc(struct mz_canvas *canvas, struct mz_point at, struct mz_pen pen)
{
	canvas->begin(canvas, pen);
	canvas->add(canvas, MZ_MOVE_TO, &at);
	canvas->add(canvas, MZ_LINE_TO, &at);
	canvas->end(canvas, pen);
}

/* Moves a coordinate in from the picture's edges, so that a disc is whole. */
static double
clear_of_edges(double at, double radius, uint32_t size)
{
	radius = MZ_MIN(radius, size / 2.0);
	return MZ_MIN(MZ_MAX(at, radius), size - radius);
}

static bool
is_in_disc(const struct mz_pixels *pixels, struct mz_point at, double reach,
    uint32_t color)
{
	for (unsigned corner = 0; corner < 4; corner++) {
		const struct mz_point way = { corner % 2 == 0 ? -1 : 1,
			corner < 2 ? -1 : 1 };
		const struct mz_point probe = mz_along(at, way, reach);

		if (!is_inside(pixels, probe) ||
		    !has_hue_at(pixels, probe, color))
			return false;
	}
	return true;
}

/* Whether the picture has its own disc on an end, or just outside its gap. */
static bool
has_disc(const struct mz_over *over, struct mz_point end, uint32_t color)
{
	const double step = over->corridor / STEPS_PER_CORRIDOR;

	for (int y = -DISC_STEPS; y <= DISC_STEPS; y++)
		for (int x = -DISC_STEPS; x <= DISC_STEPS; x++)
			if (is_in_disc(over->pixels,
				mz_along(end, (struct mz_point){ x, y }, step),
				over->corridor * DISC_PROBE, color))
				return true;
	return false;
}

/* A white rim sets each disc off from a line or a picture of its own colour. */
static void
paint_end(
    struct mz_canvas *canvas, const struct mz_over *over, struct mz_end end)
{
	const double corridor = over->corridor, radius = corridor * DISC_RADIUS;
	const uint32_t color = end.is_start ? START_GREEN : ROUTE_RED;
	struct mz_point at = mz_picture_middle(over->map, mz_pos_of(end.node));

	if (mz_end_count(over->maze) == 2 &&
	    corridor >= MIN_CORRIDOR_FOR_DISC && has_disc(over, at, color))
		return;
	at.x = clear_of_edges(at.x, radius, over->pixels->width);
	at.y = clear_of_edges(at.y, radius, over->pixels->height);
	if (corridor >= MIN_CORRIDOR_FOR_RIM)
		paint_disc(
		    canvas, at, pen_of(RIM_WHITE, corridor * RIM_RADIUS));
	paint_disc(canvas, at, pen_of(color, radius));
}

bool
mz_draw_over(struct mz_pixels *pixels, const struct mz_picture_map *map,
    const struct mz_maze *maze, bool with_route, struct mz_error *err)
{
	struct mz_over over = { pixels, map, maze,
		with_route && maze->has_start && maze->route.known,
		.course.err = err };
	struct mz_pixel_canvas canvas;

	if (map->is_grid)
		over.corridor = narrowest_corridor(map);
	else
		mz_relax_route(
		    &over, position_size(map, map->columns / 2, map->rows / 2));
	if (map->is_grid && over.has_line)
		follow_grid(&over);
	if (mz_pixel_canvas_init(&canvas, pixels, err) &&
	    err->status == MZ_OK) {
		if (over.has_line)
			paint_line(&canvas.stroker.canvas, &over);
		for (size_t i = 0; i < mz_end_count(maze); i++)
			paint_end(
			    &canvas.stroker.canvas, &over, mz_end_at(maze, i));
	}
	mz_pixel_canvas_free(&canvas);
	mz_free(over.course.points);
	mz_free(over.room);
	return err->status == MZ_OK;
}

static bool
render_over(struct mz_render *render, const struct mz_drawing *drawing)
{
	return mz_draw_over(drawing->backdrop, drawing->map, drawing->maze,
		   !render->options->no_solution, render->err) &&
	    mz_put_rgb_png(render->out, drawing->backdrop, render->err);
}

const struct mz_renderer mz_over_renderer = { .name = "png over a picture",
	.extension = ".png",
	.traits = MZ_BINARY,
	.draw = render_over };
