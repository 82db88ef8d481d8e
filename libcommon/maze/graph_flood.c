#include "maze/graph_flood.h"

/* This is the `back` of a source or a blocked cell. It matches no side. */
#define NO_PARENT 31U

bool
mz_graph_flood_init(struct mz_graph_flood *flood, const struct mz_graph *graph,
    struct mz_error *err)
{
	*flood = (struct mz_graph_flood){ .graph = graph,
		.back = mz_alloc(mz_slot_count(graph), 1, err) };
	return flood->back != NULL;
}

void
mz_graph_flood_block(struct mz_graph_flood *flood, struct mz_pos place)
{
	flood->back[mz_slot_of(flood->graph, place)] = NO_PARENT;
}

bool
mz_graph_flood_source(
    struct mz_graph_flood *flood, struct mz_pos place, struct mz_error *err)
{
	if (flood->back[mz_slot_of(flood->graph, place)] != 0)
		return true;
	mz_graph_flood_block(flood, place);
	flood->reached++;
	return mz_list_push(&flood->level, mz_node_at(place), err);
}

static bool
expand(struct mz_graph_flood *flood, struct mz_pos place, struct mz_error *err)
{
	const struct mz_graph *graph = flood->graph;
	unsigned open = mz_open_sides(graph, place) &
	    ~(1U << mz_graph_flood_back(flood, place));

	for (; open != 0; open &= open - 1) {
		struct mz_neighbor next;
		uint8_t *back;

		if (!mz_find_neighbor(graph, place, mz_lowest_bit(open), &next))
			continue;
		back = &flood->back[mz_slot_of(graph, next.place)];
		if (*back != 0) {
			flood->met_loop = true;
			continue;
		}
		*back = (uint8_t)(next.back + 1);
		if (!mz_list_push(&flood->next, mz_node_at(next.place), err))
			return false;
	}
	return true;
}

bool
mz_graph_flood_advance(struct mz_graph_flood *flood, struct mz_error *err)
{
	const struct mz_list done = flood->level;

	flood->next.count = 0;
	for (size_t i = 0; i < done.count; i++)
		if (!expand(flood, mz_pos_of(done.items[i]), err))
			return false;
	flood->level = flood->next;
	flood->next = done;
	flood->reached += flood->level.count;
	flood->distance++;
	return true;
}

void
mz_graph_flood_free(struct mz_graph_flood *flood)
{
	mz_free(flood->back);
	mz_free(flood->level.items);
	mz_free(flood->next.items);
	*flood = (struct mz_graph_flood){ 0 };
}
