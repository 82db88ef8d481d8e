/* cli/play.h: prepares a maze for its mode, by adding the quest or the pickups
 * that the mode needs, and starts a game on it. */
#ifndef MZ_CLI_PLAY_H
#define MZ_CLI_PLAY_H

#include "cli/options/game.h"
#include "cli/options/writing.h"
#include "game/game.h"
#include "tui/loop.h"

/* On a terminal, warns if a new quest has fewer doors than `stages`, or if one
 * of them can be `bypassed`. It does nothing if `stages` is 0. */
void cli_quest_hints(struct cli_run *run, const struct mz_maze *maze,
    unsigned stages, bool bypassed);

/* Adds a quest or pickups to a maze that lacks what its mode needs, and drops a
 * quest that the mode does not use. The random draws come from the `given`
 * seed, else from the maze's, else from a random one. */
bool cli_fit_to_mode(struct cli_run *run, const struct cli_game *options,
    const struct mz_seed *given, struct mz_maze *maze);

/* Returns the seed for what a game adds to a maze: the given one, else the
 * maze's own. */
static inline const struct mz_seed *
cli_content_seed(const struct mz_seed *given, const struct mz_maze *maze)
{
	return given->kind != MZ_SEED_NONE ? given : &maze->seed;
}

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
