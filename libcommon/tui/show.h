/* tui/show.h: a carving or a search that has been recorded, to be shown. */
#ifndef MZ_TUI_SHOW_H
#define MZ_TUI_SHOW_H

#include "maze/maze.h"
#include "maze/trace.h"

/* These are in steps a second. */
#define MZ_ORIGINAL_SPEED 20U
#define MZ_TOP_SPEED 1000000000U

enum mz_show_kind {
	MZ_CARVING,
	MZ_SEARCH,
	MZ_ORIGINAL_SEARCH /* it has the original's frames, and its pace */
};

/* All of this is borrowed. */
struct mz_show {
	enum mz_show_kind kind;
	const struct mz_maze *maze; /* as it ended up, with any route */
	const struct mz_trace *trace;
	const char *name;    /* of the carver or the solver */
	const char *closing; /* a line that sums it up, or NULL */
	uint64_t speed;	     /* in steps a second, or 0 to suit its length */
};

/* Steps count from 1, and the last shows the finished maze. That is the step in
 * which a search ends, but one more than a carver takes. */
static inline uint64_t
mz_last_step(const struct mz_show *show)
{
	return MZ_MAX(show->trace->steps + (show->kind == MZ_CARVING), 1);
}

/* Returns the original's speed, or more if that would take over 15 seconds. */
static inline uint64_t
mz_brisk_speed(const struct mz_show *show)
{
	return MZ_MAX(MZ_ORIGINAL_SPEED, mz_last_step(show) / 15 + 1);
}

#endif
