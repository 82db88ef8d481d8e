#include "render/export/tileset.h"

#include <string.h>

#include "render/image/rgb_png.h"

/* A wall is two courses of bricks, and the route a spot on the floor. */
static const uint8_t *
color_at(enum mz_tile tile, uint32_t x, uint32_t y)
{
	static const uint8_t brick[] = { 0x4A, 0x52, 0x63 },
			     mortar[] = { 0x2B, 0x30, 0x3B },
			     ground[] = { 0xF2, 0xED, 0xE0 },
			     spot[] = { 0x2F, 0x7F, 0xD6 };
	const uint32_t half = MZ_TILE_SIZE / 2, margin = MZ_TILE_SIZE / 3;

	if (tile == MZ_WALL_TILE)
		return y % half == 0 || x == y / half * half ? mortar : brick;
	if (tile == MZ_ROUTE_TILE && MZ_MIN(x, y) >= margin &&
	    MZ_MAX(x, y) < MZ_TILE_SIZE - margin)
		return spot;
	return ground;
}

bool
mz_put_tiles(struct mz_sink *out, enum mz_tile first, uint32_t count,
    struct mz_error *err)
{
	struct mz_pixels pixels = { 0 };
	bool ok =
	    mz_pixels_init(&pixels, count * MZ_TILE_SIZE, MZ_TILE_SIZE, err);

	for (uint32_t y = 0; ok && y < pixels.height; y++)
		for (uint32_t x = 0; x < pixels.width; x++)
			memcpy(mz_pixel_at(&pixels, x, y),
			    color_at(
				first + x / MZ_TILE_SIZE, x % MZ_TILE_SIZE, y),
			    3);
	ok = ok && mz_put_rgb_png(out, &pixels, mz_text_of(""), err);
	mz_pixels_free(&pixels);
	return ok;
}
