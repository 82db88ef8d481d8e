/* tui/panel.h: a box in the middle of the screen, with text to read and
 * perhaps choices to make. Menus, help and summaries are all panels. */
#ifndef MZ_TUI_PANEL_H
#define MZ_TUI_PANEL_H

#include "tui/scene.h"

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
