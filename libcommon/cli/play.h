/* cli/play.h: what it takes to get a maze game going. */
#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include "cli/run.h"
#include "game/game.h"
#include "tui/loop.h"

/* Cuts the size asked for down to what the terminal can show, with a warning.
 * It does nothing if standard output is no terminal. */
bool cli_fit_terminal(struct cli_run *run);

/* Free the game whether or not this succeeds. */
bool cli_new_game(
    struct cli_run *run, const struct mz_maze *maze, struct mz_game *game);

void cli_loop_start(struct mz_loop *loop, struct cli_run *run, int fd);

/* py_maze's prompt, and the game if the answer is yes. */
void cli_offer_game(struct cli_run *run, const struct mz_maze *maze);

#endif
