/* render/export/positions.h: how many tiles each position becomes, in CSV and
 * in a Tiled map. */
#ifndef MZ_RENDER_EXPORT_POSITIONS_H
#define MZ_RENDER_EXPORT_POSITIONS_H

#include "render/render.h"

/* An even column or row of positions is `wall` tiles wide, and an odd one
 * `corridor`. */
struct mz_tile_scale {
	uint32_t wall, corridor;
};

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

#endif
