/* Grows the false branches of a net's tree, once it has its route. */
#include "gen/design/net.h"

/* A branch takes the door that scores most. The score is a random number under
 * 1, and these for being open before, for each cell gained on the lure, and for
 * each free cell beyond. The last keeps a branch from cutting up the free
 * space. */
#define OLD_DOOR_SCORE 0.3
#define LURE_SCORE 1.5
#define ELBOW_ROOM_SCORE (-0.2)

/* Without this, branches would run along an edge, in plain sight. */
#define EDGE_SCORE (-0.6)

static void
attach(struct mz_net *net, uint32_t parent, const struct mz_door *door)
{
	net->cells[door->to].parent = parent;
	net->cells[door->to].door = (uint32_t)(door - net->doors);
}

static bool
is_untried(const struct mz_net *net, uint32_t cell)
{
	return net->cells[cell].use == MZ_FREE &&
	    net->cells[cell].seen != net->searches;
}

/* Returns NULL if no door leads to an untried cell. */
static const struct mz_door *
choose_door(struct mz_net *net, uint32_t cell, const struct mz_point *lure)
{
	const struct mz_location *points = net->points;
	const struct mz_door *best = NULL;
	double most = 0;

	foreach_door (door, net, cell) {
		double score;

		if (!is_untried(net, door->to))
			continue;
		score = mz_random_next(net->random) / 0x1p32 +
		    OLD_DOOR_SCORE * door->was_open;
		score += EDGE_SCORE * net->cells[door->to].is_on_edge;
		if (lure != NULL)
			score += LURE_SCORE *
			    (mz_span(points[cell].point, *lure) -
				mz_span(points[door->to].point, *lure));
		foreach_door (onward, net, door->to)
			score += ELBOW_ROOM_SCORE * is_untried(net, onward->to);
		if (best == NULL || score > most) {
			best = door;
			most = score;
		}
	}
	return best;
}

/* A depth-first search, which ends as soon as it is deep enough. */
uint32_t
mz_grow_branch(struct mz_net *net, uint32_t from, const struct mz_point *lure,
    uint32_t length)
{
	uint32_t tip = from;

	net->searches++;
	for (uint32_t depth = 0; depth < length;) {
		const struct mz_door *door =
		    choose_door(net, tip, depth < MZ_LURED_CELLS ? lure : NULL);

		if (door != NULL) {
			attach(net, tip, door);
			tip = door->to;
			net->cells[tip].seen = net->searches;
			depth++;
		} else if (depth-- > 0) {
			tip = net->cells[tip].parent;
		} else {
			return MZ_NO_CELL;
		}
	}
	for (uint32_t cell = tip; cell != from; cell = net->cells[cell].parent)
		net->cells[cell].use = MZ_ON_BRANCH;
	return tip;
}

bool
mz_list_cells(struct mz_net *net, enum mz_cell_use use, struct mz_list *list)
{
	const size_t first = list->count;

	for (uint32_t i = 0; i < net->count; i++) {
		uint64_t *other;

		if (net->cells[i].use != use)
			continue;
		if (!mz_list_push(list, i, net->err))
			return false;
		other = &list->items[first +
		    mz_random_below(
			net->random, (uint32_t)(list->count - first))];
		list->items[list->count - 1] = *other;
		*other = i;
	}
	return true;
}

/* Joins a cell's free neighbours to it: those behind doors that were open, or
 * else one behind a wall. Returns whether there were any. */
static bool
adopt(struct mz_net *net, uint32_t cell, bool was_open, struct mz_list *tree)
{
	const size_t before = tree->count;

	foreach_door (door, net, cell) {
		if (net->cells[door->to].use != MZ_FREE ||
		    door->was_open != was_open)
			continue;
		attach(net, cell, door);
		net->cells[door->to].use = MZ_ON_BRANCH;
		tree->items[tree->count++] = door->to;
		if (!was_open)
			break;
	}
	return tree->count > before;
}

/* A wall is opened only when no old door leads on. Branches come first in the
 * list, so that it is they that grow. */
bool
mz_fill_tree(struct mz_net *net)
{
	struct mz_list tree = { 0 };
	const bool ok = mz_list_reserve(&tree, net->count, net->err) &&
	    mz_list_cells(net, MZ_ON_BRANCH, &tree) &&
	    mz_list_cells(net, MZ_ON_ROUTE, &tree);

	for (size_t doors_tried = 0, walls_tried = 0;
	     ok && walls_tried < tree.count;) {
		if (doors_tried < tree.count)
			adopt(net, (uint32_t)tree.items[doors_tried++], true,
			    &tree);
		else if (!adopt(net, (uint32_t)tree.items[walls_tried], false,
			     &tree))
			walls_tried++;
	}
	mz_free(tree.items);
	return ok;
}
