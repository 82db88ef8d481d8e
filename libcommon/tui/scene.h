/* tui/scene.h: the interface between the event loop and a game, a menu or
 * anything else that it runs. */
#ifndef MZ_TUI_SCENE_H
#define MZ_TUI_SCENE_H

#include "tui/keys.h"
#include "tui/screen.h"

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
	bool (*step)(void *self, enum mz_key key, int64_t now,
	    struct mz_turn *turn, struct mz_error *err);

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

#endif
