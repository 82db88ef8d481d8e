/* A route through a true grid runs through the middles of its positions, and
 * rounds its corners. */
#include "maze/walk.h"
#include "render/image/route_line.h"

#define CORNER_SEGMENTS 8U

/* Cells lie in the odd columns and rows, and the even ones may be thin. */
static double
narrowest_corridor(const struct mz_picture_map *map)
{
	const uint32_t x0 = map->columns > 1, y0 = map->rows > 1;
	double least = mz_position_size(map, x0, y0);

	for (uint32_t x = 3; x + 1 < map->columns; x += 2)
		least = MZ_MIN(least, mz_position_size(map, x, y0));
	for (uint32_t y = 3; y + 1 < map->rows; y += 2)
		least = MZ_MIN(least, mz_position_size(map, x0, y));
	return least;
}

/* Lists the route's two ends and, between them, each place where it turns. A
 * place where it turns back is listed twice, so that no curve cuts it off. */
static bool
find_corners(struct mz_polyline *corners, const struct mz_picture_map *map,
    const struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_route *route = &maze->route;
	struct mz_walk walk = mz_walk_from_start(maze, route);

	do {
		const uint64_t step = walk.steps_taken;
		struct mz_point corner;

		if (step > 0 && step < route->steps &&
		    mz_route_side(route, step) ==
			mz_route_side(route, step - 1))
			continue;
		corner = mz_picture_middle(map, mz_pos_of(walk.node));
		if (!mz_polyline_add(corners, corner, err))
			return false;
		if (mz_walk_turns_back(&walk) &&
		    !mz_polyline_add(corners, corner, err))
			return false;
	} while (mz_walk_on(&walk));
	return true;
}

/* Returns where the curve round a corner meets the straight to a neighbouring
 * corner, which keeps half of that straight for its own curve. */
static struct mz_point
curve_end(struct mz_point corner, struct mz_point neighbor, double radius)
{
	const double length = mz_span(corner, neighbor);

	return mz_between(
	    corner, neighbor, length > 2 * radius ? radius / length : 0.5);
}

/* Adds a quadratic Bezier curve in place of the middle one of three corners. */
static bool
add_curve(struct mz_route_line *line, const struct mz_point corners[3],
    struct mz_error *err)
{
	const struct mz_point from =
	    curve_end(corners[1], corners[0], line->corridor / 2);
	const struct mz_point to =
	    curve_end(corners[1], corners[2], line->corridor / 2);

	for (unsigned i = 0; i <= CORNER_SEGMENTS; i++) {
		const double share = (double)i / CORNER_SEGMENTS;
		const struct mz_point point =
		    mz_between(mz_between(from, corners[1], share),
			mz_between(corners[1], to, share), share);

		if (!mz_polyline_add(&line->course, point, err))
			return false;
	}
	return true;
}

bool
mz_line_through_grid(struct mz_route_line *line,
    const struct mz_picture_map *map, const struct mz_maze *maze,
    bool with_route, struct mz_error *err)
{
	struct mz_polyline corners = { 0 };
	bool ok;

	line->corridor = narrowest_corridor(map);
	if (!with_route)
		return true;
	ok = find_corners(&corners, map, maze, err);
	for (size_t i = 0; ok && i < corners.count; i++)
		/* A curve in a corridor of a few pixels would blur its walls.
		 */
		if (i == 0 || i + 1 == corners.count || line->corridor < 3)
			ok = mz_polyline_add(
			    &line->course, corners.points[i], err);
		else
			ok = add_curve(line, corners.points + i - 1, err);
	mz_free(corners.points);
	return ok;
}
