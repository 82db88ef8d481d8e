/* codec/truetype/face.h: a TrueType font, or the first of a collection: its
 * metrics and character map, the contours of its glyphs, and subsets of it for
 * embedding. */
#ifndef MZ_CODEC_TRUETYPE_FACE_H
#define MZ_CODEC_TRUETYPE_FACE_H

#include "base/alloc.h"
#include "base/point.h"
#include "base/text.h"

/* No real font is larger than this. */
#define MZ_MAX_FONT_BYTES (UINT64_C(256) << 20)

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

/* A point that is off the curve is the control point of a quadratic Bezier
 * curve. Between two such, the curve passes through their midpoint. */
struct mz_contour_point {
	struct mz_point at; /* each coordinate fits in 15 bits */
	bool is_on_curve, ends_contour;
	uint8_t flags; /* as the font has them */
};

/* Starts out zeroed. Release `points` with mz_free(). */
struct mz_contours {
	struct mz_contour_point *points;
	size_t count, cap;
};

/* Replaces the contours with a glyph's, and with those of its parts if it is
 * made of others. Hints are ignored. A glyph that is damaged is refused. */
bool mz_read_contours(const struct mz_face *face, uint32_t glyph,
    struct mz_contours *contours, struct mz_error *err);

/* Writes a font with only some glyphs: its glyph n is glyphs[n - 1] of the
 * face, and its glyph 0 is blank. Each is written afresh from its contours, so
 * nothing of the old file is passed on unchecked. The font has the tables that
 * a PDF needs, and no others. */
bool mz_put_subset(struct mz_sink *out, const struct mz_face *face,
    const struct mz_list *glyphs, struct mz_error *err);

#endif
