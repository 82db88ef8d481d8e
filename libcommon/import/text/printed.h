/* import/text/printed.h: reads back a picture that was printed as text, in any
 * style, with or without colour. */
#ifndef MZ_IMPORT_TEXT_PRINTED_H
#define MZ_IMPORT_TEXT_PRINTED_H

#include "save/reader.h"

/* Whether a line could be the first row of such a picture. */
bool mz_is_printed_row(struct mz_text line);

/* Reads the rows that follow a line `start`, and then the line `end`. */
bool mz_read_printed(struct mz_reader *reader, struct mz_maze *maze);

#endif
