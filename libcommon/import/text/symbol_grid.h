/* import/text/symbol_grid.h: rows of symbols, before it is known what they
 * mean.
 *
 * A row holds a byte for each symbol, which is its "kind": its place in the
 * sheet's own list of symbols. Rows are kept without their trailing blanks, so
 * memory follows the size of the file and not that of the rectangle.
 */
#ifndef MZ_IMPORT_TEXT_SYMBOL_GRID_H
#define MZ_IMPORT_TEXT_SYMBOL_GRID_H

#include "import/importer.h"
#include "maze/symbols.h"

#define MZ_KINDS 256U

/* This kind is a space in every sheet. */
#define MZ_BLANK 0U

/* A maze of two cells each way has this many positions a side. */
#define MZ_SMALL_SIDE 5U

struct mz_symbol_grid {
	struct mz_sink cells;	 /* the rows, end to end */
	struct mz_list row_ends; /* in `cells` */
	struct mz_list lines; /* the line of the file that each row is from */
	size_t width;

	uint32_t symbols[MZ_KINDS];
	unsigned kinds;
	uint8_t ascii_kinds[128]; /* 0 for a character not yet seen */
};

#define MZ_EMPTY_SYMBOL_GRID \
	{ \
		.symbols = { ' ' }, .kinds = 1 \
	}

struct mz_symbol_grid_row {
	const uint8_t *at;
	size_t len;
};

/* Returns the kind of a symbol, which is added if it is new. Once the list is
 * full, all further symbols share one kind, the replacement character. */
uint8_t mz_symbol_grid_kind(struct mz_symbol_grid *sheet, uint32_t symbol);

/* These add to the row that is being made. */
static inline void
mz_symbol_grid_put_kind(struct mz_symbol_grid *sheet, uint8_t kind)
{
	mz_putc(&sheet->cells, (char)kind);
}

static inline void
mz_symbol_grid_put(struct mz_symbol_grid *sheet, uint32_t symbol)
{
	mz_symbol_grid_put_kind(sheet, mz_symbol_grid_kind(sheet, symbol));
}

/* Adds a line as it looks on a screen: any kind of space is a blank, and colour
 * escapes and combining marks are left out. With `by_columns`, a wide character
 * is put twice. */
void mz_symbol_grid_put_line(
    struct mz_symbol_grid *sheet, struct mz_text line, bool by_columns);

/* Returns what has been added since the last row was ended. */
struct mz_symbol_grid_row mz_symbol_grid_open_row(
    const struct mz_symbol_grid *sheet);

/* Shortens that to `len` symbols at most, and then drops trailing blanks. */
void mz_symbol_grid_cut_open_row(struct mz_symbol_grid *sheet, size_t len);

/* Ends the row, which fails if the sheet has grown past any maze. */
bool mz_symbol_grid_end_row(
    struct mz_symbol_grid *sheet, uint64_t line, struct mz_error *err);

static inline size_t
mz_symbol_grid_height(const struct mz_symbol_grid *sheet)
{
	return sheet->row_ends.count;
}

/* Any row below the last is empty. */
static inline struct mz_symbol_grid_row
mz_symbol_grid_row(const struct mz_symbol_grid *sheet, size_t y)
{
	const uint8_t *cells = (const uint8_t *)mz_text_in(&sheet->cells).at;
	size_t begin;

	if (y >= mz_symbol_grid_height(sheet))
		return (struct mz_symbol_grid_row){ cells, 0 };
	begin = y > 0 ? (size_t)sheet->row_ends.items[y - 1] : 0;
	return (struct mz_symbol_grid_row){ cells + begin,
		(size_t)sheet->row_ends.items[y] - begin };
}

static inline uint8_t
mz_kind_in(struct mz_symbol_grid_row row, size_t x)
{
	return x < row.len ? row.at[x] : MZ_BLANK;
}

static inline uint8_t
mz_symbol_grid_at(const struct mz_symbol_grid *sheet, size_t x, size_t y)
{
	return mz_kind_in(mz_symbol_grid_row(sheet, y), x);
}

static inline uint32_t
mz_symbol_grid_symbol_at(const struct mz_symbol_grid *sheet, size_t x, size_t y)
{
	return sheet->symbols[mz_symbol_grid_at(sheet, x, y)];
}

static inline unsigned long long
mz_symbol_grid_line(const struct mz_symbol_grid *sheet, size_t y)
{
	return sheet->lines.items[y];
}

/* Returns the part of a row from column `begin` up to `end`. */
struct mz_symbol_grid_row mz_row_part(
    struct mz_symbol_grid_row row, size_t begin, size_t end);

/* Counts the blanks at the start of a row. */
size_t mz_row_indent(struct mz_symbol_grid_row row);

/* Returns the first column that is not blank in every row. */
size_t mz_symbol_grid_indent(const struct mz_symbol_grid *sheet);

/* Keeps only the column `first`, and each one `step` further on. */
void mz_symbol_grid_keep_columns(
    struct mz_symbol_grid *sheet, size_t first, size_t step);

/* Keeps only `count` rows, from the row `first` down. */
void mz_symbol_grid_keep_rows(
    struct mz_symbol_grid *sheet, size_t first, size_t count);

/* Returns a sheet that has the same kinds, and no rows. */
struct mz_symbol_grid mz_symbol_grid_like(const struct mz_symbol_grid *sheet);

void mz_symbol_grid_free(struct mz_symbol_grid *sheet);

/* Walls that a marker may be covering.
 *
 * Where one character shows both a cell and a side of it, a marker in that cell
 * hides the side. In a maze with no loops there is one way to settle it: the
 * side is open if the maze would otherwise fall apart.
 */

#define MZ_MOST_HIDDEN 2U

/* Starts out zeroed. Each side lies between the positions above and below it.
 */
struct mz_hidden {
	struct mz_pos sides[MZ_MOST_HIDDEN];
	size_t count;
	unsigned long long line; /* of the last */
};

/* Notes a side, which the importer then draws as a wall. Fails past the limit.
 */
bool mz_hide(struct mz_import *job, struct mz_hidden *hidden,
    struct mz_pos side, unsigned long long line);

/* Opens the sides that the job's finished maze needs. It refuses the maze if
 * either of two would do, and warns if it has loops and so leaves a doubt. */
bool mz_settle_hidden(struct mz_import *job, const struct mz_hidden *hidden);

#endif
