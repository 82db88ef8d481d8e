/* cmd/maze-solve/report.h: what the reports share that are written in place of
 * mazes. */
#ifndef MAZE_SOLVE_REPORT_H
#define MAZE_SOLVE_REPORT_H

#include "options.h"
#include "solve/grade.h"

/* A report is CSV, unless --format or the name of the output says JSON. */
bool wants_json_report(const struct solve_args *args);

/* The first refuses an output whose name is numbered, and the second also one
 * that does not suit a report. `option` asks for the report. */
bool check_single_name(
    struct cli_run *run, const struct solve_args *args, const char *option);
bool check_report_name(
    struct cli_run *run, const struct solve_args *args, const char *option);

/* Writes a field that is not a row's first. MZ_NO_COUNT is empty, or null. */
void put_report_count(
    struct mz_sink *out, bool as_json, const char *key, uint64_t count);

#endif
