#include "solve/routes.h"

#include "maze/moves.h"
#include "solve/win.h"

/* The search goes out in straight legs. Each round looks along every side from
 * the nodes that the last round reached, so a node is first reached by the
 * fewest legs. */

/* The best way to a node so far. */
struct label {
	uint64_t corner; /* where its last leg began */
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

/* Whether all that lies beyond a node is reached as well without this leg. */
static bool
is_outdone(const struct label *leg, const struct label *old)
{
	if (old->round == 0)
		return false;
	if (old->round + 1 < leg->round)
		return true;
	return old->steps <= leg->steps &&
	    (old->round < leg->round || old->side == leg->side);
}

static bool
look_along(struct search *search, uint64_t corner, unsigned side)
{
	const struct label *from = label_of(search, corner);
	struct label leg = { corner, from->steps, from->round + 1,
		(uint8_t)side };
	struct mz_move move = { .to = corner };

	while (mz_move_through(search->maze, move.to, side, &move)) {
		struct label *old = label_of(search, move.to);

		leg.steps++;
		if (is_outdone(&leg, old))
			break;
		if (old->round == 0 &&
		    !mz_list_push(&search->reached, move.to, search->err))
			return false;
		if (old->round == 0 ||
		    (old->round == leg.round && leg.steps < old->steps))
			*old = leg;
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
spread(struct search *search, struct mz_progress *progress)
{
	const struct mz_maze *maze = search->maze;

	label_of(search, maze->start)->round = 1;
	if (!mz_list_push(&search->reached, maze->start, search->err))
		return false;
	for (size_t i = 0; i < search->reached.count; i++) {
		for (unsigned side = 0; side < mz_sides_of(maze); side++)
			if (!look_along(search, search->reached.items[i], side))
				return false;
		if (i % 65536 == 65535)
			mz_report(progress, "solving", i,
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
	if (!mz_route_resize(route, 0, search->err) ||
	    (mz_sides_of(search->maze) > MZ_DIRS &&
		!mz_route_widen(route, search->err)) ||
	    !mz_route_resize(route, label->steps, search->err))
		return false;
	while (label->steps > 0) {
		const struct label *corner = label_of(search, label->corner);

		for (uint64_t step = corner->steps; step < label->steps; step++)
			mz_route_set(route, step, label->side);
		label = corner;
	}
	return true;
}

bool
mz_solve_fewest_turns(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	struct search search = { .maze = maze, .err = err };
	bool ok;

	mz_route_free(route);
	if (!mz_is_open(maze, maze->start))
		return true;
	search.labels = mz_alloc((uint64_t)maze->grid.width * maze->grid.height,
	    sizeof *search.labels, err);
	ok = search.labels != NULL && spread(&search, progress) &&
	    trace_back(&search, route);
	mz_free(search.labels);
	mz_free(search.reached.items);
	return ok;
}

/* The routes that a maze can be given. */

const struct mz_route_kind mz_route_kinds[] = {
	[MZ_WINNING_ROUTE] = { "quest",
	    "the shortest walk that wins, by way of boxes or pickups",
	    mz_solve_to_win },
	[MZ_SHORTEST_ROUTE] = { "shortest",
	    "the fewest steps to a goal, ignoring doors and pickups",
	    mz_solve },
	[MZ_FEWEST_TURNS] = { "turns",
	    "the fewest turns, and then the fewest steps",
	    mz_solve_fewest_turns },
	{ 0 },
};
