/* A game that has ended becomes a line of the score file. One that is left
 * before its first move or answer does not. A failure goes to `warning`. */
#ifndef MAZE_PLAY_RECORD_H
#define MAZE_PLAY_RECORD_H

#include "cli/run.h"
#include "game/game.h"
#include "guess.h"

/* Returns whether the game is a personal best for its maze. */
bool record_maze(
    const struct mz_game *game, uint64_t fewest, struct mz_error *warning);
void record_guess(const struct cli_args *args,
    const struct guess_outcome *outcome, struct mz_error *warning);

#endif
