/* import/text/json_cells.h: the values of which other people's JSON makes a
 * maze: places, tiles, and cells with their walls. */
#ifndef MZ_IMPORT_TEXT_JSON_CELLS_H
#define MZ_IMPORT_TEXT_JSON_CELLS_H

#include "import/text/document.h"

/* Reads [A, B], or an object with an x and a y, or a row and a column. The pair
 * of an object is in the order that *order is set to. */
bool mz_json_pair(const struct mz_document *doc,
    const struct mz_element *element, struct mz_stated_pair *pair,
    enum mz_order *order);

/* Returns a cell's wall code, and sets *sides to a bit for each enum mz_dir
 * that it speaks of. That is 0 if it is no such cell. */
unsigned mz_json_wall_code(const struct mz_document *doc,
    const struct mz_element *cell, unsigned *sides);

/* Returns the symbol for an item of a grid: a value, an object that says what
 * tile it is, or the code of four sides in any order. Otherwise returns
 * MZ_NO_SYMBOL. */
uint32_t mz_json_symbol(
    const struct mz_document *doc, const struct mz_element *item);

/* Fills in the ends that any key outside `maze` states. */
void mz_take_json_ends(struct mz_heading *heading,
    const struct mz_document *doc, const struct mz_element *maze);

#endif
