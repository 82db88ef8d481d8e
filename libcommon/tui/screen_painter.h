/* tui/screen_painter.h: the bytes that turn one whole screen into the next. */
#ifndef MZ_TUI_SCREEN_PAINTER_H
#define MZ_TUI_SCREEN_PAINTER_H

#include "tui/screen.h"

/* A painter starts out zeroed. Free `shown` when it is done with. */
struct mz_screen_painter {
	struct mz_screen shown;
	bool is_known; /* the terminal still shows that */
};

/* Writes only what has changed, and leaves no colour on. The painter keeps the
 * screen, and leaves an old one in its place. */
void mz_paint_screen(struct mz_screen_painter *painter,
    struct mz_screen *screen, struct mz_sink *out);

#endif
