/* What readers say of a damaged save: a route that does not fit, a stray
 * character, or missing rows. */
#include "save/reader.h"

#include <stdio.h>

#include "maze/gaps.h"
#include "maze/reach.h"
#include "maze/walk.h"

/* Says what is wrong with a route. *step is the one at fault, or else 0. */
static const char *
find_fault(const struct mz_maze *maze, uint64_t *step)
{
	const struct mz_route *route = &maze->route;

	*step = 0;
	if (!maze->has_start || !mz_is_open(maze, maze->start) ||
	    route->flaw == MZ_WRONG_START)
		return "step 1 does not leave from the start";
	*step = mz_count_open_steps(maze, route) + 1;
	if (*step <= route->steps)
		return "goes into a wall";
	if (route->flaw != MZ_NO_FLAW)
		return route->flaw == MZ_JUMP ? "jumps" : "cannot be read";
	*step = route->steps;
	return *step > 0 ? "is its last, and reaches no goal" :
			   "it has no steps";
}

void
mz_drop_route(struct mz_reader *reader, struct mz_maze *maze)
{
	uint64_t step;
	const char *fault = find_fault(maze, &step);
	char place[32] = "";

	if (step > 0)
		snprintf(place, sizeof place, "step %llu ",
		    (unsigned long long)step);
	snprintf(reader->route_warning, sizeof reader->route_warning,
	    MZ_ROUTE_DROPPED ": %s%s", place, fault);
	reader->warning = reader->route_warning;
	mz_route_free(&maze->route);
}

bool
mz_refuse_character(
    struct mz_error *err, uint32_t code, unsigned long long line)
{
	if (err->status != MZ_OK)
		return false;
	if (!mz_is_unicode(code))
		return mz_refuse(err, "line %llu is not UTF-8 text", line);
	mz_refuse(err, "unexpected character '");
	mz_put_char(&err->message, code);
	mz_putf(&err->message, "' on line %llu", line);
	return false;
}

/* A truncated save shows by the unexplained openings in its bottom row. */

/* A maze with no seed may have been drawn with a second way out. */
#define SPARE_EXITS 1U

static uint64_t
count_open(const struct mz_grid *grid, uint32_t y)
{
	uint64_t count = 0;

	for (size_t i = 0; i < grid->stride; i++)
		count += mz_popcount(mz_grid_row(grid, y)[i]);
	return count;
}

/* Whether the border is closed but for the ends, and for more than `spare` gaps
 * in the bottom row. A filter that moves an end leaves its old gap behind, and
 * that is not counted either. */
static bool
is_open_only_below(const struct mz_maze *maze, unsigned spare)
{
	const struct mz_grid *grid = &maze->grid;
	const uint64_t bottom = count_open(grid, grid->height - 1);
	uint64_t ends_below = maze->goals_moved,
		 ends_elsewhere = maze->start_moved;

	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_pos end = mz_pos_of(mz_end_at(maze, i).node);

		if (!mz_grid_get(grid, end))
			continue;
		if (end.y == grid->height - 1)
			ends_below++;
		else if (mz_grid_on_border(grid, end))
			ends_elsewhere++;
	}
	return bottom > ends_below + spare &&
	    mz_border_openings(grid, grid->width) - bottom <= ends_elsewhere;
}

bool
mz_looks_generated(const struct mz_maze *maze)
{
	return maze->seed.kind != MZ_SEED_NONE && maze->grid.width % 2 == 1;
}

bool
mz_looks_truncated(const struct mz_maze *maze)
{
	const struct mz_grid *grid = &maze->grid;
	const bool generated = mz_looks_generated(maze);

	if (grid->height == 1)
		return generated && grid->width > 3;

	/* Fast path: nearly every whole maze has just its exit in the last
	 * row. */
	if (count_open(grid, grid->height - 1) <= 1 && !maze->goals_moved &&
	    mz_pos_of(maze->goals.items[0]).y == grid->height - 1)
		return false;
	if (!is_open_only_below(maze, generated ? 0 : SPARE_EXITS))
		return false;

	/* A stored route to a goal in the last row shows that none is lost. */
	return !(maze->route.known && !maze->route.unfinished &&
	    mz_route_fits(maze) &&
	    mz_pos_of(mz_goal_reached(maze)).y == grid->height - 1);
}

/* A generated maze has an odd height and is connected. It has extra gaps only
 * if its ends were chosen once, and then moved again by a filter. */
bool
mz_is_surely_truncated(const struct mz_maze *maze, struct mz_error *err)
{
	struct mz_node_set reached;
	bool is_split;

	if (!mz_looks_generated(maze))
		return false;
	if (!mz_maze_shows_ends(maze) || maze->grid.height % 2 == 0)
		return true;
	is_split = mz_reachable(maze, &reached, err) &&
	    mz_node_set_count(&reached) < mz_grid_count(&maze->grid);
	mz_node_set_free(&reached);
	return is_split;
}
