#include "solve/tour.h"

#include <string.h>

#include "base/bits.h"
#include "maze/quest_plan.h"
#include "maze/rules.h"
#include "maze/search.h"

/* This is iterated local search. The nearest-neighbour order is improved by
 * 2-opt and Or-opt moves until none helps. It is then shaken, by exchanging two
 * stretches of it, and improved again; the shortest order seen is kept. */

/* An Or-opt move takes up to so many stops to another place in the order. */
#define LONGEST_MOVED 3U

/* A round of improvement takes time in proportion to the square of the stops.
 * There is a shake for each stop, but no more than fit in this many pairs,
 * which is about a tenth of a second. */
#define PAIRS_FOR_SHAKES (UINT64_C(1) << 22)

/* There must be at least two stops. Free the order whether or not this
 * succeeds. */
static bool
stop_order_init(struct mz_stop_order *order, size_t count, struct mz_error *err)
{
	*order = (struct mz_stop_order){ .count = count,
		.legs = mz_alloc((uint64_t)count * count, sizeof(int64_t), err),
		.stops = mz_alloc(count, sizeof(uint32_t), err),
		.trial = mz_alloc(count, sizeof(uint32_t), err) };
	return order->legs != NULL && order->stops != NULL &&
	    order->trial != NULL;
}

/* Sets the length of a leg, which is the same in both directions. */
static void
set_leg(struct mz_stop_order *order, size_t from, size_t to, uint64_t length)
{
	order->legs[from * order->count + to] = (int64_t)length;
	order->legs[to * order->count + from] = (int64_t)length;
}

/* Returns the leg between the stops at two indexes of the trial order. */
static int64_t
leg(const struct mz_stop_order *order, size_t from, size_t to)
{
	return order
	    ->legs[order->trial[from] * order->count + order->trial[to]];
}

static int64_t
trial_length(const struct mz_stop_order *order)
{
	int64_t length = 0;

	for (size_t i = 1; i < order->count; i++)
		length += leg(order, i - 1, i);
	return length;
}

/* Reverses the stops from index `first` up to, but not including, `end`. */
static void
reverse(uint32_t *stops, size_t first, size_t end)
{
	for (; first + 1 < end; first++, end--) {
		const uint32_t stop = stops[first];

		stops[first] = stops[end - 1];
		stops[end - 1] = stop;
	}
}

/* Exchanges the stretch from `first` to `middle` with the one from there to
 * `end`. */
static void
exchange(uint32_t *stops, size_t first, size_t middle, size_t end)
{
	reverse(stops, first, middle);
	reverse(stops, middle, end);
	reverse(stops, first, end);
}

static void
take_nearest_each_time(struct mz_stop_order *order)
{
	for (size_t i = 0; i < order->count; i++)
		order->trial[i] = (uint32_t)i;
	for (size_t i = 1; i + 1 < order->count; i++) {
		size_t nearest = i;

		for (size_t k = i + 1; k + 1 < order->count; k++)
			if (leg(order, i - 1, k) < leg(order, i - 1, nearest))
				nearest = k;
		reverse(order->trial, i, nearest + 1);
	}
}

/* 2-opt: reverses each stretch from `first` that is better walked backwards. */
static bool
try_reversing(struct mz_stop_order *order, size_t first)
{
	bool improved = false;

	for (size_t end = first + 2; end < order->count; end++) {
		if (leg(order, first - 1, end - 1) + leg(order, first, end) <
		    leg(order, first - 1, first) + leg(order, end - 1, end)) {
			reverse(order->trial, first, end);
			improved = true;
		}
	}
	return improved;
}

/* Or-opt: moves a stretch, either way round, to the first place where it costs
 * less than it does now. */
static bool
try_moving(struct mz_stop_order *order, size_t first, size_t end)
{
	const size_t last = end - 1;
	const int64_t saving = leg(order, first - 1, first) +
	    leg(order, last, end) - leg(order, first - 1, end);

	for (size_t at = 1; saving > 0 && at < order->count; at++) {
		const int64_t ahead =
		    leg(order, first, at - 1) + leg(order, last, at);
		const int64_t turned =
		    leg(order, last, at - 1) + leg(order, first, at);

		if ((at >= first && at <= end) ||
		    MZ_MIN(ahead, turned) - leg(order, at - 1, at) >= saving)
			continue;
		if (turned < ahead)
			reverse(order->trial, first, end);
		if (at < first)
			exchange(order->trial, at, first, end);
		else
			exchange(order->trial, first, end, at);
		return true;
	}
	return false;
}

static void
improve(struct mz_stop_order *order)
{
	for (bool improved = true; improved;) {
		improved = false;
		for (size_t first = 1; first + 1 < order->count; first++) {
			const size_t last_end =
			    MZ_MIN(first + LONGEST_MOVED, order->count - 1);

			improved |= try_reversing(order, first);
			for (size_t end = first + 1; end <= last_end; end++)
				improved |= try_moving(order, first, end);
		}
	}
}

/* The three cuts are drawn from the number of the shake. */
static void
shake(struct mz_stop_order *order, uint64_t number)
{
	const size_t gaps = order->count - 1;
	const size_t a = 1 + (size_t)(mz_mix_bits(3 * number + 1) % gaps);
	const size_t b = 1 + (size_t)(mz_mix_bits(3 * number + 2) % gaps);
	const size_t c = 1 + (size_t)(mz_mix_bits(3 * number + 3) % gaps);
	const size_t first = MZ_MIN(a, MZ_MIN(b, c));
	const size_t end = MZ_MAX(a, MZ_MAX(b, c));

	exchange(order->trial, first, a + b + c - first - end, end);
}

/* The same legs always give the same order. */
static void
find_short_order(struct mz_stop_order *order)
{
	const size_t size = order->count * sizeof *order->stops;
	const uint64_t shakes = MZ_MIN(
	    order->count, PAIRS_FOR_SHAKES / order->count / order->count);
	int64_t least = INT64_MAX;

	take_nearest_each_time(order);
	for (uint64_t round = 0; round <= shakes; round++) {
		int64_t length;

		improve(order);
		length = trial_length(order);
		if (length <= least) {
			least = length;
			memcpy(order->stops, order->trial, size);
		}
		memcpy(order->trial, order->stops, size);
		shake(order, round);
	}
}

static void
stop_order_free(struct mz_stop_order *order)
{
	mz_free(order->legs);
	mz_free(order->stops);
	mz_free(order->trial);
}

/* Winning walks for mazes with too many boxes or pickups to
 * find the shortest. Each fills an empty route, and needs an open start. */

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
				set_leg(&stops->order, from,
				    stop_at(stops, mz_level_node(&search, i)),
				    distance);
			if (has_met_goal ||
			    !mz_level_is_in(&search, i, &player->goals))
				continue;
			has_met_goal = true;
			set_leg(&stops->order, from, stops->order.count - 1,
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
	    !stop_order_init(&stops->order, pickups + 2, err))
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
	find_short_order(&stops->order);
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
	stop_order_free(&stops.order);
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
