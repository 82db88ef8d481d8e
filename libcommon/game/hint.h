/* game/hint.h: the next move towards a goal, from anywhere.
 * One search, made at the first hint, serves all later ones. */
#ifndef MZ_GAME_HINT_H
#define MZ_GAME_HINT_H

#include "maze/ends.h"
#include "maze/moves.h"

/* Starts out zeroed. */
struct mz_hints {
	/* A node has two bits: 1 + its distance from a goal modulo 3, or 0 if
	 * it has none. Neighbours differ by one at most, so that is enough. */
	uint64_t *codes;
};

/* Makes the search, unless that has been done. */
bool mz_hints_prepare(
    struct mz_hints *hints, const struct mz_maze *maze, struct mz_error *err);

/* Finds the first move of the route that the solver would take from a node.
 * Returns false on a goal, and where there is no way to one. */
bool mz_hint(const struct mz_hints *hints, const struct mz_maze *maze,
    uint64_t from, struct mz_move *move);

void mz_hints_free(struct mz_hints *hints);

#endif
