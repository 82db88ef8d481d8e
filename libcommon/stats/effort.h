/* stats/effort.h: how hard a maze is, by a model of a person solving it. */
#ifndef MZ_STATS_EFFORT_H
#define MZ_STATS_EFFORT_H

#include "maze/maze.h"

/* `route` is a shortest route, and a step from cell to cell is `stride` of its
 * steps. The effort is rounded to tenths. */
bool mz_measure_effort(const struct mz_maze *maze, const struct mz_route *route,
    unsigned stride, double *effort, struct mz_error *err);

/* Returns the most effort that a level has. The highest has no such limit, and
 * this is where it would end. */
double mz_top_effort(unsigned level);

unsigned mz_level_of(double effort);

#endif
