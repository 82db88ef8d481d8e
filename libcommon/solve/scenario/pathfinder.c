#include "solve/scenario/pathfinder.h"

/* A* on a graph of subgoals. */

#define BATCH 64U

/* A bucket is a quarter of a step wide. */
#define BUCKET_SHIFT 30U

/* A visit is out of date unless its number is that of the current search. */
struct mz_subgoal_visit {
	uint64_t number;
	uint64_t cost, rest; /* from the start, and at least to the goal */
	bool sees_goal;
	bool is_waiting;  /* to be gone on from */
	uint8_t arrivals; /* the headings of the edge that gave it its cost */
};

struct problem {
	struct mz_subgoal_search *search;
	struct mz_pos goal;
	struct mz_landmark_costs from_goal;
	uint64_t best; /* of the walks found */
	struct mz_error *err;
};

static inline uint64_t
least_rest(const struct problem *problem, uint64_t subgoal)
{
	const struct mz_subgoal_graph *graph = problem->search->graph;
	const uint64_t *own = graph->landmarks[subgoal].to,
		       *goals = problem->from_goal.to;
	uint64_t rest =
	    mz_open_ground_cost(graph->subgoals[subgoal].pos, problem->goal);

	for (unsigned i = 0; i < MZ_LANDMARKS; i++) {
		const uint64_t nearer = own[i] - goals[i];
		const uint64_t difference = MZ_MIN(nearer, 0 - nearer);

		rest = MZ_MAX(rest, difference);
	}
	return rest;
}

static inline struct mz_subgoal_visit *
visit(const struct problem *problem, uint64_t subgoal)
{
	const struct mz_subgoal_search *search = problem->search;
	struct mz_subgoal_visit *own = &search->visits[subgoal];

	if (own->number != search->number)
		*own = (struct mz_subgoal_visit){ search->number, MZ_NO_COST,
			least_rest(problem, subgoal), false, false, 0 };
	return own;
}

static inline bool
reach(
    struct problem *problem, uint64_t subgoal, uint64_t cost, unsigned arrivals)
{
	struct mz_subgoal_search *search = problem->search;
	struct mz_subgoal_visit *own = visit(problem, subgoal);
	const uint64_t total = cost + own->rest;

	if (cost >= own->cost)
		return true;
	own->cost = cost;
	own->arrivals = (uint8_t)arrivals;
	if (own->sees_goal)
		problem->best = MZ_MIN(problem->best,
		    cost +
			mz_open_ground_cost(
			    search->graph->subgoals[subgoal].pos,
			    problem->goal));
	own->is_waiting = true;
	return mz_buckets_add(
	    &search->buckets, total, (uint32_t)subgoal, problem->err);
}

/* The edges that are worth taking are picked out a batch at a time, with no
 * branch. */
static bool
expand(struct problem *problem, uint64_t subgoal)
{
	const struct mz_subgoal_graph *graph = problem->search->graph;
	const struct mz_subgoal *from = &graph->subgoals[subgoal];
	const struct mz_subgoal_visit own = problem->search->visits[subgoal];
	const unsigned wasteful =
	    mz_wasteful_headings(own.arrivals, from->walled);

	for (uint32_t next = from->first_edge; next < from[1].first_edge;) {
		const uint32_t end = MZ_MIN(next + BATCH, from[1].first_edge);
		uint32_t edges[BATCH];
		size_t count = 0;

		for (; next < end; next++) {
			edges[count] = graph->edges[next];
			count += (mz_edge_headings(graph->edges[next]) &
				     wasteful) == 0;
		}
		for (size_t i = 0; i < count; i++) {
			const uint32_t to = mz_edge_target(edges[i]);
			const uint64_t cost = own.cost +
			    mz_open_ground_cost(
				from->pos, graph->subgoals[to].pos);

			if (!reach(
				problem, to, cost, mz_edge_headings(edges[i])))
				return false;
		}
	}
	return true;
}

static bool
run(struct problem *problem)
{
	struct mz_subgoal_search *search = problem->search;
	uint32_t next;

	while (mz_buckets_take(&search->buckets, problem->best, &next)) {
		struct mz_subgoal_visit *own = &search->visits[next];

		if (!own->is_waiting || own->cost + own->rest >= problem->best)
			continue;
		own->is_waiting = false;
		if (!expand(problem, next))
			return false;
	}
	return true;
}

/* An end that is a subgoal is joined to the graph there, and any other by all
 * that it sees. */
static bool
join_end(const struct mz_subgoal_graph *graph, struct mz_pos end,
    struct mz_list *near, struct mz_error *err)
{
	near->count = 0;
	if (mz_grid_get(&graph->corners.subgoals, end))
		return mz_list_push(near, mz_subgoal_at(graph, end), err);
	if (!mz_list_seen(&graph->corners, end, near, err))
		return false;
	for (size_t i = 0; i < near->count; i++)
		near->items[i] =
		    mz_subgoal_at(graph, mz_pos_of(near->items[i]));
	return true;
}

