/* import/text/conventions.h: what people usually mean by a symbol, and how the
 * words and numbers around a maze differ from its rows. These are only
 * defaults, and the structure of a file can overrule them. */
#ifndef MZ_IMPORT_TEXT_CONVENTIONS_H
#define MZ_IMPORT_TEXT_CONVENTIONS_H

#include "import/text/symbol_grid.h"

/* A maze is looked for below at most this many lines of title. */
#define MZ_MAX_TITLES 12U

/* Returns where the first word begins, or the row's length if it has none. A
 * word is a run of letters of which at least three differ. */
size_t mz_find_word(
    const struct mz_symbol_grid *symbols, struct mz_symbol_row row);

static inline bool
mz_has_word(const struct mz_symbol_grid *symbols, struct mz_symbol_row row)
{
	return mz_find_word(symbols, row) < row.len;
}

/* Whether the row is only numbers and their punctuation, such as a size or a
 * ruler. */
bool mz_is_numbers(
    const struct mz_symbol_grid *symbols, struct mz_symbol_row row);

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

/* These say what a symbol marks if it is the only marker in its maze. */
bool mz_is_start_marker(uint32_t symbol);
bool mz_is_goal_marker(uint32_t symbol);

static inline bool
mz_is_end_marker(uint32_t symbol)
{
	return mz_is_start_marker(symbol) || mz_is_goal_marker(symbol);
}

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

/* Whether the symbol is an arrow or a piece of line, as a route may be drawn
 * in. */
bool mz_is_arrow(uint32_t symbol);

/* Whether the symbol is a usual one for a thing that lies on the floor. */
bool mz_is_item(uint32_t symbol);

/* Whether it is a letter of any script. */
bool mz_is_letter(uint32_t symbol);

/* Returns the symbol for a word such as "wall", "start" or "TRUE" in any case,
 * or else MZ_NO_SYMBOL. */
uint32_t mz_symbol_of_word(struct mz_text word);

#endif
