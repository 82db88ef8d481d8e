/* main.h: the original's game, and the room that it needs. */
#ifndef PY_MAZE_MAIN_H
#define PY_MAZE_MAIN_H

#include "cli/run.h"
#include "options.h"

/* Keeps --save from destroying part of the file that --load read. */

/* Refuses to save over the loaded file if that holds anything which the save
 * would drop, and which could not be worked out again. */
bool check_rewrite(struct cli_run *run, const struct py_maze_args *args);

#endif
