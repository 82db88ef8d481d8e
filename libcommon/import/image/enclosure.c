#include "import/image/subject.h"

#include "maze/clearance.h"

/* The disc's radius, in corridors, and the margin that has room for it. That
 * also goes by the maze's side, since texture shrinks the first guess. */
#define DISC_RADIUS 1.25
#define MARGIN_CORRIDORS 2U
#define SIDE_PER_MARGIN 14U
#define MAX_MARGIN 160U

/* This quantile of the clearance along its ridges is half a corridor. */
#define RIDGE_QUANTILE 0.4

/* A crack is closed by thickening each wall by the lesser of these shares of a
 * corridor and of a wall. A way that NECK_SHARE would close is a neck.
 * Corridors of under MIN_SEALED pixels have no room for either. */
#define CRACK_OF_CORRIDOR 0.13
#define CRACK_OF_WALL 0.8
#define NECK_SHARE 0.2
#define MIN_SEALED 5

/* The blurred rim of a blot is this many pixels wide. Until the barriers are
 * raised, they are ERASED on both. */
#define RIM 2U
#define ERASED 1

/* A coloured line fills less than the first share of the square around it, and
 * is no wider than the second of a corridor. One that is longer than this many
 * corridors may be a route, and is the lowest of barriers. */
#define MAX_LINE_FILL 0.35
#define MAX_LINE_WIDTH 0.35
#define MAX_SHORT_LINE 2.5

/* A faint stroke is this many times as strong as this quantile of the floor. */
#define GRAIN_RATIO 2
#define GRAIN_QUANTILE 0.9

/* Colour on the floor may be a route or marks, and is this much of a shade. */
#define COLOR_AS_SHADE 0.25

struct job {
	struct mz_enclosure *enclosure;
	const struct mz_subject *subject;
	struct mz_grid open;	  /* set where there is no wall */
	struct mz_clearance room; /* from the walls */
	uint32_t margin;
	struct mz_error *err;
};

/* Raises the barriers on a run and a rim round it. The run is in the maze's
 * box, so the margin has room for that. */
static void
raise_run(const struct job *job, const struct mz_run *run, uint32_t rim,
    uint8_t barrier)
{
	const struct mz_enclosure *enclosure = job->enclosure;

	foreach_pos (at, run->to - run->from + 2 * rim, 1 + 2 * rim) {
		uint8_t *own =
		    mz_plane_row(&enclosure->barriers,
			(uint32_t)(run->y - enclosure->top) + at.y - rim) +
		    (run->from - enclosure->left) + at.x - rim;

		*own = MZ_MAX(*own, barrier);
	}
}

/* Loose blobs are walls too if they are within the maze's box, and no marks. */
static bool
draw_walls(struct job *job)
{
	const struct mz_subject *subject = job->subject;

	foreach_run (run, &subject->blobs) {
		const struct mz_blob *blob = &subject->blobs.items[run->blob];

		if (mz_box_overlap(subject->box, mz_run_box(run)) < 1)
			continue;
		if (mz_is_blot(subject, blob))
			raise_run(job, run, RIM, ERASED);
		else if (blob->chosen ||
		    (mz_box_encloses(subject->box, blob->box) &&
			mz_box_side(blob->box) > subject->thickness))
			mz_row_fill(
			    mz_grid_row(&job->open,
				(uint32_t)(run->y - job->enclosure->top)),
			    (uint32_t)(run->from - job->enclosure->left),
			    run->to - run->from);
	}
	mz_grid_invert(&job->open);
	return mz_clearance_init(
	    &job->room, &job->open, MZ_FLOOR_BEYOND, job->err);
}

static bool
is_ridge(const uint16_t *at, ptrdiff_t step)
{
	return *at > at[-step] && *at >= at[step] &&
	    at[-step] + at[step] < 2 * *at - MZ_CLEARANCE_UNIT / 2;
}

/* The clearance has a ridge down the middle of each corridor. Each counts by
 * its width, or the nooks in a hedge would outnumber the corridors. */
