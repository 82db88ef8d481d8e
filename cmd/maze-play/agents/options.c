#include "options.h"

#include "base/number.h"
#include "cli/values.h"

#define LONGEST_TIMEOUT 1000000

static struct cli_choice
protocol_at(size_t index)
{
	const struct mz_protocol *protocol = mz_protocols[index];

	if (protocol == NULL)
		return (struct cli_choice){ 0 };
	return (struct cli_choice){ protocol->name, protocol->about, protocol };
}

const struct cli_option agent_option = {
	.name = "--agent",
	.value = "PROTOCOL",
	.help = "let a program play each maze, with no screen and no clock",
	CLI_CHOICE(protocol_at),
	.heading = CLI_ABOUT_AGENTS,
};

const struct cli_option run_option = {
	.name = "--run",
	.value = "COMMAND",
	.help = "start the agent, and print its results as lines of JSON",
	.set = cli_set_string,
	.heading = CLI_ABOUT_AGENTS,
};

const struct cli_option view_option = {
	.name = "--view",
	.value = "RADIUS",
	.help = "add to each reply what lies so near, as rows of text",
	CLI_WHOLE(0, MZ_WIDEST_VIEW, "", "it runs from 0 to 100"),
	.heading = CLI_ABOUT_AGENTS,
};

const struct cli_option max_steps_option = {
	.name = "--max-steps",
	.value = "COUNT",
	.help = "end an episode after so many steps",
	CLI_POSITIVE(" of steps"),
	.heading = CLI_ABOUT_AGENTS,
};

static bool
set_timeout(const struct cli_value *value, void *field)
{
	double seconds;

	if (!mz_parse_real(mz_text_of(value->text), &seconds) ||
	    !(seconds >= 0.001 && seconds <= LONGEST_TIMEOUT))
		return cli_value_is_not(
		    value, "a number of seconds from 0.001 to 1000000");
	*(int64_t *)field = (int64_t)(seconds * MZ_SECOND);
	return true;
}

const struct cli_option timeout_option = {
	.name = "--timeout",
	.value = "SECONDS",
	.help = "how long the agent may take over a step (default 10)",
	.set = set_timeout,
	.heading = CLI_ABOUT_AGENTS,
};
