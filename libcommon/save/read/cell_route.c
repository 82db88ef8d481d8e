#include "save/read/cell_route.h"

#include "maze/moves.h"

bool
mz_route_from_names(struct mz_maze *maze, struct mz_text names, bool *fits,
    struct mz_error *err)
{
	const struct mz_graph *graph = maze->graph;

	maze->route.known = *fits = true;
	for (struct mz_text name;
	     *fits && (name = mz_text_word(&names)).len > 0;) {
		unsigned side = 0;

		while (side < mz_side_count(graph) &&
		    !mz_text_is(name, mz_side_name(graph, side)))
			side++;
		*fits = side < mz_side_count(graph);
		if (*fits && !mz_route_add(&maze->route, side, err))
			return false;
	}
	return true;
}

static bool
leads_to(const struct mz_graph *graph, struct mz_move move, uint64_t node)
{
	const struct mz_pos place = mz_pos_of(node);

	return move.to == node || move.to == mz_node_at(mz_under(graph, place));
}

bool
mz_route_from_nodes(struct mz_maze *maze, const struct mz_list *nodes,
    bool *fits, struct mz_error *err)
{
	uint64_t node = maze->start;

	maze->route.known = true;
	*fits = nodes->count > 0 && nodes->items[0] == node;
	for (size_t step = 1; *fits && step < nodes->count; step++) {
		struct mz_move moves[MZ_MAX_SIDES];
		unsigned left = mz_moves(maze, node, moves);

		while (left > 0 &&
		    !leads_to(maze->graph, moves[left - 1], nodes->items[step]))
			left--;
		*fits = left > 0;
		if (!*fits)
			break;
		node = moves[left - 1].to;
		if (!mz_route_add(&maze->route, moves[left - 1].side, err))
			return false;
	}
	return true;
}
