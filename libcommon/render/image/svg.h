/* render/image/svg.h: what an SVG picture and an SVG outline share. */
#ifndef MZ_RENDER_IMAGE_SVG_H
#define MZ_RENDER_IMAGE_SVG_H

#include "base/point.h"
#include "maze/maze.h"

/* Writes the opening tag. `size` is in pixels, and `pixel_size` is as in struct
 * mz_render_options. */
void mz_put_svg_tag(
    struct mz_sink *out, struct mz_point size, double pixel_size);

/* Writes a space, and then name="value". */
void mz_put_xml_number(struct mz_sink *out, const char *name, double value);

/* Writes MZ_LAYERED_MARK in a comment, if the maze needs it. */
void mz_mark_svg_layers(struct mz_sink *out, const struct mz_maze *maze);

#endif
