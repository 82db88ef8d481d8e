#include "gen/quest/lock.h"

#include "gen/symmetry.h"
#include "maze/bfs.h"
#include "maze/search.h"

/* Stripping. Every path follows one search back towards its root, and stops
 * when it touches the skeleton. */

struct stripping {
	struct mz_skeleton *skeleton;
	struct mz_maze whole; /* for the search */
	struct mz_search search;
	struct mz_list path;
};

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
join(struct stripping *job, uint64_t node)
{
	const struct mz_skeleton *skeleton = job->skeleton;
	const struct mz_grid *kept = &skeleton->maze->grid;

	for (job->path.count = 0; !mz_grid_get(kept, mz_pos_of(node));
	     node = mz_search_back(&job->search, node).to) {
		if (!mz_list_push(&job->path, node, skeleton->err))
			return false;
		if (mz_grid_ways(kept, mz_pos_of(node)) != 0)
			break;
	}
	for (size_t i = 0; i < job->path.count; i++) {
		const struct mz_pos pos = mz_pos_of(job->path.items[i]);

		keep(skeleton, pos);
		for (unsigned dir = 0;
		     !skeleton->is_cave && !mz_is_cell(pos) && dir < MZ_DIRS;
		     dir++)
			keep(skeleton, mz_step(pos, dir));
	}
	return true;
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
join_axis(struct stripping *job)
{
	const struct mz_skeleton *skeleton = job->skeleton;
	const struct mz_grid *whole = &skeleton->whole;
	bool ok = true;

	if (skeleton->is_cave || skeleton->symmetry != MZ_MIRRORED)
		return true;
	for (struct mz_pos pos = { whole->width / 2, 1 };
	     ok && mz_is_cell(pos) && pos.y < whole->height; pos.y += 2)
		ok = !mz_grid_get(whole, pos) || join(job, mz_node_at(pos));
	return ok;
}

static bool
join_room(struct stripping *job, struct mz_room room)
{
	const struct mz_pos first = mz_pos_of(room.nodes[0]),
			    last = mz_pos_of(room.nodes[1]);

	if (!join(job, room.nodes[0]))
		return false;
	for (struct mz_pos pos = first; pos.y <= last.y; pos.y++)
		for (pos.x = first.x; pos.x <= last.x; pos.x++)
			keep(job->skeleton, pos);
	return true;
}

static bool
strip(struct stripping *job)
{
	const struct mz_skeleton *skeleton = job->skeleton;
	struct mz_maze *maze = skeleton->maze;
	const struct mz_pos root = find_root(skeleton);
	bool ok = mz_search_from(
	    &job->search, &job->whole, mz_node_at(root), skeleton->err);

	while (ok && mz_level_size(&job->search) > 0)
		ok = mz_search_advance(&job->search, skeleton->err);
	mz_grid_clear_all(&maze->grid);
	mz_grid_set(&maze->grid, root);
	ok = ok && join(job, mz_node_at(twin_of(skeleton, root))) &&
	    join_axis(job);
	for (size_t i = 0; ok && i < mz_end_count(maze); i++)
		ok = join(job, mz_end_at(maze, i).node);
	for (size_t i = 0; ok && i < maze->rooms.ends.count; i++)
		ok = join_room(job, mz_room_at(&maze->rooms, i));
	return ok;
}

bool
mz_strip_to_skeleton(struct mz_skeleton *skeleton)
{
	struct stripping job = { .skeleton = skeleton };
	bool ok = mz_grid_copy(
	    &skeleton->whole, &skeleton->maze->grid, skeleton->err);

	job.whole.grid = skeleton->whole;
	ok = ok && strip(&job);
	mz_search_free(&job.search);
	mz_free(job.path.items);
	return ok;
}

/* Regrowing, breadth first, so that each zone gets what is nearest to it. A
 * position leaves `whole` once it has been tried. */

struct regrowth {
	struct mz_skeleton *skeleton;
	uint8_t *zones;
	size_t pitch; /* from a slot to the one below */
	struct mz_queue queue;
};

static uint8_t *
zone_at(const struct regrowth *job, struct mz_pos pos)
{
	return job->zones + job->pitch * pos.y + pos.x;
}

/* Gives a position the zone of its neighbours, if they have only one. Only the
 * ends are on the border, so it has four neighbours. */
static bool
take_zone(const struct regrowth *job, struct mz_pos pos)
{
	uint8_t *zone = zone_at(job, pos);
	const unsigned around =
	    (1U << zone[-1] | 1U << zone[1] | 1U << *(zone - job->pitch) |
		1U << zone[job->pitch]) &
	    ~1U;

	if (around == 0 || (around & (around - 1)) != 0)
		return false;
	*zone = (uint8_t)mz_lowest_bit(around);
	return true;
}

/* Puts back a position and its twin, or neither. */
static bool
put_back(struct regrowth *job, struct mz_pos pos)
{
	struct mz_skeleton *skeleton = job->skeleton;
	const struct mz_pos twin = twin_of(skeleton, pos);

	if (!mz_grid_get(&skeleton->whole, pos))
		return false;
	mz_grid_clear(&skeleton->whole, pos);
	mz_grid_clear(&skeleton->whole, twin);
	if (!take_zone(job, pos) ||
	    (!mz_pos_equals(pos, twin) && !take_zone(job, twin))) {
		*zone_at(job, pos) = 0;
		return false;
	}
	mz_grid_set(&skeleton->maze->grid, pos);
	mz_grid_set(&skeleton->maze->grid, twin);
	return true;
}

/* Outside a cave a cell follows its passage at once, before another zone can
 * come up to it. */
static bool
grow_from(struct regrowth *job, struct mz_pos from)
{
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		struct mz_pos pos = mz_step(from, dir);
		bool is_back = put_back(job, pos);

		if (is_back && !job->skeleton->is_cave) {
			pos = mz_step(pos, dir);
			is_back = put_back(job, pos);
		}
		if (is_back &&
		    !mz_queue_push(
			&job->queue, mz_node_at(pos), job->skeleton->err))
			return false;
	}
	return true;
}

bool
mz_regrow_skeleton(struct mz_skeleton *skeleton, uint8_t *zones)
{
	const struct mz_grid *grid = &skeleton->maze->grid;
	struct regrowth job = { .skeleton = skeleton,
		.pitch = grid->stride * 64 };
	uint64_t node;
	bool ok = true;

	job.zones = zones;
	for (struct mz_pos pos = { 0, 0 }; ok && mz_grid_seek(grid, &pos);
	     pos.x++) {
		mz_grid_clear(&skeleton->whole, pos);
		ok = mz_queue_push(&job.queue, mz_node_at(pos), skeleton->err);
	}
	while (ok && mz_queue_pop(&job.queue, &node))
		ok = grow_from(&job, mz_pos_of(node));
	mz_free(job.queue.list.items);
	return ok;
}
