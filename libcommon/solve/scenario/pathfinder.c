#include "solve/scenario/pathfinder.h"

/* A unit of work is one position that the plain A* visits. Building a graph
 * costs about WORK_PER_SUBGOAL for each subgoal, plus one for every
 * POSITIONS_PER_WORK positions of the map. */
#define WORK_PER_SUBGOAL 4U
#define POSITIONS_PER_WORK 32U

#define EDGE_BATCH 64U

/* A bucket is a quarter of a step wide. */
#define BUCKET_SHIFT 30U

/* What A* knows of a subgoal. It is stale unless `stamp` is the current one. */
struct mz_subgoal_label {
	uint64_t stamp;
	uint64_t cost;	   /* from the start */
	uint64_t estimate; /* a lower bound on the cost to the goal */
	bool sees_goal;
	bool is_open;	  /* it has yet to be expanded at this cost */
	uint8_t arrivals; /* the headings of the edge that gave it its cost */
};

/* Returns the best of the lower bounds that come from the octile distance, and
 * from the triangle inequality with each landmark. */
static inline uint64_t
estimate_cost(const struct mz_pathfinder *finder, uint64_t subgoal)
{
	const struct mz_subgoal_graph *graph = &finder->graph;
	const uint64_t *here = graph->landmarks[subgoal];
	uint64_t bound =
	    mz_octile_cost(graph->subgoals[subgoal].pos, finder->goal);

	for (unsigned i = 0; i < MZ_LANDMARKS; i++) {
		const uint64_t difference = here[i] - finder->from_goal[i];
		const uint64_t absolute = MZ_MIN(difference, 0 - difference);

		bound = MZ_MAX(bound, absolute);
	}
	return bound;
}

static inline struct mz_subgoal_label *
label_of(const struct mz_pathfinder *finder, uint64_t subgoal)
{
	struct mz_subgoal_label *label = &finder->labels[subgoal];

	if (label->stamp != finder->stamp)
		*label = (struct mz_subgoal_label){ finder->stamp, MZ_NO_COST,
			estimate_cost(finder, subgoal), false, false, 0 };
	return label;
}

/* Gives a subgoal a lower cost, and queues it to be expanded. */
static bool
reopen(struct mz_pathfinder *finder, uint64_t subgoal, uint64_t cost,
    unsigned arrivals)
{
	struct mz_subgoal_label *label = &finder->labels[subgoal];
	const struct mz_pos pos = finder->graph.subgoals[subgoal].pos;

	label->cost = cost;
	label->arrivals = (uint8_t)arrivals;
	label->is_open = true;
	if (label->sees_goal)
		finder->best = MZ_MIN(
		    finder->best, cost + mz_octile_cost(pos, finder->goal));
	return mz_buckets_add(&finder->open, cost + label->estimate,
	    (uint32_t)subgoal, finder->err);
}

static inline bool
relax(struct mz_pathfinder *finder, uint64_t subgoal, uint64_t cost,
    unsigned arrivals)
{
	return cost >= label_of(finder, subgoal)->cost ||
	    reopen(finder, subgoal, cost, arrivals);
}

/* Turns each heading of a set clockwise by 1 to 7 eighths of a turn. */
static inline unsigned
rotate(unsigned headings, unsigned eighths)
{
	return (headings << eighths | headings >> (8 - eighths)) & 0xFF;
}

/* Returns the headings on which no shortest path leaves a position, if it could
 * have come in on any of `arrivals`. A turn of more than an eighth can always
 * be cut short, unless it is a quarter turn round the corner of a wall. */
static inline unsigned
pruned_headings(unsigned arrivals, unsigned walled)
{
	const unsigned right = rotate(arrivals, 2) & ~rotate(walled, 7);
	const unsigned left = rotate(arrivals, 6) & ~rotate(walled, 1);

	return right | left | rotate(arrivals, 3) | rotate(arrivals, 4) |
	    rotate(arrivals, 5);
}

/* Relaxes a subgoal's edges. They are pruned in batches, to avoid a branch. */
static bool
expand(struct mz_pathfinder *finder, uint64_t subgoal)
{
	const struct mz_subgoal_graph *graph = &finder->graph;
	const struct mz_subgoal *from = &graph->subgoals[subgoal];
	const struct mz_subgoal_label label = finder->labels[subgoal];
	const unsigned pruned = pruned_headings(label.arrivals, from->walled);

	for (uint32_t next = from->first_edge; next < from[1].first_edge;) {
		const uint32_t end =
		    MZ_MIN(next + EDGE_BATCH, from[1].first_edge);
		struct mz_subgoal_edge edges[EDGE_BATCH];
		size_t count = 0;

		for (; next < end; next++) {
			edges[count] = graph->edges[next];
			count += (graph->edges[next].headings & pruned) == 0;
		}
		for (size_t i = 0; i < count; i++) {
			const uint32_t to = edges[i].target;
			const uint64_t cost = label.cost +
			    mz_octile_cost(from->pos, graph->subgoals[to].pos);

			if (!relax(finder, to, cost, edges[i].headings))
				return false;
		}
	}
	return true;
}

