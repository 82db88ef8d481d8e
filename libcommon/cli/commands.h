/* cli/commands.h: each command's options and help. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"

#define CLI_VERSION "1.0.0"

struct cli_command {
	const char *name, *about;

	/* In the order of the help, and of the names in an ambiguity message.
	 */
	const enum cli_option_id *options;
	const char *operands; /* as the usage shows them; NULL for none */
	size_t most_files;
	const char *examples;
};

enum cli_command_id {
	CLI_GEN,
	CLI_SOLVE,
	CLI_STATS,
	CLI_RENDER,
	CLI_PLAY,
	CLI_PY_MAZE,
	CLI_COMMANDS
};

extern const struct cli_command cli_commands[CLI_COMMANDS];

/* Steps through a command's options from a cursor of 0; NULL after the last. */
const struct cli_option *cli_next_option(
    const struct cli_command *command, size_t *cursor);

#endif
