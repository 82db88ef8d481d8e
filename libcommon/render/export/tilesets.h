/* render/export/tilesets.h: the tiles of a Tiled map, and their pictures. */
#ifndef MZ_RENDER_EXPORT_TILESETS_H
#define MZ_RENDER_EXPORT_TILESETS_H

#include "maze/maze.h"

#define MZ_TILE_SIZE 16U

/* The values are Tiled's global ids. Each stage of a quest has its own door and
 * key. */
enum mz_tile {
	MZ_NO_TILE,
	MZ_WALL_TILE,
	MZ_FLOOR_TILE,
	MZ_ROUTE_TILE,
	MZ_UPSTAIRS_TILE,
	MZ_DOWNSTAIRS_TILE,
	MZ_DOOR_TILE,
	MZ_KEY_TILE = MZ_DOOR_TILE + MZ_MAX_STAGES,
	MZ_TILES = MZ_KEY_TILE + MZ_MAX_STAGES
};

/* Its picture has the tiles in one row. */
struct mz_tileset {
	const char *name, *file;
	uint32_t first, count;
};

/* The first is for the layers. The second is for objects, and has a file of its
 * own, so that a first one that a user has repainted still serves. */
extern const struct mz_tileset mz_tilesets[2];

/* Returns how many of them the map of a maze uses. */
size_t mz_tilesets_for(const struct mz_maze *maze);

/* Writes a PNG of `count` tiles, from `first` on. */
bool mz_put_tiles(
    struct mz_sink *out, uint32_t first, uint32_t count, struct mz_error *err);

/* Writes a map's element for a tileset. One that has no file beside the map
 * carries its pictures. */
bool mz_put_tileset(struct mz_sink *out, const struct mz_tileset *tileset,
    bool has_file, struct mz_error *err);

#endif
