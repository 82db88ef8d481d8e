#include "options.h"

#include <strings.h>

#include "base/number.h"

/* These are the common names of CSS, each before its value. */
static const char named_colors[] =
    "aqua 00ffff aquamarine 7fffd4 azure f0ffff beige f5f5dc black 000000 "
    "blue 0000ff brown a52a2a burlywood deb887 chartreuse 7fff00 "
    "chocolate d2691e coral ff7f50 cornflowerblue 6495ed cornsilk fff8dc "
    "crimson dc143c cyan 00ffff darkblue 00008b darkgray a9a9a9 "
    "darkgreen 006400 darkgrey a9a9a9 darkorange ff8c00 darkred 8b0000 "
    "darkslategray 2f4f4f darkviolet 9400d3 deeppink ff1493 dimgray 696969 "
    "dodgerblue 1e90ff firebrick b22222 forestgreen 228b22 fuchsia ff00ff "
    "gold ffd700 goldenrod daa520 gray 808080 green 008000 grey 808080 "
    "honeydew f0fff0 hotpink ff69b4 indigo 4b0082 ivory fffff0 khaki f0e68c "
    "lavender e6e6fa lightblue add8e6 lightcyan e0ffff lightgray d3d3d3 "
    "lightgreen 90ee90 lightgrey d3d3d3 lightpink ffb6c1 lightyellow ffffe0 "
    "lime 00ff00 limegreen 32cd32 linen faf0e6 magenta ff00ff maroon 800000 "
    "midnightblue 191970 navy 000080 olive 808000 orange ffa500 "
    "orangered ff4500 orchid da70d6 pink ffc0cb plum dda0dd purple 800080 "
    "rebeccapurple 663399 red ff0000 royalblue 4169e1 saddlebrown 8b4513 "
    "salmon fa8072 seagreen 2e8b57 sienna a0522d silver c0c0c0 skyblue 87ceeb "
    "slategray 708090 snow fffafa steelblue 4682b4 tan d2b48c teal 008080 "
    "tomato ff6347 turquoise 40e0d0 violet ee82ee wheat f5deb3 white ffffff "
    "whitesmoke f5f5f5 yellow ffff00 ";

#define NOT_GIVEN UINT32_MAX

/* Contrasts, chosen by eye. Lines of under FAINT are lost, as navy is on black.
 * Those of CLEAR are easy to follow, as black is on green. */
#define FAINT 0.15
#define CLEAR 0.3

/* These stand in for a default that would not show, the best first. */
#define SPARES 4U
static const uint32_t spare_greys[SPARES] = { 0x000000, 0xFFFFFF, 0x686868,
	0xA8A8A8 };
static const uint32_t spare_routes[SPARES] = { 0xFFD700, 0x0050FF, 0x000000,
	0xFFFFFF };

/* Reads three or six hexadecimal digits, after any number sign. */
static bool
parse_hex(struct mz_text text, uint32_t *rgb)
{
	mz_text_take(&text, "#");
	*rgb = 0;
	for (size_t i = 0; i < 6; i++) {
		const int digit = text.len == 3 || text.len == 6 ?
		    mz_hex_digit(text.at[i * text.len / 6]) :
		    -1;

		if (digit < 0)
			return false;
		*rgb = *rgb << 4 | (uint32_t)digit;
	}
	return true;
}

static bool
parse_color(struct mz_text text, uint32_t *rgb, struct mz_error *err)
{
	struct mz_text rest = mz_text_of(named_colors), name;

	while ((name = mz_text_word(&rest)).len > 0)
		if (parse_hex(mz_text_word(&rest), rgb) &&
		    name.len == text.len &&
		    strncasecmp(name.at, text.at, text.len) == 0)
			return true;
	if (parse_hex(text, rgb))
		return true;
	mz_fail(err, MZ_USAGE, "argument --colors: ");
	mz_put_quoted(&err->message, text);
	mz_puts(&err->message,
	    " is not a colour: give #rgb, #rrggbb, none for the ground, or one "
	    "of");
	rest = mz_text_of(named_colors);
	for (; (name = mz_text_word(&rest)).len > 0; mz_text_word(&rest))
		mz_putf(&err->message, " %.*s", (int)name.len, name.at);
	return false;
}

static bool
parse_item(struct mz_theme *theme, struct mz_text item, struct mz_error *err)
{
	const struct mz_text key = mz_text_trim(mz_text_field(&item, '=')),
			     value = mz_text_trim(item);

	if (mz_text_is_any_case(key, "wall"))
		return parse_color(value, &theme->wall, err);
	if (mz_text_is_any_case(key, "floor"))
		return parse_color(value, &theme->floor, err);
	if (mz_text_is_any_case(key, "route"))
		return parse_color(value, &theme->route, err);
	if (mz_text_is_any_case(key, "ground")) {
		theme->ground = MZ_NO_COLOR;
		return mz_text_is_any_case(value, "none") ||
		    mz_text_is_any_case(value, "transparent") ||
		    parse_color(value, &theme->ground, err);
	}
	mz_fail(err, MZ_USAGE, "argument --colors: ");
	mz_put_quoted(&err->message, key);
	mz_puts(&err->message,
	    " is not wall, floor, route or ground, as in "
	    "wall=navy,floor=#fff8e0");
	return false;
}

