/* render/text/style.h: marks as a terminal shows them, one column each. */
#ifndef MZ_RENDER_TEXT_STYLE_H
#define MZ_RENDER_TEXT_STYLE_H

#include "base/bit_grid.h"
#include "base/text.h"
#include "maze/marks.h"

/* The box style leaves a wall blank if no floor touches it, even at a corner.
 * The blank is a no-break space, so that a reader can tell it from floor. */
#define MZ_BURIED_WALL 0xA0U

#define MZ_UPPER_HALF 0x2580U
#define MZ_LOWER_HALF 0x2584U
#define MZ_FULL_BLOCK 0x2588U
#define MZ_LIGHT_SHADE 0x2591U
#define MZ_MEDIUM_SHADE 0x2592U
#define MZ_DARK_SHADE 0x2593U

struct mz_style {
	const char *name, *about;

	/* The characters for walls, or NULL for ASCII. The index has a bit for
	 * each direction in which the wall goes on. */
	const uint16_t *walls;
};

/* The first style is the default. The last row is empty, as in every table. */
extern const struct mz_style mz_styles[];

/* A zeroed look is plain ASCII. */
struct mz_look {
	const uint16_t *walls;
	bool half_blocks; /* a sketch's walls are half blocks, and not stars */
	bool color;
	bool few_colors; /* only the first eight can be shown */
	bool unicode; /* whether the output's encoding can hold any character */
};

/* Changes to an SGR colour, or with NULL to none, if the look has colour. One
 * of the 256 becomes the nearest of eight if the look has no more. */
void mz_put_color(
    struct mz_sink *sink, const struct mz_look *look, const char *color);

/* Writes marks that stand in the grid from `first` rightwards. Any colour is
 * turned off again at the end. */
void mz_put_marks(struct mz_sink *sink, const struct mz_look *look,
    const struct mz_grid *grid, struct mz_pos first, struct mz_text marks);

/* These say whether a character is one of the box style's lines, and whether
 * any style draws walls with it. */
bool mz_is_box_glyph(uint32_t code);
bool mz_is_wall_glyph(uint32_t code);

#endif
