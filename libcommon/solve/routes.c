/* The route with the fewest turns, and the table of all kinds of route.
 *
 * The search is breadth first over straight runs. Each round extends a run
 * through every side of the nodes that the round before reached, so a node is
 * first reached by the fewest runs. */
#include "solve/routes.h"

#include "maze/walk.h"
#include "solve/win.h"

/* The best path to a node so far. */
struct label {
	uint64_t corner; /* where its last straight run began */
	uint64_t steps;
	uint32_t round; /* 1 for the start, and 0 if there is no way yet */
	uint8_t side;
};

struct search {
	const struct mz_maze *maze;
	struct label *labels;
	struct mz_list reached; /* the nodes, in order of their rounds */
	struct mz_error *err;
};

static struct label *
label_of(const struct search *search, uint64_t node)
{
	const struct mz_pos pos = mz_pos_of(node);

	return &search
		    ->labels[(size_t)pos.y * search->maze->grid.width + pos.x];
}

/* Returns true if this straight run cannot improve any node further on, given
 * the label that its current node already has. */
static bool
is_dominated(const struct label *run, const struct label *old)
{
	if (old->round == 0)
		return false;
	if (old->round + 1 < run->round)
		return true;
	return old->steps <= run->steps &&
	    (old->round < run->round || old->side == run->side);
}

static bool
extend_run(struct search *search, uint64_t corner, unsigned side)
{
	const struct label *from = label_of(search, corner);
	struct label run = { corner, from->steps, from->round + 1,
		(uint8_t)side };
	struct mz_move move = { .to = corner };

	while (mz_move_through(search->maze, move.to, side, &move)) {
		struct label *old = label_of(search, move.to);

		run.steps++;
		if (is_dominated(&run, old))
			break;
		if (old->round == 0 &&
		    !mz_list_push(&search->reached, move.to, search->err))
			return false;
		if (old->round == 0 ||
		    (old->round == run.round && run.steps < old->steps))
			*old = run;
	}
	return true;
}

static const struct label *
best_goal(const struct search *search)
{
	const struct mz_maze *maze = search->maze;
	const struct label *best = NULL;

	for (size_t i = 0; i < maze->goals.count; i++) {
		const struct label *goal;

		if (!mz_is_open(maze, maze->goals.items[i]))
			continue;
		goal = label_of(search, maze->goals.items[i]);
		if (goal->round > 0 &&
		    (best == NULL || goal->round < best->round ||
			(goal->round == best->round &&
			    goal->steps < best->steps)))
			best = goal;
	}
	return best;
}

static bool
label_nodes(struct search *search, struct mz_progress *progress)
{
	const struct mz_maze *maze = search->maze;

	label_of(search, maze->start)->round = 1;
	if (!mz_list_push(&search->reached, maze->start, search->err))
		return false;
	for (size_t i = 0; i < search->reached.count; i++) {
		for (unsigned side = 0; side < mz_sides_of(maze); side++)
			if (!extend_run(search, search->reached.items[i], side))
				return false;
		mz_tick(progress, "solving", i,
		    (uint64_t)maze->grid.width * maze->grid.height);
	}
	return true;
}

static bool
trace_back(const struct search *search, struct mz_route *route)
{
	const struct label *label = best_goal(search);

	if (label == NULL)
		return true;
	if (!mz_route_allocate(route, search->maze, label->steps, search->err))
		return false;
	while (label->steps > 0) {
		const struct label *corner = label_of(search, label->corner);

		for (uint64_t step = corner->steps; step < label->steps; step++)
			mz_route_set(route, step, label->side);
		label = corner;
	}
	return true;
}

/* Finds the route that changes side least often, and of those the shortest.
 * Doors never block it. */
static bool
solve_fewest_turns(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	struct search search = { .maze = maze, .err = err };
	bool ok;

	mz_route_free(route);
	if (!mz_is_open(maze, maze->start))
		return true;
	search.labels = mz_alloc((uint64_t)maze->grid.width * maze->grid.height,
	    sizeof *search.labels, err);
	ok = search.labels != NULL && label_nodes(&search, progress) &&
	    trace_back(&search, route);
	mz_free(search.labels);
	mz_free(search.reached.items);
	return ok;
}

const struct mz_route_kind mz_route_kinds[] = {
	[MZ_WINNING_ROUTE] = { "quest",
	    "the shortest walk that wins, by way of boxes or pickups",
	    mz_solve_to_win },
	[MZ_SHORTEST_ROUTE] = { "shortest",
	    "the fewest steps to a goal, ignoring doors and pickups",
	    mz_solve },
	[MZ_FEWEST_TURNS] = { "turns",
	    "the fewest turns, and then the fewest steps", solve_fewest_turns },
	{ 0 },
};
