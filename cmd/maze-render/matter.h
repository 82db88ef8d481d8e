/* matter.h: reads the plain text of --front and --back. */
#ifndef MAZE_RENDER_MATTER_H
#define MAZE_RENDER_MATTER_H

#include "cli/destination.h"

/* Writes a text as UTF-8, whose only control characters are newlines and form
 * feeds, and which ends in no white space. */
bool clean_matter(struct mz_source *source, struct mz_sink *text);

/* Reads a file into `store`, which the caller frees, and points *text at it.
 * The destination will not replace the file. A NULL path does nothing. */
bool read_matter(struct cli_destination *destination, const char *path,
    struct mz_sink *store, const char **text);

#endif
