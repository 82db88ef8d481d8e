/* cli/numbering.h: file names with a place for a number. */
#ifndef CLI_NUMBERING_H
#define CLI_NUMBERING_H

#include "base/sink.h"

/* Whether the name has %d in it, or a padded form from %01d to %099d. The name
 * may be NULL. */
bool cli_is_numbered(const char *name);

/* Writes a numbered name with the number in each such place, and % for %%.
 * Anything else stands for itself: the name is never a format string. */
void cli_put_numbered(struct mz_sink *out, const char *name, uint64_t number);

#endif
