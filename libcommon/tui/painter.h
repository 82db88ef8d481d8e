/* tui/painter.h: the bytes that turn the last frame into the next. */
#ifndef MZ_TUI_PAINTER_H
#define MZ_TUI_PAINTER_H

#include "tui/frame.h"
#include "tui/scene.h"
#include "tui/screen.h"

/* The bytes that turn one whole screen into the next. */

/* A painter starts out zeroed. Free `shown` when it is done with. */
struct mz_screen_painter {
	struct mz_screen shown;
	bool is_known; /* the terminal still shows that */
};

/* Writes only what has changed, and leaves no colour on. The painter keeps the
 * screen, and leaves an old one in its place. */
void mz_paint_screen(struct mz_screen_painter *painter,
    struct mz_screen *screen, struct mz_sink *out);

#define MZ_CLEAR_SCREEN "\033[2J\033[H"

/* A painter starts out zeroed. */
struct mz_painter {
	/* This goes before each frame if the cursor cannot be addressed. */
	const char *plain_preface;

	struct mz_frame shown;
	uint32_t columns, rows; /* when it was drawn */
	uint64_t used;		/* rows from the top that may hold anything */
	bool begun;		/* a frame has been painted */
	bool dirty;		/* the screen may no longer match `shown` */
};

/* Takes the frame, and leaves a cleared one in its place. Lines are addressed
 * by row, with no newline, so that nothing scrolls; the cursor is left on the
 * row below. A view with no size gets each changed frame whole instead. */
void mz_paint(struct mz_painter *painter, struct mz_frame *frame,
    const struct mz_view *view, struct mz_sink *out);

/* Says that something else has written to the screen. */
static inline void
mz_painter_invalidate(struct mz_painter *painter)
{
	painter->dirty = true;
}

/* A scene's last frame, and the lines below it. */

/* The frame is cut to leave room for the ending and for the cursor's row, so
 * that nothing scrolls. `goodbye` is for an interrupt while the ending waits.
 */
void mz_paint_ending(struct mz_painter *painter, const struct mz_scene *scene,
    enum mz_scene_state state, bool goodbye, struct mz_view view,
    struct mz_sink *out);

#endif
