/* render/pdf/page.h: a canvas that writes one PDF page's contents. */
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
	bool favours_route; /* in grey, it is black and the walls are not */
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

#endif
