#include "import/image/subject.h"

/* A gap between two runs of ink is a crack, and not a corridor, if a wall is at
 * least this many times as wide. */
#define CRACK_RATIO 4U

/* Most rows cross walls and corridors the short way, so these low quantiles of
 * the lengths of runs, and of the gaps between them, give their widths. */
#define THICKNESS_QUANTILE 0.4
#define CORRIDOR_QUANTILE 0.3

/* A blob that is no longer than this many thicknesses is a speck. */
#define MAX_SPECK 3U

/* The runs of a table or a shadow are this many times as long as a wall's. */
#define TABLE_RUN_RATIO 6

/* A large blob spans this many pitches, or this share of the core. */
#define LARGE_PITCHES 2.5
#define LARGE_SHARE 0.33

/* A blot has this many times the ink of a wall that is as long, or is a dot
 * this many times as wide. */
#define BLOT_INK 1.8

/* The two halves of a maze interlock, so their boxes overlap at least this. */
#define MIN_OVERLAP 0.2

bool
mz_subject_init(struct mz_subject *subject, const struct mz_paper_tone *paper,
    const struct mz_wall_color *color)
{
	struct mz_ink *ink = &subject->ink;
	uint8_t is_wall[256];

	subject->err = paper->err;
	subject->core = NULL;
	if (!mz_ink_init(ink, paper, color))
		return false;
	for (unsigned strength = 0; strength < sizeof is_wall; strength++)
		is_wall[strength] = strength > ink->threshold;
	return mz_find_blobs(&subject->blobs, &ink->walls, is_wall,
		   MZ_8_CONNECTED, paper->err) &&
	    mz_find_blobs(&subject->colored, &ink->hues, NULL, MZ_8_CONNECTED,
		paper->err);
}

static void
measure_widths(struct mz_subject *subject)
{
	const struct mz_blobs *blobs = &subject->blobs;
	const struct mz_box box = subject->core->box;
	const struct mz_run *last = NULL;
	struct mz_histogram walls = { 0 }, gaps = { 0 };

	foreach_run (run, blobs)
		if (&blobs->items[run->blob] == subject->core)
			mz_histogram_add(&walls, run->to - run->from, 1);
	subject->thickness = mz_histogram_quantile(&walls, THICKNESS_QUANTILE);
	foreach_run (run, blobs) {
		if (run->y < box.top || run->y >= box.bottom ||
		    run->from < box.left || run->to > box.right ||
		    mz_box_side(blobs->items[run->blob].box) <=
			MAX_SPECK * subject->thickness)
			continue;
		if (last != NULL && last->y == run->y &&
		    CRACK_RATIO * (run->from - last->to) > subject->thickness)
			mz_histogram_add(&gaps, run->from - last->to, 1);
		last = run;
	}
	subject->corridor = gaps.total > 0 ?
	    mz_histogram_quantile(&gaps, CORRIDOR_QUANTILE) :
	    subject->thickness;
}

bool
mz_subject_next_core(
    struct mz_subject *subject, uint64_t min_runs, double min_side)
{
	struct mz_blob *best = NULL;

	foreach_blob (blob, &subject->blobs)
		if (!blob->tried && blob->runs >= min_runs &&
		    mz_box_side(blob->box) >= min_side &&
		    (best == NULL || blob->runs > best->runs))
			best = blob;
	if (best == NULL)
		return false;
	best->tried = true;
	subject->core = best;
	measure_widths(subject);
	return true;
}

static bool
touches_edge(const struct mz_subject *subject, const struct mz_blob *blob)
{
	const struct mz_plane *picture = &subject->ink.walls;

	return mz_box_edges(blob->box, picture->width, picture->height) > 0;
}

/* What runs off the picture, where the core does not, may be the table. */
static bool
may_be_table(const struct mz_subject *subject, const struct mz_blob *blob)
{
	return touches_edge(subject, blob) &&
	    !touches_edge(subject, subject->core);
}

