/* render/export/tmx.h: a Tiled map that is being written. tmx.c has the map,
 * its layers and its objects, and tmx_shapes.c what other grids than the square
 * have in place of tiles. */
#ifndef MZ_RENDER_EXPORT_TMX_H
#define MZ_RENDER_EXPORT_TMX_H

#include "render/export/array.h"
#include "render/floor_plan.h"
#include "render/image/svg.h"

struct mz_tmx {
	struct mz_sink *out;
	const struct mz_maze *maze;
	struct mz_error *err;
	struct mz_array array;
	struct mz_tile_scale scale; /* if the maze has positions */
	struct mz_floor_plan plan;  /* if it has none */
	uint32_t floor;		    /* that is being written */
	uint64_t last_id;
};

/* Begins an object's tag, and leaves it open for more attributes. `at` is in
 * pixels. */
void mz_begin_tmx_object(struct mz_tmx *map, uint64_t id, const char *name,
    const char *type, struct mz_point at);

/* Floors lie on top of one another, so this is the same on each. */
void mz_tmx_outline(const struct mz_tmx *map, struct mz_pos place,
    struct mz_cell_outline *outline);

/* These write the objects of the current floor: a polyline for each stretch of
 * wall or of the route, and a polygon for a room. `cells` must be an empty set
 * with room, and is left so. */
void mz_put_tmx_walls(struct mz_tmx *map);
void mz_put_tmx_route(struct mz_tmx *map);
void mz_put_tmx_room(
    struct mz_tmx *map, struct mz_room room, struct mz_node_set *cells);

#endif
