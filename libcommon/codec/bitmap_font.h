/* codec/bitmap_font.h: letters for images, 5 dots wide, in a cell of 6 by 11.
 * It has ASCII, and the letters and commonest signs of Latin-1. */
#ifndef MZ_CODEC_BITMAP_FONT_H
#define MZ_CODEC_BITMAP_FONT_H

#include <stdbool.h>
#include <stdint.h>

#define MZ_FONT_WIDTH 6U
#define MZ_FONT_HEIGHT 11U

/* A capital is seven rows tall and begins at this row, below its accent. */
#define MZ_FONT_TOP 3U

bool mz_font_has(uint32_t code);

/* Returns a row of a character, with its leftmost dot in bit 4. A character
 * that the font lacks is drawn as a question mark. */
unsigned mz_font_row(uint32_t code, unsigned row);

#endif
