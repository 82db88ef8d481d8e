/* render/export/tmx.h: the tileset of a Tiled map. */
#ifndef MZ_RENDER_EXPORT_TMX_H
#define MZ_RENDER_EXPORT_TMX_H

#include "base/error.h"

/* The values are Tiled's tile ids. The tileset has them in one row. */
enum mz_tile { MZ_NO_TILE, MZ_WALL_TILE, MZ_FLOOR_TILE, MZ_ROUTE_TILE };

#define MZ_TILE_COUNT 3U
#define MZ_TILE_SIZE 16U
#define MZ_TILESET_FILE "maze-tiles.png"

/* Writes a PNG of `count` tiles, from `first` on. */
bool mz_put_tiles(struct mz_sink *out, enum mz_tile first, uint32_t count,
    struct mz_error *err);

#endif
