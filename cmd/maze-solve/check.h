/* check.h: grades an attempt at each maze, for --check. */
#ifndef MAZE_SOLVE_CHECK_H
#define MAZE_SOLVE_CHECK_H

#include "options.h"

void check_attempts(struct cli_run *run, const struct solve_args *args);

#endif
