/* quiz/rules.h: the rules of naming the monster in the fog. */
#ifndef MAZE_PLAY_QUIZ_RULES_H
#define MAZE_PLAY_QUIZ_RULES_H

#include "game/fog.h"
#include "game/outcome.h"
#include "pack.h"
#include "tui/keys.h"

#define MZ_GUESS_OPTIONS 4U
#define MZ_GUESS_HARD_OPTIONS 8U

/* The stages from which the clues are shown. */
#define MZ_GUESS_WHEN_STAGE 2U
#define MZ_GUESS_ORIGIN_STAGE 3U

/* Monsters go by their place in the pack. */
struct mz_round {
	uint32_t monster;

	/* Once it is answered. */
	uint32_t named;
	unsigned stage, points;
};

struct mz_guess {
	const struct mz_pack *pack;
	struct mz_random random;
	enum mz_outcome outcome;
	int64_t now;

	struct mz_round *rounds;
	unsigned round_count, round;
	unsigned answered, right, score, eagle_eyes;

	/* The round in play. An answer leaves the cursor on its option. */
	struct mz_fog fog;
	uint32_t options[MZ_GUESS_HARD_OPTIONS];
	unsigned option_count, cursor;
};

/* The pack must outlive the game, and `rounds` be at least 1. The seed fixes
 * everything, whatever is pressed. Free the game whether or not this succeeds.
 */
bool mz_guess_init(struct mz_guess *game, const struct mz_pack *pack,
    const struct mz_seed *seed, uint64_t rounds, bool hard,
    struct mz_error *err);
bool mz_guess_step(
    struct mz_guess *game, enum mz_key key, int64_t now, struct mz_error *err);
void mz_guess_free(struct mz_guess *game);

/* Whether the round in play has had its answer. */
static inline bool
mz_guess_is_answered(const struct mz_guess *game)
{
	return game->answered > game->round;
}

static inline bool
mz_round_is_right(const struct mz_round *round)
{
	return round->named == round->monster;
}

static inline bool
mz_round_is_eagle_eye(const struct mz_round *round)
{
	return mz_round_is_right(round) && round->stage == 0;
}

#endif
