#include "solve/good_tour.h"

#include "maze/quest_plan.h"
#include "maze/rules.h"
#include "maze/search.h"
#include "solve/stop_order.h"

/* Ordering the pickups takes a search of the maze from each, and time for every
 * pair. These limits on the pickups, and on pickups times nodes, keep either
 * part to about a second. */
#define MOST_ORDERED 1000U
#define MOST_NODES_SEARCHED (UINT64_C(1) << 27)

/* A player whose steps are recorded. A struct mz_search takes time for the
 * whole maze to begin, so the walker has a search of its own, which costs only
 * what it visits. */
struct walker {
	struct mz_player player;
	struct mz_route *route;
	struct mz_node_set targets;
	uint8_t *back; /* for each slot: one more than the side back, or 0 */
	struct mz_list queue, way;
	struct mz_error *err;
};

/* Free the walker whether or not this succeeds. */
static bool
init_walker(struct walker *walker, const struct mz_maze *maze,
    enum mz_objective objective, struct mz_route *route, struct mz_error *err)
{
	*walker = (struct walker){ .route = route,
		.back = mz_alloc(mz_node_slots(maze), 1, err),
		.err = err };
	return walker->back != NULL &&
	    mz_player_init(&walker->player, maze, objective, err) &&
	    mz_node_set_init(&walker->targets, maze, err) &&
	    mz_route_resize(route, 0, err);
}

static void
free_walker(struct walker *walker)
{
	mz_player_free(&walker->player);
	mz_node_set_free(&walker->targets);
	mz_free(walker->back);
	mz_free(walker->queue.items);
	mz_free(walker->way.items);
}

static uint8_t *
back_at(const struct walker *walker, uint64_t node)
{
	return &walker->back[mz_node_slot(walker->player.maze, node)];
}

static bool
step(struct walker *walker, unsigned side)
{
	struct mz_player *player = &walker->player;
	struct mz_move move;

	mz_move_through(player->maze, player->node, side, &move);
	mz_enter(player, move.to);
	mz_node_set_remove(&walker->targets, move.to);
	return mz_route_add(walker->route, side, walker->err);
}

/* Searches breadth first, over the nodes that the player may enter, until one
 * of the targets is last in the queue. */
static bool
search_for(struct walker *walker, const struct mz_node_set *targets)
{
	const struct mz_player *player = &walker->player;
	struct mz_list *queue = &walker->queue;

	queue->count = 0;
	*back_at(walker, player->node) = 1;
	if (!mz_list_push(queue, player->node, walker->err))
		return false;
	for (size_t head = 0; head < queue->count; head++) {
		struct mz_move moves[MZ_MAX_SIDES];
		const unsigned count =
		    mz_moves(player->maze, queue->items[head], moves);

		for (unsigned i = 0; i < count; i++) {
			const uint64_t to = moves[i].to;

			if (*back_at(walker, to) != 0 ||
			    !mz_may_enter(player, to))
				continue;
			*back_at(walker, to) = (uint8_t)(moves[i].back + 1);
			if (!mz_list_push(queue, to, walker->err))
				return false;
			if (mz_node_set_has(targets, to))
				return true;
		}
	}
	return true;
}

/* One of the targets must be in reach, and none underfoot. The walk stops short
 * if it wins on the way. */
static bool
walk_to_nearest(struct walker *walker, const struct mz_node_set *targets)
{
	const struct mz_list *queue = &walker->queue;
	struct mz_list *way = &walker->way;
	struct mz_move move;

	if (!search_for(walker, targets))
		return false;
	way->count = 0;
	move.to = queue->items[queue->count - 1];
	while (move.to != walker->player.node) {
		mz_move_through(walker->player.maze, move.to,
		    *back_at(walker, move.to) - 1U, &move);
		if (!mz_list_push(way, move.back, walker->err))
			return false;
	}
	for (size_t i = 0; i < queue->count; i++)
		*back_at(walker, queue->items[i]) = 0;
	while (way->count > 0 && !mz_has_won(&walker->player))
		if (!step(walker, (unsigned)way->items[--way->count]))
			return false;
	return true;
}

static bool
follow_plan(struct walker *walker, const struct mz_quest_plan *plan)
{
	if (mz_has_won(&walker->player))
		return true;
	mz_grid_add(&walker->targets.bits, &plan->boxes.bits);
	mz_grid_add(&walker->targets.bits, &walker->player.goals.bits);
	if (plan->has_first_step && !step(walker, plan->first_step.side))
		return false;
	while (!mz_has_won(&walker->player))
		if (!walk_to_nearest(walker, &walker->targets))
			return false;
	return true;
}

