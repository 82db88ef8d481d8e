/* page_options.h: the options for pages, and for the words on a picture. */
#ifndef MAZE_RENDER_PAGE_OPTIONS_H
#define MAZE_RENDER_PAGE_OPTIONS_H

#include "cli/option.h"
#include "render/render.h"

/* Lengths and sizes of paper, as the options spell them. */

/* One of these is set, or neither if the option was not given. */
struct width {
	uint64_t pixels;
	double millimetres;
};

/* The field of the first is a struct width, of the second a struct mz_paper,
 * and of the third a struct mz_page_options. */
bool set_width(const struct cli_value *value, void *field);

/* Gives the widths in a renderer's pixels. A picture of pixels has 96 to the
 * inch. In any other, a width that has a unit gives the picture a true size. */
void resolve_widths(struct mz_render_options *options, struct width wall,
    struct width corridor, bool is_vector);

extern const struct cli_option paper_option, per_page_option, answers_option,
    answers_per_page_option, landscape_option, margin_option, book_option,
    caption_option, header_option, footer_option, answers_title_option,
    title_page_option, legend_option, start_label_option, goal_label_option,
    floor_label_option;

#endif
