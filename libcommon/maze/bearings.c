#include "maze/bearings.h"

#include "maze/geometry.h"

struct mz_location
mz_locate(const struct mz_maze *maze, uint64_t node)
{
	const struct mz_pos pos = mz_pos_of(node);
	struct mz_cell_outline outline;

	if (maze->graph == NULL)
		return (struct mz_location){ { pos.x, pos.y }, 0 };
	mz_outline_at(maze->graph, pos, &outline);
	return (struct mz_location){ outline.centre,
		mz_address_of(maze->graph, pos).floor };
}

/* A tiling has no edges, so it can say where a cell past the last would lie. */
struct mz_point
mz_period_of(const struct mz_maze *maze)
{
	const struct mz_graph *graph = maze->graph;
	struct mz_cell_outline first, again;

	if (graph == NULL || graph->wrap == MZ_NO_WRAP)
		return (struct mz_point){ 0, 0 };
	graph->tiling->outline(graph, (struct mz_pos){ 0, 0 }, &first);
	graph->tiling->outline(graph,
	    (struct mz_pos){ graph->wrap & MZ_WRAP_X ? graph->width : 0,
		graph->wrap & MZ_WRAP_Y ? graph->height : 0 },
	    &again);
	return mz_along(again.centre, first.centre, -1);
}

struct mz_rim
mz_rim_of(const struct mz_maze *maze, uint64_t node)
{
	const struct mz_graph *graph = maze->graph;
	struct mz_rim rim = { { MZ_NORTH, MZ_EAST, MZ_SOUTH, MZ_WEST },
		MZ_DIRS };
	struct mz_cell_outline outline;

	if (graph == NULL)
		return rim;
	mz_outline_at(graph, mz_pos_of(node), &outline);
	memcpy(rim.sides, outline.sides, outline.count);
	rim.count = outline.count;
	for (unsigned side = mz_side_up(graph); side < mz_side_count(graph);
	     side++)
		rim.sides[rim.count++] = (uint8_t)side;
	return rim;
}

unsigned
mz_place_in_rim(const struct mz_rim *rim, unsigned side)
{
	unsigned place = 0;

	while (place + 1 < rim->count && rim->sides[place] != side)
		place++;
	return place;
}

struct mz_point
mz_way_out(const struct mz_maze *maze, uint64_t node, unsigned side)
{
	const struct mz_point none = { 0, 0 };
	struct mz_cell_outline outline;

	if (maze->graph == NULL)
		return mz_way_of(side);
	mz_outline_at(maze->graph, mz_pos_of(node), &outline);
	return mz_along(none, mz_doorway_of(&outline, side).inward, -1);
}
