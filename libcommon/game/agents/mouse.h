/* game/agents/mouse.h: a micromouse in its maze. It stands in a cell or on the
 * edge between two, so a half step is a step from position to position. */
#ifndef MZ_GAME_AGENTS_MOUSE_H
#define MZ_GAME_AGENTS_MOUSE_H

#include "maze/maze.h"

/* Headings run clockwise from north. */
#define MZ_HEADINGS 8U

struct mz_mileage {
	uint64_t half_steps, turns;
	double effective_distance; /* a straight counts half after two cells */
};

struct mz_mouse {
	struct mz_maze maze; /* cells alone, with a whole outer wall */
	struct mz_pos pos;
	unsigned heading;
	struct mz_mileage total, run; /* a run begins on leaving the start */
	bool is_running, has_arrived;
	uint64_t crashes;
};

/* Puts a zeroed mouse in the bottom-left cell, facing north. Its goals are the
 * maze's if those are marked, and else the centre. Free mouse->maze whether or
 * not this succeeds. */
bool mz_mouse_init(
    struct mz_mouse *mouse, const struct mz_maze *maze, struct mz_error *err);

/* Puts the mouse back at the start. */
void mz_mouse_reset(struct mz_mouse *mouse);

/* Whether there is a wall or a post within so many half steps, `turn` headings
 * to the right of straight on. */
bool mz_mouse_senses_wall(
    const struct mz_mouse *mouse, unsigned turn, uint64_t half_steps);

void mz_mouse_turn(struct mz_mouse *mouse, unsigned turn);

/* Goes forward, and stops at a goal. It returns false for a crash, which leaves
 * the mouse as far as it got. */
bool mz_mouse_move(struct mz_mouse *mouse, uint64_t half_steps);

#endif
