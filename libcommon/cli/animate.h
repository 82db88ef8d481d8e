/* cli/animate.h: shows a search on the terminal. */
#ifndef CLI_ANIMATE_H
#define CLI_ANIMATE_H

#include "cli/run.h"

/* The maze must have been solved. If run->out is no terminal, the user's own is
 * used; if there is none, nothing is shown. */
bool cli_animate(struct cli_run *run, const struct mz_maze *maze);

#endif
