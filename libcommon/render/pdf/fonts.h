/* render/pdf/fonts.h: sets text in a PDF, and embeds the glyphs that it used.
 * Helvetica, which every reader has, serves until some text needs more. */
#ifndef MZ_RENDER_PDF_FONTS_H
#define MZ_RENDER_PDF_FONTS_H

#include "codec/truetype/typeset.h"
#include "render/pdf/file.h"

/* The characters of one face that have been used. A character's CID in the PDF
 * is its index in these lists, plus 1. Two characters that share a glyph get a
 * copy each, so that both can be searched for. */
struct mz_used_glyphs {
	struct mz_list glyphs, codes;
	uint16_t *cids; /* for each character of Unicode, or 0 */
};

/* Set the first three, and zero the rest. */
struct mz_pdf_fonts {
	struct mz_typeset *set;
	bool must_embed; /* so Helvetica may not be used */
	struct mz_error *err;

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

/* Writes the fonts, and the file's resources, which are those alone. */
void mz_pdf_add_fonts(struct mz_pdf *pdf, struct mz_pdf_fonts *fonts);
void mz_pdf_fonts_free(struct mz_pdf_fonts *fonts);

#endif
