/* import/unknown.h: describes an input that no format would take. */
#ifndef MZ_IMPORT_UNKNOWN_H
#define MZ_IMPORT_UNKNOWN_H

#include "base/source.h"

/* Replaces a refusal with one that says what the input is like, if it has more
 * in it than comments. Returns whether it did. */
bool mz_refuse_unknown_input(
    struct mz_source *source, struct mz_error *refusal);

#endif
