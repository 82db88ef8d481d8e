#include "solve/scenario/subgoal_search.h"

/* This counts only if its number is that of the current search. */
struct mz_subgoal_visit {
	uint64_t number;
	uint64_t cost, rest; /* from the start, and at least to the goal */
	bool sees_goal;
};

struct problem {
	struct mz_subgoal_search *search;
	struct mz_pos goal;
	struct mz_landmark_costs from_goal;
	uint64_t bound; /* no walk that is still to be found costs less */
	uint64_t best;	/* of the walks found */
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
			least_rest(problem, subgoal), false };
	return own;
}

/* A subgoal that meets the bound goes on a stack and not the heap. The newest
 * goes first, which crosses a field of equal walks without filling it. */
static inline bool
reach(struct problem *problem, uint64_t subgoal, uint64_t cost)
{
	struct mz_subgoal_search *search = problem->search;
	struct mz_subgoal_visit *own = visit(problem, subgoal);
	const uint64_t total = cost + own->rest;

	if (cost >= own->cost)
		return true;
	own->cost = cost;
	if (own->sees_goal)
		problem->best = MZ_MIN(problem->best,
		    cost +
			mz_open_ground_cost(
			    search->graph->subgoals[subgoal].pos,
			    problem->goal));
	if (total >= problem->best)
		return true;
	if (total == problem->bound)
		return mz_list_push(&search->ties, subgoal, problem->err);
	return mz_heap_push(&search->heap,
	    (struct mz_heap_entry){ total, subgoal }, problem->err);
}

static bool
expand(struct problem *problem, uint64_t subgoal)
{
	const struct mz_subgoal_graph *graph = problem->search->graph;
	const struct mz_subgoal *from = &graph->subgoals[subgoal];
	const uint64_t cost = problem->search->visits[subgoal].cost;

	for (uint32_t edge = from->first_edge; edge < from[1].first_edge;
	     edge++) {
		const uint32_t to = graph->edges[edge];

		if (!reach(problem, to,
			cost +
			    mz_open_ground_cost(
				from->pos, graph->subgoals[to].pos)))
			return false;
	}
	return true;
}

static bool
run(struct problem *problem)
{
	struct mz_subgoal_search *search = problem->search;

	while (problem->bound < problem->best &&
	    search->ties.count + search->heap.count > 0) {
		const struct mz_heap_entry next = search->ties.count > 0 ?
		    (struct mz_heap_entry){ problem->bound,
			    search->ties.items[--search->ties.count] } :
		    mz_heap_pop(&search->heap);
		const struct mz_subgoal_visit *own = &search->visits[next.item];

		problem->bound = next.key;
		if (next.key == own->cost + own->rest &&
		    !expand(problem, next.item))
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
	return mz_subgoals_seen(graph, end, near, err);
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
	search->heap.count = search->ties.count = 0;
	aim_at_goal(problem);
	for (size_t i = 0; i < search->near_start.count; i++) {
		const uint64_t first = search->near_start.items[i];

		if (!reach(problem, first,
			mz_open_ground_cost(start, graph->subgoals[first].pos)))
			return false;
	}
	return run(problem);
}

bool
mz_subgoal_cost(struct mz_subgoal_search *search, struct mz_pos start,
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

void
mz_subgoal_search_free(struct mz_subgoal_search *search)
{
	mz_free(search->visits);
	mz_free(search->heap.entries);
	mz_free(search->ties.items);
	mz_free(search->near_start.items);
	mz_free(search->near_goal.items);
}
