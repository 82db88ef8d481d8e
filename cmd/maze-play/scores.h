/* The score file: where it is, adding a game to it, and --scores. */
#ifndef MAZE_PLAY_SCORES_H
#define MAZE_PLAY_SCORES_H

#include "cli/run.h"
#include "game/mode.h"
#include "game/scores/score.h"

/* Appends a game. *best says whether it is a win that beats every earlier one
 * in its maze and mode. */
bool scores_add(const struct mz_score *score, bool *best, struct mz_error *err);

/* Prints the best results of one mode, or with NULL of each. */
void scores_show(struct cli_run *run, const struct mz_mode *only);

#endif
