/* codec/helvetica.h: how wide text is in Helvetica, and in fonts that share its
 * widths. */
#ifndef MZ_CODEC_HELVETICA_H
#define MZ_CODEC_HELVETICA_H

#include "base/text.h"

/* The width of the text at size 1. */
double mz_helvetica_width(struct mz_text text);

#endif
