#include "page_options.h"

#include "cli/values.h"
#include "lengths.h"
#include "render/pdf/legend.h"
#include "render/template.h"

#define MAZES_A_PAGE \
	CLI_WHOLE(1, 64, " of mazes", "a page holds from 1 to 64 mazes")

CLI_CHOICES_FROM(paper_at, mz_papers)

/* An empty text is kept, since it removes what the option names. */
static bool
set_text(const struct cli_value *value, void *field)
{
	if (!mz_text_is_utf8(mz_text_of(value->text)))
		return mz_fail(value->err, MZ_USAGE, "it is not UTF-8 text");
	memcpy(field, &value->text, sizeof value->text);
	return true;
}

static bool
set_template(const struct cli_value *value, void *field)
{
	return set_text(value, field) &&
	    mz_check_template(value->text, value->err);
}

static bool
set_label(const struct cli_value *value, void *field)
{
	if (strlen(value->text) > MZ_LONGEST_LABEL)
		return mz_fail(value->err, MZ_USAGE,
		    "a label has at most %u bytes", MZ_LONGEST_LABEL);
	return set_text(value, field);
}

static bool
set_legend(const struct cli_value *value, void *field)
{
	size_t words = 1;

	for (const char *at = value->text; *at != '\0'; at++)
		words += *at == ',';
	if (words != MZ_LEGEND_WORDS && *value->text != '\0')
		return cli_value_is_not(
		    value, "four names, as in " MZ_USUAL_LEGEND);
	return set_text(value, field);
}

const struct cli_option paper_option = {
	.name = "--paper",
	.value = "PAPER",
	.help = "the size of a page, by name or as 6x9in or 148x210mm "
		"(default a4)",
	.set = set_paper,
	.choice_at = paper_at,
	.choices_are_hints = true,
	.heading = CLI_ABOUT_PAGES,
};

const struct cli_option per_page_option = {
	.name = "--per-page",
	.value = "COUNT",
	.help = "mazes on a page, 1 to 64 (default 1)",
	MAZES_A_PAGE,
	.heading = CLI_ABOUT_PAGES,
};

const struct cli_option answers_option = {
	.name = "--answers",
	.help = "keep the routes off the worksheets, and add pages that "
		"show them",
	CLI_FLAG,
	.heading = CLI_ABOUT_PAGES,
};

const struct cli_option answers_per_page_option = {
	.name = "--answers-per-page",
	.value = "COUNT",
	.help = "add answers, so many to a page (default: as --per-page, "
		"and in a book at least 4)",
	MAZES_A_PAGE,
	.heading = CLI_ABOUT_PAGES,
};

const struct cli_option landscape_option = {
	.name = "--landscape",
	.help = "turn the page to be wider than it is tall",
	CLI_FLAG,
	.heading = CLI_ABOUT_PAGES,
};

const struct cli_option margin_option = {
	.name = "--margin",
	.value = "LENGTH",
	.help = "the margin on every side, such as 0.5in or 12mm",
	.set = set_margin,
	.heading = CLI_ABOUT_PAGES,
};

const struct cli_option book_option = {
	.name = "--book",
	.help = "keep the rules of print on demand: mirrored margins, page "
		"numbers, embedded fonts, and black and grey alone",
	CLI_FLAG,
	.heading = CLI_ABOUT_PAGES,
};

const struct cli_option caption_option = {
	.name = "--caption",
	.value = "TEMPLATE",
	.help = "the line under each maze, with {number}, {page}, {level}, "
		"{stars}, {seed} or any {NOTE}; empty for none",
	.set = set_template,
	.heading = CLI_ABOUT_PAGES,
};

const struct cli_option header_option = {
	.name = "--header",
	.value = "TEMPLATE",
	.help = "the same, at the top of each page of mazes",
	.set = set_template,
	.heading = CLI_ABOUT_PAGES,
};

const struct cli_option footer_option = {
	.name = "--footer",
	.value = "TEMPLATE",
	.help = "the same, at the foot of every page",
	.set = set_template,
	.heading = CLI_ABOUT_PAGES,
};

const struct cli_option answers_title_option = {
	.name = "--answers-title",
	.value = "TEMPLATE",
	.help = "the same, at the top of each page of answers",
	.set = set_template,
	.heading = CLI_ABOUT_PAGES,
};

const struct cli_option title_page_option = {
	.name = "--title-page",
	.value = "TEMPLATE",
	.help = "begin with a page that has the title, and this under it",
	.set = set_template,
	.heading = CLI_ABOUT_PAGES,
};

const struct cli_option legend_option = {
	.name = "--legend",
	.value = "NAMES",
	.help = "what a quest's legend calls its symbols (default "
		"door,key,guide,bonus); empty for none",
	.set = set_legend,
	.heading = CLI_ABOUT_PAGES,
};

const struct cli_option start_label_option = {
	.name = "--start-label",
	.value = "TEXT",
	.help = "what marks the start, in place of S",
	.set = set_label,
	.heading = CLI_ABOUT_PICTURE,
};

const struct cli_option goal_label_option = {
	.name = "--goal-label",
	.value = "TEXT",
	.help = "what marks a goal, in place of G",
	.set = set_label,
	.heading = CLI_ABOUT_PICTURE,
};

const struct cli_option floor_label_option = {
	.name = "--floor-label",
	.value = "TEXT",
	.help = "the word before a floor's number, in place of Floor",
	.set = set_label,
	.heading = CLI_ABOUT_PICTURE,
};
