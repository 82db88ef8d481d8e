/* render/palette.h: the colours of pictures. */
#ifndef MZ_RENDER_PALETTE_H
#define MZ_RENDER_PALETTE_H

#include "codec/icon.h"

#define MZ_HEAT_LEVELS 48U

/* On one position, later symbols cover earlier ones. Heat level n is
 * MZ_HEAT_COLOR + n - 1. */
enum mz_color {
	MZ_WALL_COLOR,
	MZ_FLOOR_COLOR,
	MZ_ROUTE_COLOR,
	MZ_PICKUP_COLOR,
	MZ_GUIDE_COLOR,
	MZ_BOX_COLOR,
	MZ_DOOR_COLOR,
	MZ_GOAL_COLOR,
	MZ_START_COLOR,
	MZ_HEAT_COLOR,
	MZ_COLORS = MZ_HEAT_COLOR + MZ_HEAT_LEVELS,

	/* These name those two in a bitmap or a film, which has no theme. */
	MZ_BLACK = MZ_WALL_COLOR,
	MZ_WHITE = MZ_FLOOR_COLOR,

	/* This is ground, but a reader of our own notes takes it for wall. */
	MZ_OUTSIDE_COLOR = MZ_COLORS,

	/* Only a show has these, which it lays on the floor as more levels of
	   heat. */
	MZ_ROCK_COLOR,
	MZ_FRONTIER_COLOR,
	MZ_EXPLORED_COLOR,
	MZ_FILLED_COLOR,
	MZ_WALKER_COLOR,
	MZ_SHOW_COLORS,

	/* Without a theme, these are white, black and black. */
	MZ_GROUND_COLOR = MZ_SHOW_COLORS,
	MZ_INK_COLOR,	/* of words and arrows on the ground */
	MZ_LABEL_COLOR, /* of those on a symbol */
	MZ_THEME_COLORS,

	/* Only smooth and vector pictures have these true colours. */
	MZ_UPSTAIRS_COLOR = 0x1A8D8FF,
	MZ_DOWNSTAIRS_COLOR = 0x1D0D0D0
};

/* A colour outside the palette is this flag plus its 0xRRGGBB. */
#define MZ_TRUE_COLOR 0x1000000U

#define MZ_ROUTE_GREY 0.55 /* in print, with no theme */

static inline bool
mz_is_heat(unsigned color)
{
	return color >= MZ_HEAT_COLOR && color < MZ_COLORS;
}

/* This is white, where a format cannot leave the ground unpainted. */
#define MZ_NO_COLOR (MZ_TRUE_COLOR | 0xFFFFFFU)

#define MZ_ICONS 2U

/* The user's own look for a picture. Each colour is 0xRRGGBB, though the floor
 * and the ground may be MZ_NO_COLOR. */
struct mz_theme {
	uint32_t wall, floor, route, ground;
	struct mz_icon icons[MZ_ICONS]; /* the start's and a goal's, or zeros */
};

/* Whether the theme has this icon, and it is not the same as the one before. */
static inline bool
mz_has_new_icon(const struct mz_theme *theme, unsigned index)
{
	return theme != NULL && theme->icons[index].rgba != NULL &&
	    (index == 0 || theme->icons[0].name != theme->icons[1].name);
}

static inline bool
mz_has_icons(const struct mz_theme *theme)
{
	return mz_has_new_icon(theme, 0) || mz_has_new_icon(theme, 1);
}

/* These return the colour as 0xRRGGBB. The theme may be NULL. */
uint32_t mz_rgb(unsigned color);
uint32_t mz_themed_rgb(const struct mz_theme *theme, unsigned color);

/* Returns the brightness of 0xRRGGBB, from 0 for black to 1. */
static inline double
mz_brightness(uint32_t rgb)
{
	return mz_weigh_color(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF) /
	    (double)mz_weigh_color(0xFF, 0xFF, 0xFF);
}

static inline bool
mz_is_dark(uint32_t rgb)
{
	return mz_brightness(rgb) < 0.5;
}

/* Returns how far apart two colours look, from 0 to 1 for black and white. */
double mz_contrast(uint32_t a, uint32_t b);

/* Returns the colour `part` parts in `whole` of the way from one to another. */
uint32_t mz_blend(uint32_t from, uint32_t to, unsigned part, unsigned whole);

/* Returns the grey that stands for it in print, from 0 for black to 1. All but
 * white have at least 15% of ink, and a very pale colour is white. */
double mz_grey(const struct mz_theme *theme, unsigned color);

#endif
