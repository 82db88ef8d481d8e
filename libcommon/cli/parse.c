/* Two passes, as in argparse: every word is classified before any is acted on,
 * so an ambiguous option is reported ahead of an earlier bad value. */
#include "cli/parse.h"

#include <stdio.h>

enum kind { PLAIN, OPTION, STRAY, SEPARATOR, OPERAND };

struct word {
	enum kind kind;
	const char *text;
	const struct cli_option *option;
	const char *attached; /* a value or a cluster, in the same word */
};

struct parser {
	const struct cli_command *command;
	struct word *words;
	size_t count, next;
	struct cli_args *args;
	struct mz_error *err;
};

static const struct cli_option *
by_letter(const struct cli_command *command, char letter)
{
	const struct cli_option *option;

	for (size_t at = 0; (option = cli_next_option(command, &at)) != NULL;)
		if (option->letter == letter && letter != '\0')
			break;
	return option;
}

static const struct cli_option *
by_name(const struct cli_command *command, struct mz_text name)
{
	const struct cli_option *option;

	if (name.len == 2 && name.at[1] != '-')
		return by_letter(command, name.at[1]);
	for (size_t at = 0; (option = cli_next_option(command, &at)) != NULL;)
		if (mz_text_is(name, option->name))
			break;
	return option;
}

/* Finds the options of the earliest tier that a prefix could stand for. */
static size_t
by_prefix(const struct cli_command *command, struct mz_text prefix,
    const struct cli_option *matches[OPT_IDS])
{
	size_t count = 0;

	for (const enum cli_option_id *id = command->options;
	     *id != OPT_END && !(*id == OPT_LATER && count > 0); id++)
		if (*id != OPT_LATER &&
		    strncmp(cli_options[*id].name, prefix.at, prefix.len) == 0)
			matches[count++] = &cli_options[*id];
	return count;
}

static bool
is_negative_number(const char *text)
{
	static const char digits[] = "0123456789";
	const char *rest = text + 1 + strspn(text + 1, digits);

	if (*rest == '.' && strspn(rest + 1, digits) > 0)
		rest += 1 + strspn(rest + 1, digits);
	return rest > text + 1 && (*rest == '\0' || strcmp(rest, "\n") == 0);
}

static bool
classify(const struct parser *parser, struct word *word)
{
	const char *text = word->text;
	const struct mz_text name = { text, strcspn(text, "=") };
	const struct cli_option *matches[OPT_IDS];
	size_t count = 0;

	if (text[0] != '-' || text[1] == '\0')
		return true;
	word->option = by_name(parser->command, name);
	word->attached = text[name.len] == '=' ? text + name.len + 1 : NULL;
	if (word->option == NULL && text[1] == '-') {
		count = by_prefix(parser->command, name, matches);
		word->option = count == 1 ? matches[0] : NULL;
	} else if (word->option == NULL) {
		word->option = by_letter(parser->command, text[1]);
		word->attached = text + 2;
	}
	if (word->option != NULL)
		word->kind = OPTION;
	else if (!is_negative_number(text) && strchr(text, ' ') == NULL)
		word->kind = STRAY;
	if (count < 2)
		return true;
	mz_fail(
	    parser->err, MZ_USAGE, "ambiguous option: %s could match", text);
	for (size_t i = 0; i < count; i++)
		mz_putf(&parser->err->message, "%s %s", i ? "," : "",
		    matches[i]->name);
	return false;
}

/* Says which option the usage error just recorded is about. */
static bool
blame(const struct parser *parser, const struct cli_option *option)
{
	char label[64];
	bool letter_first = option == &cli_options[OPT_HELP];

	if (option->letter == '\0')
		snprintf(label, sizeof label, "argument %s", option->name);
	else if (letter_first)
		snprintf(label, sizeof label, "argument -h/%s", option->name);
	else
		snprintf(label, sizeof label, "argument %s/-%c", option->name,
		    option->letter);
	mz_error_name(parser->err, MZ_USAGE, label);
	return false;
}

