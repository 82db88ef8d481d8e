/* render/export/positions.h: writes a square maze as text, one tile at a time.
 */
#ifndef MZ_RENDER_EXPORT_POSITIONS_H
#define MZ_RENDER_EXPORT_POSITIONS_H

#include "render/render.h"

enum mz_position_kind { MZ_AT_WALL, MZ_AT_FLOOR, MZ_AT_START, MZ_AT_GOAL };

/* An even column or row of positions is `wall` tiles wide, and an odd one
 * `corridor`. */
struct mz_tile_scale {
	uint32_t wall, corridor;
};

#define MZ_ONE_TILE_EACH ((struct mz_tile_scale){ 1, 1 })

/* Takes the scale from the options, and refuses one that makes too many tiles.
 */
bool mz_tile_scale_for(const struct mz_render *render,
    const struct mz_grid *grid, struct mz_tile_scale *scale);

/* These give the first tile of a column or row, and how many it has. */
static inline uint64_t
mz_first_tile(struct mz_tile_scale scale, uint32_t index)
{
	return (uint64_t)(index / 2) * (scale.wall + scale.corridor) +
	    index % 2 * scale.wall;
}

static inline uint32_t
mz_tiles_in(struct mz_tile_scale scale, uint32_t index)
{
	return index % 2 == 0 ? scale.wall : scale.corridor;
}

/* Calls `put` on each tile, and ends each row with a newline. An end is the
 * middle tile of its position. Ends count as plain floor if they are simply the
 * two gaps in the border. */
bool mz_render_positions(struct mz_render *render, const struct mz_maze *maze,
    struct mz_tile_scale scale,
    void (*put)(struct mz_sink *, struct mz_pos, enum mz_position_kind));

#endif