static bool
differs(uint32_t rgb, uint32_t other, double contrast)
{
	return other == NOT_GIVEN || mz_contrast(rgb, other) >= contrast;
}

/* Returns the first spare that is clear against all the other colours, or else
 * the one that comes nearest to that. */
static uint32_t
best_spare(const uint32_t spares[SPARES], const struct mz_theme *theme,
    uint32_t ground)
{
	const uint32_t others[] = { theme->wall, theme->floor, theme->route,
		ground };
	uint32_t best = spares[0];
	double most = 0;

	for (size_t i = 0; i < SPARES; i++) {
		double least = CLEAR;

		for (size_t j = 0; j < MZ_COUNT(others); j++)
			if (!differs(spares[i], others[j], least))
				least = mz_contrast(spares[i], others[j]);
		if (least > most) {
			most = least;
			best = spares[i];
		}
	}
	return best;
}

/* Each default suits the colours that were given, and those chosen before it.
 * A transparent floor stays so, since what will lie behind it is unknown. */
static void
choose_defaults(struct mz_theme *theme)
{
	const uint32_t white = mz_rgb(MZ_WHITE), black = mz_rgb(MZ_BLACK),
		       red = mz_rgb(MZ_ROUTE_COLOR);

	if (theme->ground == NOT_GIVEN)
		theme->ground =
		    differs(white, theme->wall, FAINT) ? white : black;
	if (theme->floor == NOT_GIVEN)
		theme->floor = theme->ground == MZ_NO_COLOR ||
			(differs(theme->ground, theme->wall, FAINT) &&
			    differs(theme->ground, theme->route, FAINT)) ?
		    theme->ground :
		    best_spare(spare_greys, theme, NOT_GIVEN);
	if (theme->wall == NOT_GIVEN) {
		const uint32_t usual = mz_is_dark(theme->floor) ? white : black;

		theme->wall = differs(usual, theme->ground, CLEAR) &&
			differs(usual, theme->route, FAINT) ?
		    usual :
		    best_spare(spare_greys, theme, theme->ground);
	}
	if (theme->route == NOT_GIVEN)
		theme->route = differs(red, theme->floor, CLEAR) &&
			differs(red, theme->wall, CLEAR) ?
		    red :
		    best_spare(spare_routes, theme, NOT_GIVEN);
}

bool
parse_colors(struct mz_theme *theme, struct mz_text list, struct mz_error *err)
{
	theme->wall = theme->floor = theme->route = theme->ground = NOT_GIVEN;
	while (mz_text_trim(list).len > 0)
		if (!parse_item(theme, mz_text_field(&list, ','), err))
			return false;
	choose_defaults(theme);
	return true;
}

static void
warn_of_like_colors(
    struct cli_run *run, const struct mz_theme *theme, bool can_be_transparent)
{
	const struct {
		const char *names;
		uint32_t line, behind;
	} pairs[] = {
		{ "wall and the floor", theme->wall, theme->floor },
		{ "wall and the ground", theme->wall, theme->ground },
		{ "route and the floor", theme->route, theme->floor },
		{ "route and the wall", theme->route, theme->wall },
	};

	for (size_t i = 0; i < MZ_COUNT(pairs); i++)
		if (!differs(pairs[i].line, pairs[i].behind, FAINT) &&
		    !(can_be_transparent && pairs[i].behind == MZ_NO_COLOR))
			cli_warn(run,
			    "the %s are too alike to tell apart: give other "
			    "--colors",
			    pairs[i].names);
}

static bool
read_icon(
    struct cli_destination *destination, const char *path, struct mz_icon *icon)
{
	struct cli_run *run = destination->run;
	struct mz_image image = { .wants_alpha = true, .may_enlarge = true };
	struct cli_input file;

	if (path == NULL)
		return true;
	if (!cli_open_side_input(
		&file, destination, path, "the maze and an image"))
		return false;
	if (mz_next_image(&file.conversion, &file.source, NULL, &image))
		mz_icon_init(icon, &image, &run->err);
	mz_image_free(&image);
	return cli_input_close(&file);
}

bool
load_theme(struct mz_theme *theme, const struct render_args *args,
    const struct mz_renderer *renderer, struct cli_destination *destination)
{
	struct cli_run *run = destination->run;

	if (!parse_colors(theme,
		mz_text_of(args->colors != NULL ? args->colors : ""),
		&run->err))
		return false;
	if (!(renderer->traits & MZ_STYLED))
		return true;
	if (args->render.no_marks &&
	    (args->start_image != NULL || args->goal_image != NULL))
		return mz_fail(&run->err, MZ_USAGE,
		    "--no-marks does not go with --start-image or "
		    "--goal-image");
	if (theme->ground == MZ_NO_COLOR && renderer->draw == mz_render_png)
		cli_warn(
		    run, "a png has no transparent ground, so it is white");
	warn_of_like_colors(run, theme, renderer->draw == mz_render_svg);
	return read_icon(destination, args->start_image, &theme->icons[0]) &&
	    read_icon(destination, args->goal_image, &theme->icons[1]);
}
