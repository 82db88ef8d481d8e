/* lengths.h: the values of the options that are lengths: the widths of walls
 * and corridors, the paper size and the margin. */
#ifndef MAZE_RENDER_LENGTHS_H
#define MAZE_RENDER_LENGTHS_H

#include "cli/option.h"
#include "render/render.h"

/* One of these is set, or neither if the option was not given. */
struct width {
	uint64_t pixels;
	double millimetres;
};

/* The field of the first is a struct width, of the second a struct mz_paper,
 * and of the third a struct mz_page_options. */
bool set_width(const struct cli_value *value, void *field);
bool set_paper(const struct cli_value *value, void *field);
bool set_margin(const struct cli_value *value, void *field);

/* The field is a double, in millimetres. Only a kerf may be 0. */
bool set_length(const struct cli_value *value, void *field);
bool set_kerf(const struct cli_value *value, void *field);

static inline double
millimetres_of(struct width width)
{
	return width.millimetres + (double)width.pixels * MZ_PIXEL_SIZE;
}

/* Converts the widths to the renderer's pixels. A raster picture has 96 to the
 * inch. A vector picture gets a physical size if either width has a unit, and a
 * solid or a marble maze always has one. */
void resolve_widths(struct mz_render_options *options, struct width wall,
    struct width corridor, const struct mz_renderer *renderer);

#endif
