/* game/hint.h: the next move towards a goal or a win, from anywhere. */
#ifndef MZ_GAME_HINT_H
#define MZ_GAME_HINT_H

#include "maze/ends.h"
#include "maze/rules.h"

/* Starts out zeroed. */
struct mz_hints {
	/* Two bits for each node: 1 + its distance from a goal modulo 3, or 0
	 * if no goal can be reached. The distances of neighbours differ by at
	 * most one, so that is enough to tell which is nearer. */
	uint64_t *distances;

	/* A walk that wins is kept for as long as the player follows it. */
	struct mz_route plan;
	uint64_t steps_followed;
};

/* Fills in `distances` by breadth-first search from the goals, the first time
 * that it is called. */
bool mz_hints_prepare(
    struct mz_hints *hints, const struct mz_maze *maze, struct mz_error *err);

/* Finds the first move of the route that the solver would take from a node.
 * Returns false on a goal, and where there is no way to one. */
bool mz_hint_to_goal(const struct mz_hints *hints, const struct mz_maze *maze,
    uint64_t from, struct mz_move *move);

/* Plans a winning walk from where the player is, unless one is kept. */
bool mz_hints_plan(struct mz_hints *hints, const struct mz_player *player,
    struct mz_error *err);

/* Finds the next move of that plan. Returns false if no walk wins. */
bool mz_hint_to_win(const struct mz_hints *hints,
    const struct mz_player *player, struct mz_move *move);

/* Call this for each step that the player takes. */
void mz_hints_follow(struct mz_hints *hints, unsigned side);

void mz_hints_free(struct mz_hints *hints);

#endif
