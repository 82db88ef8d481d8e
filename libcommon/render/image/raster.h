/* render/image/raster.h: a figure as pixels, a row at a time. */
#ifndef MZ_RENDER_IMAGE_RASTER_H
#define MZ_RENDER_IMAGE_RASTER_H

#include "codec/bitmap_font.h"
#include "render/figure.h"

/* These are in pixels: the height of a line of text at a scale of 1, and the
 * least margin of an image that has one. */
#define MZ_RASTER_LINE (MZ_FONT_HEIGHT + 4)
#define MZ_RASTER_MARGIN 12U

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
	struct mz_coverage banner; /* stands for the title, if it has pixels */
	uint32_t margin, title_scale, caption_scale;
	struct mz_pos origin; /* of the maze */
	uint32_t y;	      /* the next row of pixels */
	uint32_t grid_y;      /* the row of the grid being drawn */
	size_t first_symbol;  /* those before it are wholly drawn */
	struct mz_grid route;
};

/* The raster must be zeroed but for any banner, which it then owns. The title
 * is one line, and the caption any number; either may be empty. Without them
 * the image is exactly the figure, unless it needs a margin to keep the ends
 * clear of other symbols. Free the raster whether or not this succeeds. */
bool mz_raster_init(struct mz_raster *raster, const struct mz_figure *figure,
    struct mz_text title, struct mz_text caption, struct mz_error *err);

/* Returns the width of a line of text in pixels, at a scale of 1. */
uint64_t mz_raster_text_width(struct mz_text text);

/* Whether the image is only walls and floor. */
bool mz_raster_is_plain(const struct mz_raster *raster);

/* Whether there is room to outline a labelled symbol. If not, it is left out.
 */
bool mz_raster_can_outline(const struct mz_figure *figure);

/* Paints the next row. Returns false if it is known to repeat the last. */
bool mz_raster_next(struct mz_raster *raster);
void mz_raster_free(struct mz_raster *raster);

#endif
