/* The options that every command has, "did you mean" suggestions for a misspelt
 * option or choice, and setters for the common kinds of option. */
#include "cli/option.h"
#include "base/alloc.h"
#include "base/number.h"

#include <ctype.h>

const struct cli_option cli_help_option =
    CLI_OPTION("--help", CLI_ABOUT_PROGRAM, "show this help", .letter = 'h',
	.request = CLI_SHOW_HELP);

const struct cli_option cli_version_option =
    CLI_OPTION("--version", CLI_ABOUT_PROGRAM, "show the version",
	.letter = 'V', .request = CLI_SHOW_VERSION);

size_t
cli_count_choices(const struct cli_option *option)
{
	size_t count = 0;

	while (option->choice_at && option->choice_at(count).name != NULL)
		count++;
	return count;
}

/* No option or choice has a longer name, so longer text gets no suggestion. */
#define MAX_NAME 32U

/* The search for the name nearest to what was typed. */
struct suggestion {
	struct mz_text typed; /* without its leading dashes */
	const char *best;     /* NULL while no name is near enough */
	size_t distance;
};

/* The Damerau-Levenshtein distance: the number of letters to insert, delete,
 * replace or transpose to turn `typed` into `name`, which is in lower case. */
static size_t
edit_distance(struct mz_text typed, struct mz_text name)
{
	size_t cost[MAX_NAME + 1][MAX_NAME + 1] = { { 0 } };

	for (size_t i = 0; i <= typed.len; i++) {
		for (size_t k = 0; k <= name.len; k++) {
			size_t best = MZ_MAX(i, k);

			if (i > 0 && k > 0) {
				best = cost[i - 1][k - 1] +
				    (tolower((unsigned char)typed.at[i - 1]) !=
					name.at[k - 1]);
				best = MZ_MIN(best, cost[i - 1][k] + 1);
				best = MZ_MIN(best, cost[i][k - 1] + 1);
			}
			if (i > 1 && k > 1 &&
			    typed.at[i - 1] == name.at[k - 2] &&
			    typed.at[i - 2] == name.at[k - 1])
				best = MZ_MIN(best, cost[i - 2][k - 2] + 1);
			cost[i][k] = best;
		}
	}
	return cost[typed.len][name.len];
}

/* Makes `name` the best suggestion if it is near enough and the nearest so far.
 * It is near enough if the distance is at most a third of its length, or if the
 * shorter of the two has three letters or more and is a prefix of the other. */
static void
consider_name(struct suggestion *suggestion, const char *name)
{
	const struct mz_text typed = suggestion->typed;
	const struct mz_text wanted = mz_text_of(name + strspn(name, "-"));
	const size_t shorter = MZ_MIN(typed.len, wanted.len);
	size_t distance;

	if (typed.len > MAX_NAME || wanted.len > MAX_NAME)
		return;
	distance = edit_distance(typed, wanted);
	if (distance > (wanted.len + 1) / 3 &&
	    (shorter < 3 || memcmp(typed.at, wanted.at, shorter) != 0))
		return;
	if (distance < suggestion->distance)
		*suggestion = (struct suggestion){ typed, name, distance };
}

void
cli_suggest(const struct cli_value *value, struct mz_text typed)
{
	const struct cli_option *option = value->option;
	struct suggestion nearest = { typed, NULL, SIZE_MAX };

	mz_text_skip(&nearest.typed, strspn(typed.at, "-"));
	if (option == NULL)
		foreach_slot (slot, value->command)
			consider_name(&nearest, slot->option->name);
	else
		for (size_t i = 0; i < cli_count_choices(option); i++)
			consider_name(&nearest, option->choice_at(i).name);
	if (nearest.best != NULL && !value->command->is_original)
		mz_putf(
		    &value->err->message, "; did you mean '%s'?", nearest.best);
}

/* Setters for the common kinds of option. */

bool
cli_value_is_not(const struct cli_value *value, const char *noun)
{
	return mz_fail(
	    value->err, MZ_USAGE, "'%s' is not %s", value->text, noun);
}

bool
cli_set_flag(const struct cli_value *value, void *field)
{
	(void)value;
	*(bool *)field = true;
	return true;
}

bool
cli_set_string(const struct cli_value *value, void *field)
{
	*(const char **)field = *value->text != '\0' ? value->text : NULL;
	return true;
}

bool
cli_set_choice(const struct cli_value *value, void *field)
{
	const struct cli_option *option = value->option;
	const size_t count = cli_count_choices(option);
	const char *name = option->unalias != NULL ?
	    option->unalias(value->text) :
	    value->text;
	struct mz_sink *message = &value->err->message;

	for (size_t i = 0; i < count; i++) {
		const struct cli_choice choice = option->choice_at(i);

		if (strcmp(choice.name, name) == 0) {
			memcpy(field, &choice.row, sizeof choice.row);
			return true;
		}
	}
	mz_fail(value->err, MZ_USAGE, "invalid choice: ");
	mz_put_quoted(message, mz_text_of(value->text));
	for (size_t i = 0; i < count; i++)
		mz_putf(message, i > 0 ? ", '%s'" : " (choose from '%s'",
		    option->choice_at(i).name);
	mz_putc(message, ')');
	cli_suggest(value, mz_text_of(value->text));
	return false;
}

bool
cli_set_whole(const struct cli_value *value, void *field)
{
	const struct cli_option *option = value->option;
	const struct mz_text text = mz_text_of(value->text);
	struct mz_whole number;

	if (!mz_parse_whole(text, &number, NULL))
		return cli_value_is_not(value, option->noun);
	if (number.negative || number.size < option->min ||
	    number.size > option->max) {
		mz_fail(value->err, MZ_USAGE, "%s, got ", option->rule);
		mz_parse_whole(text, &number, &value->err->message);
		return false;
	}
	*(uint64_t *)field = number.size;
	return true;
}

bool
cli_set_share(const struct cli_value *value, void *field)
{
	double share = 1.0;

	if (value->text != NULL &&
	    !mz_parse_real(mz_text_of(value->text), &share))
		return cli_value_is_not(value, value->option->noun);
	if (!(share >= 0 && share <= 1))
		return mz_fail(value->err, MZ_USAGE, "%s, got %s",
		    value->option->rule, value->text);
	*(double *)field = share;
	return true;
}

bool
cli_add_string(const struct cli_value *value, void *field)
{
	struct cli_strings *strings = field;

	return MZ_APPEND(strings->items, strings->count, strings->cap,
	    value->err, value->text);
}

void
cli_release_strings(void *field)
{
	const struct cli_strings *strings = field;

	mz_free(strings->items);
}
