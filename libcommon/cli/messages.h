/* cli/messages.h: messages on standard error.
 * A message may quote the user's text, so its control characters are
 * escaped. */
#ifndef MZ_CLI_MESSAGES_H
#define MZ_CLI_MESSAGES_H

#include "cli/option.h"

/* Writes "program: message", with no prefix if `program` is NULL. */
void cli_print_message(const char *program, const char *format, ...)
    MZ_PRINTF(2, 3);

/* Does the same, with a label such as "warning: " before the message. */
void cli_print_labelled(const char *program, const char *label,
    const char *format, va_list args) MZ_PRINTF(3, 0);

/* Writes a command's failure. py_maze puts its usage before a usage error, and
 * the other commands put a pointer to --help after it. To match the original,
 * py_maze escapes the message only on a terminal. */
void cli_print_error(
    const struct cli_command *command, const struct mz_error *err);

#endif
