/* Lays out the cells of a graph: all of them, or those in a shape or a mask.
 *
 * A mask may fall into several components. To repair it, the specks are dropped
 * and the other components are joined by the shortest bridges. The searches
 * here follow neighbours and not open sides, and their order decides where the
 * bridges go, so they cannot be those of maze/. */
#include "gen/graph/layout.h"

#include "base/union_find.h"
#include "maze/geometry.h"

/* A speck is a component of one cell, or of less than a hundredth of the
 * largest. */
#define SPECK_DIVISOR 100U

/* If over a fifth of the cells are in specks, the mask is taken to be made of
 * them, and none is dropped. */
#define ALL_SPECKS_DIVISOR 5U

/* In a maze with at least this many rows and columns, bridges are three cells
 * wide. */
#define MIN_SIDE_FOR_WIDE_BRIDGES 15U

enum { OUTSIDE, INSIDE, BRIDGE };

struct repair_job {
	const struct mz_graph *graph;
	uint8_t *inside;
	uint32_t slots;

	/* These have an item for each slot. Components are numbered from 1.
	 * Each number then spreads to the cells outside the mask that are
	 * nearest to its component, and `came_from` leads back there. */
	uint32_t *component, *came_from, *queue;
	uint32_t queued;

	/* These are indexed by component, so item 0 is unused. */
	struct mz_list sizes;
	struct mz_disjoint_sets bridged;
};

/* On a Voronoi grid the odd sides are diagonals, which depend on the random
 * points, so they are skipped. */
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
enqueue(
    struct repair_job *job, uint32_t slot, uint32_t component, uint32_t from)
{
	job->component[slot] = component;
	job->came_from[slot] = from;
	job->queue[job->queued++] = slot;
}

static bool
label_component(struct repair_job *job, uint32_t first, struct mz_error *err)
{
	const uint32_t component = (uint32_t)job->sizes.count,
		       before = job->queued;

	enqueue(job, first, component, first);
	for (uint32_t i = before; i < job->queued; i++) {
		uint32_t next[MZ_MAX_SIDES];

		for (unsigned k =
			 list_neighbors(job->graph, job->queue[i], next);
		     k-- > 0;)
			if (job->inside[next[k]] &&
			    job->component[next[k]] == 0)
				enqueue(job, next[k], component, next[k]);
	}
	return mz_list_push(&job->sizes, job->queued - before, err);
}

/* Returns the size of the smallest component that is to be kept. */
static uint64_t
min_size_kept(const struct repair_job *job)
{
	const struct mz_list *sizes = &job->sizes;
	uint64_t least = 2, in_specks = 0;

	for (size_t i = 1; i < sizes->count; i++)
		least = MZ_MAX(least, sizes->items[i] / SPECK_DIVISOR);
	for (size_t i = 1; i < sizes->count; i++)
		in_specks += sizes->items[i] < least ? sizes->items[i] : 0;
	return in_specks * ALL_SPECKS_DIVISOR > job->queued ? 0 : least;
}

static uint64_t
drop_specks(struct repair_job *job)
{
	const uint64_t least = min_size_kept(job);
	const uint32_t count = job->queued;
	uint64_t specks = 0;

	for (size_t i = 1; i < job->sizes.count; i++)
		specks += job->sizes.items[i] < least;
	job->queued = 0;
	for (uint32_t i = 0; i < count; i++) {
		const uint32_t slot = job->queue[i];

		if (job->sizes.items[job->component[slot]] >= least) {
			job->queue[job->queued++] = slot;
		} else {
			job->component[slot] = 0;
			job->inside[slot] = OUTSIDE;
		}
	}
	return specks;
}

static void
queue_from_bottom(struct repair_job *job)
{
	job->queued = 0;
	for (uint32_t slot = job->slots; slot-- > 0;)
		if (job->component[slot] != 0)
			job->queue[job->queued++] = slot;
}

static void
lay_bridge_from(struct repair_job *job, uint32_t slot)
{
	for (; job->inside[slot] == OUTSIDE; slot = job->came_from[slot])
		job->inside[slot] = BRIDGE;
}

