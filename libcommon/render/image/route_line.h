/* render/image/route_line.h: the course of a route through its picture. */
#ifndef MZ_RENDER_IMAGE_ROUTE_LINE_H
#define MZ_RENDER_IMAGE_ROUTE_LINE_H

#include "maze/walk.h"
#include "render/image/polyline.h"

/* Starts out zeroed. Its points and lengths are in the picture's pixels. */
struct mz_route_line {
	struct mz_polyline course; /* empty if no route was asked for */
	double corridor;	   /* the usual width from wall to wall */
	/* If this is not NULL, it has each point's distance from a wall. */
	double *room;
};

/* These find the width of the corridors and, with `with_route`, the course of
 * the maze's route. Free the line whether or not they succeed. The first is for
 * positions that are the picture's walls and corridors, and the second for
 * positions that are its pixels. */
bool mz_line_through_grid(struct mz_route_line *line,
    const struct mz_picture_map *map, const struct mz_maze *maze,
    bool with_route, struct mz_error *err);
bool mz_line_through_pixels(struct mz_route_line *line,
    const struct mz_picture_map *map, const struct mz_maze *maze,
    bool with_route, struct mz_error *err);

/* Returns the length in pixels of a position's shorter side. */
static inline double
mz_position_size(const struct mz_picture_map *map, uint32_t x, uint32_t y)
{
	const struct mz_point corner =
	    mz_picture_point(map, (struct mz_point){ x, y });
	const double width = mz_span(
	    corner, mz_picture_point(map, (struct mz_point){ x + 1, y }));
	const double height = mz_span(
	    corner, mz_picture_point(map, (struct mz_point){ x, y + 1 }));

	return MZ_MIN(width, height);
}

/* Whether a walk's next step undoes its last. */
static inline bool
mz_walk_turns_back(const struct mz_walk *walk)
{
	const uint64_t step = walk->steps_taken;

	return step > 0 && step < walk->route->steps &&
	    mz_route_side(walk->route, step) ==
	    mz_opposite(mz_route_side(walk->route, step - 1));
}

static inline void
mz_route_line_free(struct mz_route_line *line)
{
	mz_free(line->course.points);
	mz_free(line->room);
	*line = (struct mz_route_line){ 0 };
}

#endif
