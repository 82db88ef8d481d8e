/* render/export/tmx.h: a Tiled map that is being written. tmx.c has the map,
 * its layers and its objects, and tmx_shapes.c what other grids than the square
 * have in place of tiles. */
#ifndef MZ_RENDER_EXPORT_TMX_H
#define MZ_RENDER_EXPORT_TMX_H

#include "render/export/array.h"
#include "render/floor_plan.h"
#include "render/image/image.h"

struct mz_tmx {
	struct mz_sink *out;
	const struct mz_maze *maze;
	struct mz_error *err;
	struct mz_array array;
	struct mz_tile_scale scale; /* if the maze has positions */
	struct mz_floor_plan plan;  /* if it has none */
	struct mz_pos size;	    /* in tiles */
	uint32_t floor;		    /* that is being written */
	uint64_t last_id;
};

static inline bool
mz_is_on_floor(const struct mz_tmx *map, uint64_t node)
{
	const struct mz_graph *graph = map->maze->graph;

	return graph == NULL || mz_pos_of(node).y / graph->height == map->floor;
}

/* Begins an object's tag, and leaves it open for more attributes. `at` is in
 * pixels. */
void mz_begin_tmx_object(struct mz_tmx *map, uint64_t id, const char *name,
    const char *type, struct mz_point at);

/* Returns the middle of a side, or with stairs or no side that of the cell. */
struct mz_point mz_tmx_middle(
    const struct mz_tmx *map, struct mz_pos place, unsigned side);

/* These write the objects of the current floor: a polyline for each stretch of
 * wall or of the route, and a polygon for a room. `cells` must be an empty set
 * with room, and is left so. */
void mz_put_tmx_walls(struct mz_tmx *map);
void mz_put_tmx_route(struct mz_tmx *map);
void mz_put_tmx_room(
    struct mz_tmx *map, struct mz_room room, struct mz_node_set *cells);

/* tilesets.c: the tiles of a Tiled map, and their pictures. */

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
