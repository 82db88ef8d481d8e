/* render/export/positions.h: writes a maze as text, one position at a time. */
#ifndef MZ_RENDER_EXPORT_POSITIONS_H
#define MZ_RENDER_EXPORT_POSITIONS_H

#include "render/render.h"

enum mz_position_kind { MZ_AT_WALL, MZ_AT_FLOOR, MZ_AT_START, MZ_AT_GOAL };

/* Calls `put` on each position, and ends each row with a newline. Ends count as
 * plain floor if they are simply the two gaps in the border. */
bool mz_render_positions(struct mz_render *render, const struct mz_maze *maze,
    void (*put)(struct mz_sink *, struct mz_pos, enum mz_position_kind));

#endif
