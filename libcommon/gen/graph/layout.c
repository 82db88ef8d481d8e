#include "gen/graph/layout.h"

#include "base/union_find.h"
#include "maze/geometry.h"

/* Makes one piece of the cells that a mask leaves. */

/* A speck is one cell, or under this part of the largest piece. */
#define SPECK_SHARE 100U

/* If the specks are over this part of all the cells, they are the shape. */
#define DUST_SHARE 5U

/* In a maze with so many rows and columns, bridges are three cells wide. */
#define ROOM_FOR_WIDE_BRIDGES 15U

enum { OUTSIDE, INSIDE, BRIDGE };

struct mender {
	const struct mz_graph *graph;
	uint8_t *inside;
	uint32_t slots;

	/* These have an item for each slot. A piece is numbered from 1, and
	 * spreads over the cells outside that are nearest to it. */
	uint32_t *piece, *came_from, *queue;
	uint32_t queued;

	/* These have an item for each piece, after one that is not used. */
	struct mz_list sizes;
	struct mz_disjoint_sets bridged;
};

/* A diagonal that depends on the points is not counted on. */
static unsigned
list_neighbors(const struct mz_graph *graph, uint32_t slot, uint32_t *slots)
{
	const unsigned stride = graph->tiling->traits & MZ_HAS_POINTS ? 2 : 1;
	unsigned count = 0;
	struct mz_neighbor next;

	for (unsigned side = 0; side < mz_side_up(graph); side += stride)
		if (mz_find_neighbor(
			graph, mz_place_of(graph, slot), side, &next))
			slots[count++] = mz_slot_of(graph, next.place);
	return count;
}

static void
claim(struct mender *mender, uint32_t slot, uint32_t piece, uint32_t from)
{
	mender->piece[slot] = piece;
	mender->came_from[slot] = from;
	mender->queue[mender->queued++] = slot;
}

static bool
find_piece(struct mender *mender, uint32_t first, struct mz_error *err)
{
	const uint32_t piece = (uint32_t)mender->sizes.count,
		       before = mender->queued;

	claim(mender, first, piece, first);
	for (uint32_t i = before; i < mender->queued; i++) {
		uint32_t next[MZ_MOST_CELL_SIDES];

		for (unsigned k =
			 list_neighbors(mender->graph, mender->queue[i], next);
		     k-- > 0;)
			if (mender->inside[next[k]] &&
			    mender->piece[next[k]] == 0)
				claim(mender, next[k], piece, next[k]);
	}
	return mz_list_push(&mender->sizes, mender->queued - before, err);
}

/* Returns the size of the smallest piece that is to be kept. */
static uint64_t
least_kept(const struct mender *mender)
{
	const struct mz_list *sizes = &mender->sizes;
	uint64_t least = 2, in_specks = 0;

	for (size_t i = 1; i < sizes->count; i++)
		least = MZ_MAX(least, sizes->items[i] / SPECK_SHARE);
	for (size_t i = 1; i < sizes->count; i++)
		in_specks += sizes->items[i] < least ? sizes->items[i] : 0;
	return in_specks * DUST_SHARE > mender->queued ? 0 : least;
}

static uint64_t
drop_specks(struct mender *mender)
{
	const uint64_t least = least_kept(mender);
	const uint32_t count = mender->queued;
	uint64_t specks = 0;

	for (size_t i = 1; i < mender->sizes.count; i++)
		specks += mender->sizes.items[i] < least;
	mender->queued = 0;
	for (uint32_t i = 0; i < count; i++) {
		const uint32_t slot = mender->queue[i];

		if (mender->sizes.items[mender->piece[slot]] >= least) {
			mender->queue[mender->queued++] = slot;
		} else {
			mender->piece[slot] = 0;
			mender->inside[slot] = OUTSIDE;
		}
	}
	return specks;
}

static void
lay_bridge_from(struct mender *mender, uint32_t slot)
{
	for (; mender->inside[slot] == OUTSIDE; slot = mender->came_from[slot])
		mender->inside[slot] = BRIDGE;
}

/* All the pieces spread at once, and a bridge is laid wherever two first meet.
 */
static uint64_t
join_pieces(struct mender *mender)
{
	uint64_t bridges = 0;

	for (uint32_t i = 0; i < mender->queued; i++) {
		const uint32_t slot = mender->queue[i];
		uint32_t next[MZ_MOST_CELL_SIDES];

		for (unsigned k = list_neighbors(mender->graph, slot, next);
		     k-- > 0;) {
			if (mender->piece[next[k]] == 0)
				claim(
				    mender, next[k], mender->piece[slot], slot);
			if (!mz_merge_sets(&mender->bridged,
				mender->piece[slot], mender->piece[next[k]]))
				continue;
			lay_bridge_from(mender, slot);
			lay_bridge_from(mender, next[k]);
			bridges++;
		}
	}
	return bridges;
}

