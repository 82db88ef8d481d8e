/* cmd/maze-solve/solve.h: passes each maze on with a route, and shows the
 * search if asked. */
#ifndef MAZE_SOLVE_SOLVE_H
#define MAZE_SOLVE_SOLVE_H

#include "options.h"

void solve_mazes(struct cli_run *run, const struct solve_args *args);

#endif