static bool
apply(const struct parser *parser, const struct cli_option *option,
    const char *value)
{
	if (parser->args->help || parser->args->version)
		return true;
	return option->set(option, value, parser->args, parser->err) ||
	    blame(parser, option);
}

/* A cluster is split, and its value found, before any of it takes effect. */
static bool
act(struct parser *parser, const struct word *word)
{
	const struct cli_option *option = word->option;
	const char *value = word->attached;
	size_t clustered = 0;

	while (option->value == NULL && value != NULL) {
		const struct cli_option *next = word->text[1] == '-' ?
		    NULL :
		    by_letter(parser->command, *value);

		if (next == NULL) {
			mz_fail(parser->err, MZ_USAGE,
			    "ignored explicit argument ");
			mz_put_quoted(&parser->err->message, mz_text_of(value));
			return blame(parser, option);
		}
		option = next;
		value = value[1] != '\0' ? value + 1 : NULL;
		clustered++;
	}
	if (option->value != NULL && value == NULL) {
		if (parser->next < parser->count &&
		    parser->words[parser->next].kind == PLAIN) {
			parser->words[parser->next].kind = OPTION;
			value = parser->words[parser->next++].text;
		} else if (!option->value_optional) {
			mz_fail(parser->err, MZ_USAGE, "expected one argument");
			return blame(parser, option);
		}
	}
	for (size_t i = 0; i < clustered; i++)
		apply(parser,
		    i == 0 ? word->option :
			     by_letter(parser->command, word->attached[i - 1]),
		    NULL);
	return apply(parser, option, value);
}

static bool
take_operands(const struct parser *parser)
{
	struct cli_args *args = parser->args;
	size_t most = parser->command->most_files;

	for (size_t i = 0; i < parser->count; i++) {
		const struct word *word = &parser->words[i];

		if (word->kind == OPTION ||
		    (word->kind == SEPARATOR && most > 0))
			continue;
		if (word->kind != STRAY && args->file_count < most) {
			args->files[args->file_count++] = word->text;
			continue;
		}
		mz_fail(parser->err, MZ_USAGE, "unrecognized arguments:");
		mz_putf(&parser->err->message, " %s", word->text);
	}
	return parser->err->status == MZ_OK;
}

static bool
parse(struct parser *parser, char *const words[])
{
	const struct cli_args *args = parser->args;
	bool separated = false;

	for (size_t i = 0; i < parser->count; i++) {
		struct word *word = &parser->words[i];

		word->text = words[i];
		if (separated) {
			word->kind = OPERAND;
		} else if (strcmp(word->text, "--") == 0) {
			word->kind = SEPARATOR;
			separated = true;
		} else if (!classify(parser, word)) {
			return false;
		}
	}
	while (parser->next < parser->count) {
		const struct word *word = &parser->words[parser->next++];

		if (word->kind == OPTION && !act(parser, word))
			return false;
		if (args->help || args->version)
			return true;
	}
	if (!take_operands(parser))
		return false;
	if (args->read.wall != args->read.open)
		return true;
	mz_fail(
	    parser->err, MZ_USAGE, "--wall-char and --open-char are both '");
	mz_put_char(&parser->err->message, args->read.wall);
	mz_putc(&parser->err->message, '\'');
	return false;
}

bool
cli_parse(const struct cli_command *command, size_t count, char *const words[],
    struct cli_args *args, struct mz_error *err)
{
	struct parser parser = { command, NULL, count, 0, args, err };
	bool ok;

	*args = (struct cli_args)CLI_ARGS_DEFAULTS;
	args->program = command->name;
	args->files = mz_alloc(count, sizeof *args->files, err);
	parser.words = mz_alloc(count, sizeof *parser.words, err);
	ok = args->files != NULL && parser.words != NULL &&
	    parse(&parser, words);
	mz_free(parser.words);
	return ok;
}

void
cli_args_free(struct cli_args *args)
{
	mz_free(args->files);
	mz_free(args->ends.goals);
	mz_seed_free(&args->seed);
}
