/* game/full_screen/layout.h: divides the full screen between the maze, the
 * minimap and the status line, and draws them. */
#ifndef MZ_GAME_FULL_SCREEN_LAYOUT_H
#define MZ_GAME_FULL_SCREEN_LAYOUT_H

#include "game/full_screen/ui.h"

/* The rows kept for the status line. The maze may take all the others. */
#define MZ_STATUS_ROWS 1U

bool mz_draw_ui(
    struct mz_game_ui *ui, struct mz_screen *screen, struct mz_error *err);

#endif
