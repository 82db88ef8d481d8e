#include "cli/option.h"

const struct cli_option cli_help_option = {
	.name = "--help",
	.letter = 'h',
	.help = "show this help",
	.request = CLI_SHOW_HELP,
	.heading = CLI_ABOUT_PROGRAM,
};

const struct cli_option cli_version_option = {
	.name = "--version",
	.letter = 'V',
	.help = "show the version",
	.request = CLI_SHOW_VERSION,
	.heading = CLI_ABOUT_PROGRAM,
};

struct cli_choice
cli_choice_at(const struct cli_option *option, size_t index)
{
	if (option->choice_at == NULL)
		return (struct cli_choice){ 0 };
	return option->choice_at(index);
}