static bool
is_candidate(const struct mz_subject *subject, const struct mz_blob *blob)
{
	const struct mz_box core = subject->core->box;
	const uint32_t side = mz_box_side(blob->box);

	if (blob == subject->core)
		return true;
	if (touches_edge(subject, blob) &&
	    blob->area / blob->runs >
		TABLE_RUN_RATIO * (subject->core->area / subject->core->runs))
		return false;
	if (subject->grouping != MZ_NEIGHBORS &&
	    (mz_box_encloses(blob->box, core) || may_be_table(subject, blob)))
		return false;
	if (subject->grouping == MZ_EVERYTHING)
		return blob->area > subject->thickness * subject->thickness / 2;
	if (subject->grouping == MZ_OVERLAPPING &&
	    mz_box_overlap(blob->box, core) < MIN_OVERLAP)
		return false;
	return side >= LARGE_PITCHES * mz_subject_pitch(subject) ||
	    side >= LARGE_SHARE * mz_box_side(core);
}

/* Keeps the chosen blobs that are linked to the core by steps of about a pitch,
 * by labelling a plane with one pixel for each square of that side. */
static bool
keep_neighbors(const struct mz_subject *subject, struct mz_error *err)
{
	enum { CHOSEN = 1, LINKED };
	const struct mz_blobs *blobs = &subject->blobs;
	const uint32_t side = mz_subject_pitch(subject) + 1;
	struct mz_plane coarse = { 0 };
	struct mz_blobs groups = { 0 };

	if (!mz_plane_init(&coarse, subject->ink.walls.width / side + 1,
		subject->ink.walls.height / side + 1, err))
		return false;
	mz_paint_chosen(blobs, &coarse, side, CHOSEN);
	if (mz_find_blobs(&groups, &coarse, NULL, MZ_8_CONNECTED, err)) {
		const struct mz_run *core = blobs->runs, *square = groups.runs;

		while (&blobs->items[core->blob] != subject->core)
			core++;
		while (square->y < core->y / side ||
		    square->to <= core->from / side)
			square++;
		groups.items[square->blob].chosen = true;
		mz_paint_chosen(&groups, &coarse, 1, LINKED);
		foreach_run (run, blobs)
			blobs->items[run->blob].chosen &=
			    mz_plane_row(&coarse,
				run->y / side)[run->from / side] == LINKED;
	}
	mz_blobs_free(&groups);
	mz_plane_free(&coarse);
	return err->status == MZ_OK;
}

bool
mz_subject_choose(struct mz_subject *subject, enum mz_grouping grouping)
{
	subject->box = subject->core->box;
	subject->runs = 0;
	subject->grouping = grouping;
	foreach_blob (blob, &subject->blobs)
		blob->chosen = is_candidate(subject, blob);
	if (!keep_neighbors(subject, subject->err))
		return false;
	foreach_blob (blob, &subject->blobs) {
		/* As the core, it would give the same group, or the table. */
		blob->tried |= (blob->chosen || may_be_table(subject, blob)) &&
		    mz_box_overlap(blob->box, subject->core->box) >=
			MIN_OVERLAP &&
		    !mz_box_encloses(subject->core->box, blob->box);
		if (blob->chosen) {
			subject->box = mz_box_union(subject->box, blob->box);
			subject->runs += blob->runs;
		}
	}
	return true;
}

/* The outline of a coloured arrow is one too. */
bool
mz_is_blot(const struct mz_subject *subject, const struct mz_blob *blob)
{
	const uint32_t breadth = mz_box_breadth(blob->box);
	const uint32_t pitch = mz_subject_pitch(subject);

	if (!blob->chosen && mz_box_side(blob->box) <= 2 * pitch &&
	    mz_plane_under(&subject->ink.hues, mz_box_middle(blob->box)) !=
		MZ_NO_HUE)
		return true;
	if (blob->chosen || breadth > pitch)
		return false;
	return blob->area >
	    BLOT_INK * subject->thickness * mz_box_diagonal(blob->box) ||
	    (breadth > BLOT_INK * subject->thickness &&
		blob->area > MZ_DOT_FILL * mz_box_side(blob->box) *
			mz_box_side(blob->box));
}

void
mz_subject_free(struct mz_subject *subject)
{
	mz_plane_free(&subject->ink.walls);
	mz_plane_free(&subject->ink.any);
	mz_plane_free(&subject->ink.hues);
	mz_blobs_free(&subject->blobs);
	mz_blobs_free(&subject->colored);
}
