/* Finds marks in two ways. A blob is one if it has the size and shape of one.
 * In a grid, so is a position whose colour is unlike that of nearly all around
 * it, which a stretch of a route or the edge of a shadow never is. */
#include <limits.h>

#include "import/image/square.h"

/* In pitches: a blob is at least the first across and at most the second along.
 * Within the third of a gap, it is beside that. */
#define MIN_BREADTH 0.18
#define MAX_SIDE 2.2
#define BESIDE_GAP 1.3

/* A longer box than this, for its breadth, holds a line. */
#define MAX_ASPECT 2.5

/* A blob is plain to see if its box has this share of a cell, and more pixels
 * than the specks that JPEG leaves. No blob counts as more than BOLDEST. */
#define PLAIN_SHARE 0.05
#define SPECK_PIXELS 14
#define BOLDEST 3

/* A maze of at most this many pixels a side was drawn a pixel at a time. */
#define TINY_MAZE 100U

/* A word or art beside a gap is this many pitches across, unlike a speck, and
 * has less than this share of the maze's area, unlike a frame or a table. */
#define MIN_SIGN 0.3
#define MAX_SIGN_SHARE 0.25

/* A mark has this share of the colour in the maze, which a bit of a route or of
 * a tinted floor has not. */
#define MIN_COLOR_SHARE 0.2

/* A position's colour is the mean of a disc whose radius is this share of a
 * corridor, which keeps it off the walls. */
#define DISC_RADIUS 0.35

/* It is compared with those up to the first many positions away, of which the
 * second many may be like it, as its twin or the rest of a wide mark is. */
#define NEARBY 4U
#define MAX_ALIKE 2U

/* It is plain to see if it differs by this share of the floor's brightness, as
 * a ring does. Under COARSE_PITCH pixels, JPEG makes up to twice the noise. */
#define PLAIN_CONTRAST 0.25
#define COARSE_PITCH 12

/* No weaker position is listed. Colours that differ by under SAME_COLOR are too
 * weak even in the deepest shadow. */
#define MIN_STRENGTH 0.5
#define SAME_COLOR 8

/* A mark has a hue if that is this share of what sets it apart. */
#define MIN_HUE_SHARE 0.25

/* Marks that are closer than the first many pitches are one. Blocks have no
 * doorways to part them, so there the second holds for marks of one hue. */
#define SAME_MARK 0.75
#define SAME_BLOCKS 1.5

/* Of the parts of one mark, a coloured blob stands for any position on it, and
 * otherwise the strongest stands for all. */
static void
add_mark(struct mz_reading *reading, struct mz_found_mark mark)
{
	struct mz_found_mark *items = reading->marks.items;
	size_t count = 0;

	for (size_t i = 0; i < reading->marks.count; i++) {
		const struct mz_found_mark other = items[i];
		const double strength = MZ_MAX(mark.strength, other.strength);
		const double near =
		    reading->kind == MZ_BLOCKS && mark.hue == other.hue ?
		    SAME_BLOCKS :
		    SAME_MARK;

		if (!mz_pos_equals(mark.pos, other.pos) &&
		    mz_span(mark.middle, other.middle) >
			MZ_MAX(near * reading->pitch, other.radius)) {
			items[count++] = other;
		} else if (other.strength > mark.strength ||
		    (other.hue != MZ_NO_HUE &&
			other.radius >
			    (mark.hue != MZ_NO_HUE ? mark.radius : 0))) {
			mark = other;
			mark.strength = strength;
		}
	}
	reading->marks.count = MZ_MIN(count + 1, MZ_LISTED_MARKS);
	for (; count > 0 && items[count - 1].strength < mark.strength; count--)
		items[count] = items[count - 1];
	items[count] = mark;
}

/* Finds the open position that a blob is on, or the gap that it is beside. A
 * coloured one on the outer wall of a grid hides a gap. */
static bool
locate(const struct mz_reading *reading, struct mz_box box,
    struct mz_found_mark *mark)
{
	const struct mz_grid *grid = &reading->maze.grid;
	const struct mz_picture_map *map = &reading->maze.picture;
	const bool is_inside =
	    mz_picture_position(map, mark->middle, &mark->pos);

	if (is_inside && mz_grid_get(grid, mark->pos))
		return true;
	if (is_inside && mz_is_square(reading) && mark->hue != MZ_NO_HUE)
		return mz_grid_on_border(grid, mark->pos) &&
		    mz_grid_ways(grid, mark->pos) != 0;
	mark->is_outside = true;
	for (size_t i = 0; i < MZ_MIN(reading->gap_count, MZ_LISTED_GAPS);
	     i++) {
		mark->pos = reading->gaps[i];
		if (mz_box_distance(box, mz_picture_middle(map, mark->pos)) <=
		    BESIDE_GAP * reading->pitch)
			return true;
	}
	return false;
}

