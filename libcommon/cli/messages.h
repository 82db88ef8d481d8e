/* cli/messages.h: messages on standard error.
 * A message may quote the user's text, so its control characters are
 * escaped. */
#ifndef MZ_CLI_MESSAGES_H
#define MZ_CLI_MESSAGES_H

#include "base/compiler.h"

/* Writes "program: message", with no prefix if `program` is NULL. */
void cli_print_message(const char *program, const char *format, ...)
    MZ_PRINTF(2, 3);

#endif
