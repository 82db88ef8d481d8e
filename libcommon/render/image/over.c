#include "render/image/over.h"

#include "maze/ends.h"
#include "maze/walk.h"
#include "render/image/pixel_canvas.h"
#include "render/image/png.h"
#include "render/render.h"

#define ROUTE_RED 0xE81C24U
#define START_GREEN 0x10A838U
#define RIM_WHITE 0xFFFFFFU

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

static const uint32_t colors[] = { ROUTE_RED, 0x1068FF, 0xFFC000 };
#define COLORS MZ_COUNT(colors)

/* A pixel whose channels differ by less than this is grey, and has no hue. */
#define MIN_CHROMA 40

/* A colour clashes if over this share of the walls or the route has its hue. */
#define TOLERATED_SHARE 0.15

#define MAX_ROWS_SAMPLED 100U

struct hue_counts {
	uint64_t samples, alike[COLORS];
};

/* Returns the hue in degrees, or a negative number for a grey. */
static int
hue_of(int red, int green, int blue)
{
	const int most = MZ_MAX(red, MZ_MAX(green, blue));
	const int chroma = most - MZ_MIN(red, MZ_MIN(green, blue));

	if (chroma < MIN_CHROMA)
		return -1;
	if (most == red)
		return (360 + 60 * (green - blue) / chroma) % 360;
	if (most == green)
		return 120 + 60 * (blue - red) / chroma;
	return 240 + 60 * (red - green) / chroma;
}

static bool
has_hue_of(const uint8_t *rgb, uint32_t color)
{
	const int hue = hue_of(rgb[0], rgb[1], rgb[2]);
	const int other =
	    hue_of(color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF);
	const int turn = (hue - other + 360) % 360;

	return hue >= 0 && MZ_MIN(turn, 360 - turn) <= 30;
}

static void
sample(struct hue_counts *counts, const struct mz_pixels *pixels,
    const struct mz_picture_map *map, uint64_t node)
{
	const struct mz_point at = mz_picture_middle(map, mz_pos_of(node));

	if (!(at.x >= 0 && at.x < pixels->width && at.y >= 0 &&
		at.y < pixels->height))
		return;
	counts->samples++;
	for (size_t i = 0; i < COLORS; i++)
		counts->alike[i] += has_hue_of(
		    mz_pixel_at(pixels, (uint32_t)at.x, (uint32_t)at.y),
		    colors[i]);
}

static double
share_alike(const struct hue_counts *counts, size_t color)
{
	return (double)counts->alike[color] /
	    (double)MZ_MAX(counts->samples, 1);
}

/* Only walls beside floor count, since the rest may be a sealed margin. */
static void
sample_walls(struct hue_counts *counts, const struct mz_pixels *pixels,
    const struct mz_picture_map *map, const struct mz_grid *grid)
{
	for (uint32_t y = 0; y < grid->height;
	     y += 1 + grid->height / MAX_ROWS_SAMPLED)
		for (struct mz_pos pos = { 0, y }; pos.x < grid->width; pos.x++)
			if (!mz_grid_get(grid, pos) &&
			    mz_grid_ways(grid, pos) != 0)
				sample(counts, pixels, map, mz_node_at(pos));
}

/* Returns red, unless the picture has that hue in the maze's walls or along its
 * route. Then it returns blue or, failing that, amber. */
static uint32_t
route_color(const struct mz_pixels *pixels, const struct mz_picture_map *map,
    const struct mz_maze *maze)
{
	struct mz_walk walk = mz_walk_from_start(maze, &maze->route);
	struct hue_counts route = { 0 }, walls = { 0 };

	while (mz_walk_step(&walk))
		sample(&route, pixels, map, walk.node);
	sample_walls(&walls, pixels, map, &maze->grid);
	for (size_t i = 0; i < COLORS; i++)
		if (share_alike(&route, i) <= TOLERATED_SHARE &&
		    share_alike(&walls, i) <= TOLERATED_SHARE)
			return colors[i];
	return colors[0];
}

/* Returns the radius of the segment that ends at a point of the course. */
static double
line_radius(const struct mz_route_line *line, size_t end)
{
	double radius = line->corridor * LINE_RADIUS;

	if (line->room != NULL)
		radius = MZ_MIN(radius,
		    SHARE_OF_ROOM *
			MZ_MIN(line->room[end - 1], line->room[end]));
	return radius;
}

/* A pen one pixel wide is square, so that it fills the pixels at the corners.
 */
static struct mz_pen
pen_of(uint32_t rgb, double radius)
{
	return (struct mz_pen){ MZ_TRUE_COLOR + rgb,
		2 * MZ_MAX(radius, MIN_RADIUS), radius > MIN_RADIUS };
}

