/* tui/loop.h: the one loop that plays every scene. */
#ifndef MZ_TUI_LOOP_H
#define MZ_TUI_LOOP_H

#include "tui/input.h"
#include "tui/painter.h"
#include "tui/scene.h"

/* Set the first three and zero the rest. */
struct mz_loop {
	struct mz_sink *out; /* standard output */
	struct mz_look look;
	struct mz_error *err;

	struct mz_input input;
	struct mz_painter painter;
	enum mz_scene_state state;
};

/* Takes over the keyboard on `fd`, until mz_loop_stop(). */
void mz_loop_start(struct mz_loop *loop, int fd);
void mz_loop_stop(struct mz_loop *loop);

/* Plays until the scene ends. */
bool mz_loop_play(struct mz_loop *loop, const struct mz_scene *scene);

/* Shows how the scene ended, and waits for a key if it asks for one. */
void mz_loop_end(struct mz_loop *loop, const struct mz_scene *scene);

#endif
