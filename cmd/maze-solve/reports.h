/* reports.h: the three reports that maze-solve can write in place of mazes, and
 * the helpers that they share. */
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

/* A report is CSV, unless --format or the name of the output says JSON. */
bool wants_json_report(const struct solve_args *args);

/* Refuses an output whose name is numbered, or does not suit CSV or JSON.
 * `option` is the one that asked for the report. */
bool check_report_name(
    struct cli_run *run, const struct solve_args *args, const char *option);

/* Writes a separator and a count. MZ_NO_COUNT is empty in CSV, null in JSON. */
void put_report_count(
    struct mz_sink *out, bool as_json, const char *key, uint64_t count);

#endif
