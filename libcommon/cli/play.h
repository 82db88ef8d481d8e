/* cli/play.h: what it takes to get a game going. */
#ifndef MZ_CLI_PLAY_H
#define MZ_CLI_PLAY_H

#include "cli/options/game.h"
#include "cli/options/writing.h"
#include "cli/run.h"
#include "game/game.h"
#include "maze/maze.h"
#include "tui/loop.h"

/* Gives a maze the quest or the pickups that its game needs. */

#define CLI_BYPASSED "a loop leads round a door, so the quest can be cut short"

/* On a terminal, says how a quest that was just laid falls short of the stages
 * that were asked for. With no stages it says nothing. */
void cli_quest_hints(struct cli_run *run, const struct mz_maze *maze,
    unsigned stages, bool bypassed);

/* Readies a loaded maze. With no stages its quest is dropped, and otherwise it
 * gets one if it has none. That is laid from the given seed, else the maze's,
 * else a random one. */
bool cli_set_up_quest(struct cli_run *run, struct mz_maze *maze,
    unsigned stages, const struct mz_seed *given);

/* Scatters pickups, from the same seed, over a maze that has none. */
bool cli_set_up_pickups(
    struct cli_run *run, struct mz_maze *maze, const struct mz_seed *given);

/* The seed for what a game adds to a maze: the given one, else the maze's own.
 */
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
