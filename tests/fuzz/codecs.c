/* Targets for compressed data and fonts. */
#include "codec/truetype/face.h"
#include "codec/truetype/typeset.h"
#include "codec/zlib.h"
#include "promises.h"
#include "targets.h"

static bool
collect(void *sink, struct mz_text data)
{
	mz_put_text(sink, data);
	return true;
}

/* Anything may be unpacked, and whatever is packed must come back. */
void
fuzz_inflate(struct mz_text input)
{
	struct mz_sink packed = { 0 }, plain = { 0 };
	struct mz_deflater *z;

	MUST(mz_inflate(input, collect, &plain, &err) == (err.status == MZ_OK));
	MUST(plain.len <= input.len * MZ_MAX_INFLATION);
	must_be(MZ_REFUSED);
	z = mz_deflate_begin(&packed, &err);
	mz_deflate(z, input);
	mz_deflate_end(z);
	plain.len = 0;
	MUST(mz_inflate(mz_text_in(&packed), collect, &plain, &err));
	MUST(mz_text_equals(input, mz_text_in(&plain)));
	mz_sink_free(&packed);
	mz_sink_free(&plain);
}

/* Each glyph of a font that opens is refused, or is painted and put in a
 * subset.
 */
void
fuzz_font(struct mz_text input)
{
	static const uint32_t codes[] = { ' ', 'A', 'D', 'E', 'H', 'L', 'N',
		'P', 'R', 'T', 0xE9, 0x141, 0x8FF7, 0x1F600 };
	uint8_t pixels[24 * 24] = { 0 };
	struct mz_coverage coverage = { 24, 24, pixels };
	struct mz_contours contours = { 0 };
	struct mz_list glyphs = { 0 };
	struct mz_sink subset = { 0 };
	struct mz_rasterizer rasterizer;
	struct mz_face face;
	bool ok;

	MUST(mz_rasterizer_init(&rasterizer, 24, 24, MZ_IMAGE_SCANLINES, &err));
	ok = mz_face_open(&face, input, &err);
	for (uint32_t i = 0; ok && i < 2 * MZ_COUNT(codes); i++) {
		const uint32_t glyph =
		    i % 2 ? i / 2 : mz_face_drawn_glyph(&face, codes[i / 2]);

		ok = mz_read_contours(&face, glyph, &contours, &err);
		if (ok)
			mz_trace_contours(&rasterizer, &contours,
			    (struct mz_point){ 2, 18 }, 16.0 / face.units);
		mz_rasterize(&rasterizer, mz_add_coverage, &coverage);
		MUST(!ok || mz_list_push(&glyphs, glyph, &err));
	}
	MUST(!ok || mz_put_subset(&subset, &face, &glyphs, &err));
	must_be(MZ_REFUSED);
	mz_rasterizer_free(&rasterizer);
	mz_free(contours.points);
	mz_free(glyphs.items);
	mz_sink_free(&subset);
}
