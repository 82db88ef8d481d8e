/* codec/truetype/subset.h: writes a font that has only some glyphs of another.
 */
#ifndef MZ_CODEC_TRUETYPE_SUBSET_H
#define MZ_CODEC_TRUETYPE_SUBSET_H

#include "codec/truetype/face.h"

/* Glyph n of the new font is glyphs[n - 1] of the face, and its glyph 0 is
 * blank. Each is written afresh from its contours, so nothing of the old file
 * is passed on unread. The font has the tables that a PDF needs, and no others.
 */
bool mz_put_subset(struct mz_sink *out, const struct mz_face *face,
    const struct mz_list *glyphs, struct mz_error *err);

#endif
