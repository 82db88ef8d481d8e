/* game/game.h: the state and the turns of a maze game. It deals in nodes and
 * moves, and knows nothing of keys, screens or the shape of the grid. The
 * caller passes in the time, in microseconds since the game began. */
#ifndef MZ_GAME_GAME_H
#define MZ_GAME_GAME_H

#include "base/number.h"
#include "game/mode.h"
#include "maze/bfs.h"
#include "maze/ends.h"
#include "maze/reach.h"

/* hint.c: the next move towards a goal or a win, from anywhere. */

/* Starts out zeroed. The game frees both members. */
struct mz_hints {
	/* Two bits for each node: 1 + its distance from a goal modulo 3, or 0
	 * if no goal can be reached. The distances of neighbours differ by at
	 * most one, so that is enough to tell which is nearer. */
	uint64_t *distances;

	/* A walk that wins is kept for as long as the player follows it. */
	struct mz_route plan;
	uint64_t steps_followed;
};

/* Finds the first move of the route that the solver would take from a node.
 * Returns false on a goal, where there is no way to one, and after a failure.
 * The first call fills in `distances`. */
bool mz_hint_to_goal(struct mz_hints *hints, const struct mz_maze *maze,
    uint64_t from, struct mz_move *move, struct mz_error *err);

/* Finds the next move of a winning walk, which it plans unless one is kept.
 * Returns false if no walk wins, and after a failure. */
bool mz_hint_to_win(struct mz_hints *hints, const struct mz_player *player,
    struct mz_move *move, struct mz_error *err);

/* replay.c: the steps of a game with their times, and a ghost that walks them
 * again. */

struct mz_replay_step {
	int64_t time; /* since the game began, in whole milliseconds */
	uint8_t side;
};

/* Starts out zeroed. Release `steps` with mz_free(). */
struct mz_replay {
	struct mz_replay_step *steps;
	size_t count, cap;
	bool overflowed; /* there were too many steps to keep */
};

bool mz_replay_add(
    struct mz_replay *replay, unsigned side, int64_t now, struct mz_error *err);

/* Writes each step as a letter for its side ('a' is side 0), and then the
 * milliseconds since the step before. It writes nothing if `overflowed`. */
void mz_put_replay(struct mz_sink *out, const struct mz_replay *replay);

/* Parses the replay of a win that took `time`. If the text is not a walk from
 * this maze's start to a goal, the replay takes the solver's walk at an even
 * pace instead. Free it whether or not this succeeds. */
bool mz_replay_of_win(struct mz_replay *replay, const struct mz_maze *maze,
    enum mz_objective objective, struct mz_text text, int64_t time,
    struct mz_error *err);

/* With no replay, there is no ghost. */
struct mz_ghost {
	const struct mz_replay *replay;
	size_t steps_taken;
	uint64_t node;
};

/* Takes every step that is due by now. */
void mz_ghost_advance(
    struct mz_ghost *ghost, const struct mz_maze *maze, int64_t now);

/* These give the time of its next step, or INT64_MAX, and of its last. */
int64_t mz_ghost_due(const struct mz_ghost *ghost);
int64_t mz_ghost_finish(const struct mz_ghost *ghost);

/* staged_fog.c: fog that lifts from a picture in five stages, each worth
 * fewer points than the last. The fog mode and the monster quiz share it. */

#define MZ_FOG_STAGES 5U

/* A zeroed fog covers nothing. */
struct mz_fog {
	uint32_t width, height;
	unsigned stage;
	uint8_t *first_stage; /* for each cell, the first stage that shows it */
};

/* The cells appear in the order of one shuffle of their indices. Free the fog
 * whether or not this succeeds. */
bool mz_fog_init(struct mz_fog *fog, uint32_t width, uint32_t height,
    struct mz_random *random, struct mz_error *err);

/* Does the same, but the fog lifts in round patches, about `spacing` cells
 * apart. Each stage then clears only roughly its usual percentage. */
bool mz_fog_init_patches(struct mz_fog *fog, uint32_t width, uint32_t height,
    uint32_t spacing, struct mz_random *random, struct mz_error *err);

/* Goes to the next stage, if there is one. */
void mz_fog_lift(struct mz_fog *fog);

/* Whether a cell can be seen. A position outside the picture always can. */
bool mz_fog_shows(const struct mz_fog *fog, struct mz_pos pos);
unsigned mz_fog_points(const struct mz_fog *fog);

enum mz_fog_shade { MZ_FOG_BLANK, MZ_FOG_LIGHT, MZ_FOG_THICK };

/* Returns the shade of a hidden cell. It depends on the position alone, so that
 * the fog never shimmers. */
enum mz_fog_shade mz_fog_texture(const struct mz_fog *fog, struct mz_pos pos);
void mz_fog_free(struct mz_fog *fog);

/* game.c: the game itself, with the state of every mode. */

/* The chaser keeps a trail to the player, which grows and shrinks as the player
 * moves. In a maze without loops that is the only route. Before each step it
 * also runs a breadth-first search, but gives up after this many nodes, so that
 * a step's cost does not grow with the maze. Only a distant chaser in a large
 * maze with loops can therefore miss a short cut. */
#define MZ_CHASE_SEARCH_LIMIT 131072U

struct mz_chaser {
	struct mz_route route;
	struct mz_node_set trigger; /* the route from the chase point on */
	int64_t interval, due;
	bool begun;
	uint64_t node;

