/* render/picture/pdf_file.h: the structure and syntax of a PDF, written front
 * to back so that it can go into a pipe. Pages may be added out of order. */
#ifndef MZ_RENDER_PICTURE_PDF_FILE_H
#define MZ_RENDER_PICTURE_PDF_FILE_H

#include "render/picture/pdf_page.h"
#include "render/render.h"

struct mz_pdf {
	struct mz_sink *out;
	const struct mz_paper *paper;
	uint64_t origin;	/* the sink's count at the first byte */
	struct mz_list offsets; /* of each object after the fixed ones */
};

void mz_pdf_begin(
    struct mz_pdf *pdf, struct mz_sink *out, const struct mz_paper *paper);

/* Writes and empties the page, and appends its object's number to `order`. */
bool mz_pdf_add_page(struct mz_pdf *pdf, struct mz_pdf_page *page,
    struct mz_list *order, struct mz_error *err);

/* Finishes the file. `order` must list every page, in reading order. */
void mz_pdf_end(const struct mz_pdf *pdf, const struct mz_list *order,
    struct mz_text title);

#endif
