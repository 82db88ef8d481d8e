/* codec/jpeg/upsample.h: stretches a component to the size of the image. */
#ifndef MZ_CODEC_JPEG_UPSAMPLE_H
#define MZ_CODEC_JPEG_UPSAMPLE_H

#include "codec/jpeg/file.h"

/* A pixel lies between a sample and the next. The weight is the next one's. */
struct mz_jpeg_tap {
	uint16_t sample, weight;
};

struct mz_jpeg_upsampler {
	const struct mz_jpeg *jpeg;
	const struct mz_jpeg_component *component;
	struct mz_jpeg_tap *columns;
	uint16_t *blend; /* of two rows of samples */
	uint8_t *row;
};

/* Free the upsampler whether or not this succeeds. */
bool mz_jpeg_upsampler_init(struct mz_jpeg_upsampler *upsampler,
    const struct mz_jpeg *jpeg, const struct mz_jpeg_component *component);
void mz_jpeg_upsampler_free(struct mz_jpeg_upsampler *upsampler);

/* Returns a value for each pixel in a row, interpolated linearly between the
 * nearest samples. The values are padded to a whole MZ_JPEG_RUN, and are valid
 * until the next call. */
const uint8_t *mz_jpeg_upsample(
    const struct mz_jpeg_upsampler *upsampler, uint32_t y);

#endif
