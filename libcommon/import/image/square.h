/* import/image/square.h: looks for a maze on a square grid. */
#ifndef MZ_IMPORT_IMAGE_SQUARE_H
#define MZ_IMPORT_IMAGE_SQUARE_H

#include "import/image/finding.h"
#include "import/image/hypothesis.h"

/* Tries each likely frame and pitch, and keeps the best in a zeroed finding. */
bool mz_find_square_maze(struct mz_hypothesis *sighting,
    struct mz_finding *best, struct mz_error *err);

#endif
