#include "codec/jpeg/upsample.h"

#include "base/alloc.h"
#include "codec/jpeg/plane.h"

#define FULL_WEIGHT 256U

/* Finds a pixel's centre among the centres of `count` samples, of which there
 * are `factor` to every `max_factor` pixels. */
static struct mz_jpeg_tap
find_tap(uint32_t pixel, uint32_t factor, uint32_t max_factor, uint32_t count)
{
	const uint32_t half = FULL_WEIGHT / 2;
	const uint32_t centre = (2 * pixel + 1) * half * factor / max_factor;
	const uint32_t place =
	    MZ_MIN(MZ_MAX(centre, half) - half, (count - 1) * FULL_WEIGHT);

	return (struct mz_jpeg_tap){ (uint16_t)(place / FULL_WEIGHT),
		(uint16_t)(place % FULL_WEIGHT) };
}

bool
mz_jpeg_upsampler_init(struct mz_jpeg_upsampler *upsampler,
    const struct mz_jpeg *jpeg, const struct mz_jpeg_component *component)
{
	struct mz_error *err = jpeg->source->err;

	upsampler->jpeg = jpeg;
	upsampler->component = component;
	upsampler->columns =
	    mz_alloc(jpeg->width, sizeof *upsampler->columns, err);
	/* The last sample has a neighbour too, though of no weight. */
	upsampler->blend = mz_alloc(
	    mz_jpeg_stride(component) + 1, sizeof *upsampler->blend, err);
	/* Doubling writes up to two runs past the last pixel. */
	upsampler->row = mz_alloc(
	    jpeg->width + 2 * MZ_JPEG_RUN, sizeof *upsampler->row, err);
	if (upsampler->columns == NULL || upsampler->blend == NULL ||
	    upsampler->row == NULL)
		return false;
	for (uint32_t x = 0; x < jpeg->width; x++)
		upsampler->columns[x] = find_tap(
		    x, component->across, jpeg->max_across, component->width);
	return true;
}

void
mz_jpeg_upsampler_free(struct mz_jpeg_upsampler *upsampler)
{
	mz_free(upsampler->columns);
	mz_free(upsampler->blend);
	mz_free(upsampler->row);
}

/* The inner loop has a fixed length, so that compilers vectorise it. */
static void
blend_rows(uint16_t *restrict blend, const uint8_t *restrict upper,
    const uint8_t *restrict lower, uint16_t weight, size_t stride)
{
	const uint16_t upper_weight = (uint16_t)(FULL_WEIGHT - weight);

	for (size_t x = 0; x < stride; x += MZ_JPEG_RUN)
		for (size_t i = 0; i < MZ_JPEG_RUN; i++)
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

static void
blend_columns(uint8_t *row, const uint16_t *blend,
    const struct mz_jpeg_tap *columns, size_t width)
{
	for (size_t x = 0; x < width; x++)
		row[x] =
		    blend_pair(blend + columns[x].sample, columns[x].weight);
}

static inline uint8_t
unweight(uint16_t value)
{
	return (uint8_t)((uint16_t)(value + FULL_WEIGHT / 2) / FULL_WEIGHT);
}

/* This is blend_columns() for the usual two pixels to a sample. Its inner loop
 * has a fixed length and 16-bit sums, so that compilers vectorise it. */
static void
double_columns(uint8_t *restrict row, uint16_t *restrict blend, size_t count)
{
	blend[count] = blend[count - 1];
	*row++ = blend_pair(blend, 0);
	for (size_t x = 0; x < count; x += MZ_JPEG_RUN) {
		for (size_t i = 0; i < MZ_JPEG_RUN; i++) {
			const uint16_t left = blend[x + i] / 4,
				       right = blend[x + i + 1] / 4;

			row[2 * (x + i)] =
			    unweight((uint16_t)(3 * left + right));
			row[2 * (x + i) + 1] =
			    unweight((uint16_t)(left + 3 * right));
		}
	}
}

const uint8_t *
mz_jpeg_upsample(const struct mz_jpeg_upsampler *upsampler, uint32_t y)
{
	const struct mz_jpeg *jpeg = upsampler->jpeg;
	const struct mz_jpeg_component *component = upsampler->component;
	const struct mz_jpeg_tap tap =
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
		blend_columns(upsampler->row, upsampler->blend,
		    upsampler->columns, jpeg->width);
	return upsampler->row;
}
