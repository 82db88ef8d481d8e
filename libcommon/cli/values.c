#include "cli/values.h"

#include <math.h>

#include "base/alloc.h"
#include "base/number.h"
#include "cli/say.h"

/* Finds the name that a typing mistake was meant to be. */

/* No name is longer than this, and nothing longer is near one. */
#define LONGEST 32U

static bool
is_alike(char typed, char wanted)
{
	return typed == wanted ||
	    (typed >= 'A' && typed <= 'Z' && typed - 'A' + 'a' == wanted);
}

/* Counts the letters to add, drop, change or swap to turn one into the other.
 */
static size_t
edit_distance(struct mz_text typed, struct mz_text name)
{
	size_t cost[LONGEST + 1][LONGEST + 1] = { { 0 } };

	for (size_t i = 0; i <= typed.len; i++) {
		for (size_t k = 0; k <= name.len; k++) {
			size_t best = MZ_MAX(i, k);

			if (i > 0 && k > 0) {
				best = cost[i - 1][k - 1] +
				    !is_alike(typed.at[i - 1], name.at[k - 1]);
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

static struct mz_text
without_dashes(struct mz_text text)
{
	while (mz_text_take(&text, "-"))
		continue;
	return text;
}

/* A name is near if a third of its letters at most are wrong, or if one of the
 * two begins with three or more letters that are all of the other. */
void
cli_consider(struct cli_suggestion *suggestion, const char *name)
{
	const struct mz_text typed = without_dashes(suggestion->typed);
	const struct mz_text wanted = without_dashes(mz_text_of(name));
	const size_t shorter = MZ_MIN(typed.len, wanted.len);
	size_t distance;

	if (typed.len > LONGEST || wanted.len > LONGEST)
		return;
	distance = edit_distance(typed, wanted);
	if (distance > (wanted.len + 1) / 3 &&
	    (shorter < 3 || memcmp(typed.at, wanted.at, shorter) != 0))
		return;
	if (suggestion->best == NULL || distance < suggestion->distance) {
		suggestion->best = name;
		suggestion->distance = distance;
	}
}

void
cli_suggest(const struct cli_suggestion *suggestion,
    const struct cli_command *command, struct mz_error *err)
{
	if (suggestion->best != NULL && !command->is_original)
		mz_putf(
		    &err->message, "; did you mean '%s'?", suggestion->best);
}

void
cli_suggest_choice(const struct cli_value *value)
{
	struct cli_suggestion suggestion = { .typed = mz_text_of(value->text) };
	const char *name;

	for (size_t i = 0;
	     (name = cli_choice_at(value->option, i).name) != NULL; i++)
		cli_consider(&suggestion, name);
	cli_suggest(&suggestion, value->command, value->err);
}

/* The common ways in which an option's text becomes its field. */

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

static bool
refuse_choice(const struct cli_value *value)
{
	struct mz_sink *message = &value->err->message;
	const char *name;

	mz_fail(value->err, MZ_USAGE, "invalid choice: ");
	mz_put_quoted(message, mz_text_of(value->text));
	mz_puts(message, " (choose from ");
	for (size_t i = 0;
	     (name = cli_choice_at(value->option, i).name) != NULL; i++)
		mz_putf(message, "%s'%s'", i > 0 ? ", " : "", name);
	mz_putc(message, ')');
	cli_suggest_choice(value);
	return false;
}

bool
cli_set_choice(const struct cli_value *value, void *field)
{
	const char *name = value->text;
	struct cli_choice choice;

	if (value->option->unalias != NULL)
		name = value->option->unalias(name);
	for (size_t i = 0;
	     (choice = cli_choice_at(value->option, i)).name != NULL; i++) {
		if (strcmp(choice.name, name) == 0) {
			memcpy(field, &choice.row, sizeof choice.row);
			return true;
		}
	}
	return refuse_choice(value);
}

bool
cli_set_whole(const struct cli_value *value, void *field)
{
	const struct cli_option *option = value->option;
	const struct mz_text text = mz_text_of(value->text);
	struct mz_whole number;

	if (!mz_parse_whole(text, &number, NULL))
		return cli_value_is_not(value, option->noun);
	if (number.negative || number.size < option->least ||
	    number.size > option->most) {
		mz_fail(value->err, MZ_USAGE, "%s, got ", option->rule);
		mz_parse_whole(text, &number, &value->err->message);
		return false;
	}
	*(uint64_t *)field = number.size;
	return true;
}

bool
cli_set_lenient(const struct cli_value *value, void *field)
{
	const struct cli_option *option = value->option;
	double number;

	if (!mz_parse_real(mz_text_of(value->text), &number) ||
	    !isfinite(number)) {
		cli_say(value->command->name,
		    "%s: '%s' is not a number, carrying on without it",
		    option->name, value->text);
		number = (double)option->usual;
	}
	number = MZ_MAX(number, (double)option->least);
	number = MZ_MIN(number, (double)option->most);
	*(uint64_t *)field = (uint64_t)(number + 0.5);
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
	const char **items = mz_grow(strings->items, &strings->cap,
	    (uint64_t)strings->count + 1, sizeof *items, value->err);

	if (items == NULL)
		return false;
	strings->items = items;
	items[strings->count++] = value->text;
	return true;
}

void
cli_release_strings(void *field)
{
	const struct cli_strings *strings = field;

	mz_free(strings->items);
}
