/* Has the readers propose to the judge, for each way of telling walls from
 * floor. The loops are nested: dark or light walls, even or uneven light, the
 * walls' colour, the blob that is taken for the core, and the blobs that join
 * it. Read it from the bottom up. */
#include "import/image/reading.h"

/* First comes the copy of the picture in which its maze is looked for: no
 * larger than its walls need, and without grain. */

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

/* Green stands for brightness here. */
static uint8_t
shade_at(const struct mz_pixels *pixels, uint32_t x, uint32_t y)
{
	return mz_pixel_at(pixels, x, y)[1];
}

static struct mz_histogram
count_shades(const struct mz_pixels *pixels)
{
	struct mz_histogram shades = { 0 };

	foreach_sampled_pos (at, pixels->width, pixels->height)
		mz_histogram_add(&shades, shade_at(pixels, at.x, at.y), 1);
	return shades;
}

/* Whether most pixels are nearer to the darkest shade than to the lightest. */
static bool
is_mostly_dark(const struct mz_pixels *pixels)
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

	foreach_sampled_pos (at, pixels->width - 1, pixels->height) {
		const uint32_t step = mz_abs_diff(shade_at(pixels, at.x, at.y),
		    shade_at(pixels, at.x + 1, at.y));

		mz_histogram_add(&steps, step, step <= MAX_GRAIN_STEP);
	}
	return mz_histogram_median(&steps);
}

/* Fills in a zeroed copy, which the caller frees either way. */
static bool
prepare_picture(const struct mz_pixels *whole, uint32_t reduction,
    struct mz_pixels *copy, struct mz_error *err)
{
	const uint32_t width = (whole->width + reduction - 1) / reduction;
	const uint32_t height = (whole->height + reduction - 1) / reduction;
	uint32_t grain;

	if (!mz_pixels_init(copy, width, height, err))
		return false;
	if (reduction == 1)
		memcpy(copy->rgb, whole->rgb, copy->cap);
	else
		foreach_pos (at, copy->width, copy->height)
			average(whole, at.x * reduction, at.y * reduction,
			    reduction, mz_pixel_at(copy, at.x, at.y));
	grain = measure_grain(copy);
	mz_filter_pixels(copy, MZ_BLUR,
	    (unsigned)(grain >= VISIBLE_GRAIN) + (grain >= HEAVY_GRAIN));
	return true;
}

/* The search. */

/* This many cores are tried, each with at least this share of the runs of the
 * first. Once the judge is sure, only a second maze is looked for, and that
 * needs a greater share. */
#define MAX_CORES 3U
#define MIN_CORE_SHARE 0.25
#define MIN_SECOND_SHARE 0.4

/* A core spans at least this share of the picture's shorter side. Anything
 * smaller is a letter, a detail of something else, or one block of a map. */
#define MIN_CORE_SIDE 0.12

/* Walls seldom fill most of a picture, so only this many colours are tried. */
#define UNLIKELY_COLORS 2U

/* A reading with ends and such a score is not looked for in other light. */
#define SETTLED_GRID 0.95
#define SETTLED_DRAWING 0.8

/* A good grid has this share of its floor in one piece, and of the core. */
#define GOOD_GRID 0.9

struct search {
	struct mz_judge *judge;
	struct mz_pixels picture;
	struct mz_paper_tone paper;
	struct mz_subject subject;
};

/* A grid that explains the core's walls leaves nothing to a drawing of them. */
static bool
has_good_grid(const struct search *search)
{
	const struct mz_reading *best = &search->judge->best;

	return mz_is_square(best) && !best->is_unwalled && best->doubts == 0 &&
	    best->color.is_light == search->subject.ink.color.is_light &&
	    best->connected * (1 - best->left_out) >= GOOD_GRID &&
	    mz_box_overlap(best->box, search->subject.core->box) >= GOOD_GRID &&
	    (double)mz_box_area(best->box) >=
	    GOOD_GRID * (double)mz_box_area(search->subject.core->box);
}

