#include "import/image/ink.h"

#include <stdlib.h>

/* The paper's tone is estimated in this many blocks along the longer side. */
#define BLOCKS_ACROSS 100U

/* Quantiles of the blocks' tones: the overall tone, and the darkest one, which
 * must be EVEN_PERCENT of that for the light to count as even. */
#define OVERALL_QUANTILE 0.9
#define DARKEST_QUANTILE 0.005
#define EVEN_PERCENT 95U

/* A shadow leaves at least this percentage of the light. */
#define DEEPEST_SHADOW 28

/* Anything dark that is narrower than twice this many blocks is ink, and not
 * shade. */
#define WINDOW_RADIUS 4U

/* The local tone is interpolated once for this many pixels of a row. */
#define TONE_STEP 4U

/* Contrast at an edge is measured between pixels up to this far apart. */
#define EDGE_SPAN 3U

/* Statistics of the whole picture come from about this many rows. */
#define ROWS_SAMPLED 200U

/* The weight of black and grey is multiplied by this, since walls have those
 * far more often than any one colour. */
#define GREY_BONUS 2

/* A pixel with less difference between its channels is not a coloured mark. */
#define MIN_MARK_CHROMA 56

/* Ink is smoothed if this quantile of the differences between adjacent pixels
 * reaches NOISY_STEP. */
#define NOISE_QUANTILE 0.4
#define NOISY_STEP 5U

/* A colour within this many degrees of hue from the walls' is not a mark. */
#define SAME_HUE_DEGREES 35

/* The typical strengths of wall and floor are these quantiles of the strong and
 * the weak sides of edges. */
#define WALL_QUANTILE 0.45
#define FLOOR_QUANTILE 0.5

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

/* A morphological closing removes the ink from one channel. The erosion reaches
 * one block further than the dilation, so that the edge of a page on a dark
 * table does not show up as a line of ink. */
static bool
remove_ink(struct mz_paper_tone *paper, unsigned channel, struct mz_error *err)
{
	struct mz_plane *plane = &paper->local[channel];
	struct mz_histogram histogram = { 0 };

	if (!mz_plane_morph(plane, WINDOW_RADIUS, MZ_DILATE, err) ||
	    !mz_plane_morph(plane, WINDOW_RADIUS + 1, MZ_ERODE, err))
		return false;
	for (size_t i = 0; i < (size_t)plane->width * plane->height; i++)
		mz_histogram_add(&histogram, plane->bytes[i], 1);
	paper->overall[channel] =
	    (uint8_t)mz_histogram_quantile(&histogram, OVERALL_QUANTILE);
	paper->is_even &=
	    100 * mz_histogram_quantile(&histogram, DARKEST_QUANTILE) >=
	    EVEN_PERCENT * paper->overall[channel];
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
		if (!remove_ink(paper, c, err))
			return false;
	return true;
}

/* Writes, for each channel of each pixel in a row, how much darker than the
 * paper it is, from 0 to 255. The paper is that of each place if `local` is
 * set. */
