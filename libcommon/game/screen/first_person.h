/* game/screen/first_person.h: a square maze as the player would see it, with a
 * map in the corner. */
#ifndef MZ_GAME_SCREEN_FIRST_PERSON_H
#define MZ_GAME_SCREEN_FIRST_PERSON_H

#include "game/screen/stage.h"

/* What lies ahead of the player, in square pixels. */

bool mz_draw_first_person(const struct mz_stage *stage,
    struct mz_screen *screen, struct mz_area area, struct mz_error *err);

#endif
