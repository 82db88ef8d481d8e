/* cmd/maze-solve/scenario.h: --scenario, which answers the problems of a
 * benchmark. */
#ifndef MAZE_SOLVE_SCENARIO_H
#define MAZE_SOLVE_SCENARIO_H

#include "options.h"

void answer_scenario(struct cli_run *run, const struct solve_args *args);

#endif
