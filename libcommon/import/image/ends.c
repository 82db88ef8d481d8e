/* Finds the start and goals of a maze in a picture. Coloured blobs of about the
 * size of a cell are dots, and each is snapped to an open position. The ends
 * are a pair of dots, or else the two gaps, or else one dot and one gap. */
#include "import/image/hypothesis.h"

#include "base/number.h"
#include "maze/ends.h"
#include "maze/moves.h"

#define MAX_GOALS 8U

/* A dot's size is the square root of its area. One under this share of the size
 * of another of its colour is ignored. */
#define SCRAP_SHARE 0.7

/* The sizes of a start and a goal differ by at most this ratio. */
#define MAX_PAIR_RATIO 2.2

/* These bound the sides of a dot's box, in pitches, and the share of the box
 * that the dot fills. */
#define MIN_DOT_SIDE 0.18
#define MAX_DOT_SIDE 1.7
#define MIN_DOT_FILL 0.4

/* A dot must have this size, in pitches, if a line has its colour too. */
#define MIN_SIZE_BY_LINE 0.3

/* A dot lies within this many pitches of the middle of its position. */
#define MAX_OFFSET 0.6
#define MAX_OFFSET_THICK_WALLS 0.35

/* A blob is long if its sides have this ratio. */
#define LONG_ASPECT 1.5

/* count_hue_around() looks this many pitches from the middle of a cell. */
#define CELL_RADIUS 0.33

/* The dots of one colour, as the open positions that they mark. */
struct dots {
	struct mz_pos at[MAX_GOALS];
	size_t count;  /* over MAX_GOALS if there are too many to keep */
	double size;   /* the side of the largest, in pixels */
	bool has_line; /* a line has this colour, and dots may be bits of it */
};

struct search {
	struct mz_detection *detection;
	const struct mz_hypothesis *hypothesis;
	const struct mz_pos *gaps;
	struct dots dots[MZ_HUES];
	bool is_tinted; /* so much is coloured that dots may be false */
	struct mz_error *err;
};

/* A dot is compact, and about the size of a cell or somewhat less. */
static bool
is_dot(const struct mz_blob *blob, double pitch)
{
	const double width = blob->box.right - blob->box.left,
		     height = blob->box.bottom - blob->box.top;
	const double longer = MZ_MAX(width, height),
		     shorter = MZ_MIN(width, height);

	return longer <= MAX_DOT_SIDE * pitch + 2 &&
	    shorter >= MIN_DOT_SIDE * pitch && longer <= 2 * shorter &&
	    blob->area >= MIN_DOT_FILL * width * height;
}

/* Between thin walls, moves a position to the cell or gap nearest to the
 * dot. */
static struct mz_pos
snap_to_cell_or_gap(const struct mz_detection *detection, struct mz_pos pos,
    struct mz_point dot)
{
	const struct mz_maze *maze = &detection->maze;
	struct mz_pos best = pos;
	double least = maze->picture.reach;

	if (!maze->picture.is_grid || detection->wall_kind != MZ_THIN_WALLS)
		return pos;
	for (uint32_t i = 0; i < 9; i++) {
		const struct mz_pos near = { pos.x + i % 3 - 1,
			pos.y + i / 3 - 1 };
		const double apart =
		    mz_span(mz_picture_middle(&maze->picture, near), dot);

		if ((mz_is_cell(near) ||
			mz_grid_on_border(&maze->grid, near)) &&
		    mz_grid_get(&maze->grid, near) && apart < least) {
			least = apart;
			best = near;
		}
	}
	return best;
}

static bool
is_near(const struct search *search, struct mz_pos a, struct mz_pos b)
{
	const struct mz_picture_map *map = &search->detection->maze.picture;

	return mz_span(mz_picture_middle(map, a), mz_picture_middle(map, b)) <=
	    search->detection->pitch;
}

/* Whether a dot marks a position: it must be on it, or else just outside a gap.
 * Any other, such as a window's button, is no part of the maze. */
static bool
belongs_to(const struct search *search, struct mz_point dot, struct mz_pos pos)
{
	const struct mz_detection *detection = search->detection;
	const struct mz_picture_map *map = &detection->maze.picture;
	const struct mz_point middle = mz_picture_middle(map, pos);

	if (mz_span(middle, dot) <= (detection->wall_kind == MZ_THICK_WALLS ?
					    MAX_OFFSET_THICK_WALLS :
					    MAX_OFFSET) *
		detection->pitch)
		return true;
	if (map->is_grid)
		return mz_grid_on_border(&detection->maze.grid, pos);
	for (size_t i = 0; i < MZ_MIN(detection->gaps, 2); i++)
		if (is_near(search, pos, search->gaps[i]))
			return true;
	return false;
}

