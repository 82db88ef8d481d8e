/* In the time mode, the game is lost when a countdown ends. The countdown is
 * part of the plain rules, and this mode sets it if nothing else has. */
#include "game/game.h"
#include "solve/win.h"

/* The player gets some seconds to look, and some tenths of a second for each
 * step of the shortest way. A step between cells is two of a square maze's, and
 * harder to aim. */
#define SECONDS_TO_LOOK 10U
#define TENTHS_A_STEP 5U
#define TENTHS_A_CELL 12U

static bool
begin(struct mz_game *game, const struct mz_seed *seed, struct mz_error *err)
{
	const unsigned tenths =
	    game->maze->graph != NULL ? TENTHS_A_CELL : TENTHS_A_STEP;
	uint64_t steps;

	(void)seed;
	if (game->deadline > 0)
		return true;
	if (!mz_fewest_moves(game->maze, game->player.objective, &steps, err))
		return false;
	if (steps == MZ_UNKNOWN_MOVES)
		steps = 0;
	game->deadline =
	    (int64_t)(SECONDS_TO_LOOK + (steps * tenths + 9) / 10) * MZ_SECOND;
	return true;
}

const struct mz_mode mz_time_mode = {
	.name = "time",
	.about = "find it before the countdown ends",
	.needs_extras = true,
	.begin = begin,
};
