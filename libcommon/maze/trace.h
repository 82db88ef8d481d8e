/* maze/trace.h: a record of what a carver or a solver did, to be shown later.
 *
 * It is a list of events, grouped in steps. A step is what one frame shows at
 * the slowest speed. When no animation is wanted, the trace pointer is NULL. */
#ifndef MZ_MAZE_TRACE_H
#define MZ_MAZE_TRACE_H

#include "base/bit_grid.h"
#include "base/error.h"

/* What a place looks like while work goes on. */
enum mz_shade {
	MZ_SHADE_FLOOR,
	MZ_SHADE_ROCK,	   /* not yet carved; in a square maze, any wall */
	MZ_SHADE_FRONTIER, /* the work may go on from it */
	MZ_SHADE_EXPLORED,
	MZ_SHADE_FILLED /* it is known to lead nowhere */
};

enum mz_event_kind {
	MZ_SHADED, /* the place takes the shade in `detail` */
	MZ_OPENED, /* the side in `detail` opens, in a maze with a graph */
	MZ_WALKER_MOVED, /* a walker has come to the place */

	/* The place joins a loop-erased random walk, which ends when it comes
	 * to floor. */
	MZ_WALK_EXTENDED
};

struct mz_event {
	struct mz_pos place;
	uint8_t kind, detail;
	bool ends_step;
};

/* A trace starts out zeroed. A failure sticks, so check `events` once, with
 * mz_sink_check(), and free it with mz_sink_free(). */
struct mz_trace {
	struct mz_sink events;
	uint64_t steps;
};

static inline size_t
mz_event_count(const struct mz_trace *trace)
{
	return trace->events.len / sizeof(struct mz_event);
}

static inline struct mz_event *
mz_events(const struct mz_trace *trace)
{
	return (struct mz_event *)(void *)trace->events.data;
}

static inline void
mz_trace_clear(struct mz_trace *trace)
{
	trace->events.len = trace->steps = 0;
}

/* A random walk has no bound on its length, so a long trace ignores further
 * MZ_WALKER_MOVED and MZ_WALK_EXTENDED events. They change no wall. */
void mz_trace_add(struct mz_trace *trace, enum mz_event_kind kind,
    uint64_t node, unsigned detail);

/* These three do nothing if the trace is NULL. */
static inline void
mz_trace_shade(struct mz_trace *trace, uint64_t node, enum mz_shade shade)
{
	if (trace != NULL)
		mz_trace_add(trace, MZ_SHADED, node, shade);
}

/* Ends a step, unless nothing has happened since the last. */
static inline void
mz_trace_step(struct mz_trace *trace)
{
	const size_t count = trace != NULL ? mz_event_count(trace) : 0;

	if (count > 0 && !mz_events(trace)[count - 1].ends_step) {
		mz_events(trace)[count - 1].ends_step = true;
		trace->steps++;
	}
}

/* Moves the walker, and ends the step. */
static inline void
mz_trace_step_to(struct mz_trace *trace, uint64_t node)
{
	if (trace != NULL) {
		mz_trace_add(trace, MZ_WALKER_MOVED, node, 0);
		mz_trace_step(trace);
	}
}

#endif