static bool
is_compact(const struct mz_reading *reading, struct mz_box box)
{
	return mz_box_side(box) <=
	    MZ_MIN(MAX_SIDE * reading->pitch, MAX_ASPECT * mz_box_breadth(box));
}

/* Within a grid, positions show most marks better than blobs do. Those that are
 * left are small ones in the walls' ink, and solid ones in a plain maze. */
static bool
is_mark(const struct mz_reading *reading, const struct mz_blob *blob,
    const struct mz_found_mark *mark, const double *areas)
{
	const double side = mz_box_side(blob->box);

	if (mark->hue == MZ_NO_HUE)
		return mz_is_square(reading) ?
		    2 * side < reading->pitch :
		    mz_is_blot(reading->subject, blob);
	if (mz_is_square(reading) &&
	    !mz_grid_on_border(&reading->maze.grid, mark->pos))
		return blob->area >= MZ_MAX(MZ_DOT_FILL * side * side,
					 MIN_COLOR_SHARE * areas[MZ_EVERY_HUE]);
	return blob->area >= MIN_COLOR_SHARE * areas[mark->hue];
}

/* Beside a gap, a blob of any shape is a sign, whose hue says nothing. In a
 * tiny maze, the only two dots of colour are marks whatever their size. */
static void
add_blob(struct mz_reading *reading, const struct mz_blob *blob,
    enum mz_hue hue, const double *areas)
{
	const double pitch = reading->pitch, cell = pitch * pitch;
	const double size = (double)mz_box_area(blob->box);
	const double plain =
	    MZ_MAX(PLAIN_SHARE * cell, MZ_MIN(SPECK_PIXELS, cell / 4));
	const bool is_one_of_two = hue != MZ_NO_HUE &&
	    reading->subject->colored.count == 2 &&
	    blob->area >=
		MZ_DOT_FILL * mz_box_side(blob->box) * mz_box_side(blob->box) &&
	    mz_box_side(reading->box) <= TINY_MAZE;
	struct mz_found_mark mark = { mz_box_middle(blob->box),
		mz_box_side(blob->box) / 2.0,
		MZ_MIN(sqrt(size / plain), BOLDEST), .hue = hue };

	if (blob->chosen ||
	    (!is_one_of_two &&
		mz_box_breadth(blob->box) < MIN_BREADTH * pitch) ||
	    size > MAX_SIGN_SHARE * (double)mz_box_area(reading->box) ||
	    !locate(reading, blob->box, &mark))
		return;
	if (is_one_of_two)
		mark.strength = BOLDEST;
	if (is_one_of_two ||
	    (is_compact(reading, blob->box) &&
		is_mark(reading, blob, &mark, areas)))
		add_mark(reading, mark);
	else if (mark.is_outside &&
	    mz_box_breadth(blob->box) >= MIN_SIGN * pitch)
		add_mark(reading,
		    (struct mz_found_mark){
			mark.middle, 0, 1, mark.pos, .is_outside = true });
}

static void
add_blobs(struct mz_reading *reading)
{
	const struct mz_subject *subject = reading->subject;
	double areas[MZ_HUES + 1] = { 0 };

	foreach_blob (blob, &subject->colored) {
		if (mz_box_area(blob->box) >= SPECK_PIXELS)
			reading->marks.dots[blob->kind] +=
			    is_compact(reading, blob->box) ? 1 : 2;
		if (mz_box_overlap(reading->box, blob->box) > 0) {
			areas[blob->kind] += blob->area;
			areas[MZ_EVERY_HUE] += blob->area;
		}
	}
	foreach_blob (blob, &subject->colored)
		add_blob(reading, blob, blob->kind, areas);
	foreach_blob (blob, &subject->blobs)
		add_blob(reading, blob, MZ_NO_HUE, areas);
}

static void
average_disc(const struct mz_pixels *pixels, struct mz_point middle,
    double radius, uint8_t *mean)
{
	/* These and their opposites are spread evenly over a disc. */
	static const struct mz_point spots[] = { { 0.20, 0.00 }, { 0.13, 0.33 },
		{ -0.34, 0.31 }, { -0.48, -0.24 }, { 0.05, -0.61 },
		{ 0.65, -0.19 }, { 0.45, 0.58 }, { -0.41, 0.68 },
		{ -0.83, -0.15 }, { -0.17, -0.87 }, { 0.79, -0.50 },
		{ 0.79, 0.58 } };
	unsigned sums[3] = { 0 };

	for (size_t i = 0; i < 2 * MZ_COUNT(spots); i++) {
		const struct mz_point at =
		    mz_along(middle, spots[i / 2], i % 2 ? radius : -radius);
		const uint8_t *rgb = mz_pixel_at(pixels,
		    (uint32_t)MZ_MIN(MZ_MAX(at.x, 0), pixels->width - 1),
		    (uint32_t)MZ_MIN(MZ_MAX(at.y, 0), pixels->height - 1));

		for (unsigned c = 0; c < 3; c++)
			sums[c] += rgb[c];
	}
	for (unsigned c = 0; c < 3; c++)
		mean[c] = (uint8_t)(sums[c] / (2 * MZ_COUNT(spots)));
}

