#include "import/image/enclosure.h"

#include <string.h>

/* This is the two-pass chamfer transform, with steps of 5, 7 and 11. */

static const struct {
	int x, y;
	uint16_t length;
} steps[] = { { -1, 0, 5 }, { 0, -1, 5 }, { -1, -1, 7 }, { 1, -1, 7 },
	{ -2, -1, 11 }, { 2, -1, 11 }, { -1, -2, 11 }, { 1, -2, 11 } };

/* The sign is 1 for the pass from the top left, and -1 for the pass back. */
static void
pass(uint16_t *clearances, int64_t width, int64_t height, int sign)
{
	for (int64_t y = sign > 0 ? 0 : height - 1; y >= 0 && y < height;
	     y += sign) {
		for (int64_t x = sign > 0 ? 0 : width - 1; x >= 0 && x < width;
		     x += sign) {
			unsigned least = clearances[y * width + x];

			for (size_t i = 0; least > 0 && i < MZ_COUNT(steps);
			     i++) {
				const int64_t from_x = x + sign * steps[i].x,
					      from_y = y + sign * steps[i].y;

				if (from_x >= 0 && from_x < width &&
				    from_y >= 0 && from_y < height)
					least = MZ_MIN(least,
					    (unsigned)
						    clearances[from_y * width +
							from_x] +
						steps[i].length);
			}
			clearances[y * width + x] = (uint16_t)least;
		}
	}
}

uint16_t *
mz_find_clearances(const struct mz_plane *set, struct mz_error *err)
{
	const size_t count = (size_t)set->width * set->height;
	uint16_t *clearances = mz_alloc(count, sizeof *clearances, err);

	if (clearances == NULL)
		return NULL;
	for (size_t i = 0; i < count; i++)
		clearances[i] = set->bytes[i] != 0 ? 0 : UINT16_MAX;
	pass(clearances, set->width, set->height, 1);
	pass(clearances, set->width, set->height, -1);
	return clearances;
}

/* The outside is all that a disc can reach, rolling in from the edge, if it is
 * too wide for any corridor. Walls are then thickened a little, which closes
 * hairline cracks. */

#define WIDEST_DISC 120U

struct job {
	struct mz_enclosure *enclosure;
	struct mz_plane scratch;
	struct mz_blobs blobs;
	uint16_t *from_walls;
	size_t area;
	uint32_t thickness; /* of the walls */
	struct mz_error *err;
};

static bool
measure_from_walls(struct job *job, const struct mz_blobs *walls)
{
	const uint32_t margin = job->enclosure->margin;

	for (size_t i = 0; i < walls->run_count; i++) {
		const struct mz_run *run = &walls->runs[i];

		if (walls->items[run->blob].chosen)
			memset(mz_plane_row(&job->scratch, run->y + margin) +
				run->from + margin,
			    1, run->to - run->from);
	}
	job->from_walls = mz_find_clearances(&job->scratch, job->err);
	return job->from_walls != NULL;
}

/* Down the middle of a corridor the clearance is greatest, and is half the
 * width. */
static double
measure_corridor(const struct job *job, uint32_t widest)
{
	const size_t width = job->scratch.width;
	const uint16_t *at = job->from_walls;
	struct mz_histogram ridges = { 0 };

	for (size_t i = width; i + width < job->area; i++) {
		const bool across = at[i] > at[i - 1] && at[i] >= at[i + 1],
			   down =
			       at[i] > at[i - width] && at[i] >= at[i + width];

		if ((across || down) && at[i] < widest * MZ_CLEARANCE_UNIT)
			mz_histogram_add(&ridges, at[i], 1);
	}
	return MZ_MAX(
	    2.0 * mz_histogram_quantile(&ridges, 0.55) / MZ_CLEARANCE_UNIT - 1,
	    1);
}

/* Sorts the pixels into wall, floor and outside. Of the patches where the
 * disc's centre can lie, the first holds the top left corner, and so is
 * outside. */
static bool
lay_ground(struct job *job)
{
	struct mz_enclosure *enclosure = job->enclosure;
	const double radius =
	    MZ_MIN(enclosure->corridor + 1, enclosure->margin - 2.0) *
	    MZ_CLEARANCE_UNIT;
	const double thickening = enclosure->corridor < 5 ?
	    0 :
	    MZ_MAX(
		MZ_MIN(enclosure->corridor * 0.13, 0.8 * job->thickness), 1) *
		MZ_CLEARANCE_UNIT;
	uint16_t *from_disc;

	for (size_t i = 0; i < job->area; i++)
		job->scratch.bytes[i] = job->from_walls[i] > radius;
	if (!mz_find_blobs_above(
		&job->blobs, &job->scratch, 0, MZ_BY_SIDES, job->err))
		return false;
	memset(job->scratch.bytes, 0, job->area);
	job->blobs.items[0].chosen = true;
	mz_paint_chosen(&job->blobs, &job->scratch, 1);
	from_disc = mz_find_clearances(&job->scratch, job->err);
	if (from_disc == NULL)
		return false;
	for (size_t i = 0; i < job->area; i++) {
		uint8_t *ground = &enclosure->ground.bytes[i];

		*ground = from_disc[i] <= radius + MZ_CLEARANCE_UNIT / 2 ?
		    MZ_GROUND_OUTSIDE :
		    MZ_GROUND_FLOOR;
		if (job->from_walls[i] <= thickening)
			*ground = MZ_GROUND_WALL;
		enclosure->inside += *ground != MZ_GROUND_OUTSIDE;
	}
	mz_free(from_disc);
	return true;
}

