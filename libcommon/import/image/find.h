/* import/image/find.h: finds the maze in a screenshot, a scan or a photograph.
 *
 * Nothing says beforehand whether the walls are dark, what colour they are, or
 * whether the light is even. Each likely answer is a sighting, and the maze in
 * each is checked against its pixels, until one is certain. */
#ifndef MZ_IMPORT_IMAGE_FIND_H
#define MZ_IMPORT_IMAGE_FIND_H

#include "codec/pixels.h"
#include "import/image/finding.h"
#include "import/image/hypothesis.h"

/* These fill in a zeroed finding, whose maze the caller frees. They return true
 * even if no maze is found. */
bool mz_find_grid(const struct mz_pixels *pixels, struct mz_finding *finding,
    struct mz_error *err);

/* This may also be given a finding in which mz_find_grid() found nothing. */
bool mz_find_without_grid(const struct mz_pixels *pixels,
    struct mz_finding *finding, struct mz_error *err);

#endif
