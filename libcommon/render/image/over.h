/* render/image/over.h: paints a maze's route and ends on its own picture. */
#ifndef MZ_RENDER_IMAGE_OVER_H
#define MZ_RENDER_IMAGE_OVER_H

#include "codec/pixels.h"
#include "maze/maze.h"

/* Paints a green disc at the start and a red one at each goal. With
 * `with_route`, a known route is first painted as a smooth line down the middle
 * of the corridors. The map must have a column and a row for each of the
 * maze's. It fails only if memory is short. */
bool mz_draw_over(struct mz_pixels *pixels, const struct mz_picture_map *map,
    const struct mz_maze *maze, bool with_route, struct mz_error *err);

#endif
