/* import/image/paper.h: finds the colour of bare floor in each part of a
 * picture, and how much darker than that each pixel is. That takes out uneven
 * light, shadows and tint. Where the walls are light, "darker" means lighter.
 */
#ifndef MZ_IMPORT_IMAGE_PAPER_H
#define MZ_IMPORT_IMAGE_PAPER_H

#include "codec/pixels.h"
#include "import/image/plane.h"

/* A place where a row crosses a line. Colours are darknesses. */
struct mz_crossing {
	uint8_t peak[3];
	uint8_t floor[3]; /* halfway back to the line before */
	uint8_t contrast;
};

/* Faint ruling and grain count for little. */
static inline uint64_t
mz_crossing_weight(const struct mz_crossing *line)
{
	return (uint64_t)line->contrast * line->contrast;
}

/* Starts out zeroed. */
struct mz_paper_tone {
	const struct mz_pixels *pixels;
	uint8_t flip; /* XORed with samples: 255 for light walls, or 0 */

	/* A byte of `local` stands for a square of `block` pixels a side. */
	uint32_t block;
	struct mz_plane local[3];
	uint8_t overall[3];
	bool is_even; /* `local` is much like `overall` everywhere */

	/* mz_measure_darkness() sets these. The crossings are a sample. */
	bool is_local;
	struct mz_pixels darkness;
	struct mz_crossing *crossings;
	size_t crossing_count, crossing_cap;
};

/* Borrows `pixels`. Free the paper whether or not this succeeds. */
bool mz_paper_tone_init(struct mz_paper_tone *paper,
    const struct mz_pixels *pixels, bool light_walls, struct mz_error *err);

/* Compares each pixel with the paper around it if `is_local`, and otherwise
 * with one colour for the whole picture. */
bool mz_measure_darkness(
    struct mz_paper_tone *paper, bool is_local, struct mz_error *err);

void mz_paper_tone_free(struct mz_paper_tone *paper);

#endif
