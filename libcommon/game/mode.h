/* game/mode.h: the ways to play a maze, each a struct of hooks.
 *
 * The rules of winning are in maze/rules.h, and the turns in game/game.c. A
 * mode adds to those through its hooks, any of which may be NULL. They keep
 * their state in struct mz_game, and leave a failure in game->err. The small
 * modes are in game/modes.c, and each of the others has a file in game/modes/.
 */
#ifndef MZ_GAME_MODE_H
#define MZ_GAME_MODE_H

#include "maze/marks.h"
#include "maze/rules.h"

struct mz_game;

struct mz_mode {
	const char *name, *about;
	enum mz_objective objective; /* only MZ_OPEN_DOORS keeps a quest */
	bool hides_maze;   /* a picture of the maze would give the game away */
	bool needs_extras; /* py_maze does not offer it */

	/* begin() takes any random draws from game->seed. */
	void (*begin)(struct mz_game *game);

	/* on_approach() is called for each attempted step that meets no wall,
	 * and on_move() after each step that the rules then allow. */
	void (*on_approach)(struct mz_game *game, uint64_t node);
	void (*on_move)(struct mz_game *game, const struct mz_move *move);
	void (*on_hint)(struct mz_game *game);

	/* The mode may have a key of its own. */
	char key;
	const char *key_name, *key_help; /* each in a few words */
	void (*on_key)(struct mz_game *game);

	/* on_tick() ends each turn that is not paused. due() says when the mode
	 * next needs a turn without a key, or INT64_MAX. */
	void (*on_tick)(struct mz_game *game);
	int64_t (*due)(const struct mz_game *game);

	/* What a win would earn now, in a mode that has points. The status line
	 * shows that, unless status() writes something. */
	unsigned (*worth)(const struct mz_game *game);

	/* What a node shows, given what the plain rules would show there. */
	enum mz_mark (*mark)(
	    const struct mz_game *game, uint64_t node, enum mz_mark plain);

	/* status() may write a field of the status line, such as "items 1/3",
	 * which is brief on a narrow screen. help() replaces the line of
	 * controls. Both must work before begin(). */
	void (*status)(
	    struct mz_sink *out, const struct mz_game *game, bool brief);
	void (*help)(struct mz_sink *out, const struct mz_game *game);

	/* These write one line, with no newline. summary() may write none. */
	void (*notice)(
	    struct mz_sink *out, const struct mz_game *game, bool brief);
	void (*summary)(struct mz_sink *out, const struct mz_game *game);

	/* advice() may write a line of under 40 columns for the full screen. */
	void (*advice)(struct mz_sink *out, const struct mz_game *game);
};

/* If a mode needs pickups and the maze has none, this many are added. */
#define MZ_DEFAULT_PICKUPS 5U

/* The first is the default, and the last is NULL. Those with `needs_extras`
 * come after the rest. */
extern const struct mz_mode *const mz_modes[];

/* Returns the quest mode if the maze has a quest, else the mode that its note
 * names, else the plain mode. */
const struct mz_mode *mz_mode_of(const struct mz_maze *maze);

extern const struct mz_mode mz_plain_mode, mz_chase_mode, mz_quest_mode,
    mz_fog_mode, mz_time_mode, mz_collect_mode, mz_memory_mode;

#endif
