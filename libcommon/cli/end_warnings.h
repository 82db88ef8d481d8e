/* cli/end_warnings.h: tells the user of chosen ends that spoil a maze. */
#ifndef CLI_END_WARNINGS_H
#define CLI_END_WARNINGS_H

#include "cli/run.h"
#include "maze/chosen_ends.h"

/* Both of these are silent unless an end was chosen, and a run gives each
 * warning at most twice. A maze is named by its number, and by its file unless
 * that is NULL. */

/* Warns of a goal on the start. */
void cli_warn_of_start(struct cli_run *run, const struct mz_maze *maze,
    const struct mz_chosen_ends *chosen, const char *file, uint64_t number);

/* Does that, and also warns of a quest that cannot be won. A quest that was
 * laid after its ends were chosen always can be, and needs no such check. */
bool cli_warn_of_ends(struct cli_run *run, const struct mz_maze *maze,
    const struct mz_chosen_ends *chosen, const char *file, uint64_t number);

#endif
