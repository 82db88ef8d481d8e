/* codec/helvetica.h: how wide text is in Helvetica, and in fonts that share its
 * widths. */
#ifndef MZ_CODEC_HELVETICA_H
#define MZ_CODEC_HELVETICA_H

#include "base/text.h"

/* Returns a character's byte in a PDF's Helvetica, or 0 if that lacks it. */
uint32_t mz_helvetica_byte(uint32_t code);

/* Does the reverse, for a byte of Windows-1252. An unused one gives 0. */
uint32_t mz_windows_1252(uint8_t byte);

/* The width of a character at size 1000. */
unsigned mz_helvetica_advance(uint32_t code);

/* The width of the text at size 1. */
double mz_helvetica_width(struct mz_text text);

#endif
