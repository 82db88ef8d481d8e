/* cli/parse.h: reads a command line as CPython 3.11's argparse does. */
#ifndef MZ_CLI_PARSE_H
#define MZ_CLI_PARSE_H

#include "cli/option.h"

/* What a command line says, besides the command's own arguments. */
struct cli_line {
	enum cli_request request;
	const char **files; /* with none given, the first is "-" */
	size_t file_count;
	bool *is_given; /* for each of the command's slots */
};

/* Fills in *line, and `args` starting from the command's defaults. It stops
 * early at --help or --version. `words` are the arguments after the program's
 * name, and must outlive both. Call cli_parse_free() whether or not this
 * succeeds. */
bool cli_parse(const struct cli_command *command, size_t count,
    char *const words[], struct cli_line *line, void *args,
    struct mz_error *err);
void cli_parse_free(
    const struct cli_command *command, struct cli_line *line, void *args);

/* Whether the line has the option with this long name. */
bool cli_is_given(const struct cli_command *command,
    const struct cli_line *line, const char *name);

#endif