/* A scrap of floor, such as a notch in the outer wall, is no part of the maze.
 */
static bool
drop_scraps(struct job *job)
{
	struct mz_enclosure *enclosure = job->enclosure;
	const double least = 1.5 * enclosure->corridor * enclosure->corridor;

	for (size_t i = 0; i < job->area; i++)
		job->scratch.bytes[i] =
		    enclosure->ground.bytes[i] == MZ_GROUND_FLOOR;
	if (!mz_find_blobs_above(
		&job->blobs, &job->scratch, 0, MZ_BY_SIDES, job->err))
		return false;
	for (size_t i = 0; i < job->blobs.count; i++) {
		struct mz_blob *piece = &job->blobs.items[i];

		piece->chosen = piece->area < least;
		enclosure->floor += piece->area;
		enclosure->largest_floor =
		    MZ_MAX(enclosure->largest_floor, piece->area);
	}
	mz_paint_chosen(&job->blobs, &enclosure->ground, MZ_GROUND_WALL);
	return true;
}

/* Returns the pixel of a blob that is nearest to the middle of its box. */
static struct mz_pos
middle_of(const struct mz_blobs *blobs, size_t index)
{
	const struct mz_box box = blobs->items[index].box;
	const struct mz_point middle = { (box.left + box.right - 1) / 2.0,
		(box.top + box.bottom - 1) / 2.0 };
	struct mz_pos best = { 0, 0 };
	double least = -1;

	for (const struct mz_run *run = blobs->runs;
	     run < blobs->runs + blobs->run_count; run++) {
		const struct mz_pos pos = {
			MZ_MAX(
			    run->from, MZ_MIN((uint32_t)middle.x, run->to - 1)),
			run->y
		};
		double apart;

		if (run->blob != index)
			continue;
		apart = mz_span(middle, (struct mz_point){ pos.x, pos.y });
		if (least < 0 || apart < least) {
			least = apart;
			best = pos;
		}
	}
	return best;
}

/* A gap is a stretch of floor that meets the outside. */
static bool
find_gaps(struct job *job)
{
	struct mz_enclosure *enclosure = job->enclosure;
	const uint8_t *ground = enclosure->ground.bytes;
	const size_t width = enclosure->ground.width;

	memset(job->scratch.bytes, 0, job->area);
	for (size_t i = width; i + width < job->area; i++)
		job->scratch.bytes[i] = ground[i] == MZ_GROUND_FLOOR &&
		    (ground[i - 1] == MZ_GROUND_OUTSIDE ||
			ground[i + 1] == MZ_GROUND_OUTSIDE ||
			ground[i - width] == MZ_GROUND_OUTSIDE ||
			ground[i + width] == MZ_GROUND_OUTSIDE);
	if (!mz_find_blobs_above(
		&job->blobs, &job->scratch, 0, MZ_BY_CORNERS_TOO, job->err))
		return false;
	enclosure->gap_count = job->blobs.count;
	for (size_t i = 0; i < MZ_MIN(job->blobs.count, 2); i++) {
		const struct mz_pos pos = middle_of(&job->blobs, i);

		enclosure->gaps[i] = (struct mz_pos){ pos.x - enclosure->margin,
			pos.y - enclosure->margin };
	}
	return true;
}

static bool
enclose(struct job *job, const struct mz_blobs *walls)
{
	struct mz_enclosure *enclosure = job->enclosure;

	if (!measure_from_walls(job, walls))
		return false;
	enclosure->corridor = measure_corridor(job, enclosure->margin);
	if (!lay_ground(job) || !drop_scraps(job))
		return false;
	return find_gaps(job);
}

bool
mz_enclose(struct mz_enclosure *enclosure, const struct mz_subject *subject,
    struct mz_error *err)
{
	const uint32_t margin = MZ_MIN(2 * subject->corridor, WIDEST_DISC) + 4;
	const uint32_t width = subject->width + 2 * margin,
		       height = subject->height + 2 * margin;
	struct job job = { .enclosure = enclosure,
		.area = (size_t)width * height,
		.thickness = subject->thickness,
		.err = err };
	bool ok;

	enclosure->margin = margin;
	ok = mz_plane_init(&enclosure->ground, width, height, err) &&
	    mz_plane_init(&job.scratch, width, height, err) &&
	    enclose(&job, &subject->blobs);
	mz_free(job.from_walls);
	mz_blobs_free(&job.blobs);
	mz_plane_free(&job.scratch);
	return ok;
}
