/* import/text/layouts.h: pictures that do not have a character a position.
 * Each layout has a test, and a step that leaves one symbol a position. */
#ifndef MZ_IMPORT_TEXT_LAYOUTS_H
#define MZ_IMPORT_TEXT_LAYOUTS_H

#include "import/text/page.h"
#include "import/text/symbol_grid.h"

/* Symbols that are parted by spaces. */
bool mz_is_spaced(const struct mz_symbol_grid *sheet);
bool mz_close_up(struct mz_page *page);

/* Two characters a position, which look square in a terminal. */
bool mz_is_double(struct mz_page *page);
bool mz_halve(struct mz_page *page);

/* Half and quarter blocks, with two or four positions a character. */
bool mz_has_part_blocks(const struct mz_page *page);
bool mz_split_blocks(struct mz_page *page, struct mz_hidden *hidden);

#endif
