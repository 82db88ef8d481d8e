#include "cli/options.h"

#include "cli/values.h"
#include "game/mode.h"
#include "gen/generate.h"
#include "import/foreign.h"
#include "save/write.h"

#define INTO(setter, name) \
	.set = (setter), .field = offsetof(struct cli_args, name)
#define FLAG(name) INTO(cli_set_flag, name)
#define PATH(name) INTO(cli_set_string, name), .value_is_file = true
#define NAMES(table) .choices = (table), .choice_size = sizeof((table)[0])
#define CHOICE(name, table) INTO(cli_set_choice, name), NAMES(table)
#define WHOLE(name, low, high, what, limits) \
	INTO(cli_set_whole, name), .least = (low), .most = (high), \
				   .noun = "a whole number" what, \
				   .rule = (limits)
#define LENIENT(name, low, high, fallback) \
	INTO(cli_set_lenient, name), .least = (low), .most = (high), \
				     .usual = (fallback)
#define SIDE(name) \
	WHOLE(name, 2, UINT64_MAX, " of cells", \
	    "maze dimensions must be at least 2 cells")

#define POSITIVE(name, what) \
	WHOLE(name, 1, UINT64_MAX, what, "it must be at least 1")
#define NATURAL(name, what) \
	WHOLE(name, 0, UINT64_MAX, what, "it cannot be negative")
#define SCORE(name) WHOLE(name, 0, 100, "", "difficulty runs from 0 to 100")

#define PIXELS(name) \
	WHOLE(name, 1, 1000, " of pixels", "a width runs from 1 to 1000 pixels")

static const struct cli_choice stats_formats[] = {
	[CLI_STATS_LINES] = { "lines", "the two lines that py_maze prints" },
	[CLI_STATS_TEXT] = { "text", "each maze as a save file, measured" },
	[CLI_STATS_JSON] = { "json", "each maze as a JSON document, measured" },
	[CLI_STATS_CSV] = { "csv", "a header, then a row a maze" },
	{ 0 },
};

static const struct cli_choice maze_modes[] = {
	{ "plain", "find the way out" },
	{ "chase", "find it with something after you" },
	{ "quest", "doors bar the way, and boxes open them" },
	{ "fog", "find it in fog, which costs points to lift" },
	{ 0 },
};
const struct cli_choice cli_modes[] = {
	{ "plain", "find the way out" },
	{ "chase", "find it with something after you" },
	{ "quest", "doors bar the way, and boxes open them" },
	{ "fog", "find it in fog, which costs points to lift" },
	{ "guess", "no maze: name the monster in the fog" },
	{ 0 },
};

static const struct cli_choice colors[] = {
	[CLI_COLOR_AUTO] = { "auto", "on a terminal, unless NO_COLOR is set" },
	[CLI_COLOR_ALWAYS] = { "always", "even into a pipe" },
	[CLI_COLOR_NEVER] = { "never", "not at all" },
	{ 0 },
};

