#include "import/image/subject.h"

/* The paper's tone is estimated in this many blocks along the longer side, or
 * in under twice as many, since a block is a whole number of pixels. */
#define BLOCKS_ACROSS 100U

/* Anything dark that is narrower than twice this many blocks is ink, and not
 * shade. */
#define WINDOW_RADIUS 4U

/* Quantiles of the blocks' tones: the overall tone, and the darkest one, which
 * must be EVEN_SHARE of that for the light to count as even. */
#define OVERALL_QUANTILE 0.9
#define DARKEST_QUANTILE 0.005
#define EVEN_SHARE 0.95

/* A shadow leaves at least this share of the light. Whatever is darker stays
 * ink, however wide it is. */
#define DEEPEST_SHADOW 0.25

/* No tone is taken to be darker than this, or its grain would be amplified. */
#define MIN_TONE 32

/* The local tone is interpolated once for this many pixels of a row. */
#define TONE_STEP 4U

/* A line stands out from both its sides by this much of 255, which smoothed
 * grain does not. */
#define MIN_CONTRAST 16

static void
find_brightest(const struct mz_paper_tone *paper)
{
	const struct mz_pixels *pixels = paper->pixels;
	const uint8_t flip = paper->flip;

	for (uint32_t y = 0; y < pixels->height; y++) {
		const uint8_t *rgb = mz_pixel_at(pixels, 0, y);
		uint8_t *tone = mz_pixel_at(&paper->local, 0, y / paper->block);

		for (uint32_t x = 0; x < pixels->width; tone += 3) {
			const uint32_t end =
			    MZ_MIN(x + paper->block, pixels->width);
			uint8_t best[3] = { 0 };

			for (; x < end; x++, rgb += 3) {
				best[0] = MZ_MAX(best[0], rgb[0] ^ flip);
				best[1] = MZ_MAX(best[1], rgb[1] ^ flip);
				best[2] = MZ_MAX(best[2], rgb[2] ^ flip);
			}
			for (unsigned c = 0; c < 3; c++)
				tone[c] = MZ_MAX(tone[c], best[c]);
		}
	}
}

/* A morphological closing removes the ink. The erosion reaches one block
 * further than the dilation, so that the edge of a page on a dark table does
 * not show up as a line of ink. */
static void
remove_ink(struct mz_paper_tone *paper)
{
	const size_t count =
	    (size_t)3 * paper->local.width * paper->local.height;
	uint8_t *samples = paper->local.rgb;

	mz_filter_pixels(&paper->local, MZ_DILATE, WINDOW_RADIUS);
	mz_filter_pixels(&paper->local, MZ_ERODE, WINDOW_RADIUS + 1);
	for (unsigned c = 0; c < 3; c++) {
		struct mz_histogram tones = { 0 };
		uint8_t overall;

		for (size_t i = c; i < count; i += 3)
			mz_histogram_add(&tones, samples[i], 1);
		overall =
		    (uint8_t)mz_histogram_quantile(&tones, OVERALL_QUANTILE);
		for (size_t i = c; i < count; i += 3)
			samples[i] = MZ_MAX(
			    samples[i], (uint8_t)(DEEPEST_SHADOW * overall));
		paper->overall[c] = overall;
		paper->is_even &= mz_histogram_quantile(&tones,
				      DARKEST_QUANTILE) >= EVEN_SHARE * overall;
	}
}

bool
mz_paper_tone_init(struct mz_paper_tone *paper, const struct mz_pixels *pixels,
    bool light_walls, struct mz_error *err)
{
	const uint32_t width = pixels->width, height = pixels->height;
	const uint32_t block = MZ_MAX(MZ_MAX(width, height) / BLOCKS_ACROSS, 2);

	*paper = (struct mz_paper_tone){ pixels, err,
		light_walls ? UINT8_MAX : 0, block, .is_even = true };
	if (!mz_pixels_init(&paper->local, (width + block - 1) / block,
		(height + block - 1) / block, err))
		return false;
	find_brightest(paper);
	remove_ink(paper);
	return mz_pixels_init(&paper->darkness, width, height, err);
}

/* Fills in a row of paper->darkness. The floor's own darkness, against the
 * brightest paper, is `floor`. */
