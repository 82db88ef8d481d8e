/* game/hint.h: the next step towards a goal, from anywhere.
 * One search, made at the first hint, serves all later ones. */
#ifndef MZ_GAME_HINT_H
#define MZ_GAME_HINT_H

#include "maze/ends.h"

/* Starts out zeroed. Release `distance` with mz_free(). */
struct mz_hints {
	/* Two bits a position: 1 + its distance from a goal modulo 3, or 0 if
	 * it has none. Neighbours differ by one at most, so that is enough. */
	uint64_t *distance;
	uint64_t pitch;
};

/* *dir is the first step of the route that the solver would find from there,
 * or MZ_DIRS on a goal or with no way to one. */
bool mz_hint(struct mz_hints *hints, const struct mz_maze *maze,
    struct mz_pos from, unsigned *dir, struct mz_error *err);

#endif
