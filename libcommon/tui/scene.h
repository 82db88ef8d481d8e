/* tui/scene.h: the interface between the event loop and a game, a menu or
 * anything else that it runs. */
#ifndef MZ_TUI_SCENE_H
#define MZ_TUI_SCENE_H

#include "tui/frame.h"
#include "tui/keys.h"

enum mz_scene_state {
	MZ_SCENE_RUNNING,
	MZ_SCENE_FINISHED,   /* its summary waits for a key */
	MZ_SCENE_QUIT,	     /* its summary does not wait */
	MZ_SCENE_INTERRUPTED /* it has no summary */
};

/* What the loop has to know after each turn. */
struct mz_turn {
	enum mz_scene_state state;
	int64_t due; /* when a turn is next needed without a key */
	bool paused; /* keys are queued until then */
};

struct mz_scene {
	void *self;

	/* Plays a turn. A scene that can fail is made with the loop's error,
	 * and leaves its failure there. */
	struct mz_turn (*step)(void *self, enum mz_key key, int64_t now);

	/* These add lines to an empty frame, and have no other effect. */
	void (*frame)(const void *self, const struct mz_view *view,
	    struct mz_frame *frame);
	void (*summary)(const void *self, const struct mz_view *view,
	    struct mz_frame *frame);

	/* Whether lines are wrapped to the screen's width. The original's game
	 * leaves that to the terminal. */
	bool wraps;

	/* A scene that takes the whole screen has this in place of frame(). The
	 * screen is blank, and the scene may remember how it was laid out. */
	bool (*draw)(
	    void *self, struct mz_screen *screen, struct mz_error *err);
};

/* painter.c: writes the escape sequences that update a terminal from what
 * it last showed. There is one painter for grids of cells and one for frames of
 * lines. */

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

/* panel.c: a box in the middle of the screen, with text to read and
 * perhaps choices to make. Menus, help and summaries are all panels. */

struct mz_choice {
	const char *label;
	const char *detail; /* shown at the right, if not NULL */
	char key;	    /* picks it at once, if not 0 */
};

/* Set any of the fields down to `cursor`, and zero the rest. */
struct mz_panel {
	const char *title, *footer;

	/* A line that is too long is wrapped. If it contains two spaces in a
	 * row, the continuation is indented to the text after them. A table is
	 * scrolled sideways instead. */
	struct mz_text text;
	bool is_table;

	/* With no choices, any key that does not scroll closes the panel. */
	const struct mz_choice *choices;
	size_t choice_count;
	bool has_settings; /* left and right close the panel too */

	/* Ignore arrow keys until one held down during play is released. */
	bool follows_play;

	const struct mz_scene *backdrop; /* drawn behind, if it has draw() */
	size_t cursor;

	/* The key that closed the panel: MZ_KEY_ENTER if the choice at the
	 * cursor was picked, and MZ_KEY_ESCAPE for any key that quits. */
	enum mz_key closed_by;

	size_t top, left;	  /* the scroll offsets */
	size_t max_top, max_left; /* their limits at the last drawing */
	int64_t last_arrow;
};

/* This is the scene's draw(), so `self` is the panel. */
bool mz_panel_draw(void *self, struct mz_screen *screen, struct mz_error *err);

/* Acts on a key, and returns whether the panel is still open. */
bool mz_panel_press(struct mz_panel *panel, enum mz_key key);

/* The scene ends as MZ_SCENE_QUIT, unless it is interrupted. */
struct mz_scene mz_panel_scene(struct mz_panel *panel);

#endif
