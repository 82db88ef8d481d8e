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
	struct mz_mask_repair *repair;
	struct mz_error *err;
	uint32_t slots; /* of the first floor */

	/* These have an item for each slot. Components are numbered from 1.
	 * Each number then spreads to the cells outside the mask that are
	 * nearest to its component, and `came_from` leads back there. */
	uint8_t *inside;
	uint32_t *component, *came_from, *queue;
	uint32_t queued;

	/* These are indexed by component, so item 0 is unused. */
	struct mz_list sizes;
	struct mz_disjoint_sets bridged;
	uint32_t neighbors[MZ_MAX_SIDES];
};

/* Fills job->neighbors, and returns how many there are. On a Voronoi grid the
 * odd sides are diagonals that depend on the random points, and are skipped. */
static unsigned
list_neighbors(struct repair_job *job, uint32_t slot)
{
	const struct mz_graph *graph = job->graph;
	const struct mz_pos place = mz_place_of(graph, slot);
	const unsigned stride = graph->tiling->traits & MZ_HAS_POINTS ? 2 : 1;
	unsigned count = 0;
	struct mz_neighbor next;

	for (unsigned side = 0; side < mz_side_up(graph); side += stride)
		if (mz_find_neighbor(graph, place, side, &next))
			job->neighbors[count++] = mz_slot_of(graph, next.place);
	return count;
}

/* Gives a slot the component of another, and queues it, unless it has one. */
static void
reach(struct repair_job *job, uint32_t slot, uint32_t from)
{
	if (job->component[slot] != 0)
		return;
	job->component[slot] = job->component[from];
	job->came_from[slot] = from;
	job->queue[job->queued++] = slot;
}

static bool
label_component(struct repair_job *job, uint32_t first)
{
	const uint32_t before = job->queued;

	job->component[first] = (uint32_t)job->sizes.count;
	job->queue[job->queued++] = first;
	for (uint32_t i = before; i < job->queued; i++)
		for (unsigned k = list_neighbors(job, job->queue[i]); k-- > 0;)
			if (job->inside[job->neighbors[k]])
				reach(job, job->neighbors[k], first);
	return mz_list_push(&job->sizes, job->queued - before, job->err);
}

/* Returns how many it dropped. */
static uint64_t
drop_specks(struct repair_job *job)
{
	const uint64_t *sizes = job->sizes.items;
	const uint32_t cells = job->queued;
	uint64_t least = 2, specks = 0, in_specks = 0;

	for (size_t i = 1; i < job->sizes.count; i++)
		least = MZ_MAX(least, sizes[i] / SPECK_DIVISOR);
	for (size_t i = 1; i < job->sizes.count; i++) {
		specks += sizes[i] < least;
		in_specks += sizes[i] < least ? sizes[i] : 0;
	}
	if (in_specks * ALL_SPECKS_DIVISOR > cells)
		return 0;
	job->queued = 0;
	for (uint32_t i = 0; i < cells; i++) {
		const uint32_t slot = job->queue[i];

		if (sizes[job->component[slot]] >= least) {
			job->queue[job->queued++] = slot;
		} else {
			job->component[slot] = 0;
			job->inside[slot] = OUTSIDE;
		}
	}
	return specks;
}

static void
lay_bridge_from(struct repair_job *job, uint32_t slot)
{
	for (; job->inside[slot] == OUTSIDE; slot = job->came_from[slot])
		job->inside[slot] = BRIDGE;
}

/* A breadth-first search from all the components at once, which lays a bridge
 * wherever two first meet. For low bridges it begins at the bottom. */
static void
join_components(struct repair_job *job)
{
	if (job->repair->has_low_bridges)
		for (uint32_t slot = job->slots, i = 0; slot-- > 0;)
			if (job->component[slot] != 0)
				job->queue[i++] = slot;
	for (uint32_t i = 0; i < job->queued; i++) {
		const uint32_t slot = job->queue[i];

		for (unsigned k = list_neighbors(job, slot); k-- > 0;) {
			const uint32_t next = job->neighbors[k];

			reach(job, next, slot);
			if (!mz_merge_sets(&job->bridged, job->component[slot],
				job->component[next]))
				continue;
			lay_bridge_from(job, slot);
			lay_bridge_from(job, next);
			job->repair->bridges++;
		}
	}
}

static void
widen_bridges(struct repair_job *job)
{
	for (uint32_t slot = 0; slot < job->slots; slot++)
		if (job->inside[slot] == BRIDGE)
			for (unsigned k = list_neighbors(job, slot); k-- > 0;)
				if (job->inside[job->neighbors[k]] == OUTSIDE)
					job->inside[job->neighbors[k]] = INSIDE;
}

/* The graph has every cell, and only job->inside is changed. */
static bool
repair_mask(struct repair_job *job)
{
	const struct mz_graph *graph = job->graph;
	struct mz_mask_repair *repair = job->repair;

	for (uint32_t slot = 0; slot < job->slots; slot++)
		if (job->inside[slot] && job->component[slot] == 0 &&
		    !label_component(job, slot))
			return false;
	if (job->queued == 0)
		return mz_refuse(job->err, "the mask has no cell inside it");
	if (!mz_disjoint_sets_init(
		&job->bridged, (uint32_t)job->sizes.count, job->err))
		return false;
	repair->specks = repair->keeps_specks ? 0 : drop_specks(job);
	repair->bridges = 0;
	join_components(job);
	if (!repair->has_thin_bridges &&
	    MZ_MIN(graph->width, graph->height) >= MIN_SIDE_FOR_WIDE_BRIDGES)
		widen_bridges(job);
	return true;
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
	foreach_pos (cell, mz_row_length(graph, cell.y), graph->height)
		put_cell(graph, cell, MZ_IS_CELL);
	return true;
}

bool
mz_lay_cells_in_shape(struct mz_graph *graph, enum mz_figure_shape shape,
    uint32_t side, struct mz_error *err)
{
	if (!mz_graph_make_places(graph, err))
		return false;
	foreach_pos (cell, graph->width, graph->height)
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
	struct repair_job job = { graph, repair, err, .slots = slots };
	bool ok;

	job.inside = mz_alloc(slots, sizeof *job.inside, err);
	job.component = mz_alloc(slots, sizeof *job.component, err);
	job.came_from = mz_alloc(slots, sizeof *job.came_from, err);
	job.queue = mz_alloc(slots, sizeof *job.queue, err);
	ok = err->status == MZ_OK && mz_lay_all_cells(graph, err);
	for (uint32_t slot = 0; ok && slot < slots; slot++)
		job.inside[slot] = graph->open[slot] != 0 &&
		    is_in_mask(graph, mask, mz_place_of(graph, slot));
	ok = ok && mz_list_push(&job.sizes, 0, err) && repair_mask(&job);
	for (uint32_t slot = 0; ok && slot < slots; slot++)
		if (job.inside[slot] == OUTSIDE)
			put_cell(graph, mz_place_of(graph, slot), 0);
	mz_free(job.inside);
	mz_free(job.component);
	mz_free(job.came_from);
	mz_free(job.queue);
	mz_free(job.sizes.items);
	mz_free(job.bridged.parents);
	return ok;
}
