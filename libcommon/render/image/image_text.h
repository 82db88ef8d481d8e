/* render/image/image_text.h: text in images, in the built-in bitmap font or in
 * a TrueType one. */
#ifndef MZ_RENDER_IMAGE_IMAGE_TEXT_H
#define MZ_RENDER_IMAGE_IMAGE_TEXT_H

#include "codec/bitmap_font.h"
#include "render/render.h"

#define MZ_CAPITAL_HEIGHT 7U /* in dots of the bitmap font */

/* Returns a line's width in dots, with the blank column after each letter. */
uint64_t mz_bitmap_text_width(struct mz_text text);

/* Steps through the dots in one row of a line in the bitmap font. Set the first
 * three fields, and zero the rest. */
struct mz_dot_row {
	struct mz_text text;
	unsigned y;
	uint32_t *lacking; /* is set to any character that the font lacks */

	int64_t x; /* of the current dot */
	int64_t letter_end;
	unsigned dots_left; /* in the current letter */
};

bool mz_next_dot(struct mz_dot_row *row);

/* Whether to use these TrueType fonts, which may be NULL, for a text. That is
 * so if the user gave a font that has it, or if the bitmap font lacks a
 * character and another font can be found. It is false after a failure. */
bool mz_wants_font(
    struct mz_typeset *set, struct mz_text text, struct mz_error *err);

/* Paints the title in a TrueType font, sized for a picture so wide. If the
 * bitmap font is to be used, `pixels` stays NULL. Release it with mz_free(). */
bool mz_paint_banner(
    const struct mz_render *render, uint64_t width, struct mz_coverage *banner);

#endif
