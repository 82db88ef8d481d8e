#include "render/image/raster.h"

/* The limits on a title's font size, in pixels. A title that is too long at the
 * smallest size makes its picture wider. */
#define SMALLEST 16.0
#define LARGEST 400.0

#define WIDEST_BANNER 100000.0

uint64_t
mz_bitmap_text_width(struct mz_text text)
{
	uint64_t count = 0;

	for (; text.len > 0; mz_text_next_composed(&text))
		count++;
	return count * MZ_FONT_WIDTH;
}

unsigned
mz_take_dots(struct mz_text *text, unsigned y, uint32_t *lacking)
{
	const uint32_t code = mz_text_next_composed(text);

	if (!mz_font_has(code))
		*lacking = code;
	return mz_font_row(code, y);
}

bool
mz_wants_font(struct mz_typeset *set, struct mz_text text, struct mz_error *err)
{
	bool set_has_all = true;

	if (set == NULL || text.len == 0)
		return false;
	for (struct mz_text rest = text; rest.len > 0;) {
		const uint32_t code = mz_text_next_composed(&rest);

		if (!mz_font_has(code))
			return mz_typeset_cover(set, text, err) &&
			    set->count > 0;
		set_has_all &= mz_typeset_find(set, code).face != NULL;
	}
	return set->was_given && set_has_all;
}

bool
mz_paint_banner(
    const struct mz_render *render, uint64_t width, struct mz_coverage *banner)
{
	const struct mz_text title = mz_title_of(render);
	struct mz_typeset *set = render->fonts;
	double length, size = MZ_MIN((double)width / 12, LARGEST);

	*banner = (struct mz_coverage){ 0 };
	if (!mz_wants_font(set, title, render->err))
		return render->err->status == MZ_OK;
	length = mz_typeset_width(set, title) + 0.5;
	size = MZ_MAX(MZ_MIN(size, (double)width / length), SMALLEST);
	banner->width = (uint32_t)MZ_MIN(length * size, WIDEST_BANNER);
	banner->height = (uint32_t)(1.5 * size);
	banner->pixels =
	    mz_alloc((uint64_t)banner->width * banner->height, 1, render->err);
	return banner->pixels != NULL &&
	    mz_typeset_paint(set, title,
		(struct mz_point){ size / 4, (uint32_t)(1.1 * size) }, size,
		banner, render->err);
}
