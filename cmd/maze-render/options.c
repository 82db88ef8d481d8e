#include "options.h"

#include "cli/values.h"

#define AT(field) offsetof(struct render_args, field)

#define PIXELS \
	CLI_WHOLE(1, 1000, " of pixels", "a width runs from 1 to 1000 pixels")

CLI_CHOICES_FROM(renderer_at, mz_renderers)
CLI_CHOICES_FROM(paper_at, mz_papers)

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
	.help =
	    "draw ends, pickups and quest even in a PNG or PBM with no route",
	CLI_FLAG,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_option wall_width = {
	.name = "--wall-width",
	.value = "PIXELS",
	.help = "the thickness of a wall (default 2, or less in a large maze)",
	PIXELS,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_option corridor_width = {
	.name = "--corridor-width",
	.value = "PIXELS",
	.help = "the width of a corridor (default 18, or less in a large maze)",
	PIXELS,
	.heading = CLI_ABOUT_PICTURE,
};

static const struct cli_option paper = {
	.name = "--paper",
	.value = "PAPER",
	.help = "the size of a page (default a4)",
	CLI_CHOICE(paper_at),
	.heading = CLI_ABOUT_PAGES,
};

static const struct cli_option per_page = {
	.name = "--per-page",
	.value = "COUNT",
	.help = "mazes on a page, 1 to 64 (default 1)",
	CLI_WHOLE(1, 64, " of mazes", "a page holds from 1 to 64 mazes"),
	.heading = CLI_ABOUT_PAGES,
};

static const struct cli_option answers = {
	.name = "--answers",
	.help =
	    "keep the routes off the worksheets, and add pages that show them",
	CLI_FLAG,
	.heading = CLI_ABOUT_PAGES,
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
	{ &wall_width, .offset = AT(render.wall_width) },
	{ &corridor_width, .offset = AT(render.corridor_width) },
	{ &paper, .offset = AT(render.paper) },
	{ &per_page, .offset = AT(render.per_page) },
	{ &answers, .offset = AT(render.answers) },
	CLI_READING_SLOTS(AT(reading)),
	{ .option = &cli_version_option },
	CLI_NEW_TIER,
	{ &cli_output_option, .offset = AT(save) },
	{ &cli_allow_empty_option, .offset = AT(reading.options) },
	{ &cli_explain_option, .offset = AT(reading.options) },
	{ &over, .offset = AT(over) },
	{ &inset, .offset = AT(render.inset) },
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
	    "  maze-solve photo.jpg | maze-render --over photo.jpg -o solved.png\n"

	    "  maze-gen | maze-solve | maze-render --style box\n"
	    "  maze-gen -d hard | maze-solve | maze-render --heat -o maze.svg\n"
	    "  maze-gen -n 100 | maze-render -o maze-%03d.png\n"
	    "  maze-gen -n 8 | maze-render --per-page 4 --answers -o class.pdf\n",
	.defaults = &defaults,
	.args_size = sizeof defaults,
};
/* clang-format on */
