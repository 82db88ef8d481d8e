/* Chooses doors that cannot be bypassed, by dividing the maze into zones.
 *
 * A passage is a node that can take a door: in a square maze a position between
 * two cells, and in a graph a plain cell in no room. Other nodes that touch
 * make an island, such as a cell or a room with any end beside it, which is
 * never divided between zones. The trunk is the passages and islands along the
 * route.
 *
 * The doors cut the trunk into zones, and the paths from it to the other goals
 * join the last zone. The zones then spread through the maze in one
 * breadth-first search. Where two of them meet at a passage, a wall is built.
 * A maze that is stripped to a skeleton spreads in its own way. */
#include "gen/quest/quest.h"

#include "maze/search.h"
#include "maze/walk.h"
#include "solve/routes.h"

/* The zone before the first door is FIRST_ZONE, and so on up. The zone after
 * the last door is always LAST_ZONE, however many doors there are. */
enum { NO_ZONE, FIRST_ZONE, LAST_ZONE = FIRST_ZONE + MZ_MAX_STAGES };

struct locking {
	struct mz_maze *maze;
	struct mz_skeleton skeleton; /* it has a `whole` only if it is used */
	struct mz_node_set goals, passages;
	uint8_t *zones; /* for each node's slot */

	/* The queue of nodes whose zone is yet to spread to their neighbours.
	 * At first it is the trunk, in order, and then the paths to other
	 * goals. */
	struct mz_list claimed;

	/* The candidate sites for doors: the index in `claimed` of each passage
	 * of the trunk. */
	struct mz_list sites;
	struct mz_door_sites *doors;
	struct mz_error *err;
};

static uint8_t *
zone_of(const struct locking *job, uint64_t node)
{
	return &job->zones[mz_node_slot(job->maze, node)];
}

static bool
is_stripped(const struct locking *job)
{
	return job->skeleton.whole.words != NULL;
}

static bool
is_passage(const struct locking *job, uint64_t node)
{
	return mz_bit(
	    mz_grid_row(&job->passages.bits, 0), mz_node_slot(job->maze, node));
}

bool
mz_is_plain_cell(const struct mz_graph *graph, struct mz_pos place)
{
	return mz_open_sides(graph, place) >> mz_side_up(graph) == 0 &&
	    !mz_is_under(graph, place) && !mz_is_crossing(graph, place);
}

/* Rooms, stairs and the four ways into a crossing stay as they are. */
static void
list_passages_of_graph(struct locking *job)
{
	const struct mz_maze *maze = job->maze;
	const struct mz_graph *graph = maze->graph;
	struct mz_neighbor next;

	mz_grid_add(&job->passages.bits, &maze->grid);
	for (size_t i = 0; i < maze->rooms.nodes.count; i++)
		mz_node_set_remove(&job->passages, maze->rooms.nodes.items[i]);
	for (struct mz_pos place = { 0, 0 }; mz_grid_seek(&maze->grid, &place);
	     place.x++) {
		if (mz_is_plain_cell(graph, place))
			continue;
		mz_grid_clear(&job->passages.bits, place);
		for (unsigned side = 0;
		     mz_is_crossing(graph, place) && side < MZ_DIRS; side++)
			if (mz_find_neighbor(graph, place, side, &next))
				mz_grid_clear(&job->passages.bits, next.place);
	}
}

/* Inside a room, a position between two cells has more than two ways. No wall
 * is built in a skeleton, so only its route has passages. */
static void
list_passages_of_squares(struct locking *job, const struct mz_route *route)
{
	struct mz_maze routed = *job->maze;
	const struct mz_grid *grid = &routed.grid;

	routed.route = *route;
	if (is_stripped(job))
		mz_mark_route(&routed, &job->passages.bits, 0);
	else
		mz_grid_add(&job->passages.bits, grid);
	for (uint32_t y = 0; y < grid->height; y++) {
		const uint64_t cells =
		    y % 2 == 1 && !job->skeleton.is_cave ? MZ_ODD_BITS : 0;

		for (size_t i = 0; i < grid->stride; i++) {
			const struct mz_around around =
			    mz_grid_around(grid, mz_grid_row(grid, y) + i);

			mz_grid_row(&job->passages.bits, y)[i] &=
			    ~(cells | mz_exactly_one_open(around) |
				mz_three_or_more_open(around));
		}
	}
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
	return claim_node(job, node, zone) &&
	    (is_passage(job, node) || complete_islands(job, first));
}

/* The route has come back to an island, which leads round the sites since. */
static void
drop_sites_since(struct locking *job, uint64_t node)
{
	size_t at = job->claimed.count - 1;

	while (job->claimed.items[at] != node)
		at--;
	while (
	    job->sites.count > 0 && job->sites.items[job->sites.count - 1] > at)
		job->sites.count--;
}

