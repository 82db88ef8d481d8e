/* cli/play.h: what it takes to get a game going. */
#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include "cli/options/game.h"
#include "cli/options/look.h"
#include "cli/run.h"
#include "game/game.h"
#include "tui/loop.h"

/* Returns the rules that the options ask for, with no extras. */
struct mz_rules cli_rules(const struct cli_game *options);

/* `seed` is the one that was given, and may be none. Free the game whether or
 * not this succeeds. */
bool cli_new_game(struct mz_game *game, const struct mz_maze *maze,
    const struct mz_rules *rules, const struct mz_seed *seed,
    struct mz_error *err);

/* Takes over the keyboard on `fd` and the screen, until mz_loop_stop(). */
void cli_start_loop(struct mz_loop *loop, struct cli_run *run,
    const struct cli_look *look, int fd);

#endif
