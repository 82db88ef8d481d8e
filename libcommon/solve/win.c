#include "solve/win.h"

#include "maze/ends.h"
#include "maze/search.h"
#include "solve/routes.h"
#include "solve/tour.h"

/* The tree is that of a breadth-first search from the start. Its branches that
 * lead to pickups are each walked out and back, except for the trunk, which
 * leads on to the goal and is taken last at every fork. */

struct tree {
	const struct mz_maze *maze;
	struct mz_search search;
	struct mz_node_set goals;
	struct mz_list goals_met; /* each goal, and then its distance */
	struct mz_list pickups_met;

	/* Each node of these leaves its set when the walk first enters it. */
	struct mz_node_set branches, trunk, pickups;
};

static bool
survey_level(struct tree *tree, struct mz_error *err)
{
	const struct mz_search *search = &tree->search;

	for (size_t i = 0; i < mz_level_size(search); i++) {
		if (mz_level_is_in(search, i, &tree->maze->pickups) &&
		    !mz_list_push(
			&tree->pickups_met, mz_level_node(search, i), err))
			return false;
		if (mz_level_is_in(search, i, &tree->goals) &&
		    !(mz_list_push(
			  &tree->goals_met, mz_level_node(search, i), err) &&
			mz_list_push(
			    &tree->goals_met, mz_search_distance(search), err)))
			return false;
	}
	return true;
}

static bool
explore(struct tree *tree, struct mz_error *err)
{
	const struct mz_maze *maze = tree->maze;

	if (!mz_search_init(&tree->search, maze, err) ||
	    !mz_maze_goal_set(maze, &tree->goals, err) ||
	    !mz_search_add_source(&tree->search, maze->start, err))
		return false;
	while (mz_level_size(&tree->search) > 0)
		if (!survey_level(tree, err) ||
		    !mz_search_advance(&tree->search, err))
			return false;
	return true;
}

static struct mz_move
to_parent(const struct tree *tree, uint64_t node)
{
	return mz_search_back(&tree->search, tree->maze, node);
}

/* Adds a node and its ancestors to a set, but for the start. */
static void
add_way_to(const struct tree *tree, uint64_t node, struct mz_node_set *set)
{
	for (; node != tree->maze->start && !mz_node_set_has(set, node);
	     node = to_parent(tree, node).to)
		mz_node_set_add(set, node);
}

/* Ending at a goal costs two steps for each that its way adds to the branches,
 * and saves one for each step of its distance. Goals are met in order of
 * distance, so one whose way joins that of an earlier goal is no better.
 * `trunk` is borrowed to mark the ways to the goals that were tried. */
static uint64_t
best_goal(struct tree *tree)
{
	const struct mz_list *goals = &tree->goals_met;
	int64_t least_cost = INT64_MAX;
	uint64_t best = 0;

	for (size_t i = 0; i < goals->count; i += 2) {
		uint64_t node = goals->items[i];
		int64_t cost = -(int64_t)goals->items[i + 1];

		for (; node != tree->maze->start &&
		     !mz_node_set_has(&tree->branches, node) &&
		     !mz_node_set_has(&tree->trunk, node);
		     node = to_parent(tree, node).to) {
			mz_node_set_add(&tree->trunk, node);
			cost += 2;
		}
		if (!mz_node_set_has(&tree->trunk, node) && cost < least_cost) {
			least_cost = cost;
			best = goals->items[i];
		}
	}
	mz_grid_clear_all(&tree->trunk.bits);
	return best;
}

/* Chooses a branch that is still to be walked, else the trunk, else the way
 * back. */
static struct mz_move
next_move(const struct tree *tree, uint64_t node)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(tree->maze, node, moves);
	const struct mz_move *up_trunk = NULL;

	for (unsigned i = 0; i < count; i++) {
		const bool is_trunk =
		    mz_node_set_has(&tree->trunk, moves[i].to);

		if (!is_trunk && !mz_node_set_has(&tree->branches, moves[i].to))
			continue;
		if (to_parent(tree, moves[i].to).to != node)
			continue;
		if (!is_trunk)
			return moves[i];
		up_trunk = &moves[i];
	}
	return up_trunk != NULL ? *up_trunk : to_parent(tree, node);
}

static bool
walk(struct tree *tree, struct mz_route *route, struct mz_error *err)
{
	uint64_t node = tree->maze->start, left = tree->pickups_met.count;

	for (;;) {
		struct mz_move move;

		left -= mz_node_set_has(&tree->pickups, node);
		mz_node_set_remove(&tree->pickups, node);
		mz_node_set_remove(&tree->branches, node);
		mz_node_set_remove(&tree->trunk, node);
		if (left == 0 && mz_node_set_has(&tree->goals, node))
			return true;
		move = next_move(tree, node);
		if (!mz_route_add(route, move.side, err))
			return false;
		node = move.to;
	}
}