static bool
run(struct mz_pathfinder *finder)
{
	uint32_t next;

	while (mz_buckets_take(&finder->open, finder->best, &next)) {
		struct mz_subgoal_label *label = &finder->labels[next];

		if (!label->is_open ||
		    label->cost + label->estimate >= finder->best)
			continue;
		label->is_open = false;
		if (!expand(finder, next))
			return false;
	}
	return true;
}

/* Finds the goal's cost to each landmark, and marks the subgoals that see the
 * goal. Outside the largest component, the landmark costs are 0. */
static void
prepare_goal(struct mz_pathfinder *finder)
{
	const struct mz_subgoal_graph *graph = &finder->graph;
	const struct mz_list *near = &finder->near_goal;
	const bool has_landmarks = graph->subgoals[near->items[0]].component ==
	    graph->largest_component;

	for (unsigned landmark = 0; landmark < MZ_LANDMARKS; landmark++) {
		uint64_t least = has_landmarks ? MZ_NO_COST : 0;

		for (size_t i = 0; i < near->count; i++) {
			const uint64_t cost =
			    graph->landmarks[near->items[i]][landmark] +
			    mz_octile_cost(graph->subgoals[near->items[i]].pos,
				finder->goal);

			least = MZ_MIN(least, cost);
		}
		finder->from_goal[landmark] = least;
	}
	for (size_t i = 0; i < near->count; i++)
		label_of(finder, near->items[i])->sees_goal = true;
}

static bool
ends_are_connected(const struct mz_pathfinder *finder)
{
	const struct mz_subgoal *subgoals = finder->graph.subgoals;

	return finder->near_start.count > 0 && finder->near_goal.count > 0 &&
	    subgoals[finder->near_start.items[0]].component ==
	    subgoals[finder->near_goal.items[0]].component;
}

/* Queues the subgoals that join the start to the graph. The buckets begin at
 * the least total that one of them has. */
static bool
prepare_start(struct mz_pathfinder *finder, struct mz_pos start)
{
	const struct mz_subgoal *subgoals = finder->graph.subgoals;
	const uint64_t *near = finder->near_start.items;
	uint64_t least = MZ_NO_COST;

	for (size_t i = 0; i < finder->near_start.count; i++) {
		const uint64_t total = label_of(finder, near[i])->estimate +
		    mz_octile_cost(start, subgoals[near[i]].pos);

		least = MZ_MIN(least, total);
	}
	mz_buckets_reset(&finder->open, least, BUCKET_SHIFT);
	for (size_t i = 0; i < finder->near_start.count; i++) {
		const struct mz_pos pos = subgoals[near[i]].pos;

		if (!relax(finder, near[i], mz_octile_cost(start, pos),
			mz_headings_between(start, pos)))
			return false;
	}
	return true;
}

/* Both ends must be open. The best cost is MZ_NO_COST if there is no way. */
static bool
search_graph(struct mz_pathfinder *finder, struct mz_pos start)
{
	const struct mz_subgoal_graph *graph = &finder->graph;
	struct mz_error *err = finder->err;

	finder->best = MZ_NO_COST;
	if (mz_is_clear_path(graph->map, start, finder->goal)) {
		finder->best = mz_octile_cost(start, finder->goal);
		return true;
	}
	if (finder->labels == NULL)
		finder->labels =
		    mz_alloc(graph->count, sizeof *finder->labels, err);
	if (finder->labels == NULL ||
	    !mz_connect_to_graph(graph, start, &finder->near_start, err) ||
	    !mz_connect_to_graph(graph, finder->goal, &finder->near_goal, err))
		return false;
	if (!ends_are_connected(finder))
		return true;
	finder->stamp++;
	prepare_goal(finder);
	return prepare_start(finder, start) && run(finder);
}

static bool
build_graph_if_due(struct mz_pathfinder *finder, struct mz_error *err)
{
	const struct mz_grid *map = finder->plain.grid;

	if (finder->has_tried_graph || finder->plain.work == 0)
		return true;
	if (finder->graph_work == 0)
		finder->graph_work = WORK_PER_SUBGOAL * mz_count_subgoals(map) +
		    (uint64_t)map->width * map->height / POSITIONS_PER_WORK + 1;
	if (finder->plain.work +
		finder->plain.work / finder->answered * finder->upcoming <
	    finder->graph_work)
		return true;
	finder->has_tried_graph = true;
	return mz_subgoal_graph_init(&finder->graph, map, err);
}

bool
mz_find_length(struct mz_pathfinder *finder, struct mz_pos start,
    struct mz_pos goal, double *length, struct mz_error *err)
{
	if (!build_graph_if_due(finder, err))
		return false;
	finder->answered++;
	if (finder->graph.is_built) {
		*length = -1;
		finder->goal = goal;
		finder->err = err;
		if (!search_graph(finder, start))
			return false;
		if (finder->best == MZ_NO_COST ||
		    mz_length_of_cost(finder->best, length))
			return true;
	}
	return mz_octile_length(&finder->plain, start, goal, length, err);
}

void
mz_pathfinder_free(struct mz_pathfinder *finder)
{
	mz_octile_free(&finder->plain);
	mz_free(finder->labels);
	mz_buckets_free(&finder->open);
	mz_free(finder->near_start.items);
	mz_free(finder->near_goal.items);
	mz_subgoal_graph_free(&finder->graph);
}
