#include "maze/cell_places.h"

#include "tiling/geometry.h"

static bool
refuse_place(const struct mz_graph *graph, const char *label,
    struct mz_place place, struct mz_error *err)
{
	struct mz_sink *message = &err->message;

	mz_refuse(err, "%s %ld,%ld", label, (long)(int32_t)place.pos.x,
	    (long)(int32_t)place.pos.y);
	if (place.has_floor)
		mz_putf(message, ",%ld", (long)(int32_t)place.floor);
	if (place.floor >= graph->floors)
		mz_putf(message,
		    " is outside the maze, whose floors run from 0 to %lu",
		    graph->floors - 1UL);
	else if (place.pos.y >= graph->height)
		mz_putf(message,
		    " is outside the maze, where Y runs from 0 to %lu",
		    graph->height - 1UL);
	else if (place.pos.x >= mz_row_length(graph, place.pos.y))
		mz_putf(message,
		    " is outside the maze, where X runs from 0 to %lu",
		    mz_row_length(graph, place.pos.y) - 1UL);
	else
		mz_puts(message, " is outside the maze's shape");
	return false;
}

bool
mz_find_cell_place(const struct mz_graph *graph, const char *label,
    struct mz_place place, uint32_t named_floor, uint64_t *node,
    struct mz_error *err)
{
	static const struct mz_point shares[] = { [MZ_TOP_LEFT] = { 0, 0 },
		[MZ_TOP_RIGHT] = { 1, 0 },
		[MZ_BOTTOM_LEFT] = { 0, 1 },
		[MZ_BOTTOM_RIGHT] = { 1, 1 },
		[MZ_CENTER] = { 0.5, 0.5 } };
	struct mz_pos found;

	if (place.kind <= MZ_CENTER)
		found = mz_nearest_cell(graph, named_floor, shares[place.kind]);
	else if (!mz_find_address(graph,
		     (struct mz_address){ place.pos, place.floor }, &found))
		return refuse_place(graph, label, place, err);
	*node = mz_node_at(found);
	return true;
}
