/* naming.h: file names with a place for a number. */
#ifndef MAZE_RENDER_NAMING_H
#define MAZE_RENDER_NAMING_H

#include "base/sink.h"

/* Whether the name has %d in it, or with a width of up to two digits, as %03d.
 */
bool is_numbered(const char *name);

/* Puts the number in each such place, padded with zeros, and % for %%. Anything
 * else stands for itself: the name is never a format string. */
void put_numbered(struct mz_sink *out, const char *name, uint64_t number);

#endif
