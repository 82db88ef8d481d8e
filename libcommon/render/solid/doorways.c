#include "render/solid/doorways.h"

#include "maze/geometry.h"

/* An arc counts as far away, since rings are a whole unit deep. */
static double
span_to_edge(
    struct mz_point point, const struct mz_cell_outline *outline, unsigned edge)
{
	if (outline->arcs >> edge & 1)
		return 1;
	return mz_span(point,
	    mz_nearest_on_line(
		outline->corners[edge], mz_edge_end(outline, edge), point));
}

/* A doorway is narrower than its side is long if a wall at one end of it leans
 * towards the other. */
static double
narrowest_in(const struct mz_cell_outline *outline, unsigned open)
{
	double least = 1;

	for (unsigned edge = 0; edge < outline->count; edge++) {
		const unsigned next = (edge + 1) % outline->count;
		const bool is_open = open >> outline->sides[edge] & 1,
			   is_next_open = open >> outline->sides[next] & 1;

		least = fmin(
		    least, 2 * span_to_edge(outline->centre, outline, edge));
		if (is_open)
			least = fmin(least,
			    mz_span(outline->corners[edge],
				outline->corners[next]));
		if (is_open && !is_next_open)
			least = fmin(least,
			    span_to_edge(
				outline->corners[edge], outline, next));
		if (is_next_open && !is_open)
			least = fmin(least,
			    span_to_edge(
				mz_edge_end(outline, next), outline, edge));
	}
	return least;
}

double
mz_narrowest_way(const struct mz_maze *maze)
{
	struct mz_cell_outline outline;
	double least = 1;

	for (struct mz_pos place = { 0, 0 }; mz_grid_seek(&maze->grid, &place);
	     place.x++) {
		mz_outline_at(maze->graph, place, &outline);
		least = fmin(least,
		    narrowest_in(&outline, mz_open_sides(maze->graph, place)));
	}
	return least;
}
