/* Has the readers propose to the judge, for each way of telling walls from
 * floor. The loops are nested: dark or light walls, even or uneven light, the
 * walls' colour, the blob that is taken for the core, and the blobs that join
 * it. Read it from the bottom up. */
#include "import/image/reading.h"
#include "maze/ends.h"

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

/* A drawing with ends and this score is not looked for in other light. */
#define GOOD_SCORE 0.8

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
	const struct mz_subject *subject = &search->subject;

	return mz_is_square(best) && !best->is_unwalled && best->doubts == 0 &&
	    best->color.is_light == subject->ink.color.is_light &&
	    best->connected * (1 - best->left_out) >= GOOD_GRID &&
	    mz_box_overlap(best->box, subject->core->box) >= GOOD_GRID &&
	    (double)mz_box_area(best->box) >=
	    GOOD_GRID * (double)mz_box_area(subject->core->box);
}

static void
try_core(struct search *search)
{
	struct mz_subject *subject = &search->subject;
	struct mz_judge *judge = search->judge;
	uint64_t last_area = 0, last_runs = 0;

	for (enum mz_grouping grouping = 0;
	     grouping < MZ_GROUPINGS && !mz_has_heard_enough(judge) &&
	     mz_subject_choose(subject, grouping, judge->err);
	     grouping++) {
		if (judge->search == MZ_GRIDS_AND_DRAWINGS &&
		    mz_box_area(subject->box) != last_area)
			mz_propose_squares(subject, judge);
		last_area = mz_box_area(subject->box);
	}
	for (enum mz_grouping grouping = 0;
	     grouping < MZ_EVERYTHING && !has_good_grid(search) &&
	     mz_subject_choose(subject, grouping, judge->err);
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

	if (!mz_subject_init(subject, &search->paper, color, judge->err))
		return;
	for (unsigned i = 0; i < MAX_CORES &&
	     mz_subject_next_core(subject,
		 (uint64_t)(first_runs *
		     (judge->is_sure ? MIN_SECOND_SHARE : MIN_CORE_SHARE)),
		 min_side);
	     i++) {
		const bool was_sure = judge->is_sure;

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

static bool
is_settled(const struct mz_judge *judge)
{
	return mz_has_heard_enough(judge) ||
	    (judge->best.score >= GOOD_SCORE &&
		mz_maze_has_ends(&judge->best.maze));
}

static void
try_light(struct search *search, bool is_local, size_t max_colors)
{
	struct mz_judge *judge = search->judge;
	struct mz_wall_color colors[MZ_MAX_WALL_COLORS];
	size_t count;

	if (is_settled(judge) ||
	    !mz_measure_darkness(&search->paper, is_local, judge->err))
		return;
	count = mz_guess_wall_colors(&search->paper, colors);
	count = MZ_MIN(count, max_colors);
	for (size_t i = 0; i < count && !mz_has_heard_enough(judge); i++)
		try_color(search, &colors[i]);
}

/* Other light may show the ends that such a grid lacks, but not its negative.
 */
static bool
is_flawless(const struct mz_reading *reading)
{
	return mz_is_square(reading) && reading->score == 1 &&
	    reading->doubts == 0;
}

static void
try_walls(struct search *search, bool are_light, size_t max_colors)
{
	if (is_settled(search->judge) || is_flawless(&search->judge->best))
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
	if (mz_prepare_picture(whole, reduction, &search.picture, err)) {
		const bool is_dark = mz_is_mostly_dark(&search.picture);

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
