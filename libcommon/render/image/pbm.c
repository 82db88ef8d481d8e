/* A packed Netpbm bitmap. Colours become patterns of dots. */
#include "render/image/dither.h"
#include "render/image/image.h"
#include "render/image/smooth.h"

/* Returns how many of every 16 dots are black. Symbols that have a label are
 * outlined, so only the others come here in their own colour. */
static unsigned
darkness(unsigned color)
{
	if (color == MZ_WHITE || color == MZ_OUTSIDE_COLOR)
		return 0;
	if (color >= MZ_HEAT_COLOR)
		return (color - MZ_HEAT_COLOR) * 6 / MZ_HEAT_LEVELS;
	return color == MZ_ROUTE_COLOR ? 8 : 16;
}

static void
dither(struct mz_raster *raster, uint32_t y)
{
	for (uint32_t x = 0; x < raster->width; x++) {
		const bool black = mz_is_dot(darkness(raster->pixels[x]), x, y);

		raster->pixels[x] = black ? MZ_BLACK : MZ_WHITE;
	}
}

static void
write_pbm(
    struct mz_render *render, struct mz_raster *raster, struct mz_text note)
{
	struct mz_sink *out = render->out;
	const size_t size = (raster->width + 7) / 8;

	mz_put_pbm_header(out, raster->width, raster->height, note);
	memset(raster->pixels + raster->width, MZ_WHITE, MZ_RASTER_SLACK);
	for (uint32_t y = 0; y < raster->height; y++) {
		uint8_t *bits = (uint8_t *)mz_sink_room(out, size);

		if (bits == NULL)
			return;
		if (mz_raster_next(raster) && !mz_raster_is_plain(raster))
			dither(raster, y);
		mz_pack_row(raster, bits);
		for (size_t i = 0; i < size; i++)
			bits[i] ^= 0xFF; /* in PBM, a set bit is black */
		out->len += size;
		mz_tick_row(render->progress, "drawing", y, raster->height);
	}
}

bool
mz_render_pbm(struct mz_render *render, const struct mz_drawing *drawing)
{
	if (mz_needs_smooth_image(render->options, drawing->maze))
		return mz_render_smooth_pbm(render, drawing);
	return mz_render_image(render, drawing, MZ_BITMAP_IMAGE, write_pbm);
}
