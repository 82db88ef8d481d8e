/* cli/animate.h: shows a search on the terminal. */
#ifndef CLI_ANIMATE_H
#define CLI_ANIMATE_H

#include "cli/groups/look.h"
#include "cli/run.h"
#include "maze/maze.h"

/* This option sets a bool. */
extern const struct cli_option cli_animate_option;

/* The maze must have been solved. If run->out is not a terminal, the search is
 * shown on /dev/tty, or not at all if that cannot be opened. */
bool cli_animate(struct cli_run *run, const struct cli_look *options,
    const struct mz_maze *maze);

#endif
