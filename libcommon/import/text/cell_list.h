/* import/text/cell_list.h: mazes that come as a line for each cell. */
#ifndef MZ_IMPORT_TEXT_CELL_LIST_H
#define MZ_IMPORT_TEXT_CELL_LIST_H

#include "import/importer.h"

struct mz_listed_cell {
	uint32_t column, row;
	unsigned ways;
};

/* Starts out zeroed. Release `cells` with mz_free(). */
struct mz_cell_list {
	struct mz_listed_cell *cells;
	size_t count, cap;
	uint32_t width, height;
};

/* Reads a line of six numbers, whatever punctuation parts them: two
 * coordinates, and four that must each be 0 or 1. */
bool mz_parse_cell_line(
    const struct mz_import *job, struct mz_text line, uint64_t numbers[6]);

/* Cells count from 0. `ways` has a bit for each enum mz_dir. */
bool mz_cell_list_add(struct mz_cell_list *list, uint64_t column, uint64_t row,
    unsigned ways, struct mz_error *err);

/* Makes the grid. Every cell must be there once, and agree with its neighbours.
 * With `upwards`, row 0 is at the bottom. */
bool mz_cell_list_build(
    const struct mz_cell_list *list, bool upwards, struct mz_import *job);

#endif
