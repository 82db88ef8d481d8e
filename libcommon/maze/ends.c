#include "maze/ends.h"

#include "maze/moves.h"

/* The original's entrance or exit: see mz_maze_default_ends(). */
static uint64_t
usual_end(const struct mz_grid *grid, bool is_start)
{
	const struct mz_pos first = { is_start ? 1 : grid->width - 2,
		is_start ? 0 : grid->height - 1 };

	for (struct mz_pos pos = first; mz_grid_has(grid, pos);
	     pos = mz_step(pos, is_start ? MZ_SOUTH : MZ_NORTH))
		if (mz_grid_get(grid, pos))
			return mz_node_at(pos);
	return mz_node_at(first);
}

/* An end inside the border counts as moved even where the original's rule would
 * find it, because it has no gap, and only its letter can show where it is.
 * Every end in a graph counts as moved. */
static bool
is_moved(const struct mz_maze *maze, uint64_t node, bool is_start)
{
	return maze->graph != NULL ||
	    !mz_grid_on_border(&maze->grid, mz_pos_of(node)) ||
	    node != usual_end(&maze->grid, is_start);
}

void
mz_maze_set_start(struct mz_maze *maze, uint64_t node)
{
	maze->has_start = true;
	maze->start = node;
	maze->start_moved = is_moved(maze, node, true);
}

bool
mz_maze_add_goal(struct mz_maze *maze, uint64_t node, struct mz_error *err)
{
	maze->goals_moved =
	    maze->goals.count > 0 || is_moved(maze, node, false);
	return mz_list_push(&maze->goals, node, err);
}

bool
mz_maze_default_ends(struct mz_maze *maze, struct mz_error *err)
{
	if (!maze->has_start)
		maze->start = usual_end(&maze->grid, true);
	maze->has_start = true;
	if (maze->goals.count > 0)
		return true;
	return mz_list_push(&maze->goals, usual_end(&maze->grid, false), err);
}

bool
mz_starts_on_goal(const struct mz_maze *maze)
{
	return maze->has_start &&
	    (maze->streamed || mz_is_open(maze, maze->start)) &&
	    mz_is_goal(maze, maze->start);
}

/* If the file has a marker symbol for each end that is unknown, adds advice on
 * how to use those symbols. */
static void
offer_symbols(const struct mz_maze *maze, struct mz_sink *message)
{
	const struct mz_symbol_list *symbols = &maze->symbols;
	const bool lacks_both = mz_end_count(maze) == 0;
	bool lacks_start = !maze->has_start;

	if (symbols->count == 0 || symbols->count > 2 ||
	    symbols->count == mz_end_count(maze) ||
	    (symbols->count == 2 &&
		symbols->items[0].symbol == symbols->items[1].symbol))
		return;
	mz_puts(message, "; or, by its own marks,");
	for (size_t i = 0; i < symbols->count; i++) {
		if (!lacks_both &&
		    symbols->items[i].node == mz_end_at(maze, 0).node)
			continue;
		mz_puts(
		    message, lacks_start ? " --start char:" : " --goal char:");
		mz_put_symbol_word(message, symbols->items[i].symbol);
		lacks_start = false;
	}
	if (lacks_both && symbols->count == 1)
		mz_puts(message, ", or as the goal");
	else if (lacks_both)
		mz_puts(message, ", or the other way round");
}

bool
mz_maze_need_ends(const struct mz_maze *maze, struct mz_error *err)
{
	const char *unknown = "starts and ends";

	if (mz_maze_has_ends(maze))
		return true;
	if (err->status != MZ_OK)
		return false;
	if (maze->picture.columns > 0)
		return mz_refuse(err,
		    "the picture does not settle where the maze starts and "
		    "ends: give --start X,Ypx and --goal X,Ypx, in pixels from "
		    "its top left");
	if (maze->has_start)
		unknown = "ends";
	else if (maze->goals.count > 0)
		unknown = "starts";
	mz_refuse(err,
	    "the file does not settle where the maze %s: give --start X,Y "
	    "and --goal X,Y, counted from 0,0 at the top left",
	    unknown);
	offer_symbols(maze, &err->message);
	return false;
}

bool
mz_maze_goal_set(
    const struct mz_maze *maze, struct mz_node_set *set, struct mz_error *err)
{
	if (!mz_node_set_init(set, maze, err))
		return false;
	for (size_t i = 0; i < maze->goals.count; i++)
		mz_node_set_add(set, maze->goals.items[i]);
	return true;
}

bool
mz_has_open_end(const struct mz_maze *maze)
{
	for (size_t i = 0; i < mz_end_count(maze); i++)
		if (mz_is_open(maze, mz_end_at(maze, i).node))
			return true;
	return false;
}
