/* cli/values.h: setters that parse an option's text into its field, for the
 * `set` member of struct cli_option. */
#ifndef MZ_CLI_VALUES_H
#define MZ_CLI_VALUES_H

#include "cli/option.h"

/* The field is a bool. */
bool cli_set_flag(const struct cli_value *value, void *field);

/* The field is a const char *, and is NULL for an empty value. */
bool cli_set_string(const struct cli_value *value, void *field);

/* The field is a struct cli_strings, which collects the values of an option
 * that may be repeated. Use cli_release_strings() as its release(). */
struct cli_strings {
	const char **items;
	size_t count, cap;
};

bool cli_add_string(const struct cli_value *value, void *field);
void cli_release_strings(void *field);

/* The field is a pointer to the chosen row. */
bool cli_set_choice(const struct cli_value *value, void *field);

/* The field is a uint64_t. A number outside least..max is refused. */
bool cli_set_whole(const struct cli_value *value, void *field);

/* The field is a double from 0 to 1, which is 1 if no value is given. */
bool cli_set_share(const struct cli_value *value, void *field);

/* Fails with "'TEXT' is not NOUN". */
bool cli_value_is_not(const struct cli_value *value, const char *noun);

/* These fill in the common kinds of option. */
#define CLI_FLAG .set = cli_set_flag
#define CLI_FILE .value = "FILE", .set = cli_set_string, .value_is_file = true
#define CLI_CHOICE(function) .set = cli_set_choice, .choice_at = (function)
#define CLI_WHOLE(low, high, of_what, limits) \
	.set = cli_set_whole, .min = (low), .max = (high), \
	.noun = "a whole number" of_what, .rule = (limits)
#define CLI_POSITIVE(of_what) \
	CLI_WHOLE(1, UINT64_MAX, of_what, "it must be at least 1")
#define CLI_NOT_NEGATIVE(of_what) \
	CLI_WHOLE(0, UINT64_MAX, of_what, "it cannot be negative")

#endif
