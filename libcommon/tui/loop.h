/* tui/loop.h: the event loop, which reads keys, steps a scene and paints it. */
#ifndef MZ_TUI_LOOP_H
#define MZ_TUI_LOOP_H

#include "tui/input.h"
#include "tui/scene.h"

/* Set the first three and zero the rest. */
struct mz_loop {
	struct mz_sink *out; /* standard output */
	struct mz_look look;
	struct mz_error *err;

	struct mz_input input;
	struct mz_painter painter;
	struct mz_screen_painter screen_painter;
	enum mz_scene_state state;
};

/* Takes over the keyboard on `fd`, until mz_loop_stop(). */
void mz_loop_start(struct mz_loop *loop, int fd);
void mz_loop_stop(struct mz_loop *loop);

/* Returns the current view. It is 0 by 0 unless the cursor can be addressed. */
struct mz_view mz_loop_view(const struct mz_loop *loop);

/* Goes to the alternate screen, where any number of scenes may be played, or
 * back. A scene that has draw() must be played there. */
void mz_loop_use_alternate_screen(struct mz_loop *loop, bool use);

/* Plays until the scene ends. */
bool mz_loop_play(struct mz_loop *loop, const struct mz_scene *scene);

/* Shows how the scene ended, and waits for a key if it asks for one. */
void mz_loop_end(struct mz_loop *loop, const struct mz_scene *scene);

#endif
