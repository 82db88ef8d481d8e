/* save/read/json_grid.h: the rows of true and false in a document. */
#ifndef MZ_SAVE_READ_JSON_GRID_H
#define MZ_SAVE_READ_JSON_GRID_H

#include "base/bit_grid.h"
#include "codec/json.h"

/* Takes any JSON value, and replaces the grid with the rows that it holds. A
 * malformed row is recorded in `fault`, since the original reports that only
 * after its other checks. Bad syntax, and a size past the limits, fail at
 * once. */
bool mz_json_grid(
    struct mz_json *json, struct mz_grid *grid, struct mz_error *fault);

#endif