static bool
tour(struct tree *tree, struct mz_route *route, struct mz_error *err)
{
	if (!mz_node_set_init(&tree->branches, tree->maze, err) ||
	    !mz_node_set_init(&tree->trunk, tree->maze, err) ||
	    !mz_node_set_copy(&tree->pickups, &tree->maze->pickups, err) ||
	    !mz_route_resize(route, 0, err))
		return false;
	for (size_t i = 0; i < tree->pickups_met.count; i++)
		add_way_to(tree, tree->pickups_met.items[i], &tree->branches);
	add_way_to(tree, best_goal(tree), &tree->trunk);
	return walk(tree, route, err);
}

/* Fills an empty route with a walk that takes every pickup in reach and ends on
 * a goal, if there is such a walk. It is the shortest, unless *has_loop says
 * that the start can reach a loop. The start must be open, and there must be
 * a pickup. */
static bool
tree_tour(const struct mz_maze *maze, struct mz_route *route, bool *has_loop,
    struct mz_error *err)
{
	struct tree tree = { .maze = maze };
	const bool ok = explore(&tree, err) &&
	    (tree.goals_met.count == 0 || tour(&tree, route, err));

	*has_loop = mz_search_met_loop(&tree.search);
	mz_search_free(&tree.search);
	mz_node_set_free(&tree.goals);
	mz_node_set_free(&tree.branches);
	mz_node_set_free(&tree.trunk);
	mz_node_set_free(&tree.pickups);
	mz_free(tree.goals_met.items);
	mz_free(tree.pickups_met.items);
	return ok;
}

/* Finding the shortest walk over many stops is the travelling salesman's
 * problem. This file chooses the best method that the maze can afford. */

struct job {
	const struct mz_maze *maze;
	enum mz_objective objective;
	bool must_be_shortest;
	struct mz_route *route;
	struct mz_progress *progress;
	struct mz_error *err;
};

/* The route holds the walk round a spanning tree. That is hard to beat where
 * loops are few, and so stays unless another is shorter. */
static bool
improve_on_tree_tour(const struct job *job)
{
	struct mz_route other = { 0 };
	const bool ok =
	    mz_good_pickup_tour(job->maze, &other, job->progress, job->err);

	if (ok && other.steps < job->route->steps) {
		const struct mz_route longer = *job->route;

		*job->route = other;
		other = longer;
	}
	mz_route_free(&other);
	return ok;
}

static bool
win_tour(const struct job *job, const struct mz_player *player)
{
	if (mz_tour_is_affordable(player))
		return mz_shortest_tour(
		    player, job->route, job->progress, job->err);
	if (job->must_be_shortest) {
		mz_route_free(job->route);
		return true;
	}
	if (job->objective == MZ_TAKE_PICKUPS)
		return improve_on_tree_tour(job);
	return mz_good_quest_tour(job->maze, job->route, job->err);
}

static bool
find_walk(const struct job *job)
{
	const struct mz_maze *maze = job->maze;
	struct mz_player player;
	bool has_loop, ok;

	if (!mz_has_tasks(maze, job->objective))
		return mz_solve(maze, job->route, job->progress, job->err);
	mz_route_free(job->route);
	if (!mz_can_stand_on(maze, maze->start))
		return true;
	mz_report(job->progress, "solving", 0, 0);
	if (job->objective == MZ_TAKE_PICKUPS) {
		if (!tree_tour(maze, job->route, &has_loop, job->err))
			return false;
		if (!has_loop || !job->route->known)
			return true;
	}
	ok = mz_player_init(&player, maze, job->objective, job->err) &&
	    win_tour(job, &player);
	mz_player_free(&player);
	return ok;
}

bool
mz_find_winning_walk(const struct mz_maze *maze, enum mz_objective objective,
    struct mz_route *route, struct mz_progress *progress, struct mz_error *err)
{
	const struct job job = { maze, objective, false, route, progress, err };

	return find_walk(&job);
}

bool
mz_solve_to_win(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	return mz_find_winning_walk(
	    maze, mz_objective_of(maze), route, progress, err);
}

bool
mz_find_shortest_win(const struct mz_maze *maze, enum mz_objective objective,
    struct mz_route *route, struct mz_error *err)
{
	const struct job job = { maze, objective, true, route, NULL, err };

	return find_walk(&job);
}

bool
mz_fewest_moves(const struct mz_maze *maze, enum mz_objective objective,
    uint64_t *moves, struct mz_error *err)
{
	struct mz_route route = { 0 };
	const bool ok = mz_find_shortest_win(maze, objective, &route, err);

	*moves = ok && route.known ? route.steps : MZ_UNKNOWN_MOVES;
	mz_route_free(&route);
	return ok;
}