	/* The sides of the steps from where the trail began to the player. The
	 * chaser has taken the first `walked` of them. */
	struct mz_list trail;
	size_t walked;

	struct mz_bfs bfs; /* reused for each search */
};

/* Returns the number of steps from the chaser to the player. */
static inline uint64_t
mz_chaser_distance(const struct mz_chaser *chaser)
{
	return chaser->trail.count - chaser->walked;
}

/* The quest's guide, and what it last said. */
struct mz_guide {
	const char *missing_item; /* at the door that last refused the player */
	size_t asked_about; /* the current item, when the guide was asked */
	int64_t answer_ends;
	struct mz_nearest_target heading; /* that the guide gave */
	uint64_t moves_when_asked;
};

enum mz_outcome {
	MZ_PLAYING,
	MZ_WON,
	MZ_CAUGHT,
	MZ_TIMED_OUT,
	MZ_QUIT,
	MZ_INTERRUPTED
};

/* Returns the name used in results and score files, or NULL for MZ_PLAYING. */
const char *mz_outcome_name(enum mz_outcome outcome);

struct mz_rules {
	const struct mz_mode *mode;
	unsigned chase_point; /* the chase starts at this % of the route */
	unsigned chase_speed; /* one less than the chaser's steps per second */

	/* Turns on what the original py_maze lacks: running, notices, the
	 * chaser's distance and a mark for a door that will open. */
	bool extras;
	int64_t limit; /* microseconds, in whole seconds; or 0 for none */
	const struct mz_replay *ghost; /* to race against, or NULL */
	bool fog_in_patches; /* fog lifts in patches, not cell by cell */
	bool skips_history;  /* record no walk, undo stack or replay */
	bool has_vi_keys;    /* this changes only the help */
};

enum mz_action_kind {
	MZ_ACT_WAIT,	/* only time has passed */
	MZ_ACT_NOTHING, /* a key was pressed that means nothing */
	MZ_ACT_WALK,
	MZ_ACT_RUN,  /* walk on to the next junction */
	MZ_ACT_BACK, /* retrace a step, which counts as a move */
	MZ_ACT_HINT,
	MZ_ACT_MODE_KEY,
	MZ_ACT_QUIT,
	MZ_ACT_INTERRUPT
};

struct mz_action {
	enum mz_action_kind kind;
	unsigned side; /* for walking and running */
};

struct mz_game {
	const struct mz_maze *maze;
	struct mz_rules rules;
	struct mz_seed seed;
	struct mz_error *err;

	enum mz_outcome outcome;
	int64_t now;	  /* since the game began; it stops with the game */
	int64_t deadline; /* or 0 if there is none */
	struct mz_player player;
	struct mz_route walk;	   /* every step that the player has taken */
	struct mz_list undo_stack; /* the sides that would undo them */
	struct mz_replay replay;
	struct mz_ghost ghost;
	uint64_t moves;
	struct mz_hints hints;

	/* A hint pauses the game for a moment, and highlights a node. */
	bool paused, has_highlight;
	uint64_t highlight;
	int64_t pause_ends;

	int64_t notice_ends;
	/* The caller may set a warning, in ASCII, to show between notices. */
	const char *warning;

	/* The caller may set these once the game ends, for its summary. */
	bool has_fewest, is_personal_best;
	uint64_t fewest;

	/* Each mode uses some of these, and leaves the others zeroed. */
	struct mz_chaser chaser;
	struct mz_guide guide;
	struct mz_fog fog;
	struct mz_node_set seen; /* what stays in view in a hidden maze */
	int64_t shown_until;	 /* the end of a look at all of it */
	unsigned points_spent;
	bool exit_was_announced;
};

/* The maze must have its ends. It must outlive the game, and so must `err`,
 * which also gets every later failure. The seed is for the mode's draws. Free
 * the game whether or not this succeeds. */
bool mz_game_init(struct mz_game *game, const struct mz_maze *maze,
    const struct mz_rules *rules, const struct mz_seed *seed,
    struct mz_error *err);

/* Begins the game again, with the same rules and draws. */
bool mz_game_restart(struct mz_game *game);

/* Plays one turn. While the game is paused, the caller must queue other actions
 * until an MZ_ACT_WAIT has ended the pause. */
bool mz_game_step(struct mz_game *game, struct mz_action action, int64_t now);

/* Returns the time at which something will next change without a key. */
int64_t mz_game_due(const struct mz_game *game);

/* Whether the player may go through a side. A refusal may raise a notice. */
bool mz_game_may_move(
    struct mz_game *game, unsigned side, struct mz_move *move);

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

/* Counts the steps of the shortest win, or gives 0 for none or a failure. */
uint64_t mz_game_shortest_win(const struct mz_game *game);

/* The points earned, in a mode that has worth(). */
static inline unsigned
mz_game_score(const struct mz_game *game)
{
	return game->outcome == MZ_WON ? game->rules.mode->worth(game) : 0;
}

/* Returns the key that the help names for a hint. Among vi's keys, h moves. */
static inline const char *
mz_hint_key(const struct mz_game *game)
{
	return game->rules.has_vi_keys ? "i" : "h";
}

/* Writes the line of controls. A mode may insert its own keys before and after
 * the hint key. */
void mz_put_controls(struct mz_sink *out, const struct mz_game *game,
    const char *before_hint, const char *after_hint);

void mz_game_free(struct mz_game *game);

#endif
