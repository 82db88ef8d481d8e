/* game/agents/episode.h: one maze, played by a program that sends lines and
 * reads lines. A protocol turns each line into a reply, and touches no file. */
#ifndef MZ_GAME_AGENTS_EPISODE_H
#define MZ_GAME_AGENTS_EPISODE_H

#include "game/game.h"
#include "render/text/sketch.h"

/* A mouse's headings are eighths of a turn, clockwise from north. */
#define MZ_HEADINGS 8U

struct mz_mouse_stats {
	uint64_t half_steps, turns;
	double effective_distance; /* a straight counts half after two cells */
};

/* The micromouse of the mms protocol. It stands in a cell or on the edge
 * between two, so its half step is one step from position to position. */
struct mz_mouse {
	struct mz_maze maze; /* cells alone, with a whole outer wall */
	struct mz_pos pos;
	unsigned heading;
	struct mz_mouse_stats total,
	    run; /* a run begins on leaving the start */
	bool is_running, has_arrived;
	uint64_t crashes;
};

/* A longer line from an agent is not read. */
#define MZ_LONGEST_ACTION 65536U

/* Set the fields down to `view`, and zero the rest. */
struct mz_episode {
	const struct mz_maze *maze;
	struct mz_error *err;
	struct mz_rules rules;
	const struct mz_seed *seed; /* for the mode's draws */
	uint64_t number;
	struct mz_note id;
	uint64_t max_steps; /* or 0 for no limit */
	uint64_t view;	    /* a radius, or MZ_NO_VIEW */

	const char *outcome; /* NULL until it is over */
	uint64_t steps;
	uint64_t shortest; /* or MZ_UNKNOWN_MOVES */

	/* JSON uses the game and the sketch, and mms uses the mouse. */
	struct mz_game game;
	struct mz_sketch sketch;
	struct mz_mouse mouse;
};

#define MZ_NO_VIEW UINT64_MAX
#define MZ_WIDEST_VIEW 100U

struct mz_protocol {
	const char *name, *about;
	/* Whether it has modes, and tells the agent when a new maze begins. */
	bool plays_games;

	/* These write any reply to `out`. Free the episode whether or not
	 * begin() succeeds. Stop calling answer() once it has an outcome. */
	bool (*begin)(struct mz_episode *episode, struct mz_sink *out);
	bool (*answer)(struct mz_episode *episode, struct mz_text line,
	    struct mz_sink *out);

	/* Writes the protocol's own members of a result, each after a comma. */
	void (*put_counts)(
	    struct mz_sink *out, const struct mz_episode *episode);
};

/* The last is NULL. */
extern const struct mz_protocol *const mz_protocols[];
extern const struct mz_protocol mz_json_protocol, mz_mms_protocol;

/* Counts a step. If that was the last allowed, it ends an episode that has no
 * outcome yet. */
void mz_episode_count_step(struct mz_episode *episode);

/* These write members of a JSON object: "episode" and "id"; and, after a comma,
 * "outcome", the protocol's counts and "shortest". */
void mz_put_episode_name(struct mz_sink *out, const struct mz_episode *episode);
void mz_put_episode_result(struct mz_sink *out,
    const struct mz_protocol *protocol, const struct mz_episode *episode);

void mz_episode_free(struct mz_episode *episode);

#endif
