/* maze/search.h: the fast breadth-first search over a whole maze, one distance
 * at a time. The "level" is the nodes at the current distance from the nearest
 * source. For a search that steps node by node, see maze/bfs.h. */
#ifndef MZ_MAZE_SEARCH_H
#define MZ_MAZE_SEARCH_H

#include "maze/flood.h"
#include "maze/graph_flood.h"
#include "maze/moves.h"

/* A maze with a graph uses `graph_flood`, and a square one uses `flood`. */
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

/* Does mz_search_init(), and adds one source. */
static inline bool
mz_search_from(struct mz_search *search, const struct mz_maze *maze,
    uint64_t source, struct mz_error *err)
{
	return mz_search_init(search, maze, err) &&
	    mz_search_add_source(search, source, err);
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

/* Returns the mz_node_slot() of the same node, without the division that
 * mz_level_node() needs. Slots are in the same order as nodes. */
static inline uint64_t
mz_level_slot(const struct mz_search *search, size_t index)
{
	if (mz_searches_graph(search))
		return mz_node_slot(
		    search->maze, search->graph_flood.level.items[index]);
	return search->flood.level.items[index] / 4;
}

/* Whether a node of the level is in a set, which must have room for the maze.
 * This is several times as fast as calling mz_level_node() first. */
static inline bool
mz_level_is_in(
    const struct mz_search *search, size_t index, const struct mz_node_set *set)
{
	return mz_bit(mz_grid_row(&set->bits, 0), mz_level_slot(search, index));
}

/* Finds the first node of the level that is in a set. */
static inline bool
mz_level_find(const struct mz_search *search, const struct mz_node_set *set,
    uint64_t *node)
{
	for (size_t i = 0; i < mz_level_size(search); i++) {
		*node = mz_level_node(search, i);
		if (mz_node_set_has(set, *node))
			return true;
	}
	return false;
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
mz_search_back(const struct mz_search *search, uint64_t node)
{
	const struct mz_pos pos = mz_pos_of(node);
	const unsigned side = mz_searches_graph(search) ?
	    mz_graph_flood_back(&search->graph_flood, pos) :
	    mz_flood_back(&search->flood, mz_flood_node(&search->flood, pos));
	struct mz_move move;

	mz_move_through(search->maze, node, side, &move);
	return move;
}

/* Writes the path from a source to `node`, which must be in the level, into a
 * route that has room for it. The path begins at step `first`. */
static inline void
mz_search_trace_path(const struct mz_search *search, uint64_t node,
    struct mz_route *route, uint64_t first)
{
	for (uint64_t step = mz_search_distance(search); step > 0; step--) {
		const struct mz_move move = mz_search_back(search, node);

		mz_route_set(route, first + step - 1, move.back);
		node = move.to;
	}
}

static inline void
mz_search_free(struct mz_search *search)
{
	mz_flood_free(&search->flood);
	mz_graph_flood_free(&search->graph_flood);
}

#endif
