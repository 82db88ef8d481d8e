/* game/scores/digest.h: a name for a maze, whatever its seed or file. */
#ifndef MZ_GAME_SCORES_DIGEST_H
#define MZ_GAME_SCORES_DIGEST_H

#include "maze/ends.h"

#define MZ_DIGEST_DIGITS 16U

/* Makes hexadecimal digits that depend on the walls, ends, doors and boxes
 * alone, and on the pickups if those matter. Score files hold them, so the
 * recipe must never change. */
bool mz_maze_digest(const struct mz_maze *maze, bool pickups_matter,
    char digits[MZ_DIGEST_DIGITS + 1], struct mz_error *err);

#endif
