/* import/image/find.h: finds the maze in a screenshot, a scan or a photograph.
 *
 * Nothing says beforehand whether the walls are dark, what colour they are, or
 * whether the light is even. Each likely combination is a hypothesis, and they
 * are tried in turn until one gives a maze with enough confidence. */
#ifndef MZ_IMPORT_IMAGE_FIND_H
#define MZ_IMPORT_IMAGE_FIND_H

#include "codec/pixels.h"
#include "import/image/detection.h"

/* These fill in a zeroed detection, whose maze the caller frees. They return
 * true even if no maze is found. */
bool mz_find_grid(const struct mz_pixels *pixels,
    struct mz_detection *detection, struct mz_error *err);

/* This also accepts a detection in which mz_find_grid() found nothing. */
bool mz_find_without_grid(const struct mz_pixels *pixels,
    struct mz_detection *detection, struct mz_error *err);

#endif
