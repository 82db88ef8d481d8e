#include "import/image/square.h"

/* These bound the sides of a mark's box, in pitches, and their ratio. */
#define MIN_BREADTH 0.18
#define MAX_SIDE 2.2
#define MAX_ASPECT 2.5

/* Blobs are parts of one mark if their boxes overlap by this share, as the
 * spots of a ladybird, a letter on a disc and the fringes of JPEG do. */
#define SAME_MARK 0.5

/* A mark with under this share of the area of another of its colour is a scrap,
 * and with under the second share of any other. */
#define SCRAP_SHARE 0.45
#define SPECK_SHARE 0.12

/* A mark lies within this many pitches of the middle of its position. */
#define MAX_OFFSET 0.6

/* JPEG leaves specks of colour of under this many pixels, or this share of a
 * cell. They must not take the place of a gap. */
#define MIN_MARK_AREA 10
#define MIN_MARK_SHARE 0.04

/* A cell of this many pixels, with this share of the walls' ink, has a mark. */
#define MIN_MARKED_CELL 4
#define MIN_MARK_INK 0.35

/* A line is longer than the first many pitches, and has a knob where a disc of
 * the second many corridors fits in it. */
#define MIN_LINE 1.2
#define KNOB_RADIUS 0.25

/* A knob fills this share of its box, as a bend in a route does not. */
#define MIN_KNOB_FILL 0.55

/* A route has at least this many times the area of the marks of its colour. */
#define MIN_LINE_RATIO 2.5

/* The box stops at the top and the left of the picture. */
static struct mz_box
box_around(struct mz_point at, double radius)
{
	return (struct mz_box){ (uint32_t)MZ_MAX(at.x - radius, 0),
		(uint32_t)MZ_MAX(at.y - radius, 0),
		(uint32_t)MZ_MAX(at.x + radius, 0) + 1,
		(uint32_t)MZ_MAX(at.y + radius, 0) + 1 };
}

static void
remove_mark(struct mz_marks *marks, size_t index)
{
	marks->counts[marks->items[index].hue]--;
	marks->items[index] = marks->items[--marks->count];
}

/* Colour outweighs the walls' ink, which outlines and letters are in. */
static void
add_mark(struct mz_marks *marks, struct mz_found_mark mark)
{
	size_t least;

	for (size_t i = marks->count; i-- > 0;) {
		const struct mz_found_mark other = marks->items[i];

		if (mz_box_overlap(mark.box, other.box) <
		    (mark.hue == other.hue ? SPECK_SHARE : SAME_MARK))
			continue;
		if (mark.hue == MZ_NO_HUE ||
		    (other.hue != MZ_NO_HUE && other.area > mark.area))
			mark.hue = other.hue;
		mark.middle = mz_towards(mark.middle, other.middle,
		    (double)other.area / (mark.area + other.area));
		mark.box = mz_box_union(mark.box, other.box);
		mark.area = (uint32_t)MZ_MIN(
		    mark.area + other.area, mz_box_area(mark.box));
		remove_mark(marks, i);
	}
	least = marks->count++;
	marks->items[least] = mark;
	if (++marks->counts[mark.hue] < MZ_MARKS_OF_A_HUE)
		return;
	for (size_t i = least; i-- > 0;)
		if (marks->items[i].hue == mark.hue &&
		    marks->items[i].area <= marks->items[least].area)
			least = i;
	remove_mark(marks, least);
}

/* Between thin walls, moves a position to the nearest cell or gap. */
static struct mz_pos
snap_to_cell(
    const struct mz_maze *maze, struct mz_pos pos, struct mz_point middle)
{
	struct mz_pos best = pos;
	double least = INFINITY;

	foreach_pos (step, 3, 3) {
		const struct mz_pos near = { pos.x + step.x - 1,
			pos.y + step.y - 1 };
		const double apart =
		    mz_span(mz_picture_middle(&maze->picture, near), middle);

		if (mz_grid_get(&maze->grid, near) && apart < least &&
		    (mz_is_cell(near) ||
			mz_grid_on_border(&maze->grid, near))) {
			least = apart;
			best = near;
		}
	}
	return best;
}

/* Finds the position that a mark is on, or the gap that it is in or outside.
 * One on the outer wall hides a gap. On another wall, ink of the walls' own or
 * of their width is that wall. */
