#include "maze/bfs.h"

#include <string.h>

_Static_assert(MZ_MAX_SIDES <= 16, "a side must fit in four bits");

bool
mz_queue_make_room(struct mz_queue *queue, struct mz_error *err)
{
	struct mz_list *list = &queue->list;
	const size_t length = mz_queue_length(queue);

	/* Moving the items down pays only if it frees over half of the list. */
	if (queue->keeps_popped || queue->head <= length)
		return mz_list_reserve(list, (uint64_t)list->count + 1, err);
	memcpy(list->items, list->items + queue->head,
	    length * sizeof *list->items);
	list->count = length;
	queue->head = 0;
	return true;
}

bool
mz_bfs_init(struct mz_bfs *bfs, const struct mz_maze *maze, unsigned options,
    struct mz_error *err)
{
	*bfs = (struct mz_bfs){ .maze = maze,
		.queue.keeps_popped = options & MZ_BFS_REUSABLE };
	if (options & MZ_BFS_PARENTS) {
		bfs->back_sides = mz_alloc(mz_node_slots(maze) / 2, 1, err);
		if (bfs->back_sides == NULL)
			return false;
	}
	return mz_node_set_init(&bfs->seen, maze, err);
}

bool
mz_bfs_add(struct mz_bfs *bfs, uint64_t node, struct mz_error *err)
{
	if (mz_node_set_has(&bfs->seen, node))
		return true;
	mz_node_set_add(&bfs->seen, node);
	return mz_queue_push(&bfs->queue, node, err);
}

static void
store_back_side(struct mz_bfs *bfs, struct mz_move move)
{
	const uint64_t slot = mz_node_slot(bfs->maze, move.to);
	const unsigned shift = slot % 2 * 4;
	uint8_t *byte = &bfs->back_sides[slot / 2];

	*byte =
	    (uint8_t)((*byte & ~(15U << shift)) | (unsigned)move.back << shift);
}

bool
mz_bfs_expand(struct mz_bfs *bfs, uint64_t node, struct mz_error *err)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(bfs->maze, node, moves);

	for (unsigned i = 0; i < count; i++) {
		if (mz_node_set_has(&bfs->seen, moves[i].to))
			continue;
		mz_node_set_add(&bfs->seen, moves[i].to);
		if (bfs->back_sides != NULL)
			store_back_side(bfs, moves[i]);
		if (!mz_queue_push(&bfs->queue, moves[i].to, err))
			return false;
	}
	return true;
}

struct mz_move
mz_bfs_back(const struct mz_bfs *bfs, uint64_t node)
{
	const uint64_t slot = mz_node_slot(bfs->maze, node);
	const unsigned side =
	    (unsigned)bfs->back_sides[slot / 2] >> slot % 2 * 4 & 15;
	struct mz_move move;

	mz_move_through(bfs->maze, node, side, &move);
	return move;
}

void
mz_bfs_reset(struct mz_bfs *bfs)
{
	struct mz_list *queued = &bfs->queue.list;

	for (size_t i = 0; i < queued->count; i++)
		mz_node_set_remove(&bfs->seen, queued->items[i]);
	queued->count = bfs->queue.head = 0;
}

void
mz_bfs_free(struct mz_bfs *bfs)
{
	mz_node_set_free(&bfs->seen);
	mz_free(bfs->queue.list.items);
	mz_free(bfs->back_sides);
}
