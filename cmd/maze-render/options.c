/* maze-render's options and help. */
#include "options.h"

#include "cli/values.h"
#include "render/pdf/plate.h"
#include "render/template.h"

#define AT(field) offsetof(struct render_args, field)

#define WIDTH \
	.value = "WIDTH", .set = set_width, .min = 1, .max = 1000, \
	.noun = "a whole number of pixels, or a length such as 3mm", \
	.rule = "a width runs from 1 to 1000 pixels"

CLI_CHOICES_FROM(renderer_at, mz_renderers)

static const struct cli_option format = {
	.name = "--format",
	.letter = 'f',
	.value = "FORMAT",
	.help = "what to draw (default: by the extension of --save, else text)",
	CLI_CHOICE(renderer_at),
	.heading = CLI_ABOUT_OUTPUT,
};

static const struct cli_option title = {
	.name = "--title",
	.value = "TEXT",
	.help = "a heading for each picture or page",
	.set = cli_set_string,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_option no_solution = {
	.name = "--no-solution",
	.help = "leave out any route",
	CLI_FLAG,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_option heat = {
	.name = "--heat",
	.help = "colour the floor by its distance from the start",
	CLI_FLAG,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_option marks = {
	.name = "--marks",
	.help = "draw ends, pickups and quest even at a pixel a position, or "
		"in a PBM that could do without",
	CLI_FLAG,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_option no_marks = {
	.name = "--no-marks",
	.help = "draw no ends, pickups or quest; a PNG is then black and white",
	CLI_FLAG,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_option wall_width = {
	.name = "--wall-width",
	.help = "the thickness of a wall, in pixels or as 3mm or 0.1in "
		"(default 2, or less in a large maze); in csv and tmx, in "
		"tiles (default 1)",
	WIDTH,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_option corridor_width = {
	.name = "--corridor-width",
	.help = "the width of a corridor (default 18, or less in a large "
		"maze); in csv and tmx, in tiles (default 1)",
	WIDTH,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_option font = {
	.name = "--font",
	.help = "set a PDF's text, or an image's title, in this TrueType font",
	CLI_FILE,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_option outline = {
	.name = "--outline",
	.help = "draw only the walls, as closed paths in an SVG, for a cutter "
		"or a slicer",
	CLI_FLAG,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_option over = {
	.name = "--over",
	.help = "draw the route and ends on the picture that the maze was read "
		"from, as a PNG",
	CLI_FILE,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_option inset = {
	.name = "--inset",
	.help = "draw the corridors apart from one another, as in a weave",
	CLI_FLAG,
	.heading = CLI_ABOUT_PICTURE,
};

/* The options for pages, and for the words on a picture. */

#define MAZES_PER_PAGE \
	CLI_WHOLE(1, 64, " of mazes", "a page holds from 1 to 64 mazes")

CLI_CHOICES_FROM(paper_at, mz_papers)

/* Unlike cli_set_string(), this keeps an empty value, which means "none". */
static bool
set_text(const struct cli_value *value, void *field)
{
	if (!mz_text_is_utf8(mz_text_of(value->text)))
		return mz_fail(value->err, MZ_USAGE, "it is not UTF-8 text");
	*(const char **)field = value->text;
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
	if (words != MZ_QUEST_WORDS && words != MZ_LEGEND_WORDS &&
	    *value->text != '\0')
		return cli_value_is_not(value,
		    "four names or seven, as in "
		    "door,key,guide,bonus,up,down,wrap");
	return set_text(value, field);
}

static const struct cli_option paper = {
	.name = "--paper",
	.value = "PAPER",
	.help = "the size of a page, by name or as 6x9in or 148x210mm "
		"(default a4)",
	.set = set_paper,
	.choice_at = paper_at,
	.choices_are_hints = true,
	.heading = CLI_ABOUT_PAGES,
};

static const struct cli_option per_page = {
	.name = "--per-page",
	.value = "COUNT",
	.help = "mazes on a page, 1 to 64 (default 1)",
	MAZES_PER_PAGE,
	.heading = CLI_ABOUT_PAGES,
};

static const struct cli_option answers = {
	.name = "--answers",
	.help = "keep the routes off the worksheets, and add pages that "
		"show them",
	CLI_FLAG,
	.heading = CLI_ABOUT_PAGES,
};

static const struct cli_option answers_per_page = {
	.name = "--answers-per-page",
	.value = "COUNT",
	.help = "add answers, so many to a page (default: as --per-page, "
		"and in a book at least 4)",
	MAZES_PER_PAGE,
	.heading = CLI_ABOUT_PAGES,
};

static const struct cli_option landscape = {
	.name = "--landscape",
	.help = "turn the page to be wider than it is tall",
	CLI_FLAG,
	.heading = CLI_ABOUT_PAGES,
};

static const struct cli_option margin = {
	.name = "--margin",
	.value = "LENGTH",
	.help = "the margin on every side, such as 0.5in or 12mm",
	.set = set_margin,
	.heading = CLI_ABOUT_PAGES,
};

static const struct cli_option book = {
	.name = "--book",
	.help = "keep the rules of print on demand: mirrored margins, page "
		"numbers, embedded fonts, and black and grey alone",
	CLI_FLAG,
	.heading = CLI_ABOUT_PAGES,
};

static const struct cli_option caption = {
	.name = "--caption",
	.value = "TEMPLATE",
	.help = "the line under each maze, with {number}, {page}, {level}, "
		"{stars}, {seed} or any {NOTE}; empty for none",
	.set = set_template,
	.heading = CLI_ABOUT_PAGES,
};

static const struct cli_option header = {
	.name = "--header",
	.value = "TEMPLATE",
	.help = "the same, at the top of each page of mazes",
	.set = set_template,
	.heading = CLI_ABOUT_PAGES,
};

static const struct cli_option footer = {
	.name = "--footer",
	.value = "TEMPLATE",
	.help = "the same, at the foot of every page",
	.set = set_template,
	.heading = CLI_ABOUT_PAGES,
};

static const struct cli_option answers_title = {
	.name = "--answers-title",
	.value = "TEMPLATE",
	.help = "the same, at the top of each page of answers",
	.set = set_template,
	.heading = CLI_ABOUT_PAGES,
};

static const struct cli_option title_page = {
	.name = "--title-page",
	.value = "TEMPLATE",
	.help = "begin with a page that has the title, and this under it",
	.set = set_template,
	.heading = CLI_ABOUT_PAGES,
};

static const struct cli_option legend = {
	.name = "--legend",
	.value = "NAMES",
	.help = "the legend's words for a door, key, guide and pickup, and "
		"then for "
		"stairs up, down and wrap; empty for none",
	.set = set_legend,
	.heading = CLI_ABOUT_PAGES,
};

static const struct cli_option start_label = {
	.name = "--start-label",
	.value = "TEXT",
	.help = "what marks the start, in place of S",
	.set = set_label,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_option goal_label = {
	.name = "--goal-label",
	.value = "TEXT",
	.help = "what marks a goal, in place of G",
	.set = set_label,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_option floor_label = {
	.name = "--floor-label",
	.value = "TEXT",
	.help = "the word before a floor's number, in place of Floor",
	.set = set_label,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_slot slots[] = {
	{ .option = &cli_help_option },
	{ &cli_save_option, .offset = AT(save) },
	{ &format, .offset = AT(renderer) },
	CLI_LOOK_SLOTS(AT(look)),
	{ &title, .offset = AT(render.title) },
	{ &no_solution, .offset = AT(render.no_solution) },
	{ &heat, .offset = AT(heat) },
	{ &marks, .offset = AT(render.marks) },
	{ &wall_width, .offset = AT(wall) },
	{ &corridor_width, .offset = AT(corridor) },
	{ &paper, .offset = AT(render.pages.paper) },
	{ &per_page, .offset = AT(render.pages.per_page) },
	{ &answers, .offset = AT(render.answers) },
	CLI_READING_SLOTS(AT(reading)),
	{ .option = &cli_version_option },
	{ &cli_output_option, .offset = AT(save) },
	{ &cli_allow_empty_option, .offset = AT(reading.options.allow_empty) },
	{ &cli_explain_option, .offset = AT(reading.options.explain) },
	{ &over, .offset = AT(over) },
	{ &inset, .offset = AT(render.inset) },
	{ &outline, .offset = AT(outline) },
	{ &font, .offset = AT(font) },
	{ &start_label, .offset = AT(render.start_label) },
	{ &goal_label, .offset = AT(render.goal_label) },
	{ &floor_label, .offset = AT(render.floor_label) },
	{ &margin, .offset = AT(render.pages) },
	{ &landscape, .offset = AT(render.pages.landscape) },
	{ &answers_per_page, .offset = AT(render.pages.answers_per_page) },
	{ &book, .offset = AT(render.pages.book) },
	{ &caption, .offset = AT(render.pages.caption) },
	{ &header, .offset = AT(render.pages.header) },
	{ &footer, .offset = AT(render.pages.footer) },
	{ &answers_title, .offset = AT(render.pages.answers_title) },
	{ &title_page, .offset = AT(render.pages.title_page) },
	{ &legend, .offset = AT(render.pages.legend) },
	{ &no_marks, .offset = AT(render.no_marks) },
	{ 0 },
};

static const struct render_args defaults = {
	.reading = CLI_READING_DEFAULTS,
};

/* clang-format off */
const struct cli_command maze_render_command = {
	.name = "maze-render",
	.about = "Draw mazes with all that they carry.",
	.slots = slots,
	.operands = "[FILE ...]",
	.most_files = SIZE_MAX,
	.examples =
	    "  maze-gen | maze-solve | maze-render --style box\n"
	    "  maze-solve photo.jpg | maze-render --over photo.jpg -o solved.png\n"
	    "  maze-gen -d hard | maze-solve | maze-render --heat -o maze.svg\n"
	    "  maze-gen -n 100 | maze-render -o maze-%03d.png\n"
	    "  maze-gen -n 8 | maze-render --per-page 4 --answers -o class.pdf\n"
	    "  maze-gen -n 40 | maze-render --book --paper 6x9in --answers -o book.pdf\n"
	    "  maze-gen | maze-render --outline --wall-width 3mm -o cut.svg\n",
	.defaults = &defaults,
	.args_size = sizeof defaults,
};
/* clang-format on */
