/* cmd/maze-gen/manner.h: the options for the manner of carving: its leanings
 * and its symmetry. */
#ifndef MAZE_GEN_MANNER_H
#define MAZE_GEN_MANNER_H

#include "cli/option.h"

/* The field of the first two is a struct mz_bias, and that of the last an
 * enum mz_symmetry. */
extern const struct cli_option bias_option, straight_option, symmetry_option;

#endif
