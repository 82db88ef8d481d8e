/* maze-stats's table of report formats, and its options and help. */
#include "options.h"

const struct report reports[] = {
	{ "lines", "the two lines that py_maze prints", CLI_TYPE_TEXT, NULL,
	    mz_put_summary_lines },
	{ "text", "each maze as a save file, measured", CLI_TYPE_UNKNOWN,
	    &mz_savers[MZ_SAVE_TEXT], mz_put_summary_lines },
	{ "json", "each maze as a JSON document, measured", CLI_TYPE_JSON,
	    &mz_savers[MZ_SAVE_JSON], mz_put_summary_json },
	{ "csv", "a header, then a row a maze", CLI_TYPE_CSV, NULL,
	    mz_put_summary_csv },
	{ 0 },
};

#define AT(field) offsetof(struct stats_args, field)

CLI_CHOICES_FROM(report_at, reports)

static const struct cli_slot slots[] = {
	{ .option = &cli_help_option },
	{ &cli_save_option, .offset = AT(save) },
	CLI_SLOT(AT(report), "--format", CLI_ABOUT_OUTPUT,
	    "what to write (default: by the extension of --save, else lines)",
	    .letter = 'f', .value = "FORMAT", CLI_CHOICE(report_at)),
	CLI_SLOT(AT(summary), "--summary", CLI_ABOUT_OUTPUT,
	    "give only the count, mean, minimum and maximum of each "
	    "measurement",
	    CLI_FLAG),
	CLI_READING_SLOTS(AT(reading)),
	{ .option = &cli_version_option },
	{ &cli_output_option, .offset = AT(save) },
	{ &cli_allow_empty_option, .offset = AT(reading.options.allow_empty) },
	{ &cli_explain_option, .offset = AT(reading.options.explain) },
	CLI_SLOT(AT(all), "--all", CLI_ABOUT_OUTPUT,
	    "add width, height, turns, loops, unreachable, effort, level, id "
	    "and file",
	    CLI_FLAG),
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
