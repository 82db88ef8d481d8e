/* tui/loop.h: the event loop, which reads keys, steps a scene and paints it. */
#ifndef MZ_TUI_LOOP_H
#define MZ_TUI_LOOP_H

#include "tui/host.h"
#include "tui/scene.h"

/* Set the first three, zero the rest, and start the input. */
struct mz_loop {
	struct mz_sink *out; /* standard output */
	struct mz_look look;
	struct mz_error *err;

	struct mz_input input;
	struct mz_painter painter;
	struct mz_screen_painter screen_painter;
	enum mz_scene_state state;

	/* These are kept between turns only to reuse their memory. */
	struct mz_frame frame;
	struct mz_screen screen;
	struct mz_sink painted;
};

void mz_loop_stop(struct mz_loop *loop);

/* Returns the current view. It is 0 by 0 unless the cursor can be addressed. */
struct mz_view mz_loop_view(const struct mz_loop *loop);

/* Plays until the scene ends. One that has draw() goes to the alternate screen,
 * and the loop stays there for any more. */
bool mz_loop_play(struct mz_loop *loop, const struct mz_scene *scene);

/* Shows how the scene ended, and waits for a key if it asks for one. */
void mz_loop_end(struct mz_loop *loop, const struct mz_scene *scene);

#endif
