/* render/image/raster.h: a square maze as pixels of the palette, with no
 * anti-aliasing, so that it can be read back exactly. It is painted a row at a
 * time, in memory that does not grow with its height. */
#ifndef MZ_RENDER_IMAGE_RASTER_H
#define MZ_RENDER_IMAGE_RASTER_H

#include "render/figure.h"
#include "render/image/image_text.h"

/* `pixels` has this many bytes past the row, so it can be read in words. */
#define MZ_RASTER_SLACK 8U

struct mz_raster {
	const struct mz_figure *figure;
	uint32_t width, height;
	uint8_t *pixels;  /* the current row, as enum mz_color */
	uint32_t lacking; /* a character that the font lacks, or 0 */
	bool is_hollow;	  /* draws the outside of a shape in MZ_OUTSIDE_COLOR */
	bool outlined;	  /* draws labelled symbols white, with a black rim */

	struct mz_text title, caption;
	struct mz_coverage banner; /* the title, if it is in a TrueType font */
	uint32_t margin, title_scale, caption_scale;
	struct mz_pos origin; /* of the maze */
	uint32_t y;	      /* the next row of pixels */
	uint32_t grid_y;      /* the row of the grid being drawn */
	size_t first_symbol;  /* those before it are wholly drawn */
	struct mz_grid route;
};

/* The raster must be zeroed but for any banner, which it borrows. The title
 * is one line, and the caption any number; either may be empty. Without them
 * the image is exactly the figure, unless it needs a margin to keep the ends
 * clear of other symbols. Free the raster whether or not this succeeds. */
bool mz_raster_init(struct mz_raster *raster, const struct mz_figure *figure,
    struct mz_text title, struct mz_text caption, struct mz_error *err);

/* Whether the image is only walls and floor. */
bool mz_raster_is_plain(const struct mz_raster *raster);

/* Whether there is room to outline a labelled symbol. If not, it is left out.
 */
bool mz_raster_can_outline(const struct mz_figure *figure);

/* Paints the next row. Returns false if it is known to repeat the last. */
bool mz_raster_next(struct mz_raster *raster);
void mz_raster_free(struct mz_raster *raster);

#endif
