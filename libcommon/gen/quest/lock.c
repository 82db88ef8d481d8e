/* Chooses doors that cannot be bypassed, by dividing the maze into zones.
 *
 * A passage is a node between two cells, which can take a door or be walled up.
 * An island is a cell or a room, together with any end beside it, and is never
 * divided between zones. The trunk is the passages and islands along the route.
 *
 * The doors cut the trunk into zones, and the paths from it to the other goals
 * join the last zone. The zones then spread through the maze in one
 * breadth-first search. Where two of them meet in a passage, that passage is
 * walled up. */
#include "gen/quest/lock.h"

#include "maze/ends.h"
#include "maze/search.h"
#include "maze/walk.h"

/* The zone before the first door is FIRST_ZONE, and so on up. The zone after
 * the last door is always LAST_ZONE, however many doors there are. */
enum { NO_ZONE, FIRST_ZONE, LAST_ZONE = FIRST_ZONE + MZ_MAX_STAGES };

struct locking {
	struct mz_maze *maze;
	struct mz_node_set goals;
	uint8_t *zones; /* for each node's slot */

	/* The queue of nodes whose zone is yet to spread to their neighbours.
	 * At first it is the trunk, in order, and then the paths to other
	 * goals. */
	struct mz_list claimed;

	/* The candidate sites for doors: the index in `claimed` of each passage
	 * of the trunk. */
	struct mz_list sites;
	struct mz_error *err;
};

static uint8_t *
zone_of(const struct locking *job, uint64_t node)
{
	return &job->zones[mz_node_slot(job->maze, node)];
}

/* Inside a room, a node between two cells has more than two moves. */
static bool
is_passage(const struct locking *job, uint64_t node)
{
	struct mz_move moves[MZ_MAX_SIDES];

	if (mz_is_cell(mz_pos_of(node)) || node == job->maze->start ||
	    mz_node_set_has(&job->goals, node))
		return false;
	return mz_moves(job->maze, node, moves) == 2;
}

static bool
claim_node(struct locking *job, uint64_t node, uint8_t zone)
{
	*zone_of(job, node) = zone;
	return mz_list_push(&job->claimed, node, job->err);
}

/* Claims the rest of the island of each claimed node from index `first` on. */
static bool
complete_islands(struct locking *job, size_t first)
{
	for (size_t i = first; i < job->claimed.count; i++) {
		const uint64_t node = job->claimed.items[i];
		struct mz_move moves[MZ_MAX_SIDES];
		unsigned count;

		if (is_passage(job, node))
			continue;
		count = mz_moves(job->maze, node, moves);
		for (unsigned m = 0; m < count; m++)
			if (*zone_of(job, moves[m].to) == NO_ZONE &&
			    !is_passage(job, moves[m].to) &&
			    !claim_node(job, moves[m].to, *zone_of(job, node)))
				return false;
	}
	return true;
}

/* Claims a passage or a whole island, unless it has a zone already. */
static bool
claim(struct locking *job, uint64_t node, uint8_t zone)
{
	const size_t first = job->claimed.count;

	if (*zone_of(job, node) != NO_ZONE)
		return true;
	return claim_node(job, node, zone) && complete_islands(job, first);
}

/* The trunk ends with the first island that has a goal. Until the doors are
 * chosen, all of it is in the last zone. */
static bool
claim_trunk(struct locking *job, const struct mz_route *route)
{
	struct mz_walk walk = mz_walk_from_start(job->maze, route);

	do {
		const size_t first = job->claimed.count;

		if (is_passage(job, walk.node) &&
		    !mz_list_push(&job->sites, first, job->err))
			return false;
		if (!claim(job, walk.node, LAST_ZONE))
			return false;
		for (size_t i = first; i < job->claimed.count; i++)
			if (mz_node_set_has(&job->goals, job->claimed.items[i]))
				return true;
	} while (mz_walk_step(&walk));
	return true;
}

/* Searches from just beyond a site, keeping off the trunk up to it, and says
 * whether that reaches every goal. Free the search whether or not this
 * succeeds. */
static bool
search_beyond(const struct locking *job, size_t site, struct mz_search *search,
    bool *reaches_all)
{
	const size_t at = (size_t)job->sites.items[site];
	size_t goals_left = job->maze->goals.count;

	if (!mz_search_init(search, job->maze, job->err))
		return false;
	for (size_t i = 0; i <= at; i++)
		mz_search_block(search, job->claimed.items[i]);
	if (!mz_search_add_source(search, job->claimed.items[at + 1], job->err))
		return false;
	while (goals_left > 0 && mz_level_size(search) > 0) {
		for (size_t i = 0; i < mz_level_size(search); i++)
			goals_left -= mz_node_set_has(
			    &job->goals, mz_level_node(search, i));
		if (!mz_search_advance(search, job->err))
			return false;
	}
	*reaches_all = goals_left == 0;
	return true;
}

/* A site is of use only if every goal can be reached from beyond it. Those
 * sites come first on the trunk, so bisection finds where they end. */
