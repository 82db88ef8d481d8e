/* Each side of the maze is a line fitted to the outline of its ink as in
 * RANSAC, but through evenly spaced points instead of random ones. The four
 * intersections define a homography. */
#include "import/image/square.h"

/* Lines are tried through each pair of this many points of a side. */
#define TRIAL_POINTS 24U

/* This allows a tilt of some 30 degrees, with perspective on top. */
#define MAX_SLOPE 0.7

/* A line is scored on at most this many points. */
#define SCORED_POINTS 256U

/* A line must score this percentage of the length of the outline. It is low
 * because the short side of a long, tilted maze is only a small part of the
 * outline seen from that direction. */
#define MIN_INLIER_PERCENT 22

/* An inlier is within a pixel of its line, and one more for each so many pixels
 * of the maze's size, since a page curls. But it is within this fraction of the
 * pitch, or it could be another wall. */
#define SIZE_PER_TOLERANCE 150.0
#define MAX_TOLERANCE 0.25

/* Ink may lie this share of the maze's size outside the lines, where a page
 * curls. Anything further off is no part of the maze. */
#define MAX_BULGE 0.1

enum side { LEFT, TOP, RIGHT, BOTTOM, SIDES };

/* For each row, or each column, how far out the ink reaches on one side. The
 * left and top are mirrored in `mirror`, so that further out is always higher,
 * and 0 is no ink. */
struct outline {
	uint32_t *heights;
	uint32_t first, end; /* the indices that the maze spans */
	uint32_t mirror;
	double tolerance;
};

/* The height at a row or column i is slope * i + offset. */
struct line {
	double slope, offset;
};

struct mz_maze_frame
mz_upright_frame(struct mz_box box)
{
	return (struct mz_maze_frame){ { { 1, 0, 0, 0, 1, 0, 0, 0, 1 } },
		{ box.left, box.top }, .to = { box.right, box.bottom } };
}

/* Runs must come in reading order. */
static void
add_run(const struct outline outlines[SIDES], const struct mz_run *run)
{
	uint32_t *left = outlines[LEFT].heights + run->y;
	uint32_t *tops = outlines[TOP].heights;

	*left = MZ_MAX(*left, outlines[LEFT].mirror - run->from);
	outlines[RIGHT].heights[run->y] = run->to;
	for (uint32_t x = run->from; x < run->to; x++) {
		tops[x] = MZ_MAX(tops[x], outlines[TOP].mirror - run->y);
		outlines[BOTTOM].heights[x] = run->y + 1;
	}
}

/* Returns how far outside the line the ink is at an index. */
static double
residual(const struct outline *outline, struct line line, uint32_t index)
{
	return outline->heights[index] - line.slope * (index + 0.5) -
	    line.offset;
}

/* Counts the inliers, less half the points outside the line. Points inside it,
 * as at a gap in the outer wall, count for nothing. */
