/* import/image/freeform.h: reads a maze that has no square grid, with a
 * position for each pixel of the shrunk picture. */
#ifndef MZ_IMPORT_IMAGE_FREEFORM_H
#define MZ_IMPORT_IMAGE_FREEFORM_H

#include "import/image/finding.h"
#include "import/image/hypothesis.h"

/* Reads a round, hexagonal or hand-drawn maze into a zeroed finding, which
 * stays MZ_NOT_FOUND if the ink is not like the walls of one. */
bool mz_find_freeform_maze(struct mz_hypothesis *sighting,
    struct mz_finding *finding, struct mz_error *err);

/* Does the same for a robot's map, in which one flat grey is ground that was
 * never seen. */
bool mz_find_robot_map(const struct mz_pixels *pixels,
    struct mz_finding *finding, struct mz_error *err);

#endif
