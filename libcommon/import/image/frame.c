/* Each side of the maze is a line fitted to the outline of its ink as in
 * RANSAC, but through evenly spaced points instead of random ones. The four
 * intersections define a homography, through which the ink is resampled. */
#include "import/image/frame.h"

/* Lines are tried through each pair of this many points of a side. */
#define TRIAL_POINTS 24U

/* This allows a tilt of some 20 degrees, with perspective on top. */
#define MAX_SLOPE 0.5

/* A line must score this percentage of the length of the outline. It is low
 * because the short side of a long, tilted maze is only a small part of the
 * outline seen from that direction. */
#define MIN_INLIER_PERCENT 22

/* An inlier is within a pixel of its line, and one more for each so many pixels
 * of the maze's size, but at most within this fraction of the pitch. */
#define SIZE_PER_TOLERANCE 300.0
#define MAX_TOLERANCE 0.25

/* A small picture is enlarged at most so many times, and to under so many
 * pixels. */
#define MAX_ZOOM 4
#define MAX_ZOOMED_AREA 3e6

#define NO_INK (-1)

enum side { LEFT, TOP, RIGHT, BOTTOM, SIDES };

/* For each row, or each column, where the ink begins as seen from one side. */
struct outline {
	int32_t *depths;
	uint32_t count;
	int outwards; /* the sign of a step out of the maze */
	double tolerance;
};

/* The depth at a row or column i is slope * i + offset. */
struct line {
	double slope, offset;
};

struct mz_quadrilateral
mz_corners_of_box(struct mz_box box)
{
	return (struct mz_quadrilateral){ { { box.left, box.top },
	    { box.right, box.top }, { box.right, box.bottom },
	    { box.left, box.bottom } } };
}

/* Moves the outline out to a depth, unless it is further out already. */
static void
extend_outline(struct outline *outline, uint32_t index, uint32_t depth)
{
	int32_t *known = &outline->depths[index];

	if (*known == NO_INK ||
	    ((int32_t)depth - *known) * outline->outwards > 0)
		*known = (int32_t)depth;
}

static void
trace_outlines(const struct mz_blobs *blobs, struct outline outlines[SIDES])
{
	for (size_t i = 0; i < blobs->run_count; i++) {
		const struct mz_run *run = &blobs->runs[i];

		if (!blobs->items[run->blob].chosen)
			continue;
		extend_outline(&outlines[LEFT], run->y, run->from);
		extend_outline(&outlines[RIGHT], run->y, run->to);
		for (uint32_t x = run->from; x < run->to; x++) {
			extend_outline(&outlines[TOP], x, run->y);
			extend_outline(&outlines[BOTTOM], x, run->y + 1);
		}
	}
}

/* Returns how far outside the line the ink is at an index. */
static double
residual(const struct outline *outline, struct line line, uint32_t index)
{
	return (outline->depths[index] - line.slope * (index + 0.5) -
		   line.offset) *
	    outline->outwards;
}

/* Counts the inliers, less half the points outside the line. Points inside it,
 * as at a gap in the outer wall, count for nothing. */
static int64_t
score(const struct outline *outline, struct line line, uint32_t first,
    uint32_t end)
{
	const uint32_t step = (end - first) / 256 + 1;
	int64_t sum = 0;

	for (uint32_t i = first; i < end; i += step) {
		const double off = residual(outline, line, i);

		if (outline->depths[i] != NO_INK && off >= -outline->tolerance)
			sum += off <= outline->tolerance ? 2 * (int64_t)step :
							   -(int64_t)step;
	}
	return sum / 2;
}

/* Fits the line again, by least squares, to the points that are near it. */
static struct line
refine(const struct outline *outline, struct line line)
{
	double count = 0, sum_i = 0, sum_d = 0, sum_ii = 0, sum_id = 0;

	for (uint32_t i = 0; i < outline->count; i++) {
		const double at = i + 0.5;

		if (outline->depths[i] == NO_INK ||
		    fabs(residual(outline, line, i)) > outline->tolerance)
			continue;
		count++;
		sum_i += at;
		sum_d += outline->depths[i];
		sum_ii += at * at;
		sum_id += at * outline->depths[i];
	}
	if (count < 3)
		return line;
	line.slope =
	    (count * sum_id - sum_i * sum_d) / (count * sum_ii - sum_i * sum_i);
	line.offset = (sum_d - line.slope * sum_i) / count;
	return line;
}

static uint32_t
trial_point(uint64_t index, uint32_t length)
{
	return (uint32_t)((2 * index + 1) * length / (2 * TRIAL_POINTS));
}

static bool
fit_line(const struct outline *outline, uint32_t first, uint32_t end,
    struct line *best)
{
	const uint32_t length = end - first;
	int64_t best_score = 0;

	for (uint32_t pair = 0; pair < TRIAL_POINTS * TRIAL_POINTS; pair++) {
		const uint32_t a =
		    first + trial_point(pair / TRIAL_POINTS, length);
		const uint32_t b =
		    first + trial_point(pair % TRIAL_POINTS, length);
		struct line line;
		int64_t line_score;

		if (b <= a + length / 6 || outline->depths[a] == NO_INK ||
		    outline->depths[b] == NO_INK)
			continue;
		line.slope =
		    (double)(outline->depths[b] - outline->depths[a]) / (b - a);
		line.offset = outline->depths[a] - line.slope * (a + 0.5);
		line_score = fabs(line.slope) <= MAX_SLOPE ?
		    score(outline, line, first, end) :
		    0;
		if (line_score > best_score) {
			best_score = line_score;
			*best = line;
		}
	}
	if (100 * best_score < MIN_INLIER_PERCENT * (int64_t)length)
		return false;
	*best = refine(outline, refine(outline, *best));
	return true;
}

