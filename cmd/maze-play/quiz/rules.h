/* quiz/rules.h: the state and the rules of the guessing game. Each round shows
 * a portrait under fog, and the player picks its name from several options. */
#ifndef MAZE_PLAY_QUIZ_RULES_H
#define MAZE_PLAY_QUIZ_RULES_H

#include "game/game.h"
#include "game/staged_fog.h"
#include "pack.h"
#include "tui/keys.h"

#define QUIZ_OPTIONS 4U
#define QUIZ_HARD_OPTIONS 8U

/* Each clue is shown from this stage of the fog on. */
#define QUIZ_WHEN_STAGE 2U
#define QUIZ_ORIGIN_STAGE 3U

/* A monster is known by its index in the pack. */
struct quiz_round {
	uint32_t monster;

	/* These are set when the round is answered. */
	uint32_t guess;
	unsigned stage, points;
};

struct quiz_game {
	const struct quiz_pack *pack;
	struct mz_random random;
	enum mz_outcome outcome;
	int64_t now;

	struct quiz_round *rounds;
	unsigned round_count, round;
	unsigned answered, right, score, eagle_eyes;

	/* These are for the current round. The cursor stays on the answer. */
	struct mz_fog fog;
	uint32_t options[QUIZ_HARD_OPTIONS];
	unsigned option_count, cursor;
};

/* The pack must outlive the game, and `rounds` must be at least 1. The seed
 * alone decides the monsters, the options and the fog, whatever is pressed.
 * Free the game whether or not this succeeds. */
bool quiz_game_init(struct quiz_game *game, const struct quiz_pack *pack,
    const struct mz_seed *seed, uint64_t rounds, bool hard,
    struct mz_error *err);
bool quiz_game_step(
    struct quiz_game *game, enum mz_key key, int64_t now, struct mz_error *err);
void quiz_game_free(struct quiz_game *game);

static inline const struct quiz_monster *
quiz_current_monster(const struct quiz_game *game)
{
	return &game->pack->monsters[game->rounds[game->round].monster];
}

/* Whether the current round has been answered. */
static inline bool
quiz_is_answered(const struct quiz_game *game)
{
	return game->answered > game->round;
}

static inline bool
quiz_round_is_right(const struct quiz_round *round)
{
	return round->guess == round->monster;
}

static inline bool
quiz_round_is_eagle_eye(const struct quiz_round *round)
{
	return quiz_round_is_right(round) && round->stage == 0;
}

#endif
