/* import/text/position.h: decides what one post, side or cell of a drawing is.
 */
#ifndef MZ_IMPORT_TEXT_POSITION_H
#define MZ_IMPORT_TEXT_POSITION_H

#include "import/text/patches.h"

/* This is the reading of a position whose strokes fit no lattice. */
#define MZ_OUT_OF_STEP MZ_NO_SYMBOL

/* Gives MZ_DRAWN_WALL, MZ_OUT_OF_STEP, or what stands on the floor there. */
bool mz_read_position(
    const struct mz_line_reading *reading, struct mz_pos pos, uint32_t *symbol);

#endif
