/* How a game went, for --result. */
#ifndef MAZE_PLAY_RESULT_H
#define MAZE_PLAY_RESULT_H

#include "cli/run.h"
#include "game/game.h"
#include "guess.h"

/* Fails now, rather than after the game, if the file cannot be written. */
bool result_check(struct cli_run *run);

const char *result_outcome_name(enum mz_outcome outcome);

/* Each is one line of JSON. */
void result_of_guess(struct mz_sink *out, const struct guess_outcome *outcome,
    const struct mz_seed *seed);
void result_of_maze(
    struct mz_sink *out, const struct mz_game *game, uint64_t fewest);

/* Writes it where --result says. */
bool result_write(const struct cli_run *run, const struct mz_sink *result,
    struct mz_error *err);

#endif
