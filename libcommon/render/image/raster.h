/* render/image/raster.h: pictures in the palette, with no anti-aliasing. */
#ifndef MZ_RENDER_IMAGE_RASTER_H
#define MZ_RENDER_IMAGE_RASTER_H

#include "codec/bitmap_font.h"
#include "render/figure.h"

/* image_text.c: text in images, in the built-in bitmap font or in a TrueType
 * one. */

#define MZ_CAPITAL_HEIGHT 7U /* in dots of the bitmap font */
#define MZ_FIRST_DOT 0x10U   /* the leftmost bit of a letter's row */

/* Returns a line's width in dots, with the blank column after each letter. */
uint64_t mz_bitmap_text_width(struct mz_text text);

/* Takes off a character, and returns row `y` of its dots. One that the font
 * lacks is put in *lacking. */
unsigned mz_take_dots(struct mz_text *text, unsigned y, uint32_t *lacking);

/* Whether to use these TrueType fonts, which may be NULL, for a text. That is
 * so if the user gave a font that has it, or if the bitmap font lacks a
 * character and another font can be found. It is false after a failure. */
bool mz_wants_font(
    struct mz_typeset *set, struct mz_text text, struct mz_error *err);

/* Paints the title in a TrueType font, sized for a picture so wide. If the
 * bitmap font is to be used, `pixels` stays NULL. Release it with mz_free(). */
bool mz_paint_banner(
    const struct mz_render *render, uint64_t width, struct mz_coverage *banner);

/* raster.c: a square maze as pixels of the palette, with no anti-aliasing, so
 * that it can be read back exactly. It is painted a row at a time, in memory
 * that does not grow with its height. */

/* `pixels` has this many bytes past the row, so it can be read in words. */
#define MZ_RASTER_SLACK 8U

struct mz_raster {
	const struct mz_figure *figure;
	const struct mz_theme *theme; /* may be NULL */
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

/* The raster must be zeroed but for any theme and banner, which it borrows. The
 * title is one line, and the caption any number; either may be empty. Without
 * them the image is exactly the figure, unless it needs a margin to keep the
 * ends clear of other symbols. Free the raster whether or not this succeeds. */
bool mz_raster_init(struct mz_raster *raster, const struct mz_figure *figure,
    struct mz_text title, struct mz_text caption, struct mz_error *err);

/* Returns the wall or the floor in place of a colour that looks the same, so
 * that an image has no more colours than it needs. */
uint8_t mz_raster_color(const struct mz_raster *raster, enum mz_color color);

/* Whether the image is only walls and floor. */
bool mz_raster_is_plain(const struct mz_raster *raster);

/* Whether there is room to outline a labelled symbol, or else it is omitted. */
bool mz_raster_can_outline(const struct mz_figure *figure);

/* Paints the next row. Returns false if it is known to repeat the last. */
bool mz_raster_next(struct mz_raster *raster);
void mz_raster_free(struct mz_raster *raster);

#endif
