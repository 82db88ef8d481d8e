/* gen/mask/shape.h: masks, which have a bit set for each point inside a shape.
 * They come from shapes, texts or images, and give a square maze its cells. */
#ifndef MZ_GEN_MASK_SHAPE_H
#define MZ_GEN_MASK_SHAPE_H

#include "codec/truetype/typeset.h"
#include "gen/carver.h"
#include "gen/graph/layout.h"

struct mz_named_shape {
	const char *name, *about;
	enum mz_figure_shape shape;
	uint32_t height; /* if it is 1,000 wide */
};

/* The values of --shape. A row with no name ends the table. */
extern const struct mz_named_shape mz_named_shapes[];

/* Makes a mask of the shape, in its true proportions. */
bool mz_mask_of_shape(
    struct mz_grid *mask, enum mz_figure_shape shape, struct mz_error *err);

/* Copies the part of a mask that is in the ellipse which touches its sides. */
bool mz_clip_to_disc(
    struct mz_grid *copy, const struct mz_grid *mask, struct mz_error *err);

/* Makes the grid of a square maze of `size` cells, in which only the cells
 * inside the mask are open. The mask is stretched to that size, and repaired if
 * it is then not connected. An empty one is refused. Free the shape whether or
 * not this succeeds. */
bool mz_shape_from_mask(struct mz_grid *shape, const struct mz_grid *mask,
    struct mz_pos size, struct mz_mask_repair *repair, struct mz_error *err);

/* Drops the cells of such a shape whose counterparts are missing, since
 * stretching a symmetric mask may leave a few. It is a usage error if there are
 * more of them than rows, or if what is left is not connected. */
bool mz_trim_to_symmetry(
    struct mz_grid *shape, enum mz_symmetry symmetry, struct mz_error *err);

/* image.c. This takes the margin off a mask that is not empty. */
bool mz_crop_mask(struct mz_grid *mask, struct mz_error *err);

/* Returns how many points wide the strokes of such a mask are, on the whole. */
double mz_stroke_width(const struct mz_grid *mask);

/* Returns the cells to a point that make a maze of it which suits a page. */
double mz_printable_scale(const struct mz_grid *mask);

/* Replaces a mask with all that is outside it, as far as a margin. */
bool mz_surround_mask(
    struct mz_grid *mask, uint32_t margin, struct mz_error *err);

/* Decides which pixels of an image are the shape. `mask` comes with the dark
 * pixels, and `silhouette` with those that stand out from the background, as
 * mz_read_mask() gives them. The shape is left in `mask`.
 *
 * The dark pixels stay the shape, unless they are less than three quarters of
 * the silhouette, as in coloured clip art; then the silhouette replaces them.
 * On a dark background the same rule, with light for dark, finds what is left
 * out of the shape. So black is inside and white outside in any format. */
void mz_choose_image_shape(
    struct mz_grid *mask, const struct mz_grid *silhouette);

/* If a mask is a line drawing, this fills in what its lines enclose. */
bool mz_fill_line_art(struct mz_grid *mask, struct mz_error *err);

/* lettering.c. By default, a cell is this many of a text's pixels wide. */
#define MZ_LETTERING_SCALE 4
#define MZ_MAX_LETTERING_BYTES 200U

/* Each line of the text is centred. It is set in the fonts if the user gave
 * one, or if the built-in alphabet lacks some letter; that has thinner strokes
 * if it `is_light`. The mask has no margin, and its letters are not yet joined.
 * Free it whether or not this succeeds. */
bool mz_mask_of_text(struct mz_grid *mask, struct mz_text text, bool is_light,
    struct mz_typeset *fonts, struct mz_error *err);
uint32_t mz_count_lines(struct mz_text text);

/* outline.c writes the value of MZ_OUTLINE_NOTE to an empty sink, for a mask
 * that is stretched over `size` cells. It writes nothing if the mask has no
 * truer outline than those cells. */
bool mz_put_mask_outline(struct mz_sink *out, const struct mz_grid *mask,
    struct mz_pos size, struct mz_error *err);

#endif