static bool
keep_sites_before_all_goals(struct locking *job)
{
	size_t good = 0;

	while (good < job->sites.count) {
		const size_t middle = good + (job->sites.count - good) / 2;
		struct mz_search search;
		bool reaches_all;
		const bool ok =
		    search_beyond(job, middle, &search, &reaches_all);

		mz_search_free(&search);
		if (!ok)
			return false;
		if (reaches_all)
			good = middle + 1;
		else
			job->sites.count = middle;
	}
	return true;
}

/* Joins every goal to the trunk beyond the last site. */
static bool
claim_ways_to_goals(struct locking *job)
{
	const struct mz_maze *maze = job->maze;
	const size_t first = job->claimed.count;
	struct mz_search search;
	bool reaches_all;
	bool ok =
	    search_beyond(job, job->sites.count - 1, &search, &reaches_all);

	for (size_t i = 0; i < maze->goals.count; i++) {
		uint64_t node = maze->goals.items[i];

		while (ok && *zone_of(job, node) == NO_ZONE) {
			ok = claim_node(job, node, LAST_ZONE);
			node = mz_search_back(&search, node).to;
		}
	}
	mz_search_free(&search);
	return ok && complete_islands(job, first);
}

static bool
allow_for_other_goals(struct locking *job)
{
	if (job->maze->goals.count == 1)
		return true;
	if (!keep_sites_before_all_goals(job))
		return false;
	return job->sites.count == 0 || claim_ways_to_goals(job);
}

/* Whether a door on the first site would leave room for its box. The first zone
 * spreads first, so it is sure to get an unclaimed cell next to the start. */
static bool
has_room_at_start(const struct locking *job)
{
	struct mz_move passages[MZ_MAX_SIDES];
	const unsigned count = mz_moves(job->maze, job->maze->start, passages);

	if (job->sites.items[0] > 1)
		return true;
	for (unsigned i = 0; i < count; i++) {
		struct mz_move onward[MZ_MAX_SIDES];
		const unsigned ways =
		    mz_moves(job->maze, passages[i].to, onward);

		for (unsigned m = 0; m < ways; m++)
			if (*zone_of(job, onward[m].to) == NO_ZONE)
				return true;
	}
	return false;
}

/* Spreads the doors evenly over the sites, and gives each stretch of the trunk
 * its zone. */
static void
choose_doors(struct locking *job, unsigned stages, struct mz_door_sites *doors)
{
	const size_t skipped = has_room_at_start(job) ? 0 : 1;
	const uint64_t sites = job->sites.count - skipped;
	size_t at = 0;

	doors->count = (unsigned)MZ_MIN(stages, sites);
	for (unsigned door = 0; door < doors->count; door++) {
		const uint64_t site =
		    skipped + (door + 1) * (sites + 1) / (doors->count + 1) - 1;

		for (; at < job->sites.items[site]; at++)
			*zone_of(job, job->claimed.items[at]) =
			    (uint8_t)(FIRST_ZONE + door);
		doors->nodes[door] = job->claimed.items[at];
	}
}

static bool
spread_from(
    struct locking *job, uint64_t node, const struct mz_door_sites *doors)
{
	const uint8_t zone = *zone_of(job, node);
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(job->maze, node, moves);
	bool meets_other_zone = false;

	for (unsigned i = 0; i < count; i++) {
		if (!claim(job, moves[i].to, zone))
			return false;
		meets_other_zone |= *zone_of(job, moves[i].to) != zone;
	}
	if (meets_other_zone && is_passage(job, node) &&
	    !mz_is_among(doors->nodes, doors->count, node))
		mz_grid_clear(&job->maze->grid, mz_pos_of(node));
	return true;
}

static bool
spread_zones(struct locking *job, const struct mz_door_sites *doors)
{
	struct mz_list level = { 0 };
	bool ok = true;

	while (ok && job->claimed.count > 0) {
		const struct mz_list spent = level;

		level = job->claimed;
		job->claimed = spent;
		job->claimed.count = 0;
		for (size_t i = 0; ok && i < level.count; i++)
			ok = spread_from(job, level.items[i], doors);
	}
	mz_free(level.items);
	return ok;
}

static bool
lock(struct locking *job, const struct mz_route *route, unsigned stages,
    struct mz_door_sites *doors)
{
	if (!mz_maze_goal_set(job->maze, &job->goals, job->err))
		return false;
	job->zones =
	    mz_alloc(mz_node_slots(job->maze), sizeof *job->zones, job->err);
	if (job->zones == NULL)
		return false;
	if (!claim_trunk(job, route))
		return false;
	if (!allow_for_other_goals(job))
		return false;
	if (job->sites.count > 0)
		choose_doors(job, stages, doors);
	return doors->count == 0 || spread_zones(job, doors);
}

bool
mz_lock_route(struct mz_maze *maze, const struct mz_route *route,
    unsigned stages, struct mz_door_sites *doors, struct mz_error *err)
{
	struct locking job = { .maze = maze, .err = err };
	bool ok;

	doors->count = 0;
	ok = lock(&job, route, stages, doors);
	mz_node_set_free(&job.goals);
	mz_free(job.zones);
	mz_free(job.claimed.items);
	mz_free(job.sites.items);
	return ok;
}
