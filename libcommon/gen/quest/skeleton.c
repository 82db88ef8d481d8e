#include "gen/quest/quest.h"

#include "maze/bfs.h"
#include "maze/search.h"

/* Stripping. Every path follows one search back towards its root, and stops
 * when it touches the skeleton. */

static struct mz_pos
twin_of(const struct mz_skeleton *skeleton, struct mz_pos pos)
{
	return skeleton->symmetry == MZ_NO_SYMMETRY ?
	    pos :
	    mz_counterpart_of(&skeleton->whole, skeleton->symmetry, pos);
}

/* The gap of an end may have no twin. */
static void
keep(const struct mz_skeleton *skeleton, struct mz_pos pos)
{
	const struct mz_pos both[] = { pos, twin_of(skeleton, pos) };

	for (size_t i = 0; i < MZ_COUNT(both); i++)
		if (mz_grid_get(&skeleton->whole, both[i]))
			mz_grid_set(&skeleton->maze->grid, both[i]);
}

/* Outside a cave, a passage never comes without both of its cells. */
static bool
join(const struct mz_skeleton *skeleton, const struct mz_search *search,
    uint64_t node)
{
	const struct mz_grid *kept = &skeleton->maze->grid;
	struct mz_list path = { 0 };

	while (!mz_grid_get(kept, mz_pos_of(node)) &&
	    mz_list_push(&path, node, skeleton->err) &&
	    mz_grid_ways(kept, mz_pos_of(node)) == 0)
		node = mz_search_back(search, node).to;
	for (size_t i = 0; i < path.count; i++) {
		const struct mz_pos pos = mz_pos_of(path.items[i]);

		keep(skeleton, pos);
		for (unsigned dir = 0;
		     !skeleton->is_cave && !mz_is_cell(pos) && dir < MZ_DIRS;
		     dir++)
			keep(skeleton, mz_step(pos, dir));
	}
	mz_free(path.items);
	return skeleton->err->status == MZ_OK;
}

/* A symmetric skeleton grows from near the middle, so that its halves meet in
 * one place. Where they met in two, no door between those could be needed. */
static struct mz_pos
find_root(const struct mz_skeleton *skeleton)
{
	const struct mz_grid *whole = &skeleton->whole;
	struct mz_pos root = mz_pos_of(skeleton->maze->start);

	if (skeleton->symmetry == MZ_NO_SYMMETRY)
		return root;
	root = mz_grid_nearest(
	    whole, (struct mz_pos){ whole->width / 2, whole->height / 2 });
	while (!mz_grid_get(whole, twin_of(skeleton, root)) ||
	    (!skeleton->is_cave && !mz_is_cell(root)))
		root = mz_step(root, mz_lowest_bit(mz_grid_ways(whole, root)));
	return root;
}

/* A cell that is its own twin could not be put back from two zones at once. */
static bool
join_axis(const struct mz_skeleton *skeleton, const struct mz_search *search)
{
	const struct mz_grid *whole = &skeleton->whole;
	bool ok = true;

	if (skeleton->is_cave || skeleton->symmetry != MZ_MIRRORED)
		return true;
	for (struct mz_pos pos = { whole->width / 2, 1 };
	     ok && mz_is_cell(pos) && pos.y < whole->height; pos.y += 2)
		ok = !mz_grid_get(whole, pos) ||
		    join(skeleton, search, mz_node_at(pos));
	return ok;
}

static bool
join_room(const struct mz_skeleton *skeleton, const struct mz_search *search,
    struct mz_room room)
{
	const struct mz_pos first = mz_pos_of(room.nodes[0]),
			    last = mz_pos_of(room.nodes[1]);

	if (!join(skeleton, search, room.nodes[0]))
		return false;
	for (struct mz_pos pos = first; pos.y <= last.y; pos.y++)
		for (pos.x = first.x; pos.x <= last.x; pos.x++)
			keep(skeleton, pos);
	return true;
}

