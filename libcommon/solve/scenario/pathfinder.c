#include "solve/scenario/pathfinder.h"

/* A unit of work is one position that the plain A* visits. Building a graph
 * costs about WORK_PER_SUBGOAL for each subgoal, plus one for every
 * POSITIONS_PER_WORK positions of the map. */
#define WORK_PER_SUBGOAL 4U
#define POSITIONS_PER_WORK 32U

#define EDGE_BATCH 64U
#define SUBGOAL_MASK ((UINT64_C(1) << MZ_SUBGOAL_BITS) - 1)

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
	const uint64_t *here = finder->landmarks[subgoal];
	uint64_t bound =
	    mz_octile_cost(finder->graph.subgoals[subgoal].pos, finder->goal);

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
			.estimate = finder->has_goal ?
			    estimate_cost(finder, subgoal) :
			    0 };
	return label;
}

static void
reset_buckets(struct mz_buckets *buckets, uint64_t floor)
{
	buckets->heads.count = buckets->links.count = 0;
	buckets->floor = floor;
}

/* The cost must not be less than that of the last subgoal taken. */
static inline bool
add_to_bucket(struct mz_buckets *buckets, uint64_t cost, uint64_t subgoal,
    struct mz_error *err)
{
	const uint64_t bucket = (cost - buckets->floor) >> BUCKET_SHIFT;

	while (buckets->heads.count <= bucket)
		if (!mz_list_push(&buckets->heads, 0, err))
			return false;
	if (!mz_list_push(
		&buckets->links, buckets->heads.items[bucket] | subgoal, err))
		return false;
	buckets->heads.items[bucket] = (uint64_t)buckets->links.count
	    << MZ_SUBGOAL_BITS;
	return true;
}

/* Takes the latest subgoal from the bucket that has this head. */
static inline uint64_t
take_from_bucket(const struct mz_buckets *buckets, uint64_t *head)
{
	const uint64_t link =
	    buckets->links.items[(*head >> MZ_SUBGOAL_BITS) - 1];

	*head = link & ~SUBGOAL_MASK;
	return link & SUBGOAL_MASK;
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
	return add_to_bucket(
	    &finder->open, cost + label->estimate, subgoal, finder->err);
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

/* Empties the buckets in turn, while they could hold a better path. */
static bool
run(struct mz_pathfinder *finder)
{
	const struct mz_buckets *open = &finder->open;

	for (uint64_t at = 0; at < open->heads.count; at++) {
		while (open->heads.items[at] != 0) {
			const uint64_t next =
			    take_from_bucket(open, &open->heads.items[at]);
			struct mz_subgoal_label *label = &finder->labels[next];

			if (open->floor + (at << BUCKET_SHIFT) >= finder->best)
				return true;
			if (!label->is_open ||
			    label->cost + label->estimate >= finder->best)
				continue;
			label->is_open = false;
			if (!expand(finder, next))
				return false;
		}
	}
	return true;
}

/* Stores the costs that a search from a landmark has found, and returns the
 * subgoal to be the next: the one that is farthest from all so far. Every
 * subgoal of the component has passed through the buckets. */
static uint64_t
store_landmark(
    struct mz_pathfinder *finder, uint32_t component, unsigned landmark)
{
	const struct mz_list *links = &finder->open.links;
	uint64_t farthest = 0, most = 0;

	for (size_t i = 0; i < links->count; i++) {
		const uint64_t subgoal = links->items[i] & SUBGOAL_MASK;
		uint64_t *to = finder->landmarks[subgoal];
		uint64_t least = to[landmark] = finder->labels[subgoal].cost;

		finder->graph.subgoals[subgoal].component = component;
		for (unsigned earlier = 0; earlier < landmark; earlier++)
			least = MZ_MIN(least, to[earlier]);
		if (least >= most) {
			most = least;
			farthest = subgoal;
		}
	}
	return farthest;
}

/* The first landmark of a component is its first subgoal in reading order,
 * which lies on its edge. */
static bool
place_landmarks(struct mz_pathfinder *finder)
{
	const struct mz_subgoal_graph *graph = &finder->graph;

	finder->labels =
	    mz_alloc(graph->count, sizeof *finder->labels, finder->err);
	finder->landmarks =
	    mz_alloc(graph->count, sizeof *finder->landmarks, finder->err);
	if (finder->labels == NULL || finder->landmarks == NULL)
		return false;
	finder->best = MZ_NO_COST;
	for (uint32_t first = 0; first < graph->count; first++) {
		uint64_t next = first;

		if (graph->subgoals[first].component != 0)
			continue;
		for (unsigned i = 0; i < MZ_LANDMARKS; i++) {
			finder->stamp++;
			reset_buckets(&finder->open, 0);
			if (!relax(finder, next, 0, 0) || !run(finder))
				return false;
			next = store_landmark(finder, first + 1, i);
		}
	}
	return true;
}

/* Finds the goal's cost to each landmark, and marks the subgoals that see the
 * goal. */
static void
prepare_goal(struct mz_pathfinder *finder)
{
	const struct mz_subgoal_graph *graph = &finder->graph;
	const struct mz_list *near = &finder->near_goal;

	for (unsigned landmark = 0; landmark < MZ_LANDMARKS; landmark++) {
		uint64_t least = MZ_NO_COST;

		for (size_t i = 0; i < near->count; i++) {
			const uint64_t cost =
			    finder->landmarks[near->items[i]][landmark] +
			    mz_octile_cost(graph->subgoals[near->items[i]].pos,
				finder->goal);

			least = MZ_MIN(least, cost);
		}
		finder->from_goal[landmark] = least;
	}
	for (size_t i = 0; i < near->count; i++)
		label_of(finder, near->items[i])->sees_goal = true;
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
	reset_buckets(&finder->open, least);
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
	if (!mz_connect_to_graph(graph, start, &finder->near_start, err) ||
	    !mz_connect_to_graph(graph, finder->goal, &finder->near_goal, err))
		return false;
	if (finder->near_start.count == 0 || finder->near_goal.count == 0 ||
	    graph->subgoals[finder->near_start.items[0]].component !=
		graph->subgoals[finder->near_goal.items[0]].component)
		return true;
	finder->stamp++;
	finder->has_goal = true;
	prepare_goal(finder);
	return prepare_start(finder, start) && run(finder);
}

static bool
build_graph_if_due(struct mz_pathfinder *finder)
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
	return mz_subgoal_graph_init(&finder->graph, map, finder->err) &&
	    (!finder->graph.is_built || place_landmarks(finder));
}

bool
mz_find_length(struct mz_pathfinder *finder, struct mz_pos start,
    struct mz_pos goal, double *length, struct mz_error *err)
{
	finder->err = err;
	if (!build_graph_if_due(finder))
		return false;
	finder->answered++;
	if (finder->graph.is_built) {
		*length = -1;
		finder->goal = goal;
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
	mz_free(finder->landmarks);
	mz_free(finder->open.heads.items);
	mz_free(finder->open.links.items);
	mz_free(finder->near_start.items);
	mz_free(finder->near_goal.items);
	mz_subgoal_graph_free(&finder->graph);
}
