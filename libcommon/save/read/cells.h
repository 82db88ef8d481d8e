/* save/read/cells.h: the grid of a save in format 2, as a table of cell codes
 * that has been read but not yet checked. */
#ifndef MZ_SAVE_READ_CELLS_H
#define MZ_SAVE_READ_CELLS_H

#include "codec/json.h"
#include "maze/maze.h"

/* Rows of small numbers, end to end. */
struct mz_number_rows {
	uint16_t *numbers;
	size_t count, cap;
	struct mz_list ends; /* of each row, in `numbers` */
};

/* Starts out zeroed. It grows with the rows that are read, so a file that
 * overstates its size costs no memory. */
struct mz_cell_table {
	const struct mz_tiling *tiling;
	uint64_t width, height, rings, floors;
	enum mz_wrap wrap;
	struct mz_number_rows codes, points;
	struct mz_list pickups; /* as nodes */

	/* The names of the sides with commas between them, or "" if none
	 * given. */
	char sides[80];

	/* After a refusal, this is the row to blame, from 1, or else 0. */
	uint32_t bad_row;
};

/* These read the "maze.grid" comment and a row of a text save, and the "grid"
 * object of a JSON document. */
bool mz_read_grid_comment(
    struct mz_cell_table *table, struct mz_text words, struct mz_error *err);
bool mz_read_cell_row(
    struct mz_cell_table *table, struct mz_text line, struct mz_source *source);
bool mz_read_grid_object(struct mz_cell_table *table, struct mz_json *json);

/* Gives a maze the table's graph and pickups, or refuses the first fault. */
bool mz_cell_table_build(
    struct mz_cell_table *table, struct mz_maze *maze, struct mz_error *err);

void mz_cell_table_free(struct mz_cell_table *table);

#endif
