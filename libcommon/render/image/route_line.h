/* render/image/route_line.h: the course of a route through its picture. */
#ifndef MZ_RENDER_IMAGE_ROUTE_LINE_H
#define MZ_RENDER_IMAGE_ROUTE_LINE_H

#include "maze/walk.h"
#include "render/image/band.h"

/* Starts out zeroed. Its points and lengths are in the picture's pixels. */
struct mz_route_line {
	struct mz_polyline course; /* empty if no route was asked for */
	double corridor;	   /* the usual width from wall to wall */
	/* If this is not NULL, it has each point's distance from a wall. */
	double *room;
};

/* Finds the width of the corridors and, with `with_route`, the course of the
 * maze's route. Free the line whether or not this succeeds. */
bool mz_find_route_line(struct mz_route_line *line,
    const struct mz_picture_map *map, const struct mz_maze *maze,
    bool with_route, struct mz_error *err);
void mz_route_line_free(struct mz_route_line *line);

#endif
