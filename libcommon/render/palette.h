/* render/palette.h: the colours of pictures. */
#ifndef MZ_RENDER_PALETTE_H
#define MZ_RENDER_PALETTE_H

#include <stdint.h>

#define MZ_HEAT_LEVELS 48U

/* On one position, later symbols cover earlier ones. Heat level n is
 * MZ_HEAT_COLOR + n - 1. */
enum mz_color {
	MZ_BLACK,
	MZ_WHITE,
	MZ_ROUTE_COLOR,
	MZ_PICKUP_COLOR,
	MZ_GUIDE_COLOR,
	MZ_BOX_COLOR,
	MZ_DOOR_COLOR,
	MZ_GOAL_COLOR,
	MZ_START_COLOR,
	MZ_HEAT_COLOR,
	MZ_COLORS = MZ_HEAT_COLOR + MZ_HEAT_LEVELS,

	/* This is white, but a reader of our own notes takes it for wall. */
	MZ_OUTSIDE_COLOR = MZ_COLORS,

	/* Only a show has these, which it lays on the floor as more levels of
	   heat. */
	MZ_ROCK_COLOR,
	MZ_FRONTIER_COLOR,
	MZ_EXPLORED_COLOR,
	MZ_FILLED_COLOR,
	MZ_WALKER_COLOR,
	MZ_SHOW_COLORS,

	/* These are true colours, which only smooth and vector pictures have.
	 */
	MZ_UPSTAIRS_COLOR = 0x1A8D8FF,
	MZ_DOWNSTAIRS_COLOR = 0x1D0D0D0
};

/* A colour outside the palette is this flag plus its 0xRRGGBB. */
#define MZ_TRUE_COLOR 0x1000000U

/* Returns the colour as 0xRRGGBB. */
uint32_t mz_rgb(unsigned color);

/* Returns the colour `part` parts in `whole` of the way from one to another. */
uint32_t mz_blend(uint32_t from, uint32_t to, unsigned part, unsigned whole);

/* Returns the grey that stands for it in print, from 0 for black to 1. All but
 * white have at least 15% of ink. */
double mz_grey(unsigned color);

#endif
