#include "page_options.h"

#include "base/number.h"
#include "cli/values.h"
#include "render/pdf/plate.h"
#include "render/template.h"

/* Lengths and sizes of paper, as the options spell them. */

#define INCH 25.4
#define POINT (INCH / 72)
#define PIXEL (INCH / 96)

/* A picture with a true size is worked out in thousandths of a millimetre. */
#define FINE_PIXEL 0.001

/* A corridor is so many walls wide, unless both are given. */
#define WALLS_A_CORRIDOR 9

#define UNITS "mm, cm, in or pt"

/* Takes the unit off the end of a length, and returns how many millimetres that
 * unit is, or 0 if there is none. */
static double
take_unit(struct mz_text *text)
{
	static const struct {
		const char *name;
		double millimetres;
	} units[] = { { "mm", 1 }, { "cm", 10 }, { "in", INCH },
		{ "pt", POINT } };

	for (size_t i = 0; i < MZ_COUNT(units) && text->len > 2; i++) {
		if (mz_text_is_any_case(
			(struct mz_text){ text->at + text->len - 2, 2 },
			units[i].name)) {
			text->len -= 2;
			return units[i].millimetres;
		}
	}
	return 0;
}

/* `unit` serves if the text has none of its own, and may be 0. */
static bool
parse_length(struct mz_text text, double unit, double *millimetres)
{
	const double own = take_unit(&text);
	double number;

	if (!mz_parse_real(mz_text_trim(text), &number) || !(number >= 0))
		return false;
	*millimetres = number * (own > 0 ? own : unit);
	return own > 0 || unit > 0 || number == 0;
}

bool
set_width(const struct cli_value *value, void *field)
{
	struct width *width = field;
	struct mz_text text = mz_text_of(value->text);

	*width = (struct width){ 0 };
	if (take_unit(&text) == 0)
		return cli_set_whole(value, &width->pixels);
	if (!parse_length(mz_text_of(value->text), 0, &width->millimetres))
		return cli_value_is_not(value, "a length");
	if (width->millimetres < 0.01 || width->millimetres > 1000)
		return mz_fail(value->err, MZ_USAGE,
		    "a width runs from 0.01mm to 1000mm, got %s", value->text);
	return true;
}

/* A size is given to a hundredth of a point, as those in the table are. */
static double
in_points(double millimetres)
{
	return (double)mz_round(100 * millimetres / POINT) / 100;
}

static bool
set_paper(const struct cli_value *value, void *field)
{
	const struct mz_text across = { value->text,
		strcspn(value->text, "xX") };
	const char *down =
	    across.at + across.len + (across.at[across.len] != '\0');
	struct mz_text last = mz_text_of(down);
	struct mz_paper *paper = field;
	double width, height;

	for (const struct mz_paper *named = mz_papers; named->name != NULL;
	     named++) {
		if (mz_text_is_any_case(mz_text_of(value->text), named->name)) {
			*paper = *named;
			return true;
		}
	}
	if (!parse_length(mz_text_of(down), 0, &height) ||
	    !parse_length(across, take_unit(&last), &width))
		return cli_value_is_not(value,
		    "a4, letter, a5, or a size such as 6x9in or 148x210mm");
	if (MZ_MIN(width, height) < INCH || MZ_MAX(width, height) > 200 * INCH)
		return mz_fail(value->err, MZ_USAGE,
		    "a page's sides run from 1 to 200 inches, got %s",
		    value->text);
	*paper = (struct mz_paper){ .width = in_points(width),
		.height = in_points(height) };
	return true;
}

static bool
set_margin(const struct cli_value *value, void *field)
{
	struct mz_page_options *pages = field;
	double millimetres;

	if (!parse_length(mz_text_of(value->text), 0, &millimetres) ||
	    millimetres > 200 * INCH)
		return cli_value_is_not(
		    value, "a length in " UNITS ", such as 0.5in");
	pages->has_margin = true;
	pages->margin = in_points(millimetres);
	return true;
}

static uint64_t
in_pixels(double millimetres, double pixel_size)
{
	const uint64_t pixels = mz_round(millimetres / pixel_size);

	return MZ_MAX(pixels, millimetres > 0);
}

void
resolve_widths(struct mz_render_options *options, struct width wall,
    struct width corridor, bool is_vector)
{
	const bool has_unit = wall.millimetres + corridor.millimetres > 0;
	const bool has_true_size = has_unit && is_vector;
	const double pixel = has_true_size ? FINE_PIXEL : PIXEL;

	options->pixel_size = has_true_size ? FINE_PIXEL : 0;
	wall.millimetres += (double)wall.pixels * PIXEL;
	corridor.millimetres += (double)corridor.pixels * PIXEL;
	if (has_unit && wall.millimetres == 0)
		wall.millimetres = corridor.millimetres / WALLS_A_CORRIDOR;
	if (has_unit && corridor.millimetres == 0)
		corridor.millimetres = wall.millimetres * WALLS_A_CORRIDOR;
	options->wall_width = in_pixels(wall.millimetres, pixel);
	options->corridor_width = in_pixels(corridor.millimetres, pixel);
}

/* The options for pages, and for the words on a picture. */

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
