/* render/pdf/page.h: a canvas that writes one PDF page's contents, and text
 * that is fitted to a width on it. */
#ifndef MZ_RENDER_PDF_PAGE_H
#define MZ_RENDER_PDF_PAGE_H

#include "render/canvas.h"
#include "render/pdf/fonts.h"

/* Lengths are points from the page's top left. Release `content` when done. */
struct mz_pdf_page {
	struct mz_canvas canvas;
	struct mz_sink content;
	struct mz_pdf_fonts *fonts;
	bool is_grey;
	bool favours_route; /* in grey, the route is black and walls are grey */
	double least_line;  /* no stroke is thinner, whatever the scale */
	double scale;
};

/* Returns an empty page, in colour and with no least line. */
struct mz_pdf_page mz_pdf_page_with(struct mz_pdf_fonts *fonts);

/* This must come first of all that a page shows. It makes y run down, and moves
 * everything to the right by `shift`. */
void mz_pdf_begin_page(struct mz_pdf_page *page, double height, double shift);

/* Between these two, what is drawn is scaled and then moved to `origin`. */
void mz_pdf_push_transform(
    struct mz_pdf_page *page, struct mz_point origin, double scale);
void mz_pdf_pop_transform(struct mz_pdf_page *page);

#define MZ_MAX_WRAPPED_LINES 3U

/* The lines' baselines are this many times their size apart. */
#define MZ_LEADING 1.25

struct mz_fitting {
	double width;
	double size, least_size;
	unsigned most_lines;
};

/* The lines borrow their text. */
struct mz_lines {
	struct mz_text lines[MZ_MAX_WRAPPED_LINES];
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
