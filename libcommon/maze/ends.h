/* maze/ends.h: where a maze starts, and where its goals are. */
#ifndef MZ_MAZE_ENDS_H
#define MZ_MAZE_ENDS_H

#include "maze/maze.h"

/* The start or a goal. */
struct mz_end {
	uint64_t node;
	bool is_start;
};

/* Leaves the maze with no start and no goals, so that others can be set. */
static inline void
mz_forget_ends(struct mz_maze *maze)
{
	maze->has_start = maze->start_moved = maze->goals_moved = false;
	maze->goals.count = 0;
}

/* These list the ends that are known: the start, and then each goal. */
static inline size_t
mz_end_count(const struct mz_maze *maze)
{
	return maze->has_start + maze->goals.count;
}

static inline struct mz_end
mz_end_at(const struct mz_maze *maze, size_t index)
{
	if (maze->has_start && index == 0)
		return (struct mz_end){ maze->start, true };
	return (
	    struct mz_end){ maze->goals.items[index - maze->has_start], false };
}

static inline bool
mz_maze_has_ends(const struct mz_maze *maze)
{
	return maze->has_start && maze->goals.count > 0;
}

/* Whether both mazes have a start and one goal, and those are the same. */
static inline bool
mz_same_two_ends(const struct mz_maze *a, const struct mz_maze *b)
{
	return a->has_start && b->has_start && a->start == b->start &&
	    a->goals.count == 1 && b->goals.count == 1 &&
	    a->goals.items[0] == b->goals.items[0];
}

/* Whether a picture of the maze needs the letters S and G. */
static inline bool
mz_maze_shows_ends(const struct mz_maze *maze)
{
	return maze->start_moved || maze->goals_moved;
}

/* Whether any end is known and not in a wall, and so can be marked. */
bool mz_has_open_end(const struct mz_maze *maze);

/* Whether the start is also a goal. An end in a wall does not count. */
bool mz_starts_on_goal(const struct mz_maze *maze);

/* Refuses a maze whose ends are unknown, and says how to give them. */
bool mz_maze_need_ends(const struct mz_maze *maze, struct mz_error *err);

/* These also set `start_moved` and `goals_moved`, so the grid must be
 * finished. */
void mz_maze_set_start(struct mz_maze *maze, uint64_t node);
bool mz_maze_add_goal(
    struct mz_maze *maze, uint64_t node, struct mz_error *err);

/* Gives the original's entrance or exit to a maze that lacks that end. The
 * entrance is the topmost open position of the second column, and the exit is
 * the lowest of the second last column. If the column has none, the end is in a
 * wall. */
bool mz_maze_default_ends(struct mz_maze *maze, struct mz_error *err);

/* Makes a set of the goals, for the caller to free. */
bool mz_maze_goal_set(
    const struct mz_maze *maze, struct mz_node_set *set, struct mz_error *err);

#endif
