/* game/chaser.h: the chaser.
 *
 * It keeps a trail to the player, which grows and shrinks as the player moves.
 * In a maze without loops that is the only route. Before each step it also
 * searches afresh, but gives up after MZ_CHASE_SEARCH positions, so a step's
 * cost does not grow with the maze. Only a far-off chaser in a large maze with
 * loops can therefore miss a short cut.
 */
#ifndef MZ_GAME_CHASER_H
#define MZ_GAME_CHASER_H

#include "maze/ends.h"

#define MZ_CHASE_SEARCH 131072U

/* Starts out zeroed, which is a chase that never begins. */
struct mz_chaser {
	const struct mz_maze *maze;
	struct mz_route route;
	struct mz_grid trigger; /* the route from the chase point on */
	int64_t interval, due;
	bool begun;
	struct mz_pos pos;

	struct mz_list trail; /* directions; those before `walked` are spent */
	size_t walked;
	struct mz_grid seen;
	struct mz_list queue;
	uint64_t searched; /* positions, in the last search */
};

/* `point` is a percentage of the route, and `speed` one less than the steps a
 * second. Free the chase whether or not this succeeds. */
bool mz_chaser_init(struct mz_chaser *chase, const struct mz_maze *maze,
    unsigned point, unsigned speed, struct mz_error *err);

/* To be told of each step that the player takes. It may begin the chase. */
bool mz_chaser_follow(struct mz_chaser *chase, struct mz_pos player,
    unsigned dir, int64_t now, struct mz_error *err);

/* Takes the steps that are due, but never more than two. */
bool mz_chaser_advance(struct mz_chaser *chase, struct mz_pos player,
    int64_t now, struct mz_error *err);

/* Steps from the chaser to the player. */
static inline uint64_t
mz_chaser_gap(const struct mz_chaser *chase)
{
	return chase->trail.count - chase->walked;
}

void mz_chaser_free(struct mz_chaser *chase);

#endif
