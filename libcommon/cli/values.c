/* Setters for the common kinds of option. */
#include "cli/option.h"

#include "base/alloc.h"
#include "base/number.h"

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
