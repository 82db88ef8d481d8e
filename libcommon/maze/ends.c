/* Where a maze starts and ends, when nobody has chosen. */
#include "maze/maze.h"

struct mz_pos
mz_entrance(const struct mz_grid *grid)
{
	for (struct mz_pos pos = { 1, 0 }; pos.y < grid->height; pos.y++)
		if (mz_grid_get(grid, pos))
			return pos;
	return (struct mz_pos){ 1, 0 };
}

struct mz_pos
mz_exit(const struct mz_grid *grid)
{
	const struct mz_pos lowest = { grid->width - 2, grid->height - 1 };

	for (struct mz_pos pos = lowest; pos.y < grid->height; pos.y--)
		if (mz_grid_get(grid, pos))
			return pos;
	return lowest;
}

/* A chosen end inside the border counts as moved even where the original's
 * rule would find it: with no gap to show it, only its letter can. */
void
mz_maze_set_start(struct mz_maze *maze, struct mz_pos pos)
{
	maze->has_start = true;
	maze->start = pos;
	maze->start_moved = !mz_grid_on_border(&maze->grid, pos) ||
	    !mz_pos_equals(pos, mz_entrance(&maze->grid));
}

bool
mz_maze_add_goal(struct mz_maze *maze, struct mz_pos pos, struct mz_error *err)
{
	maze->goals_moved = maze->goals.count > 0 ||
	    !mz_grid_on_border(&maze->grid, pos) ||
	    !mz_pos_equals(pos, mz_exit(&maze->grid));
	return mz_list_push(&maze->goals, mz_key_of(pos), err);
}

bool
mz_maze_usual_ends(struct mz_maze *maze, struct mz_error *err)
{
	if (!maze->has_start)
		maze->start = mz_entrance(&maze->grid);
	maze->has_start = true;
	return maze->goals.count > 0 ||
	    mz_list_push(&maze->goals, mz_key_of(mz_exit(&maze->grid)), err);
}

bool
mz_maze_need_ends(const struct mz_maze *maze, struct mz_error *err)
{
	const char *lacks = maze->has_start ? "ends" :
	    maze->goals.count > 0	    ? "starts" :
					      "starts and ends";

	return mz_maze_has_ends(maze) ||
	    mz_refuse(err,
		"the file does not settle where the maze %s: give --start X,Y "
		"and --goal X,Y, counted from 0,0 at the top left",
		lacks);
}

/* Moves on to the next border position in reading order. */
static void
along_border(struct mz_pos *pos, uint32_t width, uint32_t height)
{
	if (pos->x == width - 1)
		*pos = (struct mz_pos){ 0, pos->y + 1 };
	else
		pos->x = pos->y == 0 || pos->y == height - 1 ? pos->x + 1 :
							       width - 1;
}

uint64_t
mz_border_openings(const struct mz_grid *grid, uint32_t width)
{
	uint64_t count = 0;

	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height;
	     along_border(&pos, width, grid->height))
		count += mz_grid_get(grid, pos);
	return count;
}

/* The middle of the run of open positions that begins here, along one side.
 * False if the run reaches a corner: that is a missing wall, not a gap. */
static bool
middle_of_gap(const struct mz_grid *grid, struct mz_pos *pos, unsigned dir)
{
	struct mz_pos end = *pos;

	for (uint32_t len = 1; mz_grid_get(grid, mz_step(end, dir)); len++) {
		end = mz_step(end, dir);
		if (!mz_grid_has(grid, mz_step(end, dir)) ||
		    !mz_grid_has(grid, mz_step(*pos, mz_opposite(dir))))
			return false;
		if (len % 2 == 0)
			*pos = mz_step(*pos, dir);
	}
	return true;
}

static unsigned
start_rank(struct mz_pos pos)
{
	return pos.y == 0 ? 0 : pos.x == 0 ? 1 : 2;
}

bool
mz_maze_gap_ends(struct mz_maze *maze, bool wide, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;
	struct mz_pos gaps[2];
	size_t count = 0, start;

	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height;
	     along_border(&pos, grid->width, grid->height)) {
		unsigned dir = pos.y == 0 || pos.y == grid->height - 1 ?
		    MZ_EAST :
		    MZ_SOUTH;

		if (!mz_grid_get(grid, pos) ||
		    (wide && mz_grid_get(grid, mz_step(pos, mz_opposite(dir)))))
			continue;
		if (count == 2)
			return true;
		gaps[count] = pos;
		if (wide && !middle_of_gap(grid, &gaps[count], dir))
			return true;
		count++;
	}
	if (count < 2)
		return true;
	start = start_rank(gaps[1]) < start_rank(gaps[0]);
	mz_maze_set_start(maze, gaps[start]);
	return mz_maze_add_goal(maze, gaps[1 - start], err);
}
