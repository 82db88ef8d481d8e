/* save/read/parts.h: the parts from which the readers of text saves and JSON
 * documents are made. */
#ifndef MZ_SAVE_READ_PARTS_H
#define MZ_SAVE_READ_PARTS_H

#include "base/number.h"
#include "codec/json.h"
#include "save/notes.h"
#include "save/reader.h"

/* rooms.c: the rooms of a save or a document. They may come before the grid, so
 * they are read first and checked later. */

/* Until it is located, a place is packed: it is its node, with the floor in ten
 * bits that no row's number reaches. */
#define MZ_FLOOR_SHIFT 53U

static inline uint64_t
mz_pack_place(uint64_t x, uint64_t y, uint64_t floor)
{
	return MZ_MIN(floor, MZ_MAX_FLOORS) << MZ_FLOOR_SHIFT |
	    MZ_MIN(y, MZ_MAX_SIDE) << 32 | MZ_MIN(x, MZ_MAX_SIDE);
}

static inline struct mz_address
mz_unpack_place(uint64_t place)
{
	const uint64_t node = place % (UINT64_C(1) << MZ_FLOOR_SHIFT);

	return (struct mz_address){ mz_pos_of(node),
		place >> MZ_FLOOR_SHIFT & 0x3FF };
}

/* Turns a packed place into its node, unless it is outside the maze. */
bool mz_locate_place(const struct mz_maze *maze, uint64_t *place);

/* Adds the room of a "maze.room" comment to maze->rooms. It returns false with
 * no error, and adds nothing, if the words are no list of places. */
bool mz_read_room_comment(
    struct mz_maze *maze, struct mz_text words, struct mz_source *source);

/* Call this once the maze has its grid. Returns false if some room does not lie
 * in it. */
bool mz_locate_rooms(struct mz_maze *maze);

/* Takes a list under a key that may hold the rooms. If it begins as rooms do it
 * is kept in the empty `spelling`, and otherwise it is a user's note. */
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

/* Set the first two fields and zero the rest. It grows with the rows that are
 * read, so a file that overstates its size costs no memory. */
struct mz_cell_table {
	struct mz_reader *reader;
	struct mz_error *err;
	const struct mz_tiling *tiling;
	uint64_t width, height, rings, floors;
	enum mz_wrap wrap;
	char sides[80]; /* their names as "N,E,S,W", or "" if none are given */
	struct mz_number_rows codes, points;
	struct mz_list pickups;	    /* as nodes */
	struct mz_list lines;	    /* that the rows of a text save are on */
	const struct mz_maze *maze; /* while its graph is being built */
};

/* These read the "maze.grid" comment and a row of a text save, and the "grid"
 * object of a JSON document. */
bool mz_read_grid_comment(struct mz_cell_table *table, struct mz_text words);
bool mz_read_cell_row(struct mz_cell_table *table, struct mz_text line);
bool mz_read_grid_object(struct mz_cell_table *table, struct mz_json *json);

/* Gives a maze the table's graph and pickups, or refuses the first fault. */
bool mz_cell_table_build(struct mz_cell_table *table, struct mz_maze *maze);

/* Empties the table, and frees what it holds. */
void mz_cell_table_clear(struct mz_cell_table *table);

/* rows.c: turns lines of characters into the rows of a grid, for text saves and
 * printed pictures. */

/* What a character stands for. Those after the floor are marks on floor. */
enum mz_char_kind {
	MZ_CHAR_UNKNOWN, /* not in the alphabet */
	MZ_CHAR_WALL,
	MZ_CHAR_FLOOR,
	MZ_CHAR_PICKUP,
	MZ_CHAR_START,
	MZ_CHAR_GOAL,
	MZ_CHAR_QUEST
};

/* Set the first three fields, zero the rest, and call mz_rows_set_alphabet().
 * If the alphabet has MZ_CHAR_GOAL, release goals.items with mz_free(). */
struct mz_rows {
	struct mz_reader *reader;
	struct mz_maze *maze;
	struct mz_error *err;
	uint8_t ascii[128]; /* enum mz_char_kind */
	uint32_t wall, open;
	bool (*is_other_wall)(uint32_t code); /* beyond ASCII; may be NULL */
	uint32_t stated_width;		      /* 0 unless the file states it */

	/* Spaces at the end of a row may be floor or padding, so the rows so
	 * far give only bounds for the true width. */
	uint32_t min_width, max_width;
	bool exact_spaces; /* there is evidence that no line is padded */
	uint64_t uneven_line, uneven_length; /* first row of another length */
	uint64_t blank_rows; /* these count only if another row follows */

