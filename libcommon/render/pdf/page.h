/* render/pdf/page.h: the writing of a PDF, from its objects up to one page. */
#ifndef MZ_RENDER_PDF_PAGE_H
#define MZ_RENDER_PDF_PAGE_H

#include "render/draw.h"

/* Printers require 7 pt text and 0.75 pt lines. These are a little larger, so
 * that rounding never takes a book under them. */
#define MZ_BOOK_FONT_SIZE 7.05
#define MZ_BOOK_LINE 0.76

/* The characters of one face that have been used. A character's CID in the PDF
 * is its index in these lists, plus 1. Two characters that share a glyph get a
 * copy each, so that both can be searched for. */
struct mz_used_glyphs {
	struct mz_list glyphs, codes;
	uint16_t *cids; /* for each character of Unicode, or 0 */
};

/* Set the first five fields, and zero the rest. Failures are left in `err`. */
struct mz_pdf {
	struct mz_sink *out;
	struct mz_error *err;
	struct mz_typeset *fonts;
	const struct mz_theme *theme; /* may be NULL */
	bool is_book; /* so it is in greys, and embeds every font */

	struct mz_sink entries; /* of the next object's dictionary */
	uint64_t origin;	/* the sink's count at the first byte */
	struct mz_list offsets; /* of each object, by its number */
	bool uses_helvetica;
	struct mz_used_glyphs used[MZ_MAX_FACES];
};

/* file.c: the structure and syntax of a PDF, written front to back so that it
 * can go into a pipe. Nothing is written until the first object is. */

/* These objects are written last, but are numbered first so that others can
 * refer to them. */
enum { MZ_PDF_CATALOG = 1, MZ_PDF_PAGES, MZ_PDF_RESOURCES };

/* Writes an object with the entries so far, and returns its number. Unless
 * `stream` is NULL, that follows it compressed, and is freed. */
size_t mz_pdf_add(struct mz_pdf *pdf, struct mz_sink *stream);

/* Writes a character as UTF-16 in hexadecimal, which needs no escapes. */
void mz_put_utf16_hex(struct mz_sink *out, uint32_t code);

/* Finishes the file, with the entries so far as its resources. `pages` is in
 * reading order. With a NULL title, the file has no metadata. */
void mz_pdf_end(
    struct mz_pdf *pdf, const struct mz_list *pages, const char *title);
void mz_pdf_free(struct mz_pdf *pdf);

/* resources.c: sets text, and embeds the glyphs that it used and the icons.
 * Helvetica, which every reader has, serves until some text needs more. */

/* Seeks faces for a text, unless those in use will do. Measuring does this too,
 * but text that is prepared together is set in one face if it can be. */
void mz_pdf_prepare_text(struct mz_pdf *pdf, struct mz_text text);

/* Returns a line's width at size 1. */
double mz_pdf_text_width(struct mz_pdf *pdf, struct mz_text line);

/* Writes the operators that show a line, for the inside of a text object. */
void mz_pdf_put_text(
    struct mz_sink *out, struct mz_pdf *pdf, double size, struct mz_text line);

/* Writes the fonts and the icons, and leaves the entries that name them. */
void mz_pdf_add_resources(struct mz_pdf *pdf);

/* page.c: a canvas that writes one PDF page's contents. */

/* Lengths are points from the page's top left. Release `content` when done. */
struct mz_pdf_page {
	struct mz_canvas canvas;
	struct mz_sink content;
	struct mz_pdf *pdf;
	bool favours_route; /* in grey, the route is black and walls are grey */
	double scale;
};

struct mz_pdf_page mz_pdf_page_in(struct mz_pdf *pdf);

/* The figure is scaled, and then moved to `origin`. */
void mz_pdf_draw_figure(struct mz_pdf_page *page,
    const struct mz_figure *figure, struct mz_point origin, double scale);

#endif
