/* game/game.h: the rules of a maze game, as pure state.
 * They know nodes and moves, and nothing of keys or of the grid. The time is
 * passed in. */
#ifndef MZ_GAME_GAME_H
#define MZ_GAME_GAME_H

#include "base/clock.h"
#include "game/hint.h"
#include "game/mode.h"
#include "game/outcome.h"

struct mz_rules {
	const struct mz_mode *mode;
	unsigned chase_point, chase_speed;
	/* The extras are what the original lacks: running, notices, the
	 * chaser's distance and a mark for a door that will open. */
	bool extras;
};

enum mz_action_kind {
	MZ_ACT_WAIT,	/* only time has passed */
	MZ_ACT_NOTHING, /* a key was pressed that means nothing */
	MZ_ACT_WALK,
	MZ_ACT_RUN, /* walk on to the next junction */
	MZ_ACT_HINT,
	MZ_ACT_MODE_KEY,
	MZ_ACT_QUIT,
	MZ_ACT_INTERRUPT
};

struct mz_action {
	enum mz_action_kind kind;
	unsigned side; /* for walking and running */
};

/* What the summary adds, if the caller fills it in once the game is over. */
struct mz_review {
	bool has_fewest, personal_best;
	uint64_t fewest;
};

struct mz_game {
	const struct mz_maze *maze;
	struct mz_rules rules;
	void *state; /* the mode's own */

	enum mz_outcome outcome;
	int64_t now; /* since the game began; it stops with the game */
	uint64_t player;
	struct mz_route walk; /* every step that the player has taken */
	uint64_t moves, collected, collectibles, items;
	struct mz_node_set goals, pickups;
	struct mz_hints hints;

	/* A hint pauses the game for a moment, and lights a node meanwhile. */
	bool paused, lit;
	uint64_t light;
	int64_t pause_ends;

	int64_t notice_ends;
	const char *warning; /* the caller may set this, in ASCII, to show
				between notices */
	struct mz_review review;
};

/* The maze must have its ends, and outlive the game. The seed is for the mode's
 * draws. Free the game whether or not this succeeds. */
bool mz_game_init(struct mz_game *game, const struct mz_maze *maze,
    const struct mz_rules *rules, const struct mz_seed *seed,
    struct mz_error *err);

/* Makes a game that cannot be played, but whose status and help can be written.
 * The maze needs no grid. Free the game whether or not this succeeds. */
bool mz_game_init_blank(struct mz_game *game, const struct mz_maze *maze,
    const struct mz_rules *rules, struct mz_error *err);

/* Plays one turn, at `now` since the game began. While the game is paused,
 * other actions must be kept back until an MZ_ACT_WAIT has ended the pause. */
bool mz_game_step(struct mz_game *game, struct mz_action action, int64_t now,
    struct mz_error *err);

/* When something will next change by itself. */
int64_t mz_game_due(const struct mz_game *game);

/* What the player sees at a node. */
enum mz_mark mz_game_mark(const struct mz_game *game, uint64_t node);

/* Whether the mode's notice is to be shown. */
static inline bool
mz_game_has_notice(const struct mz_game *game)
{
	return game->outcome == MZ_PLAYING && game->now < game->notice_ends;
}

/* A mode calls these to pause the game as a hint does, and to show its notice
 * for a few seconds. */
void mz_game_pause(struct mz_game *game);
void mz_game_notify(struct mz_game *game);

void mz_game_free(struct mz_game *game);

#endif
