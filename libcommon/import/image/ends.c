/* Finds the ends that a person sees. Each rule is a function, and the first
 * that holds gives them. */
#include "maze/ends.h"
#include "import/image/reading.h"
#include "maze/clearance.h"
#include "maze/search.h"

#define MAX_GOALS 8U

/* The sides of two like marks differ by at most the first ratio, or the second
 * if they are to outrank two gaps. The areas of twins differ by the third. */
#define MAX_PAIR_RATIO 2.2
#define MAX_RIVAL_RATIO 1.4
#define MAX_TWIN_RATIO 1.25

/* In a drawing, two marks are this many pitches apart. */
#define MIN_APART 0.7

/* A tidy drawing has at most this share of its floor shaded, and this score. */
#define MAX_CLUTTER 0.008
#define MIN_TIDY_SCORE 0.7

/* With one gap, a mark or a room is an end only in a maze of this score. */
#define MIN_ONE_GAP_SCORE 0.8

/* The way through a maze is longer than this share of its shorter side. */
#define MIN_WAY 0.6

/* A centre room is within this share of the maze's side from its middle. It
 * has this clearance: in positions of a grid, and in corridors of a drawing,
 * whose walls were thickened. */
#define MAX_OFF_CENTER 0.15
#define GRID_ROOM 2
#define DRAWING_ROOM 0.75

/* An arrow or a word beside a gap spans at least MIN_SIGN pitches. Among more
 * gaps than these, two would have something beside them by chance. */
#define MAX_SIGNED_GAPS 4U
#define MIN_SIGN 0.3

static bool
set_ends(struct mz_reading *reading, struct mz_pos start, struct mz_pos goal)
{
	struct mz_maze *maze = &reading->maze;

	if (mz_pos_equals(start, goal) || mz_is_goal(maze, mz_node_at(goal)))
		return false;
	mz_grid_set(&maze->grid, start);
	mz_grid_set(&maze->grid, goal);
	mz_maze_set_start(maze, mz_node_at(start));
	return mz_maze_add_goal(maze, mz_node_at(goal), reading->subject->err);
}

static bool
set_marks(struct mz_reading *reading, const struct mz_found_mark *start,
    const struct mz_found_mark *goal)
{
	const uint32_t a = mz_box_side(start->box), b = mz_box_side(goal->box);
	const double ratio =
	    reading->gap_count == 2 ? MAX_RIVAL_RATIO : MAX_PAIR_RATIO;
	const double apart = mz_is_square(reading) ? 0 : MIN_APART;

	reading->start_hue = start->hue;
	reading->goal_hue = goal->hue;
	return MZ_MAX(a, b) <= ratio * MZ_MIN(a, b) &&
	    mz_span(start->middle, goal->middle) >= apart * reading->pitch &&
	    set_ends(reading, start->pos, goal->pos);
}

/* Returns NULL unless a colour has just one mark. */
static const struct mz_found_mark *
only_mark(const struct mz_marks *marks, enum mz_hue hue)
{
	for (size_t i = 0; marks->counts[hue] == 1 && i < marks->count; i++)
		if (marks->items[i].hue == hue)
			return &marks->items[i];
	return NULL;
}

static bool
from_green_to_red(struct mz_reading *reading)
{
	const struct mz_marks *marks = &reading->marks;
	const struct mz_found_mark *green = only_mark(marks, MZ_GREEN);
	bool found = false;

	if (green == NULL || marks->counts[MZ_RED] > MAX_GOALS)
		return false;
	for (size_t i = 0; i < marks->count; i++)
		if (marks->items[i].hue == MZ_RED)
			found |= set_marks(reading, green, &marks->items[i]);
	return found;
}

