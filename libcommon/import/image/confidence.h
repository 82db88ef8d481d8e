/* import/image/confidence.h: decides whether a grid that was read is a whole
 * maze. */
#ifndef MZ_IMPORT_IMAGE_CONFIDENCE_H
#define MZ_IMPORT_IMAGE_CONFIDENCE_H

#include "import/image/finding.h"
#include "import/image/hypothesis.h"
#include "import/image/shape.h"

/* Whether walls go on outside the bands, which then cover only a part of the
 * maze. The pitch is in pixels of the sighting. */
bool mz_is_part_of_maze(const struct mz_hypothesis *sighting,
    const struct mz_ruled *ruled, double pitch);

/* Rates a grid by its shape. One with no outer wall counts only if it was read
 * from the whole picture, and fills that. */
enum mz_confidence mz_confidence_of(const struct mz_subject *subject,
    const struct mz_ruled *ruled, const struct mz_grid_shape *shape,
    bool is_whole_picture);

#endif
