/* tui/ending.h: a scene's last frame, and the lines below it. */
#ifndef MZ_TUI_ENDING_H
#define MZ_TUI_ENDING_H

#include "tui/painter.h"
#include "tui/scene.h"

/* The frame is cut to leave room for the ending and for the cursor's row, so
 * that nothing scrolls. `goodbye` is for an interrupt while the ending waits.
 */
void mz_paint_ending(struct mz_painter *painter, const struct mz_scene *scene,
    enum mz_scene_state state, bool goodbye, struct mz_view view,
    struct mz_sink *out);

#endif
