/* lengths.h: lengths and sizes of paper, as the options spell them. */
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

/* Gives the widths in a renderer's pixels. A picture of pixels has 96 to the
 * inch. In any other, a width that has a unit gives the picture a true size. */
void resolve_widths(struct mz_render_options *options, struct width wall,
    struct width corridor, bool is_vector);

#endif
