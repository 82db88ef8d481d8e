/* render/image/over.h: the steps that draw a route on the picture that its maze
 * was read from. */
#ifndef MZ_RENDER_IMAGE_OVER_H
#define MZ_RENDER_IMAGE_OVER_H

#include "codec/pixels.h"
#include "maze/clearance.h"
#include "maze/maze.h"
#include "maze/picture_map.h"
#include "maze/walk.h"

/* band.c: reshapes a walk over pixels as if it were an elastic band that the
 * walls repel. */

/* Starts out zeroed. Release `points` with mz_free(). */
struct mz_polyline {
	struct mz_point *points;
	size_t count, cap;
};

bool mz_polyline_add(
    struct mz_polyline *line, struct mz_point point, struct mz_error *err);

/* Returns the distance to the nearest point of the segment between two others.
 */
double mz_distance_to_segment(
    struct mz_point point, struct mz_point from, struct mz_point to);

/* No point of a wall has this clearance, even at its corner. */
#define MZ_CLEAR_OF_WALLS 0.95

/* Whether a segment has at least so much clearance all along it. */
bool mz_segment_is_clear(const struct mz_clearance *clearance,
    struct mz_point from, struct mz_point to, double least);

/* Returns the clearance in the middle of the corridor that a point is in. */
double mz_clearance_of_corridor(
    const struct mz_clearance *clearance, struct mz_point at);

/* The band starts as the middles of the positions of a walk. It ends up smooth,
 * in the middle of corridors and straight across rooms, with its ends unmoved,
 * and it never crosses a wall. `usual` is the clearance in the middle of a
 * usual corridor. */
bool mz_relax_band(struct mz_polyline *band,
    const struct mz_clearance *clearance, double usual, struct mz_error *err);

/* route_line.c: the course of a route through its picture. */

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

/* over.c: paints a maze's route and ends on its own picture. */

/* Paints a green disc at the start and a red one at each goal. With
 * `with_route`, a known route is first painted as a smooth line down the middle
 * of the corridors. The map must have a column and a row for each of the
 * maze's. It fails only if memory is short. */
bool mz_draw_over(struct mz_pixels *pixels, const struct mz_picture_map *map,
    const struct mz_maze *maze, bool with_route, struct mz_error *err);

#endif
