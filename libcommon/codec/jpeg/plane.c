/* Takes a JPEG's coefficients to samples, and those to pixels. The inverse
 * discrete cosine transform is done in 64-bit integers, first on the columns of
 * a block and then on its rows. A row at a time, each component is upsampled to
 * the size of the image, and the colours are converted with no profile. */
#include "codec/jpeg/decoder.h"

#define SIDE MZ_JPEG_BLOCK_SIDE

/* COSn is sqrt(2) cos(n pi / 16), with 12 bits of fraction. */
enum {
	COS1 = 5681,
	COS2 = 5352,
	COS3 = 4816,
	COS4 = 4096,
	COS5 = 3218,
	COS6 = 2217,
	COS7 = 1130
};

/* The two passes scale their result by 2^12 each, and by 8 between them. A
 * coefficient times its step has 31 bits and a pass adds under 15, so nothing
 * needs rounding until the end. */
#define SCALE_BITS 27

/* In a row's first term, this centres the samples on 128 and rounds them. */
#define ROW_BIAS (257 * (INT64_C(1) << (SCALE_BITS - 1)) / COS4)

/* The even terms are the same in both halves of the result, and the odd terms
 * are opposite. */
static inline void
idct_1d(const int64_t in[SIDE], int64_t out[SIDE])
{
	const int64_t sum = COS4 * (in[0] + in[4]);
	const int64_t difference = COS4 * (in[0] - in[4]);
	const int64_t outer = COS2 * in[2] + COS6 * in[6];
	const int64_t inner = COS6 * in[2] - COS2 * in[6];
	const int64_t odd0 =
	    COS1 * in[1] + COS3 * in[3] + COS5 * in[5] + COS7 * in[7];
	const int64_t odd1 =
	    COS3 * in[1] - COS7 * in[3] - COS1 * in[5] - COS5 * in[7];
	const int64_t odd2 =
	    COS5 * in[1] - COS1 * in[3] + COS7 * in[5] + COS3 * in[7];
	const int64_t odd3 =
	    COS7 * in[1] - COS5 * in[3] + COS3 * in[5] - COS1 * in[7];

	out[0] = sum + outer + odd0;
	out[1] = difference + inner + odd1;
	out[2] = difference - inner + odd2;
	out[3] = sum - outer + odd3;
	out[4] = sum - outer - odd3;
	out[5] = difference - inner - odd2;
	out[6] = difference + inner - odd1;
	out[7] = sum + outer - odd0;
}

static inline int64_t
dequantize(const int16_t *column, const uint16_t *steps, size_t y)
{
	return (int64_t)column[y * SIDE] * steps[y * SIDE];
}

/* Most columns have no term but their first, and so come out flat. */
static void
idct_column(const int16_t *column, const uint16_t *steps, int64_t out[SIDE])
{
	if ((column[1 * SIDE] | column[2 * SIDE] | column[3 * SIDE] |
		column[4 * SIDE] | column[5 * SIDE] | column[6 * SIDE] |
		column[7 * SIDE]) == 0) {
		const int64_t flat = COS4 * dequantize(column, steps, 0);

		for (size_t y = 0; y < SIDE; y++)
			out[y] = flat;
	} else {
		const int64_t in[SIDE] = { dequantize(column, steps, 0),
			dequantize(column, steps, 1),
			dequantize(column, steps, 2),
			dequantize(column, steps, 3),
			dequantize(column, steps, 4),
			dequantize(column, steps, 5),
			dequantize(column, steps, 6),
			dequantize(column, steps, 7) };

		idct_1d(in, out);
	}
}

static inline uint8_t
clamp(int64_t sample)
{
	if ((uint64_t)sample <= UINT8_MAX)
		return (uint8_t)sample;
	return sample < 0 ? 0 : UINT8_MAX;
}

static inline size_t
stride_of(const struct mz_jpeg_component *component)
{
	return (size_t)component->blocks_per_row * SIDE;
}

