/* Winning walks for mazes with too many boxes or pickups to find the shortest.
 *
 * Pickups are put in order by iterated local search. The nearest-neighbour
 * order is improved by 2-opt and Or-opt moves until none helps. It is then
 * perturbed, by exchanging two segments, and improved again. The shortest order
 * seen is kept. */
#include "solve/tour.h"

#include "maze/bfs.h"
#include "maze/quest_plan.h"

/* An Or-opt move takes up to this many stops to another place in the order. */
#define MAX_SEGMENT 3U

/* A round of improvement takes time in proportion to the square of the stops.
 * There is a round for each stop, but no more than fit in this many pairs of
 * stops, which take about a tenth of a second. */
#define PAIR_BUDGET (UINT64_C(1) << 22)

/* Ordering the pickups takes a search of the maze from each, and time for every
 * pair. These limits on the pickups, and on pickups times nodes, keep either
 * part to about a second. */
#define MAX_ORDERED_PICKUPS 1000U
#define MAX_NODES_SEARCHED (UINT64_C(1) << 27)

/* Every order of the stops begins with the start, and ends with the goal. */
struct tour {
	struct mz_stops stops;
	size_t count;		/* of the stops, with the goal */
	uint32_t *best, *trial; /* orders of the stops */
};

/* Returns the leg between the stops at two indexes of the trial order. */
static int64_t
leg(const struct tour *tour, size_t from, size_t to)
{
	return (int64_t)mz_legs_from(
	    &tour->stops, tour->trial[from])[tour->trial[to]];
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

/* Exchanges the segment from `first` to `middle` with the one from there to
 * `end`. */
static void
exchange(uint32_t *stops, size_t first, size_t middle, size_t end)
{
	reverse(stops, first, middle);
	reverse(stops, middle, end);
	reverse(stops, first, end);
}

static void
nearest_neighbor_order(struct tour *tour)
{
	for (size_t i = 0; i < tour->count; i++)
		tour->trial[i] = (uint32_t)i;
	exchange(tour->trial, 0, tour->stops.start, tour->count - 1);
	for (size_t i = 1; i + 1 < tour->count; i++) {
		size_t nearest = i;

		for (size_t k = i + 1; k + 1 < tour->count; k++)
			if (leg(tour, i - 1, k) < leg(tour, i - 1, nearest))
				nearest = k;
		reverse(tour->trial, i, nearest + 1);
	}
}

/* Reverses each segment from `first` whose reversal shortens the tour. */
static bool
two_opt(struct tour *tour, size_t first)
{
	bool improved = false;

	for (size_t end = first + 2; end < tour->count; end++) {
		if (leg(tour, first - 1, end - 1) + leg(tour, first, end) <
		    leg(tour, first - 1, first) + leg(tour, end - 1, end)) {
			reverse(tour->trial, first, end);
			improved = true;
		}
	}
	return improved;
}

/* Moves a segment, forward or reversed, to the first place where it costs less
 * than it does now. */
static bool
or_opt(struct tour *tour, size_t first, size_t end)
{
	const size_t last = end - 1;
	const int64_t saving = leg(tour, first - 1, first) +
	    leg(tour, last, end) - leg(tour, first - 1, end);

	for (size_t at = 1; saving > 0 && at < tour->count; at++) {
		const int64_t forward =
		    leg(tour, first, at - 1) + leg(tour, last, at);
		const int64_t reversed =
		    leg(tour, last, at - 1) + leg(tour, first, at);

		if ((at >= first && at <= end) ||
		    MZ_MIN(forward, reversed) - leg(tour, at - 1, at) >= saving)
			continue;
		if (reversed < forward)
			reverse(tour->trial, first, end);
		if (at < first)
			exchange(tour->trial, at, first, end);
		else
			exchange(tour->trial, first, end, at);
		return true;
	}
	return false;
}

static void
improve(struct tour *tour)
{
	for (bool improved = true; improved;) {
		improved = false;
		for (size_t first = 1; first + 1 < tour->count; first++) {
			const size_t last_end =
			    MZ_MIN(first + MAX_SEGMENT, tour->count - 1);

			improved |= two_opt(tour, first);
			for (size_t end = first + 1; end <= last_end; end++)
				improved |= or_opt(tour, first, end);
		}
	}
}

/* Exchanges two adjacent segments. The three cuts are hashed from `round`. */
static void
perturb(struct tour *tour, uint64_t round)
{
	const size_t gaps = tour->count - 1;
	const size_t a = 1 + (size_t)(mz_mix_bits(3 * round + 1) % gaps);
	const size_t b = 1 + (size_t)(mz_mix_bits(3 * round + 2) % gaps);
	const size_t c = 1 + (size_t)(mz_mix_bits(3 * round + 3) % gaps);
	const size_t first = MZ_MIN(a, MZ_MIN(b, c));
	const size_t end = MZ_MAX(a, MZ_MAX(b, c));

	exchange(tour->trial, first, a + b + c - first - end, end);
}

/* The same legs always give the same order. */
static void
find_short_order(struct tour *tour)
{
	const size_t size = tour->count * sizeof *tour->best;
	const uint64_t rounds =
	    MZ_MIN(tour->count, PAIR_BUDGET / tour->count / tour->count);
	int64_t best_length = INT64_MAX;

	nearest_neighbor_order(tour);
	for (uint64_t round = 0; round <= rounds; round++) {
		int64_t length = 0;

		improve(tour);
		for (size_t i = 1; i < tour->count; i++)
			length += leg(tour, i - 1, i);
		if (length <= best_length) {
			best_length = length;
			memcpy(tour->best, tour->trial, size);
		}
		memcpy(tour->trial, tour->best, size);
		perturb(tour, round);
	}
}

/* A player whose steps are recorded. It makes many short searches, so it uses a
 * struct mz_bfs, which costs only what it visits. */
struct walker {
	struct mz_player *player;
	struct mz_route *route;
	struct mz_node_set targets;
	struct mz_bfs bfs;
	struct mz_list path; /* the sides to the next target, last first */
	struct mz_error *err;
};

static bool
step(struct walker *walker, unsigned side)
{
	struct mz_player *player = walker->player;
	struct mz_move move;

	mz_move_through(player->maze, player->node, side, &move);
	mz_player_enter(player, move.to);
	mz_node_set_remove(&walker->targets, move.to);
	return mz_route_add(walker->route, side, walker->err);
}

/* Searches the nodes that the player may enter for the nearest target, and
 * walks there. One must be in reach, and the player must not be on one. The
 * walk stops short if it wins on the way. */
static bool
walk_to_nearest(struct walker *walker, const struct mz_node_set *targets)
{
	const struct mz_player *player = walker->player;
	struct mz_bfs *bfs = &walker->bfs;
	struct mz_list *path = &walker->path;
	struct mz_move move = { .to = player->node };
	bool ok;

	mz_bfs_reset(bfs);
	ok = mz_bfs_add(bfs, player->node, walker->err);
	while (ok && mz_queue_pop(&bfs->queue, &move.to)) {
		if (move.to != player->node &&
		    !mz_player_may_enter(player, move.to))
			continue;
		if (mz_node_set_has(targets, move.to))
			break;
		ok = mz_bfs_expand(bfs, move.to, walker->err);
	}
	for (path->count = 0; ok && move.to != player->node;) {
		move = mz_bfs_back(bfs, move.to);
		ok = mz_list_push(path, move.back, walker->err);
	}
	while (ok && path->count > 0 && !mz_has_won(player))
		ok = step(walker, (unsigned)path->items[--path->count]);
	return ok;
}

/* Goes to the nearest box that is needed, again and again, until a goal is
 * nearer. */
static bool
win_quest(struct walker *walker)
{
	const struct mz_player *player = walker->player;
	struct mz_quest_plan plan;
	bool ok = mz_plan_quest(
	    player->maze, NULL, MZ_WITH_BOXES, &plan, walker->err);

	walker->route->known = plan.wins;
	if (ok && plan.wins && !mz_has_won(player)) {
		mz_grid_add(&walker->targets.bits, &plan.boxes.bits);
		mz_grid_add(&walker->targets.bits, &player->goals.bits);
		ok = !plan.has_first_step || step(walker, plan.first_step.side);
		while (ok && !mz_has_won(player))
			ok = walk_to_nearest(walker, &walker->targets);
	}
	mz_node_set_free(&plan.boxes);
	return ok;
}

/* A pickup that was taken on the way to another is skipped. */
static bool
collect_in_order(struct walker *walker, struct mz_progress *progress)
{
	const struct mz_player *player = walker->player;
	const size_t count =
	    (size_t)(player->collectibles - player->collected) + 2;
	struct tour tour = { .count = count,
		.best = mz_alloc(count, sizeof *tour.best, walker->err),
		.trial = mz_alloc(count, sizeof *tour.trial, walker->err) };
	bool ok = tour.best != NULL && tour.trial != NULL &&
	    mz_measure_stops(&tour.stops, player, progress, walker->err);

	if (ok)
		find_short_order(&tour);
	for (size_t i = 1; ok && i + 1 < tour.count; i++) {
		const uint64_t node = tour.stops.nodes.items[tour.best[i]];

		if (!mz_node_set_has(&player->pickups, node))
			continue;
		mz_node_set_add(&walker->targets, node);
		ok = walk_to_nearest(walker, &walker->targets);
	}
	mz_stops_free(&tour.stops);
	mz_free(tour.best);
	mz_free(tour.trial);
	return ok;
}

/* Goes to the nearest pickup each time. If the distance between every two is
 * cheap enough to measure, local search improves that order first. */
static bool
collect_all(struct walker *walker, struct mz_progress *progress)
{
	const struct mz_player *player = walker->player;
	bool ok = true;

	walker->route->known = true;
	if (player->collectibles <= MAX_ORDERED_PICKUPS &&
	    player->collectibles * mz_grid_count(&player->maze->grid) <=
		MAX_NODES_SEARCHED)
		ok = collect_in_order(walker, progress);
	while (ok && !mz_has_won(player)) {
		mz_tick(progress, "solving", player->collected,
		    player->collectibles);
		ok = walk_to_nearest(walker,
		    mz_exit_is_open(player) ? &player->goals :
					      &player->pickups);
	}
	return ok;
}

bool
mz_heuristic_tour(struct mz_player *player, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	const unsigned options = MZ_BFS_PARENTS | MZ_BFS_REUSABLE;
	struct walker walker = { player, route, .err = err };
	const bool ok = mz_bfs_init(&walker.bfs, player->maze, options, err) &&
	    mz_node_set_init(&walker.targets, player->maze, err) &&
	    (player->objective == MZ_OPEN_DOORS ?
		    win_quest(&walker) :
		    collect_all(&walker, progress));

	mz_node_set_free(&walker.targets);
	mz_bfs_free(&walker.bfs);
	mz_free(walker.path.items);
	return ok;
}
