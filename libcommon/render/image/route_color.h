/* render/image/route_color.h: a colour that stands out from a picture. */
#ifndef MZ_RENDER_IMAGE_ROUTE_COLOR_H
#define MZ_RENDER_IMAGE_ROUTE_COLOR_H

#include "codec/pixels.h"
#include "maze/maze.h"

#define MZ_OVER_RED 0xE81C24U

/* Returns red, unless the picture has that hue in the maze's walls or along its
 * route. Then it returns blue or, failing that, amber. */
uint32_t mz_route_color(const struct mz_pixels *pixels,
    const struct mz_picture_map *map, const struct mz_maze *maze);

#endif
