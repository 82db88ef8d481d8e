/* render/export/array.h: any maze as rows of numbers, for CSV, NumPy and Tiled.
 *
 * A maze of squares has a value for each position, even if it is stored as a
 * graph because it has floors or wraps. On any other grid each cell has its
 * code. The floors come one after another. */
#ifndef MZ_RENDER_EXPORT_ARRAY_H
#define MZ_RENDER_EXPORT_ARRAY_H

#include "codec/npy.h"
#include "maze/walk.h"
#include "render/render.h"

/* These bits are added to the code of a cell. */
enum { MZ_START_BIT = 0x1000, MZ_GOAL_BIT = 0x2000, MZ_ROUTE_BIT = 0x4000 };

struct mz_array {
	const struct mz_maze *maze;
	uint32_t width, height, floors; /* the first two are those of a floor */

	/* This is the maze's own grid if it has no graph. The rest is wall. */
	struct mz_grid open;

	/* For each enum mz_npy_value, where it stands. Most sets are empty. */
	struct mz_grid sets[MZ_NPY_MOUTH + 1];
};

enum { MZ_WITH_ENDS = 1, MZ_WITH_ROUTE = 2 };

static inline bool
mz_has_positions(const struct mz_maze *maze)
{
	return maze->graph == NULL || maze->graph->tiling == &mz_square_tiling;
}

/* Free the array whether or not this succeeds. */
bool mz_array_init(struct mz_array *array, const struct mz_maze *maze,
    unsigned parts, struct mz_error *err);
void mz_array_free(struct mz_array *array);

/* Returns where a node is in the array. With `is_end`, that is in its gap, if
 * it has one and there are positions. */
struct mz_pos mz_array_place(
    const struct mz_array *array, uint64_t node, bool is_end);

/* Gives the enum mz_npy_value of each position in a row. */
void mz_array_values(const struct mz_array *array, uint32_t y, uint8_t *values);

/* Returns a cell's code with the bits above, or 0 if there is no cell. */
unsigned mz_array_code(const struct mz_array *array, struct mz_pos place);

/* An even column or row of positions is `wall` tiles wide, and an odd one
 * `corridor`. */
struct mz_tile_scale {
	uint32_t wall, corridor;
};

/* Takes the scale from the options, and refuses one that makes too many tiles.
 */
bool mz_tile_scale_for(const struct mz_render *render,
    const struct mz_array *array, struct mz_tile_scale *scale);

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

/* cells.c: the route of a square maze, from cell to cell. */

/* Whether the route is to be written, and can be: it must reach its goal, and
 * go only straight from cell to cell. */
bool mz_has_cell_route(
    const struct mz_render *render, const struct mz_maze *maze);

/* Walks on to the next cell, and returns false if there is none. */
bool mz_walk_to_cell(struct mz_walk *walk);

/* Begins a walk of the maze's route, in the first cell that it has. */
struct mz_walk mz_walk_from_first_cell(const struct mz_maze *maze);

#endif