static void
finish_bridges(struct mender *mender)
{
	const struct mz_graph *graph = mender->graph;
	const bool are_wide =
	    MZ_MIN(graph->width, graph->height) >= ROOM_FOR_WIDE_BRIDGES;

	for (uint32_t slot = 0; slot < mender->slots; slot++) {
		uint32_t next[MZ_MOST_CELL_SIDES];

		if (mender->inside[slot] != BRIDGE)
			continue;
		mender->inside[slot] = INSIDE;
		for (unsigned k = are_wide ? list_neighbors(graph, slot, next) :
					     0;
		     k-- > 0;)
			if (mender->inside[next[k]] == OUTSIDE)
				mender->inside[next[k]] = INSIDE;
	}
}

static bool
mend(struct mender *mender, struct mz_mending *mending, struct mz_error *err)
{
	if (!mz_list_push(&mender->sizes, 0, err))
		return false;
	for (uint32_t slot = 0; slot < mender->slots; slot++)
		if (mender->inside[slot] && mender->piece[slot] == 0 &&
		    !find_piece(mender, slot, err))
			return false;
	if (mender->queued == 0)
		return mz_refuse(err, "the mask has no cell inside it");
	if (!mz_disjoint_sets_init(
		&mender->bridged, (uint32_t)mender->sizes.count, err))
		return false;
	if (!mending->keeps_specks)
		mending->specks = drop_specks(mender);
	mending->bridges = join_pieces(mender);
	finish_bridges(mender);
	return true;
}

/* The graph has every cell, and `inside` a byte for each slot of its first
 * floor, which is 1 in the shape and else 0. Specks are dropped, and the other
 * pieces are joined by the shortest bridges. An empty shape is refused. */
static bool
mend_cells(const struct mz_graph *graph, uint8_t *inside,
    struct mz_mending *mending, struct mz_error *err)
{
	const uint32_t slots = graph->columns * graph->height;
	uint32_t *arrays = mz_alloc(3 * (uint64_t)slots, sizeof *arrays, err);
	struct mender mender = {
		.graph = graph, .inside = inside, .slots = slots
	};
	bool ok;

	if (arrays == NULL)
		return false;
	mender.piece = arrays;
	mender.came_from = arrays + slots;
	mender.queue = arrays + 2 * (size_t)slots;
	ok = mend(&mender, mending, err);
	mz_free(arrays);
	mz_free(mender.sizes.items);
	mz_free(mender.bridged.parents);
	return ok;
}

/* Which places of a graph have cells. Every floor has the
 * same, and each maze of a batch starts from a copy. */

static void
put_cell(struct mz_graph *graph, struct mz_pos cell, uint16_t value)
{
	for (; cell.y < graph->rows; cell.y += graph->height)
		graph->open[mz_slot_of(graph, cell)] = value;
}

bool
mz_lay_all_cells(struct mz_graph *graph, struct mz_error *err)
{
	if (!mz_graph_make_places(graph, err))
		return false;
	for (struct mz_pos cell = { 0, 0 }; cell.y < graph->height; cell.y++)
		for (cell.x = 0; cell.x < mz_row_length(graph, cell.y);
		     cell.x++)
			put_cell(graph, cell, MZ_IS_CELL);
	return true;
}

bool
mz_lay_cells_in_shape(struct mz_graph *graph, enum mz_figure_shape shape,
    uint32_t side, struct mz_error *err)
{
	if (!mz_graph_make_places(graph, err))
		return false;
	for (struct mz_pos cell = { 0, 0 }; cell.y < graph->height; cell.y++)
		for (cell.x = 0; cell.x < graph->width; cell.x++)
			if (graph->tiling->is_in_shape(shape, side, cell))
				put_cell(graph, cell, MZ_IS_CELL);
	return true;
}

/* Cells in rows and columns take the mask by those, as squares do. */
static bool
is_in_mask(const struct mz_graph *graph, const struct mz_grid *mask,
    struct mz_pos cell)
{
	struct mz_point share = { (cell.x + 0.5) / graph->width,
		(cell.y + 0.5) / graph->height };

	if (graph->ring_sizes != NULL) {
		struct mz_cell_outline outline;

		mz_outline_at(graph, cell, &outline);
		share = mz_along((struct mz_point){ 0, 0 }, outline.centre,
		    0.5 / graph->height);
	}
	return mz_grid_get(mask,
	    (struct mz_pos){ (uint32_t)(share.x * mask->width),
		(uint32_t)(share.y * mask->height) });
}

bool
mz_lay_cells_in_mask(struct mz_graph *graph, const struct mz_grid *mask,
    struct mz_mending *mending, struct mz_error *err)
{
	const uint32_t slots = graph->columns * graph->height;
	uint8_t *inside = mz_alloc(slots, 1, err);
	bool ok = inside != NULL && mz_lay_all_cells(graph, err);

	for (uint32_t slot = 0; ok && slot < slots; slot++)
		inside[slot] = graph->open[slot] != 0 &&
		    is_in_mask(graph, mask, mz_place_of(graph, slot));
	ok = ok && mend_cells(graph, inside, mending, err);
	for (uint32_t slot = 0; ok && slot < slots; slot++)
		if (!inside[slot])
			put_cell(graph, mz_place_of(graph, slot), 0);
	mz_free(inside);
	return ok;
}