static int64_t
score(const struct outline *outline, struct line line)
{
	const uint32_t first = outline->first, end = outline->end;
	const uint32_t step = (end - first) / SCORED_POINTS + 1;
	int64_t sum = 0;

	for (uint32_t i = first; i < end; i += step) {
		const double off = residual(outline, line, i);

		if (off >= -outline->tolerance)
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

	for (uint32_t i = outline->first; i < outline->end; i++) {
		const double at = i + 0.5;

		if (fabs(residual(outline, line, i)) > outline->tolerance)
			continue;
		count++;
		sum_i += at;
		sum_d += outline->heights[i];
		sum_ii += at * at;
		sum_id += at * outline->heights[i];
	}
	if (count < 3)
		return line;
	line.slope =
	    (count * sum_id - sum_i * sum_d) / (count * sum_ii - sum_i * sum_i);
	line.offset = (sum_d - line.slope * sum_i) / count;
	return line;
}

static uint32_t
trial_point(const struct outline *outline, uint64_t index)
{
	return outline->first +
	    (uint32_t)((2 * index + 1) * (outline->end - outline->first) /
		(2 * TRIAL_POINTS));
}

static bool
fit_line(const struct outline *outline, struct line *best)
{
	const uint32_t length = outline->end - outline->first;
	int64_t best_score = 0;

	foreach_pos (pair, TRIAL_POINTS, TRIAL_POINTS) {
		const uint32_t a = trial_point(outline, pair.y);
		const uint32_t b = trial_point(outline, pair.x);
		struct line line;
		int64_t line_score;

		if (b <= a + length / 6)
			continue;
		line.slope =
		    ((double)outline->heights[b] - outline->heights[a]) /
		    (b - a);
		line.offset = outline->heights[a] - line.slope * (a + 0.5);
		line_score =
		    fabs(line.slope) <= MAX_SLOPE ? score(outline, line) : 0;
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

/* Whether two opposite sides of a rectangle could seem to be this long. */
static bool
may_be_opposite(double a, double b)
{
	return MZ_MIN(a, b) >= MZ_MAX(MZ_MAX(a, b) / 2, 3);
}

/* Returns false if the corners are upright, or no rectangle could look so. */
static bool
find_corners(const struct outline outlines[SIDES], struct mz_point at[SIDES])
{
	struct line lines[SIDES] = { { 0 } };

	for (enum side side = 0; side < SIDES; side++) {
		if (!fit_line(&outlines[side], &lines[side]))
			return false;
		if (side == LEFT || side == TOP)
			lines[side] = (struct line){ -lines[side].slope,
				outlines[side].mirror - lines[side].offset };
	}
	at[0] = intersection(lines[LEFT], lines[TOP]);
	at[1] = intersection(lines[RIGHT], lines[TOP]);
	at[2] = intersection(lines[RIGHT], lines[BOTTOM]);
	at[3] = intersection(lines[LEFT], lines[BOTTOM]);
	if (fabs(at[0].y - at[1].y) < 1 && fabs(at[1].x - at[2].x) < 1 &&
	    fabs(at[2].y - at[3].y) < 1 && fabs(at[3].x - at[0].x) < 1)
		return false;
	return may_be_opposite(at[1].x - at[0].x, at[2].x - at[3].x) &&
	    may_be_opposite(at[3].y - at[0].y, at[2].y - at[1].y);
}

/* Takes a rectangle at the origin to four corners, clockwise from the top left.
 * This is Heckbert's solution for the unit square, scaled. */
static struct mz_warp
warp_to_corners(struct mz_point size, const struct mz_point at[SIDES])
{
	const struct mz_point a = at[0], b = at[1], c = at[2], d = at[3];
	const struct mz_point skew = { a.x - b.x + c.x - d.x,
		a.y - b.y + c.y - d.y };
	const struct mz_point right = mz_along(b, c, -1);
	const struct mz_point bottom = mz_along(d, c, -1);
	const double area = right.x * bottom.y - bottom.x * right.y;
	const double g = (skew.x * bottom.y - bottom.x * skew.y) / area;
	const double h = (right.x * skew.y - skew.x * right.y) / area;

	return (struct mz_warp){ { (b.x - a.x + g * b.x) / size.x,
	    (d.x - a.x + h * d.x) / size.y, a.x, (b.y - a.y + g * b.y) / size.x,
	    (d.y - a.y + h * d.y) / size.y, a.y, g / size.x, h / size.y, 1 } };
}

/* Scaling the matrix does not change the transform, so the adjugate can stand
 * for the inverse. */
static struct mz_warp
inverse_of(const struct mz_warp *warp)
{
	const double *m = warp->m;
	struct mz_warp inverse;

	for (unsigned i = 0; i < 9; i++) {
		const unsigned r1 = (i + 1) % 3 * 3, r2 = (i + 2) % 3 * 3;
		const unsigned c1 = (i / 3 + 1) % 3, c2 = (i / 3 + 2) % 3;

		inverse.m[i] =
		    m[r1 + c1] * m[r2 + c2] - m[r1 + c2] * m[r2 + c1];
	}
	return inverse;
}

static void
frame_corners(const struct mz_blobs *blobs, const struct mz_point at[SIDES],
    struct mz_maze_frame *frame)
{
	const struct mz_point size = {
		(mz_span(at[0], at[1]) + mz_span(at[3], at[2])) / 2,
		(mz_span(at[0], at[3]) + mz_span(at[1], at[2])) / 2
	};
	const double bulge = MAX_BULGE * MZ_MAX(size.x, size.y);
	const struct mz_warp warp = warp_to_corners(size, at);
	const struct mz_warp back = inverse_of(&warp);

	*frame = (struct mz_maze_frame){ warp, .to = { size.x, size.y } };
	foreach_run (run, blobs) {
		const struct mz_point ink =
		    mz_warp_point(&back, mz_box_middle(mz_run_box(run)));

		if (!blobs->items[run->blob].chosen ||
		    !(ink.x > -bulge && ink.x < size.x + bulge &&
			ink.y > -bulge && ink.y < size.y + bulge))
			continue;
		frame->from[MZ_X_AXIS] = MZ_MIN(frame->from[MZ_X_AXIS], ink.x);
		frame->from[MZ_Y_AXIS] = MZ_MIN(frame->from[MZ_Y_AXIS], ink.y);
		frame->to[MZ_X_AXIS] = MZ_MAX(frame->to[MZ_X_AXIS], ink.x);
		frame->to[MZ_Y_AXIS] = MZ_MAX(frame->to[MZ_Y_AXIS], ink.y);
	}
}

bool
mz_fit_frame(const struct mz_subject *subject, struct mz_maze_frame *frame)
{
	const struct mz_box box = subject->box;
	const double tolerance =
	    MZ_MIN(1 + mz_box_side(box) / SIZE_PER_TOLERANCE,
		mz_subject_pitch(subject) * MAX_TOLERANCE);
	const uint32_t room = MZ_MAX(box.right, box.bottom);
	uint32_t *heights =
	    mz_alloc(SIDES * room, sizeof *heights, subject->err);
	struct outline outlines[SIDES];
	struct mz_point corners[SIDES];
	bool is_tilted;

	if (heights == NULL)
		return false;
	for (enum side side = 0; side < SIDES; side++)
		outlines[side] = (struct outline){ heights + side * room,
			side == LEFT || side == RIGHT ? box.top : box.left,
			side == LEFT || side == RIGHT ? box.bottom : box.right,
			room, tolerance };
	foreach_run (run, &subject->blobs)
		if (subject->blobs.items[run->blob].chosen)
			add_run(outlines, run);
	is_tilted = find_corners(outlines, corners);
	if (is_tilted)
		frame_corners(&subject->blobs, corners, frame);
	mz_free(heights);
	return is_tilted;
}