/* `vertical` gives x from y, and `horizontal` gives y from x. */
static struct mz_point
intersection(struct line vertical, struct line horizontal)
{
	const double x =
	    (vertical.slope * horizontal.offset + vertical.offset) /
	    (1 - vertical.slope * horizontal.slope);

	return (struct mz_point){ x, horizontal.slope * x + horizontal.offset };
}

/* Whether the corners make a shape that a rectangle could look like. */
static bool
is_plausible(const struct mz_quadrilateral *corners)
{
	const struct mz_point *at = corners->at;
	const double top = at[1].x - at[0].x, bottom = at[2].x - at[3].x;
	const double left = at[3].y - at[0].y, right = at[2].y - at[1].y;

	return MZ_MIN(top, bottom) >= MZ_MAX(MZ_MAX(top, bottom) / 2, 3) &&
	    MZ_MIN(left, right) >= MZ_MAX(MZ_MAX(left, right) / 2, 3);
}

static bool
fit_sides(const struct mz_subject *subject, struct outline outlines[SIDES],
    struct mz_quadrilateral *corners)
{
	const struct mz_box box = subject->box;
	struct line lines[SIDES] = { { 0 } };

	trace_outlines(&subject->blobs, outlines);
	for (enum side side = 0; side < SIDES; side++) {
		const bool by_rows = side == LEFT || side == RIGHT;

		if (!fit_line(&outlines[side], by_rows ? box.top : box.left,
			by_rows ? box.bottom : box.right, &lines[side]))
			return false;
	}
	*corners =
	    (struct mz_quadrilateral){ { intersection(lines[LEFT], lines[TOP]),
		intersection(lines[RIGHT], lines[TOP]),
		intersection(lines[RIGHT], lines[BOTTOM]),
		intersection(lines[LEFT], lines[BOTTOM]) } };
	return is_plausible(corners);
}

bool
mz_fit_corners(const struct mz_subject *subject,
    struct mz_quadrilateral *corners, struct mz_error *err)
{
	const double tolerance =
	    MZ_MIN(1 + mz_box_side(subject->box) / SIZE_PER_TOLERANCE,
		mz_subject_pitch(subject) * MAX_TOLERANCE);
	struct outline outlines[SIDES];
	bool ok = true;

	for (enum side side = 0; side < SIDES; side++) {
		struct outline *outline = &outlines[side];

		outline->count = side == LEFT || side == RIGHT ?
		    subject->height :
		    subject->width;
		outline->outwards = side == LEFT || side == TOP ? -1 : 1;
		outline->tolerance = tolerance;
		outline->depths =
		    mz_alloc(outline->count, sizeof *outline->depths, err);
		ok &= outline->depths != NULL;
		for (uint32_t i = 0; ok && i < outline->count; i++)
			outline->depths[i] = NO_INK;
	}
	ok = ok && fit_sides(subject, outlines, corners);
	for (enum side side = 0; side < SIDES; side++)
		mz_free(outlines[side].depths);
	return ok;
}

/* Walls that are only a few pixels apart are found better in an enlargement. */
static uint32_t
choose_zoom(double area, uint32_t pitch)
{
	uint32_t zoom = 1;

	while (zoom < MAX_ZOOM && zoom * pitch < MZ_ROOMY_PITCH &&
	    area * (zoom + 1) * (zoom + 1) < MAX_ZOOMED_AREA)
		zoom++;
	return zoom;
}

bool
mz_rectify(struct mz_rectified *rectified, const struct mz_ink *ink,
    const struct mz_quadrilateral *corners, uint32_t pitch,
    struct mz_error *err)
{
	const struct mz_point *at = corners->at;
	const double across =
	    (mz_span(at[0], at[1]) + mz_span(at[3], at[2])) / 2;
	const double down = (mz_span(at[0], at[3]) + mz_span(at[1], at[2])) / 2;
	const uint32_t zoom = choose_zoom(across * down, pitch);
	const uint32_t margin = zoom * (2 + MZ_MIN(pitch / 6, 30));
	const uint32_t width = (uint32_t)(across * zoom + 0.5),
		       height = (uint32_t)(down * zoom + 0.5);
	struct mz_warp warp =
	    mz_warp_to_corners((struct mz_point){ width, height }, at);

	/* The origin moves to the corner of the margin. */
	for (unsigned row = 0; row < 9; row += 3)
		warp.m[row + 2] -= (warp.m[row] + warp.m[row + 1]) * margin;
	if (!mz_plane_init(&rectified->plane, width + 2 * margin,
		height + 2 * margin, err))
		return false;
	rectified->warp = warp;
	rectified->margin = margin;
	rectified->zoom = zoom;
	rectified->threshold = ink->threshold;
	for (uint32_t y = 0; y < rectified->plane.height; y++) {
		uint8_t *row = mz_plane_row(&rectified->plane, y);

		for (uint32_t x = 0; x < rectified->plane.width; x++)
			row[x] = mz_plane_bilinear(&ink->strength,
			    mz_warp_point(
				&warp, (struct mz_point){ x + 0.5, y + 0.5 }));
	}
	return true;
}
