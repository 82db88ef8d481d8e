/* quiz/portrait.h: a monster's portrait, as far as the fog shows it. */
#ifndef MAZE_PLAY_QUIZ_PORTRAIT_H
#define MAZE_PLAY_QUIZ_PORTRAIT_H

#include "rules.h"
#include "tui/frame.h"

/* Adds the current round's portrait as `height` lines of exactly `width`
 * columns. It is cropped to that size, which must not be more than its own. */
void quiz_add_portrait(struct mz_frame *frame, const struct quiz_game *game,
    const struct mz_look *look, uint32_t width, uint32_t height);

#endif
