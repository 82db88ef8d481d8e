/* The state that the carvers of graphs share, and their steps. */
#include "gen/graph/carving.h"

#include "maze/geometry.h"

/* Returns the sides that lead to a cell on the same floor. A crossing has only
 * the two that are open already. */
static unsigned
sides_to_neighbors(const struct mz_graph *graph, struct mz_pos place)
{
	struct mz_neighbor next;
	unsigned sides = 0;

	if (mz_is_under(graph, place) || mz_is_crossing(graph, place))
		return mz_open_sides(graph, place);
	for (unsigned side = 0; side < mz_side_up(graph); side++)
		sides |= (unsigned)mz_find_neighbor(graph, place, side, &next)
		    << side;
	return sides;
}

void
mz_find_sides(struct mz_graph_carving *job)
{
	const struct mz_graph *graph = job->graph;

	foreach_pos (place, graph->columns, graph->rows) {
		if (!mz_has_cell(graph, place))
			continue;
		job->sides[mz_slot_of(graph, place)] |=
		    (uint16_t)sides_to_neighbors(graph, place);
		job->cells++;
	}
	memcpy(job->unvisited, job->sides,
	    mz_slot_count(graph) * sizeof *job->sides);
}

uint32_t
mz_slot_across(const struct mz_graph *graph, uint32_t slot, unsigned side)
{
	struct mz_neighbor next = { 0 };

	mz_look_across(graph, mz_place_of(graph, slot), side, &next);
	return mz_slot_of(graph, next.place);
}

unsigned
mz_choose_side(struct mz_random *random, unsigned sides)
{
	for (uint32_t skip = mz_random_below(random, mz_popcount(sides));
	     skip > 0; skip--)
		sides &= sides - 1;
	return mz_lowest_bit(sides);
}

/* A side that faces a diagonal is neither horizontal nor vertical. */
unsigned
mz_choose_graph_step(const struct mz_graph_carving *job, uint32_t slot,
    unsigned sides, unsigned last)
{
	struct mz_side_masks masks = { .allowed = sides,
		.straight = 1U << last };
	struct mz_cell_outline outline;

	if (job->bias == NULL)
		return mz_choose_side(job->random, sides);
	mz_outline_at(job->graph, mz_place_of(job->graph, slot), &outline);
	for (unsigned edge = 0; edge < outline.count; edge++) {
		const unsigned side = outline.sides[edge];
		const struct mz_point normal =
		    mz_side_midpoint_of(&outline, side).inward;

		masks.horizontal |= (unsigned)(fabs(normal.x) > 0.75) << side;
		masks.vertical |= (unsigned)(fabs(normal.y) > 0.75) << side;
	}
	return mz_choose_biased(job->bias, job->random, masks);
}

void
mz_open_graph_wall(
    const struct mz_graph_carving *job, uint32_t slot, unsigned side)
{
	mz_open_side(job->graph, mz_place_of(job->graph, slot), side);
	mz_record_at_slot(job, MZ_OPENED, slot, side);
	mz_record_at_slot(job, MZ_SHADED, slot, MZ_SHADE_FLOOR);
	mz_trace_step(job->trace);
}

static void
mark_visited(struct mz_graph_carving *job, uint32_t slot)
{
	job->unvisited[slot] |= MZ_SLOT_VISITED;
	job->list[job->listed++] = slot;
	mz_tick(job->progress, "carving", job->visited++, job->cells);
}

/* This is not a general search: it runs for every cell that is carved, nearly
 * always stops after that one cell, and keeps the neighbours' `unvisited` masks
 * up to date. */
void
mz_visit_slot(struct mz_graph_carving *job, uint32_t slot)
{
	const struct mz_graph *graph = job->graph;
	uint32_t at = job->listed;

	for (mark_visited(job, slot); at < job->listed; at++) {
		const struct mz_pos place = mz_place_of(graph, job->list[at]);
		const unsigned open = mz_open_sides(graph, place);

		for (unsigned sides = job->sides[job->list[at]]; sides != 0;
		     sides &= sides - 1) {
			const unsigned side = mz_lowest_bit(sides);
			struct mz_neighbor next = { 0 };
			uint32_t beyond;

			mz_look_across(graph, place, side, &next);
			beyond = mz_slot_of(graph, next.place);
			job->unvisited[beyond] &= (uint16_t) ~(1U << next.back);
			if (open >> side & 1 &&
			    !mz_is_slot_visited(job, beyond))
				mark_visited(job, beyond);
		}
	}
}

uint32_t
mz_carve_through(struct mz_graph_carving *job, uint32_t slot, unsigned side)
{
	struct mz_graph *graph = job->graph;
	struct mz_neighbor next = { 0 };
	uint32_t beyond;

	mz_look_across(graph, mz_place_of(graph, slot), side, &next);
	beyond = mz_slot_of(graph, next.place);
	graph->open[slot] |= (uint16_t)(1U << side);
	graph->open[beyond] |= (uint16_t)(1U << next.back);
	mz_visit_slot(job, beyond);
	mz_record_at_slot(job, MZ_OPENED, slot, side);
	return beyond;
}
