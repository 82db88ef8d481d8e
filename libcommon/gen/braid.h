/* gen/braid.h: makes loops in a carved square maze. */
#ifndef MZ_GEN_BRAID_H
#define MZ_GEN_BRAID_H

#include "gen/carver.h"

/* Opens a wall of the given share of the dead ends, from 0 to 1. *opened is how
 * many fewer dead ends there are afterwards. */
bool mz_braid(const struct mz_carving *job, double share, uint64_t *opened);

#endif
