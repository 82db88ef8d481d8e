/* Recognises the format of an image, from the one table of formats, and
 * converts between its colour and its light and dark pixels. */
#include "codec/image.h"

#include <strings.h>

#include "codec/checksum.h"
#include "codec/decoders.h"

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

			mz_store64(bytes, row[x / 64]);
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
	foreach_pos (at, light->width, light->height)
		if (mz_bit(mz_grid_row(light, at.y), at.x))
			memset(mz_pixel_at(pixels, at.x, at.y), 255, 3);
	return true;
}

/* If image->light is empty, this makes it from image->pixels. A pixel is light
 * if it is at least half as bright as white. */
static bool
need_light(struct mz_image *image, struct mz_error *err)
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

struct format {
	const char *name, *signature;

	/* If text may begin with the signature too, this tells the two apart.
	 * It takes nothing from the source. */
	bool (*confirm)(struct mz_source *source);

	bool (*decode)(struct mz_source *source, struct mz_image *image);
};

/* Text has no zero byte, and a GIF or a BMP has one among its first headers. */
static bool
is_binary(struct mz_source *source)
{
	const size_t enough = 1024;
	const struct mz_text ahead = mz_source_ahead(source, enough);

	return memchr(ahead.at, '\0', MZ_MIN(ahead.len, enough)) != NULL;
}

static const struct format formats[] = {
	{ "PNG", "\x89PNG", NULL, mz_decode_png },
	{ "JPEG", "\xFF\xD8\xFF", NULL, mz_decode_jpeg },
	{ "GIF", "GIF8", is_binary, mz_decode_gif },
	{ "BMP", "BM", is_binary, mz_decode_bmp },
	{ "PBM", "P1", mz_netpbm_is_next, mz_decode_netpbm },
	{ "PBM", "P4", mz_netpbm_is_next, mz_decode_netpbm },
	{ "PGM", "P2", mz_netpbm_is_next, mz_decode_netpbm },
	{ "PGM", "P5", mz_netpbm_is_next, mz_decode_netpbm },
	{ "PPM", "P3", mz_netpbm_is_next, mz_decode_netpbm },
	{ "PPM", "P6", mz_netpbm_is_next, mz_decode_netpbm },
};

static bool
decode(const struct format *format, struct mz_source *source,
    struct mz_image *image)
{
	image->format = format->name;
	return format->decode(source, image) && source->err->status == MZ_OK &&
	    need_light(image, source->err);
}

bool
mz_decode_image(struct mz_source *source, struct mz_image *image)
{
	for (size_t i = 0; i < MZ_COUNT(formats); i++) {
		const struct format *format = &formats[i];

		if (!mz_source_take(source, format->signature))
			continue;
		source->pos -= strlen(format->signature);
		if (format->confirm == NULL || format->confirm(source)) {
			image->recognized = true;
			return decode(format, source, image);
		}
	}
	return mz_refuse(source->err, "it does not begin as an image does");
}

bool
mz_decode_image_as(
    const char *name, struct mz_source *source, struct mz_image *image)
{
	for (size_t i = 0; i < MZ_COUNT(formats); i++)
		if (strcasecmp(formats[i].name, name) == 0)
			return decode(&formats[i], source, image);
	return mz_refuse(source->err, "no image format is named %s", name);
}

uint32_t
mz_pixels_checksum(const struct mz_pixels *pixels)
{
	return mz_adler32(MZ_ADLER_START,
	    (struct mz_text){ (const char *)pixels->rgb,
		(size_t)3 * pixels->width * pixels->height });
}
