#include "codec/jpeg/color.h"

/* These are JFIF's factors, with 16 bits of fraction. */
#define FRACTION_BITS 16
enum {
	RED_FROM_CR = 91881,
	GREEN_FROM_CB = -22554,
	GREEN_FROM_CR = -46802,
	BLUE_FROM_CB = 116130
};

static bool
is_ycbcr(const struct mz_jpeg *jpeg)
{
	const struct mz_jpeg_component *components = jpeg->components;

	if (jpeg->component_count == 3 && jpeg->has_jfif)
		return true;
	if (jpeg->has_adobe)
		return jpeg->adobe_transform != 0;
	return jpeg->component_count == 3 &&
	    !(components[0].id == 'R' && components[1].id == 'G' &&
		components[2].id == 'B');
}

static void
interleave(const uint8_t *red, const uint8_t *green, const uint8_t *blue,
    size_t width, uint8_t *rgb)
{
	for (size_t x = 0; x < width; x++, rgb += 3) {
		rgb[0] = red[x];
		rgb[1] = green[x];
		rgb[2] = blue[x];
	}
}

static inline uint8_t
add_chroma(int64_t luma, int64_t chroma)
{
	const int64_t half = INT64_C(1) << (FRACTION_BITS - 1);

	return mz_jpeg_clamp(luma + ((chroma + half) >> FRACTION_BITS));
}

static void
convert_ycbcr(const uint8_t *lumas, const uint8_t *cbs, const uint8_t *crs,
    size_t width, uint8_t *rgb)
{
	for (size_t x = 0; x < width; x++, rgb += 3) {
		const int64_t luma = lumas[x], cb = cbs[x] - 128,
			      cr = crs[x] - 128;

		rgb[0] = add_chroma(luma, RED_FROM_CR * cr);
		rgb[1] =
		    add_chroma(luma, GREEN_FROM_CB * cb + GREEN_FROM_CR * cr);
		rgb[2] = add_chroma(luma, BLUE_FROM_CB * cb);
	}
}

/* Adobe stores an ink as the light that it leaves, except that the first three
 * components of YCCK convert to amounts of ink. */
static void
add_black(const uint8_t *black, bool is_ink, size_t width, uint8_t *rgb)
{
	for (size_t x = 0; x < width; x++, rgb += 3) {
		for (size_t i = 0; i < 3; i++) {
			const unsigned light = is_ink ? 255U - rgb[i] : rgb[i];

			rgb[i] = (uint8_t)((light * black[x] + 127) / 255);
		}
	}
}

void
mz_jpeg_to_rgb(
    const struct mz_jpeg *jpeg, const uint8_t *const *rows, uint8_t *rgb)
{
	if (jpeg->component_count == 1)
		interleave(rows[0], rows[0], rows[0], jpeg->width, rgb);
	else if (is_ycbcr(jpeg))
		convert_ycbcr(rows[0], rows[1], rows[2], jpeg->width, rgb);
	else
		interleave(rows[0], rows[1], rows[2], jpeg->width, rgb);
	if (jpeg->component_count == 4)
		add_black(rows[3], is_ycbcr(jpeg), jpeg->width, rgb);
}
