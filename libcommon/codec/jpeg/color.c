#include "codec/jpeg/color.h"

/* These are JFIF's factors in 256ths, less a whole Cr for red, a whole -Cr for
 * green and a whole Cb for blue. What is left fits 16-bit arithmetic. */
enum {
	RED_FROM_CR = 103,
	GREEN_FROM_CB = -88,
	GREEN_FROM_CR = 73,
	BLUE_FROM_CB = 198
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

static inline void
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
round_channel(int whole, int in_256ths)
{
	const int16_t sum =
	    (int16_t)(whole + ((int16_t)(in_256ths + 128) >> 8));
	const int16_t positive = sum < 0 ? 0 : sum;

	return (uint8_t)(positive > UINT8_MAX ? UINT8_MAX : positive);
}

/* The inner loop has a fixed length, so that compilers vectorise it. */
static void
convert_ycbcr(const uint8_t *lumas, const uint8_t *cbs, const uint8_t *crs,
    size_t width, uint8_t *rgb)
{
	for (size_t x = 0; x < width; x += MZ_JPEG_RUN) {
		uint8_t red[MZ_JPEG_RUN], green[MZ_JPEG_RUN], blue[MZ_JPEG_RUN];

		for (size_t i = 0; i < MZ_JPEG_RUN; i++) {
			const int luma = lumas[x + i];
			const int cb = cbs[x + i] - 128, cr = crs[x + i] - 128;

			red[i] = round_channel(luma + cr, RED_FROM_CR * cr);
			green[i] = round_channel(
			    luma - cr, GREEN_FROM_CB * cb + GREEN_FROM_CR * cr);
			blue[i] = round_channel(luma + cb, BLUE_FROM_CB * cb);
		}
		interleave(red, green, blue, MZ_MIN(MZ_JPEG_RUN, width - x),
		    rgb + 3 * x);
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
