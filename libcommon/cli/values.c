#include "cli/values.h"

#include <math.h>

#include "base/bounds.h"
#include "base/number.h"
#include "cli/run.h"
#include "import/foreign.h"

static bool
store(const struct cli_option *option, struct cli_args *args, const void *value,
    size_t size)
{
	memcpy((char *)args + option->field, value, size);
	return true;
}

static bool
is_not(const char *text, const char *noun, struct mz_error *err)
{
	return mz_fail(err, MZ_USAGE, "'%s' is not %s", text, noun);
}

bool
cli_set_flag(const struct cli_option *option, const char *text,
    struct cli_args *args, struct mz_error *err)
{
	const bool on = true;

	(void)text;
	(void)err;
	return store(option, args, &on, sizeof on);
}

bool
cli_set_string(const struct cli_option *option, const char *text,
    struct cli_args *args, struct mz_error *err)
{
	const char *given = *text != '\0' ? text : NULL;

	(void)err;
	return store(option, args, &given, sizeof given);
}

bool
cli_set_choice(const struct cli_option *option, const char *text,
    struct cli_args *args, struct mz_error *err)
{
	const char *name;

	for (size_t i = 0; (name = cli_choice_at(option, i).name) != NULL; i++)
		if (strcmp(name, text) == 0)
			return store(option, args, &i, sizeof i);
	mz_fail(err, MZ_USAGE, "invalid choice: ");
	mz_put_quoted(&err->message, mz_text_of(text));
	for (size_t i = 0; (name = cli_choice_at(option, i).name) != NULL; i++)
		mz_putf(
		    &err->message, "%s'%s'", i ? ", " : " (choose from ", name);
	mz_putc(&err->message, ')');
	return false;
}

bool
cli_set_whole(const struct cli_option *option, const char *text,
    struct cli_args *args, struct mz_error *err)
{
	struct mz_whole value;

	if (!mz_parse_whole(mz_text_of(text), &value, NULL))
		return is_not(text, option->noun, err);
	if (!value.negative && value.size >= option->least &&
	    value.size <= option->most)
		return store(option, args, &value.size, sizeof value.size);
	mz_fail(err, MZ_USAGE, "%s, got ", option->rule);
	mz_parse_whole(mz_text_of(text), &value, &err->message);
	return false;
}

bool
cli_set_lenient(const struct cli_option *option, const char *text,
    struct cli_args *args, struct mz_error *err)
{
	uint64_t whole = option->usual;
	double value;

	(void)err;
	if (mz_parse_real(mz_text_of(text), &value) && isfinite(value)) {
		value = MZ_MAX(value, (double)option->least);
		whole = (uint64_t)(MZ_MIN(value, (double)option->most) + 0.5);
	} else {
		cli_say(args->program,
		    "%s: '%s' is not a number, carrying on without it",
		    option->name, text);
	}
	return store(option, args, &whole, sizeof whole);
}

bool
cli_set_share(const struct cli_option *option, const char *text,
    struct cli_args *args, struct mz_error *err)
{
	double share = 1.0;

	if (text != NULL && !mz_parse_real(mz_text_of(text), &share))
		return is_not(text, option->noun, err);
	if (share >= 0 && share <= 1)
		return store(option, args, &share, sizeof share);
	return mz_fail(err, MZ_USAGE, "%s, got %s", option->rule, text);
}

bool
cli_set_seed(const struct cli_option *option, const char *text,
    struct cli_args *args, struct mz_error *err)
{
	(void)option;
	if (strlen(text) > MZ_MAX_TEXT)
		return mz_fail(
		    err, MZ_USAGE, "the seed is longer than " MZ_TEXT_LIMIT);
	if (!mz_text_is_utf8(mz_text_of(text)))
		return mz_fail(err, MZ_USAGE, "the seed is not UTF-8 text");
	return mz_seed_parse(&args->seed, mz_text_of(text), err);
}

static bool
one_character(const char *text, uint32_t *code, struct mz_error *err)
{
	struct mz_text rest = mz_text_of(text);

	if (rest.len > 0)
		*code = mz_text_next(&rest);
	return (*text != '\0' && rest.len == 0) ||
	    is_not(text, "a single character", err);
}

bool
cli_set_wall_char(const struct cli_option *option, const char *text,
    struct cli_args *args, struct mz_error *err)
{
	(void)option;
	args->read.wall_given = true;
	return one_character(text, &args->read.wall, err);
}

bool
cli_set_open_char(const struct cli_option *option, const char *text,
    struct cli_args *args, struct mz_error *err)
{
	(void)option;
	args->read.open_given = true;
	return one_character(text, &args->read.open, err);
}

bool
cli_set_importer(const struct cli_option *option, const char *text,
    struct cli_args *args, struct mz_error *err)
{
	if (!cli_set_choice(option, text, args, err))
		return false;
	args->read.from = &mz_importers[args->importer];
	return true;
}

static bool
parse_place(const char *text, bool is_goal, struct mz_place *place,
    struct mz_error *err)
{
	if (mz_parse_place(mz_text_of(text), place) &&
	    (is_goal || place->kind != MZ_FARTHEST))
		return true;
	is_not(text, "X,Y or one of", err);
	for (const struct mz_place_name *named = mz_place_names; named->name;
	     named++)
		if (is_goal || named->kind != MZ_FARTHEST)
			mz_putf(&err->message, "%s %s",
			    named > mz_place_names ? "," : "", named->name);
	return false;
}

bool
cli_set_start(const struct cli_option *option, const char *text,
    struct cli_args *args, struct mz_error *err)
{
	(void)option;
	args->ends.has_start = true;
	return parse_place(text, false, &args->ends.start, err);
}

bool
cli_set_goal(const struct cli_option *option, const char *text,
    struct cli_args *args, struct mz_error *err)
{
	struct mz_chosen_ends *ends = &args->ends;
	struct mz_place *goals = mz_grow(ends->goals, &ends->goal_cap,
	    ends->goal_count + 1, sizeof *goals, err);

	(void)option;
	if (goals == NULL)
		return false;
	ends->goals = goals;
	return parse_place(text, true, &goals[ends->goal_count++], err);
}
