/* Turns a JPEG's planes into RGB pixels, a row at a time: it upsamples each
 * component to the size of the image, and converts the colours. Colour
 * profiles are ignored. */
#include "codec/jpeg/decoder.h"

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
	for (size_t x = 0; x < width; x += MZ_JPEG_VECTOR) {
		uint8_t red[MZ_JPEG_VECTOR], green[MZ_JPEG_VECTOR],
		    blue[MZ_JPEG_VECTOR];

		for (size_t i = 0; i < MZ_JPEG_VECTOR; i++) {
			const int luma = lumas[x + i];
			const int cb = cbs[x + i] - 128, cr = crs[x + i] - 128;

			red[i] = round_channel(luma + cr, RED_FROM_CR * cr);
			green[i] = round_channel(
			    luma - cr, GREEN_FROM_CB * cb + GREEN_FROM_CR * cr);
			blue[i] = round_channel(luma + cb, BLUE_FROM_CB * cb);
		}
		interleave(red, green, blue, MZ_MIN(MZ_JPEG_VECTOR, width - x),
		    rgb + 3 * x);
	}
}

/* Applies the black of CMYK. Adobe stores inks inverted, so that 255 is no ink,
 * except that the first three components of YCCK convert to plain amounts of
 * ink, which `is_ink` says. */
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

/* Interpolation weights are in these parts of 1. */
#define FULL_WEIGHT 256U

/* A pixel lies between a sample and the next. The weight is the next one's. */
struct tap {
	uint16_t sample, weight;
};

/* Finds a pixel's centre among the centres of `count` samples, of which there
 * are `factor` to every `max_factor` pixels. */
static struct tap
find_tap(uint32_t pixel, uint32_t factor, uint32_t max_factor, uint32_t count)
{
	const uint32_t half = FULL_WEIGHT / 2;
	const uint32_t centre = (2 * pixel + 1) * half * factor / max_factor;
	const uint32_t place =
	    MZ_MIN(MZ_MAX(centre, half) - half, (count - 1) * FULL_WEIGHT);

	return (struct tap){ (uint16_t)(place / FULL_WEIGHT),
		(uint16_t)(place % FULL_WEIGHT) };
}

/* This has room for the widest row, its padding to whole MCUs and vectors, and
 * what doubling reads and writes past its end. */
#define ROW_ROOM (UINT16_MAX + 1 + 4 * MZ_JPEG_VECTOR)

struct upsampler {
	struct tap columns[ROW_ROOM];
	uint16_t blend[ROW_ROOM]; /* of two rows of samples */
	uint8_t row[ROW_ROOM];
};

/* The inner loop has a fixed length, so that compilers vectorise it. */
static void
blend_rows(uint16_t *restrict blend, const uint8_t *restrict upper,
    const uint8_t *restrict lower, uint16_t weight, size_t stride)
{
	const uint16_t upper_weight = (uint16_t)(FULL_WEIGHT - weight);

	for (size_t x = 0; x < stride; x += MZ_JPEG_VECTOR)
		for (size_t i = 0; i < MZ_JPEG_VECTOR; i++)
			blend[x + i] = (uint16_t)(upper[x + i] * upper_weight +
			    lower[x + i] * weight);
}

static inline uint8_t
blend_pair(const uint16_t *pair, uint32_t weight)
{
	const uint32_t scale = FULL_WEIGHT * FULL_WEIGHT;

	return (uint8_t)((pair[0] * (FULL_WEIGHT - weight) + pair[1] * weight +
			     scale / 2) /
	    scale);
}

static inline uint8_t
unweight(uint16_t value)
{
	return (uint8_t)((uint16_t)(value + FULL_WEIGHT / 2) / FULL_WEIGHT);
}

/* Blends the columns at the usual two pixels to a sample. Its inner loop
 * has a fixed length and 16-bit sums, so that compilers vectorise it. */
static void
double_columns(uint8_t *restrict row, uint16_t *restrict blend, size_t count)
{
	blend[count] = blend[count - 1];
	*row++ = blend_pair(blend, 0);
	for (size_t x = 0; x < count; x += MZ_JPEG_VECTOR) {
		for (size_t i = 0; i < MZ_JPEG_VECTOR; i++) {
			const uint16_t left = blend[x + i] / 4,
				       right = blend[x + i + 1] / 4;

			row[2 * (x + i)] =
			    unweight((uint16_t)(3 * left + right));
			row[2 * (x + i) + 1] =
			    unweight((uint16_t)(left + 3 * right));
		}
	}
}

/* Returns a value for each pixel in a row, interpolated linearly between the
 * nearest samples. The values are padded to a whole MZ_JPEG_VECTOR, and are
 * valid until the next call. */
static const uint8_t *
upsample(const struct mz_jpeg *jpeg, const struct mz_jpeg_component *component,
    struct upsampler *upsampler, uint32_t y)
{
	const struct tap tap =
	    find_tap(y, component->down, jpeg->max_down, component->height);
	const uint8_t *upper = mz_jpeg_samples(component, tap.sample);
	const size_t stride = mz_jpeg_stride(component);

	if (tap.weight == 0 && component->across == jpeg->max_across)
		return upper;
	blend_rows(upsampler->blend, upper,
	    tap.weight > 0 ? upper + stride : upper, tap.weight, stride);
	if (2 * component->across == jpeg->max_across)
		double_columns(
		    upsampler->row, upsampler->blend, component->width);
	else
		for (size_t x = 0, width = jpeg->width; x < width; x++)
			upsampler->row[x] = blend_pair(
			    upsampler->blend + upsampler->columns[x].sample,
			    upsampler->columns[x].weight);
	return upsampler->row;
}

bool
mz_jpeg_compose(const struct mz_jpeg *jpeg, struct mz_pixels *pixels)
{
	const struct mz_jpeg_component *components = jpeg->components;
	const uint32_t width = jpeg->width;
	struct mz_error *err = jpeg->source->err;
	struct upsampler *upsamplers =
	    mz_alloc(jpeg->component_count, sizeof *upsamplers, err);
	const bool ok = upsamplers != NULL &&
	    mz_pixels_init(pixels, jpeg->width, jpeg->height, err);

	for (size_t i = 0; ok && i < jpeg->component_count; i++)
		for (uint32_t x = 0; x < jpeg->width; x++)
			upsamplers[i].columns[x] =
			    find_tap(x, components[i].across, jpeg->max_across,
				components[i].width);
	for (uint32_t y = 0; ok && y < jpeg->height; y++) {
		const uint8_t *rows[MZ_JPEG_MAX_COMPONENTS] = { NULL };
		uint8_t *rgb = mz_pixel_at(pixels, 0, y);

		for (size_t i = 0; i < jpeg->component_count; i++)
			rows[i] =
			    upsample(jpeg, &components[i], &upsamplers[i], y);
		if (jpeg->component_count == 1)
			interleave(rows[0], rows[0], rows[0], width, rgb);
		else if (is_ycbcr(jpeg))
			convert_ycbcr(rows[0], rows[1], rows[2], width, rgb);
		else
			interleave(rows[0], rows[1], rows[2], width, rgb);
		if (jpeg->component_count == 4)
			add_black(rows[3], is_ycbcr(jpeg), width, rgb);
	}
	mz_free(upsamplers);
	return ok;
}
