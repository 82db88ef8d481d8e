/* maze/walk.h: routes within their maze: following one node by node, checking
 * it, and building one from places. */
#ifndef MZ_MAZE_WALK_H
#define MZ_MAZE_WALK_H

#include "maze/moves.h"

struct mz_walk {
	const struct mz_maze *maze;
	const struct mz_route *route;
	uint64_t node, steps_taken;
};

static inline struct mz_walk
mz_walk_from_start(const struct mz_maze *maze, const struct mz_route *route)
{
	return (struct mz_walk){ maze, route, maze->start, 0 };
}

/* Takes the next step, and returns false if there was none. */
static inline bool
mz_walk_step(struct mz_walk *walk)
{
	struct mz_move move;

	if (walk->steps_taken == walk->route->steps)
		return false;
	mz_move_through(walk->maze, walk->node,
	    mz_route_side(walk->route, walk->steps_taken++), &move);
	walk->node = move.to;
	return true;
}

/* Walks on until `steps` steps have been taken in all. */
void mz_walk_until(struct mz_walk *walk, uint64_t steps);

/* Makes an empty route known and `steps` long, with room in each step for any
 * side of the maze. The caller sets the steps. */
bool mz_route_allocate(struct mz_route *route, const struct mz_maze *maze,
    uint64_t steps, struct mz_error *err);

/* Returns the node that the first `steps` steps of a route lead to. */
uint64_t mz_node_after(
    const struct mz_maze *maze, const struct mz_route *route, uint64_t steps);

/* Whether the maze's route leads over open nodes from the start to a goal. An
 * unfinished one may stop anywhere. */
bool mz_route_fits(const struct mz_maze *maze);

/* Counts the steps of a route before its first into a wall. */
uint64_t mz_count_open_steps(
    const struct mz_maze *maze, const struct mz_route *route);

/* Adds the step from *node to a place beside it, even if a wall is in the way,
 * and moves *node there. A place that is not beside it is a flaw. */
bool mz_route_visit(struct mz_route *route, const struct mz_maze *maze,
    uint64_t *node, struct mz_address place, struct mz_error *err);

/* Whether a user would give this address for the node. */
bool mz_node_is_at(
    const struct mz_maze *maze, uint64_t node, struct mz_address address);

/* The goal that the maze's route reaches, or with no route the first goal. */
uint64_t mz_goal_reached(const struct mz_maze *maze);

/* Sets the positions on the maze's route in `band`. The band is as wide as the
 * maze, and stands for its rows from `top` down. */
void mz_mark_route(
    const struct mz_maze *maze, struct mz_grid *band, uint32_t top);

#endif
