/* import/text/symbol_grid.h: rows of symbols, before it is known what they
 * mean.
 *
 * A row holds a byte for each symbol, which is its "kind": its place in the
 * sheet's own list of symbols. Rows are kept without their trailing blanks, so
 * memory follows the size of the file and not that of the rectangle.
 */
#ifndef MZ_IMPORT_TEXT_SYMBOL_GRID_H
#define MZ_IMPORT_TEXT_SYMBOL_GRID_H

#include "maze/symbols.h"

#define MZ_KINDS 256U

/* This kind is a space in every sheet. */
#define MZ_BLANK 0U

/* A maze of two cells each way has this many positions a side. */
#define MZ_SMALL_SIDE 5U

struct mz_sheet {
	struct mz_sink cells;	 /* the rows, end to end */
	struct mz_list row_ends; /* in `cells` */
	struct mz_list lines; /* the line of the file that each row is from */
	size_t width;

	uint32_t symbols[MZ_KINDS];
	unsigned kinds;
	uint8_t ascii_kinds[128]; /* 0 for a character not yet seen */
};

#define MZ_EMPTY_SHEET \
	{ \
		.symbols = { ' ' }, .kinds = 1 \
	}

struct mz_sheet_row {
	const uint8_t *at;
	size_t len;
};

/* Returns the kind of a symbol, which is added if it is new. Once the list is
 * full, all further symbols share one kind, the replacement character. */
uint8_t mz_sheet_kind(struct mz_sheet *sheet, uint32_t symbol);

/* These add to the row that is being made. */
static inline void
mz_sheet_put_kind(struct mz_sheet *sheet, uint8_t kind)
{
	mz_putc(&sheet->cells, (char)kind);
}

static inline void
mz_sheet_put(struct mz_sheet *sheet, uint32_t symbol)
{
	mz_sheet_put_kind(sheet, mz_sheet_kind(sheet, symbol));
}

/* Adds a line as it looks on a screen: any kind of space is a blank, and colour
 * escapes and combining marks are left out. With `by_columns`, a wide character
 * is put twice. */
void mz_sheet_put_line(
    struct mz_sheet *sheet, struct mz_text line, bool by_columns);

/* Returns what has been added since the last row was ended. */
struct mz_sheet_row mz_sheet_open_row(const struct mz_sheet *sheet);

/* Shortens that to `len` symbols at most, and then drops trailing blanks. */
void mz_sheet_cut_open_row(struct mz_sheet *sheet, size_t len);

/* Ends the row, which fails if the sheet has grown past any maze. */
bool mz_sheet_end_row(
    struct mz_sheet *sheet, uint64_t line, struct mz_error *err);

static inline size_t
mz_sheet_height(const struct mz_sheet *sheet)
{
	return sheet->row_ends.count;
}

/* Any row below the last is empty. */
static inline struct mz_sheet_row
mz_sheet_row(const struct mz_sheet *sheet, size_t y)
{
	const uint8_t *cells = (const uint8_t *)mz_text_in(&sheet->cells).at;
	size_t begin;

	if (y >= mz_sheet_height(sheet))
		return (struct mz_sheet_row){ cells, 0 };
	begin = y > 0 ? (size_t)sheet->row_ends.items[y - 1] : 0;
	return (struct mz_sheet_row){ cells + begin,
		(size_t)sheet->row_ends.items[y] - begin };
}

static inline uint8_t
mz_kind_in(struct mz_sheet_row row, size_t x)
{
	return x < row.len ? row.at[x] : MZ_BLANK;
}

static inline uint8_t
mz_sheet_at(const struct mz_sheet *sheet, size_t x, size_t y)
{
	return mz_kind_in(mz_sheet_row(sheet, y), x);
}

static inline uint32_t
mz_sheet_symbol_at(const struct mz_sheet *sheet, size_t x, size_t y)
{
	return sheet->symbols[mz_sheet_at(sheet, x, y)];
}

static inline unsigned long long
mz_sheet_line(const struct mz_sheet *sheet, size_t y)
{
	return sheet->lines.items[y];
}

/* Returns the part of a row from column `begin` up to `end`. */
struct mz_sheet_row mz_row_part(
    struct mz_sheet_row row, size_t begin, size_t end);

/* Counts the blanks at the start of a row. */
size_t mz_row_indent(struct mz_sheet_row row);

/* Returns the first column that is not blank in every row. */
size_t mz_sheet_indent(const struct mz_sheet *sheet);

/* Keeps only the column `first`, and each one `step` further on. */
void mz_sheet_keep_columns(struct mz_sheet *sheet, size_t first, size_t step);

/* Keeps only `count` rows, from the row `first` down. */
void mz_sheet_keep_rows(struct mz_sheet *sheet, size_t first, size_t count);

/* Returns a sheet that has the same kinds, and no rows. */
struct mz_sheet mz_sheet_like(const struct mz_sheet *sheet);

void mz_sheet_free(struct mz_sheet *sheet);

#endif
