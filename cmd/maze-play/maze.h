/* maze.h: a single game, in a maze that is loaded or generated for it. */
#ifndef MAZE_PLAY_MAZE_H
#define MAZE_PLAY_MAZE_H

#include "session.h"

/* Whether no file was named, and both input and output are a terminal. */
bool has_only_a_terminal(const struct cli_run *run);

/* Returns the mode that --mode named, else the one that the maze was made for.
 * In that case --limit turns a plain game into a timed one. */
const struct mz_mode *mode_for(
    const struct play_args *args, const struct mz_maze *maze);

void play_maze(struct session *session);

#endif