static void
darken_row(
    const struct mz_paper_tone *paper, const uint8_t floor[3], uint32_t y)
{
	const uint32_t width = paper->pixels->width;
	const uint32_t step =
	    paper->is_local ? MZ_MAX(TONE_STEP, paper->block / 2) : width;
	const uint8_t *rgb = mz_pixel_at(paper->pixels, 0, y);
	uint8_t *darkness = mz_pixel_at(&paper->darkness, 0, y);
	const uint8_t flip = paper->flip;

	for (uint32_t x = 0; x < width; x += step) {
		const uint32_t end = MZ_MIN(x + step, width);
		const struct mz_point at = { (x + end) / 2.0 / paper->block,
			(y + 0.5) / paper->block };

		for (unsigned c = 0; c < 3; c++) {
			const int brightest = paper->is_local ?
			    mz_channel_bilinear(&paper->local, c, at) :
			    paper->overall[c];
			const int tone = brightest * (255 - floor[c]) / 255;
			const int gain = 255 * 256 / MZ_MAX(tone, MIN_TONE);

			for (size_t i = 3 * (size_t)x + c; i < 3 * (size_t)end;
			     i += 3) {
				const int drop = tone - (rgb[i] ^ flip);

				darkness[i] =
				    (uint8_t)(MZ_MAX(drop, 0) * gain >> 8);
			}
		}
	}
}

/* Finds the peaks of a row, with hysteresis. A line is left when the row has
 * fallen halfway back to the valley before it. */
static void
find_crossings(struct mz_paper_tone *paper, uint32_t y)
{
	const uint8_t *row = mz_pixel_at(&paper->darkness, 0, y);
	size_t fell = 0, rose = 0, peak = 0;
	int low = UINT8_MAX, high = 0;
	bool in_line = false;

	for (size_t x = 0; x < paper->darkness.width; x++) {
		const int own =
		    (row[3 * x] + row[3 * x + 1] + row[3 * x + 2]) / 3;

		if (!in_line && own < low + MIN_CONTRAST) {
			low = MZ_MIN(low, own);
		} else if (!in_line || own > high) {
			rose = !in_line || own > 2 * high - low ? x : rose;
			in_line = true;
			high = own;
			peak = x;
		} else if (2 * own <= high + low) {
			struct mz_crossing crossing = {
				.weight =
				    (uint16_t)((high - low) * (high - low))
			};

			memcpy(crossing.peak, row + 3 * peak, 3);
			memcpy(
			    crossing.floor, row + 3 * ((fell + rose) / 2), 3);
			if (!MZ_APPEND(paper->crossings, paper->crossing_count,
				paper->crossing_cap, paper->err, crossing))
				return;
			in_line = false;
			low = own;
			fell = x;
		}
	}
}

static void
survey(struct mz_paper_tone *paper, const uint8_t floor[3])
{
	const uint32_t height = paper->pixels->height;

	paper->crossing_count = 0;
	for (uint32_t y = 0; y < height; y += mz_row_step(height)) {
		darken_row(paper, floor, y);
		find_crossings(paper, y);
	}
}

/* The floor is whatever lies between the boldest lines, which may be darker
 * than the margin of the page. */
bool
mz_measure_darkness(struct mz_paper_tone *paper, bool is_local)
{
	uint8_t floor[3] = { 0 };

	paper->is_local = is_local;
	survey(paper, floor);
	for (unsigned c = 0; c < 3; c++) {
		struct mz_histogram floors = { 0 };

		for (size_t i = 0; i < paper->crossing_count; i++)
			mz_histogram_add(&floors, paper->crossings[i].floor[c],
			    paper->crossings[i].weight);
		floor[c] = (uint8_t)mz_histogram_median(&floors);
	}
	survey(paper, floor);
	for (uint32_t y = 0; y < paper->pixels->height; y++)
		darken_row(paper, floor, y);
	return paper->err->status == MZ_OK;
}

void
mz_paper_tone_free(struct mz_paper_tone *paper)
{
	mz_pixels_free(&paper->local);
	mz_pixels_free(&paper->darkness);
	mz_free(paper->crossings);
}