static bool
locate(const struct mz_reading *reading, struct mz_found_mark *mark)
{
	const struct mz_grid *grid = &reading->maze.grid;
	const struct mz_picture_map *map = &reading->maze.picture;
	const bool is_inside =
	    mz_picture_position(map, mark->middle, &mark->pos);
	const bool is_on_floor = is_inside && mz_grid_get(grid, mark->pos);
	const bool is_on_border = mz_grid_on_border(grid, mark->pos);
	const bool is_thin = reading->kind == MZ_THIN_WALLS;
	const bool may_be_beside =
	    !is_on_floor && (!is_inside || !mz_is_square(reading));

	for (size_t i = 0; i < MZ_MIN(reading->gap_count, MZ_LISTED_GAPS);
	     i++) {
		const double apart =
		    mz_pitches_from(reading, mark->box, reading->gaps[i]);

		if ((may_be_beside && apart <= MZ_BESIDE_GAP) ||
		    (apart == 0 && (is_on_floor ? is_thin : is_on_border))) {
			mark->pos = reading->gaps[i];
			return true;
		}
	}
	if (!is_on_floor && (mark->hue == MZ_NO_HUE || !is_inside))
		return false;
	if (!is_on_floor && mz_is_square(reading) && is_on_border &&
	    mz_grid_ways(grid, mark->pos) != 0)
		return true;
	if (!is_on_floor &&
	    (mz_box_breadth(mark->box) <=
		    MZ_BLURRED_WALL * reading->thickness + 1 ||
		!mz_picture_find_open(map, grid, mark->middle, &mark->pos)))
		return false;
	if (is_thin)
		mark->pos =
		    snap_to_cell(&reading->maze, mark->pos, mark->middle);
	return mz_span(mz_picture_middle(map, mark->pos), mark->middle) <=
	    MAX_OFFSET * reading->pitch;
}

/* A mark has the size of one, and a position, which this sets. */
static bool
is_mark(const struct mz_reading *reading, struct mz_found_mark *mark)
{
	return mz_box_breadth(mark->box) >= MIN_BREADTH * reading->pitch &&
	    mz_box_side(mark->box) <= MAX_SIDE * reading->pitch &&
	    mz_box_side(mark->box) <= MAX_ASPECT * mz_box_breadth(mark->box) &&
	    locate(reading, mark);
}

/* Only the rim is looked at, since a dot may have a letter on it. */
static bool
is_knob(
    const struct mz_plane *hues, uint8_t hue, struct mz_point at, double radius)
{
	static const struct mz_point ways[] = { { 1, 0 }, { 0.7, 0.7 },
		{ 0, 1 }, { -0.7, 0.7 } };

	for (size_t i = 0; i < MZ_COUNT(ways); i++)
		if (mz_plane_under(hues, mz_along(at, ways[i], radius)) !=
			hue ||
		    mz_plane_under(hues, mz_along(at, ways[i], -radius)) != hue)
			return false;
	return true;
}

static bool
is_line(struct mz_box box, double pitch)
{
	return mz_box_side(box) >
	    MZ_MIN(MIN_LINE * pitch, MAX_ASPECT * mz_box_breadth(box));
}

/* A dot at the end of a route of its own colour is a knob on that line. */
static void
add_knobs(struct mz_marks *marks, const struct mz_subject *subject,
    double pitch, double corridor)
{
	const uint32_t radius = (uint32_t)(KNOB_RADIUS * corridor) + 1;

	foreach_run (run, &subject->colored) {
		const struct mz_blob *line = &subject->colored.items[run->blob];

		if (!is_line(line->box, pitch) ||
		    run->to - run->from > MIN_LINE * pitch)
			continue;
		for (uint32_t x = run->from; x < run->to; x += radius / 2 + 1) {
			const struct mz_box box = box_around(
			    (struct mz_point){ x, run->y + radius }, radius);
			const struct mz_found_mark knob = { box,
				mz_box_middle(box), (uint32_t)mz_box_area(box),
				.hue = line->kind };

			if (is_knob(&subject->ink.hues, line->kind, knob.middle,
				radius))
				add_mark(marks, knob);
		}
	}
}

/* A short line that has given a knob is no mark itself. */
static void
add_blob(
    struct mz_reading *reading, const struct mz_blob *blob, enum mz_hue hue)
{
	struct mz_marks *marks = &reading->marks;
	struct mz_found_mark mark = { blob->box, blob->centroid,
		.area = blob->area, .hue = hue };
	const double cell = reading->pitch * reading->pitch;

	if (reading->gap_count > 0 &&
	    blob->area <
		MZ_MAX(MZ_MIN(MIN_MARK_AREA, cell / 4), MIN_MARK_SHARE * cell))
		return;
	for (size_t i = 0; i < marks->count; i++)
		if (marks->items[i].hue == hue &&
		    is_line(blob->box, reading->pitch) &&
		    mz_box_distance(blob->box, marks->items[i].middle) == 0)
			return;
	if (is_mark(reading, &mark))
		add_mark(marks, mark);
}

