/* tui/loop.h: the one loop that plays every game, for py_maze and maze-play. */
#ifndef MZ_TUI_LOOP_H
#define MZ_TUI_LOOP_H

#include "cli/run.h"
#include "term/keyboard.h"
#include "tui/painter.h"
#include "tui/scene.h"

struct cli_loop {
	struct cli_run *run;
	struct term_keyboard keyboard;
	char typed[4096]; /* read, and not yet played */
	size_t first, count;
	int64_t typed_at;
	bool any_typed, ended, resumed;

	struct mz_painter painter;
	struct mz_look look;
	int64_t began; /* moved on by any time spent suspended */
};

/* Takes over the keyboard on `fd`, until cli_loop_stop(). */
void cli_loop_start(struct cli_loop *loop, struct cli_run *run, int fd);
void cli_loop_stop(struct cli_loop *loop);

/* Waits a moment, and says whether the keys have ended before they began. */
bool cli_loop_is_dry(struct cli_loop *loop);

/* Asks a question and takes one byte as the answer, lower-cased; -1 for an
 * interrupt or the end of input. */
int cli_loop_ask(struct cli_loop *loop, const char *question);

/* Plays until the game ends. MZ_PLAYING is a failure. */
enum mz_outcome cli_loop_play(
    struct cli_loop *loop, const struct mz_scene *scene);

/* Shows the ending, and waits for a key if it asks for one. */
void cli_loop_end(struct cli_loop *loop, const struct mz_scene *scene,
    enum mz_outcome outcome);

#endif
