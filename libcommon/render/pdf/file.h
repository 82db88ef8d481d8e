/* render/pdf/file.h: the structure and syntax of a PDF, written front to back
 * so that it can go into a pipe. */
#ifndef MZ_RENDER_PDF_FILE_H
#define MZ_RENDER_PDF_FILE_H

#include "base/alloc.h"
#include "base/text.h"

/* These objects are written last, but are numbered first so that others can
 * refer to them. */
enum mz_pdf_fixed { MZ_PDF_CATALOG = 1, MZ_PDF_PAGES, MZ_PDF_RESOURCES };

/* Set `out` and `err`, and zero the rest. Nothing is written until the first
 * object is. Release `offsets.items` with mz_free(). */
struct mz_pdf {
	struct mz_sink *out;
	struct mz_error *err;
	uint64_t origin;	/* the sink's count at the first byte */
	struct mz_list offsets; /* of each object, by its number */
};

/* Begins an object and its dictionary, and returns its number. That is a new
 * one unless `fixed` is given. A failure is left in the error. */
size_t mz_pdf_open(struct mz_pdf *pdf, enum mz_pdf_fixed fixed);
void mz_pdf_close(struct mz_pdf *pdf);

#define MZ_PDF_NEW ((enum mz_pdf_fixed)0)

/* Writes what `content` holds as a compressed stream, empties it, and returns
 * the object's number. A font's stream also says how long it was. */
size_t mz_pdf_add_stream(
    struct mz_pdf *pdf, struct mz_sink *content, bool is_font);

/* Writes a character as UTF-16 in hexadecimal, which needs no escapes. */
void mz_put_utf16_hex(struct mz_sink *out, uint32_t code);

/* Finishes the file, whose resources have been written. `pages` lists the pages
 * in reading order. With a NULL title, the file has no metadata. */
void mz_pdf_end(
    struct mz_pdf *pdf, const struct mz_list *pages, const char *title);

#endif
