/* import/image/explain.h: tells --explain how an image was read. */
#ifndef MZ_IMPORT_IMAGE_EXPLAIN_H
#define MZ_IMPORT_IMAGE_EXPLAIN_H

#include "import/image/reading.h"
#include "import/importer.h"

/* The maze is job->maze. A reading of no kind stands for the exact one. Its
 * sizes are `zoom` times those of the maze's map. */
void mz_explain_reading(const struct mz_import *job,
    const struct mz_reading *reading, double zoom, bool by_note);

#endif
