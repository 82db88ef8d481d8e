/* The wall followers: keep one hand on a wall. That passes every place beside
 * the wall, so it solves any maze without loops. It gives up on coming round to
 * its first step again, as it does when the goal is by an island. Stairs count
 * as one more side of a cell. */
#include "maze/bearings.h"
#include "solve/solvers/solving.h"

enum hand { LEFT, RIGHT };

/* Finds the first open side after `from`, which for the left hand is clockwise.
 * Only a node with no open side has none. */
static bool
next_opening(const struct mz_maze *maze, enum hand hand, uint64_t node,
    unsigned from, struct mz_move *move)
{
	const struct mz_rim rim = mz_rim_of(maze, node);
	const unsigned turn = hand == LEFT ? 1 : rim.count - 1;
	unsigned place = mz_place_in_rim(&rim, from);

	for (unsigned tried = 0; tried < rim.count; tried++) {
		place = (place + turn) % rim.count;
		if (mz_move_through(maze, node, rim.sides[place], move))
			return true;
	}
	return false;
}

/* Returns a side that is a wall, or else the first. */
static unsigned
find_wall(const struct mz_maze *maze, uint64_t node)
{
	const struct mz_rim rim = mz_rim_of(maze, node);
	struct mz_move move;

	for (unsigned i = 0; i < rim.count; i++)
		if (!mz_move_through(maze, node, rim.sides[i], &move))
			return rim.sides[i];
	return rim.sides[0];
}

/* A position may have no wall to touch. A cell always has its corners. */
static uint64_t
walk_to_wall(struct mz_solving *job, uint64_t node)
{
	const struct mz_maze *maze = job->maze;
	struct mz_move move;

	while (maze->graph == NULL && !mz_is_at_goal(job, node) &&
	    mz_move_through(maze, node, find_wall(maze, node), &move))
		node = mz_walk_through(job, node, move);
	return node;
}

static bool
follow(struct mz_solving *job, enum hand hand)
{
	const struct mz_maze *maze = job->maze;
	uint64_t node = walk_to_wall(job, mz_begin_walk(job));
	struct mz_move first, move;

	if (mz_is_at_goal(job, node))
		return mz_route_on_from(job, maze->start);
	if (!next_opening(maze, hand, node, find_wall(maze, node), &first))
		return true;
	move = first;
	do {
		node = mz_walk_through(job, node, move);
		if (mz_is_at_goal(job, node))
			return mz_route_on_from(job, maze->start);
		next_opening(maze, hand, node, move.back, &move);
	} while (move.to != first.to || move.back != first.back);
	return true;
}

bool
mz_solve_left_hand(struct mz_solving *job)
{
	return follow(job, LEFT);
}

bool
mz_solve_right_hand(struct mz_solving *job)
{
	return follow(job, RIGHT);
}
