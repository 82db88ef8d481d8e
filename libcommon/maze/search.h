/* maze/search.h: breadth-first search over nodes, one distance at a time.
 * The "level" is the nodes at the current distance from the nearest source. */
#ifndef MZ_MAZE_SEARCH_H
#define MZ_MAZE_SEARCH_H

#include "maze/flood.h"
#include "maze/graph_flood.h"
#include "maze/moves.h"

/* A maze with a graph is searched by the wave, and any other by the flood. */
struct mz_search {
	const struct mz_maze *maze;
	struct mz_flood flood;
	struct mz_graph_flood graph_flood;
};

static inline bool
mz_searches_graph(const struct mz_search *search)
{
	return search->graph_flood.graph != NULL;
}

/* Free the search whether or not this succeeds. */
static inline bool
mz_search_init(
    struct mz_search *search, const struct mz_maze *maze, struct mz_error *err)
{
	*search = (struct mz_search){ .maze = maze };
	if (maze->graph != NULL)
		return mz_graph_flood_init(
		    &search->graph_flood, maze->graph, err);
	return mz_flood_init(&search->flood, &maze->grid, MZ_BY_POSITION, err);
}

/* Keeps the search out of a node. Call it before adding any source. */
static inline void
mz_search_block(struct mz_search *search, uint64_t node)
{
	if (mz_searches_graph(search))
		mz_graph_flood_block(&search->graph_flood, mz_pos_of(node));
	else
		mz_flood_block(&search->flood, mz_pos_of(node));
}

/* Adds an open node to the level at distance 0. */
static inline bool
mz_search_add_source(
    struct mz_search *search, uint64_t node, struct mz_error *err)
{
	if (mz_searches_graph(search))
		return mz_graph_flood_source(
		    &search->graph_flood, mz_pos_of(node), err);
	return mz_flood_source(&search->flood, mz_pos_of(node), err);
}

/* Goes on to the next level, which is empty once all has been reached. */
static inline bool
mz_search_advance(struct mz_search *search, struct mz_error *err)
{
	if (mz_searches_graph(search))
		return mz_graph_flood_advance(&search->graph_flood, err);
	return mz_flood_advance(&search->flood, err);
}

static inline uint64_t
mz_search_distance(const struct mz_search *search)
{
	return mz_searches_graph(search) ? search->graph_flood.distance :
					   search->flood.distance;
}

static inline size_t
mz_level_size(const struct mz_search *search)
{
	return mz_searches_graph(search) ? search->graph_flood.level.count :
					   search->flood.level.count;
}

static inline uint64_t
mz_level_node(const struct mz_search *search, size_t index)
{
	if (mz_searches_graph(search))
		return search->graph_flood.level.items[index];
	return mz_node_at(mz_flood_pos(&search->flood, index));
}

/* The same node's mz_node_slot(), which is quicker to find. Slots are in the
 * same order as nodes. */
static inline uint64_t
mz_level_slot(const struct mz_search *search, size_t index)
{
	if (mz_searches_graph(search))
		return mz_node_slot(
		    search->maze, search->graph_flood.level.items[index]);
	return search->flood.level.items[index] / 4;
}

/* Whether a node of the level is in a set, which must have room for the maze.
 * This is several times as quick as finding the node. */
static inline bool
mz_level_is_in(
    const struct mz_search *search, size_t index, const struct mz_node_set *set)
{
	return mz_bit(mz_grid_row(&set->bits, 0), mz_level_slot(search, index));
}

/* Whether a search from one source, with nothing blocked, has met a loop. */
static inline bool
mz_search_met_loop(const struct mz_search *search)
{
	return search->flood.met_loop || search->graph_flood.met_loop;
}

/* Returns the move that leads a step nearer to a source. The node must have
 * been reached, and not be a source itself. */
static inline struct mz_move
mz_search_back(
    const struct mz_search *search, const struct mz_maze *maze, uint64_t node)
{
	const struct mz_pos pos = mz_pos_of(node);
	const unsigned side = mz_searches_graph(search) ?
	    mz_graph_flood_back(&search->graph_flood, pos) :
	    mz_flood_back(&search->flood, mz_flood_node(&search->flood, pos));
	struct mz_move move;

	mz_move_through(maze, node, side, &move);
	return move;
}

static inline void
mz_search_free(struct mz_search *search)
{
	mz_flood_free(&search->flood);
	mz_graph_flood_free(&search->graph_flood);
}

#endif
