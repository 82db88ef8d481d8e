/* game.h: the original's game, and the room that it needs. */
#ifndef PY_MAZE_GAME_H
#define PY_MAZE_GAME_H

#include "options.h"

/* Cuts a size down to what the terminal can show in a game, with a warning. It
 * does nothing if standard output is no terminal. */
bool fit_terminal(struct cli_run *run, const struct py_maze_args *args,
    struct cli_size *size);

/* Asks whether to play the maze, and plays it if the answer is yes. */
void offer_game(struct cli_run *run, const struct py_maze_args *args,
    const struct mz_maze *maze);

#endif
