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

#include "import/importer.h"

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
	((struct mz_symbol_grid){ .alphabet = { ' ' }, .kinds = 1 })

struct mz_symbol_row {
	const uint8_t *at;
	size_t len, y;
	const uint32_t *alphabet;
};

/* Returns the kind of a symbol, which is added to the alphabet if it is new.
 * Once that is full, all further symbols share one kind, the replacement
 * character. */
uint8_t mz_kind_for(struct mz_symbol_grid *symbols, uint32_t symbol);

/* Maps a character to the usual one that looks like it. That includes bytes
 * that are not UTF-8: Latin-1's no-break space and middle dot, and the blocks
 * of DOS. */
uint32_t mz_usual_form(uint32_t code);

/* These append to the pending row. */
static inline void
mz_add_kind(struct mz_symbol_grid *symbols, uint8_t kind)
{
	mz_putc(&symbols->bytes, (char)kind);
}

static inline void
mz_add_symbol(struct mz_symbol_grid *symbols, uint32_t symbol)
{
	mz_add_kind(symbols, mz_kind_for(symbols, symbol));
}

/* Adds a line as it looks on a screen: any kind of space is a blank, and colour
 * escapes and combining marks are left out. With `by_columns`, a wide character
 * is put twice. */
void mz_add_screen_line(
    struct mz_symbol_grid *symbols, struct mz_text line, bool by_columns);

struct mz_symbol_row mz_pending_row(const struct mz_symbol_grid *symbols);

/* Shortens the pending row to `len` symbols at most, and then drops its
 * trailing blanks. */
void mz_trim_pending_row(struct mz_symbol_grid *symbols, size_t len);

/* Adds the pending row to the grid. Fails if the grid is then larger than any
 * maze could be. */
bool mz_end_row(
    struct mz_symbol_grid *symbols, uint64_t line, struct mz_error *err);

/* Any row below the last is empty. */
static inline struct mz_symbol_row
mz_row_at(const struct mz_symbol_grid *symbols, size_t y)
{
	const uint8_t *bytes = (const uint8_t *)mz_text_in(&symbols->bytes).at;
	size_t begin;

	if (y >= symbols->height)
		return (struct mz_symbol_row){ bytes, 0, y, symbols->alphabet };
	begin = y > 0 ? symbols->ends[y - 1].offset : 0;
	return (struct mz_symbol_row){ bytes + begin,
		symbols->ends[y].offset - begin, y, symbols->alphabet };
}

#define foreach_row(row, symbols) \
	for (struct mz_symbol_row row = mz_row_at(symbols, 0); \
	     row.y < (symbols)->height; row = mz_row_at(symbols, row.y + 1))

static inline uint8_t
mz_kind_in(struct mz_symbol_row row, size_t x)
{
	return x < row.len ? row.at[x] : MZ_BLANK;
}

static inline uint32_t
mz_symbol_in(struct mz_symbol_row row, size_t x)
{
	return row.alphabet[mz_kind_in(row, x)];
}

static inline uint8_t
mz_kind_at(const struct mz_symbol_grid *symbols, size_t x, size_t y)
{
	return mz_kind_in(mz_row_at(symbols, y), x);
}

static inline uint32_t
mz_symbol_at(const struct mz_symbol_grid *symbols, size_t x, size_t y)
{
	return symbols->alphabet[mz_kind_at(symbols, x, y)];
}

static inline unsigned long long
mz_line_at(const struct mz_symbol_grid *symbols, size_t y)
{
	return symbols->ends[y].line;
}

/* Refuses the file as mz_refuse_at() does, for a row of the job's symbols. */
#define mz_refuse_row(job, y, ...) \
	mz_refuse_at(job, mz_line_at((job)->symbols, y), __VA_ARGS__)

/* Returns the part of a row from column `begin` up to `end`. */
struct mz_symbol_row mz_row_part(
    struct mz_symbol_row row, size_t begin, size_t end);

/* Counts the blanks at the start of a row. */
size_t mz_row_indent(struct mz_symbol_row row);

/* Whether any row has the kind. The alphabet may also have kinds that came only
 * from lines that were dropped. */
bool mz_uses_kind(const struct mz_symbol_grid *symbols, unsigned kind);

/* Returns the first column that is not blank in every row. */
size_t mz_least_indent(const struct mz_symbol_grid *symbols);

/* Keeps only the column `first`, and each one `step` further on. */
void mz_keep_columns(struct mz_symbol_grid *symbols, size_t first, size_t step);

/* Keeps only `count` rows, from the row `first` down. */
void mz_keep_rows(struct mz_symbol_grid *symbols, size_t first, size_t count);

/* Moves the rows to the grid that is returned. Both have the alphabet. */
struct mz_symbol_grid mz_take_symbol_rows(struct mz_symbol_grid *symbols);

/* Frees the rows. The alphabet stays, and the grid can be filled again. */
void mz_symbol_grid_free(struct mz_symbol_grid *symbols);

/* conventions.c: what people usually mean by a symbol, and how words and
 * numbers differ from rows. The structure of a file can overrule these. */

/* A maze is looked for below at most this many lines of title. */
#define MZ_MAX_TITLES 12U

/* Returns where the first word begins, or the row's length if it has none. A
 * word is a run of letters of which at least three differ. */
