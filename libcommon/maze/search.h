/* maze/search.h: the fast breadth-first search over a whole maze, one distance
 * at a time. The "level" is the nodes at the current distance from the nearest
 * source, in the order of a plain queue that tries their sides in turn. For a
 * search that steps node by node, see maze/bfs.h. */
#ifndef MZ_MAZE_SEARCH_H
#define MZ_MAZE_SEARCH_H

#include "maze/moves.h"

/* MZ_BY_CELL takes two positions at a step. That finds the same routes with a
 * quarter of the nodes, but works only in a lattice that has all its posts. */
enum mz_scale { MZ_BY_POSITION, MZ_BY_CELL };

/* The arrivals that a node with up to three exits adds to the next level. Each
 * is an offset from the node's index times four. */
struct mz_successors {
	uint64_t arrival[3], count;
};

struct mz_search {
	const struct mz_maze *maze;
	const struct mz_graph *graph; /* the maze's, or NULL */
	uint8_t *links;		      /* search.c says what these hold */

	/* In a graph these list nodes, and among squares arrivals. An arrival
	 * is a node's index times four, plus the direction of its parent. */
	struct mz_list level, next;
	uint64_t distance; /* of the level from the sources */
	uint64_t reached;  /* nodes in all levels so far */
	bool met_loop;	   /* it arrived at a reached or blocked node */

	/* The rest serve only among squares. */
	enum mz_scale scale;
	uint64_t pitch;	 /* indexes from one row to the next */
	uint64_t target; /* the index of a node to watch for */
	bool on_target;	 /* whether the level holds it */
	struct mz_successors successors[16]; /* for each set of links */
};

/* Free the search whether or not these succeed. The second goes by position,
 * and adds one source. */
bool mz_search_init(struct mz_search *search, const struct mz_maze *maze,
    enum mz_scale scale, struct mz_error *err);
bool mz_search_from(struct mz_search *search, const struct mz_maze *maze,
    uint64_t source, struct mz_error *err);

/* Keeps the search out of a node. Call it before adding any source. */
void mz_search_block(struct mz_search *search, uint64_t node);

/* Adds an open node to the level at distance 0. */
bool mz_search_add_source(
    struct mz_search *search, uint64_t node, struct mz_error *err);

/* Goes on to the next level, which is empty once all has been reached. */
bool mz_search_advance(struct mz_search *search, struct mz_error *err);

/* Returns the index of a square maze's node. */
static inline uint64_t
mz_search_index(const struct mz_search *search, uint64_t node)
{
	const struct mz_pos pos = mz_pos_of(node);

	return (pos.y >> search->scale) * search->pitch +
	    (pos.x >> search->scale);
}

static inline size_t
mz_level_size(const struct mz_search *search)
{
	return search->level.count;
}

static inline uint64_t
mz_level_node(const struct mz_search *search, size_t index)
{
	const uint64_t item = search->level.items[index];
	const uint32_t scale = search->scale;

	if (search->graph != NULL)
		return item;
	return mz_node_at((struct mz_pos){
	    (uint32_t)(item / 4 % search->pitch) << scale | scale,
	    (uint32_t)(item / 4 / search->pitch) << scale | scale });
}

/* Returns the mz_node_slot() of the same node, without the division that
 * mz_level_node() needs. Slots are in the same order as nodes. The search must
 * go by position. */
static inline uint64_t
mz_level_slot(const struct mz_search *search, size_t index)
{
	const uint64_t item = search->level.items[index];

	return search->graph != NULL ? mz_node_slot(search->maze, item) :
				       item / 4;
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

static inline unsigned
mz_links_of_square(const struct mz_search *search, uint64_t index)
{
	return (unsigned)search->links[index / 2] >> index % 2 * 4 & 15;
}

static inline uint8_t *
mz_links_of_cell(const struct mz_search *search, uint64_t node)
{
	return &search->links[mz_slot_of(search->graph, mz_pos_of(node))];
}

/* Returns the move that leads a step nearer to a source. The node must have
 * been reached by position, and not be a source itself. */
static inline struct mz_move
mz_search_back(const struct mz_search *search, uint64_t node)
{
	struct mz_move move;

	if (search->graph != NULL)
		mz_move_between_cells(search->graph, node,
		    *mz_links_of_cell(search, node) - 1U, &move);
	else
		mz_move_on_grid(search->maze, node,
		    mz_lowest_bit(mz_links_of_square(
			search, mz_search_index(search, node))),
		    &move);
	return move;
}

/* Writes the path from a source to `node`, which must be in the level, into a
 * route that has room for it. The path begins at step `first`. */
static inline void
mz_search_trace_path(const struct mz_search *search, uint64_t node,
    struct mz_route *route, uint64_t first)
{
	const uint64_t offsets[MZ_DIRS] = { 0 - search->pitch, 1, search->pitch,
		UINT64_MAX };
	uint64_t index = mz_search_index(search, node);
	uint64_t step = first + (search->distance << search->scale);

	while (search->graph != NULL && step > first) {
		const struct mz_move move = mz_search_back(search, node);

		mz_route_set(route, --step, move.back);
		node = move.to;
	}
	while (step > first) {
		const unsigned back =
		    mz_lowest_bit(mz_links_of_square(search, index));

		mz_route_set(route, --step, mz_opposite(back));
		if (search->scale == MZ_BY_CELL)
			mz_route_set(route, --step, mz_opposite(back));
		index += offsets[back];
	}
}

void mz_search_free(struct mz_search *search);

#endif
