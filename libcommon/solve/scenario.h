/* solve/scenario.h: answers a Moving AI scenario file, as CSV. */
#ifndef MZ_SOLVE_SCENARIO_H
#define MZ_SOLVE_SCENARIO_H

#include "base/progress.h"
#include "base/source.h"
#include "maze/maze.h"

/* This starts out zeroed. */
struct mz_scenario_counts {
	uint64_t unsolved; /* problems, which get an empty length */
	uint64_t in_walls; /* those of them that have an end in a wall */
};

/* Writes a row as each problem is read. A problem that starts in water stays in
 * it, and any other keeps out of it. Failures go to the source's error. */
bool mz_answer_scenario(struct mz_source *source, const struct mz_maze *map,
    struct mz_sink *out, struct mz_scenario_counts *counts,
    struct mz_progress *progress);

#endif
