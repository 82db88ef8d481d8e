/* save/read/rows.h: lines of characters become the rows of a grid. */
#ifndef MZ_SAVE_READ_ROWS_H
#define MZ_SAVE_READ_ROWS_H

#include "maze/maze.h"

enum mz_ink {
	MZ_INK_NONE, /* not in the alphabet */
	MZ_INK_WALL,
	MZ_INK_FLOOR,
	MZ_INK_PICKUP,
	MZ_INK_START,
	MZ_INK_GOAL,
	MZ_INK_QUEST
};

struct mz_rows {
	struct mz_maze *maze;
	struct mz_error *err;
	uint8_t ascii[128]; /* enum mz_ink */
	uint32_t wall, open;
	bool (*is_other_wall)(uint32_t code); /* beyond ASCII; may be NULL */
	uint32_t width; /* if the file states it, else 0 */

	/* Spaces at the end of a row may be floor, or strays. The true width
	 * is no less than `inked` and no more than `shortest`. */
	uint32_t inked, shortest;
	uint64_t uneven_line, uneven_length; /* the first row to differ */
	uint64_t blank; /* rows of spaces that count if another row follows */

	uint64_t starts;
	struct mz_pos start;
	struct mz_list goals;
	bool quest_marks, met_stray;
	bool exact; /* there is a sign that no line has stray spaces */
};

/* Sets the alphabet to a wall, a floor and the mark of a pickup. */
void mz_rows_alphabet(struct mz_rows *rows, uint32_t wall, uint32_t open);
enum mz_ink mz_rows_ink(const struct mz_rows *rows, uint32_t code);

/* Whether every character is in the alphabet, but for spaces at the end. */
bool mz_rows_can_read(const struct mz_rows *rows, struct mz_text line);
bool mz_rows_add(struct mz_rows *rows, struct mz_text line, uint64_t number);

/* A line of white space, which may be a corridor. */
bool mz_rows_add_blank(
    struct mz_rows *rows, struct mz_text line, uint64_t number);

/* Settles the width. There must be a row. */
bool mz_rows_finish(struct mz_rows *rows);

#endif
