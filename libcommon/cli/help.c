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

static void
format_usage_item(struct mz_sink *item, const struct cli_option *option)
{
	const bool listed =
	    option->choice_at != NULL && !option->choices_are_hints;

	mz_putf(item, "[%s",
	    option->request == CLI_SHOW_HELP ? "-h" : option->name);
	for (size_t i = 0; listed && i < cli_count_choices(option); i++)
		mz_putf(
		    item, i > 0 ? ",%s" : " {%s", option->choice_at(i).name);
	if (listed)
		mz_putc(item, '}');
	else if (option->value != NULL)
		mz_putf(item, option->value_optional ? " [%s]" : " %s",
		    option->value);
	mz_putc(item, ']');
}

/* Wraps as argparse does: an item moves to a new line whole, and is broken
 * after a comma only if it is still too long. Returns the column after it. */
static size_t
put_usage_item(
    struct mz_sink *out, struct mz_text item, int indent, size_t column)
{
	for (bool is_first = true; item.len > 0; is_first = false) {
		const size_t whole = item.len;
		struct mz_text piece = item;

		mz_text_skip_past(&item, ",");
		piece.len -= item.len;
		if (column + (is_first ? 1 + whole : piece.len) > COLUMNS) {
			mz_putf(out, "\n%*s", indent, "");
			column = (size_t)indent;
		} else if (is_first) {
			mz_putc(out, ' ');
			column++;
		}
		mz_put_text(out, piece);
		column += piece.len;
	}
	return column;
}

void
cli_put_usage(struct mz_sink *out, const struct cli_command *command)
{
	size_t column = strlen("usage: ") + strlen(command->name);
	const int indent = (int)column + 1;
	struct mz_sink item = { 0 };

	mz_putf(out, "usage: %s", command->name);
	foreach_slot (slot, command) {
		format_usage_item(&item, slot->option);
		column = put_usage_item(out, mz_text_in(&item), indent, column);
		item.len = 0;
	}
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
