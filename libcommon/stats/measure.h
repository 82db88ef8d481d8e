/* stats/measure.h: takes the measurements of a maze. */
#ifndef MZ_STATS_MEASURE_H
#define MZ_STATS_MEASURE_H

#include "base/progress.h"
#include "maze/ends.h"

/* Which measurements to take. */
enum mz_depth {
	MZ_AS_ORIGINAL,
	MZ_WITH_LEVEL, /* the effort too, though neither is written */
	MZ_IN_FULL
};

/* Replaces *stats, which may be the maze's own. The maze is solved afresh
 * unless its route is one that the solver has just found. */
bool mz_measure(const struct mz_maze *maze, enum mz_depth depth,
    struct mz_stats *stats, struct mz_progress *progress, struct mz_error *err);

/* effort.c: how hard a maze is, by a model of a person solving it. `route` is a
 * shortest route, and a step from cell to cell is `stride` of its steps. The
 * effort is rounded to tenths. */
bool mz_measure_effort(const struct mz_maze *maze, const struct mz_route *route,
    unsigned stride, double *effort, struct mz_error *err);

/* Returns the most effort that a level has. The highest has no such limit, and
 * this is where it would end. */
double mz_top_effort(unsigned level);

#endif
