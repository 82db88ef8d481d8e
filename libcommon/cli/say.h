/* cli/say.h: messages on standard error.
 * On a terminal, their control characters are spelled out. */
#ifndef CLI_SAY_H
#define CLI_SAY_H

#include "cli/option.h"

/* Writes "program: message", with no prefix if `program` is NULL. */
void cli_say(const char *program, const char *format, ...) MZ_PRINTF(2, 3);

/* Writes "program: warning: message". */
void cli_say_warning(const char *program, const char *format, va_list args)
    MZ_PRINTF(2, 0);

/* Writes a command's failure. The original puts its usage before a usage error,
 * and the other commands put a pointer to --help after it. */
void cli_say_failure(
    const struct cli_command *command, const struct mz_error *err);

#endif
