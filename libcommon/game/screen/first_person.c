#include "game/screen/first_person.h"

#include "game/screen/overhead.h"
#include "game/screen/raycast.h"

#define WHITE 231

/* The map is left out of a view that is smaller than this. */
#define LEAST_COLUMNS 24U
#define LEAST_ROWS 7U

static struct mz_glyph
in_full_color(const struct mz_pixel *upper, const struct mz_pixel *lower)
{
	const struct mz_pixel *labelled = upper->is_label ? upper : lower;

	if (labelled->is_label)
		return (struct mz_glyph){ labelled->letter,
			{ WHITE, labelled->color, MZ_BOLD } };
	if (upper->color == lower->color)
		return (struct mz_glyph){ ' ', { .paper = upper->color } };
	return (struct mz_glyph){ MZ_UPPER_HALF,
		{ upper->color, lower->color, 0 } };
}

/* With no ramp of greys, walls are shaded and things are made of letters. */
static struct mz_glyph
in_shades(const struct mz_pixel *upper, const struct mz_pixel *lower)
{
	static const uint16_t shades[MZ_SHADES] = { ' ', MZ_LIGHT_SHADE,
		MZ_MEDIUM_SHADE, MZ_DARK_SHADE, MZ_FULL_BLOCK };
	const struct mz_pixel *lettered =
	    upper->letter != 0 && !lower->is_label ? upper : lower;
	const unsigned shade = MZ_MAX(upper->shade, lower->shade);
	struct mz_glyph glyph = { .code = shades[shade] };

	if (lettered->letter != 0)
		return (struct mz_glyph){ lettered->letter,
			{ lettered->color, 0, MZ_BOLD } };
	if (shade > 1 && (upper->shade == 0 || lower->shade == 0))
		glyph.code = upper->shade == 0 ? MZ_LOWER_HALF : MZ_UPPER_HALF;
	return glyph;
}

static void
draw_pixels(struct mz_screen *screen, struct mz_area area,
    const struct mz_pixel *pixels)
{
	const bool has_greys = screen->look.color && !screen->look.few_colors;

	for (uint32_t y = 0; y < area.height; y++) {
		const struct mz_pixel *upper =
		    pixels + (size_t)2 * y * area.width;
		const struct mz_pixel *lower = upper + area.width;

		for (uint32_t x = 0; x < area.width; x++)
			mz_screen_put(screen,
			    (struct mz_pos){ area.left + x, area.top + y },
			    (has_greys ? in_full_color : in_shades)(
				upper + x, lower + x));
	}
}

static void
draw_map(
    const struct mz_stage *stage, struct mz_screen *screen, struct mz_area area)
{
	const struct mz_pos size = mz_stage_size(stage);
	const struct mz_pos whole = mz_scaled_size(MZ_HALF_BLOCKS, size);
	const struct mz_pos player = mz_pos_of(stage->game->player.node);
	const uint32_t width = MZ_MIN(area.width / 4 - 1, whole.x);
	const uint32_t height = MZ_MIN(area.height / 3 + 1, whole.y);
	const struct mz_area map = { area.left + area.width - width - 1,
		area.top + 1, width, height };
	const uint32_t left = mz_window_around(player.x, width, size.x);
	const uint32_t top =
	    mz_window_around((player.y + 1) / 2, height, whole.y);
	const struct mz_pos corner = { left, 2 * top };

	mz_screen_box(screen,
	    (struct mz_area){ map.left - 1, area.top, width + 2, height + 2 });
	mz_draw_overhead(stage, screen, map, MZ_HALF_BLOCKS, corner);
}

bool
mz_draw_first_person(const struct mz_stage *stage, struct mz_screen *screen,
    struct mz_area area, struct mz_error *err)
{
	const struct mz_pos size = { area.width, 2 * area.height };
	struct mz_pixel *pixels = mz_raycast(stage, &screen->look, size, err);

	if (pixels == NULL)
		return false;
	draw_pixels(screen, area, pixels);
	mz_free(pixels);
	if (area.width >= LEAST_COLUMNS && area.height >= LEAST_ROWS)
		draw_map(stage, screen, area);
	return true;
}
