/* A NumPy array of mazes, with the values of enum mz_npy_value. */
#include "import/importer.h"
#include "maze/ends.h"
#include "maze/gaps.h"
#include "maze/moves.h"

struct plane {
	struct mz_import *job;
	struct mz_list starts, goals;
	struct mz_node_set route;
};

static bool
take_value(struct plane *plane, struct mz_pos pos, const char *item)
{
	struct mz_import *job = plane->job;
	const uint8_t value = (uint8_t)*item;
	bool is_known = value <= MZ_NPY_ROUTE;

	for (size_t i = 1; i < job->planes->item_size; i++)
		is_known &= item[i] == 0;
	if (!is_known)
		return mz_refuse(job->err,
		    "the value at %lu,%lu is not from 0 to 4",
		    (unsigned long)pos.x, (unsigned long)pos.y);
	if (value != MZ_NPY_WALL)
		mz_grid_set(&job->maze->grid, pos);
	if (value == MZ_NPY_ROUTE)
		mz_grid_set(&plane->route.bits, pos);
	if (value != MZ_NPY_START && value != MZ_NPY_GOAL)
		return true;
	if (plane->starts.count + plane->goals.count == MZ_MAX_PLACES)
		return mz_refuse(job->err, "it goes past " MZ_PLACES_LIMIT);
	return mz_list_push(
	    value == MZ_NPY_START ? &plane->starts : &plane->goals,
	    mz_node_at(pos), job->err);
}

/* The grids grow a row at a time, so that a header that overstates the size
 * costs no memory. */
static bool
take_rows(struct plane *plane)
{
	struct mz_import *job = plane->job;
	const struct mz_npy_shape *shape = job->planes;
	const size_t row_size = (size_t)shape->width * shape->item_size;

	if (!mz_grid_init(&job->maze->grid, shape->width, 0, job->err) ||
	    !mz_grid_init(&plane->route.bits, shape->width, 0, job->err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; pos.y < shape->height; pos.y++) {
		const struct mz_text row =
		    mz_source_ahead(job->source, row_size);

		if (row.len < row_size)
			return mz_refuse(job->err, "it is cut short in row %lu",
			    (unsigned long)pos.y);
		if (mz_grid_add_row(&job->maze->grid, job->err) == NULL ||
		    mz_grid_add_row(&plane->route.bits, job->err) == NULL)
			return false;
		for (pos.x = 0; pos.x < shape->width; pos.x++)
			if (!take_value(
				plane, pos, row.at + pos.x * shape->item_size))
				return false;
		job->source->pos += row_size;
		mz_source_renew(job->source);
	}
	return true;
}

static bool
set_ends(const struct plane *plane)
{
	struct mz_import *job = plane->job;

	if (plane->starts.count > 1)
		return mz_refuse(job->err,
		    "it has %zu starts, and a maze has one",
		    plane->starts.count);
	if (plane->starts.count + plane->goals.count == 0)
		return mz_maze_gap_ends(job->maze, true, job->err);
	if (plane->starts.count == 1)
		mz_maze_set_start(job->maze, plane->starts.items[0]);
	for (size_t i = 0; i < plane->goals.count; i++)
		if (!mz_maze_add_goal(
			job->maze, plane->goals.items[i], job->err))
			return false;
	return true;
}

/* Finds the next move of the route from move->to: to the only marked neighbour
 * or, for the last step, to a goal. */
static bool
find_next_move(const struct plane *plane, bool is_last, struct mz_move *move)
{
	const struct mz_maze *maze = plane->job->maze;
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(maze, move->to, moves);
	unsigned ways = 0;

	for (unsigned i = 0; i < count; i++) {
		if (is_last ? mz_is_goal(maze, moves[i].to) :
			      mz_node_set_has(&plane->route, moves[i].to)) {
			*move = moves[i];
			ways++;
		}
	}
	return ways == 1 || (is_last && ways > 0);
}

/* Follows the route's marks from the start. They have no order, so a route that
 * touches itself is ambiguous, and is dropped. */
static bool
trace_route(struct plane *plane)
{
	struct mz_maze *maze = plane->job->maze;
	const uint64_t marks = mz_node_set_count(&plane->route);
	struct mz_move move = { .to = maze->start };

	for (uint64_t step = 0; marks > 0 && step <= marks; step++) {
		if (!maze->has_start ||
		    !find_next_move(plane, step == marks, &move)) {
			mz_route_free(&maze->route);
			plane->job->warning =
			    "the route's marks are not one line from the start "
			    "to a goal, and are dropped";
			return true;
		}
		mz_node_set_remove(&plane->route, move.to);
		if (!mz_route_add(&maze->route, move.side, plane->job->err))
			return false;
	}
	return true;
}

static bool
take_header(struct mz_import *job)
{
	struct mz_npy_shape *shape = job->planes;

	if (!mz_source_take(job->source, MZ_NPY_MAGIC))
		return mz_refuse(
		    job->err, "it does not begin as a .npy file does");
	job->claimed = true;
	mz_source_forget(job->source);
	if (!mz_take_npy_header(job->source, shape))
		return false;
	if (shape->count == 0 || shape->height == 0 || shape->width == 0)
		return mz_refuse(job->err, "it is empty");
	return mz_grid_fits(shape->width, shape->height, job->err);
}

/* Only the first maze of an array has the header before it. */
static bool
read_plane(struct plane *plane)
{
	struct mz_import *job = plane->job;

	if (job->planes->count == 0 && !take_header(job))
		return false;
	if (!take_rows(plane) || !set_ends(plane))
		return false;
	return job->options->as_original || trace_route(plane);
}

bool
mz_import_npy(struct mz_import *job)
{
	struct plane plane = { .job = job };
	bool ok = read_plane(&plane);

	job->more_follows = ok && --job->planes->count > 0;
	if (ok && !job->more_follows && mz_source_peek(job->source) >= 0)
		ok =
		    mz_refuse(job->err, "it has more data than its shape says");
	mz_free(plane.starts.items);
	mz_free(plane.goals.items);
	mz_node_set_free(&plane.route);
	return ok;
}
