/* gen/graph/carving.h: the carvers of graphs, and the state that they share.
 *
 * A carver joins every cell into one tree. Some passages may be open before it
 * begins, as a weave's crossings are, so visiting a cell also visits every cell
 * that is already connected to it. Cells are identified by their slots. */
#ifndef MZ_GEN_GRAPH_CARVING_H
#define MZ_GEN_GRAPH_CARVING_H

#include "gen/carver.h"
#include "maze/graph.h"

/* These bits of `unvisited[slot]` are set once that cell itself has been
 * visited, and once true Prim has put it in the frontier. */
#define MZ_SLOT_VISITED 0x8000U
#define MZ_SLOT_QUEUED 0x4000U
_Static_assert(1U << MZ_MAX_SIDES <= MZ_SLOT_QUEUED, "sides need their bits");

struct mz_graph_carving {
	struct mz_graph *graph;
	struct mz_random *random;
	struct mz_progress *progress;
	struct mz_error *err;
	const struct mz_bias *bias; /* or NULL */
	struct mz_trace *trace;	    /* NULL unless the work is recorded */

	/* For each slot, a mask of the sides that may be opened, and a mask of
	 * those that lead to an unvisited cell. */
	uint16_t *sides, *unvisited;
	uint32_t cells, visited;

	/* Each cell is appended here when it is visited. There is room for all,
	 * and a carver may remove them again. */
	uint32_t *list;
	uint32_t listed;
};

/* Counts the cells, and fills in their `unvisited` and their `sides`, which so
 * far have only any stairs. */
void mz_find_sides(struct mz_graph_carving *job);

/* Returns the slot across a side, which must lead to a cell. */
uint32_t mz_slot_across(
    const struct mz_graph *graph, uint32_t slot, unsigned side);

static inline bool
mz_is_slot_visited(const struct mz_graph_carving *job, uint32_t slot)
{
	return job->unvisited[slot] & MZ_SLOT_VISITED;
}

static inline unsigned
mz_sides_to_unvisited(const struct mz_graph_carving *job, uint32_t slot)
{
	return job->unvisited[slot] & (MZ_SLOT_QUEUED - 1);
}

/* Draws one of a set of sides that is not empty. */
unsigned mz_choose_side(struct mz_random *random, unsigned sides);

/* Draws a side for a carver that walks, applying any bias. `last` is the side
 * by which it left the previous cell, or MZ_NO_LAST_STEP. */
unsigned mz_choose_graph_step(const struct mz_graph_carving *job, uint32_t slot,
    unsigned sides, unsigned last);

/* Records an event at a cell, if there is a trace. */
static inline void
mz_record_at_slot(const struct mz_graph_carving *job, enum mz_event_kind kind,
    uint32_t slot, unsigned detail)
{
	if (job->trace != NULL)
		mz_trace_add(job->trace, kind,
		    mz_node_at(mz_place_of(job->graph, slot)), detail);
}

/* Opens a side as one step of the trace, and visits no cell. */
void mz_open_graph_wall(
    const struct mz_graph_carving *job, uint32_t slot, unsigned side);

/* Visits a cell, and then all that are connected to it, breadth first. */
void mz_visit_slot(struct mz_graph_carving *job, uint32_t slot);

/* Opens a side to an unvisited cell, visits that cell, and returns its slot. */
uint32_t mz_carve_through(
    struct mz_graph_carving *job, uint32_t slot, unsigned side);

mz_graph_carver mz_carve_graph_backtracker, mz_carve_graph_prim,
    mz_carve_graph_growing_tree, mz_carve_graph_hunt_and_kill,
    mz_carve_graph_kruskal, mz_carve_graph_true_prim,
    mz_carve_graph_growing_forest, mz_carve_graph_wilson,
    mz_carve_graph_aldous_broder;

#endif
