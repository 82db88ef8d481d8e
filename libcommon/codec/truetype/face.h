/* codec/truetype/face.h: a TrueType or OpenType font, or one of a collection:
 * its metrics and character map, the contours of its glyphs, and subsets of it
 * for embedding. */
#ifndef MZ_CODEC_TRUETYPE_FACE_H
#define MZ_CODEC_TRUETYPE_FACE_H

#include "base/alloc.h"
#include "base/point.h"
#include "base/text.h"

/* No real font is larger than this. */
#define MZ_MAX_FONT_BYTES (UINT64_C(256) << 20)

/* Weights are as in CSS. A font is thin below the first of these. */
enum { MZ_LEAST_WEIGHT = 350, MZ_REGULAR_WEIGHT = 400 };

/* A face points into its file's bytes, which must outlive it. Its lengths are
 * in its own units, with y running up from the baseline. */
struct mz_face {
	char name[64];	/* letters, digits and hyphens alone */
	uint32_t units; /* to the em */
	int32_t ascent, descent;
	uint32_t glyph_count;
	int32_t weight; /* of a variable font, that of its default instance */
	bool may_be_embedded, is_variable, is_italic, has_colour;

	struct mz_text cmap, hmtx, loca, glyf, cff;
	uint32_t metric_count;
	bool has_long_offsets, is_symbolic;
};

/* Refuses a file that is not such a font, and says what it is, if known. */
bool mz_face_open(
    struct mz_face *face, struct mz_text file, struct mz_error *err);

/* Returns a character's glyph, or 0 if the face has none. */
uint32_t mz_face_glyph(const struct mz_face *face, uint32_t code);
uint32_t mz_face_advance(const struct mz_face *face, uint32_t glyph);

/* Does what mz_face_glyph() does, but returns 0 too if all that would show of
 * the character is a colour picture, since those are not drawn. */
uint32_t mz_face_drawn_glyph(const struct mz_face *face, uint32_t code);

/* These read big-endian numbers and stretches of a table. Whatever lies past
 * its end reads as zero, or as empty. */
static inline uint32_t
mz_table_uint(struct mz_text table, uint64_t at, unsigned size)
{
	uint32_t value = 0;

	for (unsigned i = 0; i < size && at + size <= table.len; i++)
		value = value << 8 | (uint8_t)table.at[at + i];
	return value;
}

#define mz_table_u16(table, at) mz_table_uint(table, at, 2)
#define mz_table_u32(table, at) mz_table_uint(table, at, 4)

static inline int32_t
mz_table_s16(struct mz_text table, uint64_t at)
{
	return (int32_t)(mz_table_u16(table, at) ^ 0x8000) - 0x8000;
}

static inline struct mz_text
mz_table_part(struct mz_text table, uint64_t at, uint64_t size)
{
	if (at > table.len || size > table.len - at)
		return (struct mz_text){ "", 0 };
	return (struct mz_text){ table.at + at, (size_t)size };
}

static inline struct mz_text
mz_table_rest(struct mz_text table, uint64_t at)
{
	return mz_table_part(table, at, table.len - at);
}

struct mz_cursor {
	struct mz_text bytes;
	bool ran_out;
};

static inline uint32_t
mz_take_unsigned(struct mz_cursor *cursor, unsigned size)
{
	const uint32_t value = mz_table_uint(cursor->bytes, 0, size);

	cursor->ran_out |= cursor->bytes.len < size;
	cursor->bytes = mz_table_rest(cursor->bytes, size);
	return value;
}

static inline double
mz_take_signed(struct mz_cursor *cursor, unsigned size)
{
	const uint32_t sign = 1U << (8 * size - 1);

	return (double)(mz_take_unsigned(cursor, size) ^ sign) - sign;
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

/* This is for mz_read_contours(), which words the refusal of a damaged glyph.
 * If `contours` is NULL, it succeeds only if the glyph is blank. */
bool mz_read_cff_glyph(const struct mz_face *face, uint32_t glyph,
    struct mz_contours *contours, struct mz_error *err);

/* Replaces the contours with a glyph's, and with those of its parts if it is
 * made of others. Hints are ignored. A glyph that is damaged is refused. */
bool mz_read_contours(const struct mz_face *face, uint32_t glyph,
    struct mz_contours *contours, struct mz_error *err);

/* Writes a TrueType font with only some glyphs: its glyph n is glyphs[n - 1] of
 * the face, and its glyph 0 is blank. Each is written afresh from its contours,
 * so nothing of the old file is passed on unchecked. The font has the tables
 * that a PDF needs, and no others. */
bool mz_put_subset(struct mz_sink *out, const struct mz_face *face,
    const struct mz_list *glyphs, struct mz_error *err);

#endif
