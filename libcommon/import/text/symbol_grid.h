/* import/text/symbol_grid.h: the rows of symbols that an importer has found,
 * before the legend decides what they mean.
 *
 * A grid has an alphabet of the different symbols in it. Its rows hold a byte
 * for each symbol, the symbol's "kind", which is its index in the alphabet.
 * Rows are stored without their trailing blanks, so memory follows the size of
 * the file and not that of the rectangle.
 *
 * Symbols are appended to a pending row, which becomes part of the grid when it
 * is ended. */
#ifndef MZ_IMPORT_TEXT_SYMBOL_GRID_H
#define MZ_IMPORT_TEXT_SYMBOL_GRID_H

#include "maze/symbols.h"

#define MZ_KINDS 256U

/* The kind of a space, in every grid. */
#define MZ_BLANK 0U

/* A maze of two cells each way has this many positions a side. */
#define MZ_SMALL_SIDE 5U

struct mz_row_end {
	size_t offset; /* in `bytes` */
	uint64_t line; /* of the file, for messages */
};

/* Starts as MZ_EMPTY_SYMBOL_GRID. Release it with mz_symbol_grid_free(). */
struct mz_symbol_grid {
	struct mz_sink bytes;	 /* all the rows, and then the pending one */
	struct mz_row_end *ends; /* one for each row */
	size_t width, height, cap;

	uint32_t alphabet[MZ_KINDS];
	unsigned kinds;
	uint8_t ascii_kinds[128]; /* 0 for a character not yet seen */
};

#define MZ_EMPTY_SYMBOL_GRID \
	{ \
		.alphabet = { ' ' }, .kinds = 1 \
	}

struct mz_symbol_row {
	const uint8_t *at;
	size_t len;
};

/* Returns the kind of a symbol, which is added to the alphabet if it is new.
 * Once that is full, all further symbols share one kind, the replacement
 * character. */
uint8_t mz_symbol_grid_kind(struct mz_symbol_grid *symbols, uint32_t symbol);

/* Maps a character to the usual one that looks like it. That includes bytes
 * that are not UTF-8: Latin-1's no-break space and middle dot, and the blocks
 * of DOS. */
uint32_t mz_usual_form(uint32_t code);

/* These append to the pending row. */
static inline void
mz_symbol_grid_put_kind(struct mz_symbol_grid *symbols, uint8_t kind)
{
	mz_putc(&symbols->bytes, (char)kind);
}

static inline void
mz_symbol_grid_put(struct mz_symbol_grid *symbols, uint32_t symbol)
{
	mz_symbol_grid_put_kind(symbols, mz_symbol_grid_kind(symbols, symbol));
}

/* Adds a line as it looks on a screen: any kind of space is a blank, and colour
 * escapes and combining marks are left out. With `by_columns`, a wide character
 * is put twice. */
void mz_symbol_grid_put_line(
    struct mz_symbol_grid *symbols, struct mz_text line, bool by_columns);

struct mz_symbol_row mz_pending_row(const struct mz_symbol_grid *symbols);

/* Shortens the pending row to `len` symbols at most, and then drops its
 * trailing blanks. */
void mz_trim_pending_row(struct mz_symbol_grid *symbols, size_t len);

/* Adds the pending row to the grid. Fails if the grid is then larger than any
 * maze could be. */
bool mz_symbol_grid_end_row(
    struct mz_symbol_grid *symbols, uint64_t line, struct mz_error *err);

/* Any row below the last is empty. */
static inline struct mz_symbol_row
mz_symbol_grid_row(const struct mz_symbol_grid *symbols, size_t y)
{
	const uint8_t *bytes = (const uint8_t *)mz_text_in(&symbols->bytes).at;
	size_t begin;

	if (y >= symbols->height)
		return (struct mz_symbol_row){ bytes, 0 };
	begin = y > 0 ? symbols->ends[y - 1].offset : 0;
	return (struct mz_symbol_row){ bytes + begin,
		symbols->ends[y].offset - begin };
}

static inline uint8_t
mz_kind_in(struct mz_symbol_row row, size_t x)
{
	return x < row.len ? row.at[x] : MZ_BLANK;
}

static inline uint32_t
mz_symbol_in(
    const struct mz_symbol_grid *symbols, struct mz_symbol_row row, size_t x)
{
	return symbols->alphabet[mz_kind_in(row, x)];
}

static inline uint8_t
mz_kind_at(const struct mz_symbol_grid *symbols, size_t x, size_t y)
{
	return mz_kind_in(mz_symbol_grid_row(symbols, y), x);
}

static inline uint32_t
mz_symbol_grid_at(const struct mz_symbol_grid *symbols, size_t x, size_t y)
{
	return symbols->alphabet[mz_kind_at(symbols, x, y)];
}

static inline unsigned long long
mz_symbol_grid_line(const struct mz_symbol_grid *symbols, size_t y)
{
	return symbols->ends[y].line;
}

/* Returns the part of a row from column `begin` up to `end`. */
struct mz_symbol_row mz_row_part(
    struct mz_symbol_row row, size_t begin, size_t end);

/* Counts the blanks at the start of a row. */
size_t mz_row_indent(struct mz_symbol_row row);

/* Whether any row has the kind. The alphabet may also have kinds that came only
 * from lines that were dropped. */
bool mz_symbol_grid_uses(const struct mz_symbol_grid *symbols, unsigned kind);

/* Returns the first column that is not blank in every row. */
size_t mz_symbol_grid_indent(const struct mz_symbol_grid *symbols);

/* Keeps only the column `first`, and each one `step` further on. */
void mz_symbol_grid_keep_columns(
    struct mz_symbol_grid *symbols, size_t first, size_t step);

/* Keeps only `count` rows, from the row `first` down. */
void mz_symbol_grid_keep_rows(
    struct mz_symbol_grid *symbols, size_t first, size_t count);

/* Returns a grid that has the same alphabet, and no rows. */
struct mz_symbol_grid mz_symbol_grid_like(const struct mz_symbol_grid *symbols);

/* Frees the rows. The alphabet stays, and the grid can be filled again. */
void mz_symbol_grid_free(struct mz_symbol_grid *symbols);

#endif
