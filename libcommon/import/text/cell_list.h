/* import/text/cell_list.h: builds a maze from a list of cells, each with its
 * open sides, and checks that neighbours agree. */
#ifndef MZ_IMPORT_TEXT_CELL_LIST_H
#define MZ_IMPORT_TEXT_CELL_LIST_H

#include "import/importer.h"

struct mz_listed_cell {
	uint32_t column, row;
	unsigned ways;
	uint32_t place; /* the line or byte that it is from */
};

/* Set `unit`, and zero the rest. Release `cells` with mz_free(). */
struct mz_cell_list {
	struct mz_listed_cell *cells;
	size_t count, cap;
	uint32_t width, height;
	const char *unit; /* "line" or "byte" */
	bool is_built;
};

/* Adds a cell from the job's current line. Cells count from 0, and `ways` has a
 * bit for each enum mz_dir. */
bool mz_cell_list_add(struct mz_cell_list *list, uint64_t column, uint64_t row,
    unsigned ways, const struct mz_import *job);

/* Makes the grid. Every cell must be there once, and agree with its neighbours.
 * With `upwards`, row 0 is at the bottom. */
bool mz_cell_list_build(
    struct mz_cell_list *list, bool upwards, struct mz_import *job);

#endif