static void
try_core(struct search *search)
{
	struct mz_subject *subject = &search->subject;
	struct mz_judge *judge = search->judge;
	uint64_t last_area = 0, last_runs = 0;

	for (enum mz_grouping grouping = 0;
	     grouping < MZ_GROUPINGS && !mz_has_heard_enough(judge) &&
	     mz_subject_choose(subject, grouping);
	     grouping++) {
		if (judge->search == MZ_GRIDS_AND_DRAWINGS &&
		    mz_box_area(subject->box) != last_area)
			mz_propose_grids(subject, judge);
		last_area = mz_box_area(subject->box);
	}
	for (enum mz_grouping grouping = 0; grouping < MZ_EVERYTHING &&
	     !has_good_grid(search) && mz_subject_choose(subject, grouping);
	     grouping++) {
		if (subject->runs != last_runs)
			mz_propose_drawing(subject, judge);
		last_runs = subject->runs;
	}
}

static void
try_color(struct search *search, const struct mz_wall_color *color)
{
	struct mz_subject *subject = &search->subject;
	struct mz_judge *judge = search->judge;
	const double min_side = MIN_CORE_SIDE *
	    MZ_MIN(search->picture.width, search->picture.height);
	double first_runs = 0;

	if (!mz_subject_init(subject, &search->paper, color))
		return;
	for (unsigned i = 0; i < MAX_CORES; i++) {
		const bool was_sure = judge->is_sure;
		const double share =
		    was_sure ? MIN_SECOND_SHARE : MIN_CORE_SHARE;

		if (!mz_subject_next_core(
			subject, (uint64_t)(first_runs * share), min_side))
			break;
		first_runs = MZ_MAX(first_runs, subject->core->runs);
		judge->is_sure = false;
		try_core(search);
		judge->is_sure |= was_sure;
	}
	if (!mz_has_heard_enough(judge) && !color->is_local &&
	    judge->search == MZ_GRIDS_AND_DRAWINGS &&
	    (subject->core != NULL || mz_subject_next_core(subject, 0, 0)))
		mz_propose_map(subject, judge);
}

/* A reading that fills the picture may be the negative, on a dark ground. */
static bool
is_settled(const struct search *search)
{
	const struct mz_reading *best = &search->judge->best;

	return mz_has_heard_enough(search->judge) ||
	    (best->score >=
		    (mz_is_square(best) ? SETTLED_GRID : SETTLED_DRAWING) &&
		mz_maze_has_ends(&best->maze) &&
		mz_box_edges(best->box, search->picture.width,
		    search->picture.height) < 3);
}

static void
try_light(struct search *search, bool is_local, size_t max_colors)
{
	struct mz_judge *judge = search->judge;
	struct mz_wall_color colors[MZ_MAX_WALL_COLORS];
	size_t count;

	if (is_settled(search) ||
	    !mz_measure_darkness(&search->paper, is_local))
		return;
	count = mz_guess_wall_colors(&search->paper, colors);
	for (size_t i = 0;
	     i < MZ_MIN(count, max_colors) && !mz_has_heard_enough(judge); i++)
		try_color(search, &colors[i]);
}

/* Other light may show the ends that a flawless grid lacks, but not its
 * negative. */
static void
try_walls(struct search *search, bool are_light, size_t max_colors)
{
	const struct mz_reading *best = &search->judge->best;
	const bool is_flawless =
	    mz_is_square(best) && best->score == 1 && best->doubts == 0;

	if (is_settled(search) || is_flawless)
		return;
	if (mz_paper_tone_init(&search->paper, &search->picture, are_light,
		search->judge->err) &&
	    !search->paper.is_even)
		try_light(search, true, max_colors);
	try_light(search, false, max_colors);
	mz_paper_tone_free(&search->paper);
}

bool
mz_search_picture(
    const struct mz_pixels *whole, struct mz_judge *judge, struct mz_error *err)
{
	const uint32_t reduction = mz_choose_reduction(whole);
	struct search search = { .judge = judge };

	judge->err = err;
	if (prepare_picture(whole, reduction, &search.picture, err)) {
		const bool is_dark = is_mostly_dark(&search.picture);

		try_walls(&search, is_dark, MZ_MAX_WALL_COLORS);
		try_walls(&search, !is_dark, UNLIKELY_COLORS);
	}
	if (judge->best.kind != MZ_NO_READING)
		mz_picture_map_enlarge(&judge->best.maze.picture, reduction);
	judge->best.pitch *= reduction;
	judge->best.thickness *= reduction;
	mz_subject_free(&search.subject);
	mz_pixels_free(&search.picture);
	return err->status == MZ_OK;
}
