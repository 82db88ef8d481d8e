#include "maze/trace.h"

#define LONG_TRACE (1U << 23)

void
mz_trace_add(struct mz_trace *trace, enum mz_event_kind kind, uint64_t node,
    unsigned detail)
{
	const struct mz_event event = { mz_pos_of(node), (uint8_t)kind,
		(uint8_t)detail, false };

	if (kind < MZ_WALKER_MOVED || mz_event_count(trace) < LONG_TRACE)
		mz_put(&trace->events, &event, sizeof event);
}