/* Outside the largest piece, the landmarks say nothing. */
static void
aim_at_goal(struct problem *problem)
{
	const struct mz_subgoal_graph *graph = problem->search->graph;
	const struct mz_list *near = &problem->search->near_goal;
	const bool has_landmarks =
	    graph->subgoals[near->items[0]].piece == graph->largest_piece;

	for (unsigned landmark = 0; has_landmarks && landmark < MZ_LANDMARKS;
	     landmark++) {
		uint64_t least = MZ_NO_COST;

		for (size_t i = 0; i < near->count; i++) {
			const uint64_t cost =
			    graph->landmarks[near->items[i]].to[landmark] +
			    mz_open_ground_cost(
				graph->subgoals[near->items[i]].pos,
				problem->goal);

			least = MZ_MIN(least, cost);
		}
		problem->from_goal.to[landmark] = least;
	}
	for (size_t i = 0; i < near->count; i++)
		visit(problem, near->items[i])->sees_goal = true;
}

static bool
are_in_one_piece(const struct mz_subgoal_search *search)
{
	const struct mz_subgoal *subgoals = search->graph->subgoals;

	return search->near_start.count > 0 && search->near_goal.count > 0 &&
	    subgoals[search->near_start.items[0]].piece ==
	    subgoals[search->near_goal.items[0]].piece;
}

static uint64_t
least_total(const struct problem *problem, struct mz_pos start)
{
	const struct mz_subgoal_search *search = problem->search;
	uint64_t least = MZ_NO_COST;

	for (size_t i = 0; i < search->near_start.count; i++) {
		const uint64_t first = search->near_start.items[i];
		const uint64_t total = visit(problem, first)->rest +
		    mz_open_ground_cost(
			start, search->graph->subgoals[first].pos);

		least = MZ_MIN(least, total);
	}
	return least;
}

static bool
search_graph(struct problem *problem, struct mz_pos start)
{
	struct mz_subgoal_search *search = problem->search;
	const struct mz_subgoal_graph *graph = search->graph;

	if (!join_end(graph, start, &search->near_start, problem->err) ||
	    !join_end(graph, problem->goal, &search->near_goal, problem->err))
		return false;
	if (!are_in_one_piece(search))
		return true;
	search->number++;
	aim_at_goal(problem);
	mz_buckets_reset(
	    &search->buckets, least_total(problem, start), BUCKET_SHIFT);
	for (size_t i = 0; i < search->near_start.count; i++) {
		const uint64_t first = search->near_start.items[i];
		const struct mz_pos pos = graph->subgoals[first].pos;

		if (!reach(problem, first, mz_open_ground_cost(start, pos),
			mz_headings_between(start, pos)))
			return false;
	}
	return run(problem);
}

/* Both positions must be open. The cost is MZ_NO_COST if there is no way. */
static bool
subgoal_cost(struct mz_subgoal_search *search, struct mz_pos start,
    struct mz_pos goal, uint64_t *cost, struct mz_error *err)
{
	struct problem problem = {
		.search = search, .goal = goal, .best = MZ_NO_COST, .err = err
	};

	*cost = mz_open_ground_cost(start, goal);
	if (mz_is_clear_walk(search->graph->corners.map, start, goal))
		return true;
	if (search->visits == NULL)
		search->visits =
		    mz_alloc(search->graph->count, sizeof *search->visits, err);
	if (search->visits == NULL || !search_graph(&problem, start))
		return false;
	*cost = problem.best;
	return true;
}

static void
subgoal_search_free(struct mz_subgoal_search *search)
{
	mz_free(search->visits);
	mz_buckets_free(&search->buckets);
	mz_free(search->near_start.items);
	mz_free(search->near_goal.items);
}

/* The lengths of many shortest walks on one map.
 *
 * It searches the map itself until that looks set to cost about as much as a
 * graph of subgoals would, and only then builds one. Either way a length has
 * the same eight decimals. */

/* A unit of work is one position that a plain search visits. Building a graph
 * costs about WORK_A_SUBGOAL for each subgoal, plus one for every
 * POSITIONS_FOR_WORK positions of the map. */
#define WORK_A_SUBGOAL 4U
#define POSITIONS_FOR_WORK 32U

static bool
build_graph_if_due(struct mz_pathfinder *finder, struct mz_error *err)
{
	const struct mz_grid *map = finder->plain.grid;

	if (finder->has_tried_graph || finder->plain.work == 0)
		return true;
	if (finder->graph_work == 0)
		finder->graph_work = WORK_A_SUBGOAL * mz_count_subgoals(map) +
		    (uint64_t)map->width * map->height / POSITIONS_FOR_WORK + 1;
	if (finder->plain.work +
		finder->plain.work / finder->answered * finder->upcoming <
	    finder->graph_work)
		return true;
	finder->has_tried_graph = true;
	finder->search.graph = &finder->graph;
	return mz_subgoal_graph_init(&finder->graph, map, err);
}

bool
mz_find_length(struct mz_pathfinder *finder, struct mz_pos start,
    struct mz_pos goal, double *length, struct mz_error *err)
{
	uint64_t cost;

	if (!build_graph_if_due(finder, err))
		return false;
	finder->answered++;
	if (finder->graph.is_built) {
		*length = -1;
		if (!subgoal_cost(&finder->search, start, goal, &cost, err))
			return false;
		if (cost == MZ_NO_COST || mz_length_of_cost(cost, length))
			return true;
	}
	return mz_octile_length(&finder->plain, start, goal, length, err);
}

void
mz_pathfinder_free(struct mz_pathfinder *finder)
{
	mz_octile_free(&finder->plain);
	subgoal_search_free(&finder->search);
	mz_subgoal_graph_free(&finder->graph);
}
