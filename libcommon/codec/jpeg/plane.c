/* The inverse discrete cosine transform is done in 64-bit integers, first on
 * the columns of a block and then on its rows. */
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

/* No coefficients or steps can make this overflow. */
void
mz_jpeg_plane_put(struct mz_jpeg_component *component, uint32_t left,
    uint32_t top, const int16_t *block)
{
	const size_t stride = mz_jpeg_stride(component);
	uint8_t *samples = mz_jpeg_samples(component, top * SIDE) + left * SIDE;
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
	const size_t row_size = mz_jpeg_stride(component) * SIDE *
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
bool
mz_jpeg_plane_transform(
    struct mz_jpeg_component *component, struct mz_error *err)
{
	const size_t count = mz_jpeg_stride(component) * SIDE;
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
