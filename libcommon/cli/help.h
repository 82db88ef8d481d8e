/* cli/help.h: a command's usage and help, made from its options. */
#ifndef MZ_CLI_HELP_H
#define MZ_CLI_HELP_H

#include "cli/option.h"

void cli_put_usage(struct mz_sink *out, const struct cli_command *command);
void cli_put_help(struct mz_sink *out, const struct cli_command *command);

#endif
