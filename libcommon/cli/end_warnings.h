/* cli/end_warnings.h: tells the user of chosen ends that spoil a maze. */
#ifndef CLI_END_WARNINGS_H
#define CLI_END_WARNINGS_H

#include "cli/run.h"
#include "maze/chosen_ends.h"

/* If any end was chosen, this warns of a goal on the start, or of a quest that
 * cannot be won. A run gives each warning at most twice. The maze is named by
 * its number, and by its file unless that is NULL. */
bool cli_warn_of_ends(struct cli_run *run, const struct mz_maze *maze,
    const struct mz_chosen_ends *chosen, const char *file, uint64_t number);

#endif
