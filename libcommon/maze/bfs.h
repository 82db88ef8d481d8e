/* maze/bfs.h: a plain breadth-first search that the caller steps through.
 *
 *	ok = mz_bfs_init(&bfs, maze, 0, err) && mz_bfs_add(&bfs, start, err);
 *	while (ok && mz_queue_pop(&bfs.queue, &node))
 *		ok = mz_bfs_expand(&bfs, node, err);
 *
 * Between the two calls the caller may look at the node, stop, or put the node
 * off until later. Where only distances or a route are wanted, maze/search.h is
 * faster, but it must prepare the whole maze for each search. */
#ifndef MZ_MAZE_BFS_H
#define MZ_MAZE_BFS_H

#include "maze/moves.h"

/* A first-in, first-out queue. It starts out zeroed; release `list.items` with
 * mz_free(). The items before `head` have been popped, and their room is reused
 * unless `keeps_popped` is set. */
struct mz_queue {
	struct mz_list list;
	size_t head;
	bool keeps_popped;
};

static inline size_t
mz_queue_length(const struct mz_queue *queue)
{
	return queue->list.count - queue->head;
}

/* For mz_queue_push(), when the list is full. */
bool mz_queue_make_room(struct mz_queue *queue, struct mz_error *err);

static inline bool
mz_queue_push(struct mz_queue *queue, uint64_t item, struct mz_error *err)
{
	struct mz_list *list = &queue->list;

	if (list->count == list->cap && !mz_queue_make_room(queue, err))
		return false;
	list->items[list->count++] = item;
	return true;
}

/* Returns false if the queue is empty. */
static inline bool
mz_queue_pop(struct mz_queue *queue, uint64_t *item)
{
	if (mz_queue_length(queue) == 0)
		return false;
	*item = queue->list.items[queue->head++];
	return true;
}

/* Without options, a search takes one bit a node, plus its frontier. */
enum {
	MZ_BFS_PARENTS = 1, /* for mz_bfs_back(): four more bits a node */
	MZ_BFS_REUSABLE =
	    2, /* for mz_bfs_reset(): queue.list keeps all nodes */
};

struct mz_bfs {
	const struct mz_maze *maze;
	struct mz_node_set seen; /* add a node here to keep the search out */
	struct mz_queue queue;
	uint8_t *back_sides; /* two nodes to a byte, or NULL */
	unsigned degree; /* the open moves of the node that was expanded last */
};

/* Free the search whether or not this succeeds. */
bool mz_bfs_init(struct mz_bfs *bfs, const struct mz_maze *maze,
    unsigned options, struct mz_error *err);

/* Queues a source, unless it has been seen. Sources may be added at any time.
 */
bool mz_bfs_add(struct mz_bfs *bfs, uint64_t node, struct mz_error *err);

/* Marks where a move leads as seen, and records its parent. Returns false if it
 * had been seen already. This is for a caller that queues nodes itself. */
static inline bool
mz_bfs_discover(struct mz_bfs *bfs, struct mz_move move)
{
	if (mz_node_set_has(&bfs->seen, move.to))
		return false;
	mz_node_set_add(&bfs->seen, move.to);
	if (bfs->back_sides != NULL) {
		const uint64_t slot = mz_node_slot(bfs->maze, move.to);
		const unsigned shift = slot % 2 * 4;
		uint8_t *byte = &bfs->back_sides[slot / 2];

		*byte &= (uint8_t) ~(15U << shift);
		*byte |= (uint8_t)(move.back << shift);
	}
	return true;
}

/* Queues the unseen nodes that are one move from `node`, in side order. The
 * node must lie in the maze. */
bool mz_bfs_expand(struct mz_bfs *bfs, uint64_t node, struct mz_error *err);

/* Returns the move from a node to its parent. The node must have been
 * discovered, and not be a source. */
struct mz_move mz_bfs_back(const struct mz_bfs *bfs, uint64_t node);

/* Forgets every node that was queued, in time proportional to their number. */
void mz_bfs_reset(struct mz_bfs *bfs);

void mz_bfs_free(struct mz_bfs *bfs);

#endif
