#include "options.h"

#include "cli/values.h"
#include "page_options.h"

#define AT(field) offsetof(struct render_args, field)

#define WIDTH \
	.value = "WIDTH", .set = set_width, .least = 1, .most = 1000, \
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
	{ &paper_option, .offset = AT(render.pages.paper) },
	{ &per_page_option, .offset = AT(render.pages.per_page) },
	{ &answers_option, .offset = AT(render.answers) },
	CLI_READING_SLOTS(AT(reading)),
	{ .option = &cli_version_option },
	{ &cli_output_option, .offset = AT(save) },
	{ &cli_allow_empty_option, .offset = AT(reading.options.allow_empty) },
	{ &cli_explain_option, .offset = AT(reading.options.explain) },
	{ &over, .offset = AT(over) },
	{ &inset, .offset = AT(render.inset) },
	{ &outline, .offset = AT(outline) },
	{ &font, .offset = AT(font) },
	{ &start_label_option, .offset = AT(render.start_label) },
	{ &goal_label_option, .offset = AT(render.goal_label) },
	{ &floor_label_option, .offset = AT(render.floor_label) },
	{ &margin_option, .offset = AT(render.pages) },
	{ &landscape_option, .offset = AT(render.pages.landscape) },
	{ &answers_per_page_option,
	    .offset = AT(render.pages.answers_per_page) },
	{ &book_option, .offset = AT(render.pages.book) },
	{ &caption_option, .offset = AT(render.pages.caption) },
	{ &header_option, .offset = AT(render.pages.header) },
	{ &footer_option, .offset = AT(render.pages.footer) },
	{ &answers_title_option, .offset = AT(render.pages.answers_title) },
	{ &title_page_option, .offset = AT(render.pages.title_page) },
	{ &legend_option, .offset = AT(render.pages.legend) },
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
