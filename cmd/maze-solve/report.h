/* cmd/maze-solve/report.h: where a report goes, when one is written in place of
 * mazes. */
#ifndef MAZE_SOLVE_REPORT_H
#define MAZE_SOLVE_REPORT_H

#include "options.h"

/* A report is CSV, unless --format or the name of the output says JSON. */
bool wants_json_report(const struct solve_args *args);

/* Refuses an output whose name does not suit a report. `option` asks for the
 * report. */
bool check_report_name(
    struct cli_run *run, const struct solve_args *args, const char *option);

#endif
