/* Parses lengths with units, and converts them to points or pixels. */
#include "options.h"

#include "base/number.h"
#include "cli/option.h"

/* Units, in millimetres. */
#define INCH 25.4
#define POINT (INCH / 72)

/* The unit, in millimetres, of a vector picture that has a physical size. */
#define FINE_PIXEL 0.001

/* The ratio of corridor width to wall width, if only one is given. */
#define CORRIDOR_TO_WALL 9

/* The defaults of a solid or a marble maze, in millimetres. The wall is four
 * passes of the usual nozzle, and the corridor takes a pencil. */
#define SOLID_WALL 1.6
#define SOLID_CORRIDOR 8.0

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

/* `unit` applies if the text has no unit. If it is 0, only "0" may lack one. */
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
set_kerf(const struct cli_value *value, void *field)
{
	return parse_length(mz_text_of(value->text), 0, field) ||
	    cli_value_is_not(
		value, "a length in mm, cm, in or pt, such as 3mm");
}

bool
set_length(const struct cli_value *value, void *field)
{
	const double *millimetres = field;

	if (!set_kerf(value, field))
		return false;
	return (*millimetres >= 0.01 && *millimetres <= 1000) ||
	    mz_fail(value->err, MZ_USAGE,
		"a length runs from 0.01mm to 1000mm, got %s", value->text);
}

bool
set_width(const struct cli_value *value, void *field)
{
	struct width *width = field;
	struct mz_text text = mz_text_of(value->text);

	*width = (struct width){ 0 };
	if (take_unit(&text) == 0)
		return cli_set_whole(value, &width->pixels);
	return set_length(value, &width->millimetres);
}

/* Rounds to a hundredth of a point, like the sizes in mz_papers. */
static double
in_points(double millimetres)
{
	return (double)mz_round(100 * millimetres / POINT) / 100;
}

bool
set_paper(const struct cli_value *value, void *field)
{
	const struct mz_text width_text = { value->text,
		strcspn(value->text, "xX") };
	const char *height_text = width_text.at + width_text.len +
	    (width_text.at[width_text.len] != '\0');
	struct mz_text last = mz_text_of(height_text);
	struct mz_paper *paper = field;
	double width, height;

	for (const struct mz_paper *named = mz_papers; named->name != NULL;
	     named++) {
		if (mz_text_is_any_case(mz_text_of(value->text), named->name)) {
			*paper = *named;
			return true;
		}
	}
	if (!parse_length(mz_text_of(height_text), 0, &height) ||
	    !parse_length(width_text, take_unit(&last), &width))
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

bool
set_margin(const struct cli_value *value, void *field)
{
	struct mz_page_options *pages = field;
	double millimetres;

	if (!parse_length(mz_text_of(value->text), 0, &millimetres) ||
	    millimetres > 200 * INCH)
		return cli_value_is_not(
		    value, "a length in mm, cm, in or pt, such as 0.5in");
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
    struct width corridor, const struct mz_renderer *renderer)
{
	const double ball = options->solid.ball;
	const bool is_solid = renderer->draw == mz_render_stl || ball > 0;
	const bool has_unit =
	    is_solid || wall.millimetres + corridor.millimetres > 0;
	const bool has_physical_size =
	    has_unit && renderer->traits & MZ_TRUE_SIZE;
	const double pixel = has_physical_size ? FINE_PIXEL : MZ_PIXEL_SIZE;
	double thickness = millimetres_of(wall),
	       width = millimetres_of(corridor);

	if (is_solid && width == 0)
		width = ball > 0 ? mz_corridor_for(ball) : SOLID_CORRIDOR;
	if (has_unit && thickness == 0)
		thickness =
		    MZ_MAX(width / CORRIDOR_TO_WALL, is_solid ? SOLID_WALL : 0);
	if (has_unit && width == 0)
		width = thickness * CORRIDOR_TO_WALL;
	options->pixel_size = has_physical_size ? FINE_PIXEL : 0;
	options->wall_width = in_pixels(thickness, pixel);
	options->corridor_width = in_pixels(width, pixel);

	/* The walls on both sides may stray into a doorway, and be rounded. */
	if (has_physical_size && (is_solid || corridor.millimetres > 0))
		options->doorway =
		    (width + 2 * (MZ_CURVE_TOLERANCE + 2 * pixel)) / pixel;
}
