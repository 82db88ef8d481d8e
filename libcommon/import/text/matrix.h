/* import/text/matrix.h: matrices of values, and lists of cells. */
#ifndef MZ_IMPORT_TEXT_MATRIX_H
#define MZ_IMPORT_TEXT_MATRIX_H

#include "import/text/symbol_grid.h"

/* fields.c: splits a row of a matrix into fields, and turns a field into a
 * symbol however it is spelled. */

/* Returns the symbol that a field stands for: a character, a whole number in
 * any spelling, or a word such as TRUE or wall, perhaps in quotes. It is a
 * space for an empty field, and MZ_NO_SYMBOL for any other. */
uint32_t mz_field_symbol(struct mz_text field);

/* Adds such a symbol to the pending row. */
static inline void
mz_add_field(struct mz_symbol_grid *symbols, uint32_t symbol)
{
	mz_add_symbol(
	    symbols, symbol == MZ_NO_SYMBOL ? MZ_OTHER_FIELD : symbol);
}

/* A line that has been split. It starts out zeroed; release values.items with
 * mz_free(). */
struct mz_fields {
	struct mz_list values; /* symbols, but for trailing empty fields */
	char separator;	       /* ' ' for white space, or '\0' for none */
	bool has_long_field;   /* of several characters */

	/* matrix_rows.c counts the fields. */
	size_t margin, filled; /* the empty ones at the start, and the others */
	size_t bits, ends;     /* 0 or 1, and 2 or 3 */
	size_t others;	       /* no bit, end or usual marker */
	size_t numbers, unreadable;
	size_t repeats; /* equal to one of the three fields before */
};

/* Splits a row of a matrix. With no separator, a field is one character. */
bool mz_split_fields(
    struct mz_fields *fields, struct mz_text line, struct mz_error *err);

/* matrix.c: a matrix of values, with no separator, with one, or as a
 * spreadsheet saves it. */

#define MZ_ROWS_TO_RESEMBLE 3U

/* Set the job and its symbols, and zero the rest. */
struct mz_matrix {
	struct mz_import *job;
	struct mz_symbol_grid *symbols;
	struct mz_fields fields; /* of the current line */

	/* These are of the first row. */
	size_t length;
	char separator;
	bool begins_with_bits;

	size_t likely_rows, inner_blanks;
	size_t titles;
	struct mz_list breaks; /* the rows that follow an empty line */

	/* The heading, if the rows so far turn out to be part of it. */
	struct mz_heading with_rows;

	/* A line that was taken for numbers of the heading may be a short row.
	 * This is the last such, or 0. */
	unsigned long short_line;
	size_t short_length;

	/* A header line names this many columns. With `has_corner` it begins
	 * with an empty field, and each row begins with its own name. */
	size_t column_names;
	bool has_corner;

	/* The title just above the rows, which may turn out to be one. Then
	 * they are read again, with every line of `row_length` fields for a
	 * row. */
	struct mz_fields title;
	unsigned long title_line;
	size_t row_length;
};

bool mz_take_matrix_rows(struct mz_matrix *matrix);
void mz_matrix_free(struct mz_matrix *matrix);

/* Keeps a fault from being passed to the picture importer, which might not see
 * it. Ragged rows may be a picture with spaces for floor. */
static inline void
mz_claim_matrix(const struct mz_matrix *matrix)
{
	const struct mz_symbol_grid *symbols = matrix->symbols;

	matrix->job->claimed = matrix->begins_with_bits &&
	    2 * symbols->bytes.len > (2 * symbols->height - 1) * symbols->width;
}

/* cell_list.c: builds a maze from a list of cells, each with its open sides,
 * and checks that neighbours agree. */

struct mz_listed_cell {
	uint32_t column, row;
	unsigned ways;
	uint32_t place; /* the line or byte that it is from */
};

/* Set the first three, and zero the rest. Free `cells` with mz_free(). */
struct mz_cell_list {
	struct mz_import *job;
	const char *unit; /* "line" or "byte" */
	bool upwards;	  /* row 0 is at the bottom */
	struct mz_listed_cell *cells;
	size_t count, cap;
	uint32_t width, height;
};

/* Adds a cell from the job's current line. Cells count from 0, and `ways` has a
 * bit for each enum mz_dir. */
bool mz_cell_list_add(
    struct mz_cell_list *list, uint64_t column, uint64_t row, unsigned ways);

/* Makes the grid. Each cell must come once, and agree with its neighbours. */
bool mz_cell_list_build(struct mz_cell_list *list);

#endif
