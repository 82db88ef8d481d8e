/* cli/parse.h: reads a command line as CPython 3.11's argparse does. */
#ifndef CLI_PARSE_H
#define CLI_PARSE_H

#include "cli/commands.h"

/* `words` are the arguments after the program's name, and must outlive *args,
 * which the caller frees either way. Stops early at --help or --version. */
bool cli_parse(const struct cli_command *command, size_t count,
    char *const words[], struct cli_args *args, struct mz_error *err);
void cli_args_free(struct cli_args *args);

#endif
