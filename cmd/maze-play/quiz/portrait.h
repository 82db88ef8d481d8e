/* quiz/portrait.h: a monster's portrait, as far as the fog shows it. */
#ifndef MAZE_PLAY_QUIZ_PORTRAIT_H
#define MAZE_PLAY_QUIZ_PORTRAIT_H

#include "rules.h"
#include "tui/frame.h"

/* Adds the portrait of the round in play as `height` lines of exactly `width`
 * columns. Neither may be more than it has; with less, its edges are cut. */
void mz_add_portrait(struct mz_frame *frame, const struct mz_guess *game,
    const struct mz_look *look, uint32_t width, uint32_t height);

#endif
