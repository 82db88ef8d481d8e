#include "import/image/subject.h"

#include <stdlib.h>

/* A picture of over the first many pixels, which resolve 200 cells a side, is
 * reduced. It goes down to the second while its walls are ROOMY_PITCH apart. */
#define WORKING_PIXELS 2500000U
#define QUICK_PIXELS 800000U
#define ROOMY_PITCH 12U

/* It is not reduced so far that its walls are closer than this many pixels, or
 * that its shorter side has no room for two corridors. */
#define MIN_REDUCED_PITCH 7U
#define MIN_REDUCED_SIDE 16U

/* Most rows cross corridors the short way, so a low quantile of the distances
 * between walls is the pitch. */
#define PITCH_QUANTILE 0.3

/* The darkest and lightest shades, leaving out specks and glints. */
#define DARKEST_QUANTILE 0.03
#define LIGHTEST_QUANTILE 0.97

/* Dark blocks and their border fill less than this share of a picture. */
#define MOST_QUANTILE 0.7

/* A texture has more than this share of midtones, and close lines have less. */
#define MAX_MIDTONES 0.25

/* Adjacent pixels that differ by more than this lie across an edge. Of the
 * other differences, the median is about the grain's standard deviation. Each
 * smoothing divides that by about three. */
#define MAX_GRAIN_STEP 64
#define VISIBLE_GRAIN 4U
#define HEAVY_GRAIN 14U

/* Green stands for brightness in this file. */
static uint8_t
shade_at(const struct mz_pixels *pixels, uint32_t x, uint32_t y)
{
	return mz_pixel_at(pixels, x, y)[1];
}

static struct mz_histogram
count_shades(const struct mz_pixels *pixels)
{
	struct mz_histogram shades = { 0 };

	for (uint32_t y = 0; y < pixels->height;
	     y += mz_row_step(pixels->height))
		for (uint32_t x = 0; x < pixels->width; x++)
			mz_histogram_add(&shades, shade_at(pixels, x, y), 1);
	return shades;
}

bool
mz_is_mostly_dark(const struct mz_pixels *pixels)
{
	const struct mz_histogram shades = count_shades(pixels);

	return 2 * mz_histogram_quantile(&shades, MOST_QUANTILE) <
	    mz_histogram_quantile(&shades, 0) +
	    mz_histogram_quantile(&shades, 1);
}

/* Returns the pitch of a picture's lines, or UINT32_MAX if it has none. */
static uint32_t
measure_pitch(const struct mz_pixels *pixels)
{
	const uint32_t step = mz_row_step(pixels->height);
	const struct mz_histogram shades = count_shades(pixels);
	const uint32_t dark = mz_histogram_quantile(&shades, DARKEST_QUANTILE);
	const uint32_t light =
	    mz_histogram_quantile(&shades, LIGHTEST_QUANTILE);
	const uint32_t third = (light - dark) / 3;
	struct mz_histogram pitches = { 0 };
	uint64_t midtones = 0;

	for (uint32_t y = 0; y < pixels->height; y += step) {
		bool in_ink = false;

		for (uint32_t x = 0, last = 0; x < pixels->width; x++) {
			const uint32_t shade = shade_at(pixels, x, y);

			if (shade >= light - third) {
				in_ink = false;
			} else if (shade > dark + third) {
				midtones++;
			} else if (!in_ink) {
				mz_histogram_add(&pitches, x - last, 1);
				in_ink = true;
				last = x;
			}
		}
	}
	if (pitches.total == 0 ||
	    (double)midtones > MAX_MIDTONES * (double)shades.total)
		return UINT32_MAX;
	return mz_histogram_quantile(&pitches, PITCH_QUANTILE);
}

uint32_t
mz_choose_reduction(const struct mz_pixels *whole)
{
	const uint64_t area = (uint64_t)whole->width * whole->height;
	const uint32_t pitch = area > WORKING_PIXELS ? measure_pitch(whole) : 0;
	uint32_t by = 1;

	while (MZ_MIN(whole->width, whole->height) / by > MIN_REDUCED_SIDE &&
	    area / by / by > QUICK_PIXELS &&
	    pitch / (by + 1) >= (area / by / by > WORKING_PIXELS ?
					MIN_REDUCED_PITCH :
					ROOMY_PITCH))
		by++;
	return by;
}

/* Gives a pixel the mean colour of a square, as far as the picture has it. */
static void
average(const struct mz_pixels *whole, uint32_t left, uint32_t top,
    uint32_t side, uint8_t *to)
{
	const uint32_t columns = MZ_MIN(side, whole->width - left);
	const uint32_t rows = MZ_MIN(side, whole->height - top);
	uint32_t sums[3] = { 0 };

	for (uint32_t y = top; y < top + rows; y++) {
		const uint8_t *rgb = mz_pixel_at(whole, left, y);

		for (uint32_t x = 0; x < columns; x++, rgb += 3) {
			sums[0] += rgb[0];
			sums[1] += rgb[1];
			sums[2] += rgb[2];
		}
	}
	for (unsigned c = 0; c < 3; c++)
		to[c] = (uint8_t)(sums[c] / (rows * columns));
}

static uint32_t
measure_grain(const struct mz_pixels *pixels)
{
	struct mz_histogram steps = { 0 };

	for (uint32_t y = 0; y < pixels->height;
	     y += mz_row_step(pixels->height)) {
		for (uint32_t x = 1; x < pixels->width; x++) {
			const int step = abs(shade_at(pixels, x, y) -
			    shade_at(pixels, x - 1, y));

			mz_histogram_add(
			    &steps, (uint32_t)step, step <= MAX_GRAIN_STEP);
		}
	}
	return mz_histogram_median(&steps);
}

/* Blurs with a 1-2-1 kernel, as the means of neighbours forwards and then
 * backwards. Neighbours are `apart` bytes apart. */
static void
smooth(uint8_t *bytes, size_t count, size_t apart)
{
	for (size_t i = apart; i < count; i++)
		bytes[i - apart] = (uint8_t)((bytes[i - apart] + bytes[i]) / 2);
	for (size_t i = count; i-- > apart;)
		bytes[i] = (uint8_t)((bytes[i - apart] + bytes[i] + 1) / 2);
}

static void
remove_grain(const struct mz_pixels *pixels)
{
	const size_t row = (size_t)3 * pixels->width;
	const uint32_t grain = measure_grain(pixels);

	for (int pass = (grain >= VISIBLE_GRAIN) + (grain >= HEAVY_GRAIN);
	     pass > 0; pass--) {
		for (uint32_t y = 0; y < pixels->height; y++)
			smooth(mz_pixel_at(pixels, 0, y), row, 3);
		smooth(pixels->rgb, row * pixels->height, row);
	}
}

bool
mz_prepare_picture(const struct mz_pixels *whole, uint32_t reduction,
    struct mz_pixels *copy, struct mz_error *err)
{
	if (!mz_pixels_init(copy, (whole->width + reduction - 1) / reduction,
		(whole->height + reduction - 1) / reduction, err))
		return false;
	if (reduction == 1)
		memcpy(copy->rgb, whole->rgb, copy->cap);
	else
		for (uint32_t y = 0; y < copy->height; y++)
			for (uint32_t x = 0; x < copy->width; x++)
				average(whole, x * reduction, y * reduction,
				    reduction, mz_pixel_at(copy, x, y));
	remove_grain(copy);
	return true;
}
