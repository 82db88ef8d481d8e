/* options.h: maze-gen's command line. */
#ifndef MAZE_GEN_OPTIONS_H
#define MAZE_GEN_OPTIONS_H

#include "cli/options/ends.h"
#include "cli/options/game.h"
#include "cli/options/making.h"
#include "cli/options/watching.h"
#include "cli/options/writing.h"
#include "gen/batch/batch.h"
#include "grid.h"
#include "notes.h"

struct gen_args {
	struct cli_making making;
	struct cli_game game; /* its mode is NULL unless one was given */
	bool locked;
	struct mz_chosen_ends ends;
	struct grid_args grid;
	const char *mask, *text, *font;
	bool invert;
	struct mz_bias bias;
	enum mz_symmetry symmetry;
	uint64_t rooms;
	struct cli_watching watching;
	struct mz_order order;
	struct cli_strings excluded, notes;
	const char *save;
	const struct mz_saver *saver; /* NULL to go by the name */
};

extern const struct cli_command maze_gen_command;

#endif
