/* game/chaser.h: the chaser.
 *
 * It keeps a trail to the player, which grows and shrinks as the player moves.
 * In a maze without loops that is the only route. Before each step it also
 * searches afresh, but gives up after MZ_CHASE_SEARCH nodes, so that a step's
 * cost does not grow with the maze. Only a far-off chaser in a large maze with
 * loops can therefore miss a short cut. */
#ifndef MZ_GAME_CHASER_H
#define MZ_GAME_CHASER_H

#include "maze/moves.h"

#define MZ_CHASE_SEARCH 131072U

struct mz_chaser_visit;

struct mz_chaser {
	const struct mz_maze *maze;
	struct mz_route route;
	struct mz_node_set trigger; /* the route from the chase point on */
	int64_t interval, due;
	bool begun;
	uint64_t node;

	/* The trail lists sides. The chaser has taken the first `walked`. */
	struct mz_list trail;
	size_t walked;

	/* These serve each search in turn. */
	struct mz_node_set seen;
	struct mz_chaser_visit *queue;
	size_t searched; /* the nodes that the last search reached */
};

/* `point` is a percentage of the route, and `speed` is one less than the steps
 * a second. Free the chaser whether or not this succeeds. */
bool mz_chaser_init(struct mz_chaser *chaser, const struct mz_maze *maze,
    unsigned point, unsigned speed, struct mz_error *err);

/* Call this after each move that the player makes. It may begin the chase. */
bool mz_chaser_follow(struct mz_chaser *chaser, const struct mz_move *move,
    int64_t now, struct mz_error *err);

/* Takes the steps that are due, but never more than two. */
bool mz_chaser_advance(struct mz_chaser *chaser, uint64_t player, int64_t now,
    struct mz_error *err);

/* The steps from the chaser to the player. */
static inline uint64_t
mz_chaser_gap(const struct mz_chaser *chaser)
{
	return chaser->trail.count - chaser->walked;
}

void mz_chaser_free(struct mz_chaser *chaser);

#endif
