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
	return !mz_bfs_discover(bfs, (struct mz_move){ .to = node }) ||
	    mz_queue_push(&bfs->queue, node, err);
}

/* Returns a bit for each direction in which the neighbour of the position at
 * `index` is set. The zeros around a grid make a bounds check needless. */
static inline unsigned
neighbors_in(const struct mz_grid *grid, uint64_t index)
{
	const uint64_t down = mz_grid_offset(grid, MZ_SOUTH);

	return (unsigned)mz_bit(grid->words, index - down) << MZ_NORTH |
	    (unsigned)mz_bit(grid->words, index + 1) << MZ_EAST |
	    (unsigned)mz_bit(grid->words, index + down) << MZ_SOUTH |
	    (unsigned)mz_bit(grid->words, index - 1) << MZ_WEST;
}

/* In a square maze, the seen neighbours are masked out before the loop, which
 * saves most of its unpredictable branches. */
bool
mz_bfs_expand(struct mz_bfs *bfs, uint64_t node, struct mz_error *err)
{
	const struct mz_maze *maze = bfs->maze;
	unsigned sides;

	if (maze->graph != NULL) {
		sides = mz_open_sides(maze->graph, mz_pos_of(node));
		bfs->degree = 0;
	} else {
		const uint64_t index =
		    mz_grid_index(&maze->grid, mz_pos_of(node));
		const unsigned open = neighbors_in(&maze->grid, index);

		sides = open & ~neighbors_in(&bfs->seen.bits, index);
		bfs->degree = mz_popcount(open ^ sides);
	}
	for (; sides != 0; sides &= sides - 1) {
		struct mz_move move;

		if (!mz_move_through(maze, node, mz_lowest_bit(sides), &move))
			continue;
		bfs->degree++;
		if (mz_bfs_discover(bfs, move) &&
		    !mz_queue_push(&bfs->queue, move.to, err))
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
