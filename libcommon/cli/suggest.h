/* cli/suggest.h: finds the name that a typing mistake was meant to be. */
#ifndef CLI_SUGGEST_H
#define CLI_SUGGEST_H

#include "cli/option.h"

/* Set `typed` and zero the rest. */
struct cli_suggestion {
	struct mz_text typed;
	const char *best; /* NULL while nothing is near enough */
	size_t distance;
};

void cli_consider(struct cli_suggestion *suggestion, const char *name);

/* Adds the best name, if there is one, to a usage error's message. */
void cli_suggest(const struct cli_suggestion *suggestion,
    const struct cli_command *command, struct mz_error *err);

/* Does both for the choices of an option whose value was refused. */
void cli_suggest_choice(const struct cli_value *value);

#endif
