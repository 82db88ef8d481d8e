/* render/pdf/page.h: the writing of a PDF, from its objects up to one page. */
#ifndef MZ_RENDER_PDF_PAGE_H
#define MZ_RENDER_PDF_PAGE_H

#include "base/alloc.h"
#include "base/text.h"
#include "codec/truetype/typeset.h"
#include "render/canvas.h"

/* file.c: the structure and syntax of a PDF, written front to back so that it
 * can go into a pipe. */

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

/* Writes an icon, and returns its number. Given the grey of the `ground`, it is
 * grey and laid over that. With NULL, it keeps its colours and transparency. */
size_t mz_pdf_add_icon(
    struct mz_pdf *pdf, const struct mz_icon *icon, const double *ground);

/* Writes a character as UTF-16 in hexadecimal, which needs no escapes. */
void mz_put_utf16_hex(struct mz_sink *out, uint32_t code);

/* Finishes the file, whose resources have been written. `pages` lists the pages
 * in reading order. With a NULL title, the file has no metadata. */
void mz_pdf_end(
    struct mz_pdf *pdf, const struct mz_list *pages, const char *title);

/* fonts.c: sets text in a PDF, and embeds the glyphs that it used. Helvetica,
 * which every reader has, serves until some text needs more. */

/* The characters of one face that have been used. A character's CID in the PDF
 * is its index in these lists, plus 1. Two characters that share a glyph get a
 * copy each, so that both can be searched for. */
struct mz_used_glyphs {
	struct mz_list glyphs, codes;
	uint16_t *cids; /* for each character of Unicode, or 0 */
};

/* Set the first four, and zero the rest. */
struct mz_pdf_fonts {
	struct mz_typeset *set;
	bool must_embed; /* as in a book, so Helvetica may not be used */
	struct mz_error *err;
	const struct mz_theme *theme; /* of every page, or NULL */

	bool uses_helvetica;
	struct mz_used_glyphs used[MZ_MAX_FACES];
};

/* Seeks faces for a text, unless those in use will do. The functions below do
 * this too, but text that is prepared together is set in one face if it can be.
 */
void mz_pdf_prepare_text(struct mz_pdf_fonts *fonts, struct mz_text text);

/* Returns a line's width at size 1. */
double mz_pdf_text_width(struct mz_pdf_fonts *fonts, struct mz_text line);

/* Writes the operators that show a line, for the inside of a text object. */
void mz_pdf_put_text(struct mz_sink *out, struct mz_pdf_fonts *fonts,
    double size, struct mz_text line);

/* Writes the fonts, and the file's resources, which are those and the icons. */
void mz_pdf_add_fonts(struct mz_pdf *pdf, struct mz_pdf_fonts *fonts);
void mz_pdf_fonts_free(struct mz_pdf_fonts *fonts);

/* page.c: a canvas that writes one PDF page's contents. */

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

#endif
