#include "options.h"

#include "cli/values.h"

#define AT(field) offsetof(struct stats_args, field)

CLI_CHOICES_FROM(report_at, reports)

static const struct cli_option format = {
	.name = "--format",
	.letter = 'f',
	.value = "FORMAT",
	.help =
	    "what to write (default: by the extension of --save, else lines)",
	CLI_CHOICE(report_at),
	.heading = CLI_ABOUT_OUTPUT,
};

static const struct cli_option summary = {
	.name = "--summary",
	.help = "give only the count, mean, minimum and maximum of each "
		"measurement",
	CLI_FLAG,
	.heading = CLI_ABOUT_OUTPUT,
};

static const struct cli_option all = {
	.name = "--all",
	.help = "add width, height, turns, loops, unreachable, effort, level, "
		"id and file",
	CLI_FLAG,
	.heading = CLI_ABOUT_OUTPUT,
};

static const struct cli_slot slots[] = {
	{ .option = &cli_help_option },
	{ &cli_save_option, .offset = AT(save) },
	{ &format, .offset = AT(report) },
	{ &summary, .offset = AT(summary) },
	CLI_READING_SLOTS(AT(reading)),
	{ .option = &cli_version_option },
	CLI_NEW_TIER,
	{ &cli_output_option, .offset = AT(save) },
	{ &cli_allow_empty_option, .offset = AT(reading.options) },
	{ &cli_explain_option, .offset = AT(reading.options) },
	{ &all, .offset = AT(all) },
	{ 0 },
};

static const struct stats_args defaults = {
	.reading = CLI_READING_DEFAULTS,
};

/* clang-format off */
const struct cli_command maze_stats_command = {
	.name = "maze-stats",
	.about = "Measure mazes: dead ends, junctions, route and difficulty.",
	.slots = slots,
	.operands = "[FILE ...]",
	.most_files = SIZE_MAX,
	.examples =
	    "  maze-gen -d hard | maze-stats\n"
	    "  maze-gen | maze-stats -f text | maze-render\n"
	    "  maze-gen -n 1000 -A wilson | maze-stats --summary\n",
	.passes_mazes = "maze-stats -f text ...",
	.defaults = &defaults,
	.args_size = sizeof defaults,
};
/* clang-format on */
