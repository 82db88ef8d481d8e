/* render/picture/pdf_page.h: a canvas that writes one PDF page's contents. */
#ifndef MZ_RENDER_PICTURE_PDF_PAGE_H
#define MZ_RENDER_PICTURE_PDF_PAGE_H

#include "render/canvas.h"

/* Lengths are points from the page's top left. Release `content` when done. */
struct mz_pdf_page {
	struct mz_canvas canvas;
	struct mz_sink content;
	uint32_t lacking; /* a character that the font lacks, or 0 */
};

/* The page must be zeroed, or have been added to its file. */
void mz_pdf_new_page(struct mz_pdf_page *page, double height);

/* Between these two, what is drawn is scaled and then moved to `origin`. */
void mz_pdf_push_transform(
    struct mz_pdf_page *page, struct mz_point origin, double scale);
void mz_pdf_pop_transform(struct mz_pdf_page *page);

#endif
