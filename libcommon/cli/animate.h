/* cli/animate.h: shows a search on the terminal. */
#ifndef CLI_ANIMATE_H
#define CLI_ANIMATE_H

#include "cli/groups/look.h"
#include "cli/run.h"
#include "maze/maze.h"

/* The field is a bool. */
extern const struct cli_option cli_animate_option;

/* The maze must have been solved. If run->out is no terminal, the user's own is
 * used; if there is none, nothing is shown. */
bool cli_animate(struct cli_run *run, const struct cli_look *options,
    const struct mz_maze *maze);

#endif
