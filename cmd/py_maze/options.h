/* options.h: py_maze's command line. */
#ifndef PY_MAZE_OPTIONS_H
#define PY_MAZE_OPTIONS_H

#include "cli/groups/game.h"
#include "cli/groups/look.h"
#include "cli/groups/making.h"
#include "cli/groups/reading.h"
#include "cli/groups/writing.h"

struct py_maze_args {
	struct cli_making making;
	struct cli_game game;
	const char *load;
	struct cli_reading reading; /* its ends serve a new maze too */
	const char *save;
	const struct mz_saver *saver;
	struct cli_look look;
	bool solve, animate, stats, quiet;
};

extern const struct cli_command py_maze_command;

#endif