bool
mz_good_quest_tour(
    const struct mz_maze *maze, struct mz_route *route, struct mz_error *err)
{
	struct mz_quest_plan plan;
	struct walker walker = { 0 };
	bool ok = mz_plan_quest(maze, &plan, err);

	if (ok && plan.wins)
		ok = init_walker(&walker, maze, MZ_OPEN_DOORS, route, err) &&
		    follow_plan(&walker, &plan);
	free_walker(&walker);
	mz_node_set_free(&plan.boxes);
	return ok;
}

/* Stop 0 is the start, the pickups follow in the order of their nodes, and the
 * last stop stands for whichever goal is nearest. */
struct stops {
	struct mz_stop_order order;
	uint64_t *nodes;
};

/* Returns the stop of a pickup, by bisection. */
static size_t
stop_at(const struct stops *stops, uint64_t node)
{
	size_t low = 1, high = stops->order.count - 2;

	while (low < high) {
		const size_t middle = low + (high - low) / 2;

		if (stops->nodes[middle] < node)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

/* Measures the legs from the start or a pickup to each pickup and to a goal. */
static bool
measure_legs(const struct mz_player *player, struct stops *stops, size_t from,
    struct mz_error *err)
{
	struct mz_search search;
	bool has_met_goal = false;
	bool ok = mz_search_init(&search, player->maze, err) &&
	    mz_search_add_source(&search, stops->nodes[from], err);

	while (ok && mz_level_size(&search) > 0) {
		const uint64_t distance = mz_search_distance(&search);

		for (size_t i = 0; i < mz_level_size(&search); i++) {
			if (mz_level_is_in(&search, i, &player->pickups))
				mz_set_leg(&stops->order, from,
				    stop_at(stops, mz_level_node(&search, i)),
				    distance);
			if (has_met_goal ||
			    !mz_level_is_in(&search, i, &player->goals))
				continue;
			has_met_goal = true;
			mz_set_leg(&stops->order, from, stops->order.count - 1,
			    distance);
		}
		ok = mz_search_advance(&search, err);
	}
	mz_search_free(&search);
	return ok;
}

static bool
order_stops(const struct mz_player *player, struct stops *stops,
    struct mz_progress *progress, struct mz_error *err)
{
	const size_t pickups =
	    (size_t)(player->collectibles - player->collected);
	size_t count = 0;

	stops->nodes = mz_alloc(pickups + 1, sizeof *stops->nodes, err);
	if (stops->nodes == NULL ||
	    !mz_stop_order_init(&stops->order, pickups + 2, err))
		return false;
	stops->nodes[count++] = player->node;
	for (uint64_t node = 0; mz_node_set_seek(&player->pickups, &node);
	     node++)
		stops->nodes[count++] = node;
	for (size_t from = 0; from < count; from++) {
		mz_report(progress, "solving", from, count);
		if (!measure_legs(player, stops, from, err))
			return false;
	}
	mz_find_short_order(&stops->order);
	return true;
}

/* A pickup that was taken on the way to another is passed over. */
static bool
collect_in_order(struct walker *walker, struct mz_progress *progress)
{
	struct stops stops = { 0 };
	bool ok = order_stops(&walker->player, &stops, progress, walker->err);

	for (size_t i = 1; ok && i + 1 < stops.order.count; i++) {
		const uint64_t node = stops.nodes[stops.order.stops[i]];

		if (!mz_node_set_has(&walker->player.pickups, node))
			continue;
		mz_node_set_add(&walker->targets, node);
		ok = walk_to_nearest(walker, &walker->targets);
	}
	mz_stop_order_free(&stops.order);
	mz_free(stops.nodes);
	return ok;
}

static bool
can_afford_order(const struct mz_player *player)
{
	const struct mz_grid *grid = &player->maze->grid;

	return player->collectibles <= MOST_ORDERED &&
	    player->collectibles * mz_grid_count(grid) <= MOST_NODES_SEARCHED;
}

bool
mz_good_pickup_tour(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	struct walker walker;
	const struct mz_player *player = &walker.player;
	bool ok = init_walker(&walker, maze, MZ_TAKE_PICKUPS, route, err);

	if (ok && can_afford_order(player))
		ok = collect_in_order(&walker, progress);
	while (ok && !mz_has_won(player)) {
		mz_tick(progress, "solving", player->collected,
		    player->collectibles);
		ok = walk_to_nearest(&walker,
		    mz_exit_is_open(player) ? &player->goals :
					      &player->pickups);
	}
	free_walker(&walker);
	return ok;
}
