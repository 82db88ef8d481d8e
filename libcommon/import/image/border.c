#include "import/image/square.h"

/* The outer wall is one of this many lines from each side that are at least
 * half wall. Those outside it are frames, captions or a title bar. */
#define CANDIDATES 6U

/* An open position of the border counts this many times against a wall. */
#define GAP_PENALTY 3

/* No side of an outer wall is more open than this. */
#define MAX_OPEN_SIDE 0.4

/* A line of a thick border or a title bar is no more open than this. */
#define MAX_OPEN_BAR 0.25

/* A maze goes on beyond a side that has this many spurs, at this share of its
 * posts. Fewer may be letters or art. */
#define MIN_SPURS 3
#define MIN_SPUR_SHARE 0.25

/* A box is also its four sides, in the order of enum mz_dir. Each is the line
 * of positions just inside it. */
struct sides {
	uint32_t at[MZ_DIRS];
};

static uint32_t
inwards(unsigned side, uint32_t line, uint32_t steps)
{
	return side == MZ_NORTH || side == MZ_WEST ? line + steps :
						     line - steps;
}

static struct sides
sides_of(struct mz_box box)
{
	return (struct sides){ { box.top, box.right - 1, box.bottom - 1,
	    box.left } };
}

static uint32_t
length_of(const struct sides *sides, unsigned side)
{
	if (mz_axis_of(side) == MZ_Y_AXIS)
		return sides->at[MZ_EAST] - sides->at[MZ_WEST] + 1;
	return sides->at[MZ_SOUTH] - sides->at[MZ_NORTH] + 1;
}

static struct mz_pos
along_side(const struct sides *sides, unsigned side, uint32_t line, uint32_t i)
{
	if (mz_axis_of(side) == MZ_Y_AXIS)
		return (struct mz_pos){ sides->at[MZ_WEST] + i, line };
	return (struct mz_pos){ line, sides->at[MZ_NORTH] + i };
}

/* Returns the open share of a line that runs beside one side, leaving out
 * `trim` positions at each end. Thin posts are all wall, and do not count. */
static double
open_share(const struct mz_positions *positions, const struct sides *sides,
    unsigned side, uint32_t line, uint32_t trim)
{
	const bool is_thin = positions->reading->kind == MZ_THIN_WALLS;
	uint32_t open = 0, count = 0;

	for (uint32_t i = trim; i + trim < length_of(sides, side); i++) {
		const struct mz_pos pos = along_side(sides, side, line, i);

		count += !is_thin || pos.x % 2 == 1 || pos.y % 2 == 1;
		open += *mz_class_at(positions, pos) < MZ_UNSURE;
	}
	return (double)open / MZ_MAX(count, 1);
}

static size_t
list_candidates(const struct mz_positions *positions, const struct sides *sides,
    unsigned side, uint32_t lines[CANDIDATES])
{
	const uint32_t depth = length_of(sides, (side + 1) % MZ_DIRS);
	const uint32_t trim = length_of(sides, side) / 8;
	size_t count = 0;
	bool after_bar = false;

	for (uint32_t i = 0;
	     i + MZ_MIN_POSITIONS <= depth && count < CANDIDATES; i++) {
		const uint32_t line = inwards(side, sides->at[side], i);
		const double open =
		    open_share(positions, sides, side, line, trim);

		if (open <= 0.5 && !after_bar &&
		    (positions->reading->kind == MZ_BLOCKS || line % 2 == 0)) {
			lines[count++] = line;
			after_bar = open == 0;
		}
		after_bar &= open == 0;
	}
	return count;
}

/* One cell of a very small maze is a large share of a side. */
static bool
is_no_wall(double open, uint32_t length)
{
	return open > MAX_OPEN_SIDE && open * length > MZ_MIN_POSITIONS / 2.0;
}

/* Returns the length of the wall round a rectangle, less a penalty for its
 * gaps, or 0 if some side is no wall. Corners are often left out. */
static double
score_border(const struct mz_positions *positions, const struct sides *sides)
{
	double score = 0;

	if (sides->at[MZ_NORTH] + MZ_MIN_POSITIONS > sides->at[MZ_SOUTH] + 1 ||
	    sides->at[MZ_WEST] + MZ_MIN_POSITIONS > sides->at[MZ_EAST] + 1)
		return 0;
	for (unsigned side = 0; side < MZ_DIRS; side++) {
		const uint32_t length = length_of(sides, side);
		const double open =
		    open_share(positions, sides, side, sides->at[side], 1);

		if (is_no_wall(open, length))
			return 0;
		score += length * (1 - open - GAP_PENALTY * open);
	}
	return score;
}

/* Moves a side in to the innermost unbroken line of a thick border. */
static void
trim_thick_border(
    const struct mz_positions *positions, struct sides *sides, unsigned side)
{
	const uint32_t depth = length_of(sides, (side + 1) % MZ_DIRS);
	const uint32_t outermost = sides->at[side];

	for (uint32_t i = 0; i + MZ_MIN_POSITIONS <= depth; i++) {
		const uint32_t line = inwards(side, outermost, i);
		const double open = open_share(positions, sides, side, line, 0);

		if (open > MAX_OPEN_BAR)
			break;
		if (open == 0 &&
		    (positions->reading->kind == MZ_BLOCKS || line % 2 == 0))
			sides->at[side] = line;
	}
}

