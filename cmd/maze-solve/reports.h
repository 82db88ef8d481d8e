/* reports.h: --scenario, which answers the problems of a
 * benchmark. */
#ifndef MAZE_SOLVE_REPORTS_H
#define MAZE_SOLVE_REPORTS_H

#include "options.h"
#include "solve/grade.h"

/* What the reports share that are written in place of
 * mazes. */

/* A report is CSV, unless --format or the name of the output says JSON. */
bool wants_json_report(const struct solve_args *args);

/* The first refuses an output whose name is numbered, and the second also one
 * that does not suit a report. `option` asks for the report. */
bool check_report_name(
    struct cli_run *run, const struct solve_args *args, const char *option);

/* Writes a field that is not a row's first. MZ_NO_COUNT is empty, or null. */
void put_report_count(
    struct mz_sink *out, bool as_json, const char *key, uint64_t count);

/* --solver all, which reports how each solver fares.
 */

void compare_solvers(struct cli_run *run, const struct solve_args *args);

void answer_scenario(struct cli_run *run, const struct solve_args *args);

/* Grades an attempt at each maze, for --check. */

void check_attempts(struct cli_run *run, const struct solve_args *args);

#endif
