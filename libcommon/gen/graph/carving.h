/* gen/graph/carving.h: what the carvers of a graph share.
 *
 * A carver joins every cell into one tree. Some passages may be open before it
 * begins, as a weave's crossings are. Reaching a cell then reaches all that
 * they join to it. Cells are known here by their slots. */
#ifndef MZ_GEN_GRAPH_CARVING_H
#define MZ_GEN_GRAPH_CARVING_H

#include "base/progress.h"
#include "gen/bias.h"
#include "maze/graph.h"
#include "maze/trace.h"

/* This bit of `fresh` is set once a cell has been reached. */
#define MZ_REACHED 0x8000U

struct mz_cell_carving {
	struct mz_graph *graph;
	struct mz_random *random;
	struct mz_progress *progress;
	struct mz_error *err;
	const struct mz_bias *bias; /* or NULL */
	struct mz_trace *trace;	    /* NULL unless it is watched */

	/* For each slot, the sides that may be opened, and those of them that
	 * lead to a cell not yet reached. */
	uint16_t *ways, *fresh;
	uint32_t cells, reached;

	/* Each cell is added here when it is reached. There is room for all,
	 * and a carver may take them out again. */
	uint32_t *list;
	uint32_t listed;
};

/* Set the first six fields. `stairs` has the slots from which stairs may lead
 * up. Free the carving whether or not this succeeds. */
bool mz_cell_carving_init(
    struct mz_cell_carving *job, const struct mz_list *stairs);
void mz_cell_carving_free(struct mz_cell_carving *job);

/* Returns the slot across a side, which must lead to a cell. */
uint32_t mz_slot_across(
    const struct mz_graph *graph, uint32_t slot, unsigned side);

static inline bool
mz_is_reached(const struct mz_cell_carving *job, uint32_t slot)
{
	return job->fresh[slot] & MZ_REACHED;
}

static inline unsigned
mz_fresh_sides(const struct mz_cell_carving *job, uint32_t slot)
{
	return job->fresh[slot] & ~MZ_REACHED;
}

/* Draws one of a set of sides that is not empty. */
unsigned mz_choose_side(struct mz_random *random, unsigned sides);

/* Draws a cell, and returns its slot. */
uint32_t mz_choose_cell(const struct mz_cell_carving *job);

/* Draws a side for a carver that walks, which may lean. `last` is the side by
 * which it left the cell before, or MZ_NO_LAST_STEP. */
unsigned mz_choose_cell_way(const struct mz_cell_carving *job, uint32_t slot,
    unsigned sides, unsigned last);

/* Tells the trace of an event at a cell, if there is a trace. */
static inline void
mz_watch_slot(const struct mz_cell_carving *job, enum mz_event_kind kind,
    uint32_t slot, unsigned detail)
{
	if (job->trace != NULL)
		mz_trace_add(job->trace, kind,
		    mz_node_at(mz_place_of(job->graph, slot)), detail);
}

/* Opens a side as one step of the trace, and reaches nothing. */
void mz_open_cell_wall(
    const struct mz_cell_carving *job, uint32_t slot, unsigned side);

/* Reaches a cell, and then all that open sides join to it, nearest first. */
void mz_reach(struct mz_cell_carving *job, uint32_t slot);

/* Opens a side to a cell not yet reached, reaches that, and returns its slot.
 */
uint32_t mz_carve_through(
    struct mz_cell_carving *job, uint32_t slot, unsigned side);

bool mz_cells_backtracker(struct mz_cell_carving *job);
bool mz_cells_prim(struct mz_cell_carving *job);
bool mz_cells_growing_tree(struct mz_cell_carving *job);
bool mz_cells_hunt_and_kill(struct mz_cell_carving *job);
bool mz_cells_kruskal(struct mz_cell_carving *job);
bool mz_cells_true_prim(struct mz_cell_carving *job);
bool mz_cells_growing_forest(struct mz_cell_carving *job);
bool mz_cells_wilson(struct mz_cell_carving *job);
bool mz_cells_aldous_broder(struct mz_cell_carving *job);

#endif
