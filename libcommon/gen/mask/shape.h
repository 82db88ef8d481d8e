/* gen/mask/shape.h: masks, which have a bit set for each point inside a shape.
 * They come from named shapes or images, and give a square maze its cells. */
#ifndef MZ_GEN_MASK_SHAPE_H
#define MZ_GEN_MASK_SHAPE_H

#include "gen/carver.h"
#include "gen/graph/layout.h"

struct mz_named_shape {
	const char *name, *about;
	enum mz_figure_shape shape;
};

/* The values of --shape. A row with no name ends the table. */
extern const struct mz_named_shape mz_named_shapes[];

/* Makes a mask of the shape, in its true proportions. */
bool mz_mask_of_shape(
    struct mz_grid *mask, enum mz_figure_shape shape, struct mz_error *err);

/* Takes the empty margin off a mask, which must have something in it. */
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

/* Copies the part of a mask that is in the ellipse which touches its sides. */
bool mz_clip_to_disc(
    struct mz_grid *copy, const struct mz_grid *mask, struct mz_error *err);

/* If a mask is a line drawing, this fills in what its lines enclose. */
bool mz_fill_line_art(struct mz_grid *mask, struct mz_error *err);

/* Writes the value of MZ_OUTLINE_NOTE to an empty sink, for a mask that is
 * stretched over `size` cells. It writes nothing if the mask has no truer
 * outline than those cells. */
bool mz_put_mask_outline(struct mz_sink *out, const struct mz_grid *mask,
    struct mz_pos size, struct mz_error *err);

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

#endif
