/* render/solid/trace.h: follows the edges of the set positions of a grid. */
#ifndef MZ_RENDER_SOLID_TRACE_H
#define MZ_RENDER_SOLID_TRACE_H

#include "base/bit_grid.h"

/* Corner x,y is the top left of position x,y. An edge is followed with the set
 * position on its right, so an outer contour runs clockwise and a hole the
 * other way. Positions that meet only at a corner are kept apart. */
struct mz_tracer {
	/* This is told of each edge in turn, by its first corner and its way.
	 */
	void (*edge)(void *context, struct mz_pos corner, unsigned way);
	void (*close)(void *context);
	void *context;
};

bool mz_trace_edges(const struct mz_grid *solid, const struct mz_tracer *tracer,
    struct mz_error *err);

/* These return the positions on either side of an edge. */
struct mz_pos mz_right_of(struct mz_pos corner, unsigned way);

static inline struct mz_pos
mz_left_of(struct mz_pos corner, unsigned way)
{
	return mz_right_of(corner, (way + MZ_DIRS - 1) % MZ_DIRS);
}

#endif