/* No coefficients or steps can make this overflow. */
void
mz_jpeg_plane_put(struct mz_jpeg_component *component, uint32_t left,
    uint32_t top, const int16_t *block)
{
	const size_t stride = stride_of(component);
	uint8_t *samples =
	    (uint8_t *)component->plane + (top * stride + left) * SIDE;
	int64_t columns[SIDE][SIDE];

	for (size_t x = 0; x < SIDE; x++)
		idct_column(
		    block + x, component->quantizer.steps + x, columns[x]);
	for (size_t y = 0; y < SIDE; y++) {
		const int64_t in[SIDE] = { columns[0][y] + ROW_BIAS,
			columns[1][y], columns[2][y], columns[3][y],
			columns[4][y], columns[5][y], columns[6][y],
			columns[7][y] };
		int64_t row[SIDE];

		idct_1d(in, row);
		for (size_t x = 0; x < SIDE; x++)
			samples[y * stride + x] = clamp(row[x] >> SCALE_BITS);
	}
}

/* Gives a plane room for that many rows and no more. Told of no capacity,
 * mz_grow() reallocates to the size that it is asked for. */
static bool
resize(struct mz_jpeg_component *component, uint32_t block_rows,
    size_t row_size, struct mz_error *err)
{
	size_t cap = 0;

	if (!mz_grow(&component->plane, &cap, (uint64_t)block_rows * row_size,
		1, err))
		return false;
	component->block_row_cap = block_rows;
	return true;
}

bool
mz_jpeg_plane_extend(const struct mz_jpeg *jpeg,
    struct mz_jpeg_component *component, uint32_t block_rows)
{
	const size_t row_size = stride_of(component) * SIDE *
	    (jpeg->is_progressive ? sizeof(int16_t) : sizeof(uint8_t));
	const uint32_t all_rows = component->down *
	    mz_jpeg_divide_up(jpeg->height, jpeg->max_down * SIDE);

	if (block_rows <= component->block_rows)
		return true;
	if (block_rows > component->block_row_cap &&
	    !resize(component, MZ_MIN(2 * block_rows, all_rows), row_size,
		jpeg->source->err))
		return false;
	memset((uint8_t *)component->plane + component->block_rows * row_size,
	    0, (block_rows - component->block_rows) * row_size);
	component->block_rows = block_rows;
	return true;
}

/* Samples are half the size of coefficients, so a row of them overwrites only
 * rows that have been copied out already. */
static bool
transform(struct mz_jpeg_component *component, struct mz_error *err)
{
	const size_t count = stride_of(component) * SIDE;
	int16_t *row = mz_alloc(count, sizeof *row, err);

	if (row == NULL)
		return false;
	for (uint32_t y = 0; y < component->block_rows; y++) {
		memcpy(row, mz_jpeg_coefficients(component, 0, y),
		    count * sizeof *row);
		for (uint32_t x = 0; x < component->blocks_per_row; x++)
			mz_jpeg_plane_put(component, x, y,
			    row + (size_t)x * MZ_JPEG_BLOCK_SIZE);
	}
	mz_free(row);
	return resize(component, component->block_rows, count, err);
}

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
	const size_t stride = stride_of(component);
	const uint8_t *upper =
	    (uint8_t *)component->plane + tap.sample * stride;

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
mz_jpeg_compose(struct mz_jpeg *jpeg, struct mz_pixels *pixels)
{
	struct mz_jpeg_component *components = jpeg->components;
	const uint32_t width = jpeg->width;
	struct mz_error *err = jpeg->source->err;
	struct upsampler *upsamplers;
	bool ok;

	for (size_t i = 0; i < jpeg->component_count; i++)
		if (jpeg->is_progressive && !transform(&components[i], err))
			return false;
	upsamplers = mz_alloc(jpeg->component_count, sizeof *upsamplers, err);
	ok = upsamplers != NULL &&
	    mz_pixels_init(pixels, width, jpeg->height, err);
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
