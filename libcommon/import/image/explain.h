/* import/image/explain.h: says how an image was read, for --explain, or why it
 * is refused. */
#ifndef MZ_IMPORT_IMAGE_EXPLAIN_H
#define MZ_IMPORT_IMAGE_EXPLAIN_H

#include "import/image/detection.h"
#include "import/importer.h"

/* These add lines to job->explanation. job->maze must already be the maze read.
 */
void mz_explain_exact(const struct mz_import *job, bool by_note);
void mz_explain_detection(
    const struct mz_import *job, const struct mz_detection *detection);

/* Refuses an image in which there is no maze, several, or one in doubt. */
bool mz_refuse_detection(
    const struct mz_detection *detection, struct mz_error *err);

#endif
