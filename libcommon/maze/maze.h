/* maze/maze.h: a grid with all that it carries. */
#ifndef MZ_MAZE_MAZE_H
#define MZ_MAZE_MAZE_H

#include "base/seed.h"
#include "maze/quest.h"
#include "maze/route.h"

/* In the order in which they are written. */
enum mz_stat {
	MZ_STAT_CELLS,
	MZ_STAT_OPEN,
	MZ_STAT_DEAD_ENDS,
	MZ_STAT_OPENED,
	MZ_STAT_JUNCTIONS,
	MZ_STAT_CORRIDOR,
	MZ_STAT_SOLUTION,
	MZ_STAT_SHARE,
	MZ_STAT_DIFFICULTY,
	MZ_STATS
};

/* Doubles hold every count exactly. */
struct mz_stats {
	bool wanted; /* mz_measure() fills in the rest */
	bool known[MZ_STATS];
	double value[MZ_STATS];
};

/* Starts out zeroed. The start and goals may be unknown in a foreign maze.
 * An end is "moved" unless the original's rule finds it; only moved ends are
 * written down, and drawn as S and G. */
struct mz_maze {
	struct mz_grid grid;
	struct mz_seed seed;
	bool has_start, start_moved, goals_moved;
	struct mz_pos start;
	struct mz_list goals;	/* position keys */
	struct mz_grid pickups; /* zeroed when there are none */
	struct mz_quest quest;
	struct mz_route route;
	struct mz_stats stats;
};

/* The original's rule: the topmost open position of the second column, and
 * the lowest of the second last. Either may be a wall. */
struct mz_pos mz_entrance(const struct mz_grid *grid);
struct mz_pos mz_exit(const struct mz_grid *grid);

/* These look at the grid, which must be finished. */
void mz_maze_set_start(struct mz_maze *maze, struct mz_pos pos);
bool mz_maze_add_goal(
    struct mz_maze *maze, struct mz_pos pos, struct mz_error *err);

/* Gives the original's entrance and exit to a maze that lacks either. */
bool mz_maze_usual_ends(struct mz_maze *maze, struct mz_error *err);

/* Takes the only two gaps in the border as the ends, if there are just two.
 * The start is the one in the top row, else the left column, else the first.
 * With `wide`, a straight run of open positions is one gap. */
bool mz_maze_gap_ends(struct mz_maze *maze, bool wide, struct mz_error *err);

/* Open positions in the border of the leftmost `width` columns. */
uint64_t mz_border_openings(const struct mz_grid *grid, uint32_t width);

static inline bool
mz_maze_has_ends(const struct mz_maze *maze)
{
	return maze->has_start && maze->goals.count > 0;
}

static inline bool
mz_maze_shows_ends(const struct mz_maze *maze)
{
	return maze->start_moved || maze->goals_moved;
}

static inline struct mz_pos
mz_maze_goal(const struct mz_maze *maze, size_t index)
{
	return mz_pos_of(maze->goals.items[index]);
}

/* Refuses a maze whose ends are unknown, and says how to give them. */
bool mz_maze_need_ends(const struct mz_maze *maze, struct mz_error *err);

/* The goal that the route reaches, else the first. */
struct mz_pos mz_maze_goal_reached(const struct mz_maze *maze);

/* The goals as a set of positions, for the caller to free. */
bool mz_maze_goal_set(
    const struct mz_maze *maze, struct mz_grid *set, struct mz_error *err);

/* Whether the route leads over open positions from the start to a goal. */
bool mz_maze_route_fits(const struct mz_maze *maze);

/* The pickups grow with the grid, so this may be called while reading rows;
 * mz_maze_settle() then brings them to the grid's final size. */
bool mz_maze_add_pickup(
    struct mz_maze *maze, struct mz_pos pos, struct mz_error *err);
bool mz_maze_settle(struct mz_maze *maze, struct mz_error *err);

/* NULL if a position is open, else "outside the maze" or "a wall". */
const char *mz_obstacle(const struct mz_grid *grid, struct mz_pos pos);

void mz_maze_free(struct mz_maze *maze);

#endif