static double
measure_corridor(const struct job *job)
{
	struct mz_histogram ridges = { 0 };

	for (uint32_t y = 0; y < job->open.height; y++) {
		const uint16_t *at = mz_clearance_row(&job->room, y);

		for (uint32_t x = 0; x < job->open.width; x++, at++)
			if (*at < job->margin * MZ_CLEARANCE_UNIT &&
			    (is_ridge(at, 1) ||
				is_ridge(at, (ptrdiff_t)job->room.width)))
				mz_histogram_add(
				    &ridges, 2U * *at / MZ_CLEARANCE_UNIT, *at);
	}
	return MZ_MAX(mz_histogram_quantile(&ridges, RIDGE_QUANTILE), 2) - 1;
}

/* Of the pieces in which the disc's centre fits, the first holds the top left
 * corner, and so is outside. */
static void
find_outside(const struct job *job)
{
	const struct mz_plane barriers = job->enclosure->barriers;
	const double radius = MZ_CLEARANCE_UNIT *
	    MZ_MIN(DISC_RADIUS * job->enclosure->corridor + 1, job->margin - 2);
	struct mz_grid centers;
	struct mz_blobs pieces = { 0 };
	struct mz_clearance apart = { 0 };

	if (!mz_grid_init(&centers, barriers.width, barriers.height, job->err))
		return;
	foreach_pos (pos, barriers.width, barriers.height)
		if (mz_clearance_row(&job->room, pos.y)[pos.x] > radius)
			mz_grid_set(&centers, pos);
	mz_find_floors(&pieces, &centers, job->err);
	mz_grid_clear_all(&centers);
	foreach_run (run, &pieces)
		if (run->blob == 0)
			mz_row_fill(mz_grid_row(&centers, run->y), run->from,
			    run->to - run->from);
	mz_grid_invert(&centers);
	if (mz_clearance_init(&apart, &centers, MZ_FLOOR_BEYOND, job->err))
		foreach_pos (at, barriers.width, barriers.height)
			if (mz_clearance_row(&apart, at.y)[at.x] <=
			    radius + MZ_CLEARANCE_UNIT / 2)
				mz_plane_row(&barriers, at.y)[at.x] =
				    MZ_EXTERIOR;
	mz_free(apart.distances);
	mz_blobs_free(&pieces);
	mz_grid_free(&centers);
}

static uint8_t
strength_at(const struct job *job, struct mz_pos pos)
{
	if (mz_plane_row(&job->enclosure->barriers, pos.y)[pos.x] == ERASED)
		return 0;
	return mz_plane_at(&job->subject->ink.walls,
	    job->enclosure->left + pos.x, job->enclosure->top + pos.y);
}

/* Returns the strength that the grain of the floor stays under. */
static double
measure_grain(const struct job *job, double neck)
{
	struct mz_enclosure *enclosure = job->enclosure;
	const struct mz_ink *ink = &job->subject->ink;
	struct mz_histogram floor = { 0 };

	foreach_sampled_pos (pos, job->open.width, job->open.height) {
		if (mz_clearance_row(&job->room, pos.y)[pos.x] <= neck ||
		    mz_plane_at(&enclosure->barriers, pos.x, pos.y) ==
			MZ_EXTERIOR)
			continue;
		mz_histogram_add(&floor, strength_at(job, pos), 1);
		if (strength_at(job, pos) > ink->visible)
			enclosure->shaded++;
		else if (mz_plane_at(&ink->hues, enclosure->left + pos.x,
			     enclosure->top + pos.y) != MZ_NO_HUE)
			enclosure->shaded += COLOR_AS_SHADE;
	}
	enclosure->shaded /= (double)MZ_MAX(floor.total, 1);
	return MZ_MAX(ink->grain,
	    GRAIN_RATIO * mz_histogram_quantile(&floor, GRAIN_QUANTILE));
}

/* Returns a barrier that rises from `clear` to `solid`. */
static uint8_t
ramp(double value, double clear, double solid)
{
	if (value > solid)
		return MZ_SOLID;
	if (value <= clear)
		return MZ_CLEAR;
	return (
	    uint8_t)(1 + (MZ_SOLID - 2) * (value - clear) / (solid - clear));
}

