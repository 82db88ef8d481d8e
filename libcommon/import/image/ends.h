/* import/image/ends.h: finds a pictured maze's ends, from its coloured marks or
 * else its gaps. */
#ifndef MZ_IMPORT_IMAGE_ENDS_H
#define MZ_IMPORT_IMAGE_ENDS_H

#include "import/image/finding.h"
#include "import/image/hypothesis.h"

/* The finding must have its grid, map and pitch. `gaps` has the first two of
 * finding->gaps, with the likelier start first. Ends that cannot be told are
 * left unknown. */
bool mz_find_ends(struct mz_finding *finding,
    const struct mz_hypothesis *sighting, const struct mz_pos gaps[2],
    struct mz_error *err);

#endif
