/* game/mode.h: the ways to play a maze. Each is a file in game/modes/.
 *
 * The rules of winning are in maze/rules.h, and the turns in game/game.c. A
 * mode adds to those through the functions of its row. Any of those may be
 * NULL. */
#ifndef MZ_GAME_MODE_H
#define MZ_GAME_MODE_H

#include "base/random.h"
#include "maze/marks.h"
#include "maze/rules.h"

struct mz_game;

struct mz_mode {
	const char *name, *about;
	enum mz_objective objective; /* only MZ_OPEN_DOORS keeps a quest */
	bool hides_maze;   /* a picture of the maze would give the game away */
	bool needs_extras; /* py_maze does not offer it */

	/* game->state is this many bytes, zeroed before begin(). The seed is
	 * for any draws. end() frees what the state holds, even after a
	 * failure. */
	size_t state_size;
	bool (*begin)(struct mz_game *game, const struct mz_seed *seed,
	    struct mz_error *err);
	void (*end)(struct mz_game *game);

	/* on_approach() is told of each step that is tried and meets no wall,
	 * and on_move() of each that the rules then allow. */
	void (*on_approach)(struct mz_game *game, uint64_t node);
	bool (*on_move)(struct mz_game *game, const struct mz_move *move,
	    struct mz_error *err);
	void (*on_hint)(struct mz_game *game);

	/* The mode may have a key of its own. */
	char key;
	const char *key_does; /* in a few words */
	bool (*on_key)(struct mz_game *game, struct mz_error *err);

	/* on_tick() ends each turn that is not paused. due() says when the mode
	 * next needs a turn without a key, or INT64_MAX. */
	bool (*on_tick)(struct mz_game *game, struct mz_error *err);
	int64_t (*due)(const struct mz_game *game);

	/* Whether the player would be caught on this node. */
	bool (*threatens)(const struct mz_game *game, uint64_t node);

	/* The points that the game has earned, in a mode that has points. */
	unsigned (*score)(const struct mz_game *game);

	/* What a node shows, given what the plain rules would show there. */
	enum mz_mark (*mark)(
	    const struct mz_game *game, uint64_t node, enum mz_mark plain);

	/* These write the mode's words, with no newline. status() adds fields
	 * to the status line, and help() is the whole line of controls. Both
	 * must work on a zeroed state. summary() may write nothing. */
	void (*status)(struct mz_sink *out, const struct mz_game *game);
	void (*help)(struct mz_sink *out, const struct mz_game *game);
	void (*notice)(
	    struct mz_sink *out, const struct mz_game *game, bool brief);
	void (*summary)(struct mz_sink *out, const struct mz_game *game);

	/* advice() may write a line of under 40 columns for the full screen. */
	void (*advice)(struct mz_sink *out, const struct mz_game *game);
};

/* If a mode needs pickups and the maze has none, this many are added. */
#define MZ_USUAL_PICKUPS 5U

/* The first is the default, and the last is NULL. Those that need the extras
 * come after the rest. */
extern const struct mz_mode *const mz_modes[];

/* The mode that a maze was made for: by its quest, else by its note, else
 * plain. */
const struct mz_mode *mz_mode_of(const struct mz_maze *maze);

extern const struct mz_mode mz_plain_mode;
extern const struct mz_mode mz_chase_mode;
extern const struct mz_mode mz_quest_mode;
extern const struct mz_mode mz_fog_mode;
extern const struct mz_mode mz_time_mode;
extern const struct mz_mode mz_collect_mode;
extern const struct mz_mode mz_memory_mode;

#endif