/* clang-format off */
const struct cli_option cli_options[OPT_IDS] = {
	[OPT_HELP] = { "--help", 'h', NULL, "show this help", FLAG(help) },
	[OPT_VERSION] = { "--version", 'V', NULL, "show the version",
	    FLAG(version) },
	[OPT_WIDTH] = { "--width", 'w', "WIDTH",
	    "cells across, in place of the preset's", SIDE(width) },
	[OPT_HEIGHT] = { "--height", 'H', "HEIGHT",
	    "cells down, in place of the preset's", SIDE(height) },
	[OPT_DIFFICULTY] = { "--difficulty", 'd', "PRESET",
	    "a preset size (default normal)", CHOICE(preset, mz_presets) },
	[OPT_ALGORITHM] = { "--algorithm", 'A', "NAME",
	    "how to carve (default backtracker)", CHOICE(carver, mz_carvers) },
	[OPT_BRAID] = { "--braid", 'b', "SHARE",
	    "open this share of the dead ends, from 0 to 1 (alone: all)",
	    INTO(cli_set_share, braid), .value_optional = true,
	    .noun = "a share of the dead ends",
	    .rule = "the share of dead ends runs from 0 to 1" },
	[OPT_SEED] = { "--seed", 's', "SEED",
	    "any number or text; the same seed gives the same result",
	    .set = cli_set_seed },
	[OPT_COLLECTIBLES] = { "--collectibles", 'c', "COUNT",
	    "scatter this many pickups",
	    WHOLE(pickups, 0, UINT64_MAX, " of collectibles",
		"the number of collectibles cannot be negative") },
	[OPT_MODE] = { "--mode", 'm', "MODE", "the game to set the maze up for",
	    CHOICE(mode, maze_modes) },
	[OPT_PLAY_MODE] = { "--mode", 'm', "MODE", "the game to play",
	    CHOICE(mode, cli_modes) },
	[OPT_HARD] = { "--hard", 0, NULL,
	    "offer eight names for each monster, not four", FLAG(hard) },
	[OPT_ROUNDS] = { "--rounds", 'n', "COUNT",
	    "monsters to guess (default 5)", POSITIVE(rounds, " of rounds") },
	[OPT_PACK] = { "--pack", 0, "FILE",
	    "guess the monsters in this file, not the built-in ones", PATH(pack) },
	[OPT_SCORES] = { "--scores", 0, NULL,
	    "show the best results so far, and play nothing", FLAG(scores) },
	[OPT_NO_RECORD] = { "--no-record", 0, NULL,
	    "keep this game out of the scores", FLAG(no_record) },
	[OPT_CHASE_POINT] = { "--chase-point", 0, "PERCENT",
	    "how far along the route the chase begins, 20 to 90 (default 55)",
	    LENIENT(chase_point, 20, 90, CLI_CHASE_POINT) },
	[OPT_CHASE_SPEED] = { "--chase-speed", 0, "PRESET",
	    "0 to 5, for 1 to 6 chaser steps a second (default 2)",
	    LENIENT(chase_speed, 0, 5, CLI_CHASE_SPEED) },
	[OPT_QUEST_STAGES] = { "--quest-stages", 0, "COUNT",
	    "doors in a quest, 1 to 9 (default 3)",
	    WHOLE(quest_stages, 1, MZ_MAX_STAGES, " of quest stages",
		"a quest runs from 1 to 9 stages") },
	[OPT_SAVE] = { "--save", 'o', "FILE",
	    "write to this file; - is standard output", PATH(save) },
	[OPT_LOAD] = { "--load", 'l', "FILE",
	    "read the maze from this file; - is standard input", PATH(load) },
	[OPT_WALL_CHAR] = { "--wall-char", 0, "CHAR",
	    "what a wall is in input that has no header",
	    .set = cli_set_wall_char },
	[OPT_OPEN_CHAR] = { "--open-char", 0, "CHAR",
	    "what floor is in input that has no header",
	    .set = cli_set_open_char },
	[OPT_SAVE_FORMAT] = { "--format", 'f', "FORMAT", "how to write a maze",
	    CHOICE(format, mz_savers) },
	[OPT_STATS_FORMAT] = { "--format", 'f', "FORMAT",
	    "what to write (default lines)", CHOICE(format, stats_formats) },
	[OPT_SOLVE] = { "--solve", 'S', NULL, "draw the shortest route",
	    FLAG(solve) },
	[OPT_ANIMATE] = { "--animate", 'a', NULL,
	    "solve, and show the search on the terminal", FLAG(animate) },
	[OPT_STATS] = { "--stats", 0, NULL, "measure the maze", FLAG(stats) },
	[OPT_QUIET] = { "--quiet", 'q', NULL,
	    "print the maze alone, and offer no game", FLAG(quiet) },
	[OPT_STYLE] = { "--style", 0, "STYLE",
	    "how walls look as text (default ascii)", CHOICE(style, mz_styles) },
	[OPT_COLOR] = { "--color", 0, "WHEN",
	    "when to colour text (default auto)", CHOICE(color, colors) },
	[OPT_RESULT] = { "--result", 0, "FILE",
	    "write how the game went to this file, as JSON", PATH(result) },
	[OPT_START] = { "--start", 0, "PLACE",
	    "where to start: X,Y from 0,0 at the top left, or a name",
	    .set = cli_set_start, NAMES(mz_place_names), .choices_are_hints = true },
	[OPT_GOAL] = { "--goal", 0, "PLACE",
	    "a goal, given in the same way; repeat it for more",
	    .set = cli_set_goal, NAMES(mz_place_names), .choices_are_hints = true },
	[OPT_FROM] = { "--from", 0, "FORMAT",
	    "read the input as this foreign format, whatever it looks like",
	    INTO(cli_set_importer, importer), NAMES(mz_importers) },
	[OPT_SCENARIO] = { "--scenario", 0, "FILE",
	    "answer this Moving AI scenario on the map, as CSV", PATH(scenario) },
	[OPT_MASK] = { "--mask", 0, "FILE",
	    "carve only inside a shape: text with . for a cell and X for "
	    "none, or the dark pixels of a PBM or PNG", PATH(mask) },
	[OPT_ROOMS] = { "--rooms", 0, "COUNT", "open this many rooms",
	    NATURAL(rooms, " of rooms") },
	[OPT_COUNT] = { "--count", 'n', "COUNT",
	    "make this many mazes, from the seed and those after it",
	    POSITIVE(order.count, " of mazes") },
	[OPT_CANDIDATES] = { "--candidates", 0, "COUNT",
	    "try exactly this many seeds, and keep the mazes that pass",
	    POSITIVE(order.candidates, " of seeds") },
	[OPT_UNIQUE] = { "--unique", 0, NULL,
	    "skip a maze whose walls this run has written already",
	    FLAG(order.unique) },
	[OPT_MIN_DIFFICULTY] = { "--min-difficulty", 0, "SCORE",
	    "skip easier mazes; scores run from 0 to 100",
	    SCORE(order.difficulty.least) },
	[OPT_MAX_DIFFICULTY] = { "--max-difficulty", 0, "SCORE",
	    "skip harder mazes", SCORE(order.difficulty.most) },
	[OPT_MIN_STEPS] = { "--min-steps", 0, "STEPS",
	    "skip mazes with a shorter route",
	    NATURAL(order.steps.least, " of steps") },
	[OPT_MAX_STEPS] = { "--max-steps", 0, "STEPS",
	    "skip mazes with a longer route",
	    NATURAL(order.steps.most, " of steps") },
	[OPT_MAX_MISSES] = { "--max-misses", 0, "COUNT",
	    "give up, with status 6, after skipping this many in a row "
	    "(default 10000)", POSITIVE(order.patience, " of misses") },
	[OPT_SUMMARY] = { "--summary", 0, NULL,
	    "give only the count, mean, minimum and maximum of each "
	    "measurement", FLAG(summary) },
	[OPT_RENDER_FORMAT] = { "--format", 'f', "FORMAT",
	    "what to draw (default: by the extension of --save, else text)",
	    CHOICE(format, mz_renderers) },
	[OPT_TITLE] = { "--title", 0, "TEXT", "a heading for each picture or page",
	    INTO(cli_set_string, render.title) },
	[OPT_NO_SOLUTION] = { "--no-solution", 0, NULL,
	    "leave out any route", FLAG(render.no_solution) },
	[OPT_HEAT] = { "--heat", 0, NULL,
	    "colour the floor by its distance from the start",
	    FLAG(heat) },
	[OPT_MARKS] = { "--marks", 0, NULL,
	    "draw ends, pickups and quest even in a PNG or PBM with no route",
	    FLAG(render.marks) },
	[OPT_WALL_WIDTH] = { "--wall-width", 0, "PIXELS",
	    "the thickness of a wall (default 2, or less in a large maze)",
	    PIXELS(render.wall_width) },
	[OPT_CORRIDOR_WIDTH] = { "--corridor-width", 0, "PIXELS",
	    "the width of a corridor (default 18, or less in a large maze)",
	    PIXELS(render.corridor_width) },
	[OPT_PAPER] = { "--paper", 0, "PAPER", "the size of a page (default a4)",
	    CHOICE(paper, mz_papers) },
	[OPT_PER_PAGE] = { "--per-page", 0, "COUNT",
	    "mazes on a page, 1 to 64 (default 1)",
	    WHOLE(render.per_page, 1, 64, " of mazes",
		"a page holds from 1 to 64 mazes") },
	[OPT_ANSWERS] = { "--answers", 0, NULL,
	    "keep the routes off the worksheets, and add pages that show them",
	    FLAG(render.answers) },
};
/* clang-format on */

struct cli_choice
cli_choice_at(const struct cli_option *option, size_t index)
{
	struct cli_choice choice = { 0 };

	if (option->choices != NULL)
		memcpy(&choice,
		    (const char *)option->choices + index * option->choice_size,
		    sizeof choice);
	return choice;
}