	uint64_t starts; /* how many were marked; `start` is the first */
	struct mz_pos start;
	struct mz_list goals;
	bool has_quest_marks;
	bool met_unknown; /* a character outside the alphabet was refused */
};

/* Sets the alphabet to a wall, a floor and the mark of a pickup. */
void mz_rows_set_alphabet(struct mz_rows *rows, uint32_t wall, uint32_t open);
enum mz_char_kind mz_rows_classify(const struct mz_rows *rows, uint32_t code);

/* Whether every character is in the alphabet, but for spaces at the end. */
bool mz_rows_can_read(const struct mz_rows *rows, struct mz_text line);

/* Adds the row on line reader->line. */
bool mz_rows_add(struct mz_rows *rows, struct mz_text line);

/* A fast path for mz_rows_add(). It takes lines for as long as they have only
 * stars and spaces, have the grid's width, and end in a star and a newline. It
 * looks only at bytes that are already buffered, so it never waits on a pipe.
 */
bool mz_rows_add_plain(struct mz_rows *rows);

/* Takes a line of white space, which may be a row with no walls. */
bool mz_rows_add_blank(struct mz_rows *rows, struct mz_text line);

/* Decides the grid's final width. There must be at least one row. */
bool mz_rows_finish(struct mz_rows *rows);

/* comments.c: the comment lines of a text save. They come before the rows, so
 * what depends on the grid is kept until mz_comments_finish(). */

/* A text save that is being read. It belongs to mz_read_save(). */
struct mz_text_save {
	struct mz_reader *reader;
	struct mz_maze *maze;
	struct mz_error *err;
	bool as_original;
	struct mz_rows rows;
	uint64_t rows_seen;
	bool has_header, has_our_comments, has_notes_above_header;

	bool has_json_seed; /* "maze.seed:" overrides the original's "seed:" */
	bool unfinished;
	uint64_t steps;	    /* of the route, whether or not it is kept */
	struct mz_pos size; /* zero unless stated */
	struct mz_comment_place *places;
	size_t place_count, place_cap;

	/* For format 2, whose route can be read only once its grid is known. */
	bool is_format_2;
	struct mz_cell_table table;
	struct mz_sink side_names; /* the route, separated by spaces */
};

/* Takes the comment on line reader->line. One with no known key is a note. */
bool mz_comments_add(struct mz_text_save *save, struct mz_text line);

/* Checks the comments against the finished grid, and applies their places. */
bool mz_comments_finish(struct mz_text_save *save);

/* json_grid.c: the rows of true and false in a document. */

/* Takes any JSON value, and replaces the grid with the rows that it holds. A
 * malformed row is recorded in `fault`, since the original reports that only
 * after its other checks. Bad syntax, and a size past the limits, fail at
 * once. */
bool mz_json_grid(
    struct mz_json *json, struct mz_grid *grid, struct mz_error *fault);

/* json_places.c: the lists of positions in a JSON document: ends, pickups,
 * quest spots and the route. They may come before the grid, so they are read
 * first and checked later. */

/* The lists are checked in this order, which is the original's. */
enum mz_places_kind {
	MZ_PICKUP_PLACES,
	MZ_GUIDE_PLACE,
	MZ_BOX_PLACES,
	MZ_DOOR_PLACES,
	MZ_START_PLACE,
	MZ_GOAL_PLACES,
	MZ_ROUTE_PLACES, /* in format 2 */
	MZ_PLACES_KINDS
};

/* Set the kind, and zero the rest. */
struct mz_places {
	enum mz_places_kind kind;
	uint64_t last_in_order; /* the greatest node so far */
	bool not_a_list;
	struct mz_list nodes; /* packed */
	struct mz_sink items; /* the digits of each, ending in NUL */

	/* The first entry that would be wrong in any grid, as it is spelled,
	 * and what is wrong with it. No entry after it is kept. */
	struct mz_sink entry;
	const char *fault;
};

/* Takes any value, and replaces what was read before. A null is empty. */
bool mz_places_read(struct mz_places *places, struct mz_json *json);

/* Gives the maze each place, or refuses the first that is wrong. */
bool mz_places_apply(
    const struct mz_places *places, struct mz_maze *maze, struct mz_error *err);

/* Empties the list, and frees what it holds. */
void mz_places_clear(struct mz_places *places);

/* Takes any value as a route from *first. It has a flaw if it is neither null
 * nor a list of positions, each next to the one before. */
bool mz_json_route(
    struct mz_json *json, struct mz_route *route, struct mz_pos *first);

#endif
