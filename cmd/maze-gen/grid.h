/* grid.h: maze-gen's options for grids and shapes, and the layout of cells that
 * they ask for. */
#ifndef MAZE_GEN_GRID_H
#define MAZE_GEN_GRID_H

#include "cli/options/generation.h"
#include "gen/graph/layout.h"
#include "gen/mask/shape.h"

struct wrap_choice {
	const char *name, *about;
	enum mz_wrap wrap;
};

/* Each is NULL or 0 if its option was not given, and `crossings` negative. */
struct grid_args {
	const struct mz_tiling *tiling;
	const struct mz_named_shape *shape;
	const struct wrap_choice *wrap;
	uint64_t rings, floors;
	double crossings;
};

/* An option that only one grid has also asks for that grid. */
const struct mz_tiling *tiling_of(const struct grid_args *args);

/* Whether the maze will have a graph. */
bool has_graph(const struct grid_args *args);

/* Whether the shape is a hexagon or triangle that the tiling forms exactly. */
bool is_regular_shape(const struct grid_args *args, bool is_inverted);

/* Lays out the cells, inside the mask unless that is NULL. Free the layout
 * whether or not this succeeds. */
bool make_layout(const struct grid_args *args,
    const struct cli_generation *generation, const struct mz_grid *mask,
    bool is_inverted, struct mz_mask_repair *repair, struct mz_graph *layout,
    struct mz_error *err);

/* Returns the size, in square cells, that the maze has if no side is given. A
 * named shape has as many cells as the preset. Any other mask fits inside a
 * preset that was named, and otherwise has a cell for each pixel. */
struct mz_point natural_size(const struct grid_args *args,
    const struct cli_generation *generation, const struct mz_grid *mask);

double crossing_share(const struct grid_args *args);

#endif
