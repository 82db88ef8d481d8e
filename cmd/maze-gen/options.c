#include "options.h"

#include "base/number.h"
#include "cli/values.h"
#include "gen/mask/lettering.h"
#include "manner.h"

#define AT(field) offsetof(struct gen_args, field)

#define SCORE CLI_WHOLE(0, 100, "", "difficulty runs from 0 to 100")

static const struct cli_option mask = {
	.name = "--mask",
	.help = "carve only inside a shape: text with . for a cell and X for "
		"none, or what is dark or stands out in an image",
	CLI_FILE,
	.heading = CLI_ABOUT_SHAPE,
};

static const struct cli_option invert = {
	.name = "--invert",
	.help = "carve outside the mask, or in a light shape on a dark ground",
	CLI_FLAG,
	.heading = CLI_ABOUT_SHAPE,
};

static bool
set_text(const struct cli_value *value, void *field)
{
	const struct mz_text text = mz_text_of(value->text);

	if (!mz_text_is_utf8(text))
		return cli_value_is_not(value, "UTF-8 text");
	if (text.len > MZ_LONGEST_LETTERING)
		return mz_fail(value->err, MZ_USAGE, "it has at most %u bytes",
		    MZ_LONGEST_LETTERING);
	memcpy(field, &value->text, sizeof value->text);
	return true;
}

static const struct cli_option text = {
	.name = "--text",
	.value = "TEXT",
	.help =
	    "carve in the shape of these letters, from the first to the last",
	.set = set_text,
	.heading = CLI_ABOUT_SHAPE,
};

static const struct cli_option font = {
	.name = "--font",
	.help =
	    "set --text in this TrueType font, and not the built-in letters",
	CLI_FILE,
	.heading = CLI_ABOUT_SHAPE,
};

static const struct cli_option rooms = {
	.name = "--rooms",
	.value = "COUNT",
	.help = "open this many rooms",
	CLI_NOT_NEGATIVE(" of rooms"),
	.heading = CLI_ABOUT_SHAPE,
};

static const struct cli_option count = {
	.name = "--count",
	.letter = 'n',
	.value = "COUNT",
	.help = "make this many mazes, from the seed and those after it",
	CLI_POSITIVE(" of mazes"),
	.heading = CLI_ABOUT_BATCH,
};

static const struct cli_option candidates = {
	.name = "--candidates",
	.value = "COUNT",
	.help = "try exactly this many seeds, and keep the mazes that pass",
	CLI_POSITIVE(" of seeds"),
	.heading = CLI_ABOUT_BATCH,
};

static const struct cli_option unique = {
	.name = "--unique",
	.help = "skip a maze whose walls this run has written already",
	CLI_FLAG,
	.heading = CLI_ABOUT_BATCH,
};

static bool
set_split(const struct cli_value *value, void *field)
{
	const struct mz_text first = { value->text, strcspn(value->text, "-") };
	struct mz_range *range = field;
	uint64_t end;

	if (first.at[first.len] != '-' ||
	    !mz_parse_digits(first, &range->least) ||
	    !mz_parse_digits(mz_text_of(first.at + first.len + 1), &end) ||
	    range->least >= end || end > MZ_SPLIT_PARTS)
		return cli_value_is_not(
		    value, "a rising range within 0-100, such as 0-90");
	range->most = end - 1;
	return true;
}

static const struct cli_option split = {
	.name = "--split",
	.value = "FROM-TO",
	.help = "keep this share of all mazes: 0-90 has none that 90-100 has",
	.set = set_split,
	.heading = CLI_ABOUT_BATCH,
};

static const struct cli_option exclude = {
	.name = "--exclude",
	.value = "FILE",
	.help = "skip the mazes in this file, turned or mirrored too",
	.set = cli_add_string,
	.release = cli_release_strings,
	.value_is_file = true,
	.heading = CLI_ABOUT_BATCH,
};

static const struct cli_option min_difficulty = {
	.name = "--min-difficulty",
	.value = "SCORE",
	.help = "skip easier mazes; scores run from 0 to 100",
	SCORE,
	.heading = CLI_ABOUT_BATCH,
};

static const struct cli_option max_difficulty = {
	.name = "--max-difficulty",
	.value = "SCORE",
	.help = "skip harder mazes",
	SCORE,
	.heading = CLI_ABOUT_BATCH,
};

#define LEVEL CLI_WHOLE(1, MZ_HIGHEST_LEVEL, "", "levels run from 1 to 10")

static const struct cli_option min_level = {
	.name = "--min-level",
	.value = "LEVEL",
	.help = "skip mazes that take less effort; levels run from 1 to 10",
	LEVEL,
	.heading = CLI_ABOUT_BATCH,
};

static const struct cli_option max_level = {
	.name = "--max-level",
	.value = "LEVEL",
	.help = "skip mazes that take more",
	LEVEL,
	.heading = CLI_ABOUT_BATCH,
};

