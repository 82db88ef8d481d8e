#include "codec/image.h"

#include "codec/checksum.h"

uint32_t
mz_walls_checksum(const struct mz_grid *grid)
{
	uint32_t crc = MZ_CRC_START;

	for (uint32_t y = 0; y < grid->height; y++) {
		const uint64_t *row = mz_grid_row(grid, y);

		for (uint32_t x = 0; x < grid->width; x += 64) {
			const size_t count =
			    MZ_MIN((grid->width - x + 7) / 8, 8);
			char bytes[8];

			for (size_t i = 0; i < count; i++)
				bytes[i] = (char)(row[x / 64] >> 8 * i & 0xFF);
			crc = mz_crc32(crc, (struct mz_text){ bytes, count });
		}
	}
	return crc;
}

bool
mz_image_need_pixels(struct mz_image *image, struct mz_error *err)
{
	const struct mz_grid *light = &image->light;
	struct mz_pixels *pixels = &image->pixels;

	if (pixels->rgb != NULL)
		return true;
	if (!mz_pixels_init(pixels, light->width, light->height, err))
		return false;
	for (uint32_t y = 0; y < light->height; y++) {
		const uint64_t *row = mz_grid_row(light, y);

		for (uint32_t x = 0; x < light->width; x++)
			if (mz_bit(row, x))
				memset(mz_pixel_at(pixels, x, y), 255, 3);
	}
	return true;
}

bool
mz_image_need_light(struct mz_image *image, struct mz_error *err)
{
	const struct mz_pixels *pixels = &image->pixels;

	if (image->light.words != NULL)
		return true;
	if (!mz_grid_init(&image->light, pixels->width, pixels->height, err))
		return false;
	for (uint32_t y = 0; y < pixels->height; y++) {
		uint64_t *row = mz_grid_row(&image->light, y);
		const uint8_t *rgb = mz_pixel_at(pixels, 0, y);

		for (uint32_t x = 0; x < pixels->width; x++, rgb += 3)
			if (2 * mz_weigh_color(rgb[0], rgb[1], rgb[2]) >=
			    mz_weigh_color(255, 255, 255))
				mz_bit_set(row, x);
	}
	return true;
}
