/* save/read/cut.h: notices a save whose last rows are missing. */
#ifndef MZ_SAVE_READ_CUT_H
#define MZ_SAVE_READ_CUT_H

#include "maze/maze.h"

/* Whether a maze is walled at its top and sides, but not at its bottom. */
bool mz_lacks_bottom_wall(const struct mz_maze *maze);

#endif
