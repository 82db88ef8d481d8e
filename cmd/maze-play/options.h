/* options.h: maze-play's command line. */
#ifndef MAZE_PLAY_OPTIONS_H
#define MAZE_PLAY_OPTIONS_H

#include "agents/options.h"
#include "cli/options/game.h"
#include "cli/options/look.h"
#include "cli/options/reading.h"
#include "cli/options/seed.h"
#include "cli/options/writing.h"
#include "daily.h"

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
	const struct mz_saver *saver; /* NULL to go by the name */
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

/* The quiz is no maze game, and this row only gives --mode a name for it. */
extern const struct mz_mode quiz_mode;

/* Lists the maze modes, and then the quiz. */
struct cli_choice play_mode_at(size_t index);

#endif
