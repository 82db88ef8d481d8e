/* tui/ending.h: the last frame of a game, and the lines below it. */
#ifndef MZ_TUI_ENDING_H
#define MZ_TUI_ENDING_H

#include "tui/painter.h"
#include "tui/scene.h"

/* Whether the ending asks for a key before the program goes. */
static inline bool
mz_ending_waits(enum mz_outcome outcome)
{
	return outcome == MZ_WON || outcome == MZ_CAUGHT;
}

/* Cuts the frame to leave room for the ending and the cursor's row, so that
 * nothing scrolls. `goodbye` is for an interrupt during the wait. */
void mz_paint_ending(struct mz_painter *painter, const struct mz_scene *scene,
    enum mz_outcome outcome, bool goodbye, struct mz_view view,
    struct mz_sink *out);

#endif
