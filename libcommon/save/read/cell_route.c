#include "save/read/cell_route.h"

#include "maze/walk.h"

bool
mz_route_from_names(
    struct mz_maze *maze, struct mz_text names, struct mz_error *err)
{
	const struct mz_graph *graph = maze->graph;

	maze->route.known = true;
	for (struct mz_text name; (name = mz_text_word(&names)).len > 0;) {
		unsigned side = 0;

		while (side < mz_side_count(graph) &&
		    !mz_text_is(name, mz_side_name(graph, side)))
			side++;
		if (side == mz_side_count(graph) ||
		    maze->route.flaw != MZ_NO_FLAW)
			mz_route_lose(&maze->route, MZ_GARBLED, 1);
		else if (!mz_route_add(&maze->route, side, err))
			return false;
	}
	return true;
}

bool
mz_route_from_places(
    struct mz_maze *maze, const struct mz_places *places, struct mz_error *err)
{
	struct mz_route *route = &maze->route;
	uint64_t node = maze->start;

	route->known = true;
	if (places->not_a_list || places->fault != NULL ||
	    places->nodes.count == 0)
		mz_route_lose(route, MZ_GARBLED, 0);
	else if (!mz_node_is_at(maze, node, mz_places_address(places, 0)))
		mz_route_lose(route, MZ_WRONG_START, 0);
	for (size_t i = 1; i < places->nodes.count; i++)
		if (!mz_route_visit(
			route, maze, &node, mz_places_address(places, i), err))
			return false;
	return true;
}
