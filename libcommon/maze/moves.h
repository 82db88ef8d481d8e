/* maze/moves.h: a maze as nodes and the moves between them.
 *
 * A node is a number that names a place: in a square maze a position, and in
 * any other a cell. Each node has numbered sides, which are enum mz_dir or
 * those of the tiling. Code that sees only nodes, sides and moves knows nothing
 * of the grid's shape. */
#ifndef MZ_MAZE_MOVES_H
#define MZ_MAZE_MOVES_H

#include "maze/maze.h"

/* A step out through `side`. From `to`, the side `back` leads back. */
struct mz_move {
	uint64_t to;
	uint8_t side, back;
};

/* Whether the node lies in the maze, be it floor or wall. */
static inline bool
mz_is_node(const struct mz_maze *maze, uint64_t node)
{
	return mz_grid_has(&maze->grid, mz_pos_of(node));
}

/* Whether the node is floor, and so can be stood on. */
static inline bool
mz_is_open(const struct mz_maze *maze, uint64_t node)
{
	return mz_grid_get(&maze->grid, mz_pos_of(node));
}

/* Does the same for a place in the maze, and counts a cell under a crossing. */
static inline bool
mz_has_node_at(const struct mz_maze *maze, struct mz_pos pos)
{
	return maze->graph != NULL ? mz_has_cell(maze->graph, pos) :
				     mz_grid_get(&maze->grid, pos);
}

/* Whether a walk can begin on a node. A square maze may have its start in a
 * wall. In a graph every node will do, even one under a crossing, for which
 * mz_is_open() is false. */
static inline bool
mz_can_stand_on(const struct mz_maze *maze, uint64_t node)
{
	return maze->graph != NULL || mz_is_open(maze, node);
}

static inline unsigned
mz_sides_of(const struct mz_maze *maze)
{
	return maze->graph != NULL ? mz_side_count(maze->graph) : MZ_DIRS;
}

static inline bool
mz_move_between_cells(const struct mz_graph *graph, uint64_t node,
    unsigned side, struct mz_move *move)
{
	struct mz_neighbor next;

	*move = (struct mz_move){ node, (uint8_t)side, (uint8_t)side };
	if (!(mz_open_sides(graph, mz_pos_of(node)) >> side & 1) ||
	    !mz_find_neighbor(graph, mz_pos_of(node), side, &next))
		return false;
	move->to = mz_node_at(next.place);
	move->back = (uint8_t)next.back;
	return true;
}

static inline bool
mz_move_on_grid(const struct mz_maze *maze, uint64_t node, unsigned side,
    struct mz_move *move)
{
	move->to = mz_node_at(mz_step(mz_pos_of(node), side));
	move->side = (uint8_t)side;
	move->back = (uint8_t)mz_opposite(side);
	return mz_is_open(maze, move->to);
}

/* Returns whether a side of the node is open. *move is filled in either way,
 * and may lead into a wall, out of the maze, or nowhere. */
static inline bool
mz_move_through(const struct mz_maze *maze, uint64_t node, unsigned side,
    struct mz_move *move)
{
	if (maze->graph != NULL)
		return mz_move_between_cells(maze->graph, node, side, move);
	return mz_move_on_grid(maze, node, side, move);
}

/* Lists the open moves from a node, in the order of its sides, and returns how
 * many there are. */
static inline unsigned
mz_moves(
    const struct mz_maze *maze, uint64_t node, struct mz_move out[MZ_MAX_SIDES])
{
	unsigned count = 0;

	if (maze->graph != NULL) {
		unsigned open = mz_open_sides(maze->graph, mz_pos_of(node));

		for (; open != 0; open &= open - 1)
			count += mz_move_between_cells(maze->graph, node,
			    mz_lowest_bit(open), &out[count]);
		return count;
	}
	for (unsigned side = 0; side < MZ_DIRS; side++)
		count += mz_move_on_grid(maze, node, side, &out[count]);
	return count;
}

/* Nodes are not consecutive, so an array with an item for each needs these: its
 * length, and a node's place in it. */
static inline uint64_t
mz_node_slots(const struct mz_maze *maze)
{
	return (uint64_t)maze->grid.stride * 64 * maze->grid.height;
}

static inline uint64_t
mz_node_slot(const struct mz_maze *maze, uint64_t node)
{
	const struct mz_pos pos = mz_pos_of(node);

	return (uint64_t)maze->grid.stride * 64 * pos.y + pos.x;
}

#endif
