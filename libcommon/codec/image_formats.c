/* The one table of the image formats that can be decoded. */
#include <strings.h>

#include "codec/decoders.h"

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
	{ "PBM", "P1", mz_netpbm_is_next, mz_decode_pbm },
	{ "PBM", "P4", mz_netpbm_is_next, mz_decode_pbm },
	{ "PGM", "P2", mz_netpbm_is_next, mz_decode_pgm },
	{ "PGM", "P5", mz_netpbm_is_next, mz_decode_pgm },
	{ "PPM", "P3", mz_netpbm_is_next, mz_decode_ppm },
	{ "PPM", "P6", mz_netpbm_is_next, mz_decode_ppm },
};

static bool
is_next(const struct format *format, struct mz_source *source)
{
	if (!mz_source_take(source, format->signature))
		return false;
	source->pos -= strlen(format->signature);
	return format->confirm == NULL || format->confirm(source);
}

static bool
decode(const struct format *format, struct mz_source *source,
    struct mz_image *image)
{
	image->format = format->name;
	if (!format->decode(source, image) || source->err->status != MZ_OK)
		return false;
	return mz_image_need_light(image, source->err);
}

bool
mz_decode_image(struct mz_source *source, struct mz_image *image)
{
	for (size_t i = 0; i < MZ_COUNT(formats); i++) {
		if (is_next(&formats[i], source)) {
			image->recognized = true;
			return decode(&formats[i], source, image);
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