static void
raise_barriers(const struct job *job, bool is_sealed)
{
	const struct mz_subject *subject = job->subject;
	const double corridor = job->enclosure->corridor;
	const double unit =
	    is_sealed && corridor >= MIN_SEALED ? MZ_CLEARANCE_UNIT : 0;
	const double crack = unit *
	    MZ_MAX(MZ_MIN(CRACK_OF_CORRIDOR * corridor,
		       CRACK_OF_WALL * subject->thickness),
		1);
	const double neck = unit * NECK_SHARE * corridor;
	const double grain = measure_grain(
	    job, MZ_CLEARANCE_UNIT * MZ_MAX(NECK_SHARE * corridor, 1));

	for (struct mz_pos pos = { 0, 0 }; pos.y < job->open.height; pos.y++) {
		const uint16_t *room = mz_clearance_row(&job->room, pos.y);
		uint8_t *row = mz_plane_row(&job->enclosure->barriers, pos.y);

		for (pos.x = 0; pos.x < job->open.width; pos.x++) {
			uint8_t by_ink, by_room;

			if (row[pos.x] == MZ_EXTERIOR)
				continue;
			by_room = ramp(-room[pos.x], -neck, -crack - 1);
			by_ink = ramp(strength_at(job, pos),
			    is_sealed ? grain : UINT8_MAX,
			    subject->ink.visible);
			row[pos.x] = MZ_MAX(by_ink, by_room);
		}
	}
}

/* A coloured line is crossed only if it must be. One that touches the outside
 * marks an entrance, and is no barrier. */
static void
raise_colored_lines(const struct job *job)
{
	const struct mz_enclosure *enclosure = job->enclosure;
	const struct mz_blobs *lines = &job->subject->colored;
	const double corridor = enclosure->corridor;

	foreach_blob (line, lines) {
		const double length =
		    MZ_MAX(mz_box_diagonal(line->box), line->runs);

		line->tried = mz_box_encloses(job->subject->box, line->box) &&
		    length > corridor / 2 &&
		    line->area < MAX_LINE_FILL * mz_box_side(line->box) *
			    mz_box_side(line->box) &&
		    line->area <
			MAX_LINE_WIDTH * length * MZ_MIN(length, corridor);
	}
	foreach_run (run, lines)
		lines->items[run->blob].tried &=
		    mz_plane_at(&enclosure->barriers,
			run->from - enclosure->left,
			run->y - enclosure->top) != MZ_EXTERIOR;
	foreach_run (run, lines)
		if (lines->items[run->blob].tried)
			raise_run(job, run, 1,
			    mz_box_diagonal(lines->items[run->blob].box) >
				    MAX_SHORT_LINE * corridor ?
				1 :
				MZ_SOLID - 1);
}

bool
mz_enclose(struct mz_enclosure *enclosure, const struct mz_subject *subject,
    bool is_sealed)
{
	const struct mz_box box = subject->box;
	const uint32_t margin =
	    MZ_MIN(MZ_MAX(MARGIN_CORRIDORS * (subject->corridor + 2),
		       mz_box_side(box) / SIDE_PER_MARGIN),
		MAX_MARGIN);
	const uint32_t width = box.right - box.left + 2 * margin,
		       height = box.bottom - box.top + 2 * margin;
	struct job job = { enclosure, subject, .margin = margin,
		.err = subject->err };

	enclosure->left = (int64_t)box.left - margin;
	enclosure->top = (int64_t)box.top - margin;
	if (mz_plane_init(&enclosure->barriers, width, height, job.err) &&
	    mz_grid_init(&job.open, width, height, job.err) &&
	    draw_walls(&job)) {
		enclosure->corridor = measure_corridor(&job);
		find_outside(&job);

		raise_barriers(&job, is_sealed);
		raise_colored_lines(&job);
	}
	mz_free(job.room.distances);
	mz_grid_free(&job.open);
	return job.err->status == MZ_OK;
}
