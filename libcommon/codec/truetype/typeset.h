/* codec/truetype/typeset.h: the faces that a run sets its text in. A character
 * comes from the first face that has it, with no kerning or shaping. */
#ifndef MZ_CODEC_TRUETYPE_TYPESET_H
#define MZ_CODEC_TRUETYPE_TYPESET_H

#include "codec/rasterizer.h"
#include "codec/truetype/face.h"

#define MZ_MAX_FACES 8U

#define MZ_FULL_STAR 0x2605U
#define MZ_EMPTY_STAR 0x2606U

/* Starts out zeroed, with no face. */
struct mz_typeset {
	struct mz_face faces[MZ_MAX_FACES];
	struct mz_sink files[MZ_MAX_FACES];
	size_t count;
	bool was_given; /* the user chose the face, and no other is sought */

	/* If this is set, it fills `file` with the best font for the
	 * characters, or leaves it empty if none has any. */
	bool (*seek)(
	    struct mz_text wanted, struct mz_sink *file, struct mz_error *err);
	unsigned vain_searches;

	/* These are for warnings, and each is a character or 0. */
	uint32_t lacking, unshaped;
};

/* Takes over a font's bytes, even after a failure. */
bool mz_typeset_add(
    struct mz_typeset *set, struct mz_sink *file, struct mz_error *err);

/* Seeks faces until they have all of the text, as far as that can be done. */
bool mz_typeset_cover(
    struct mz_typeset *set, struct mz_text text, struct mz_error *err);

struct mz_letter {
	const struct mz_face *face; /* NULL if none has the character */
	uint32_t glyph;
	double advance; /* at size 1 */
};

struct mz_letter mz_typeset_find(const struct mz_typeset *set, uint32_t code);

/* Notes that a character could not be set, and returns one to set instead. */
uint32_t mz_typeset_stand_in(struct mz_typeset *set, uint32_t code);

/* Notes a character whose script would need shaping, or runs right to left. */
void mz_typeset_note_script(struct mz_typeset *set, uint32_t code);

/* Returns the width of a line at size 1. */
double mz_typeset_width(struct mz_typeset *set, struct mz_text line);

/* These take a line from the left end of its baseline. The first adds its
 * outlines to a rasterizer's shape, and the second paints it on a mask. */
void mz_typeset_trace(struct mz_typeset *set, struct mz_text line,
    struct mz_point origin, double size, struct mz_rasterizer *rasterizer);
bool mz_typeset_paint(struct mz_typeset *set, struct mz_text line,
    struct mz_point origin, double size, struct mz_coverage *coverage,
    struct mz_error *err);

/* Adds one glyph's contours to a shape, scaled and with y turned down. */
void mz_trace_contours(struct mz_rasterizer *rasterizer,
    const struct mz_contours *contours, struct mz_point origin, double scale);

void mz_typeset_free(struct mz_typeset *set);

/* Returns the character that is set for another: any white space is a space. */
static inline uint32_t
mz_as_set(uint32_t code)
{
	return mz_is_space(code) ? ' ' : code;
}

#endif
