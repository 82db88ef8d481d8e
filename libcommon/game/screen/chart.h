/* game/screen/chart.h: the small map of a maze that is too large for the
 * screen.
 */
#ifndef MZ_GAME_SCREEN_CHART_H
#define MZ_GAME_SCREEN_CHART_H

#include "game/screen/stage.h"

/* Draws the map in a box at the top of the area, with a pointer to the nearest
 * goal under it. `shown` is the part of the maze that is on the screen, in
 * spots. */
void mz_draw_chart(const struct mz_stage *stage, struct mz_screen *screen,
    struct mz_area area, struct mz_area shown);

#endif
