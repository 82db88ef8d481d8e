/* gen/braid.h: opens dead ends into loops. */
#ifndef MZ_GEN_BRAID_H
#define MZ_GEN_BRAID_H

#include "gen/carver.h"

/* Works on the given share of a carved grid's dead ends, from 0 to 1. *opened
 * is how many fewer there are afterwards. */
bool mz_braid(const struct mz_carving *job, double share, uint64_t *opened);

#endif
