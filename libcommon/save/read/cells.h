/* save/read/cells.h: the route of a file in format 2, once its graph and
 * its start are known. One that cannot be followed is left with a flaw. */
#ifndef MZ_SAVE_READ_CELLS_H
#define MZ_SAVE_READ_CELLS_H

#include "codec/json.h"
#include "maze/maze.h"
#include "save/read/json_places.h"

/* The grid of a file in format 2, as it is read and
 * before it is checked. Both spellings fill one. */

#define MZ_SIDE_NAMES_ROOM 80U

/* Rows of small numbers, end to end. */
struct mz_number_rows {
	uint16_t *numbers;
	size_t count, cap;
	struct mz_list ends; /* of each row, in `numbers` */
};

/* Starts out zeroed. Memory follows the rows, whatever the size claims. */
struct mz_cell_table {
	const struct mz_tiling *tiling;
	uint64_t width, height, rings, floors;
	enum mz_wrap wrap;
	struct mz_number_rows codes, points;
	struct mz_list pickups; /* as nodes */

	/* The names of the sides, if the file has them, parted by commas. */
	char sides[MZ_SIDE_NAMES_ROOM];

	/* After a refusal, this is the row to blame, from 1, or else 0. */
	uint32_t bad_row;
};

/* These read the comment on the grid and a row of a text save, and the object
 * of a document. */
bool mz_read_grid_comment(
    struct mz_cell_table *table, struct mz_text words, struct mz_error *err);
bool mz_read_cell_row(
    struct mz_cell_table *table, struct mz_text line, struct mz_source *source);
bool mz_read_grid_object(struct mz_cell_table *table, struct mz_json *json);

/* Gives a maze the table's graph and pickups, or refuses the first fault. */
bool mz_cell_table_build(
    struct mz_cell_table *table, struct mz_maze *maze, struct mz_error *err);

void mz_cell_table_free(struct mz_cell_table *table);

/* The names of the sides are parted by white space. */
bool mz_route_from_names(
    struct mz_maze *maze, struct mz_text names, struct mz_error *err);

/* The places are those that the route visits, but a cell under a crossing is
 * given as the one above it. */
bool mz_route_from_places(
    struct mz_maze *maze, const struct mz_places *places, struct mz_error *err);

#endif
