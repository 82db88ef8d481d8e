#include "render/image/brush.h"

#define OPAQUE 255U

/* Keeps a coordinate between 0 and the size of the image. */
static uint32_t
clip(double at, uint32_t size)
{
	return at > 0 ? (uint32_t)MZ_MIN(at, size) : 0;
}

/* Paints a pixel until `cover` 255ths of it have the brush's colour. */
static void
cover_pixel(
    const struct mz_brush *brush, uint32_t x, uint32_t y, unsigned cover)
{
	const size_t index = (size_t)y * brush->pixels->width + x;
	const unsigned before =
	    brush->covered != NULL ? brush->covered[index] : 0;
	const unsigned bare = OPAQUE - before;
	uint8_t *rgb = mz_pixel_at(brush->pixels, x, y);

	if (cover <= before)
		return;
	if (brush->covered != NULL)
		brush->covered[index] = (uint8_t)cover;
	for (unsigned i = 0; i < 3; i++) {
		const unsigned paint = brush->color >> (16 - 8 * i) & 0xFF;

		rgb[i] = (uint8_t)((rgb[i] * (OPAQUE - cover) +
				       paint * (cover - before) + bare / 2) /
		    bare);
	}
}

/* Tries every pixel of the box round a segment. */
static void
stroke_in_box(const struct mz_brush *brush, struct mz_point from,
    struct mz_point to, double radius)
{
	const struct mz_pixels *pixels = brush->pixels;
	const uint32_t left =
	    clip(MZ_MIN(from.x, to.x) - radius, pixels->width);
	const uint32_t right =
	    clip(MZ_MAX(from.x, to.x) + radius + 1, pixels->width);
	const uint32_t top =
	    clip(MZ_MIN(from.y, to.y) - radius, pixels->height);
	const uint32_t bottom =
	    clip(MZ_MAX(from.y, to.y) + radius + 1, pixels->height);

	for (uint32_t y = top; y < bottom; y++)
		for (uint32_t x = left; x < right; x++) {
			const struct mz_point middle = { x + 0.5, y + 0.5 };
			const double share = radius + 0.5 -
			    mz_distance_to_segment(middle, from, to);

			if (share > 0)
				cover_pixel(brush, x, y,
				    (unsigned)(MZ_MIN(share, 1) * OPAQUE +
					0.5));
		}
}

/* A long, slanting segment has a box that is nearly empty, so it goes in
 * pieces.
 */
void
mz_brush_stroke(const struct mz_brush *brush, struct mz_point from,
    struct mz_point to, double radius)
{
	const uint32_t pieces =
	    1 + clip(mz_span(from, to) / (4 * radius + 8), UINT16_MAX);

	for (uint32_t i = 0; i < pieces; i++)
		stroke_in_box(brush, mz_between(from, to, (double)i / pieces),
		    mz_between(from, to, (i + 1.0) / pieces), radius);
}
