#include "render/image/banner.h"

#include "codec/bitmap_font.h"

/* These are sizes of type, in pixels. A title that is too long for the smallest
 * makes its picture wider. */
#define SMALLEST 16.0
#define LARGEST 400.0

#define WIDEST_BANNER 100000.0

static bool
suits_dots(struct mz_text text)
{
	while (text.len > 0)
		if (!mz_font_has(mz_text_next(&text)))
			return false;
	return true;
}

static bool
suits_font(const struct mz_typeset *set, struct mz_text text)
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
	if (suits_dots(text))
		return set->was_given && suits_font(set, text);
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
