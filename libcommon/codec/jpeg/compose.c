#include "codec/jpeg/compose.h"

#include "codec/jpeg/color.h"
#include "codec/jpeg/exif.h"
#include "codec/jpeg/upsample.h"

/* Rows are placed this many at a time, so that turning them into columns still
 * writes whole cache lines. */
#define BAND_ROWS 64U

/* The stored image is mirrored first, and then its axes are swapped. */
static const struct turn {
	bool reverses_x, reverses_y, swaps_axes;
} turns[MZ_EXIF_ORIENTATIONS + 1] = {
	[2] = { true, false, false },
	[3] = { true, true, false },
	[4] = { false, true, false },
	[5] = { false, false, true },
	[6] = { false, true, true },
	[7] = { true, true, true },
	[8] = { true, false, true },
};

struct composer {
	const struct mz_jpeg *jpeg;
	struct mz_jpeg_upsampler upsamplers[MZ_JPEG_MAX_COMPONENTS];
	struct mz_pixels band;
};

static void
make_row(const struct composer *composer, uint32_t y, uint8_t *rgb)
{
	const uint8_t *rows[MZ_JPEG_MAX_COMPONENTS] = { NULL };

	for (size_t i = 0; i < composer->jpeg->component_count; i++)
		rows[i] = mz_jpeg_upsample(&composer->upsamplers[i], y);
	mz_jpeg_to_rgb(composer->jpeg, rows, rgb);
}

static void
reverse_row(uint8_t *rgb, uint32_t width)
{
	for (uint8_t *left = rgb, *right = rgb + 3 * ((size_t)width - 1);
	     left < right; left += 3, right -= 3) {
		uint8_t pixel[3];

		memcpy(pixel, left, 3);
		memcpy(left, right, 3);
		memcpy(right, pixel, 3);
	}
}

static void
make_mirrored_row(const struct composer *composer, uint32_t y, uint8_t *rgb)
{
	const struct mz_jpeg *jpeg = composer->jpeg;
	const struct turn *turn = &turns[jpeg->orientation];

	make_row(composer, turn->reverses_y ? jpeg->height - 1 - y : y, rgb);
	if (turn->reverses_x)
		reverse_row(rgb, jpeg->width);
}

static bool
compose_rows(const struct composer *composer, struct mz_pixels *pixels)
{
	const struct mz_jpeg *jpeg = composer->jpeg;

	if (!mz_pixels_init(
		pixels, jpeg->width, jpeg->height, jpeg->source->err))
		return false;
	for (uint32_t y = 0; y < jpeg->height; y++)
		make_mirrored_row(composer, y, mz_pixel_at(pixels, 0, y));
	return true;
}

static void
copy_column(struct mz_pixels from, uint32_t x, uint32_t count, uint8_t *to)
{
	for (uint32_t y = 0; y < count; y++, to += 3)
		memcpy(to, mz_pixel_at(&from, x, y), 3);
}

static bool
compose_columns(struct composer *composer, struct mz_pixels *pixels)
{
	const struct mz_jpeg *jpeg = composer->jpeg;
	struct mz_pixels *band = &composer->band;

	if (!mz_pixels_init(band, jpeg->width, MZ_MIN(BAND_ROWS, jpeg->height),
		jpeg->source->err))
		return false;
	if (!mz_pixels_init(
		pixels, jpeg->height, jpeg->width, jpeg->source->err))
		return false;
	for (uint32_t top = 0; top < jpeg->height; top += BAND_ROWS) {
		const uint32_t count = MZ_MIN(BAND_ROWS, jpeg->height - top);

		for (uint32_t y = 0; y < count; y++)
			make_mirrored_row(
			    composer, top + y, mz_pixel_at(band, 0, y));
		for (uint32_t x = 0; x < jpeg->width; x++)
			copy_column(
			    *band, x, count, mz_pixel_at(pixels, top, x));
	}
	return true;
}

static bool
compose(struct composer *composer, struct mz_pixels *pixels)
{
	const struct mz_jpeg *jpeg = composer->jpeg;

	for (size_t i = 0; i < jpeg->component_count; i++)
		if (!mz_jpeg_upsampler_init(
			&composer->upsamplers[i], jpeg, &jpeg->components[i]))
			return false;
	if (turns[jpeg->orientation].swaps_axes)
		return compose_columns(composer, pixels);
	return compose_rows(composer, pixels);
}

bool
mz_jpeg_compose(const struct mz_jpeg *jpeg, struct mz_pixels *pixels)
{
	struct composer composer = { .jpeg = jpeg };
	const bool ok = compose(&composer, pixels);

	for (size_t i = 0; i < jpeg->component_count; i++)
		mz_jpeg_upsampler_free(&composer.upsamplers[i]);
	mz_pixels_free(&composer.band);
	return ok;
}
