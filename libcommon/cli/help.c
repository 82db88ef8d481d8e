/* Lays out the usage line and the text of --help. */
#include "cli/option.h"

#include "base/wrap.h"

#define COLUMNS 79U
#define OPTION_COLUMN 6
#define CHOICE_COLUMN 10
#define HELP_COLUMN 28U

static const char *const headings[CLI_HEADINGS] = {
	[CLI_ABOUT_MAZE] = "the maze",
	[CLI_ABOUT_SOLVING] = "solving",
	[CLI_ABOUT_GAME] = "the game",
	[CLI_ABOUT_OUTPUT] = "output",
	[CLI_ABOUT_PICTURE] = "the picture",
	[CLI_ABOUT_PAGES] = "pages of a PDF",
	[CLI_ABOUT_SHAPE] = "its shape and its grain",
	[CLI_ABOUT_BATCH] = "many mazes",
	[CLI_ABOUT_ENDS] = "start and goals",
	[CLI_ABOUT_SCORES] = "scores and results",
	[CLI_ABOUT_WATCHING] = "watching",
	[CLI_ABOUT_LOOK] = "the look of text",
	[CLI_ABOUT_QUIZ] = "the monster quiz",
	[CLI_ABOUT_GRADING] = "grading and benchmarks",
	[CLI_ABOUT_AGENTS] = "programs that play",
	[CLI_ABOUT_INPUT] = "input",
	[CLI_ABOUT_PROGRAM] = "the program",
};

/* The usage wraps as argparse's does: between options, not at any space. */
struct usage {
	struct mz_sink *out;
	size_t column, indent;
};

/* Accounts for a word of `len` columns that the caller will write. Starts a new
 * line if the word would not fit, and otherwise writes a space if `spaced`. */
static void
advance(struct usage *usage, size_t len, bool spaced)
{
	if (usage->column + spaced + len > COLUMNS &&
	    usage->column > usage->indent) {
		mz_putc(usage->out, '\n');
		mz_put_repeat(usage->out, ' ', usage->indent);
		usage->column = usage->indent;
	} else if (spaced) {
		mz_putc(usage->out, ' ');
		usage->column++;
	}
	usage->column += len;
}

/* Writes an option as the usage shows it. Newlines mark where it may break. */
static void
format_usage_item(struct mz_sink *item, const struct cli_option *option)
{
	const bool listed =
	    option->choice_at != NULL && !option->choices_are_hints;

	mz_putf(item, "[%s",
	    option->request == CLI_SHOW_HELP ? "-h" : option->name);
	for (size_t i = 0; listed && i < cli_count_choices(option); i++)
		mz_putf(
		    item, i == 0 ? " {%s" : ",\n%s", option->choice_at(i).name);
	if (listed)
		mz_putc(item, '}');
	else if (option->value != NULL)
		mz_putf(item, option->value_optional ? " [%s]" : " %s",
		    option->value);
	mz_putc(item, ']');
}

/* An item moves to a new line whole, and is broken only if it is too long. */
static void
put_usage_item(struct usage *usage, const char *item)
{
	size_t len = 0;

	for (const char *at = item; *at != '\0'; at++)
		len += *at != '\n';
	advance(usage, len, true);
	usage->column -= len;
	while (*item != '\0') {
		len = strcspn(item, "\n");
		advance(usage, len, false);
		mz_put(usage->out, item, len);
		item += len + (item[len] == '\n');
	}
}

void
cli_put_usage(struct mz_sink *out, const struct cli_command *command)
{
	size_t lead = strlen("usage: ") + strlen(command->name);
	struct usage usage = { out, lead, lead + 1 };
	struct mz_sink item = { 0 };

	mz_putf(out, "usage: %s", command->name);
	foreach_slot (slot, command) {
		format_usage_item(&item, slot->option);
		put_usage_item(&usage, mz_sink_string(&item));
		item.len = 0;
	}
	if (command->operands != NULL)
		put_usage_item(&usage, command->operands);
	mz_putc(out, '\n');
	mz_sink_inherit_error(out, &item);
	mz_sink_free(&item);
}

/* Ends a line of which `used` columns are written, with wrapped help. */
static void
put_description(struct mz_sink *out, size_t used, const char *help)
{
	struct mz_text rest = mz_text_of(help);

	for (; rest.len > 0; used = 0) {
		const size_t indent = MZ_MAX(used + 2, HELP_COLUMN);

		mz_put_repeat(out, ' ', indent - used);
		mz_put_text(
		    out, mz_take_words(&rest, mz_columns(COLUMNS - indent)));
		mz_putc(out, '\n');
	}
}

static void
put_option(struct mz_sink *out, const struct cli_option *option)
{
	size_t used = OPTION_COLUMN + strlen(option->name);

	if (option->letter != '\0')
		mz_putf(out, "  -%c, %s", option->letter, option->name);
	else
		mz_putf(out, "%*s%s", OPTION_COLUMN, "", option->name);
	if (option->value != NULL) {
		mz_putf(out, option->value_optional ? " [%s]" : " %s",
		    option->value);
		used +=
		    strlen(option->value) + (option->value_optional ? 3 : 1);
	}
	put_description(out, used, option->help);
	if (option->choices_shown_above)
		return;
	for (size_t i = 0; i < cli_count_choices(option); i++) {
		const struct cli_choice choice = option->choice_at(i);

		mz_putf(out, "%*s%s", CHOICE_COLUMN, "", choice.name);
		put_description(
		    out, CHOICE_COLUMN + strlen(choice.name), choice.about);
	}
}

void
cli_put_help(struct mz_sink *out, const struct cli_command *command)
{
	if (command->is_original)
		cli_put_usage(out, command);
	else
		mz_putf(out, "usage: %s [OPTION ...]%s%s\n", command->name,
		    command->operands != NULL ? " " : "",
		    command->operands != NULL ? command->operands : "");
	mz_putf(out, "\n%s\n", command->about);
	if (command->operands != NULL)
		mz_puts(
		    out, "With no FILE, or with -, it reads standard input.\n");
	mz_putf(out, "\nexamples:\n%s", command->examples);
	for (enum cli_heading heading = 0; heading < CLI_HEADINGS; heading++) {
		size_t listed = 0;

		foreach_slot (slot, command) {
			if (slot->option->heading != heading)
				continue;
			if (listed++ == 0)
				mz_putf(out, "\n%s:\n", headings[heading]);
			put_option(out, slot->option);
		}
	}
	mz_putf(out, "\nThe manual has the rest: man %s, and man maze-tools\n",
	    command->name);
}
