/* maze-render's options and help. */
#include "options.h"

#include "cli/option.h"
#include "render/pdf/book.h"

#define AT(field) offsetof(struct render_args, field)

#define WIDTH \
	.value = "WIDTH", .set = set_width, .min = 1, .max = 1000, \
	.noun = "a whole number of pixels, or a length such as 3mm", \
	.rule = "a width runs from 1 to 1000 pixels"

#define LENGTH .value = "LENGTH", .set = set_length

CLI_CHOICES_FROM(renderer_at, mz_renderers)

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

static const struct cli_slot slots[] = {
	{ .option = &cli_help_option },
	{ &cli_save_option, .offset = AT(save) },
	CLI_SLOT(AT(renderer), "--format", CLI_ABOUT_OUTPUT,
	    "what to draw (default: by the extension of --save, else text)",
	    .letter = 'f', .value = "FORMAT", CLI_CHOICE(renderer_at)),
	CLI_LOOK_SLOTS(AT(look)),
	CLI_SLOT(AT(render.title), "--title", CLI_ABOUT_PICTURE,
	    "a heading for each picture or page", .value = "TEXT",
	    .set = cli_set_string),
	CLI_SLOT(AT(render.no_solution), "--no-solution", CLI_ABOUT_PICTURE,
	    "leave out any route", CLI_FLAG),
	CLI_SLOT(AT(heat), "--heat", CLI_ABOUT_PICTURE,
	    "colour the floor by its distance from the start", CLI_FLAG),
	CLI_SLOT(AT(render.marks), "--marks", CLI_ABOUT_PICTURE,
	    "draw ends, pickups and quest even at a pixel a position, or in a "
	    "PBM that could do without",
	    CLI_FLAG),
	CLI_SLOT(AT(wall), "--wall-width", CLI_ABOUT_PICTURE,
	    "the thickness of a wall, in pixels or as 3mm or 0.1in (default 2, "
	    "or less in a large maze); in csv and tmx, in tiles (default 1)",
	    WIDTH),
	CLI_SLOT(AT(corridor), "--corridor-width", CLI_ABOUT_PICTURE,
	    "the width of a corridor (default 18, or less in a large maze); in "
	    "csv and tmx, in tiles (default 1)",
	    WIDTH),
	CLI_SLOT(AT(render.pages.paper), "--paper", CLI_ABOUT_PAGES,
	    "the size of a page, by name or as 6x9in or 148x210mm (default a4)",
	    .value = "PAPER", .set = set_paper, .choice_at = paper_at,
	    .choices_are_hints = true),
	CLI_SLOT(AT(render.pages.per_page), "--per-page", CLI_ABOUT_PAGES,
	    "mazes on a page, 1 to 64 (default 1)", .value = "COUNT",
	    MAZES_PER_PAGE),
	CLI_SLOT(AT(render.answers), "--answers", CLI_ABOUT_PAGES,
	    "keep the routes off the worksheets, and add pages that show them",
	    CLI_FLAG),
	CLI_READING_SLOTS(AT(reading)),
	{ .option = &cli_version_option },
	{ &cli_output_option, .offset = AT(save) },
	{ &cli_allow_empty_option, .offset = AT(reading.options.allow_empty) },
	{ &cli_explain_option, .offset = AT(reading.options.explain) },
	CLI_SLOT(AT(over), "--over", CLI_ABOUT_PICTURE,
	    "draw the route and ends on the picture that the maze was read "
	    "from, as a PNG",
	    CLI_FILE),
	CLI_SLOT(AT(render.inset), "--inset", CLI_ABOUT_PICTURE,
	    "draw the corridors apart from one another, as in a weave",
	    CLI_FLAG),
	CLI_SLOT(AT(outline), "--outline", CLI_ABOUT_PICTURE,
	    "draw only the walls, as closed paths in an SVG, for a cutter or a "
	    "slicer",
	    CLI_FLAG),
	CLI_SLOT(AT(font), "--font", CLI_ABOUT_PICTURE,
	    "set a PDF's text, or an image's title, in this font file",
	    CLI_FILE),
	CLI_SLOT(AT(render.start_label), "--start-label", CLI_ABOUT_PICTURE,
	    "what marks the start, in place of S", .value = "TEXT",
	    .set = set_label),
	CLI_SLOT(AT(render.goal_label), "--goal-label", CLI_ABOUT_PICTURE,
	    "what marks a goal, in place of G", .value = "TEXT",
	    .set = set_label),
	CLI_SLOT(AT(render.floor_label), "--floor-label", CLI_ABOUT_PICTURE,
	    "the word before a floor's number, in place of Floor",
	    .value = "TEXT", .set = set_label),
	CLI_SLOT(AT(render.pages), "--margin", CLI_ABOUT_PAGES,
	    "the margin on every side, such as 0.5in or 12mm",
	    .value = "LENGTH", .set = set_margin),
	CLI_SLOT(AT(render.pages.landscape), "--landscape", CLI_ABOUT_PAGES,
	    "turn the page to be wider than it is tall", CLI_FLAG),
	CLI_SLOT(AT(render.pages.answers_per_page), "--answers-per-page",
	    CLI_ABOUT_PAGES,
	    "add answers, so many to a page (default: as --per-page, and in a "
	    "book at least 4)",
	    .value = "COUNT", MAZES_PER_PAGE),
	CLI_SLOT(AT(render.pages.book), "--book", CLI_ABOUT_PAGES,
	    "keep the rules of print on demand: mirrored margins, page "
	    "numbers, embedded fonts, and black and grey alone",
	    CLI_FLAG),
	CLI_SLOT(AT(render.pages.caption), "--caption", CLI_ABOUT_PAGES,
	    "the line under each maze, with {number}, {page}, {level}, "
	    "{stars}, {seed} or any {NOTE}; empty for none",
	    .value = "TEMPLATE", .set = set_template),
	CLI_SLOT(AT(render.pages.header), "--header", CLI_ABOUT_PAGES,
	    "the same, at the top of each page of mazes", .value = "TEMPLATE",
	    .set = set_template),
	CLI_SLOT(AT(render.pages.footer), "--footer", CLI_ABOUT_PAGES,
	    "the same, at the foot of every page", .value = "TEMPLATE",
	    .set = set_template),
	CLI_SLOT(AT(render.pages.answers_title), "--answers-title",
	    CLI_ABOUT_PAGES, "the same, at the top of each page of answers",
	    .value = "TEMPLATE", .set = set_template),
	CLI_SLOT(AT(render.pages.title_page), "--title-page", CLI_ABOUT_PAGES,
	    "begin with a page that has the title, and this under it",
	    .value = "TEMPLATE", .set = set_template),
	CLI_SLOT(AT(render.pages.legend), "--legend", CLI_ABOUT_PAGES,
	    "the legend's words for a door, key, guide and pickup, and then "
	    "for stairs up, down and wrap; empty for none",
	    .value = "NAMES", .set = set_legend),
	CLI_SLOT(AT(render.no_marks), "--no-marks", CLI_ABOUT_PICTURE,
	    "draw no ends, pickups or quest; a PNG is then black and white",
	    CLI_FLAG),
	CLI_SLOT(AT(start_image), "--start-image", CLI_ABOUT_PICTURE,
	    "a picture to mark the start, such as a mouse", CLI_FILE),
	CLI_SLOT(AT(goal_image), "--goal-image", CLI_ABOUT_PICTURE,
	    "a picture to mark a goal, such as a cheese", CLI_FILE),
	CLI_SLOT(AT(colors), "--colors", CLI_ABOUT_PICTURE,
	    "the colours of wall, floor, route and ground, as in "
	    "wall=navy,floor=#fff8e0",
	    .value = "LIST", .set = cli_set_string),
	CLI_SLOT(AT(front), "--front", CLI_ABOUT_PAGES,
	    "set this plain text on pages before the mazes; a form feed "
	    "starts a page",
	    CLI_FILE),
	CLI_SLOT(AT(back), "--back", CLI_ABOUT_PAGES,
	    "the same, after the answers", CLI_FILE),
	CLI_SLOT(AT(render.pages.section_page), "--section-page",
	    CLI_ABOUT_PAGES,
	    "open each section with a page that says this, such as {section}",
	    .value = "TEMPLATE", .set = set_template),
	CLI_SLOT(AT(render.solid.wall_height), "--wall-height",
	    CLI_ABOUT_PICTURE,
	    "in stl, the height of the walls above the base (default 5mm, or "
	    "3/4 of the ball)",
	    LENGTH),
	CLI_SLOT(AT(render.solid.base), "--base", CLI_ABOUT_PICTURE,
	    "in stl, the thickness of the base (default 2mm); with --outline, "
	    "add the base "
	    "plate as a layer",
	    LENGTH),
	CLI_SLOT(AT(render.solid.ball), "--ball", CLI_ABOUT_PICTURE,
	    "make a marble maze for a ball this wide, such as 8mm, in stl or "
	    "with --outline",
	    LENGTH),
	CLI_SLOT(AT(render.solid.kerf), "--kerf", CLI_ABOUT_PICTURE,
	    "with --outline, allow for a cut this wide, such as 0.2mm",
	    .value = "LENGTH", .set = set_kerf),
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
	    "  maze-gen | maze-render --outline --wall-width 3mm -o cut.svg\n"
	    "  maze-gen --rings 6 | maze-render --ball 8mm -o marble.stl\n",
	.defaults = &defaults,
	.args_size = sizeof defaults,
};
/* clang-format on */
