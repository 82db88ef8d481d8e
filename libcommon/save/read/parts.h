/* save/read/parts.h: what the readers of both spellings share. */
#ifndef MZ_SAVE_READ_PARTS_H
#define MZ_SAVE_READ_PARTS_H

#include "codec/json.h"
#include "maze/maze.h"
#include "maze/notes.h"

/* notes.c: keeps a save's unknown comments and JSON keys as notes. */

/* Takes a comment of a text save, without its # and the white space around
 * it. */
bool mz_read_comment_note(
    struct mz_notes *notes, struct mz_text comment, struct mz_error *err);

/* Takes the value of a JSON member. */
bool mz_read_member_note(
    struct mz_notes *notes, struct mz_text key, struct mz_json *json);

/* Does what mz_read_member_note() does, with a value that has been read. */
bool mz_add_member_note(struct mz_notes *notes, struct mz_text key,
    struct mz_text value, struct mz_error *err);

/* rooms.c: the rooms of a save or a document. They may come before the grid, so
 * they are read first and checked later. */

/* Adds the room of a "maze.room" comment to maze->rooms. It returns false with
 * no error, and adds nothing, if the words are no list of places. */
bool mz_read_room_comment(
    struct mz_maze *maze, struct mz_text words, struct mz_source *source);

/* Call this once the maze has its grid. Returns false if some room does not lie
 * in it. */
bool mz_locate_rooms(struct mz_maze *maze);

/* Takes the value of a key that may hold the rooms. One that begins as a list
 * of them is kept in `spelling`, and any other is a user's note. */
bool mz_read_rooms_member(struct mz_maze *maze, const char *key,
    struct mz_json *json, struct mz_sink *spelling);

/* Gives a maze that has its grid the rooms that were kept. If they are not
 * spelled just as ours are, or do not fit, they are a note after all. */
bool mz_add_spelled_rooms(struct mz_maze *maze, const char *key,
    struct mz_text spelling, struct mz_error *err);

/* cells.c: the grid of a save in format 2, as a table of cell codes that has
 * been read but not yet checked. */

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
