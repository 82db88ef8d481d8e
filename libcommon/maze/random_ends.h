/* maze/random_ends.h: draws the ends that are to be random, and keeps ends
 * distinct. It serves maze/chosen_ends.c. */
#ifndef MZ_MAZE_RANDOM_ENDS_H
#define MZ_MAZE_RANDOM_ENDS_H

#include "maze/chosen_ends.h"

/* Draws an open node for each chosen end that is random. The fixed ends must be
 * in place already, since each draw avoids the other ends while there is room.
 * The generator is seeded from the maze's seed, but is not the one that carves,
 * so that the draws change no wall. */
bool mz_draw_random_ends(struct mz_maze *maze,
    const struct mz_chosen_ends *chosen, struct mz_error *err);

/* Keeps only the first of any equal nodes. */
bool mz_drop_repeated_nodes(struct mz_list *nodes, struct mz_error *err);

#endif
