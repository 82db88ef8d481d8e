#include "render/image/over.h"

#include "maze/ends.h"
#include "render/image/brush.h"
#include "render/image/route_color.h"
#include "render/image/route_line.h"

#define START_GREEN 0x10A838U
#define RIM_WHITE 0xFFFFFFU

/* These radii are shares of the width of a corridor. */
#define LINE_RADIUS (1.0 / 6)
#define DISC_RADIUS 0.38
#define RIM_RADIUS 0.45

/* These are in pixels. */
#define LEAST_RADIUS 0.5
#define LEAST_CORRIDOR_FOR_RIM 12

/* In a narrow place the line takes only this share of the room. */
#define SHARE_OF_ROOM 0.6

/* Returns the radius of the segment that ends at a point of the course. */
static double
line_radius(const struct mz_route_line *line, size_t end)
{
	double radius = line->corridor * LINE_RADIUS;

	if (line->room != NULL)
		radius = MZ_MIN(radius,
		    SHARE_OF_ROOM *
			MZ_MIN(line->room[end - 1], line->room[end]));
	return MZ_MAX(radius, LEAST_RADIUS);
}

static bool
paint_line(struct mz_pixels *pixels, const struct mz_route_line *line,
    uint32_t color, struct mz_error *err)
{
	const struct mz_point *points = line->course.points;
	const struct mz_brush brush = { pixels, color,
		mz_alloc(pixels->width, pixels->height, err) };

	if (brush.covered == NULL)
		return false;
	for (size_t i = 1; i < line->course.count; i++)
		mz_brush_stroke(
		    &brush, points[i - 1], points[i], line_radius(line, i));
	mz_free(brush.covered);
	return true;
}

static void
paint_disc(
    struct mz_pixels *pixels, struct mz_point at, double radius, uint32_t color)
{
	const struct mz_brush brush = { pixels, color, NULL };

	mz_brush_stroke(&brush, at, at, MZ_MAX(radius, LEAST_RADIUS));
}

/* Moves a coordinate in from the picture's edges, so that a disc there is
 * whole. */
static double
clear_of_edges(double at, double radius, uint32_t size)
{
	radius = MZ_MIN(radius, size / 2.0);
	return MZ_MIN(MZ_MAX(at, radius), size - radius);
}

/* A white rim sets each disc off from a line or a picture of its own colour. */
static void
paint_ends(struct mz_pixels *pixels, const struct mz_picture_map *map,
    const struct mz_maze *maze, double corridor)
{
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_end end = mz_end_at(maze, i);
		const struct mz_point middle =
		    mz_picture_middle(map, mz_pos_of(end.node));
		const struct mz_point at = { clear_of_edges(middle.x,
						 corridor * DISC_RADIUS,
						 pixels->width),
			clear_of_edges(
			    middle.y, corridor * DISC_RADIUS, pixels->height) };

		if (corridor >= LEAST_CORRIDOR_FOR_RIM)
			paint_disc(
			    pixels, at, corridor * RIM_RADIUS, RIM_WHITE);
		paint_disc(pixels, at, corridor * DISC_RADIUS,
		    end.is_start ? START_GREEN : MZ_OVER_RED);
	}
}

bool
mz_draw_over(struct mz_pixels *pixels, const struct mz_picture_map *map,
    const struct mz_maze *maze, bool with_route, struct mz_error *err)
{
	const bool has_line =
	    with_route && maze->has_start && maze->route.known;
	struct mz_route_line line = { 0 };
	bool ok = map->is_grid ?
	    mz_line_through_grid(&line, map, maze, has_line, err) :
	    mz_line_through_pixels(&line, map, maze, has_line, err);

	if (ok && has_line)
		ok = paint_line(
		    pixels, &line, mz_route_color(pixels, map, maze), err);
	if (ok)
		paint_ends(pixels, map, maze, line.corridor);
	mz_route_line_free(&line);
	return ok;
}
