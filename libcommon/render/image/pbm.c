/* Writes a packed Netpbm bitmap, in which colours are dithered. */
#include "render/image/image.h"

/* Ordered dithering: whether a pixel is black, where `darkness` in 16 are. */
static bool
is_dithered_black(unsigned darkness, uint32_t x, uint32_t y)
{
	static const uint8_t bayer[4][4] = { { 0, 8, 2, 10 }, { 12, 4, 14, 6 },
		{ 3, 11, 1, 9 }, { 15, 7, 13, 5 } };

	return darkness > bayer[y % 4][x % 4];
}

/* Returns how many of every 16 pixels are black. Symbols that have a label are
 * outlined, so only the others come here in their own colour. */
static unsigned
darkness_of(unsigned color)
{
	if (color == MZ_WHITE || color == MZ_OUTSIDE_COLOR)
		return 0;
	if (color >= MZ_HEAT_COLOR)
		return (color - MZ_HEAT_COLOR) * 6 / MZ_HEAT_LEVELS;
	return color == MZ_ROUTE_COLOR ? 8 : 16;
}

/* A grey is the anti-aliased edge of a line, so it is thresholded, not
 * dithered. */
static bool
is_black(const uint8_t *rgb, uint32_t x, uint32_t y)
{
	const uint32_t light = mz_weigh_color(rgb[0], rgb[1], rgb[2]) / 1000;

	if (light < 128 || (rgb[0] == rgb[1] && rgb[1] == rgb[2]))
		return light < 128;
	return is_dithered_black((255 - light) / 28, x, y);
}

/* In a PBM, a set bit is black. */
static void
pack_row(struct mz_image_job *job, uint32_t y, uint8_t *bits, size_t size)
{
	struct mz_raster *raster = &job->raster;
	uint8_t *const pixels = raster->pixels;

	if (job->is_smooth) {
		memset(bits, 0, size);
		for (uint32_t x = 0; x < job->width; x++)
			if (is_black(mz_pixel_at(&job->pixels, x, y), x, y))
				bits[x / 8] |= (uint8_t)(0x80 >> x % 8);
		return;
	}
	if (mz_raster_next(raster) && !mz_raster_is_plain(raster))
		for (uint32_t x = 0; x < raster->width; x++)
			pixels[x] =
			    is_dithered_black(darkness_of(pixels[x]), x, y) ?
			    MZ_BLACK :
			    MZ_WHITE;
	memset(pixels + raster->width, MZ_WHITE, MZ_RASTER_SLACK);
	mz_pack_row(raster, bits);
	for (size_t i = 0; i < size; i++)
		bits[i] ^= 0xFF;
}

static void
encode_pbm(struct mz_render *render, struct mz_image_job *job)
{
	const unsigned long width = job->width, height = job->height;
	const size_t size = (width + 7) / 8;
	struct mz_sink *out = render->out;

	mz_puts(out, "P4");
	if (job->note.len > 0) {
		mz_puts(out, "\n# " MZ_IMAGE_NOTE ": ");
		mz_put_sink(out, &job->note);
	}
	mz_putf(out, "\n%lu %lu\n", width, height);
	for (uint32_t y = 0; y < height; y++) {
		uint8_t *bits = (uint8_t *)mz_sink_room(out, size);

		if (bits == NULL)
			return;
		pack_row(job, y, bits, size);
		out->len += size;
		mz_tick_row(render->progress, "drawing", y, job->height);
	}
}

bool
mz_render_pbm(struct mz_render *render, const struct mz_drawing *drawing)
{
	return mz_render_image(render, drawing, MZ_BITMAP_IMAGE, encode_pbm);
}