/* Returns the gap that a blob's box covers, or else `pos`. Such a blob marks
 * the gap even if its middle lies further in, as when a picture with no margin
 * keeps the whole dot inside, or the dot merges with a line of its colour.
 * Between thick walls a dot in the next cell may touch the gap, so there only a
 * long blob counts. */
static struct mz_pos
snap_to_covered_gap(
    const struct search *search, struct mz_box box, struct mz_pos pos)
{
	const struct mz_detection *detection = search->detection;
	const double by = search->hypothesis->shrunk_by;
	const double width = box.right - box.left,
		     height = box.bottom - box.top;

	if (detection->gaps > 2 || !detection->maze.picture.is_grid ||
	    (detection->wall_kind != MZ_THIN_WALLS &&
		MZ_MAX(width, height) < LONG_ASPECT * MZ_MIN(width, height)))
		return pos;
	for (size_t i = 0; i < detection->gaps; i++) {
		const struct mz_point gap = mz_picture_middle(
		    &detection->maze.picture, search->gaps[i]);

		if (gap.x >= box.left * by && gap.x <= box.right * by &&
		    gap.y >= box.top * by && gap.y <= box.bottom * by)
			return search->gaps[i];
	}
	return pos;
}

static void
add_dot(struct search *search, const struct mz_blob *blob)
{
	const struct mz_maze *maze = &search->detection->maze;
	const double half = search->hypothesis->shrunk_by / 2.0;
	const struct mz_point middle = { (blob->box.left + blob->box.right) *
		    half,
		(blob->box.top + blob->box.bottom) * half };
	const double size = sqrt(blob->area);
	struct dots *dots = &search->dots[blob->kind];
	struct mz_pos pos;

	if (dots->count > MAX_GOALS ||
	    !mz_picture_find_open(&maze->picture, &maze->grid, middle, &pos))
		return;
	if (!belongs_to(search, middle, pos) || size < SCRAP_SHARE * dots->size)
		return;
	if (dots->size < SCRAP_SHARE * size)
		dots->count = 0;
	pos = snap_to_cell_or_gap(search->detection, pos, middle);
	pos = snap_to_covered_gap(search, blob->box, pos);
	for (size_t i = 0; i < MZ_MIN(dots->count, MAX_GOALS); i++)
		if (mz_pos_equals(dots->at[i], pos))
			return;
	if (dots->count < MAX_GOALS)
		dots->at[dots->count] = pos;
	dots->count++;
	dots->size = MZ_MAX(dots->size, size);
}

static uint64_t
count_hue_around(
    const struct search *search, struct mz_pos cell, enum mz_hue hue)
{
	const double by = search->hypothesis->shrunk_by,
		     reach = CELL_RADIUS * search->detection->pitch / by;
	const struct mz_point middle =
	    mz_picture_middle(&search->detection->maze.picture, cell);
	uint64_t count = 0;

	for (int64_t y = (int64_t)floor(middle.y / by - reach);
	     y <= (int64_t)floor(middle.y / by + reach); y++)
		for (int64_t x = (int64_t)floor(middle.x / by - reach);
		     x <= (int64_t)floor(middle.x / by + reach); x++)
			count += mz_plane_at(&search->hypothesis->ink.hues, x,
				     y) == hue;
	return count;
}

/* A red goal at the end of a red line is the one cell with far more red than
 * any other. */
static void
find_goal_on_line(struct search *search)
{
	const struct mz_grid *grid = &search->detection->maze.grid;
	struct dots *reds = &search->dots[MZ_RED];
	uint64_t most = 0, next = 0;

	for (struct mz_pos cell = { 1, 1 }; cell.y < grid->height;
	     cell.y += 2) {
		for (cell.x = 1; cell.x < grid->width; cell.x += 2) {
			const uint64_t count = mz_grid_get(grid, cell) ?
			    count_hue_around(search, cell, MZ_RED) :
			    0;

			next = MZ_MAX(next, MZ_MIN(count, most));
			if (count > most) {
				most = count;
				reds->at[0] = cell;
			}
		}
	}
	reds->count = 10 * most > 13 * next;
	reds->size = sqrt((double)most);
}

static void
list_dots(struct search *search)
{
	const struct mz_blobs *marks = &search->hypothesis->marks;
	const struct mz_box box = search->hypothesis->subject.box;
	const double pitch =
	    search->detection->pitch / search->hypothesis->shrunk_by;
	uint64_t colored = 0;
	uint64_t other_area[MZ_HUES] = { 0 };

	for (size_t i = 0; i < marks->count; i++) {
		const struct mz_blob *blob = &marks->items[i];

		colored += blob->area;
		if (is_dot(blob, pitch))
			add_dot(search, blob);
		else
			other_area[blob->kind] += blob->area;
	}
	search->is_tinted = 4 * colored >
	    (uint64_t)(box.right - box.left) * (box.bottom - box.top);

	for (enum mz_hue hue = 0; hue < MZ_HUES; hue++) {
		struct dots *dots = &search->dots[hue];

		dots->has_line =
		    (double)other_area[hue] > 2 * dots->size * dots->size;
		if (dots->has_line &&
		    (search->is_tinted || dots->count > 1 ||
			dots->size < MIN_SIZE_BY_LINE * pitch ||
			search->detection->gaps == 2))
			dots->count = 0;
	}
	if (search->dots[MZ_RED].has_line && search->dots[MZ_RED].count == 0 &&
	    search->detection->gaps == 0 &&
	    search->detection->maze.picture.is_grid &&
	    search->detection->wall_kind == MZ_THIN_WALLS)
		find_goal_on_line(search);
}

