/* import/image/account.h: puts into words what was seen in an image. */
#ifndef MZ_IMPORT_IMAGE_ACCOUNT_H
#define MZ_IMPORT_IMAGE_ACCOUNT_H

#include "import/image/finding.h"
#include "import/importer.h"

/* These add to the job's account. The maze must be the job's by now. */
void mz_explain_exact(const struct mz_import *job, bool by_note);
void mz_explain_finding(
    const struct mz_import *job, const struct mz_finding *finding);

/* Refuses an image for what the finding says: no maze, several, or one in
 * doubt. */
bool mz_refuse_finding(const struct mz_finding *finding, struct mz_error *err);

#endif
