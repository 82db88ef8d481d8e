/* reports.h: the three reports that maze-solve can write in place of mazes. */
#ifndef MAZE_SOLVE_REPORTS_H
#define MAZE_SOLVE_REPORTS_H

#include "cli/destination.h"
#include "options.h"
#include "solve/grade.h"

/* These do --check, --solver all and --scenario. Each checks its options and
 * then opens the destination. */
void check_attempts(struct cli_run *run, const struct solve_args *args,
    struct cli_destination *destination);
void compare_solvers(struct cli_run *run, const struct solve_args *args,
    struct cli_destination *destination);
void answer_scenario(struct cli_run *run, const struct solve_args *args,
    struct cli_destination *destination);

#endif