/* In a grid, a mark in the walls' own ink is found even if it touches them. */
static void
add_inked_cells(struct mz_reading *reading)
{
	for (struct mz_pos pos = { 0, 0 };
	     mz_grid_seek(&reading->maze.grid, &pos); pos.x++) {
		const struct mz_patch patch =
		    mz_patch_of(reading, pos, MZ_X_AXIS);
		const double side = MZ_MIN(patch.length, patch.width);
		double share;

		if (side < MIN_MARKED_CELL ||
		    (reading->kind != MZ_BLOCKS && !mz_is_cell(pos)))
			continue;
		share = mz_ink_share(&patch);
		if (share >= MIN_MARK_INK)
			add_mark(&reading->marks,
			    (struct mz_found_mark){
				box_around(patch.middle, side / 3),
				patch.middle,
				.area = (uint32_t)(share * side * side / 2) });
	}
}

/* Of the marks at one position, a green one counts, or else the largest. */
static bool
is_outranked(const struct mz_marks *marks, const struct mz_found_mark *mark)
{
	for (size_t i = 0; mark->hue != MZ_GREEN && i < marks->count; i++)
		if (mz_pos_equals(marks->items[i].pos, mark->pos) &&
		    (marks->items[i].hue == MZ_GREEN ||
			marks->items[i].area > mark->area))
			return true;
	return false;
}

static void
drop_strays(struct mz_reading *reading)
{
	for (size_t i = reading->marks.count; i-- > 0;)
		if (!is_mark(reading, &reading->marks.items[i]))
			remove_mark(&reading->marks, i);
}

/* JPEG breaks a thin route into bits. So a colour that is mostly in lines can
 * have only one mark, which is solid, and none where two gaps give the ends. */
static void
drop_bits_of_lines(struct mz_reading *reading)
{
	struct mz_marks *marks = &reading->marks;
	double excess[MZ_HUES] = { 0 };
	size_t counts[MZ_HUES];
	bool starts_inside = false;

	memcpy(counts, marks->counts, sizeof counts);
	foreach_blob (blob, &reading->subject->colored)
		if (mz_box_overlap(blob->box, reading->box) > SAME_MARK)
			excess[blob->kind] += blob->area;
	for (size_t i = 0; i < marks->count; i++) {
		const struct mz_found_mark *mark = &marks->items[i];

		excess[mark->hue] -= MIN_LINE_RATIO * mark->area;
		starts_inside |= mark->hue == MZ_GREEN &&
		    !mz_grid_on_border(&reading->maze.grid, mark->pos);
	}
	for (size_t i = marks->count; i-- > 0;)
		if (excess[marks->items[i].hue] > 0 &&
		    (counts[marks->items[i].hue] > 1 ||
			marks->items[i].area < MIN_KNOB_FILL *
				(double)mz_box_area(marks->items[i].box) ||
			(reading->gap_count == 2 && !starts_inside)))
			remove_mark(marks, i);
}

void
mz_find_marks(struct mz_reading *reading)
{
	struct mz_marks *marks = &reading->marks;
	const struct mz_subject *subject = reading->subject;
	const double corridor = reading->pitch -
	    (reading->kind == MZ_BLOCKS ? 0 : reading->thickness);
	uint32_t largest[MZ_HUES + 1] = { 0 };

	add_knobs(marks, subject, reading->pitch, corridor);
	drop_strays(reading);
	foreach_blob (blob, &subject->colored)
		add_blob(reading, blob, blob->kind);
	foreach_blob (blob, &subject->blobs)
		if (mz_is_square(reading) ?
			mz_box_side(blob->box) <= corridor + 2 :
			mz_is_blot(subject, blob))
			add_blob(reading, blob, MZ_NO_HUE);
	if (mz_is_square(reading) && reading->gap_count != 2)
		add_inked_cells(reading);
	drop_strays(reading);
	for (const struct mz_found_mark *mark = marks->items;
	     mark < marks->items + marks->count; mark++) {
		largest[mark->hue] = MZ_MAX(largest[mark->hue], mark->area);
		if (mark->hue != MZ_NO_HUE)
			largest[MZ_HUES] = MZ_MAX(largest[MZ_HUES], mark->area);
	}
	for (size_t i = marks->count; i-- > 0;)
		if (marks->items[i].area <
			MZ_MAX(SCRAP_SHARE * largest[marks->items[i].hue],
			    SPECK_SHARE * largest[MZ_HUES]) ||
		    is_outranked(marks, &marks->items[i]))
			remove_mark(marks, i);
	drop_bits_of_lines(reading);
}
