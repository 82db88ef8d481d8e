#include "tui/film_palette.h"

#include "base/bits.h"
#include "render/palette.h"

static void
add_blends(
    struct mz_film_palette *palette, unsigned from, unsigned to, unsigned parts)
{
	for (unsigned part = 1; part < parts && palette->count < MZ_GIF_COLORS;
	     part++)
		palette->colors[palette->count++] =
		    mz_blend(mz_rgb(from), mz_rgb(to), part, parts);
}

/* Walls and letters are black, and they and the route may lie on any floor. */
void
mz_film_palette_init(struct mz_film_palette *palette)
{
	for (; palette->count < MZ_SHOW_COLORS; palette->count++)
		palette->colors[palette->count] = mz_rgb(palette->count);
	add_blends(palette, MZ_WHITE, MZ_BLACK, 32);
	for (unsigned color = MZ_ROUTE_COLOR; color < MZ_HEAT_COLOR; color++) {
		add_blends(palette, color, MZ_BLACK, 6);
		add_blends(palette, color, MZ_WHITE, 8);
	}
	for (unsigned color = MZ_ROCK_COLOR; color < MZ_SHOW_COLORS; color++) {
		add_blends(palette, color, MZ_BLACK, 8);
		add_blends(palette, color, MZ_WHITE, 4);
		add_blends(palette, color, MZ_ROUTE_COLOR, 4);
	}
}

static uint32_t
difference(uint32_t a, uint32_t b)
{
	uint32_t sum = 0;

	for (unsigned shift = 0; shift < 24; shift += 8) {
		const int32_t gap =
		    (int32_t)(a >> shift & 0xFF) - (int32_t)(b >> shift & 0xFF);

		sum += (uint32_t)(gap * gap);
	}
	return sum;
}

static uint32_t
nearest(const struct mz_film_palette *palette, uint32_t color)
{
	uint32_t best = 0;

	for (uint32_t i = 1; i < palette->count; i++)
		if (difference(palette->colors[i], color) <
		    difference(palette->colors[best], color))
			best = i;
	return best;
}

/* An entry that is still 0 rightly says that black has index 0. */
void
mz_index_pixels(struct mz_film_palette *palette, const uint8_t *rgb,
    size_t count, uint8_t *indices)
{
	for (size_t i = 0; i < count; i++, rgb += 3) {
		const uint32_t color =
		    (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
		uint32_t *entry = &palette->remembered[mz_mix_bits(color) %
		    MZ_REMEMBERED_COLORS];

		if (*entry >> 8 != color)
			*entry = color << 8 | nearest(palette, color);
		indices[i] = (uint8_t)*entry;
	}
}
