#include "codec/jpeg/plane.h"

#include "base/alloc.h"
#include "codec/jpeg/idct.h"

static size_t
values_per_row(const struct mz_jpeg_component *component)
{
	return (size_t)component->blocks_per_row * MZ_JPEG_BLOCK_SIZE;
}

/* Gives a plane room for that many rows and no more. Told of no capacity,
 * mz_grow() reallocates to the size that it is asked for. */
static bool
resize(struct mz_jpeg_component *component, uint32_t block_rows,
    size_t row_size, struct mz_error *err)
{
	size_t cap = 0;
	void *plane = mz_grow(
	    component->plane, &cap, (uint64_t)block_rows * row_size, 1, err);

	if (plane == NULL)
		return false;
	component->plane = plane;
	component->block_row_cap = block_rows;
	return true;
}

bool
mz_jpeg_plane_extend(const struct mz_jpeg *jpeg,
    struct mz_jpeg_component *component, uint32_t block_rows)
{
	const size_t row_size = values_per_row(component) *
	    (jpeg->is_progressive ? sizeof(int16_t) : sizeof(uint8_t));
	const uint32_t all_rows = component->down *
	    mz_jpeg_divide_up(
		jpeg->height, jpeg->max_down * MZ_JPEG_BLOCK_SIDE);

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

void
mz_jpeg_plane_put(struct mz_jpeg_component *component, uint32_t x, uint32_t y,
    const int16_t *block)
{
	uint8_t *top_row = mz_jpeg_samples(component, y * MZ_JPEG_BLOCK_SIDE);

	mz_jpeg_idct(block, &component->quantizer,
	    top_row + (size_t)x * MZ_JPEG_BLOCK_SIDE,
	    mz_jpeg_stride(component));
}

/* Samples are half the size of coefficients, so a row of them overwrites only
 * rows that have been copied out already. */
bool
mz_jpeg_plane_transform(
    struct mz_jpeg_component *component, struct mz_error *err)
{
	const size_t count = values_per_row(component);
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
