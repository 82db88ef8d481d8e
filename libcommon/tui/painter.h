/* tui/painter.h: writes the escape sequences that update a terminal from what
 * it last showed. There is one painter for grids of cells (tui/screen.h), and
 * one for frames of lines (tui/frame.h). */
#ifndef MZ_TUI_PAINTER_H
#define MZ_TUI_PAINTER_H

#include "tui/scene.h"

/* Starts out zeroed. The caller frees `shown`. */
struct mz_screen_painter {
	struct mz_screen shown;
	bool is_valid; /* the terminal still shows `shown` */
};

/* Writes only what has changed, and leaves no colour on. The painter keeps
 * *screen, and swaps in its previous one for reuse. */
void mz_paint_screen(struct mz_screen_painter *painter,
    struct mz_screen *screen, struct mz_sink *out);

#define MZ_CLEAR_SCREEN "\033[2J\033[H"

/* Starts out zeroed. The caller frees `shown`. */
struct mz_painter {
	/* This goes before each frame if the cursor cannot be addressed. */
	const char *frame_prefix;

	struct mz_frame shown;
	uint32_t columns, rows; /* when it was drawn */
	uint64_t used;		/* rows from the top that may hold anything */
	bool begun;		/* a frame has been painted */
	bool dirty; /* set this if anything else writes to the screen */
};

/* Keeps *frame, and swaps in a cleared one for reuse. Lines are addressed by
 * row, with no newline, so that nothing scrolls; the cursor is left on the row
 * below. A view with no size gets each changed frame whole instead. */
void mz_paint(struct mz_painter *painter, struct mz_frame *frame,
    const struct mz_view *view, struct mz_sink *out);

/* Paints a scene's last frame, and its summary below. The frame is cut to leave
 * room for the summary and the cursor's row, so that nothing scrolls. Set
 * `goodbye` after an interrupt while the summary was waiting for a key. */
void mz_paint_ending(struct mz_painter *painter, const struct mz_scene *scene,
    enum mz_scene_state state, bool goodbye, struct mz_view view,
    struct mz_sink *out);

#endif