/* A breadth-first search from all the components at once, which lays a bridge
 * wherever two first meet. Returns the number of bridges. */
static uint64_t
join_components(struct repair_job *job)
{
	uint64_t bridges = 0;

	for (uint32_t i = 0; i < job->queued; i++) {
		const uint32_t slot = job->queue[i];
		uint32_t next[MZ_MAX_SIDES];

		for (unsigned k = list_neighbors(job->graph, slot, next);
		     k-- > 0;) {
			if (job->component[next[k]] == 0)
				enqueue(
				    job, next[k], job->component[slot], slot);
			if (!mz_merge_sets(&job->bridged, job->component[slot],
				job->component[next[k]]))
				continue;
			lay_bridge_from(job, slot);
			lay_bridge_from(job, next[k]);
			bridges++;
		}
	}
	return bridges;
}

static void
finish_bridges(struct repair_job *job, bool are_thin)
{
	const struct mz_graph *graph = job->graph;
	const bool are_wide = !are_thin &&
	    MZ_MIN(graph->width, graph->height) >= MIN_SIDE_FOR_WIDE_BRIDGES;

	for (uint32_t slot = 0; slot < job->slots; slot++) {
		uint32_t next[MZ_MAX_SIDES];

		if (job->inside[slot] != BRIDGE)
			continue;
		job->inside[slot] = INSIDE;
		for (unsigned k = are_wide ? list_neighbors(graph, slot, next) :
					     0;
		     k-- > 0;)
			if (job->inside[next[k]] == OUTSIDE)
				job->inside[next[k]] = INSIDE;
	}
}

static bool
repair_components(
    struct repair_job *job, struct mz_mask_repair *repair, struct mz_error *err)
{
	if (!mz_list_push(&job->sizes, 0, err))
		return false;
	for (uint32_t slot = 0; slot < job->slots; slot++)
		if (job->inside[slot] && job->component[slot] == 0 &&
		    !label_component(job, slot, err))
			return false;
	if (job->queued == 0)
		return mz_refuse(err, "the mask has no cell inside it");
	if (!mz_disjoint_sets_init(
		&job->bridged, (uint32_t)job->sizes.count, err))
		return false;
	if (!repair->keeps_specks)
		repair->specks = drop_specks(job);
	if (repair->has_low_bridges)
		queue_from_bottom(job);
	repair->bridges = join_components(job);
	finish_bridges(job, repair->has_thin_bridges);
	return true;
}

/* The graph has every cell. `inside` has a byte for each slot of its first
 * floor, INSIDE or OUTSIDE, and is changed in place. */
static bool
repair_mask(const struct mz_graph *graph, uint8_t *inside,
    struct mz_mask_repair *repair, struct mz_error *err)
{
	const uint32_t slots = graph->columns * graph->height;
	uint32_t *arrays = mz_alloc(3 * (uint64_t)slots, sizeof *arrays, err);
	struct repair_job job = {
		.graph = graph, .inside = inside, .slots = slots
	};
	bool ok;

	if (arrays == NULL)
		return false;
	job.component = arrays;
	job.came_from = arrays + slots;
	job.queue = arrays + 2 * (size_t)slots;
	ok = repair_components(&job, repair, err);
	mz_free(arrays);
	mz_free(job.sizes.items);
	mz_free(job.bridged.parents);
	return ok;
}

/* Sets a cell on every floor. */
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

/* A cell samples the mask at the middle of its column and row, or on a polar
 * grid at its true centre. */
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
    struct mz_mask_repair *repair, struct mz_error *err)
{
	const uint32_t slots = graph->columns * graph->height;
	uint8_t *inside = mz_alloc(slots, 1, err);
	bool ok = inside != NULL && mz_lay_all_cells(graph, err);

	for (uint32_t slot = 0; ok && slot < slots; slot++)
		inside[slot] = graph->open[slot] != 0 &&
		    is_in_mask(graph, mask, mz_place_of(graph, slot));
	ok = ok && repair_mask(graph, inside, repair, err);
	for (uint32_t slot = 0; ok && slot < slots; slot++)
		if (!inside[slot])
			put_cell(graph, mz_place_of(graph, slot), 0);
	mz_free(inside);
	return ok;
}
