#include "import/image/paper.h"

#define BLOCKS_ACROSS 100U

/* A shadow leaves at least this percentage of the light. */
#define DEEPEST_SHADOW 28

/* Anything dark that is narrower than twice this many blocks is ink, and not
 * shade. */
#define WINDOW_RADIUS 4U

static void
find_brightest(struct mz_paper_tone *paper)
{
	const struct mz_pixels *pixels = paper->pixels;

	for (uint32_t y = 0; y < pixels->height; y++) {
		const uint8_t *rgb = mz_pixel_at(pixels, 0, y);

		for (uint32_t x = 0; x < pixels->width; x += paper->block) {
			const uint32_t end =
			    MZ_MIN(x + paper->block, pixels->width);

			for (unsigned c = 0; c < 3; c++) {
				uint8_t *at = mz_plane_row(&paper->local[c],
						  y / paper->block) +
				    x / paper->block;
				uint8_t best = *at;

				for (size_t i = x; i < end; i++)
					best = MZ_MAX(
					    best, rgb[3 * i + c] ^ paper->flip);
				*at = best;
			}
		}
	}
}

/* The paper is shrunk by one block more than it was grown, so that the edge of
 * a page on a dark table leaves no line of ink. */
static bool
close_over_ink(
    struct mz_paper_tone *paper, unsigned channel, struct mz_error *err)
{
	struct mz_plane *plane = &paper->local[channel];
	struct mz_histogram tally = { 0 };

	if (!mz_plane_spread(plane, WINDOW_RADIUS, true, err) ||
	    !mz_plane_spread(plane, WINDOW_RADIUS + 1, false, err))
		return false;
	for (size_t i = 0; i < (size_t)plane->width * plane->height; i++)
		mz_histogram_add(&tally, plane->bytes[i], 1);
	paper->overall[channel] = (uint8_t)mz_histogram_quantile(&tally, 0.9);
	paper->is_even &= 100 * mz_histogram_quantile(&tally, 0.005) >=
	    95U * paper->overall[channel];
	return true;
}

bool
mz_paper_tone_init(struct mz_paper_tone *paper, const struct mz_pixels *pixels,
    bool light_walls, struct mz_error *err)
{
	const uint32_t block =
	    MZ_MAX(MZ_MAX(pixels->width, pixels->height) / BLOCKS_ACROSS, 2);

	*paper = (struct mz_paper_tone){ .pixels = pixels,
		.flip = light_walls ? 255 : 0,
		.block = block,
		.is_even = true };
	for (unsigned c = 0; c < 3; c++)
		if (!mz_plane_init(&paper->local[c],
			(pixels->width + block - 1) / block,
			(pixels->height + block - 1) / block, err))
			return false;
	find_brightest(paper);
	for (unsigned c = 0; c < 3; c++)
		if (!close_over_ink(paper, c, err))
			return false;
	return true;
}

/* Paper is taken to be the same for this many pixels of a row. */
#define STRETCH 4U

void
mz_darkness_row(const struct mz_paper_tone *paper, bool local, uint32_t y,
    uint8_t *darkness)
{
	const uint32_t width = paper->pixels->width,
		       stretch = local ? STRETCH : width;
	const uint8_t *rgb = mz_pixel_at(paper->pixels, 0, y);

	for (uint32_t x = 0; x < width; x += stretch) {
		const uint32_t end = MZ_MIN(x + stretch, width);
		const struct mz_point at = { (x + end) / 2.0 / paper->block,
			(y + 0.5) / paper->block };

		for (unsigned c = 0; c < 3; c++) {
			const int tone = local ?
			    mz_plane_blend(&paper->local[c], at) :
			    paper->overall[c];
			/* Where the paper is very dark, only its noise would be
			 * magnified. */
			const int gain = 255 * 256 /
			    MZ_MAX(tone, paper->overall[c] * 2 / 5 + 16);

			for (size_t i = 3 * (size_t)x + c; i < 3 * (size_t)end;
			     i += 3) {
				const int drop = tone - (rgb[i] ^ paper->flip);

				darkness[i] =
				    (uint8_t)(MZ_MAX(drop, 0) * gain / 256);
			}
		}
	}
}

bool
mz_paper_is_dark(const struct mz_paper_tone *paper, struct mz_point at)
{
	if (!mz_plane_has(&paper->local[0], at))
		return false;
	for (unsigned c = 0; c < 3; c++)
		if (100 * mz_plane_blend(&paper->local[c], at) <
		    DEEPEST_SHADOW * paper->overall[c])
			return true;
	return false;
}

void
mz_paper_tone_free(struct mz_paper_tone *paper)
{
	for (unsigned c = 0; c < 3; c++)
		mz_plane_free(&paper->local[c]);
}
