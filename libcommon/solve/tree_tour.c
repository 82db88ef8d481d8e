/* The branches that join the stops to the start are each walked out and back,
 * except for those that also lead to the goal. */
#include "solve/tree_tour.h"

#include "maze/search.h"

struct tree {
	const struct mz_maze *maze;
	struct mz_search search;
	struct mz_node_set goals, joined;
	struct mz_list goals_met; /* each goal, and then its distance */
	uint64_t nodes, open_sides;
};

static bool
count_level(struct tree *tree, struct mz_error *err)
{
	for (size_t i = 0; i < mz_level_size(&tree->search); i++) {
		const uint64_t node = mz_level_node(&tree->search, i);
		const uint64_t distance = mz_search_distance(&tree->search);
		struct mz_move moves[MZ_MAX_SIDES];

		tree->nodes++;
		tree->open_sides += mz_moves(tree->maze, node, moves);
		if (mz_node_set_has(&tree->goals, node) &&
		    !(mz_list_push(&tree->goals_met, node, err) &&
			mz_list_push(&tree->goals_met, distance, err)))
			return false;
	}
	return true;
}

static bool
explore(struct tree *tree, struct mz_error *err)
{
	const struct mz_maze *maze = tree->maze;

	if (!mz_search_init(&tree->search, maze, err))
		return false;
	if (!mz_maze_goal_set(maze, &tree->goals, err))
		return false;
	if (!mz_node_set_init(&tree->joined, maze, err))
		return false;
	if (!mz_search_add_source(&tree->search, maze->start, err))
		return false;
	while (mz_level_size(&tree->search) > 0)
		if (!count_level(tree, err) ||
		    !mz_search_advance(&tree->search, err))
			return false;
	return true;
}

/* Counts the steps from a node back to one that is joined, and with `joins`
 * joins those on the way. */
static uint64_t
steps_to_join(struct tree *tree, uint64_t node, bool joins)
{
	uint64_t steps = 0;

	for (; !mz_node_set_has(&tree->joined, node); steps++) {
		if (joins)
			mz_node_set_add(&tree->joined, node);
		node = mz_search_back(&tree->search, tree->maze, node).to;
	}
	return steps;
}

static uint64_t
shortest_tour(struct tree *tree, const struct mz_node_set *stops)
{
	const struct mz_list *goals = &tree->goals_met;
	uint64_t branches = 0, shortest = UINT64_MAX;

	mz_node_set_add(&tree->joined, tree->maze->start);
	for (uint64_t node = 0; mz_node_set_seek(stops, &node); node++)
		branches += steps_to_join(tree, node, true);
	for (size_t i = 0; i < goals->count; i += 2) {
		const uint64_t walked =
		    branches + steps_to_join(tree, goals->items[i], false);

		shortest = MZ_MIN(shortest, 2 * walked - goals->items[i + 1]);
	}
	return shortest;
}

bool
mz_tree_tour(const struct mz_maze *maze, const struct mz_node_set *stops,
    uint64_t *moves, struct mz_error *err)
{
	struct tree tree = { .maze = maze };
	const bool ok = explore(&tree, err);

	if (ok && tree.goals_met.count > 0 &&
	    tree.open_sides == 2 * (tree.nodes - 1))
		*moves = shortest_tour(&tree, stops);
	mz_search_free(&tree.search);
	mz_node_set_free(&tree.goals);
	mz_node_set_free(&tree.joined);
	mz_free(tree.goals_met.items);
	return ok;
}
