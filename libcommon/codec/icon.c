#include "codec/icon.h"

#include "codec/checksum.h"

/* This is 300 pixels an inch at 34 mm, or two of a page's widest cells. */
#define LONGEST_SIDE 400.0

/* A pixel is empty if it is this near to transparent, or to white, which allows
 * for a JPEG's noise. */
#define FAINT 16

/* Returns how much of a pixel lies within a span. */
static double
overlap(uint32_t pixel, double middle, double reach)
{
	return MZ_MIN(pixel + 1, middle + reach) -
	    MZ_MAX(pixel, middle - reach);
}

/* Colours are weighed by opacity, so that hidden ones leave no fringe. */
void
mz_icon_sample(const struct mz_icon *icon, struct mz_point middle, double side,
    uint8_t rgba[MZ_RGBA])
{
	const double reach = MZ_MAX(side, 1) / 2;
	double sums[3] = { 0 }, opacity = 0, area = 0;

	for (uint32_t y = (uint32_t)MZ_MAX(middle.y - reach, 0);
	     y < MZ_MIN(middle.y + reach, icon->height); y++)
		for (uint32_t x = (uint32_t)MZ_MAX(middle.x - reach, 0);
		     x < MZ_MIN(middle.x + reach, icon->width); x++) {
			const uint8_t *pixel = icon->rgba +
			    MZ_RGBA * ((size_t)y * icon->width + x);
			const double share = overlap(x, middle.x, reach) *
			    overlap(y, middle.y, reach);

			area += share;
			opacity += share * pixel[3];
			for (size_t i = 0; i < 3; i++)
				sums[i] += share * pixel[3] * pixel[i];
		}
	for (size_t i = 0; i < 3; i++)
		rgba[i] = opacity > 0 ? (uint8_t)mz_round(sums[i] / opacity) :
					UINT8_MAX;
	rgba[3] = area > 0 ? (uint8_t)mz_round(opacity / area) : 0;
}

/* The decoders lay colours over white, which this undoes. Returns whether any
 * pixel is transparent. */
static bool
copy_pixels(uint8_t *to, const struct mz_image *image)
{
	const size_t size =
	    (size_t)3 * image->pixels.width * image->pixels.height;
	const uint8_t *rgb = image->pixels.rgb, *alpha = image->alpha.rgb;

	for (size_t at = 0; at < size; at += 3, to += MZ_RGBA) {
		to[3] = alpha != NULL ? alpha[at] : UINT8_MAX;
		for (size_t i = 0; to[3] > 0 && i < 3; i++) {
			const int own = rgb[at + i] + to[3] - UINT8_MAX;

			to[i] = (uint8_t)(MZ_MAX(own, 0) * UINT8_MAX / to[3]);
		}
	}
	return alpha != NULL && memchr(alpha, 0, size) != NULL;
}

/* It crops to the box round all that is not empty. White is empty only in an
 * image that has no transparency. */
static bool
crop_and_shrink(struct mz_icon *icon, const struct mz_icon *whole,
    bool is_cut_out, struct mz_error *err)
{
	struct mz_pos min = { whole->width, whole->height }, end = { 0, 0 };
	uint8_t *rgba = whole->rgba;
	double step;

	foreach_pos (at, whole->width, whole->height) {
		const int least = MZ_MIN(rgba[0], MZ_MIN(rgba[1], rgba[2]));

		if ((is_cut_out ? rgba[3] : UINT8_MAX - least) >= FAINT) {
			min = (struct mz_pos){ MZ_MIN(min.x, at.x),
				MZ_MIN(min.y, at.y) };
			end = (struct mz_pos){ MZ_MAX(end.x, at.x + 1),
				at.y + 1 };
		}
		rgba += MZ_RGBA;
	}
	if (end.y == 0)
		return mz_refuse(err, "the image is blank");
	step = MZ_MAX(MZ_MAX(end.x - min.x, end.y - min.y) / LONGEST_SIDE, 1);
	icon->width = (uint32_t)mz_round(MZ_MAX((end.x - min.x) / step, 1));
	icon->height = (uint32_t)mz_round(MZ_MAX((end.y - min.y) / step, 1));
	icon->rgba = rgba = mz_alloc(icon->width * icon->height, MZ_RGBA, err);
	if (rgba == NULL)
		return false;
	foreach_pos (at, icon->width, icon->height) {
		const struct mz_point middle = { min.x + (at.x + 0.5) * step,
			min.y + (at.y + 0.5) * step };

		mz_icon_sample(whole, middle, step, rgba);
		rgba += MZ_RGBA;
	}
	icon->name = mz_crc32(icon->width,
	    (struct mz_text){
		(char *)icon->rgba, (size_t)(rgba - icon->rgba) });
	return true;
}

bool
mz_icon_init(struct mz_icon *icon, struct mz_image *image, struct mz_error *err)
{
	const uint32_t width = image->light.width, height = image->light.height;
	struct mz_icon whole = { .width = width, .height = height };
	bool ok;

	if (mz_image_need_pixels(image, err))
		whole.rgba = mz_alloc((uint64_t)width * height, MZ_RGBA, err);
	ok = whole.rgba != NULL &&
	    crop_and_shrink(icon, &whole, copy_pixels(whole.rgba, image), err);
	mz_free(whole.rgba);
	return ok;
}
