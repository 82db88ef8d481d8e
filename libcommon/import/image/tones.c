#include "import/image/tones.h"

#include "maze/gaps.h"

#define FEW_COLORS 8U
#define MOST_GREY_CHROMA 40

static bool
is_grey(const uint8_t *rgb)
{
	return MZ_MAX(rgb[0], MZ_MAX(rgb[1], rgb[2])) -
	    MZ_MIN(rgb[0], MZ_MIN(rgb[1], rgb[2])) <=
	    MOST_GREY_CHROMA;
}

static void
survey_colors(const struct mz_image *image, struct mz_tones *tones)
{
	const struct mz_pixels *pixels = &image->pixels;
	uint64_t seen[FEW_COLORS], last = UINT64_MAX, first_dark = UINT64_MAX;
	size_t count = 0;
	bool all_grey = true, one_dark = true;

	for (struct mz_pos pos = { 0, 0 };
	     pos.y < pixels->height && (all_grey || one_dark); pos.y++) {
		for (pos.x = 0; pos.x < pixels->width; pos.x++) {
			const uint8_t *rgb = mz_pixel_at(pixels, pos.x, pos.y);
			const uint64_t color = (uint64_t)rgb[0] << 16 |
			    (uint64_t)rgb[1] << 8 | rgb[2];

			if (color == last)
				continue;
			last = color;
			if (count < FEW_COLORS &&
			    !mz_is_among(seen, count, color))
				seen[count++] = color;
			if (mz_grid_get(&image->light, pos))
				continue;
			if (first_dark == UINT64_MAX)
				first_dark = color;
			one_dark &= color == first_dark;
			all_grey &= is_grey(rgb);
		}
	}
	tones->is_plain = all_grey || one_dark;
	tones->is_flat = tones->is_plain && count < FEW_COLORS;
}

struct mz_tones
mz_survey_tones(const struct mz_image *image)
{
	const struct mz_grid *light = &image->light;
	const uint64_t edge = 2 * ((uint64_t)light->width + light->height - 2);
	const uint64_t light_edge = mz_border_openings(light, light->width);
	struct mz_tones tones = { .has_margin = light_edge >= edge,
		.is_walled = 3 * light_edge <= edge };

	survey_colors(image, &tones);
	return tones;
}
