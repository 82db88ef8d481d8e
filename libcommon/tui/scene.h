/* tui/scene.h: a game as the play loop sees it. */
#ifndef MZ_TUI_SCENE_H
#define MZ_TUI_SCENE_H

#include "game/key.h"
#include "tui/frame.h"

/* What the loop has to know after each turn. */
struct mz_turn {
	enum mz_outcome outcome;
	int64_t due; /* when a turn is next needed without a key */
	bool deaf;   /* keys are to be kept back until then */
};

struct mz_scene {
	void *game;
	bool (*step)(void *game, enum mz_key key, int64_t now,
	    struct mz_turn *turn, struct mz_error *err);

	/* These add lines to an empty frame, and depend on nothing else. The
	 * summary is what follows a win, a catch or a quit. */
	void (*frame)(const void *game, const struct mz_view *view,
	    struct mz_frame *frame);
	void (*summary)(const void *game, const struct mz_view *view,
	    struct mz_frame *frame);

	/* Whether no line may be wider than the screen. The original's are. */
	bool wraps;
};

#endif
