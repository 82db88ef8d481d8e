#include "maze/reach.h"

#include "maze/search.h"

bool
mz_reachable(
    const struct mz_maze *maze, struct mz_node_set *set, struct mz_error *err)
{
	struct mz_search search;
	bool ok;

	if (!mz_node_set_init(set, maze, err))
		return false;
	if (!mz_can_stand_on(maze, maze->start))
		return true;
	ok = mz_search_from(&search, maze, maze->start, err);
	while (ok && mz_level_size(&search) > 0) {
		for (size_t i = 0; i < mz_level_size(&search); i++)
			mz_bit_set(mz_grid_row(&set->bits, 0),
			    mz_level_slot(&search, i));
		ok = mz_search_advance(&search, err);
	}
	mz_search_free(&search);
	return ok;
}

bool
mz_check_connected(
    const struct mz_grid *cells, bool *is_connected, struct mz_error *err)
{
	const struct mz_maze maze = { .grid = *cells };
	struct mz_search search;
	struct mz_pos first = { 0, 0 };
	bool ok;

	*is_connected = false;
	if (!mz_grid_seek(cells, &first))
		return true;
	ok = mz_search_from(&search, &maze, mz_node_at(first), err);
	while (ok && mz_level_size(&search) > 0)
		ok = mz_search_advance(&search, err);
	*is_connected = search.reached == mz_grid_count(cells);
	mz_search_free(&search);
	return ok;
}

bool
mz_find_nearest_target(const struct mz_maze *maze, uint64_t from,
    const struct mz_node_set *targets, const struct mz_list *blocked,
    struct mz_nearest_target *heading, struct mz_error *err)
{
	struct mz_search search;
	bool ok;

	*heading = (struct mz_nearest_target){ 0 };
	if (!mz_can_stand_on(maze, from))
		return true;
	ok = mz_search_init(&search, maze, MZ_BY_POSITION, err);
	for (size_t i = 0; ok && i < blocked->count; i++)
		if (blocked->items[i] != from &&
		    mz_is_open(maze, blocked->items[i]))
			mz_search_block(&search, blocked->items[i]);
	ok = ok && mz_search_add_source(&search, from, err);
	while (ok && mz_level_size(&search) > 0 &&
	    !mz_level_find(&search, targets, &heading->target))
		ok = mz_search_advance(&search, err);
	heading->found = ok && mz_level_size(&search) > 0;
	for (uint64_t node = heading->target; heading->found && node != from;
	     heading->steps++) {
		const struct mz_move back = mz_search_back(&search, node);

		heading->first = (struct mz_move){ node, back.back, back.side };
		node = back.to;
	}
	mz_search_free(&search);
	return ok;
}
