/* Writes a packed Netpbm bitmap, in which colours are dithered. */
#include "codec/image.h"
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

static void
pack_raster_row(struct mz_raster *raster, uint32_t y, uint8_t *bits)
{
	uint8_t *const pixels = raster->pixels;

	if (mz_raster_next(raster) && !mz_raster_is_plain(raster))
		for (uint32_t x = 0; x < raster->width; x++)
			pixels[x] =
			    is_dithered_black(darkness_of(pixels[x]), x, y) ?
			    MZ_BLACK :
			    MZ_WHITE;
	memset(pixels + raster->width, MZ_WHITE, MZ_RASTER_SLACK);
	mz_pack_row(raster, bits);
	for (uint32_t i = 0, size = (raster->width + 7) / 8; i < size; i++)
		bits[i] ^= 0xFF; /* in PBM, a set bit is black */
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

static void
pack_smooth_row(const struct mz_pixels *pixels, uint32_t y, uint8_t *bits)
{
	for (uint32_t first = 0; first < pixels->width; first += 8) {
		unsigned byte = 0;

		for (uint32_t x = first; x < MZ_MIN(first + 8, pixels->width);
		     x++)
			byte |=
			    (unsigned)is_black(mz_pixel_at(pixels, x, y), x, y)
			    << (7 - x % 8);
		*bits++ = (uint8_t)byte;
	}
}

static void
encode_pbm(struct mz_render *render, struct mz_image_job *job)
{
	const uint32_t width =
	    job->is_smooth ? job->pixels.width : job->raster.width;
	const uint32_t height =
	    job->is_smooth ? job->pixels.height : job->raster.height;
	const size_t size = (width + 7) / 8;
	struct mz_sink *out = render->out;

	mz_puts(out, "P4");
	if (job->note.len > 0) {
		mz_puts(out, "\n# " MZ_IMAGE_NOTE ": ");
		mz_put_sink(out, &job->note);
	}
	mz_putf(
	    out, "\n%lu %lu\n", (unsigned long)width, (unsigned long)height);
	for (uint32_t y = 0; y < height; y++) {
		uint8_t *bits = (uint8_t *)mz_sink_room(out, size);

		if (bits == NULL)
			return;
		if (job->is_smooth)
			pack_smooth_row(&job->pixels, y, bits);
		else
			pack_raster_row(&job->raster, y, bits);
		out->len += size;
		mz_tick_row(render->progress, "drawing", y, height);
	}
}

bool
mz_render_pbm(struct mz_render *render, const struct mz_drawing *drawing)
{
	return mz_render_image(render, drawing, MZ_BITMAP_IMAGE, encode_pbm);
}
