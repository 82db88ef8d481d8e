#include "record.h"

#include <time.h>

#include "game/scores/digest.h"
#include "result.h"
#include "scores.h"
#include "solve/fewest.h"

/* The seed is borrowed, so the score is not to be freed. */
static struct mz_score
score_of(const char *mode, enum mz_outcome outcome, const struct mz_seed *seed,
    int64_t played)
{
	struct mz_score score = mz_blank_score();
	const time_t now = time(NULL);
	char date[MZ_SCORE_WORD];
	struct tm utc;

	if (gmtime_r(&now, &utc) != NULL &&
	    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", &utc) > 0)
		mz_score_set(&score, MZ_WORD_DATE, date);
	mz_score_set(&score, MZ_WORD_MODE, mode);
	mz_score_set(&score, MZ_WORD_OUTCOME, result_outcome_name(outcome));
	score.seed = *seed;
	score.milliseconds = (uint64_t)played / (MZ_SECOND / 1000);
	return score;
}

bool
record_maze(
    const struct mz_game *game, uint64_t fewest, struct mz_error *warning)
{
	const struct mz_maze *maze = game->maze;
	struct mz_score score = score_of(
	    game->rules.mode->name, game->outcome, &maze->seed, game->now);
	bool best;

	if (game->moves == 0 && game->outcome != MZ_WON)
		return false;
	score.count[MZ_COUNT_WIDTH] = maze->grid.width / 2;
	score.count[MZ_COUNT_HEIGHT] = maze->grid.height / 2;
	score.count[MZ_COUNT_MOVES] = game->moves;
	if (fewest != MZ_UNKNOWN_MOVES)
		score.count[MZ_COUNT_SHORTEST] = fewest;
	if (game->rules.mode->score != NULL)
		score.count[MZ_COUNT_SCORE] = game->rules.mode->score(game);
	return mz_maze_digest(maze, score.word[MZ_WORD_MAZE], warning) &&
	    scores_add(&score, &best, warning) && best;
}

void
record_guess(const struct cli_args *args, const struct guess_outcome *outcome,
    struct mz_error *warning)
{
	struct mz_score score =
	    score_of("guess", outcome->outcome, &args->seed, outcome->time);
	bool best;

	if (outcome->answered == 0)
		return;
	score.count[MZ_COUNT_SCORE] = outcome->score;
	score.count[MZ_COUNT_ROUNDS] = outcome->answered;
	score.count[MZ_COUNT_NAMES] = args->hard ? 8 : 4;
	score.count[MZ_COUNT_EAGLE_EYES] = outcome->eagle_eyes;
	scores_add(&score, &best, warning);
}
