/* The command-line parser. There are two passes, as in argparse: every word is
 * classified before any is applied, so an ambiguous option is reported ahead of
 * an earlier bad value. */
#include "cli/run.h"

#include <stdio.h>

#include "base/alloc.h"
#include "base/number.h"

/* A PLAIN word is an operand, unless an option takes it as its VALUE. */
enum word_kind { PLAIN, VALUE, OPTION, UNKNOWN_OPTION, SEPARATOR };

struct word {
	enum word_kind kind;
	const char *text;
	const struct cli_slot *slot;
	const char *attached; /* a value or more letters, in the same word */
};

struct parser {
	const struct cli_command *command;
	struct word *words;
	size_t count, next;
	struct cli_line *line;
	char *args;
	struct mz_error *err;
};

static const struct cli_slot *
by_letter(const struct cli_command *command, char letter)
{
	foreach_slot (slot, command)
		if (letter != '\0' && slot->option->letter == letter)
			return slot;
	return NULL;
}

static const struct cli_slot *
by_name(const struct cli_command *command, struct mz_text name)
{
	if (name.len == 2 && name.at[1] != '-')
		return by_letter(command, name.at[1]);
	foreach_slot (slot, command)
		if (mz_text_is(name, slot->option->name))
			return slot;
	return NULL;
}

/* Sets word->slot to the option that `prefix` abbreviates, if there is one.
 * Fails if there are several. */
static bool
expand_abbreviation(
    const struct parser *parser, struct word *word, struct mz_text prefix)
{
	const struct cli_command *command = parser->command;

	foreach_slot (slot, command) {
		if (word->slot != NULL &&
		    slot == command->slots + command->original_options)
			break;
		if (strncmp(slot->option->name, prefix.at, prefix.len) != 0)
			continue;
		if (word->slot != NULL) {
			mz_fail(parser->err, MZ_USAGE,
			    "ambiguous option: %s could match %s", word->text,
			    word->slot->option->name);
			mz_putf(
			    &parser->err->message, ", %s", slot->option->name);
		}
		word->slot = slot;
	}
	return parser->err->status == MZ_OK;
}

/* Matches argparse's pattern for a word that begins with a dash, in which `$`
 * allows a final newline: ^-\d+$|^-\d*\.\d+$ */
static bool
is_negative_number(const char *text)
{
	struct mz_text rest = mz_text_of(text + 1);
	uint64_t ignored;
	bool ends_in_digits = mz_take_digits(&rest, &ignored);

	if (mz_text_take(&rest, "."))
		ends_in_digits = mz_take_digits(&rest, &ignored);
	return ends_in_digits && (rest.len == 0 || mz_text_is(rest, "\n"));
}

static bool
classify(const struct parser *parser, struct word *word)
{
	const char *text = word->text;
	const struct mz_text name = { text, strcspn(text, "=") };

	if (strcmp(text, "--") == 0)
		word->kind = SEPARATOR;
	if (text[0] != '-' || text[1] == '\0' || word->kind == SEPARATOR)
		return true;
	word->slot = by_name(parser->command, name);
	word->attached = text[name.len] == '=' ? text + name.len + 1 : NULL;
	if (word->slot == NULL && text[1] == '-') {
		if (!expand_abbreviation(parser, word, name))
			return false;
	} else if (word->slot == NULL) {
		word->slot = by_letter(parser->command, text[1]);
		word->attached = text + 2;
	}
	if (word->slot != NULL)
		word->kind = OPTION;
	else if (!is_negative_number(text) && strchr(text, ' ') == NULL)
		word->kind = UNKNOWN_OPTION;
	return true;
}

/* Prefixes the usage error with the name of the option, and returns false. */
static bool
fail_in_option(const struct parser *parser, const struct cli_option *option)
{
	char label[64];

	if (option->letter == '\0')
		snprintf(label, sizeof label, "argument %s", option->name);
	else if (option->request == CLI_SHOW_HELP)
		snprintf(label, sizeof label, "argument -h/%s", option->name);
	else
		snprintf(label, sizeof label, "argument %s/-%c", option->name,
		    option->letter);
	mz_error_name(parser->err, MZ_USAGE, label);
	return false;
}

static bool
apply_option(
    const struct parser *parser, const struct cli_slot *slot, const char *text)
{
	const struct cli_option *option = slot->option;
	const struct cli_value value = { option, text, parser->command,
		parser->err };

	if (parser->line->request != CLI_RUN)
		return true;
	parser->line->is_given[slot - parser->command->slots] = true;
	parser->line->request = option->request;
	if (option->request != CLI_RUN)
		return true;
	return option->set(&value, parser->args + slot->offset) ||
	    fail_in_option(parser, option);
}