/* The line is one shape, so that its soft edges do not harden where it overlaps
 * itself. */
static void
paint_line(
    struct mz_canvas *canvas, const struct mz_route_line *line, uint32_t rgb)
{
	const struct mz_point *points = line->course.points;
	struct mz_pen pen = { 0 };

	for (size_t i = 1; i < line->course.count; i++) {
		const struct mz_pen next = pen_of(rgb, line_radius(line, i));

		if (next.width != pen.width) {
			pen = next;
			canvas->begin(canvas, pen);
			canvas->move(canvas, points[i - 1]);
		}
		canvas->line(canvas, points[i]);
	}
	canvas->end(canvas, pen);
}

static void
paint_disc(
    struct mz_canvas *canvas, struct mz_point at, double radius, uint32_t rgb)
{
	const struct mz_pen pen = pen_of(rgb, radius);

	canvas->begin(canvas, pen);
	canvas->move(canvas, at);
	canvas->line(canvas, at);
	canvas->end(canvas, pen);
}

/* Moves a coordinate in from the picture's edges, so that a disc there is
 * whole. */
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
		const double x = at.x + (corner % 2 == 0 ? -reach : reach);
		const double y = at.y + (corner < 2 ? -reach : reach);

		if (!(x >= 0 && x < pixels->width && y >= 0 &&
			y < pixels->height) ||
		    !has_hue_of(
			mz_pixel_at(pixels, (uint32_t)x, (uint32_t)y), color))
			return false;
	}
	return true;
}

/* Whether the picture has its own disc on an end, or just outside its gap. */
static bool
has_disc(const struct mz_pixels *pixels, struct mz_point end, double corridor,
    uint32_t color)
{
	const double step = corridor / STEPS_PER_CORRIDOR;

	for (int y = -DISC_STEPS; y <= DISC_STEPS; y++)
		for (int x = -DISC_STEPS; x <= DISC_STEPS; x++)
			if (is_in_disc(pixels,
				(struct mz_point){
				    end.x + x * step, end.y + y * step },
				corridor * DISC_PROBE, color))
				return true;
	return false;
}

/* A white rim sets each disc off from a line or a picture of its own colour. */
static void
paint_ends(struct mz_pixel_canvas *canvas, const struct mz_picture_map *map,
    const struct mz_maze *maze, double corridor)
{
	const double radius = corridor * DISC_RADIUS;

	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_end end = mz_end_at(maze, i);
		const uint32_t color = end.is_start ? START_GREEN : ROUTE_RED;
		struct mz_point at =
		    mz_picture_middle(map, mz_pos_of(end.node));

		if (mz_end_count(maze) == 2 &&
		    corridor >= MIN_CORRIDOR_FOR_DISC &&
		    has_disc(canvas->pixels, at, corridor, color))
			continue;
		at.x = clear_of_edges(at.x, radius, canvas->pixels->width);
		at.y = clear_of_edges(at.y, radius, canvas->pixels->height);
		if (corridor >= MIN_CORRIDOR_FOR_RIM)
			paint_disc(&canvas->stroker.canvas, at,
			    corridor * RIM_RADIUS, RIM_WHITE);
		paint_disc(&canvas->stroker.canvas, at, radius, color);
	}
}

bool
mz_draw_over(struct mz_pixels *pixels, const struct mz_picture_map *map,
    const struct mz_maze *maze, bool with_route, struct mz_error *err)
{
	const bool has_line =
	    with_route && maze->has_start && maze->route.known;
	struct mz_route_line line = { 0 };
	struct mz_pixel_canvas canvas;

	if (mz_pixel_canvas_init(&canvas, pixels, err) &&
	    mz_find_route_line(&line, map, maze, has_line, err)) {
		if (has_line)
			paint_line(&canvas.stroker.canvas, &line,
			    route_color(pixels, map, maze));
		paint_ends(&canvas, map, maze, line.corridor);
	}
	mz_pixel_canvas_free(&canvas);
	mz_route_line_free(&line);
	return err->status == MZ_OK;
}

static bool
render_over(struct mz_render *render, const struct mz_drawing *drawing)
{
	if (!mz_draw_over(drawing->backdrop, drawing->map, drawing->maze,
		!render->options->no_solution, render->err))
		return false;
	return mz_put_rgb_png(
	    render->out, drawing->backdrop, mz_text_of(""), render->err);
}

const struct mz_renderer mz_over_renderer = { .name = "png over a picture",
	.extension = ".png",
	.traits = MZ_BINARY,
	.draw = render_over };
