/* render/pdf/page_layout.h: the measures of a page, in points, and the rules of
 * print on demand. */
#ifndef MZ_RENDER_PDF_PAGE_LAYOUT_H
#define MZ_RENDER_PDF_PAGE_LAYOUT_H

#include "base/point.h"
#include "render/render.h"

/* Printers require 7 pt text and 0.75 pt lines. These are a little larger, so
 * that rounding never takes a book under them. */
#define MZ_BOOK_FONT_SIZE 7.05
#define MZ_BOOK_LINE 0.76
#define MZ_MIN_BOOK_PAGES 24U
#define MZ_MAX_BOOK_PAGES 828U

struct mz_rectangle {
	double x, y, width, height;
};

/* A page is drawn with its body at the left edge, and is moved into its margins
 * once the number of pages is known. */
struct mz_page_layout {
	struct mz_point size;
	double margin;
	bool is_book, has_margin;
	struct mz_rectangle header, body, footer;
	double header_size;
};

/* A page with no room inside its margins is a usage error. The header and the
 * footer get room only if asked. */
bool mz_lay_out_page(struct mz_page_layout *layout,
    const struct mz_page_options *options, bool has_header, bool has_footer,
    struct mz_error *err);

/* Returns the left margin of a page, counted from 1, in a file of `pages`. */
double mz_left_margin(
    const struct mz_page_layout *layout, uint64_t page, uint64_t pages);

/* The body holds `count` mazes, in `across` columns. */
struct mz_slots {
	uint32_t count, across;
};

/* Finds the number of columns that draws a maze of this shape largest. */
struct mz_slots mz_choose_slots(const struct mz_page_layout *layout,
    uint32_t count, const struct mz_maze *maze);

/* Returns the box for a maze and its caption. */
struct mz_rectangle mz_slot_at(
    const struct mz_page_layout *layout, struct mz_slots slots, uint32_t index);

#endif
