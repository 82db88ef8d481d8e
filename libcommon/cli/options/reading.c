#include "cli/options/reading.h"

#include "cli/values.h"
#include "import/foreign.h"

CLI_CHOICES_FROM(importer_at, mz_importers)

/* The original takes a character, and never a number of several digits. */
static bool
parse_character(const struct cli_value *value, uint32_t *symbol)
{
	if (!mz_parse_symbol(mz_text_of(value->text), symbol) ||
	    (value->command->is_original && *symbol > MZ_BAD_BYTE + UINT8_MAX))
		return cli_value_is_not(value, "a single character");
	return true;
}

static bool
set_wall_char(const struct cli_value *value, void *field)
{
	struct mz_read_options *options = field;

	options->wall_given = true;
	return parse_character(value, &options->wall);
}

static bool
set_open_char(const struct cli_value *value, void *field)
{
	struct mz_read_options *options = field;

	options->open_given = true;
	return parse_character(value, &options->open);
}

static bool
check_characters_differ(const void *field, struct mz_error *err)
{
	const struct mz_read_options *options = field;

	if (options->wall != options->open)
		return true;
	mz_fail(err, MZ_USAGE, "--wall-char and --open-char are both '");
	mz_put_symbol(&err->message, options->wall);
	mz_putc(&err->message, '\'');
	return false;
}

static bool
set_importer(const struct cli_value *value, void *field)
{
	struct mz_read_options *options = field;

	return cli_set_choice(value, &options->from);
}

static bool
set_allow_empty(const struct cli_value *value, void *field)
{
	struct mz_read_options *options = field;

	return cli_set_flag(value, &options->allow_empty);
}

static bool
set_explain(const struct cli_value *value, void *field)
{
	struct mz_read_options *options = field;

	return cli_set_flag(value, &options->explain);
}

const struct cli_option cli_wall_char_option = {
	.name = "--wall-char",
	.value = "CHAR",
	.help = "what a wall is in input that has no header",
	.set = set_wall_char,
	.check = check_characters_differ,
	.heading = CLI_ABOUT_INPUT,
};

const struct cli_option cli_open_char_option = {
	.name = "--open-char",
	.value = "CHAR",
	.help = "what floor is in input that has no header",
	.set = set_open_char,
	.heading = CLI_ABOUT_INPUT,
};

const struct cli_option cli_from_option = {
	.name = "--from",
	.value = "FORMAT",
	.help = "read the input as this foreign format, whatever it looks like",
	.set = set_importer,
	.choice_at = importer_at,
	.heading = CLI_ABOUT_INPUT,
};

const struct cli_option cli_allow_empty_option = {
	.name = "--allow-empty",
	.help = "take an input that has no maze in it",
	.set = set_allow_empty,
	.heading = CLI_ABOUT_INPUT,
};

const struct cli_option cli_explain_option = {
	.name = "--explain",
	.help = "say on standard error what was detected in the input, and why",
	.set = set_explain,
	.heading = CLI_ABOUT_INPUT,
};
