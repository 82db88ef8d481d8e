/* import/image/ink.h: separates the walls of a picture from its floor and its
 * coloured marks.
 *
 * There are three steps: estimate the background, find the likely wall colours,
 * and for one of those measure how much each pixel looks like wall. */
#ifndef MZ_IMPORT_IMAGE_INK_H
#define MZ_IMPORT_IMAGE_INK_H

#include "codec/pixels.h"
#include "import/image/plane.h"

/* The estimated colour of bare floor in each part of a picture. Dividing by it
 * takes out uneven light, shadows and the tint of the paper. */
struct mz_paper_tone {
	const struct mz_pixels *pixels;

	/* Samples are XORed with this, which is 255 for light walls or 0. */
	uint8_t flip;

	/* A byte of `local` stands for a square of this many pixels a side. */
	uint32_t block;
	struct mz_plane local[3];
	uint8_t overall[3];
	bool is_even; /* `local` is much like `overall` everywhere */
};

/* Borrows `pixels`. Free the result whether or not this succeeds. */
bool mz_paper_tone_init(struct mz_paper_tone *paper,
    const struct mz_pixels *pixels, bool light_walls, struct mz_error *err);

/* Whether the paper is darker than any shadow at a point, which is counted in
 * blocks. */
bool mz_paper_is_dark(const struct mz_paper_tone *paper, struct mz_point at);

void mz_paper_tone_free(struct mz_paper_tone *paper);

enum mz_hue {
	MZ_NO_HUE,
	MZ_RED,
	MZ_YELLOW,
	MZ_GREEN,
	MZ_CYAN,
	MZ_BLUE,
	MZ_VIOLET,
	MZ_HUES
};

extern const char *const mz_hue_names[MZ_HUES];

/* A candidate colour for the walls. `darkness` is how far each channel is below
 * the paper, and `weight` sums the squared contrast of its edges. */
struct mz_wall_color {
	enum mz_hue hue;
	double darkness[3];
	double weight;
};

/* Finds the two colours of greatest weight, the greater first. Here and below,
 * `local` compares pixels with paper->local and not paper->overall. */
bool mz_find_wall_colors(const struct mz_paper_tone *paper, bool local,
    struct mz_wall_color colors[2], struct mz_error *err);

/* Starts out zeroed. */
struct mz_ink {
	struct mz_plane strength; /* how like a wall each pixel is, up to 255 */
	struct mz_plane hues;	  /* the enum mz_hue of each pixel of a mark */
	uint8_t floor, wall;	  /* the usual strength of each */
	uint8_t threshold; /* a pixel that is stronger than this is wall */
};

bool mz_ink_init(struct mz_ink *ink, const struct mz_paper_tone *paper,
    bool local, const struct mz_wall_color *color, struct mz_error *err);

/* A smaller difference in brightness, out of 255, is noise. */
#define MZ_MIN_CONTRAST 24

/* Whether the walls stand out from the floor enough to be looked for. */
static inline bool
mz_ink_has_contrast(const struct mz_ink *ink)
{
	return ink->wall >= ink->floor + MZ_MIN_CONTRAST;
}

void mz_ink_free(struct mz_ink *ink);

#endif