static void
darkness_row(const struct mz_paper_tone *paper, bool local, uint32_t y,
    uint8_t *darkness)
{
	const uint32_t width = paper->pixels->width,
		       step = local ? TONE_STEP : width;
	const uint8_t *rgb = mz_pixel_at(paper->pixels, 0, y);

	for (uint32_t x = 0; x < width; x += step) {
		const uint32_t end = MZ_MIN(x + step, width);
		const struct mz_point at = { (x + end) / 2.0 / paper->block,
			(y + 0.5) / paper->block };

		for (unsigned c = 0; c < 3; c++) {
			const int tone = local ?
			    mz_plane_bilinear(&paper->local[c], at) :
			    paper->overall[c];
			/* The gain is capped, or it would amplify the noise of
			 * very dark paper. */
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
		if (100 * mz_plane_bilinear(&paper->local[c], at) <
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

const char *const mz_hue_names[MZ_HUES] = { "grey", "red", "yellow", "green",
	"cyan", "blue", "violet" };

/* Returns the HSV hue, in degrees, of a pixel whose chroma is not 0. With
 * `flip` set, `darkness` has that hue itself; otherwise it is the
 * complement. */
static int
hue_angle(const uint8_t *darkness, uint8_t flip)
{
	const int most = mz_max_channel(darkness), chroma = mz_chroma(darkness);
	const unsigned top = darkness[0] == most ? 0 :
	    darkness[1] == most			 ? 1 :
						   2;
	const int offset =
	    60 * (darkness[(top + 1) % 3] - darkness[(top + 2) % 3]) / chroma;

	return (120 * (int)top + offset + (flip ? 360 : 180)) % 360;
}

static enum mz_hue
hue_at(int angle)
{
	static const int ends[MZ_HUES] = { [MZ_RED] = 22,
		[MZ_YELLOW] = 70,
		[MZ_GREEN] = 168,
		[MZ_CYAN] = 198,
		[MZ_BLUE] = 258,
		[MZ_VIOLET] = 335 };

	for (enum mz_hue hue = MZ_RED; hue < MZ_HUES; hue++)
		if (angle < ends[hue])
			return hue;
	return MZ_RED;
}

/* A dark shade of a colour, such as navy, counts as grey. */
static inline bool
is_colored(const uint8_t *darkness, int min_chroma)
{
	const int chroma = mz_chroma(darkness);

	return chroma >= min_chroma &&
	    100 * chroma > 42 * mz_max_channel(darkness);
}

static int
mean_of(const uint8_t *channels)
{
	return (channels[0] + channels[1] + channels[2]) / 3;
}

/* Adds each pixel that is darker than a neighbour to the colour of its hue,
 * weighted by the square of the contrast. */
static void
weigh_edges(const uint8_t *row, uint32_t width, uint8_t flip,
    struct mz_wall_color colors[MZ_HUES])
{
	for (size_t x = 0; x < width; x++) {
		const uint8_t *own = row + 3 * x;
		int lightest = 255, step;
		struct mz_wall_color *color;

		for (size_t k = x - MZ_MIN(x, EDGE_SPAN);
		     k < width && k <= x + EDGE_SPAN; k++)
			lightest = MZ_MIN(lightest, mean_of(row + 3 * k));
		step = mean_of(own) - lightest;
		if (step < MZ_MIN_CONTRAST)
			continue;
		color = &colors[is_colored(own, MZ_MIN_CONTRAST) ?
			hue_at(hue_angle(own, flip)) :
			MZ_NO_HUE];
		color->weight += step * step;
		for (unsigned c = 0; c < 3; c++)
			color->darkness[c] += own[c] * step * step;
	}
}

bool
mz_find_wall_colors(const struct mz_paper_tone *paper, bool local,
    struct mz_wall_color colors[2], struct mz_error *err)
{
	const struct mz_pixels *pixels = paper->pixels;
	struct mz_wall_color all[MZ_HUES] = { 0 };
	uint8_t *row = mz_alloc(pixels->width, 3, err);

	if (row == NULL)
		return false;
	for (uint32_t y = 0; y < pixels->height;
	     y += pixels->height / ROWS_SAMPLED | 1) {
		darkness_row(paper, local, y, row);
		weigh_edges(row, pixels->width, paper->flip, all);
	}
	mz_free(row);
	colors[0] = colors[1] = (struct mz_wall_color){ 0 };
	for (enum mz_hue hue = 0; hue < MZ_HUES; hue++) {
		struct mz_wall_color color = all[hue];

		color.hue = hue;
		for (unsigned c = 0; c < 3 && color.weight > 0; c++)
			color.darkness[c] /= color.weight;
		color.weight *= hue == MZ_NO_HUE ? GREY_BONUS : 1;
		if (color.weight > colors[0].weight) {
			colors[1] = colors[0];
			colors[0] = color;
		} else if (color.weight > colors[1].weight) {
			colors[1] = color;
		}
	}
	return true;
}

/* Matches one wall colour. A pixel's strength is its least darkness among the
 * channels that the walls darken, so a mark of another colour has none. */
struct filter {
	int gain[3]; /* in 256ths, or 0 where a wall is not dark */
	int angle;   /* of the wall's colour, or -1 if it has none */
	uint8_t flip;
};

static struct filter
filter_for(const struct mz_wall_color *color, uint8_t flip)
{
	const uint8_t darkness[3] = { (uint8_t)color->darkness[0],
		(uint8_t)color->darkness[1], (uint8_t)color->darkness[2] };
	const int most = MZ_MAX(mz_max_channel(darkness), 1);
	struct filter filter = { .angle = 4 * mz_chroma(darkness) > most ?
		    hue_angle(darkness, flip) :
		    -1,
		.flip = flip };

	for (unsigned c = 0; c < 3; c++)
		if (100 * darkness[c] >= 55 * most)
			filter.gain[c] = 256 * most / darkness[c];
	return filter;
}

static enum mz_hue
mark_hue(const struct filter *filter, const uint8_t *darkness)
{
	int angle, apart;

	if (!is_colored(darkness, MIN_MARK_CHROMA))
		return MZ_NO_HUE;
	angle = hue_angle(darkness, filter->flip);
	apart = (angle - filter->angle + 360) % 360;
	if (filter->angle >= 0 && MZ_MIN(apart, 360 - apart) < SAME_HUE_DEGREES)
		return MZ_NO_HUE;
	return hue_at(angle);
}

static void
filter_row(const struct filter *filter, const uint8_t *darkness,
    struct mz_ink *ink, uint32_t y)
{
	uint8_t *strengths = mz_plane_row(&ink->strength, y),
		*hues = mz_plane_row(&ink->hues, y);

	for (uint32_t x = 0; x < ink->strength.width; x++, darkness += 3) {
		const enum mz_hue hue = mark_hue(filter, darkness);
		int strength = hue == MZ_NO_HUE ? 255 : 0;

		for (unsigned c = 0; c < 3; c++)
			if (filter->gain[c] > 0)
				strength = MZ_MIN(strength,
				    darkness[c] * filter->gain[c] / 256);
		strengths[x] = (uint8_t)strength;
		hues[x] = (uint8_t)hue;
	}
}

static bool
is_noisy(const struct mz_plane *plane)
{
	struct mz_histogram steps = { 0 };

	for (uint32_t y = 0; y < plane->height;
	     y += plane->height / ROWS_SAMPLED | 1) {
		const uint8_t *row = mz_plane_row(plane, y);

		for (uint32_t x = 1; x < plane->width; x++)
			mz_histogram_add(
			    &steps, (uint32_t)abs(row[x] - row[x - 1]), 1);
	}
	return mz_histogram_quantile(&steps, NOISE_QUANTILE) >= NOISY_STEP;
}

/* Takes the usual strengths of wall and floor from the two sides of edges. An
 * edge weighs the square of its step, so a faint grid counts for little. */
static void
find_levels(struct mz_ink *ink)
{
	const struct mz_plane *plane = &ink->strength;
	struct mz_histogram walls = { 0 }, floors = { 0 };

	for (uint32_t y = 0; y < plane->height;
	     y += plane->height / ROWS_SAMPLED | 1) {
		const uint8_t *row = mz_plane_row(plane, y);

		for (uint32_t x = 0; x + 2 * EDGE_SPAN < plane->width; x++) {
			uint32_t least = 255, most = 0;

			for (uint32_t k = x; k <= x + 2 * EDGE_SPAN; k++) {
				least = MZ_MIN(least, row[k]);
				most = MZ_MAX(most, row[k]);
			}
			if (most - least < MZ_MIN_CONTRAST)
				continue;
			mz_histogram_add(
			    &walls, most, (most - least) * (most - least));
			mz_histogram_add(
			    &floors, least, (most - least) * (most - least));
		}
	}
	ink->wall = (uint8_t)mz_histogram_quantile(&walls, WALL_QUANTILE);
	ink->floor = (uint8_t)mz_histogram_quantile(&floors, FLOOR_QUANTILE);
	ink->threshold =
	    (uint8_t)(ink->floor + (ink->wall - ink->floor) * 45 / 100);
}

bool
mz_ink_init(struct mz_ink *ink, const struct mz_paper_tone *paper, bool local,
    const struct mz_wall_color *color, struct mz_error *err)
{
	const struct mz_pixels *pixels = paper->pixels;
	const struct filter filter = filter_for(color, paper->flip);
	uint8_t *row;

	if (!mz_plane_init(
		&ink->strength, pixels->width, pixels->height, err) ||
	    !mz_plane_init(&ink->hues, pixels->width, pixels->height, err))
		return false;
	row = mz_alloc(pixels->width, 3, err);
	if (row == NULL)
		return false;
	for (uint32_t y = 0; y < pixels->height; y++) {
		darkness_row(paper, local, y, row);
		filter_row(&filter, row, ink, y);
	}
	mz_free(row);
	if (is_noisy(&ink->strength))
		mz_plane_smooth(&ink->strength);
	find_levels(ink);
	return true;
}

void
mz_ink_free(struct mz_ink *ink)
{
	mz_plane_free(&ink->strength);
	mz_plane_free(&ink->hues);
}
