#include "maze/graph_flood.h"

#define NO_WAY_BACK 31U

bool
mz_wave_init(
    struct mz_wave *wave, const struct mz_graph *graph, struct mz_error *err)
{
	*wave = (struct mz_wave){ .graph = graph,
		.back = mz_alloc(mz_slot_count(graph), 1, err) };
	return wave->back != NULL;
}

void
mz_wave_block(struct mz_wave *wave, struct mz_pos place)
{
	wave->back[mz_slot_of(wave->graph, place)] = NO_WAY_BACK;
}

bool
mz_wave_source(struct mz_wave *wave, struct mz_pos place, struct mz_error *err)
{
	if (wave->back[mz_slot_of(wave->graph, place)] != 0)
		return true;
	mz_wave_block(wave, place);
	wave->reached++;
	return mz_list_push(&wave->level, mz_node_at(place), err);
}

static bool
spread_from(struct mz_wave *wave, struct mz_pos place, struct mz_error *err)
{
	const struct mz_graph *graph = wave->graph;
	unsigned open =
	    mz_open_sides(graph, place) & ~(1U << mz_wave_back(wave, place));

	for (; open != 0; open &= open - 1) {
		struct mz_neighbor next;
		uint8_t *back;

		if (!mz_find_neighbor(graph, place, mz_lowest_bit(open), &next))
			continue;
		back = &wave->back[mz_slot_of(graph, next.place)];
		if (*back != 0) {
			wave->met_loop = true;
			continue;
		}
		*back = (uint8_t)(next.back + 1);
		if (!mz_list_push(&wave->next, mz_node_at(next.place), err))
			return false;
	}
	return true;
}

bool
mz_wave_advance(struct mz_wave *wave, struct mz_error *err)
{
	const struct mz_list done = wave->level;

	wave->next.count = 0;
	for (size_t i = 0; i < done.count; i++)
		if (!spread_from(wave, mz_pos_of(done.items[i]), err))
			return false;
	wave->level = wave->next;
	wave->next = done;
	wave->reached += wave->level.count;
	wave->distance++;
	return true;
}

void
mz_wave_free(struct mz_wave *wave)
{
	mz_free(wave->back);
	mz_free(wave->level.items);
	mz_free(wave->next.items);
	*wave = (struct mz_wave){ 0 };
}
