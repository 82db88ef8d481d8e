/* import/text/conventions.h: what people usually mean by a symbol.
 * These are only leanings, and the structure of a file can overrule them. */
#ifndef MZ_IMPORT_TEXT_CONVENTIONS_H
#define MZ_IMPORT_TEXT_CONVENTIONS_H

#include "import/text/symbol_grid.h"
#include "maze/symbols.h"

/* Tells the text around a maze from the maze. */

/* A maze is looked for below at most this many lines of title. */
#define MZ_MOST_TITLES 12U

/* Returns where the first word begins, or the row's length if it has none. A
 * word is a run of letters of which at least three differ. */
size_t mz_find_word(
    const struct mz_symbol_grid *sheet, struct mz_symbol_grid_row row);

static inline bool
mz_has_word(const struct mz_symbol_grid *sheet, struct mz_symbol_grid_row row)
{
	return mz_find_word(sheet, row) < row.len;
}

/* Whether the row is numbers, such as a size or a ruler, and their signs. */
bool mz_is_numbers(
    const struct mz_symbol_grid *sheet, struct mz_symbol_grid_row row);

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

/* Whether a text in UTF-8 has the symbol among its characters. */
bool mz_is_one_of(uint32_t symbol, const char *characters);

/* Whether the symbol is floor in any picture where it is not the wall. */
bool mz_is_usual_floor(uint32_t symbol);

/* Each two characters are the marker of a start and that of its goals. These
 * letters are markers wherever they stand, unless they fill the maze. */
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

/* How readily people use two symbols for a start and its goal. */
enum mz_pairing mz_pairing_of(uint32_t start, uint32_t goal);

/* Whether the symbol is one of Unicode's box-drawing characters. */
static inline bool
mz_is_box_line(uint32_t symbol)
{
	return symbol >= 0x2500 && symbol <= 0x257F;
}

/* A route may be drawn with several arrows, or pieces of line. */
bool mz_is_arrow(uint32_t symbol);

/* Whether the symbol is a usual one for a thing that lies on the floor. */
bool mz_is_item(uint32_t symbol);

/* Whether it is a letter of any script. */
bool mz_is_letter(uint32_t symbol);

/* Returns the symbol for a word such as "wall", "start" or "TRUE" in any case,
 * or else MZ_NO_SYMBOL. */
uint32_t mz_symbol_of_word(struct mz_text word);

#endif
