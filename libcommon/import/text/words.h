/* import/text/words.h: tells the text around a maze from the maze. */
#ifndef MZ_IMPORT_TEXT_WORDS_H
#define MZ_IMPORT_TEXT_WORDS_H

#include "import/text/symbol_grid.h"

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

#endif
