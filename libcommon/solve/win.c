/* Finding the shortest walk over many stops is the travelling salesman problem,
 * so this file chooses the best method that the maze can afford: a tour of a
 * spanning tree, which is here, or one of those in solve/tour.h. */
#include "solve/win.h"

#include "maze/ends.h"
#include "maze/search.h"
#include "solve/routes.h"
#include "solve/tour.h"

/* The tree of a breadth-first search from the start. The tour walks out and
 * back along the branches, which lead to pickups. The trunk leads to the goal,
 * and is taken last at every fork. */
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
build_tree(struct tree *tree, struct mz_error *err)
{
	const struct mz_maze *maze = tree->maze;
	struct mz_search *search = &tree->search;
	struct mz_list *goals = &tree->goals_met;
	bool ok = mz_search_from(search, maze, maze->start, err) &&
	    mz_maze_goal_set(maze, &tree->goals, err);

	while (ok && mz_level_size(search) > 0) {
		for (size_t i = 0; ok && i < mz_level_size(search); i++) {
			if (mz_level_is_in(search, i, &maze->pickups))
				ok = mz_list_push(&tree->pickups_met,
				    mz_level_node(search, i), err);
			if (ok && mz_level_is_in(search, i, &tree->goals))
				ok = mz_list_push(goals,
					 mz_level_node(search, i), err) &&
				    mz_list_push(goals, search->distance, err);
		}
		ok = ok && mz_search_advance(search, err);
	}
	return ok;
}

/* Adds a node and its ancestors to a set, except for the start. */
static void
add_path_to(const struct tree *tree, uint64_t node, struct mz_node_set *set)
{
	for (; node != tree->maze->start && !mz_node_set_has(set, node);
	     node = mz_search_back(&tree->search, node).to)
		mz_node_set_add(set, node);
}

/* Returns the goal that gives the shortest tour. Each node that the path to a
 * goal adds to the branches costs two steps, and each step of its distance
 * saves one, since it is not walked back. Goals come in order of distance, so
 * one whose path joins that of an earlier goal is no better. `trunk` is
 * borrowed to mark the paths that were tried. */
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
		     node = mz_search_back(&tree->search, node).to) {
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
		if (mz_search_back(&tree->search, moves[i].to).to != node)
			continue;
		if (!is_trunk)
			return moves[i];
		up_trunk = &moves[i];
	}
	return up_trunk != NULL ? *up_trunk :
				  mz_search_back(&tree->search, node);
}

static bool
walk_tree(struct tree *tree, struct mz_route *route, struct mz_error *err)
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
write_tour(struct tree *tree, struct mz_route *route, struct mz_error *err)
{
	if (!mz_node_set_init(&tree->branches, tree->maze, err) ||
	    !mz_node_set_init(&tree->trunk, tree->maze, err) ||
	    !mz_node_set_copy(&tree->pickups, &tree->maze->pickups, err) ||
	    !mz_route_resize(route, 0, err))
		return false;
	for (size_t i = 0; i < tree->pickups_met.count; i++)
		add_path_to(tree, tree->pickups_met.items[i], &tree->branches);
	add_path_to(tree, best_goal(tree), &tree->trunk);
	return walk_tree(tree, route, err);
}

/* Fills the empty route with a tour of the tree that takes every pickup in
 * reach, if that route could be used. Sets *is_final if no other method can do
 * better: the start reaches no loop, or no goal. The start must be open, and
 * there must be a pickup. */
static bool
tree_tour(const struct mz_maze *maze, bool must_be_shortest,
    struct mz_route *route, bool *is_final, struct mz_error *err)
{
	struct tree tree = { .maze = maze };
	bool ok = build_tree(&tree, err);
	const bool has_goal = tree.goals_met.count > 0;

	*is_final = !has_goal || !tree.search.met_loop;
	if (ok && has_goal && (*is_final || !must_be_shortest))
		ok = write_tour(&tree, route, err);
	mz_search_free(&tree.search);
	mz_node_set_free(&tree.goals);
	mz_node_set_free(&tree.branches);
	mz_node_set_free(&tree.trunk);
	mz_node_set_free(&tree.pickups);
	mz_free(tree.goals_met.items);
	mz_free(tree.pickups_met.items);
	return ok;
}

/* The route may hold the tour of the tree. That is hard to beat where loops are
 * few, so it is kept unless the heuristic finds a shorter one. */
static bool
try_heuristic(struct mz_player *player, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	struct mz_route other = { 0 };
	const bool ok = mz_heuristic_tour(player, &other, progress, err);
	const bool is_better =
	    ok && (!route->known || other.steps < route->steps);

	mz_route_free(is_better ? route : &other);
	if (is_better)
		*route = other;
	return ok;
}

bool
mz_find_winning_walk(const struct mz_maze *maze, enum mz_objective objective,
    enum mz_win_length length, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	const bool must_be_shortest = length == MZ_SHORTEST_ONLY;
	struct mz_player player;
	bool is_final = false, ok;

	if (!mz_has_tasks(maze, objective))
		return mz_solve(maze, route, progress, err);
	mz_route_free(route);
	if (!mz_can_stand_on(maze, maze->start))
		return true;
	mz_report(progress, "solving", 0, 0);
	if (objective == MZ_TAKE_PICKUPS &&
	    !tree_tour(maze, must_be_shortest, route, &is_final, err))
		return false;
	if (is_final)
		return true;
	ok = mz_player_init(&player, maze, objective, err);
	if (ok && mz_tour_is_affordable(&player))
		ok = mz_shortest_tour(&player, route, progress, err);
	else if (ok && !must_be_shortest)
		ok = try_heuristic(&player, route, progress, err);
	mz_player_free(&player);
	return ok;
}

bool
mz_solve_to_win(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	return mz_find_winning_walk(
	    maze, mz_objective_of(maze), MZ_ANY_LENGTH, route, progress, err);
}

bool
mz_fewest_moves(const struct mz_maze *maze, enum mz_objective objective,
    uint64_t *moves, struct mz_error *err)
{
	struct mz_route route = { 0 };
	const bool ok = mz_find_winning_walk(
	    maze, objective, MZ_SHORTEST_ONLY, &route, NULL, err);

	*moves = ok && route.known ? route.steps : MZ_UNKNOWN_MOVES;
	mz_route_free(&route);
	return ok;
}
