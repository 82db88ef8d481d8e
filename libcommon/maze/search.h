/* maze/search.h: breadth-first search over nodes, one distance at a time.
 * The "level" is the nodes at the current distance from the nearest source. */
#ifndef MZ_MAZE_SEARCH_H
#define MZ_MAZE_SEARCH_H

#include "maze/moves.h"
#include "square/flood.h"

struct mz_search {
	struct mz_flood flood;
};

/* Free the search whether or not this succeeds. */
static inline bool
mz_search_init(
    struct mz_search *search, const struct mz_maze *maze, struct mz_error *err)
{
	return mz_flood_init(&search->flood, &maze->grid, MZ_BY_POSITION, err);
}

/* Keeps the search out of a node. Call it before adding any source. */
static inline void
mz_search_block(struct mz_search *search, uint64_t node)
{
	mz_flood_block(&search->flood, mz_pos_of(node));
}

/* Adds an open node to the level at distance 0. */
static inline bool
mz_search_add_source(
    struct mz_search *search, uint64_t node, struct mz_error *err)
{
	return mz_flood_source(&search->flood, mz_pos_of(node), err);
}

/* Goes on to the next level, which is empty once all has been reached. */
static inline bool
mz_search_advance(struct mz_search *search, struct mz_error *err)
{
	return mz_flood_advance(&search->flood, err);
}

static inline uint64_t
mz_search_distance(const struct mz_search *search)
{
	return search->flood.distance;
}

static inline size_t
mz_level_size(const struct mz_search *search)
{
	return search->flood.level.count;
}

static inline uint64_t
mz_level_node(const struct mz_search *search, size_t index)
{
	return mz_node_at(mz_flood_pos(&search->flood, index));
}

/* The same node's mz_node_slot(), which is quicker to find. Slots are in the
 * same order as nodes. */
static inline uint64_t
mz_level_slot(const struct mz_search *search, size_t index)
{
	return search->flood.level.items[index] / 4;
}

/* Returns the move that leads a step nearer to a source. The node must have
 * been reached, and not be a source itself. */
static inline struct mz_move
mz_search_back(
    const struct mz_search *search, const struct mz_maze *maze, uint64_t node)
{
	const uint64_t slot = mz_flood_node(&search->flood, mz_pos_of(node));
	struct mz_move move;

	mz_move_through(maze, node, mz_flood_back(&search->flood, slot), &move);
	return move;
}

static inline void
mz_search_free(struct mz_search *search)
{
	mz_flood_free(&search->flood);
}

#endif
