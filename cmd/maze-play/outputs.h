/* outputs.h: checks a game's output files before it is played, so that a bad
 * name cannot cost the player a game; and writes the line of JSON for
 * --result. */
#ifndef MAZE_PLAY_OUTPUTS_H
#define MAZE_PLAY_OUTPUTS_H

#include "game/game.h"
#include "options.h"

/* Refuses a file that cannot be written, or that is the maze or the quiz pack.
 * NULL and "-" are standard output. */
bool check_output(
    struct cli_run *run, const struct play_args *args, const char *path);

/* Does that for standard output and --result, whose extension must suit
 * JSON. */
bool check_result(struct cli_run *run, const struct play_args *args);

/* A result is result_begin(), any number of counts, and result_end(). A count
 * of UINT64_MAX is unknown, and is written as null. */
void result_begin(struct mz_sink *out, enum mz_outcome outcome,
    const char *mode, const struct mz_seed *seed, int64_t played);
void result_add(struct mz_sink *out, const char *key, uint64_t count);
void result_end(struct mz_sink *out);

#endif
