/* stats/table.h: measurements as CSV, a row a maze. */
#ifndef MZ_STATS_TABLE_H
#define MZ_STATS_TABLE_H

#include "maze/maze.h"

void mz_put_table_header(struct mz_sink *out, bool is_full);

/* The maze must have been measured. On a terminal, control characters in its
 * texts are spelled out. */
void mz_put_table_row(
    struct mz_sink *out, const struct mz_maze *maze, bool terminal);

/* Writes a note's value as one field, which a spreadsheet will not run. */
void mz_put_note_field(struct mz_sink *out, struct mz_note note, bool terminal);

#endif