/* Hue counts as well as shade, since specks and shadows change only that. */
static int
difference(const uint8_t *a, const uint8_t *b)
{
	const int red = a[0] - b[0], green = a[1] - b[1], blue = a[2] - b[2];
	const int most = MZ_MAX(red, MZ_MAX(green, blue));
	const int least = MZ_MIN(red, MZ_MIN(green, blue));

	return MZ_MAX(most, -least) + most - least;
}

/* Returns how much a position differs from all but MAX_ALIKE of its neighbours,
 * and sets `bare` to their colour that is furthest from the walls'. */
static int
oddness(const struct mz_reading *reading, const struct mz_pixels *colors,
    struct mz_pos pos, uint8_t *bare)
{
	const uint8_t flip = reading->color.is_light ? UINT8_MAX : 0;
	int least[MAX_ALIKE + 1] = { INT_MAX, INT_MAX, INT_MAX };

	memset(bare, flip, 3);
	foreach_pos (step, 2 * NEARBY + 1, 2 * NEARBY + 1) {
		const struct mz_pos near = { pos.x + step.x - NEARBY,
			pos.y + step.y - NEARBY };
		const uint8_t *color;
		int apart;

		if (!mz_grid_get(&reading->maze.grid, near) ||
		    mz_pos_equals(near, pos))
			continue;
		color = mz_pixel_at(colors, near.x, near.y);
		for (unsigned c = 0; c < 3; c++)
			bare[c] =
			    MZ_MAX(bare[c] ^ flip, color[c] ^ flip) ^ flip;
		apart = difference(mz_pixel_at(colors, pos.x, pos.y), color);
		for (unsigned i = MAX_ALIKE; i > 0; i--)
			least[i] =
			    MZ_MIN(least[i], MZ_MAX(least[i - 1], apart));
		least[0] = MZ_MIN(least[0], apart);
		if (least[MAX_ALIKE] < SAME_COLOR)
			return 0;
	}
	return least[MAX_ALIKE] < INT_MAX ? least[MAX_ALIKE] : 0;
}

/* A doorway counts for half, since the mark of a cell spills into it. */
static void
add_if_odd(struct mz_reading *reading, const struct mz_pixels *colors,
    struct mz_pos pos)
{
	const uint8_t *own = mz_pixel_at(colors, pos.x, pos.y);
	uint8_t bare[3], tint[3];
	const int odd = oddness(reading, colors, pos, bare);
	const double light = reading->color.is_light ?
	    UINT8_MAX :
	    MZ_MAX(mz_max_channel(bare), UINT8_MAX / 4);
	const double noise =
	    MZ_MIN(MZ_MAX(COARSE_PITCH / reading->pitch, 1), 2);
	struct mz_found_mark mark = { .pos = pos,
		.strength = MZ_MIN(odd, difference(own, bare)) /
		    (PLAIN_CONTRAST * light * noise) };

	if (reading->kind != MZ_BLOCKS && !mz_is_cell(pos))
		mark.strength /= 2;
	if (mark.strength < MIN_STRENGTH)
		return;
	for (unsigned c = 0; c < 3; c++)
		tint[c] = (uint8_t)((UINT8_MAX + own[c] - bare[c]) / 2);
	if (2 * mz_chroma(tint) > MIN_HUE_SHARE * odd)
		mark.hue = mz_hue_of(tint);
	mark.middle = mz_picture_middle(&reading->maze.picture, pos);
	add_mark(reading, mark);
}

void
mz_find_marks(struct mz_reading *reading)
{
	const struct mz_grid *grid = &reading->maze.grid;
	struct mz_pixels colors = { 0 };
	struct mz_patch cell;

	add_blobs(reading);
	if (!mz_is_square(reading) ||
	    !mz_pixels_init(
		&colors, grid->width, grid->height, reading->subject->err))
		return;
	cell = mz_patch_of(reading,
	    (struct mz_pos){ grid->width / 2 | 1, grid->height / 2 | 1 },
	    MZ_X_AXIS);
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(grid, &pos); pos.x++)
		average_disc(reading->subject->ink.pixels,
		    mz_picture_middle(&reading->maze.picture, pos),
		    DISC_RADIUS * MZ_MIN(cell.length, cell.width),
		    mz_pixel_at(&colors, pos.x, pos.y));
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(grid, &pos); pos.x++)
		add_if_odd(reading, &colors, pos);
	mz_pixels_free(&colors);
}