/* The trunk ends with the first island that has a goal, but takes in all of a
 * skeleton. Until the doors are chosen, all of it is in the last zone. */
static bool
claim_trunk(struct locking *job, const struct mz_route *route)
{
	struct mz_walk walk = mz_walk_from_start(job->maze, route);
	bool was_in_passage = false;

	do {
		const size_t first = job->claimed.count;

		if (was_in_passage && *zone_of(job, walk.node) != NO_ZONE)
			drop_sites_since(job, walk.node);
		was_in_passage = is_passage(job, walk.node);
		if ((was_in_passage &&
			!mz_list_push(&job->sites, first, job->err)) ||
		    !claim(job, walk.node, LAST_ZONE))
			return false;
		for (size_t i = first;
		     !is_stripped(job) && i < job->claimed.count; i++)
			if (mz_node_set_has(&job->goals, job->claimed.items[i]))
				return true;
	} while (mz_walk_step(&walk));
	return true;
}

/* Searches from just beyond a site, keeping off the trunk up to it, and says
 * whether that reaches every goal. That is false after a failure too. Free the
 * search in any case. */
static bool
search_beyond(const struct locking *job, size_t site, struct mz_search *search)
{
	const size_t at = (size_t)job->sites.items[site];
	size_t goals_left = job->maze->goals.count;

	if (!mz_search_init(search, job->maze, MZ_BY_POSITION, job->err))
		return false;
	for (size_t i = 0; i <= at; i++)
		mz_search_block(search, job->claimed.items[i]);
	if (!mz_search_add_source(search, job->claimed.items[at + 1], job->err))
		return false;
	while (goals_left > 0 && mz_level_size(search) > 0) {
		for (size_t i = 0; i < mz_level_size(search); i++)
			goals_left -= mz_level_is_in(search, i, &job->goals);
		if (!mz_search_advance(search, job->err))
			return false;
	}
	return goals_left == 0;
}

/* A site is of use only if every goal can be reached from beyond it. Those
 * sites come first on the trunk, so bisection finds where they end. */
static bool
keep_sites_before_all_goals(struct locking *job)
{
	size_t good = 0;

	while (job->err->status == MZ_OK && good < job->sites.count) {
		const size_t middle = good + (job->sites.count - good) / 2;
		struct mz_search search;

		if (search_beyond(job, middle, &search))
			good = middle + 1;
		else
			job->sites.count = middle;
		mz_search_free(&search);
	}
	return job->err->status == MZ_OK;
}

