/* codec/jpeg/plane.h: stores a component's blocks, and turns their coefficients
 * into samples by the inverse DCT.
 *
 * A plane holds rows of samples. In a progressive file it holds blocks of
 * coefficients instead, until the last scan is over. Release a plane with
 * mz_free(). */
#ifndef MZ_CODEC_JPEG_PLANE_H
#define MZ_CODEC_JPEG_PLANE_H

#include "codec/jpeg/file.h"

/* Makes a plane hold at least that many rows of blocks. New rows are zeroed. */
bool mz_jpeg_plane_extend(const struct mz_jpeg *jpeg,
    struct mz_jpeg_component *component, uint32_t block_rows);

/* Stores the samples of a block, whose place is counted in blocks. */
void mz_jpeg_plane_put(struct mz_jpeg_component *component, uint32_t x,
    uint32_t y, const int16_t *block);

/* Turns a plane of coefficients into one of samples. */
bool mz_jpeg_plane_transform(
    struct mz_jpeg_component *component, struct mz_error *err);

static inline int16_t *
mz_jpeg_coefficients(
    const struct mz_jpeg_component *component, uint32_t x, uint32_t y)
{
	return (int16_t *)component->plane +
	    ((size_t)y * component->blocks_per_row + x) * MZ_JPEG_BLOCK_SIZE;
}

static inline size_t
mz_jpeg_stride(const struct mz_jpeg_component *component)
{
	return (size_t)component->blocks_per_row * MZ_JPEG_BLOCK_SIDE;
}

static inline uint8_t *
mz_jpeg_samples(const struct mz_jpeg_component *component, uint32_t y)
{
	return (uint8_t *)component->plane + y * mz_jpeg_stride(component);
}

#endif