size_t mz_find_word(struct mz_symbol_row row);

static inline bool
mz_has_word(struct mz_symbol_row row)
{
	return mz_find_word(row) < row.len;
}

/* Whether it is only numbers and their punctuation, as a size or a ruler is. */
bool mz_is_numbers(struct mz_symbol_row row);

/* How much a symbol looks like a wall, from least to most. */
enum mz_weight {
	MZ_EMPTY,      /* a space */
	MZ_DOT,	       /* . and : */
	MZ_LIGHT,      /* - and white squares */
	MZ_HOLLOW,     /* o and 0 */
	MZ_NEUTRAL,    /* any other */
	MZ_HEAVY,      /* x, @, + and the like */
	MZ_USUAL_WALL, /* #, %, X and blocks */
};

enum mz_weight mz_weight_of(uint32_t symbol);

/* Whether the UTF-8 string `characters` contains the symbol. */
bool mz_is_one_of(uint32_t symbol, const char *characters);

/* Whether the symbol is floor in any picture where it is not the wall. */
bool mz_is_usual_floor(uint32_t symbol);

/* The usual pairs of a start marker and a goal marker: SE, SG, SF, AB and pg.
 * These letters are markers wherever they stand, unless they fill the maze. */
#define MZ_USUAL_PAIRS "SESGSFABpg"

/* What a symbol marks if it is the only marker in its maze, in order of how
 * well it suits a start. */
enum mz_marker { MZ_GOAL_MARKER, MZ_NO_MARKER, MZ_START_MARKER };

enum mz_marker mz_marker_of(uint32_t symbol);
#define mz_is_end_marker(symbol) (mz_marker_of(symbol) != MZ_NO_MARKER)

enum mz_pairing { MZ_NO_PAIR, MZ_POSSIBLE_PAIR, MZ_LIKELY_PAIR };

/* How likely people are to use two symbols for a start and its goal. */
enum mz_pairing mz_pairing_of(uint32_t start, uint32_t goal);

static inline bool
mz_is_bit(uint32_t symbol)
{
	return symbol == '0' || symbol == '1';
}

/* Whether the symbol is one of Unicode's box-drawing characters. */
static inline bool
mz_is_box_line(uint32_t symbol)
{
	return symbol >= 0x2500 && symbol <= 0x257F;
}

/* Whether it is an arrow or a piece of line, as a route may be drawn in. */
bool mz_is_arrow(uint32_t symbol);

/* The usual symbols for things that lie on the floor, with three bullets. */
#define MZ_USUAL_ITEMS u8"$+*o\u2022\u25CF\u25CB"

/* Whether it is a letter of any script. */
bool mz_is_letter(uint32_t symbol);

/* Returns the symbol for a word such as "wall", "start" or "TRUE" in any case,
 * or else MZ_NO_SYMBOL. */
uint32_t mz_symbol_of_word(struct mz_text word);

/* legend.c: turns the symbols of any picture, matrix, drawing or tile map into
 * a maze, by deciding which is wall, which is floor and which marks an end. */

/* An importer that has found the walls itself puts this symbol for them. */
#define MZ_DRAWN_WALL (MZ_BAD_BYTE + 0x100U)

/* Stands for any field that is no whole number, character or known word. */
#define MZ_OTHER_FIELD (MZ_DRAWN_WALL - 1)

enum mz_symbol_origin {
	MZ_FROM_PICTURE,
	MZ_FROM_MATRIX,
	MZ_FROM_TILES,	/* numbers that never mark an end */
	MZ_FROM_DRAWING /* all but MZ_DRAWN_WALL is floor */
};

struct mz_legend_hints {
	enum mz_symbol_origin origin;

	/* The file's layout is so unusual that the grid must look like a maze
	 * even if its symbols are the usual ones. */
	bool needs_evidence;
	bool is_sheet;	   /* a spreadsheet may have saved it */
	bool has_no_lines; /* messages give a place as X,Y */
	size_t margin;	   /* the empty fields before each row of a matrix */
};

/* Makes the job's maze, with whatever ends the file gives. */
bool mz_symbols_to_maze(struct mz_import *job, struct mz_symbol_grid *symbols,
    struct mz_legend_hints hints);

/* Returns the kind that would be the wall of the job's picture, or MZ_KINDS. */
unsigned mz_likely_wall(struct mz_import *job);

/* wall_codes.c: matrices that have a value for each cell or for each side of
 * one, and not for each position. The matrix is job->symbols. */

/* Makes the job's grid, of cells that are walled all round. */
bool mz_begin_cells(struct mz_import *job, size_t width, size_t height);

/* Reads a matrix of numbers with a bit for each enum mz_dir in `sides`. A set
 * bit is a wall if most on the border are set, and otherwise a way. */
bool mz_read_wall_codes(struct mz_import *job, unsigned sides);

/* Whether the rows above `split` and the rest are two matrices of 0 and 1, with
 * the upright walls in one and the level ones in the other. If so, it reads
 * them and leaves any failure in job->err. */
bool mz_read_side_matrices(struct mz_import *job, size_t split);

/* Reads a matrix as wall codes if its neighbours agree under some order of the
 * bits, and otherwise by its legend. */
bool mz_matrix_to_maze(struct mz_import *job, struct mz_legend_hints hints);

#endif
