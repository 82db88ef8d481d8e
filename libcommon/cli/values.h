/* cli/values.h: the common ways in which an option's text becomes its field. */
#ifndef MZ_CLI_VALUES_H
#define MZ_CLI_VALUES_H

#include "cli/option.h"

/* Finds the name that a typing mistake was meant to be. */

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

/* The field is a bool. */
bool cli_set_flag(const struct cli_value *value, void *field);

/* The field is a const char *, and is NULL for an empty value. */
bool cli_set_string(const struct cli_value *value, void *field);

/* The field gathers each value of an option that may be given many times. The
 * second function is the option's release(). */
struct cli_strings {
	const char **items;
	size_t count, cap;
};

bool cli_add_string(const struct cli_value *value, void *field);
void cli_release_strings(void *field);

/* The field is a pointer to the chosen row. */
bool cli_set_choice(const struct cli_value *value, void *field);

/* The field is a uint64_t. The first refuses a number out of range. The second
 * never fails: it rounds and clamps, and takes the usual value for nonsense. */
bool cli_set_whole(const struct cli_value *value, void *field);
bool cli_set_lenient(const struct cli_value *value, void *field);

/* The field is a double from 0 to 1, which is 1 if no value is given. */
bool cli_set_share(const struct cli_value *value, void *field);

/* Fails with "'TEXT' is not NOUN". */
bool cli_value_is_not(const struct cli_value *value, const char *noun);

/* These fill in the common kinds of option. */
#define CLI_FLAG .set = cli_set_flag
#define CLI_FILE .value = "FILE", .set = cli_set_string, .value_is_file = true
#define CLI_CHOICE(function) .set = cli_set_choice, .choice_at = (function)
#define CLI_WHOLE(low, high, of_what, limits) \
	.set = cli_set_whole, .least = (low), .most = (high), \
	.noun = "a whole number" of_what, .rule = (limits)
#define CLI_POSITIVE(of_what) \
	CLI_WHOLE(1, UINT64_MAX, of_what, "it must be at least 1")
#define CLI_NOT_NEGATIVE(of_what) \
	CLI_WHOLE(0, UINT64_MAX, of_what, "it cannot be negative")

#endif
