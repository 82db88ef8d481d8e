/* render/pdf/lines.h: fits a text into a width, on a few centred lines. */
#ifndef MZ_RENDER_PDF_LINES_H
#define MZ_RENDER_PDF_LINES_H

#include "render/pdf/page.h"

#define MZ_MOST_LINES 3U

/* The lines' baselines are this many times their size apart. */
#define MZ_LEADING 1.25

struct mz_fitting {
	double width;
	double size, least_size;
	unsigned most_lines;
};

/* The lines borrow their text. */
struct mz_lines {
	struct mz_text lines[MZ_MOST_LINES];
	unsigned count;
	double size;
	bool is_cut; /* the last line ends in dots */
};

/* A text that is too wide is first made smaller, then broken between words, and
 * then cut short. An empty one has no lines. */
struct mz_lines mz_fit_lines(
    struct mz_pdf_fonts *fonts, struct mz_text text, struct mz_fitting fitting);

static inline double
mz_lines_height(const struct mz_lines *lines)
{
	return lines->count * MZ_LEADING * lines->size;
}

/* `top` is the middle of the top edge of the lines' box. */
void mz_draw_lines(struct mz_pdf_page *page, const struct mz_lines *lines,
    struct mz_point top);

#endif
