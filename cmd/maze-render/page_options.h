/* page_options.h: the options for pages, and for the words on a picture. */
#ifndef MAZE_RENDER_PAGE_OPTIONS_H
#define MAZE_RENDER_PAGE_OPTIONS_H

#include "cli/option.h"

extern const struct cli_option paper_option, per_page_option, answers_option,
    answers_per_page_option, landscape_option, margin_option, book_option,
    caption_option, header_option, footer_option, answers_title_option,
    title_page_option, legend_option, start_label_option, goal_label_option,
    floor_label_option;

#endif