bool
mz_find_outer_wall(const struct mz_positions *positions, struct mz_box *box)
{
	struct sides best = sides_of(*box);
	uint32_t lines[MZ_DIRS][CANDIDATES];
	size_t counts[MZ_DIRS], choices = 1;
	double best_score = 0;

	for (unsigned side = 0; side < MZ_DIRS; side++) {
		counts[side] =
		    list_candidates(positions, &best, side, lines[side]);
		choices *= counts[side];
	}
	for (size_t choice = 0; choice < choices; choice++) {
		struct sides sides;
		size_t rest = choice;
		double score;

		for (unsigned side = 0; side < MZ_DIRS; rest /= counts[side++])
			sides.at[side] = lines[side][rest % counts[side]];
		score = score_border(positions, &sides);
		if (score > best_score) {
			best_score = score;
			best = sides;
		}
	}
	for (unsigned side = 0; side < MZ_DIRS; side++)
		trim_thick_border(positions, &best, side);
	*box = (struct mz_box){ best.at[MZ_WEST], best.at[MZ_NORTH],
		best.at[MZ_EAST] + 1, best.at[MZ_SOUTH] + 1 };
	return best_score > 0;
}

bool
mz_close_open_sides(const struct mz_positions *positions)
{
	const struct sides sides = sides_of(mz_plane_box(&positions->classes));
	bool has_closed = false;

	for (unsigned side = 0; side < MZ_DIRS; side++) {
		const uint32_t line = sides.at[side],
			       length = length_of(&sides, side);

		if (!is_no_wall(
			open_share(positions, &sides, side, line, 0), length))
			continue;
		for (uint32_t i = 0; i < length; i++)
			*mz_class_at(positions,
			    along_side(&sides, side, line, i)) = MZ_WALL;
		has_closed = true;
	}
	return has_closed;
}

bool
mz_walls_go_on(const struct mz_positions *positions)
{
	const struct sides sides = sides_of(mz_plane_box(&positions->classes));

	for (unsigned side = 0; side < MZ_DIRS; side++) {
		const uint32_t last = length_of(&sides, side) - 1;
		uint32_t spurs = 0;

		for (uint32_t i = 0; i <= last; i += 2)
			spurs += mz_has_spur(positions,
			    along_side(&sides, side, sides.at[side], i), side);
		if (spurs >= MZ_MAX(MIN_SPURS, MIN_SPUR_SHARE * last / 2))
			return true;
	}
	return false;
}

/* Returns a position of the border, counted clockwise from the top left. */
static struct mz_pos
round_border(const struct mz_grid *grid, uint32_t index)
{
	const uint32_t right = grid->width - 1, bottom = grid->height - 1;

	index %= 2 * (right + bottom);
	if (index <= right + bottom)
		return (struct mz_pos){ MZ_MIN(index, right),
			index - MZ_MIN(index, right) };
	index -= right + bottom;
	return (struct mz_pos){ right - MZ_MIN(index, right),
		bottom - (index - MZ_MIN(index, right)) };
}

/* Of two gaps the start is on the top, or else on the left, or else first. */
static uint64_t
start_rank(struct mz_pos pos)
{
	return pos.y == 0 ? pos.x :
	    pos.x == 0	  ? UINT32_MAX + (uint64_t)pos.y :
			    mz_node_at(pos) + (UINT64_C(1) << 33);
}

/* A gap is at the middle of its run, or just before that in reading order. */
static void
add_gap(struct mz_reading *reading, uint32_t from, uint32_t to)
{
	const struct mz_grid *grid = &reading->maze.grid;
	const struct mz_pos a = round_border(grid, (from + to - 1) / 2);
	const struct mz_pos b = round_border(grid, (from + to) / 2);
	const struct mz_pos gap = mz_node_at(a) < mz_node_at(b) ? a : b;
	size_t at = reading->gap_count++;

	if (at >= MZ_MAX_READING_GAPS)
		return;
	for (; at > 0 && start_rank(reading->gaps[at - 1]) > start_rank(gap);
	     at--)
		reading->gaps[at] = reading->gaps[at - 1];
	reading->gaps[at] = gap;
}

void
mz_list_border_gaps(struct mz_reading *reading)
{
	struct mz_grid *grid = &reading->maze.grid;
	const uint32_t length = 2 * (grid->width + grid->height - 2);
	uint32_t first = 0;

	for (unsigned i = 0; i < 4 && reading->kind != MZ_BLOCKS; i++) {
		const struct mz_pos corner = { i % 2 * (grid->width - 1),
			i / 2 * (grid->height - 1) };

		if (mz_popcount(mz_grid_ways(grid, corner)) < 2)
			mz_grid_clear(grid, corner);
	}
	while (first < length && mz_grid_get(grid, round_border(grid, first)))
		first++;
	for (uint32_t from = first, to = first; from < first + length;
	     from = ++to) {
		while (to < first + length &&
		    mz_grid_get(grid, round_border(grid, to)))
			to++;
		if (to == from + 1 &&
		    mz_grid_ways(grid, round_border(grid, from)) == 0)
			mz_grid_clear(grid, round_border(grid, from));
		else if (to > from)
			add_gap(reading, from, to);
	}
}
