/* py_maze's options and help. */
#include "options.h"

#define AT(field) offsetof(struct py_maze_args, field)

#define ORIGINAL_OPTIONS 22

/* The original's options come first, in its order. */
static const struct cli_slot slots[] = {
	{ .option = &cli_help_option },
	CLI_MAKING_SLOTS(AT(generation)),
	{ &cli_basic_mode_option, .offset = AT(game.mode) },
	CLI_RULES_SLOTS(AT(game)),
	{ &cli_save_option, .offset = AT(save) },
	CLI_SLOT(AT(load), "--load", CLI_ABOUT_INPUT,
	    "read the maze from this file; - is standard input", .letter = 'l',
	    CLI_FILE),
	{ &cli_wall_char_option, .offset = AT(reading.options) },
	{ &cli_open_char_option, .offset = AT(reading.options) },
	{ &cli_saver_option, .offset = AT(saver) },
	CLI_SLOT(AT(solve), "--solve", CLI_ABOUT_SOLVING,
	    "draw the shortest route", .letter = 'S', CLI_FLAG),
	CLI_SLOT(AT(animate), "--animate", CLI_ABOUT_SOLVING,
	    "solve, and show the search on the terminal", .letter = 'a',
	    CLI_FLAG),
	CLI_SLOT(AT(stats), "--stats", CLI_ABOUT_OUTPUT, "measure the maze",
	    CLI_FLAG),
	CLI_SLOT(AT(quiet), "--quiet", CLI_ABOUT_OUTPUT,
	    "print the maze alone, and offer no game", .letter = 'q', CLI_FLAG),
	{ .option = &cli_version_option },
	[ORIGINAL_OPTIONS] = CLI_LOOK_SLOTS(AT(look)),
	CLI_ENDS_SLOTS(AT(reading.ends)),
	{ &cli_from_option, .offset = AT(reading.options.from) },
	{ 0 },
};

static const struct py_maze_args defaults = {
	.generation = CLI_MAKING_DEFAULTS,
	.game = CLI_GAME_DEFAULTS(&mz_plain_mode),
	.reading.options = { .wall = MZ_MARK_WALL,
	    .open = MZ_MARK_FLOOR,
	    .as_original = true },
	.saver = &mz_savers[MZ_SAVE_TEXT],
};

/* clang-format off */
const struct cli_command py_maze_command = {
	.name = "py_maze",
	.about = "Generate, solve, measure and play a maze, all in one command.",
	.slots = slots,
	.examples =
	    "  py_maze -d easy --mode chase\n"
	    "  py_maze --seed 2024 --solve --stats --quiet\n"
	    "  py_maze --seed 2024 --save - | py_maze --load - --solve\n",
	.is_original = true,
	.original_options = ORIGINAL_OPTIONS,
	.defaults = &defaults,
	.args_size = sizeof defaults,
};
/* clang-format on */
