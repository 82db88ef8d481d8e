/* import/image/paper.h: the colour that bare floor has in each part of a
 * picture. Dividing by it takes out uneven light, shadows and the tint of the
 * paper. */
#ifndef MZ_IMPORT_IMAGE_PAPER_H
#define MZ_IMPORT_IMAGE_PAPER_H

#include "codec/pixels.h"
#include "import/image/plane.h"

/* Starts out zeroed. */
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

bool mz_paper_tone_init(struct mz_paper_tone *paper,
    const struct mz_pixels *pixels, bool light_walls, struct mz_error *err);

/* Writes, for each channel of each pixel in a row, how much darker than the
 * paper it is, from 0 to 255. The paper is that of each place if `local` is
 * set. */
void mz_darkness_row(const struct mz_paper_tone *paper, bool local, uint32_t y,
    uint8_t *darkness);

/* Whether the paper is darker than any shadow at a point, which is counted in
 * blocks. */
bool mz_paper_is_dark(const struct mz_paper_tone *paper, struct mz_point at);

void mz_paper_tone_free(struct mz_paper_tone *paper);

#endif
