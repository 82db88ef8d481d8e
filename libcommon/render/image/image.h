/* render/image/image.h: what the PNG and PBM renderers share.
 *
 * A square maze is a raster, which can be read back exactly. Any other maze,
 * and one that is inset or has labels or icons of the user's, is "smooth": it
 * is painted whole in RGB, with anti-aliasing. */
#ifndef MZ_RENDER_IMAGE_IMAGE_H
#define MZ_RENDER_IMAGE_IMAGE_H

#include "render/image/raster.h"

/* layout.c: a smooth image, or an SVG, has one figure between its title and its
 * caption. */

struct mz_layout {
	struct mz_text title, caption;
	double width, height; /* whole numbers */
	double title_size, caption_size, caption_top;
	struct mz_point origin; /* of the figure */
};

/* With `in_pixels`, it leaves room for the letters of the bitmap font. */
struct mz_layout mz_lay_out(const struct mz_figure *figure,
    struct mz_text title, struct mz_text caption, bool in_pixels);
void mz_draw_title(struct mz_canvas *canvas, const struct mz_layout *layout);
void mz_draw_caption(struct mz_canvas *canvas, const struct mz_layout *layout);

enum mz_image_kind { MZ_PALETTE_IMAGE, MZ_BITMAP_IMAGE };

struct mz_image_job {
	struct mz_figure figure;
	struct mz_point origin; /* of the figure, in the image */
	uint32_t width, height;
	struct mz_coverage banner;
	struct mz_sink note; /* for reading the image back: see MZ_IMAGE_NOTE */

	bool is_smooth;
	struct mz_raster raster; /* unless it is smooth */
	struct mz_layout layout; /* these two if it is */
	struct mz_pixels pixels;
};

static inline bool
mz_needs_smooth_image(
    const struct mz_render_options *options, const struct mz_maze *maze)
{
	return maze->graph != NULL || options->inset ||
	    mz_has_icons(options->theme) || options->start_label != NULL ||
	    options->goal_label != NULL;
}

/* Whether a raster has the maze's ends, pickups, quest and measurements drawn
 * on it. If not, it is plain data. */
bool mz_image_shows_symbols(const struct mz_render_options *options,
    const struct mz_drawing *drawing, const struct mz_figure *figure,
    enum mz_image_kind kind);

/* Whether some wall positions are left undrawn: the outside of a shape, or a
 * post that no wall touches. */
bool mz_hides_some_wall(const struct mz_figure *figure);

/* Lays an image out, but paints nothing. Free the job whether or not this
 * succeeds. */
bool mz_image_job_init(struct mz_image_job *job, const struct mz_render *render,
    const struct mz_drawing *drawing, enum mz_image_kind kind);
void mz_image_job_free(struct mz_image_job *job);

/* Lays an image out, paints it if it is smooth, and has `encode` write it. */
bool mz_render_image(struct mz_render *render, const struct mz_drawing *drawing,
    enum mz_image_kind kind,
    void (*encode)(struct mz_render *, struct mz_image_job *));

/* Packs the current row of a black-and-white raster at a bit a pixel. The first
 * pixel is the top bit, and a bit is set for white. */
void mz_pack_row(const struct mz_raster *raster, uint8_t *bits);

/* png.c: these write an image that is no maze. */

/* The image must not be empty. Returns false if memory is
 * short or a write has failed. The caller flushes the sink. */
bool mz_put_rgb_png(
    struct mz_sink *out, const struct mz_pixels *pixels, struct mz_error *err);
bool mz_put_icon_png(
    struct mz_sink *out, const struct mz_icon *icon, struct mz_error *err);

/* svg.c: what an SVG picture shares with an outline and a Tiled map. */

/* Writes the opening tag. `size` is in pixels, and `pixel_size` is as in struct
 * mz_render_options. */
void mz_put_svg_tag(
    struct mz_sink *out, struct mz_point size, double pixel_size);

/* Writes a space, and then name="value". */
void mz_put_xml_number(struct mz_sink *out, const char *name, double value);

/* Writes MZ_LAYERED_MARK in a comment, if the maze needs it. */
void mz_mark_svg_layers(struct mz_sink *out, const struct mz_maze *maze);

#endif
