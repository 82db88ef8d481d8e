/* Defines the options for the look of text, the speed of --animate, and the
 * file and format of the output. */
#include "cli/options/writing.h"

#include "cli/file_name.h"
#include "tui/host.h"
#include "tui/show.h"

struct cli_color_rule {
	const char *name, *about;
	/* Whether to use colour if term_wants_color() is true, or is false. */
	bool if_wanted, if_not;
};

/* The first is the default. */
static const struct cli_color_rule color_rules[] = {
	{ "auto", "on a terminal, unless NO_COLOR is set", true, false },
	{ "always", "even into a pipe", true, true },
	{ "never", "not at all", false, false },
	{ 0 },
};

CLI_CHOICES_FROM(style_at, mz_styles)
CLI_CHOICES_FROM(color_rule_at, color_rules)

const struct cli_option cli_style_option = CLI_OPTION("--style", CLI_ABOUT_LOOK,
    "how walls look as text (default ascii, or block on other grids than "
    "squares)",
    .value = "STYLE", CLI_CHOICE(style_at));

const struct cli_option cli_color_option =
    CLI_OPTION("--color", CLI_ABOUT_LOOK, "when to colour text (default auto)",
	.value = "WHEN", CLI_CHOICE(color_rule_at));

struct mz_look
cli_look_for(const struct cli_look *options, int fd)
{
	const struct cli_color_rule *rule =
	    options->color != NULL ? options->color : color_rules;
	const struct mz_style *style = options->style;
	const bool is_utf8 = term_is_utf8();

	return (struct mz_look){
		.color = term_wants_color(fd) ? rule->if_wanted : rule->if_not,
		.few_colors = term_has_few_colors(fd),
		.walls = is_utf8 && style != NULL ? style->walls : NULL,
		.half_blocks =
		    is_utf8 && (style == NULL || style->walls != NULL),
	};
}

const struct cli_option cli_speed_option =
    CLI_OPTION("--speed", CLI_ABOUT_WATCHING,
	"show so many steps a second; on a terminal, space pauses, . and , "
	"step, + and - change the speed, and q skips",
	.value = "STEPS",
	CLI_WHOLE(1, MZ_TOP_SPEED, " of steps a second",
	    "a speed runs from 1 to 1000000000"));

struct cli_choice
cli_saver_at(size_t index)
{
	const struct mz_saver *saver = &mz_savers[index];

	return (struct cli_choice){ saver->name, saver->about, saver };
}

const struct cli_option cli_save_option = CLI_OPTION("--save", CLI_ABOUT_OUTPUT,
    "write to this file; - is standard output", .letter = 'o', CLI_FILE);

const struct cli_option cli_saver_option =
    CLI_OPTION("--format", CLI_ABOUT_OUTPUT, "how to write a maze",
	.letter = 'f', .value = "FORMAT", CLI_CHOICE(cli_saver_at));

const struct cli_option cli_output_option = CLI_OPTION(
    "--output", CLI_ABOUT_OUTPUT, "another name for --save", CLI_FILE);

bool
cli_choose_saver(struct cli_run *run, const struct mz_saver *given,
    const char *path, const struct mz_saver **saver)
{
	const enum cli_file_type type = cli_file_type_of(path);

	*saver = given;
	if (given != NULL || type == CLI_TYPE_UNKNOWN)
		return true;
	if (type != CLI_TYPE_TEXT && type != CLI_TYPE_JSON)
		return cli_refuse_extension(
		    path, run->command->passes_mazes, &run->err);
	*saver =
	    &mz_savers[type == CLI_TYPE_JSON ? MZ_SAVE_JSON : MZ_SAVE_TEXT];
	return true;
}
