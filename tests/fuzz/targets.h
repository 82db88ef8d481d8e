/* The fuzz targets. Each aborts if the product breaks a promise on its input.
 */
#ifndef TARGETS_H
#define TARGETS_H

#include "base/text.h"

/* The parsers, then the importers; NULL after the last. */
const char *fuzz_name(size_t index);

/* False if there is no such target. */
bool fuzz_run(const char *name, struct mz_text input);

#endif
