/* A route over pixels hugs the walls and makes staircases, so it is reshaped
 * before it is drawn. */
#include "maze/ends.h"
#include "maze/walk.h"
#include "render/image/band.h"
#include "render/image/route_line.h"

#define ROUTE_SAMPLES 200U

/* A space that is wider than this share of the maze is a room, and no guide to
 * how bold a line should be. */
#define WIDEST_CORRIDOR 0.125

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
		sample = mz_clearance_of_corridor(
		    clearance, mz_middle_of(walk.node));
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
			    clearance, mz_middle_of(mz_end_at(maze, i).node));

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
		if (!mz_polyline_add(leg, mz_middle_of(walk->node), err))
			return false;
		if (leg->count > 1 && mz_walk_turns_back(walk))
			break;
	} while (mz_walk_on(walk));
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

bool
mz_line_through_pixels(struct mz_route_line *line,
    const struct mz_picture_map *map, const struct mz_maze *maze,
    bool with_route, struct mz_error *err)
{
	const double size =
	    mz_position_size(map, map->columns / 2, map->rows / 2);
	struct mz_clearance clearance;
	double usual;
	bool ok = true;

	if (!mz_clearance_init(&clearance, &maze->grid, err))
		return false;
	usual = usual_clearance(&clearance, maze);
	line->corridor = (2 * usual - 1) * size;
	if (with_route)
		ok = find_course(&line->course, maze, &clearance, usual, err) &&
		    move_to_picture(line, map, &clearance, size, err);
	mz_free(clearance.distances);
	return ok;
}
