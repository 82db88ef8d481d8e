/* options.h: maze-play's command line. */
#ifndef MAZE_PLAY_OPTIONS_H
#define MAZE_PLAY_OPTIONS_H

#include "cli/options/game.h"
#include "cli/options/generation.h"
#include "cli/options/reading.h"
#include "cli/options/writing.h"
#include "game/agents/episode.h"

/* daily.c: the maze of the day, which is the same for everyone. */

#define DAILY_DATE_SIZE sizeof "2000-01-01"

struct daily {
	bool wanted;
	char date[DAILY_DATE_SIZE];
};

/* The field is a struct daily. */
extern const struct cli_option daily_option;

/* The day changes at midnight UTC, so that it is the same everywhere. */
struct daily daily_today(void);

/* Generates a date's maze into a zeroed one. No release may change the maze of
 * a date. */
bool daily_make(
    const struct daily *daily, struct mz_maze *maze, struct mz_error *err);

/* options.c: the arguments. */

struct agent_args {
	const struct mz_protocol *protocol; /* NULL if a person plays */
	const char *command;
	uint64_t view, max_steps;
	int64_t timeout; /* in microseconds, or 0 for the default */
};

struct key_layout {
	const char *name, *about;
	bool is_vi;
};

struct play_args {
	struct cli_reading reading;
	struct cli_game game; /* its mode is NULL to go by the maze */
	struct mz_seed seed;
	struct cli_look look;
	const char *result, *save;
	const struct mz_saver *saver; /* NULL to go by the extension */
	bool scores, no_record, ghost;
	uint64_t limit; /* in seconds, or 0 */
	struct daily daily;
	const struct key_layout *keys;
	struct agent_args agent;

	/* These are for the quiz. */
	bool hard;
	uint64_t rounds;
	const char *pack;
};

static inline bool
writes_maze(const struct play_args *args)
{
	return args->saver != NULL || args->save != NULL;
}

extern const struct cli_command maze_play_command;

/* The quiz is not a mode of the maze game. This only gives --mode its name. */
extern const struct mz_mode quiz_mode;

/* Lists the maze modes, and then the quiz. */
struct cli_choice play_mode_at(size_t index);

#endif