/* Returns the colour, other than `except`, that has a single dot. It returns
 * MZ_NO_HUE if there is none, or more than one. */
static enum mz_hue
only_other_hue(const struct search *search, enum mz_hue except)
{
	enum mz_hue found = MZ_NO_HUE;

	for (enum mz_hue hue = MZ_RED; hue < MZ_HUES; hue++) {
		if (hue == except || search->dots[hue].count != 1)
			continue;
		if (found != MZ_NO_HUE)
			return MZ_NO_HUE;
		found = hue;
	}
	return found;
}

/* A single green dot is the start. Failing that, the first colour from red on
 * that has a single dot is. */
static void
choose_hues(const struct search *search, enum mz_hue *start, enum mz_hue *goal)
{
	const size_t reds = search->dots[MZ_RED].count;

	*start = search->dots[MZ_GREEN].count == 1 ? MZ_GREEN : MZ_RED;
	while (*start < MZ_HUES && search->dots[*start].count != 1)
		++*start;
	if (*start == MZ_HUES)
		*start = *goal = MZ_NO_HUE;
	else if (*start == MZ_GREEN && reds > 0 && reds <= MAX_GOALS)
		*goal = MZ_RED;
	else
		*goal = search->is_tinted ? MZ_NO_HUE :
					    only_other_hue(search, *start);
}

static bool
set_ends(struct search *search, enum mz_ends_by by, struct mz_pos start,
    const struct mz_pos *goals, size_t goal_count)
{
	struct mz_maze *maze = &search->detection->maze;

	search->detection->ends_by = by;
	mz_maze_set_start(maze, mz_node_at(start));
	for (size_t i = 0; i < goal_count; i++)
		if (!mz_maze_add_goal(maze, mz_node_at(goals[i]), search->err))
			return false;
	return true;
}

/* Whether two dots are a start and a goal. A blurred dot has a fringe of
 * another colour, which is much smaller than it or right beside it. */
static bool
are_a_pair(const struct search *search, const struct dots *start,
    const struct dots *goal)
{
	if (MZ_MAX(start->size, goal->size) >
	    MAX_PAIR_RATIO * MZ_MIN(start->size, goal->size))
		return false;
	return search->detection->wall_kind == MZ_BLOCKS ||
	    !is_near(search, start->at[0], goal->at[0]);
}

/* A single dot by a gap says which gap is which: green starts, and red is the
 * goal. */
static bool
gaps_are_swapped(const struct search *search)
{
	const struct mz_pos *gaps = search->gaps;
	const struct dots *green = &search->dots[MZ_GREEN],
			  *red = &search->dots[MZ_RED];

	if (green->count == 1)
		return is_near(search, green->at[0], gaps[1]);
	return red->count == 1 && search->is_tinted &&
	    is_near(search, red->at[0], gaps[0]);
}

bool
mz_find_ends(struct mz_detection *detection,
    const struct mz_hypothesis *hypothesis, const struct mz_pos gaps[2],
    struct mz_error *err)
{
	struct search search = { .detection = detection,
		.hypothesis = hypothesis,
		.gaps = gaps,
		.err = err };
	const struct dots *start, *goal;

	list_dots(&search);
	choose_hues(&search, &detection->start_hue, &detection->goal_hue);
	start = &search.dots[detection->start_hue];
	goal = &search.dots[detection->goal_hue];
	if (detection->goal_hue != MZ_NO_HUE &&
	    are_a_pair(&search, start, goal))
		return set_ends(&search, MZ_ENDS_BY_MARKS, start->at[0],
		    goal->at, goal->count);
	if (detection->gaps == 2) {
		const bool swapped = gaps_are_swapped(&search);

		return set_ends(&search, MZ_ENDS_BY_GAPS, gaps[swapped],
		    &gaps[!swapped], 1);
	}
	if (detection->gaps != 1 || detection->start_hue == MZ_NO_HUE ||
	    search.is_tinted || is_near(&search, start->at[0], gaps[0]))
		return true;
	if (detection->start_hue == MZ_GREEN)
		return set_ends(
		    &search, MZ_ENDS_BY_MARK_AND_GAP, start->at[0], gaps, 1);
	return set_ends(
	    &search, MZ_ENDS_BY_MARK_AND_GAP, gaps[0], start->at, 1);
}
