#include "render/image/raster.h"

#include "base/bits.h"

/* The limits on a title's font size, in pixels. A title that is too long at the
 * smallest size makes its picture wider. */
#define SMALLEST 16.0
#define LARGEST 400.0

#define WIDEST_BANNER 100000.0

uint64_t
mz_bitmap_text_width(struct mz_text text)
{
	uint64_t count = 0;

	for (; text.len > 0; mz_text_next(&text))
		count++;
	return count * MZ_FONT_WIDTH;
}

bool
mz_next_dot(struct mz_dot_row *row)
{
	while (row->dots_left == 0) {
		uint32_t code;

		if (row->text.len == 0)
			return false;
		code = mz_text_next(&row->text);
		if (!mz_font_has(code))
			*row->lacking = code;
		row->dots_left = mz_font_row(code, row->y);
		row->letter_end += MZ_FONT_WIDTH;
	}
	/* Bit 0 is the last dot, and one blank column follows it. */
	row->x = row->letter_end - 2 - mz_lowest_bit(row->dots_left);
	row->dots_left &= row->dots_left - 1;
	return true;
}

static bool
bitmap_font_has_all(struct mz_text text)
{
	while (text.len > 0)
		if (!mz_font_has(mz_text_next(&text)))
			return false;
	return true;
}

static bool
typeset_has_all(const struct mz_typeset *set, struct mz_text text)
{
	while (text.len > 0)
		if (mz_typeset_find(set, mz_text_next(&text)).face == NULL)
			return false;
	return true;
}

bool
mz_wants_font(struct mz_typeset *set, struct mz_text text, struct mz_error *err)
{
	if (set == NULL || text.len == 0)
		return false;
	if (bitmap_font_has_all(text))
		return set->was_given && typeset_has_all(set, text);
	return mz_typeset_cover(set, text, err) && set->count > 0;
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
