#include "import/image/subject.h"

/* A gap between two runs of ink is a crack, and not a corridor, if a wall is at
 * least this many times as wide. */
#define CRACK_RATIO 4U

/* Most rows cross walls and corridors the short way, so these low quantiles of
 * the lengths of runs, and of the gaps between them, give their widths. */
#define THICKNESS_QUANTILE 0.4
#define CORRIDOR_QUANTILE 0.3

static bool
is_in_box(const struct mz_run *run, struct mz_box box)
{
	return run->y >= box.top && run->y < box.bottom &&
	    run->from >= box.left && run->to <= box.right;
}

static void
measure_widths(struct mz_subject *subject)
{
	const struct mz_blobs *blobs = &subject->blobs;
	const struct mz_blob *core = &blobs->items[subject->core];
	struct mz_histogram walls = { 0 }, gaps = { 0 };
	const struct mz_run *last = NULL;

	for (size_t i = 0; i < blobs->run_count; i++)
		if (blobs->runs[i].blob == subject->core)
			mz_histogram_add(
			    &walls, blobs->runs[i].to - blobs->runs[i].from, 1);
	subject->thickness = mz_histogram_quantile(&walls, THICKNESS_QUANTILE);
	for (size_t i = 0; i < blobs->run_count; i++) {
		const struct mz_run *run = &blobs->runs[i];

		if (!is_in_box(run, core->box) ||
		    mz_box_side(blobs->items[run->blob].box) <=
			3 * subject->thickness)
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

/* Returns a blob's count of runs, or far less if it may be the table round a
 * page: that reaches the picture's edges, and a row crosses it only twice. */
static uint32_t
core_score(const struct mz_subject *subject, const struct mz_blob *blob)
{
	const struct mz_box box = blob->box;
	const int edges = (box.left == 0) + (box.top == 0) +
	    (box.right == subject->width) + (box.bottom == subject->height);

	return edges >= 2 && 10 * blob->runs <= 23 * (box.bottom - box.top) ?
	    blob->runs / 16 :
	    blob->runs;
}

bool
mz_subject_init(
    struct mz_subject *subject, const struct mz_ink *ink, struct mz_error *err)
{
	const struct mz_blobs *blobs = &subject->blobs;

	subject->width = ink->strength.width;
	subject->height = ink->strength.height;
	subject->core = 0;
	if (!mz_find_blobs_above(&subject->blobs, &ink->strength,
		ink->threshold, MZ_8_CONNECTED, err))
		return false;
	for (size_t i = 1; i < blobs->count; i++)
		if (core_score(subject, &blobs->items[i]) >
		    core_score(subject, &blobs->items[subject->core]))
			subject->core = i;
	if (blobs->count > 0)
		measure_widths(subject);
	return true;
}

static bool
is_large(const struct mz_subject *subject, const struct mz_blob *blob)
{
	const uint32_t side = mz_box_side(blob->box);

	return 2 * side >= 5 * mz_subject_pitch(subject) ||
	    3 * side >= mz_box_side(subject->blobs.items[subject->core].box);
}

/* Whether a blob is a frame or a table. A frame encloses the core, and has only
 * about two runs a row. A table or a shadow reaches the edge of the picture,
 * and has far longer runs than the core. */
static bool
is_surround(const struct mz_subject *subject, const struct mz_blob *blob)
{
	const struct mz_blob *core = &subject->blobs.items[subject->core];
	const struct mz_box box = blob->box;
	const bool encloses = box.left < core->box.left &&
	    box.top < core->box.top && box.right > core->box.right &&
	    box.bottom > core->box.bottom;
	const bool at_edge = box.left == 0 || box.top == 0 ||
	    box.right == subject->width || box.bottom == subject->height;

	if (encloses && 4 * blob->runs <= 9 * (box.bottom - box.top))
		return true;
	return at_edge &&
	    blob->area / blob->runs > 6 * (core->area / core->runs);
}

static uint64_t
area_of(struct mz_box box)
{
	if (box.right <= box.left || box.bottom <= box.top)
		return 0;
	return (uint64_t)(box.right - box.left) * (box.bottom - box.top);
}

/* Whether two boxes share at least a fifth of the smaller one. */
static bool
overlaps(struct mz_box a, struct mz_box b)
{
	const struct mz_box shared = { MZ_MAX(a.left, b.left),
		MZ_MAX(a.top, b.top), MZ_MIN(a.right, b.right),
		MZ_MIN(a.bottom, b.bottom) };

	return 5 * area_of(shared) >= MZ_MIN(area_of(a), area_of(b));
}

static bool
is_candidate(
    const struct mz_subject *subject, size_t index, enum mz_grouping grouping)
{
	const struct mz_blob *blob = &subject->blobs.items[index];

	if (index == subject->core)
		return true;
	if (is_surround(subject, blob))
		return false;
	if (grouping == MZ_ALL_NEIGHBOURS)
		return blob->area > subject->thickness * subject->thickness / 2;
	if (grouping == MZ_OVERLAPPING &&
	    !overlaps(blob->box, subject->blobs.items[subject->core].box))
		return false;
	return is_large(subject, blob);
}

/* Marks each square of a coarse plane that has chosen ink in it. */
static void
mark_squares(
    const struct mz_blobs *blobs, uint32_t side, struct mz_plane *coarse)
{
	for (size_t i = 0; i < blobs->run_count; i++) {
		const struct mz_run *run = &blobs->runs[i];

		for (uint32_t x = run->from / side;
		     blobs->items[run->blob].chosen &&
		     x <= (run->to - 1) / side;
		     x++)
			mz_plane_row(coarse, run->y / side)[x] = 1;
	}
}

static size_t
group_at(const struct mz_blobs *groups, uint32_t x, uint32_t y)
{
	const struct mz_run *run = groups->runs;

	while (run->y < y || run->to <= x)
		run++;
	return run->blob;
}

/* Drops the chosen blobs that are not connected to the core in `coarse`. If one
 * of those has half as many runs as the core, and over three a row, it is taken
 * for a second maze. */
static void
keep_group_of_core(struct mz_subject *subject, uint32_t side,
    struct mz_plane *coarse, struct mz_blobs *groups)
{
	struct mz_blobs *blobs = &subject->blobs;
	const struct mz_run *run = blobs->runs;

	while (run->blob != subject->core)
		run++;
	groups->items[group_at(groups, run->from / side, run->y / side)]
	    .chosen = true;
	mz_paint_chosen(groups, coarse, 2);
	for (run = blobs->runs; run < blobs->runs + blobs->run_count; run++) {
		struct mz_blob *blob = &blobs->items[run->blob];

		if (blob->chosen &&
		    mz_plane_row(coarse, run->y / side)[run->from / side] !=
			2) {
			blob->chosen = false;
			subject->has_second_maze |=
			    2 * blob->runs > blobs->items[subject->core].runs &&
			    blob->runs > 3 * (blob->box.bottom - blob->box.top);
		}
	}
}

/* Keeps the chosen blobs that are linked to the core by steps of about a pitch,
 * by labelling a plane with one pixel for each square of that side. */
static bool
keep_neighbours(struct mz_subject *subject, struct mz_error *err)
{
	const uint32_t side = mz_subject_pitch(subject) + 1;
	struct mz_plane coarse = { 0 };
	struct mz_blobs groups = { 0 };
	bool ok = mz_plane_init(&coarse, subject->width / side + 1,
	    subject->height / side + 1, err);

	if (ok) {
		mark_squares(&subject->blobs, side, &coarse);
		ok = mz_find_blobs_above(
		    &groups, &coarse, 0, MZ_8_CONNECTED, err);
	}
	if (ok)
		keep_group_of_core(subject, side, &coarse, &groups);
	mz_blobs_free(&groups);
	mz_plane_free(&coarse);
	return ok;
}

bool
mz_subject_choose(
    struct mz_subject *subject, enum mz_grouping grouping, struct mz_error *err)
{
	struct mz_blobs *blobs = &subject->blobs;

	for (size_t i = 0; i < blobs->count; i++)
		blobs->items[i].chosen = is_candidate(subject, i, grouping);
	subject->has_second_maze = false;
	if (!keep_neighbours(subject, err))
		return false;
	subject->box = blobs->items[subject->core].box;
	subject->runs = 0;
	for (size_t i = 0; i < blobs->count; i++) {
		if (blobs->items[i].chosen) {
			subject->box =
			    mz_box_union(subject->box, blobs->items[i].box);
			subject->runs += blobs->items[i].runs;
		}
	}
	return true;
}
