#include "levels.h"

#include <stdio.h>

#include "solve/win.h"

/* So many seeds are tried for a maze that is worth playing. */
#define MOST_TRIES 20U
#define GOOD_MOVES 20U
#define LEAST_MOVES 8U

/* The target time allows a look at the maze, and tenths of a second for each
 * move: a step in a square maze, or a whole cell in any other. */
#define SECONDS_TO_LOOK 4U
#define TENTHS_A_STEP 3U
#define TENTHS_A_CELL 8U

static bool
try_seed(size_t index, unsigned attempt, struct mz_pos window,
    struct mz_maze *maze, struct mz_error *err)
{
	struct design design = levels[index].design;
	char seed[48];

	design.window = window;
	snprintf(seed, sizeof seed, "level-%zu-%u", index + 1, attempt);
	mz_maze_free(maze);
	*maze = (struct mz_maze){ 0 };
	return mz_seed_set(&maze->seed, MZ_SEED_TEXT, mz_text_of(seed), err) &&
	    design_make(&design, maze, err);
}

/* A maze that was cut small may have a very short route, or no room for its
 * doors. The later tries are content with less. */
bool
level_make(size_t index, struct mz_pos window, struct mz_maze *maze,
    struct mz_error *err)
{
	const struct level *level = &levels[index];

	for (unsigned attempt = 1; attempt <= MOST_TRIES; attempt++) {
		const bool is_early = 2 * attempt <= MOST_TRIES;
		const unsigned doors =
		    MZ_MIN(level->design.doors, is_early ? MZ_MAX_STAGES : 1);
		uint64_t moves;

		if (!try_seed(index, attempt, window, maze, err) ||
		    !mz_fewest_moves(
			maze, level->design.mode->objective, &moves, err))
			return false;
		if (moves >= (is_early ? GOOD_MOVES : LEAST_MOVES) &&
		    maze->quest.doors.count >= doors)
			break;
	}
	return true;
}

/* The targets are looser if the maze is hidden, since the player will take
 * wrong turns, or stop to study it. */
bool
level_targets(const struct level *level, const struct mz_maze *maze,
    struct targets *targets, struct mz_error *err)
{
	const unsigned tenths =
	    maze->graph != NULL ? TENTHS_A_CELL : TENTHS_A_STEP;
	const bool is_hidden = level->design.mode->hides_maze;
	uint64_t fewest;

	if (!mz_fewest_moves(maze, level->design.mode->objective, &fewest, err))
		return false;
	targets->moves = fewest + (is_hidden ? fewest / 2 : fewest / 10) + 2;
	targets->seconds = (is_hidden ? 3 : 1) * SECONDS_TO_LOOK +
	    targets->moves * tenths / 10;
	return true;
}

unsigned
stars_earned(const struct targets *targets, const struct mz_game *game)
{
	if (game->outcome != MZ_WON)
		return 0;
	return 1U + meets_moves(targets, game) + meets_time(targets, game);
}
