/* game/game.h: the rules of a maze game, as pure state. The time is passed in.
 */
#ifndef MZ_GAME_H
#define MZ_GAME_H

#include "game/chase.h"
#include "game/errand.h"
#include "game/hint.h"
#include "game/key.h"
#include "game/mode.h"

struct mz_rules {
	enum mz_mode mode;
	unsigned chase_point, chase_speed;
};

struct mz_game {
	const struct mz_maze *maze;
	struct mz_rules rules;
	enum mz_outcome outcome;
	int64_t now; /* since the game began; it stops with the game */
	struct mz_pos player;
	uint64_t moves, collected, collectibles;
	struct mz_grid goals, pickups;
	struct mz_hints hints;
	struct mz_chase chase;
	struct mz_errands errands;

	/* A hint or the guide lights a position, and holds the game meanwhile.
	 */
	bool paused, lit;
	struct mz_pos light;
	int64_t pause_ends;

	bool guide_speaks;
	size_t guide_errand;
	int64_t guide_stops;
};

/* The maze must have its ends, and outlive the game. Its quest, if it has one,
 * is played. Free the game whether or not this succeeds. */
bool mz_game_init(struct mz_game *game, const struct mz_maze *maze,
    const struct mz_rules *rules, struct mz_error *err);

/* One turn, at `now` since the game began. While the game is paused, keys must
 * be kept back until a turn with MZ_KEY_NONE has ended the pause. */
bool mz_game_step(
    struct mz_game *game, enum mz_key key, int64_t now, struct mz_error *err);

/* When something will next change by itself. */
int64_t mz_game_due(const struct mz_game *game);
void mz_game_free(struct mz_game *game);

#endif
