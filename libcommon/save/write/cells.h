/* save/write/cells.h: the parts of format 2 that describe a graph. */
#ifndef MZ_SAVE_WRITE_CELLS_H
#define MZ_SAVE_WRITE_CELLS_H

#include "save/write.h"

/* These write the comment on the grid, and then the rows of a text save. */
void mz_put_grid_comment(struct mz_sink *out, const struct mz_graph *graph);
void mz_put_cell_rows(
    const struct mz_saving *saving, const struct mz_maze *maze);

/* Writes the value of "grid" in a document, and the document's end. */
void mz_put_grid_object(
    const struct mz_saving *saving, const struct mz_maze *maze);

#endif
