/* maze.h: loads or makes one maze, plays it and passes it on. */
#ifndef MAZE_PLAY_MAZE_H
#define MAZE_PLAY_MAZE_H

#include "session.h"

/* Whether no file was named, and a terminal is both the input and the output.
 */
bool has_only_a_terminal(const struct cli_run *run);

void play_maze(struct session *session);

#endif
