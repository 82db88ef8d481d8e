/* import/text/printed_picture.h: reads back a maze that maze-render or py_maze
 * printed as text, between the lines `start` and `end`, in any style and with
 * or without colour. */
#ifndef MZ_IMPORT_TEXT_PRINTED_PICTURE_H
#define MZ_IMPORT_TEXT_PRINTED_PICTURE_H

#include "save/reader.h"

/* A line of title is at most this long. */
#define MZ_TITLE_BYTES ((size_t)64 * 1024)

/* Whether the line just taken could be the first row of such a picture. It
 * stays valid, though it may move. */
bool mz_is_printed_row(struct mz_source *source, struct mz_text *line);

/* If the input begins with a title, a line `start` and a first row, this stops
 * at that row. Otherwise it rewinds the source and returns false. A title such
 * as "* * *" would pass for a row of a save if it were not looked for first. */
bool mz_skip_printed_title(struct mz_source *source);

/* Reads the rows that follow a line `start`, and then the line `end`. */
bool mz_read_printed(struct mz_reader *reader, struct mz_maze *maze);

#endif
