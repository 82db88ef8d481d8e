/* options.h: py_maze's command line. */
#ifndef PY_MAZE_OPTIONS_H
#define PY_MAZE_OPTIONS_H

#include "cli/options/game.h"
#include "cli/options/generation.h"
#include "cli/options/reading.h"
#include "cli/options/writing.h"

struct py_maze_args {
	struct cli_generation generation;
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
