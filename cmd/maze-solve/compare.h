/* cmd/maze-solve/compare.h: --solver all, which reports how each solver fares.
 */
#ifndef MAZE_SOLVE_COMPARE_H
#define MAZE_SOLVE_COMPARE_H

#include "options.h"

void compare_solvers(struct cli_run *run, const struct solve_args *args);

#endif