bool
mz_strip_to_skeleton(struct mz_skeleton *skeleton)
{
	struct mz_maze *maze = skeleton->maze, whole = { 0 };
	struct mz_search search;
	struct mz_pos root;
	bool ok;

	if (!mz_grid_copy(&skeleton->whole, &maze->grid, skeleton->err))
		return false;
	whole.grid = skeleton->whole;
	root = find_root(skeleton);
	ok = mz_search_from(&search, &whole, mz_node_at(root), skeleton->err);
	while (ok && mz_level_size(&search) > 0)
		ok = mz_search_advance(&search, skeleton->err);
	mz_grid_clear_all(&maze->grid);
	mz_grid_set(&maze->grid, root);
	ok = ok &&
	    join(skeleton, &search, mz_node_at(twin_of(skeleton, root))) &&
	    join_axis(skeleton, &search);
	for (size_t i = 0; ok && i < mz_end_count(maze); i++)
		ok = join(skeleton, &search, mz_end_at(maze, i).node);
	for (size_t i = 0; ok && i < maze->rooms.ends.count; i++)
		ok = join_room(skeleton, &search, mz_room_at(&maze->rooms, i));
	mz_search_free(&search);
	return ok;
}

/* Regrowing, breadth first, so that each zone gets what is nearest to it. A
 * position leaves `whole` once it has been tried. */

/* Gives a position the zone of its neighbours, if they have only one. Only the
 * ends are on the border, so it has four neighbours. */
static bool
take_zone(uint8_t *zone, size_t pitch)
{
	const unsigned around = (1U << zone[-1] | 1U << zone[1] |
				    1U << *(zone - pitch) | 1U << zone[pitch]) &
	    ~1U;

	if (around == 0 || (around & (around - 1)) != 0)
		return false;
	*zone = (uint8_t)mz_lowest_bit(around);
	return true;
}

/* Puts back a position and its twin, or neither. */
static bool
put_back(struct mz_skeleton *skeleton, uint8_t *zones, struct mz_pos pos)
{
	const struct mz_pos twin = twin_of(skeleton, pos);
	const size_t pitch = skeleton->whole.stride * 64;

	if (!mz_grid_get(&skeleton->whole, pos))
		return false;
	mz_grid_clear(&skeleton->whole, pos);
	mz_grid_clear(&skeleton->whole, twin);
	if (!take_zone(zones + pitch * pos.y + pos.x, pitch) ||
	    (!mz_pos_equals(pos, twin) &&
		!take_zone(zones + pitch * twin.y + twin.x, pitch))) {
		zones[pitch * pos.y + pos.x] = 0;
		return false;
	}
	mz_grid_set(&skeleton->maze->grid, pos);
	mz_grid_set(&skeleton->maze->grid, twin);
	return true;
}

/* Outside a cave a cell follows its passage at once, before another zone can
 * come up to it. */
static bool
grow_from(struct mz_skeleton *skeleton, uint8_t *zones, struct mz_pos from,
    struct mz_queue *queue)
{
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		struct mz_pos pos = mz_step(from, dir);
		bool is_back = put_back(skeleton, zones, pos);

		if (is_back && !skeleton->is_cave) {
			pos = mz_step(pos, dir);
			is_back = put_back(skeleton, zones, pos);
		}
		if (is_back &&
		    !mz_queue_push(queue, mz_node_at(pos), skeleton->err))
			return false;
	}
	return true;
}

bool
mz_regrow_skeleton(struct mz_skeleton *skeleton, uint8_t *zones)
{
	const struct mz_grid *grid = &skeleton->maze->grid;
	struct mz_queue queue = { 0 };
	uint64_t node;
	bool ok = true;

	for (struct mz_pos pos = { 0, 0 }; ok && mz_grid_seek(grid, &pos);
	     pos.x++) {
		mz_grid_clear(&skeleton->whole, pos);
		ok = mz_queue_push(&queue, mz_node_at(pos), skeleton->err);
	}
	while (ok && mz_queue_pop(&queue, &node))
		ok = grow_from(skeleton, zones, mz_pos_of(node), &queue);
	mz_free(queue.list.items);
	return ok;
}