/* Applies an option word. A cluster such as -qSw5 is split, and its last
 * option's value is found, before any of its options is applied. */
static bool
apply_word(struct parser *parser, const struct word *word)
{
	const bool is_long = word->text[1] == '-';
	const struct cli_slot *last = word->slot;
	const char *value = word->attached;
	size_t flags = 0; /* in the cluster, before its last option */

	while (last->option->value == NULL && value != NULL) {
		const struct cli_slot *next =
		    is_long ? NULL : by_letter(parser->command, *value);

		if (next == NULL) {
			mz_fail(parser->err, MZ_USAGE,
			    "ignored explicit argument ");
			mz_put_quoted(&parser->err->message, mz_text_of(value));
			return fail_in_option(parser, last->option);
		}
		last = next;
		value = value[1] != '\0' ? value + 1 : NULL;
		flags++;
	}
	if (last->option->value != NULL && value == NULL) {
		if (parser->next < parser->count &&
		    parser->words[parser->next].kind == PLAIN) {
			parser->words[parser->next].kind = VALUE;
			value = parser->words[parser->next++].text;
		} else if (!last->option->value_optional) {
			mz_fail(parser->err, MZ_USAGE, "expected one argument");
			return fail_in_option(parser, last->option);
		}
	}
	if (flags > 0)
		apply_option(parser, word->slot, NULL);
	for (size_t i = 0; i + 1 < flags; i++)
		apply_option(parser,
		    by_letter(parser->command, word->attached[i]), NULL);
	return apply_option(parser, last, value);
}

static bool
take_operands(const struct parser *parser)
{
	const size_t most = parser->command->most_files;
	struct cli_line *line = parser->line;
	struct cli_value unknown = { NULL, NULL, parser->command, parser->err };

	line->files[0] = "-";
	for (size_t i = 0; i < parser->count; i++) {
		const struct word *word = &parser->words[i];

		if (word->kind == OPTION || word->kind == VALUE ||
		    (word->kind == SEPARATOR && most > 0))
			continue;
		if (word->kind != UNKNOWN_OPTION && line->file_count < most) {
			line->files[line->file_count++] = word->text;
			continue;
		}
		mz_fail(parser->err, MZ_USAGE, "unrecognized arguments:");
		mz_putf(&parser->err->message, " %s", word->text);
		if (word->kind == UNKNOWN_OPTION && unknown.text == NULL)
			unknown.text = word->text;
	}
	if (unknown.text != NULL)
		cli_suggest(&unknown,
		    (struct mz_text){
			unknown.text, strcspn(unknown.text, "=") });
	return parser->err->status == MZ_OK;
}

static bool
parse(struct parser *parser, char *const words[])
{
	bool is_separated = false;

	for (size_t i = 0; i < parser->count; i++) {
		parser->words[i].text = words[i];
		if (!is_separated && !classify(parser, &parser->words[i]))
			return false;
		is_separated |= parser->words[i].kind == SEPARATOR;
	}
	while (parser->next < parser->count) {
		const struct word *word = &parser->words[parser->next++];

		if (word->kind == OPTION && !apply_word(parser, word))
			return false;
		if (parser->line->request != CLI_RUN)
			return true;
	}
	if (!take_operands(parser))
		return false;
	foreach_slot (slot, parser->command)
		if (slot->option->check != NULL &&
		    !slot->option->check(
			parser->args + slot->offset, parser->err))
			return false;
	return true;
}

bool
cli_parse(const struct cli_command *command, size_t count, char *const words[],
    struct cli_line *line, void *args, struct mz_error *err)
{
	struct parser parser = { command, NULL, count, 0, line, args, err };
	size_t slots = 0;
	bool ok;

	while (command->slots[slots].option != NULL)
		slots++;
	memcpy(args, command->defaults, command->args_size);
	*line = (struct cli_line){ 0 };
	line->files = mz_alloc(count + 1, sizeof *line->files, err);
	line->is_given = mz_alloc(slots, sizeof(bool), err);
	parser.words = mz_alloc(count, sizeof *parser.words, err);
	ok = line->files != NULL && line->is_given != NULL &&
	    parser.words != NULL && parse(&parser, words);
	mz_free(parser.words);
	return ok;
}

void
cli_parse_free(
    const struct cli_command *command, struct cli_line *line, void *args)
{
	foreach_slot (slot, command)
		if (slot->option->release != NULL)
			slot->option->release((char *)args + slot->offset);
	mz_free(line->files);
	mz_free(line->is_given);
}
