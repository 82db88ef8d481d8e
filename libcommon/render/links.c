#include "render/floor_plan.h"

/* Counts as spreadsheets do their columns. G, S and X are other marks, and I, O
 * and l look like a door's number. */
static void
spell_label(char *label, uint64_t number, bool in_capitals)
{
	const char *letters =
	    in_capitals ? "ABCDEFHJKLMNPQRTUVWYZ" : "abcdefhjkmnpqrtuvwxyz";
	const size_t base = strlen(letters);
	size_t length = 0;

	for (uint64_t rest = number; rest > 0; rest = (rest - 1) / base)
		length++;
	label[length] = '\0';
	for (; number > 0; number = (number - 1) / base)
		label[--length] = letters[(number - 1) % base];
}

/* Each link is taken from the earlier of its cells. */
static bool
take_side(struct mz_link *link, unsigned side)
{
	const struct mz_graph *graph = link->graph;
	struct mz_neighbor next;
	const enum mz_across across =
	    mz_look_across(graph, link->places[0], side, &next);

	link->is_stairs = side == mz_side_up(graph);
	if (across != (link->is_stairs ? MZ_NEXT_CELL : MZ_WRAPPED_CELL) ||
	    mz_node_at(next.place) < mz_node_at(link->places[0]))
		return false;
	link->places[1] = next.place;
	link->sides[0] = side;
	link->sides[1] = next.back;
	spell_label(link->label,
	    link->is_stairs ? ++link->stairs_seen : ++link->wraps_seen,
	    link->is_stairs);
	return true;
}

bool
mz_next_link(struct mz_link *link)
{
	const struct mz_graph *graph = link->graph;
	const unsigned first =
	    graph->wrap != MZ_NO_WRAP ? 0 : mz_side_up(graph);
	struct mz_pos *place = &link->places[0];

	for (; place->y < graph->rows;
	     *place = (struct mz_pos){ 0, place->y + 1 }) {
		for (; place->x < graph->width;
		     place->x++, link->next_side = 0) {
			const unsigned open = mz_open_sides(graph, *place);

			link->next_side = MZ_MAX(link->next_side, first);
			while (open >> link->next_side != 0) {
				const unsigned side = link->next_side++;

				if (open >> side & 1 && take_side(link, side))
					return true;
			}
		}
	}
	return false;
}
