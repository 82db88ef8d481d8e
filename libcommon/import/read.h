/* import/read.h: the entry point for reading mazes, in any format. */
#ifndef MZ_IMPORT_READ_H
#define MZ_IMPORT_READ_H

#include "save/reader.h"

/* Reads the next maze into a zeroed one, for the caller to free either way.
 * Returns false at the end of the input, and on failure. An input with no maze
 * at all is a failure, unless allow_empty is set. It waits for no input beyond
 * what shows that the maze is whole. */
bool mz_read(struct mz_reader *reader, struct mz_maze *maze);

/* Whether a save of the maze just read would keep all that its file held. */
bool mz_read_was_lossless(const struct mz_reader *reader);

/* Whether the maze just read is the only one in its input. This waits for the
 * next. */
bool mz_read_was_only_maze(const struct mz_reader *reader);

#endif
