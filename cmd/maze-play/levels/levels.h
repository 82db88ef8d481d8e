/* levels/levels.h: the levels of the campaign, and their stars. */
#ifndef MAZE_PLAY_LEVELS_LEVELS_H
#define MAZE_PLAY_LEVELS_LEVELS_H

#include "game/game.h"
#include "maze_spec.h"

#define LEVEL_COUNT 36U
#define MAX_STARS 3U

/* The chase begins this far along, in percent, so that it is a long one. */
#define LEVEL_CHASE_POINT 25U

struct level {
	const char *name;
	struct maze_spec spec;
	unsigned chase_speed;
	const char *intro; /* explains what is new in it, or NULL */
	bool intro_needs_full_screen;
};

extern const struct level levels[LEVEL_COUNT];

/* Makes a level's maze, in one that is zeroed, to fit a window. The same window
 * always gets the same maze. Free it whether or not this succeeds. */
bool level_make(size_t index, struct mz_pos window, struct mz_maze *maze,
    struct mz_error *err);

/* A win earns one star, and another for meeting each of these. */
struct targets {
	uint64_t moves, seconds;
};

bool level_targets(const struct level *level, const struct mz_maze *maze,
    struct targets *targets, struct mz_error *err);

static inline bool
meets_moves(const struct targets *targets, const struct mz_game *game)
{
	return game->moves <= targets->moves;
}

/* Only whole seconds count, since the player is shown no more. */
static inline bool
meets_time(const struct targets *targets, const struct mz_game *game)
{
	return (uint64_t)game->now / MZ_SECOND <= targets->seconds;
}

unsigned stars_earned(
    const struct targets *targets, const struct mz_game *game);

#endif
