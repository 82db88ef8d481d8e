/* maze.h: loads or makes one maze, plays it and passes it on. */
#ifndef MAZE_PLAY_MAZE_H
#define MAZE_PLAY_MAZE_H

#include "session.h"

/* Whether no file was named, and a terminal is both the input and the output.
 */
bool has_only_a_terminal(const struct cli_run *run);

/* A time limit makes a plain game a timed one, unless the mode was named. */
const struct mz_mode *mode_for(
    const struct play_args *args, const struct mz_maze *maze);

void play_maze(struct session *session);

#endif
