#include "cli/options/look.h"

#include "cli/values.h"
#include "tui/host.h"

struct cli_color_rule {
	const char *name, *about;
	bool when_wanted, when_unwanted;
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

const struct cli_option cli_style_option = {
	.name = "--style",
	.value = "STYLE",
	.help = "how walls look as text (default ascii, or block on other "
		"grids than squares)",
	CLI_CHOICE(style_at),
	.heading = CLI_ABOUT_LOOK,
};

const struct cli_option cli_color_option = {
	.name = "--color",
	.value = "WHEN",
	.help = "when to colour text (default auto)",
	CLI_CHOICE(color_rule_at),
	.heading = CLI_ABOUT_LOOK,
};

struct mz_look
cli_look_for(const struct cli_look *options, int fd)
{
	const struct cli_color_rule *rule =
	    options->color != NULL ? options->color : color_rules;
	struct mz_look look = { .color = term_wants_color(fd) ?
		    rule->when_wanted :
		    rule->when_unwanted };

	look.few_colors = term_has_few_colors(fd);
	if (options->style != NULL && options->style->walls != NULL &&
	    term_is_utf8())
		look.walls = options->style->walls;
	look.half_blocks = term_is_utf8() &&
	    (options->style == NULL || options->style->walls != NULL);
	return look;
}
