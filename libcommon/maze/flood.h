/* maze/flood.h: breadth-first search over a bit grid, one distance at a time.
 * It is the inner loop of the square solver, and is about four times as fast as
 * maze/bfs.h, because no branch in it depends on the maze.
 *
 * Each node has four link bits. At first they are the directions in which it
 * has an open neighbour. Once the node is reached, only the link to its parent
 * is left, so an arrival through a cleared link shows that the node was reached
 * before. Nodes come out in the order of a plain queue that tries directions
 * NESW. */
#ifndef MZ_MAZE_FLOOD_H
#define MZ_MAZE_FLOOD_H

#include "base/bit_grid.h"

/* With MZ_BY_CELL a node is a cell and a step is two positions. That finds the
 * same routes with a quarter of the nodes, but works only in a lattice. */
enum mz_scale { MZ_BY_POSITION, MZ_BY_CELL };

/* The arrivals that a node with up to three exits adds to the next level. Each
 * is an offset from the node times four. */
struct mz_successors {
	uint64_t arrival[3], count;
};

struct mz_flood {
	enum mz_scale scale;
	uint8_t *links;
	uint64_t pitch; /* nodes from one row to the next */
	uint64_t offset[MZ_DIRS];
	struct mz_successors successors[16]; /* indexed by a set of links */

	/* These list arrivals. An arrival is a node times four, plus the
	 * direction of its parent. */
	struct mz_list level, next;
	uint64_t distance; /* of the level from the sources, in nodes */
	uint64_t reached;  /* nodes in all levels so far */
	uint64_t target;   /* a node to watch for */
	bool on_target;	   /* whether the level holds it */
	bool met_loop;	   /* it arrived at a reached or blocked node */
};

/* Free the flood whether or not this succeeds. */
bool mz_flood_init(struct mz_flood *flood, const struct mz_grid *grid,
    enum mz_scale scale, struct mz_error *err);

/* Keeps the flood out of a position, as if it were a wall. Call it before
 * adding any source. */
void mz_flood_block(struct mz_flood *flood, struct mz_pos pos);

/* Adds an open position to the level at distance 0. */
bool mz_flood_source(
    struct mz_flood *flood, struct mz_pos pos, struct mz_error *err);

/* Moves on to the next level, which is empty when all has been reached. */
bool mz_flood_advance(struct mz_flood *flood, struct mz_error *err);

static inline uint64_t
mz_flood_node(const struct mz_flood *flood, struct mz_pos pos)
{
	return (pos.y >> flood->scale) * flood->pitch + (pos.x >> flood->scale);
}

/* The position of an entry of the level. */
struct mz_pos mz_flood_pos(const struct mz_flood *flood, size_t index);

/* Returns the direction that leads back towards a source. The node must have
 * been reached, and not be a source itself. */
static inline unsigned
mz_flood_back(const struct mz_flood *flood, uint64_t node)
{
	return mz_lowest_bit((unsigned)flood->links[node / 2] >> node % 2 * 4);
}

void mz_flood_free(struct mz_flood *flood);

/* Says whether a grid's open positions are all joined, and there are some. */
bool mz_check_connected(
    const struct mz_grid *cells, bool *is_connected, struct mz_error *err);

#endif
