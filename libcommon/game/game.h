/* game/game.h: the rules of a maze game, as pure state. The time is passed in.
 */
#ifndef MZ_GAME_GAME_H
#define MZ_GAME_GAME_H

#include "game/chaser.h"
#include "game/hint.h"
#include "game/key.h"
#include "game/mode.h"
#include "game/quest_progress.h"
#include "game/sight.h"

struct mz_rules {
	enum mz_mode mode;
	unsigned chase_point, chase_speed;
	const struct mz_seed *fog_seed; /* needed only by mz_game_init() */

	/* What the original lacks: running, notices, the chaser's distance and
	 * a mark for a door that will open. */
	bool extras;
};

/* Something that the player is told for a moment. */
enum mz_notice { MZ_NO_NOTICE, MZ_CHASE_BEGAN, MZ_DOOR_REFUSED };

/* What the summary adds, if the caller fills it in once the game is over. */
struct mz_review {
	bool has_fewest, personal_best;
	uint64_t fewest;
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
	struct mz_chaser chase;
	struct mz_quest_progress errands;
	struct mz_sight sight;

	/* A hint or the guide lights a position, and holds the game meanwhile.
	 */
	bool paused, lit;
	struct mz_pos light;
	int64_t pause_ends;

	bool guide_speaks;
	size_t guide_errand;
	int64_t guide_stops;

	enum mz_notice notice;
	const char *wanted_item; /* by the door that refused */
	int64_t notice_ends;

	struct mz_review review;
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

/* What a fog game has scored: the exit's worth once it is won, and else 0. */
unsigned mz_game_score(const struct mz_game *game);
void mz_game_free(struct mz_game *game);

#endif
