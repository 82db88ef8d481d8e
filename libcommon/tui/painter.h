/* tui/painter.h: the bytes that turn the last frame into the next. */
#ifndef MZ_TUI_PAINTER_H
#define MZ_TUI_PAINTER_H

#include "tui/frame.h"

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

/* Prints lines below the frame. The next frame erases them. */
void mz_paint_below(struct mz_painter *painter, const struct mz_frame *lines,
    struct mz_sink *out);

/* Says that something else has written to the screen. */
static inline void
mz_painter_invalidate(struct mz_painter *painter)
{
	painter->dirty = true;
}

#endif
