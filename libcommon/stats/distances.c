#include "stats/distances.h"

#include "maze/ends.h"
#include "maze/moves.h"

struct flood {
	const struct mz_maze *maze;
	uint64_t *distances;
	struct mz_list next; /* the nodes just reached */
	struct mz_error *err;
};

static bool
reach(struct flood *flood, uint64_t node, uint64_t distance)
{
	const struct mz_pos pos = mz_pos_of(node);
	uint64_t *known =
	    &flood->distances[(size_t)pos.y * flood->maze->grid.width + pos.x];

	if (*known != 0)
		return true;
	*known = distance;
	return mz_list_push(&flood->next, node, flood->err);
}

static bool
spread(struct flood *flood)
{
	struct mz_list edge = { 0 };
	bool ok = true;

	for (uint64_t distance = 2; ok && flood->next.count > 0; distance++) {
		const struct mz_list spare = { edge.items, 0, edge.cap };

		edge = flood->next;
		flood->next = spare;
		for (size_t i = 0; ok && i < edge.count; i++) {
			struct mz_move moves[MZ_MAX_SIDES];
			const unsigned count =
			    mz_moves(flood->maze, edge.items[i], moves);

			for (unsigned k = 0; ok && k < count; k++)
				ok = reach(flood, moves[k].to, distance);
		}
	}
	mz_free(edge.items);
	return ok;
}

uint64_t *
mz_goal_distances(const struct mz_maze *maze, struct mz_error *err)
{
	struct flood flood = { .maze = maze, .err = err };
	bool ok = maze->goals.count > 0 || mz_maze_need_ends(maze, err);

	if (ok)
		flood.distances =
		    mz_alloc((uint64_t)maze->grid.width * maze->grid.height,
			sizeof *flood.distances, err);
	ok = flood.distances != NULL;
	for (size_t i = 0; ok && i < maze->goals.count; i++)
		if (mz_is_open(maze, maze->goals.items[i]))
			ok = reach(&flood, maze->goals.items[i], 1);
	ok = ok && spread(&flood);
	mz_free(flood.next.items);
	if (ok)
		return flood.distances;
	mz_free(flood.distances);
	return NULL;
}
