/* The outside is whatever a disc too wide for any corridor can reach from the
 * edge of the picture. The walls are then dilated a little, to close hairline
 * cracks. Both steps are thresholds on a distance transform. */
#include "import/image/enclosure.h"

#include <string.h>

#define MAX_DISC_RADIUS 120U /* pixels */

/* This quantile of the distance along ridges is half a corridor's width. */
#define RIDGE_QUANTILE 0.55

/* Walls are dilated by the lesser of these fractions of a corridor's width and
 * of a wall's, but by at least a pixel. They are left alone if corridors
 * are under 5 pixels wide. */
#define DILATION_OF_CORRIDOR 0.13
#define DILATION_OF_WALL 0.8

/* A smaller piece of floor, in squares of a corridor's width, is filled in. */
#define MIN_FLOOR_AREA 1.5

/* Half the mask of the 5-7-11 chamfer transform; the pass back mirrors it. */
static const struct {
	int x, y;
	unsigned length;
} steps[] = { { -1, 0, 5 }, { 0, -1, 5 }, { -1, -1, 7 }, { 1, -1, 7 },
	{ -2, -1, 11 }, { 2, -1, 11 }, { -1, -2, 11 }, { 1, -2, 11 } };

/* The sign is 1 for the pass from the top left, and -1 for the pass back. */
static void
chamfer_pass(uint16_t *distances, int64_t width, int64_t height, int sign)
{
	for (int64_t y = sign > 0 ? 0 : height - 1; y >= 0 && y < height;
	     y += sign) {
		for (int64_t x = sign > 0 ? 0 : width - 1; x >= 0 && x < width;
		     x += sign) {
			unsigned least = distances[y * width + x];

			for (size_t i = 0; least > 0 && i < MZ_COUNT(steps);
			     i++) {
				const int64_t nx = x + sign * steps[i].x;
				const int64_t ny = y + sign * steps[i].y;

				if (nx < 0 || nx >= width || ny < 0 ||
				    ny >= height)
					continue;
				least = MZ_MIN(least,
				    steps[i].length +
					distances[ny * width + nx]);
			}
			distances[y * width + x] = (uint16_t)least;
		}
	}
}

uint16_t *
mz_distance_transform(const struct mz_plane *set, struct mz_error *err)
{
	const size_t count = (size_t)set->width * set->height;
	uint16_t *distances = mz_alloc(count, sizeof *distances, err);

	if (distances == NULL)
		return NULL;
	for (size_t i = 0; i < count; i++)
		distances[i] = set->bytes[i] != 0 ? 0 : UINT16_MAX;
	chamfer_pass(distances, set->width, set->height, 1);
	chamfer_pass(distances, set->width, set->height, -1);
	return distances;
}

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
	job->from_walls = mz_distance_transform(&job->scratch, job->err);
	return job->from_walls != NULL;
}

/* The distance from the walls has a ridge down the middle of each corridor,
 * where it is half the corridor's width. */
static double
measure_corridor(const struct job *job)
{
	const uint32_t widest = job->enclosure->margin;
	const size_t width = job->scratch.width;
	const uint16_t *at = job->from_walls;
	struct mz_histogram ridges = { 0 };
	double radius;

	for (size_t i = width; i + width < job->area; i++) {
		const bool across = at[i] > at[i - 1] && at[i] >= at[i + 1],
			   down =
			       at[i] > at[i - width] && at[i] >= at[i + width];

		if ((across || down) && at[i] < widest * MZ_CHAMFER_UNIT)
			mz_histogram_add(&ridges, at[i], 1);
	}
	radius = mz_histogram_quantile(&ridges, RIDGE_QUANTILE);
	return MZ_MAX(2 * radius / MZ_CHAMFER_UNIT - 1, 1);
}

/* Labels each pixel as wall, floor or outside. Of the blobs in which the disc's
 * centre fits, the first holds the top left corner, and so is outside. */
