/* Where the maze's positions are the picture's walls and corridors, the line
 * runs through their middles and rounds its corners. Where they are its pixels,
 * the route hugs the walls in staircases, so it is relaxed as an elastic band.
 */
#include "render/image/over.h"

#include "maze/ends.h"
#include "maze/walk.h"

#define CORNER_SEGMENTS 8U
#define ROUTE_SAMPLES 200U

/* A space that is wider than this share of the maze is a room, and no guide to
 * how bold a line should be. */
#define WIDEST_CORRIDOR 0.125

/* Returns the length in pixels of a position's shorter side. */
static double
position_size(const struct mz_picture_map *map, uint32_t x, uint32_t y)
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
static bool
turns_back(const struct mz_walk *walk)
{
	const uint64_t step = walk->steps_taken;

	return step > 0 && step < walk->route->steps &&
	    mz_route_side(walk->route, step) ==
	    mz_opposite(mz_route_side(walk->route, step - 1));
}

/* Returns the middle of a node's position, in positions. */
static struct mz_point
middle_of(uint64_t node)
{
	const struct mz_pos pos = mz_pos_of(node);

	return (struct mz_point){ pos.x + 0.5, pos.y + 0.5 };
}

/* Cells lie in the odd columns and rows, and the even ones may be thin. */
static double
narrowest_corridor(const struct mz_picture_map *map)
{
	const uint32_t x0 = map->columns > 1, y0 = map->rows > 1;
	double least = position_size(map, x0, y0);

	for (uint32_t x = 3; x + 1 < map->columns; x += 2)
		least = MZ_MIN(least, position_size(map, x, y0));
	for (uint32_t y = 3; y + 1 < map->rows; y += 2)
		least = MZ_MIN(least, position_size(map, x0, y));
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
		if (turns_back(&walk) && !mz_polyline_add(corners, corner, err))
			return false;
	} while (mz_walk_step(&walk));
	return true;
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
		    mz_towards(mz_towards(from, corners[1], share),
			mz_towards(corners[1], to, share), share);

		if (!mz_polyline_add(&line->course, point, err))
			return false;
	}
	return true;
}

static bool
line_through_grid(struct mz_route_line *line, const struct mz_picture_map *map,
    const struct mz_maze *maze, bool with_route, struct mz_error *err)
{
	struct mz_polyline corners = { 0 };
	bool ok;

	line->corridor = narrowest_corridor(map);
	if (!with_route)
		return true;
	ok = find_corners(&corners, map, maze, err);
	for (size_t i = 0; ok && i < corners.count; i++)
		/* In a corridor of a few pixels, a curve would blur the walls.
		 */
		if (i == 0 || i + 1 == corners.count || line->corridor < 3)
			ok = mz_polyline_add(
			    &line->course, corners.points[i], err);
		else
			ok = add_curve(line, corners.points + i - 1, err);
	mz_free(corners.points);
	return ok;
}

/* Returns the clearance in the middle of a usual corridor of the route. It
 * takes a low rank among its samples, since junctions and rooms are wider. */
static double
clearance_along_route(
    const struct mz_clearance *clearance, const struct mz_maze *maze)
{
	struct mz_walk walk = mz_walk_from_start(maze, &maze->route);
	double sorted[ROUTE_SAMPLES] = { 0 };

	for (unsigned count = 0; count < ROUTE_SAMPLES; count++) {
		unsigned place = count;
		double sample;

		mz_walk_until(&walk, maze->route.steps * count / ROUTE_SAMPLES);
		sample =
		    mz_clearance_of_corridor(clearance, middle_of(walk.node));
		for (; place > 0 && sorted[place - 1] > sample; place--)
			sorted[place] = sorted[place - 1];
		sorted[place] = sample;
	}
	return sorted[ROUTE_SAMPLES / 3];
}

static double
usual_clearance(
    const struct mz_clearance *clearance, const struct mz_maze *maze)
{
	double usual =
	    WIDEST_CORRIDOR / 2 * MZ_MAX(maze->grid.width, maze->grid.height);

	if (maze->has_start && maze->route.known) {
		const double along = clearance_along_route(clearance, maze);

		usual = MZ_MIN(usual, along);
	} else
		for (size_t i = 0; i < mz_end_count(maze); i++) {
			const double at_end = mz_clearance_of_corridor(
			    clearance, middle_of(mz_end_at(maze, i).node));

			usual = MZ_MIN(usual, at_end);
		}
	return MZ_MAX(usual, 1);
}

/* Lists the walk's points up to its end, or to where it next turns back. */
static bool
take_leg(struct mz_polyline *leg, struct mz_walk *walk, struct mz_error *err)
{
	leg->count = 0;
	do {
		if (!mz_polyline_add(leg, middle_of(walk->node), err))
			return false;
		if (leg->count > 1 && turns_back(walk))
			break;
	} while (mz_walk_step(walk));
	return true;
}

/* Each leg is relaxed alone, or the band would pull out of the dead ends that
 * the route visits. */
static bool
find_course(struct mz_polyline *course, const struct mz_maze *maze,
    const struct mz_clearance *clearance, double usual, struct mz_error *err)
{
	struct mz_walk walk = mz_walk_from_start(maze, &maze->route);
	struct mz_polyline leg = { 0 };
	bool ok;

	do {
		ok = take_leg(&leg, &walk, err) &&
		    mz_relax_band(&leg, clearance, usual, err);
		for (size_t i = 0; ok && i < leg.count; i++)
			ok = mz_polyline_add(course, leg.points[i], err);
	} while (ok && walk.steps_taken < maze->route.steps);
	mz_free(leg.points);
	return ok;
}

/* Turns the course from positions, each `size` pixels wide, into pixels. */
static bool
move_to_picture(struct mz_route_line *line, const struct mz_picture_map *map,
    const struct mz_clearance *clearance, double size, struct mz_error *err)
{
	line->room = mz_alloc(line->course.count, sizeof *line->room, err);
	if (line->room == NULL)
		return false;
	for (size_t i = 0; i < line->course.count; i++) {
		struct mz_point *point = line->course.points + i;

		line->room[i] =
		    (mz_clearance_at(clearance, *point) - 0.5) * size;
		*point = mz_picture_point(map, *point);
	}
	return true;
}

static bool
line_through_pixels(struct mz_route_line *line,
    const struct mz_picture_map *map, const struct mz_maze *maze,
    bool with_route, struct mz_error *err)
{
	const double size = position_size(map, map->columns / 2, map->rows / 2);
	struct mz_clearance clearance;
	double usual;
	bool ok = true;

	if (!mz_clearance_init(&clearance, &maze->grid, MZ_WALL_BEYOND, err))
		return false;
	usual = usual_clearance(&clearance, maze);
	line->corridor = (2 * usual - 1) * size;
	if (with_route)
		ok = find_course(&line->course, maze, &clearance, usual, err) &&
		    move_to_picture(line, map, &clearance, size, err);
	mz_free(clearance.distances);
	return ok;
}

bool
mz_find_route_line(struct mz_route_line *line, const struct mz_picture_map *map,
    const struct mz_maze *maze, bool with_route, struct mz_error *err)
{
	return (map->is_grid ? line_through_grid : line_through_pixels)(
	    line, map, maze, with_route, err);
}

void
mz_route_line_free(struct mz_route_line *line)
{
	mz_free(line->course.points);
	mz_free(line->room);
}
