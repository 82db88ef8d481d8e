/* outputs.h: checks a game's files before it is played, so that no game is
 * lost. */
#ifndef MAZE_PLAY_OUTPUTS_H
#define MAZE_PLAY_OUTPUTS_H

#include "options.h"

/* Refuses a file that cannot be written, or that is the maze or the pack. NULL
 * and "-" are standard output. */
bool check_output(
    struct cli_run *run, const struct play_args *args, const char *path);

/* Does that for --result, whose name must also promise nothing but JSON. */
bool check_result(struct cli_run *run, const struct play_args *args);

#endif