/* Green starts, and otherwise the first colour from red on. */
static bool
between_two_colors(struct mz_reading *reading)
{
	const struct mz_found_mark *found[MZ_HUES];
	size_t count = 0;

	for (enum mz_hue hue = MZ_RED; hue < MZ_HUES; hue++) {
		found[count] = only_mark(&reading->marks, hue);
		count += found[count] != NULL;
	}
	if (count != 2 || reading->marks.counts[MZ_NO_HUE] == 2 ||
	    (reading->gap_count == 2 && reading->marks.count > 2))
		return false;
	if (found[1]->hue == MZ_GREEN)
		return set_marks(reading, found[1], found[0]);
	return set_marks(reading, found[0], found[1]);
}

/* The first starts, unless the second has the green mark. */
static bool
set_pair(struct mz_reading *reading, struct mz_pos first, struct mz_pos second)
{
	const struct mz_found_mark *green =
	    only_mark(&reading->marks, MZ_GREEN);

	if (green != NULL && mz_pitches_from(reading, green->box, second) < 1)
		return set_ends(reading, second, first);
	return set_ends(reading, first, second);
}

/* A word or art that touches the outer wall can enclose a pocket, which has two
 * gaps and a short way between them. */
static bool
are_of_pocket(const struct mz_reading *reading, const struct mz_pos gaps[2])
{
	const struct mz_maze *maze = &reading->maze;
	const double side = mz_is_square(reading) ?
	    MZ_MIN(maze->grid.width, maze->grid.height) :
	    mz_box_breadth(reading->box);
	struct mz_error *err = reading->subject->err;
	struct mz_search flood;
	bool ok = mz_search_from(&flood, maze, mz_node_at(gaps[0]), err);
	bool found = false;

	for (; ok && !found &&
	     (double)mz_search_distance(&flood) < MIN_WAY * side;
	     ok = mz_search_advance(&flood, err))
		for (size_t i = 0; i < mz_level_size(&flood); i++)
			found |=
			    mz_level_node(&flood, i) == mz_node_at(gaps[1]);
	mz_search_free(&flood);
	return found;
}

static bool
between_gaps(struct mz_reading *reading)
{
	return reading->gap_count == 2 &&
	    ((mz_is_square(reading) && reading->unexplained == 0) ||
		!are_of_pocket(reading, reading->gaps)) &&
	    set_pair(reading, reading->gaps[0], reading->gaps[1]);
}

/* Two in the walls' ink may have a third beside them, as a bit of a route. */
static bool
between_like_marks(struct mz_reading *reading)
{
	const struct mz_marks *marks = &reading->marks;
	const struct mz_found_mark *a = marks->items, *b = marks->items + 1;

	if (marks->count == 3 && marks->counts[MZ_NO_HUE] == 2) {
		a += a->hue != MZ_NO_HUE ? 2 : 0;
		b += b->hue != MZ_NO_HUE;
	} else if (marks->count != 2) {
		return false;
	}
	if (marks->counts[MZ_NO_HUE] == 2 &&
	    (reading->gap_count > 1 || reading->left_out > MZ_SLIGHT_MISFIT))
		return false;
	if ((marks->count == 3 || reading->gap_count > 0) &&
	    MZ_MAX(a->area, b->area) >
		MAX_TWIN_RATIO * MZ_MIN(a->area, b->area))
		return false;
	if (a->hue == b->hue ? mz_node_at(a->pos) > mz_node_at(b->pos) :
			       b->hue == MZ_GREEN)
		return set_marks(reading, b, a);
	return set_marks(reading, a, b);
}

/* One gap is little to go on, so the maze must be clear. */
static bool
has_one_plain_gap(const struct mz_reading *reading)
{
	return reading->gap_count == 1 && !reading->has_covered_gap &&
	    reading->score >= MIN_ONE_GAP_SCORE;
}

