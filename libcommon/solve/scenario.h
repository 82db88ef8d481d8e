/* solve/scenario.h: answers a Moving AI scenario file, as CSV. */
#ifndef MZ_SOLVE_SCENARIO_H
#define MZ_SOLVE_SCENARIO_H

#include "base/progress.h"
#include "base/source.h"
#include "square/grid.h"

/* Writes a row as each problem is read. One with no way through gets an empty
 * length, and is counted in *unsolved. Failures go to the source's error. */
bool mz_answer_scenario(struct mz_source *source, const struct mz_grid *map,
    struct mz_sink *out, uint64_t *unsolved, struct mz_progress *progress);

#endif
