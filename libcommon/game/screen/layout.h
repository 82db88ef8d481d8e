/* game/screen/layout.h: shares the screen between the maze and the rest. */
#ifndef MZ_GAME_SCREEN_LAYOUT_H
#define MZ_GAME_SCREEN_LAYOUT_H

#include "game/screen/stage.h"

/* The status has a row under the maze, which may have all the others. */
#define MZ_STATUS_ROWS 1U

bool mz_draw_stage(
    struct mz_stage *stage, struct mz_screen *screen, struct mz_error *err);

#endif