static bool
from_gap_to_mark(struct mz_reading *reading)
{
	const struct mz_marks *marks = &reading->marks;
	struct mz_pos inner[MZ_COUNT(marks->items)];
	size_t count = 0;

	for (size_t i = 0; has_one_plain_gap(reading) && i < marks->count; i++)
		if (mz_pitches_from(reading, marks->items[i].box,
			reading->gaps[0]) > MZ_BESIDE_GAP)
			inner[count++] = marks->items[i].pos;
	return count == 1 && set_pair(reading, reading->gaps[0], inner[0]);
}

/* Of the positions with the most room, the nearest to the middle is taken. */
static bool
from_gap_to_room(struct mz_reading *reading)
{
	const struct mz_maze *maze = &reading->maze;
	const struct mz_point middle = mz_box_middle(reading->box);
	double most = MZ_CLEARANCE_UNIT *
	    (mz_is_square(reading) ?
		    GRID_ROOM :
		    DRAWING_ROOM * (reading->pitch - reading->thickness));
	double least = INFINITY;
	struct mz_clearance clearance;
	struct mz_pos room = { 0, 0 };

	if (!has_one_plain_gap(reading) ||
	    !mz_clearance_init(
		&clearance, &maze->grid, MZ_WALL_BEYOND, reading->subject->err))
		return false;
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(&maze->grid, &pos);
	     pos.x++) {
		const uint16_t own = mz_clearance_row(&clearance, pos.y)[pos.x];
		const double off = own < most ?
		    INFINITY :
		    mz_span(mz_picture_middle(&maze->picture, pos), middle);

		if (own > most || off < least) {
			most = own;
			least = off;
			room = pos;
		}
	}
	mz_free(clearance.distances);
	return least <= MAX_OFF_CENTER * mz_box_side(reading->box) &&
	    set_ends(reading, reading->gaps[0], room);
}

static bool
has_sign(const struct mz_reading *reading, const struct mz_blobs *blobs,
    struct mz_pos gap)
{
	foreach_blob (sign, blobs)
		if (!sign->chosen &&
		    mz_box_breadth(sign->box) >= MIN_SIGN * reading->pitch &&
		    mz_box_area(sign->box) < mz_box_area(reading->box) / 4 &&
		    mz_pitches_from(reading, sign->box, gap) <= MZ_BESIDE_GAP)
			return true;
	return false;
}

static bool
between_signed_gaps(struct mz_reading *reading)
{
	const struct mz_subject *subject = reading->subject;
	struct mz_pos found[MAX_SIGNED_GAPS];
	size_t count = 0;

	if (reading->gap_count > MAX_SIGNED_GAPS)
		return false;
	for (size_t i = 0; i < reading->gap_count; i++)
		if (has_sign(reading, &subject->blobs, reading->gaps[i]) ||
		    has_sign(reading, &subject->colored, reading->gaps[i]))
			found[count++] = reading->gaps[i];
	return count == 2 && !are_of_pocket(reading, found) &&
	    set_pair(reading, found[0], found[1]);
}

void
mz_find_ends(struct mz_reading *reading)
{
	static const struct {
		bool (*holds)(struct mz_reading *);
		bool is_weak; /* clutter may pass for its marks */
		const char *ends;
	} rules[] = {
		{ from_green_to_red, false, NULL },
		{ between_two_colors, true, NULL },
		{ between_gaps, false, "the two gaps in the outer wall" },
		{ between_like_marks, true, "the two marks" },
		{ from_gap_to_mark, true,
		    "a mark, and the one gap in the outer wall" },
		{ from_gap_to_room, false,
		    "the one gap, and the room in the middle" },
		{ between_signed_gaps, true, "the two gaps that have a sign" },
	};
	const bool is_cluttered = !mz_is_square(reading) &&
	    (reading->unexplained > MAX_CLUTTER ||
		reading->score < MIN_TIDY_SCORE);

	mz_find_marks(reading);
	for (size_t i = 0; i < MZ_COUNT(rules); i++) {
		if (!(rules[i].is_weak && is_cluttered) &&
		    rules[i].holds(reading)) {
			reading->ends = rules[i].ends;
			break;
		}
	}
}