static bool
label_regions(struct job *job)
{
	struct mz_enclosure *enclosure = job->enclosure;
	const double radius =
	    MZ_MIN(enclosure->corridor + 1, enclosure->margin - 2.0) *
	    MZ_CHAMFER_UNIT;
	const double dilation =
	    MZ_MIN(enclosure->corridor * DILATION_OF_CORRIDOR,
		DILATION_OF_WALL * job->thickness);
	const double thickening =
	    enclosure->corridor < 5 ? 0 : MZ_MAX(dilation, 1) * MZ_CHAMFER_UNIT;
	uint16_t *from_disc;

	for (size_t i = 0; i < job->area; i++)
		job->scratch.bytes[i] = job->from_walls[i] > radius;
	if (!mz_find_blobs_above(
		&job->blobs, &job->scratch, 0, MZ_4_CONNECTED, job->err))
		return false;
	memset(job->scratch.bytes, 0, job->area);
	job->blobs.items[0].chosen = true;
	mz_paint_chosen(&job->blobs, &job->scratch, 1);
	from_disc = mz_distance_transform(&job->scratch, job->err);
	if (from_disc == NULL)
		return false;
	for (size_t i = 0; i < job->area; i++) {
		uint8_t *region = &enclosure->regions.bytes[i];

		*region = from_disc[i] <= radius + MZ_CHAMFER_UNIT / 2 ?
		    MZ_REGION_OUTSIDE :
		    MZ_REGION_FLOOR;
		if (job->from_walls[i] <= thickening)
			*region = MZ_REGION_WALL;
		enclosure->inside += *region != MZ_REGION_OUTSIDE;
	}
	mz_free(from_disc);
	return true;
}

/* Turns tiny pieces of floor, such as a notch in the outer wall, into wall. */
static bool
fill_scraps(struct job *job)
{
	struct mz_enclosure *enclosure = job->enclosure;
	const double least =
	    MIN_FLOOR_AREA * enclosure->corridor * enclosure->corridor;

	for (size_t i = 0; i < job->area; i++)
		job->scratch.bytes[i] =
		    enclosure->regions.bytes[i] == MZ_REGION_FLOOR;
	if (!mz_find_blobs_above(
		&job->blobs, &job->scratch, 0, MZ_4_CONNECTED, job->err))
		return false;
	for (size_t i = 0; i < job->blobs.count; i++) {
		struct mz_blob *piece = &job->blobs.items[i];

		piece->chosen = piece->area < least;
		enclosure->floor += piece->area;
		enclosure->largest_floor =
		    MZ_MAX(enclosure->largest_floor, piece->area);
	}
	mz_paint_chosen(&job->blobs, &enclosure->regions, MZ_REGION_WALL);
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
	double least = INFINITY;

	for (size_t i = 0; i < blobs->run_count; i++) {
		const struct mz_run *run = &blobs->runs[i];
		const uint32_t x =
		    MZ_MAX(run->from, MZ_MIN((uint32_t)middle.x, run->to - 1));
		double apart;

		if (run->blob != index)
			continue;
		apart = mz_span(middle, (struct mz_point){ x, run->y });
		if (apart < least) {
			least = apart;
			best = (struct mz_pos){ x, run->y };
		}
	}
	return best;
}

/* A gap is a stretch of floor that meets the outside. */
static bool
find_gaps(struct job *job)
{
	struct mz_enclosure *enclosure = job->enclosure;
	const uint8_t *regions = enclosure->regions.bytes;
	const size_t width = enclosure->regions.width;

	memset(job->scratch.bytes, 0, job->area);
	for (size_t i = width; i + width < job->area; i++)
		job->scratch.bytes[i] = regions[i] == MZ_REGION_FLOOR &&
		    (regions[i - 1] == MZ_REGION_OUTSIDE ||
			regions[i + 1] == MZ_REGION_OUTSIDE ||
			regions[i - width] == MZ_REGION_OUTSIDE ||
			regions[i + width] == MZ_REGION_OUTSIDE);
	if (!mz_find_blobs_above(
		&job->blobs, &job->scratch, 0, MZ_8_CONNECTED, job->err))
		return false;
	enclosure->gap_count = job->blobs.count;
	for (size_t i = 0; i < MZ_MIN(job->blobs.count, 2); i++) {
		const struct mz_pos pos = middle_of(&job->blobs, i);

		enclosure->gaps[i] = (struct mz_pos){ pos.x - enclosure->margin,
			pos.y - enclosure->margin };
	}
	return true;
}

bool
mz_enclose(struct mz_enclosure *enclosure, const struct mz_subject *subject,
    struct mz_error *err)
{
	const uint32_t margin =
	    MZ_MIN(2 * subject->corridor, MAX_DISC_RADIUS) + 4;
	const uint32_t width = subject->width + 2 * margin,
		       height = subject->height + 2 * margin;
	struct job job = { .enclosure = enclosure,
		.area = (size_t)width * height,
		.thickness = subject->thickness,
		.err = err };
	bool ok;

	enclosure->margin = margin;
	ok = mz_plane_init(&enclosure->regions, width, height, err) &&
	    mz_plane_init(&job.scratch, width, height, err) &&
	    measure_from_walls(&job, &subject->blobs);
	if (ok)
		enclosure->corridor = measure_corridor(&job);
	ok = ok && label_regions(&job) && fill_scraps(&job) && find_gaps(&job);
	mz_free(job.from_walls);
	mz_blobs_free(&job.blobs);
	mz_plane_free(&job.scratch);
	return ok;
}
