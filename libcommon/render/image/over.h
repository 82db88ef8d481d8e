/* render/image/over.h: draws a route on the picture that its maze was read
 * from. */
#ifndef MZ_RENDER_IMAGE_OVER_H
#define MZ_RENDER_IMAGE_OVER_H

#include "codec/pixels.h"
#include "maze/ends.h"
#include "maze/picture_map.h"
#include "maze/walk.h"

/* Paints a green disc at the start and a red one at each goal. With
 * `with_route`, a known route is first painted as a smooth line down the middle
 * of the corridors. The map must have a column and a row for each of the
 * maze's. It fails only if memory is short. */
bool mz_draw_over(struct mz_pixels *pixels, const struct mz_picture_map *map,
    const struct mz_maze *maze, bool with_route, struct mz_error *err);

/* A point that cannot be added is left out, and the failure goes to `err`.
 * Release `points` with mz_free(). */
struct mz_polyline {
	struct mz_error *err;
	struct mz_point *points;
	size_t count, cap;
};

static inline bool
mz_polyline_add(struct mz_polyline *line, struct mz_point point)
{
	return MZ_APPEND(
	    line->points, line->count, line->cap, line->err, point);
}

/* The course of a route through its picture. Lengths are in pixels. */
struct mz_over {
	const struct mz_pixels *pixels;
	const struct mz_picture_map *map;
	const struct mz_maze *maze;
	bool has_line;
	struct mz_polyline course;
	double corridor; /* the usual width from wall to wall */
	double *room;	 /* NULL, or each point's distance from a wall */
};

/* Whether a walk's next step undoes its last. */
static inline bool
mz_turns_back(const struct mz_walk *walk)
{
	const uint64_t step = walk->steps_taken;

	return step > 0 && step < walk->route->steps &&
	    mz_route_side(walk->route, step) ==
	    mz_opposite(mz_route_side(walk->route, step - 1));
}

/* band.c: finds the last three where the maze's positions are the picture's
 * pixels, each `size` wide. A failure goes to the course's error. */
void mz_relax_route(struct mz_over *over, double size);

#endif
