/* codec/truetype/face.h: reads a TrueType font, or the first of a collection.
 */
#ifndef MZ_CODEC_TRUETYPE_FACE_H
#define MZ_CODEC_TRUETYPE_FACE_H

#include "base/alloc.h"
#include "base/text.h"

/* No real font is larger than this. */
#define MZ_MOST_FONT_BYTES (UINT64_C(256) << 20)

/* A face points into its file's bytes, which must outlive it. Its lengths are
 * in its own units, with y running up from the baseline. */
struct mz_face {
	char name[64];	/* letters, digits and hyphens alone */
	uint32_t units; /* to the em */
	int32_t ascent, descent;
	uint32_t glyph_count;
	bool may_be_embedded;

	struct mz_text cmap, hmtx, loca, glyf;
	uint32_t metric_count;
	bool has_long_offsets, is_symbolic;
};

/* Refuses a file that is not such a font, and says what it is if that is known.
 */
bool mz_face_open(
    struct mz_face *face, struct mz_text file, struct mz_error *err);

/* Returns a character's glyph, or 0 if the face has none. */
uint32_t mz_face_glyph(const struct mz_face *face, uint32_t code);
uint32_t mz_face_advance(const struct mz_face *face, uint32_t glyph);

/* These read big-endian numbers and stretches of a table. Whatever lies past
 * its end reads as zero, or as empty. */
static inline uint32_t
mz_table_u16(struct mz_text table, uint64_t at)
{
	const uint8_t *bytes = (const uint8_t *)table.at;

	return at + 2 <= table.len ? (uint32_t)bytes[at] << 8 | bytes[at + 1] :
				     0;
}

static inline int32_t
mz_table_s16(struct mz_text table, uint64_t at)
{
	return (int32_t)(mz_table_u16(table, at) ^ 0x8000) - 0x8000;
}

static inline uint32_t
mz_table_u32(struct mz_text table, uint64_t at)
{
	return mz_table_u16(table, at) << 16 | mz_table_u16(table, at + 2);
}

static inline struct mz_text
mz_table_part(struct mz_text table, uint64_t at, uint64_t size)
{
	if (at > table.len || size > table.len - at)
		return (struct mz_text){ "", 0 };
	return (struct mz_text){ table.at + at, (size_t)size };
}

#endif