/* Joins every goal to the trunk beyond the last site. */
static bool
claim_ways_to_goals(struct locking *job)
{
	const struct mz_maze *maze = job->maze;
	const size_t first = job->claimed.count;
	struct mz_search search;
	bool ok = search_beyond(job, job->sites.count - 1, &search);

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

/* Whether a door on the first site would leave room for its box. The first zone
 * spreads first, so it is sure to get an unclaimed cell next to the start. */
static bool
has_room_at_start(const struct locking *job)
{
	struct mz_move passages[MZ_MAX_SIDES];
	const unsigned count = mz_moves(job->maze, job->maze->start, passages);

	if (job->sites.items[0] > 1)
		return true;
	if (job->maze->graph != NULL || is_stripped(job))
		return false;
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

/* Whether a site is in a corridor, and not at a fork or in a cavern. */
static bool
is_narrow(const struct locking *job, uint64_t site)
{
	const struct mz_pos pos =
	    mz_pos_of(job->claimed.items[job->sites.items[site]]);
	unsigned ways;

	if (job->maze->graph != NULL)
		return mz_popcount(mz_open_sides(job->maze->graph, pos)) == 2;
	ways = mz_grid_ways(
	    is_stripped(job) ? &job->skeleton.whole : &job->maze->grid, pos);
	return ways == mz_dirs_across(MZ_NORTH) ||
	    ways == mz_dirs_across(MZ_EAST);
}

/* Returns the nearest narrow site within reach of one, or else that one. */
static uint64_t
narrow_site_near(const struct locking *job, uint64_t site, uint64_t reach)
{
	for (uint64_t away = 0; away <= reach; away++) {
		if (is_narrow(job, site + away))
			return site + away;
		if (is_narrow(job, site - away))
			return site - away;
	}
	return site;
}

/* Spreads the doors evenly over the sites, and gives each stretch of the trunk
 * its zone. */
static void
choose_doors(struct locking *job, unsigned stages)
{
	struct mz_door_sites *doors = job->doors;
	const size_t skipped = has_room_at_start(job) ? 0 : 1;
	const uint64_t sites = job->sites.count - skipped;
	size_t at = 0;

	doors->count = (unsigned)MZ_MIN(stages, sites);
	for (unsigned door = 0; door < doors->count; door++) {
		const uint64_t site = narrow_site_near(job,
		    skipped + (door + 1) * (sites + 1) / (doors->count + 1) - 1,
		    sites / (doors->count + 1) / 3);

		for (; at < job->sites.items[site]; at++)
			*zone_of(job, job->claimed.items[at]) =
			    (uint8_t)(FIRST_ZONE + door);
		doors->nodes[door] = job->claimed.items[at];
	}
}

/* Whether a node is the door that leads on from a zone. */
static bool
is_door_from(const struct mz_door_sites *doors, uint64_t node, uint8_t zone)
{
	const unsigned door = (unsigned)zone - FIRST_ZONE;

	return door < doors->count && doors->nodes[door] == node;
}

/* In a square maze the wall takes the place of a passage. In a graph it goes on
 * the side between two cells. */
static void
part_zones(struct locking *job, uint64_t node, struct mz_move move)
{
	const struct mz_door_sites *doors = job->doors;
	struct mz_graph *graph = job->maze->graph;

	if (graph == NULL) {
		if (!mz_is_among(doors->nodes, doors->count, node) &&
		    is_passage(job, node))
			mz_grid_clear(&job->maze->grid, mz_pos_of(node));
	} else if (!is_door_from(doors, move.to, *zone_of(job, node)) &&
	    !is_door_from(doors, node, *zone_of(job, move.to))) {
		graph->open[mz_slot_of(graph, mz_pos_of(node))] &=
		    (uint16_t) ~(1U << move.side);
		graph->open[mz_slot_of(graph, mz_pos_of(move.to))] &=
		    (uint16_t) ~(1U << move.back);
	}
}

static bool
spread_from(struct locking *job, uint64_t node)
{
	const uint8_t zone = *zone_of(job, node);
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(job->maze, node, moves);

	for (unsigned i = 0; i < count; i++)
		if (!claim(job, moves[i].to, zone))
			return false;
	for (unsigned i = 0; i < count; i++)
		if (*zone_of(job, moves[i].to) != zone)
			part_zones(job, node, moves[i]);
	return true;
}

static bool
spread_zones(struct locking *job)
{
	struct mz_list level = { 0 };
	bool ok = true;

	while (ok && job->claimed.count > 0) {
		const struct mz_list spent = level;

		level = job->claimed;
		job->claimed = spent;
		job->claimed.count = 0;
		for (size_t i = 0; ok && i < level.count; i++)
			ok = spread_from(job, level.items[i]);
	}
	mz_free(level.items);
	return ok;
}

static bool
find_doors(struct locking *job, const struct mz_route *route, unsigned stages)
{
	const struct mz_maze *maze = job->maze;

	job->zones = mz_alloc(mz_node_slots(maze), 1, job->err);
	if (job->zones == NULL ||
	    !mz_maze_goal_set(maze, &job->goals, job->err) ||
	    !mz_node_set_init(&job->passages, maze, job->err))
		return false;
	if (maze->graph != NULL)
		list_passages_of_graph(job);
	else
		list_passages_of_squares(job, route);
	for (size_t i = 0; i < mz_end_count(maze); i++)
		mz_node_set_remove(&job->passages, mz_end_at(maze, i).node);
	if (!claim_trunk(job, route))
		return false;
	if (maze->goals.count > 1 &&
	    (!keep_sites_before_all_goals(job) ||
		(job->sites.count > 0 && !claim_ways_to_goals(job))))
		return false;
	if (job->sites.count > 0)
		choose_doors(job, stages);
	return true;
}

bool
mz_lock_route(const struct mz_making *making, struct mz_route *route,
    struct mz_door_sites *doors)
{
	const struct mz_recipe *recipe = making->recipe;
	const bool is_cave = recipe->carver->traits & MZ_CAVERN;
	struct locking job = {
		.maze = making->maze, .doors = doors, .err = making->err
	};
	bool ok = true;

	job.skeleton = (struct mz_skeleton){ job.maze, recipe->symmetry,
		is_cave, job.err, { 0 } };
	doors->count = 0;
	if (is_cave || recipe->symmetry != MZ_NO_SYMMETRY)
		ok = mz_strip_to_skeleton(&job.skeleton);
	ok = ok && mz_solve(job.maze, route, making->progress, job.err);
	mz_report(making->progress, "locking the quest", 0, 0);
	ok = ok && find_doors(&job, route, recipe->quest_stages);

	/* A carver's tree has no second way from zone to zone. */
	if (is_stripped(&job))
		ok = ok && mz_regrow_skeleton(&job.skeleton, job.zones);
	else if (doors->count > 0 && (recipe->rooms > 0 || recipe->braid > 0))
		ok = ok && spread_zones(&job);
	mz_grid_free(&job.skeleton.whole);
	mz_node_set_free(&job.goals);
	mz_node_set_free(&job.passages);
	mz_free(job.zones);
	mz_free(job.claimed.items);
	mz_free(job.sites.items);
	return ok;
}
