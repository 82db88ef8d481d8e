/* save/read/rows.h: turns lines of characters into the rows of a grid, for text
 * saves and printed pictures. */
#ifndef MZ_SAVE_READ_ROWS_H
#define MZ_SAVE_READ_ROWS_H

#include "save/reader.h"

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

/* Set `maze` and `err`, zero the rest, and call mz_rows_set_alphabet(). If the
 * alphabet has MZ_CHAR_GOAL, release goals.items with mz_free(). */
struct mz_rows {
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

/* Adds a row. `number` is its line in the file, for messages. */
bool mz_rows_add(struct mz_rows *rows, struct mz_text line, uint64_t number);

/* A fast path for mz_rows_add(). It takes lines for as long as they have only
 * stars and spaces, have the grid's width, and end in a star and a newline. It
 * looks only at bytes that are already buffered, so it never waits on a pipe.
 */
bool mz_rows_add_plain(struct mz_rows *rows, struct mz_source *source);

/* Takes a line of white space, which may be a row with no walls. */
bool mz_rows_add_blank(
    struct mz_rows *rows, struct mz_text line, uint64_t number);

/* Decides the grid's final width. There must be at least one row. */
bool mz_rows_finish(struct mz_rows *rows);

#endif
