#include "render/palette.h"

#include <math.h>

/* Printers ask for 10% of ink or more. */
#define PALEST_GREY 0.85

/* What a difference in redness or blueness is worth beside one in brightness.
 * The eye sees little fine detail in blue, so yellow lines on white are faint.
 */
#define RED_WEIGHT 0.45
#define BLUE_WEIGHT 0.15

/* Walls between these brightnesses are about as bright as the usual heat. */
#define DARK_WALL 0.4
#define LIGHT_WALL 0.7

/* All but black are over half as bright as white, so that none is taken for
 * wall if the picture is read back, and a black label shows on each. */
static const uint32_t colors[MZ_HEAT_COLOR] = { [MZ_BLACK] = 0x000000,
	[MZ_WHITE] = 0xFFFFFF,
	[MZ_ROUTE_COLOR] = 0xFF5540,
	[MZ_PICKUP_COLOR] = 0xF2B300,
	[MZ_GUIDE_COLOR] = 0x26B5AD,
	[MZ_GOAL_COLOR] = 0xFF7A70,
	[MZ_START_COLOR] = 0x52C878,
	[MZ_BOX_COLOR] = 0xF0A35E,
	[MZ_DOOR_COLOR] = 0xC78BEB };

/* These run from MZ_OUTSIDE_COLOR on. */
static const uint32_t extra_colors[MZ_THEME_COLORS - MZ_COLORS] = { 0xFFFFFF,
	0x505058, 0xFFD23C, 0xB4DCF5, 0xA0A0A8, 0x2060E0, 0xFFFFFF, 0, 0 };

uint32_t
mz_blend(uint32_t from, uint32_t to, unsigned part, unsigned whole)
{
	uint32_t rgb = 0;

	for (unsigned shift = 0; shift < 24; shift += 8) {
		const uint32_t a = from >> shift & 0xFF, b = to >> shift & 0xFF;

		rgb |= (a * (whole - part) + b * part) / whole << shift;
	}
	return rgb;
}

double
mz_contrast(uint32_t a, uint32_t b)
{
	const double light = mz_brightness(a) - mz_brightness(b);
	const double red = RED_WEIGHT *
	    (((double)(a >> 16 & 0xFF) - (b >> 16 & 0xFF)) / 0xFF - light);
	const double blue =
	    BLUE_WEIGHT * (((double)(a & 0xFF) - (b & 0xFF)) / 0xFF - light);

	return sqrt(light * light + red * red + blue * blue);
}

uint32_t
mz_rgb(unsigned color)
{
	static const uint32_t ramp[] = { 0xFFFBC8, 0xB4E6B4, 0x6CC8DC,
		0x8884E0 };
	const unsigned span = MZ_HEAT_LEVELS / (MZ_COUNT(ramp) - 1);
	unsigned level;

	if (color < MZ_HEAT_COLOR)
		return colors[color];
	if (color >= MZ_THEME_COLORS)
		return color - MZ_TRUE_COLOR;
	if (color >= MZ_COLORS)
		return extra_colors[color - MZ_COLORS];
	level = color - MZ_HEAT_COLOR;
	return mz_blend(
	    ramp[level / span], ramp[level / span + 1], level % span, span);
}

uint32_t
mz_themed_rgb(const struct mz_theme *theme, unsigned color)
{
	if (theme == NULL)
		return mz_rgb(color);
	if (color == MZ_WALL_COLOR || color == MZ_ROUTE_COLOR)
		return color == MZ_WALL_COLOR ? theme->wall : theme->route;
	if (color == MZ_FLOOR_COLOR)
		return theme->floor & ~MZ_TRUE_COLOR;
	if (color == MZ_GROUND_COLOR || color == MZ_OUTSIDE_COLOR)
		return theme->ground & ~MZ_TRUE_COLOR;
	if (color == MZ_INK_COLOR && mz_is_dark(theme->ground))
		return mz_rgb(MZ_WHITE);

	/* Heat is darker under light walls, and paler under middling ones. */
	if (mz_is_heat(color) && mz_brightness(theme->wall) > LIGHT_WALL)
		return mz_blend(mz_rgb(color), mz_rgb(MZ_BLACK), 2, 5);
	if (mz_is_heat(color) && mz_brightness(theme->wall) > DARK_WALL)
		return mz_blend(mz_rgb(color), mz_rgb(MZ_WHITE), 2, 5);
	return mz_rgb(color);
}

double
mz_grey(const struct mz_theme *theme, unsigned color)
{
	static const double greys[MZ_HEAT_COLOR] = { [MZ_PICKUP_COLOR] = 0.4,
		[MZ_GUIDE_COLOR] = 0.5,
		[MZ_GOAL_COLOR] = 0.6,
		[MZ_START_COLOR] = 0.8,
		[MZ_BOX_COLOR] = 0.65,
		[MZ_DOOR_COLOR] = 0.7 };
	const double own = mz_brightness(mz_themed_rgb(theme, color));

	if (color == MZ_ROUTE_COLOR && theme == NULL)
		return MZ_ROUTE_GREY;
	if (color > MZ_ROUTE_COLOR && color < MZ_HEAT_COLOR)
		return greys[color];
	if (color >= MZ_TRUE_COLOR)
		return PALEST_GREY;
	if (mz_is_heat(color))
		return PALEST_GREY -
		    0.2 * (color - MZ_HEAT_COLOR) / MZ_HEAT_LEVELS;
	return own > (1 + PALEST_GREY) / 2 ? 1 : MZ_MIN(own, PALEST_GREY);
}