static const struct cli_option min_steps = {
	.name = "--min-steps",
	.value = "STEPS",
	.help = "skip mazes with a shorter route",
	CLI_NOT_NEGATIVE(" of steps"),
	.heading = CLI_ABOUT_BATCH,
};

static const struct cli_option max_steps = {
	.name = "--max-steps",
	.value = "STEPS",
	.help = "skip mazes with a longer route",
	CLI_NOT_NEGATIVE(" of steps"),
	.heading = CLI_ABOUT_BATCH,
};

static const struct cli_option max_misses = {
	.name = "--max-misses",
	.value = "COUNT",
	.help = "give up, with status 6, after skipping this many in a row "
		"(default 10000)",
	CLI_POSITIVE(" of misses"),
	.heading = CLI_ABOUT_BATCH,
};

static const struct cli_option locked = {
	.name = "--locked",
	.help = "make a quest in which every door is needed, by walling up the "
		"ways round them",
	CLI_FLAG,
	.heading = CLI_ABOUT_GAME,
};

static const struct cli_option animate = {
	.name = "--animate",
	.letter = 'a',
	.help = "show the carving on the terminal, or with --save FILE.gif as "
		"a film",
	CLI_FLAG,
	.heading = CLI_ABOUT_WATCHING,
};

static const struct cli_slot slots[] = {
	{ .option = &cli_help_option },
	CLI_MAKING_SLOTS(AT(making)),
	{ &cli_mode_option, .offset = AT(game.mode) },
	{ &cli_quest_stages_option, .offset = AT(game.quest_stages) },
	{ &cli_save_option, .offset = AT(save) },
	{ &cli_saver_option, .offset = AT(saver) },
	{ .option = &cli_version_option },
	CLI_NEW_TIER,
	CLI_ENDS_SLOTS(AT(ends)),
	{ &mask, .offset = AT(mask) },
	{ &rooms, .offset = AT(rooms) },
	{ &count, .offset = AT(order.count) },
	{ &candidates, .offset = AT(order.candidates) },
	{ &unique, .offset = AT(order.unique) },
	{ &min_difficulty, .offset = AT(order.difficulty.least) },
	{ &max_difficulty, .offset = AT(order.difficulty.most) },
	{ &min_steps, .offset = AT(order.steps.least) },
	{ &max_steps, .offset = AT(order.steps.most) },
	{ &max_misses, .offset = AT(order.most_misses) },
	CLI_NEW_TIER,
	{ &cli_output_option, .offset = AT(save) },
	{ &note_option, .offset = AT(notes) },
	{ &split, .offset = AT(order.split) },
	{ &exclude, .offset = AT(excluded) },
	{ &locked, .offset = AT(locked) },
	{ &grid_option, .offset = AT(grid.tiling) },
	{ &shape_option, .offset = AT(grid.shape) },
	{ &rings_option, .offset = AT(grid.rings) },
	{ &floors_option, .offset = AT(grid.floors) },
	{ &wrap_option, .offset = AT(grid.wrap) },
	{ &crossings_option, .offset = AT(grid.crossings) },
	{ &min_level, .offset = AT(order.level.least) },
	{ &max_level, .offset = AT(order.level.most) },
	{ &text, .offset = AT(text) },
	{ &font, .offset = AT(font) },
	{ &invert, .offset = AT(invert) },
	{ &bias_option, .offset = AT(bias) },
	{ &straight_option, .offset = AT(bias) },
	{ &symmetry_option, .offset = AT(symmetry) },
	{ &animate, .offset = AT(watching.animate) },
	{ &cli_speed_option, .offset = AT(watching.speed) },
	CLI_LOOK_SLOTS(AT(watching.look)),
	{ 0 },
};

static const struct gen_args defaults = {
	.making = CLI_MAKING_DEFAULTS,
	.grid.crossings = -1,
	.game = CLI_GAME_DEFAULTS(NULL),
	.order = { .most_misses = 10000,
	    .difficulty = MZ_FULL_RANGE,
	    .steps = MZ_FULL_RANGE,
	    .split = MZ_FULL_RANGE,
	    .level = MZ_FULL_RANGE },
};

/* clang-format off */
const struct cli_command maze_gen_command = {
	.name = "maze-gen",
	.about = "Generate mazes, as save files or JSON.",
	.slots = slots,
	.examples =
	    "  maze-gen -d easy --seed 2024 | maze-render\n"
	    "  maze-gen -w 40 -H 20 -A prim --braid 0.5 -o level.txt\n"
	    "  maze-gen --mask heart.png --start top-left --goal farthest\n"
	    "  maze-gen --text EMMA | maze-render --landscape -o emma.pdf\n"
	    "  maze-gen --grid polar --rings 12 | maze-render -o round.svg\n"
	    "  maze-gen -A wilson --animate -o carving.gif\n"
	    "  maze-gen -n 30 -d hard --min-steps 200 --max-steps 250 --unique\n",
	.passes_mazes = "maze-gen ...",
	.defaults = &defaults,
	.args_size = sizeof defaults,
};
/* clang-format on */
