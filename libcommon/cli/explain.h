/* cli/explain.h: says, for --explain, what was detected in an input. */
#ifndef CLI_EXPLAIN_H
#define CLI_EXPLAIN_H

#include "cli/maze_input.h"

/* The maze is NULL if it was refused. Call this before its ends are moved. */
void cli_explain_reading(
    const struct cli_maze_input *input, const struct mz_maze *maze);

/* Call this afterwards. */
void cli_explain_ends(
    const struct cli_maze_input *input, const struct mz_maze *maze);

#endif
