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
 * posts, or one at both corners. Fewer may be letters or art. */
#define MIN_SPURS 3
#define MIN_SPUR_SHARE 0.25

/* A side of the outer wall is like the next if it has the first share of its
 * strength, or the second if both are thin, and not the multiple of its mass. A
 * blot is wider than the last share of a corridor. */
#define LIKE_SIDE 0.53
#define LIKE_THIN_SIDE 0.3
#define HEAVY_SIDE 1.6
#define BLOT_WIDTH 0.35

/* Beside a wall of over this strength, a far finer line is a window's edge. */
#define BOLD_SIDE 230

/* A corner moves this share of the way to where its neighbours would put it. */
#define CORNER_PULL 0.7

/* A row or a column of positions that runs beside one side of a box. */
struct line {
	struct mz_pos first, step;
	uint32_t length;
	bool has_posts;
};

static struct line
line_inside(struct mz_box box, unsigned side, uint32_t depth)
{
	const uint32_t x =
	    side == MZ_WEST ? box.left + depth : box.right - 1 - depth;
	const uint32_t y =
	    side == MZ_NORTH ? box.top + depth : box.bottom - 1 - depth;

	if (mz_axis_of(side) == MZ_Y_AXIS)
		return (struct line){ { box.left, y }, { 1, 0 },
			box.right - box.left, y % 2 == 0 };
	return (struct line){ { x, box.top }, { 0, 1 }, box.bottom - box.top,
		x % 2 == 0 };
}

static struct mz_pos
along(struct line line, uint32_t i)
{
	return (struct mz_pos){ line.first.x + i * line.step.x,
		line.first.y + i * line.step.y };
}

/* Whether a maze would still fit in a box whose side had moved in so far. */
static bool
has_room(struct mz_box box, unsigned side, uint32_t depth)
{
	return depth + MZ_MIN_POSITIONS <=
	    line_inside(box, (side + 1) % MZ_DIRS, 0).length;
}

static struct mz_box
inset(struct mz_box box, const uint32_t depths[MZ_DIRS])
{
	return (struct mz_box){ box.left + depths[MZ_WEST],
		box.top + depths[MZ_NORTH], box.right - depths[MZ_EAST],
		box.bottom - depths[MZ_SOUTH] };
}

static bool
is_closed(const struct mz_reading *reading, struct mz_pos pos)
{
	const uint8_t class = mz_plane_at(&reading->classes, pos.x, pos.y);

	return class >= MZ_ART ||
	    (class >= MZ_SCRAP &&
		*mz_stroke_at(reading, pos) > reading->subject->ink.visible);
}

/* Returns the open share of a line, leaving out `trim` positions at each end.
 * Thin posts are all wall, and do not count. */
static double
open_share(const struct mz_reading *reading, struct line line, uint32_t trim)
{
	const bool is_thin = reading->kind == MZ_THIN_WALLS;
	uint32_t open = 0, count = 0;

	for (uint32_t i = trim; i + trim < line.length; i++) {
		const struct mz_pos pos = along(line, i);

		count += !is_thin || pos.x % 2 == 1 || pos.y % 2 == 1;
		open += !is_closed(reading, pos);
	}
	return (double)open / MZ_MAX(count, 1);
}

static size_t
list_candidates(const struct mz_reading *reading, struct mz_box box,
    unsigned side, uint32_t depths[CANDIDATES])
{
	size_t count = 0;
	bool after_bar = false;

	for (uint32_t i = 0; has_room(box, side, i) && count < CANDIDATES;
	     i++) {
		const struct line line = line_inside(box, side, i);
		const double open = open_share(reading, line, line.length / 8);

		if (open <= 0.5 && !after_bar &&
		    (reading->kind == MZ_BLOCKS || line.has_posts)) {
			depths[count++] = i;
			after_bar = true;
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
score_border(const struct mz_reading *reading, struct mz_box box)
{
	double score = 0;

	if (!mz_is_roomy(box))
		return 0;
	for (unsigned side = 0; side < MZ_DIRS; side++) {
		const struct line line = line_inside(box, side, 0);
		const double open = open_share(reading, line, 1);

		if (is_no_wall(open, line.length))
			return 0;
		score += line.length * (1 - open - GAP_PENALTY * open);
	}
	return score;
}

/* Moves a side in to the innermost unbroken line of a thick border. */
static struct mz_box
trim_thick_border(
    const struct mz_reading *reading, struct mz_box box, unsigned side)
{
	uint32_t depths[MZ_DIRS] = { 0 };

	for (uint32_t i = 0; has_room(box, side, i); i++) {
		const struct line line = line_inside(box, side, i);
		const double open = open_share(reading, line, 0);

		if (open > MAX_OPEN_BAR)
			break;
		if (open == 0 && (reading->kind == MZ_BLOCKS || line.has_posts))
			depths[side] = i;
	}
	return inset(box, depths);
}

bool
mz_find_outer_wall(const struct mz_reading *reading, struct mz_box *box)
{
	const struct mz_box outer = *box;
	uint32_t lines[MZ_DIRS][CANDIDATES], depths[MZ_DIRS];
	size_t counts[MZ_DIRS], choices = 1;
	double best_score = 0;

	for (unsigned side = 0; side < MZ_DIRS; side++) {
		counts[side] =
		    list_candidates(reading, outer, side, lines[side]);
		choices *= counts[side];
	}
	for (size_t choice = 0; choice < choices; choice++) {
		size_t rest = choice;
		double score;

		for (unsigned side = 0; side < MZ_DIRS; rest /= counts[side++])
			depths[side] = lines[side][rest % counts[side]];
		score = score_border(reading, inset(outer, depths));
		if (score > best_score) {
			best_score = score;
			*box = inset(outer, depths);
		}
	}
	for (unsigned side = 0; side < MZ_DIRS; side++)
		*box = trim_thick_border(reading, *box, side);
	return best_score > 0;
}

static struct line
outer_line(const struct mz_reading *reading, unsigned side)
{
	const struct mz_plane *all = &reading->classes;

	return line_inside(
	    (struct mz_box){ 0, 0, all->width, all->height }, side, 0);
}

bool
mz_close_open_sides(const struct mz_reading *reading)
{
	bool has_closed = false;

	for (unsigned side = 0; side < MZ_DIRS; side++) {
		const struct line line = outer_line(reading, side);

		if (!is_no_wall(open_share(reading, line, 0), line.length))
			continue;
		for (uint32_t i = 0; i < line.length; i++)
			*mz_class_at(reading, along(line, i)) = MZ_WALL;
		has_closed = true;
	}
	return has_closed;
}

/* Counts the walls that lead out from every so many positions of a side. */
static uint32_t
count_spurs(const struct mz_reading *reading, struct line line, unsigned side,
    uint32_t step)
{
	uint32_t spurs = 0;

	for (uint32_t i = 0; i < line.length; i += step) {
		const struct mz_pos spur = mz_step(along(line, i), side);

		spurs += is_closed(reading, spur) &&
		    *mz_class_at(reading, spur) != MZ_ART &&
		    (*mz_stroke_at(reading, spur) > 0 ||
			reading->kind == MZ_BLOCKS);
	}
	return spurs;
}

/* Blocks all along a side are a thick border, or the table. */
bool
mz_walls_go_on(const struct mz_reading *reading, struct mz_box box)
{
	for (unsigned side = 0; side < MZ_DIRS; side++) {
		const struct line line = line_inside(box, side, 0);
		const uint32_t last = line.length - 1;
		const bool are_blocks = reading->kind == MZ_BLOCKS;
		const uint32_t posts = are_blocks ? last : last / 2;
		const uint32_t spurs =
		    count_spurs(reading, line, side, are_blocks ? 1 : 2);
		const double least = MZ_MAX(MIN_SPURS, MIN_SPUR_SHARE * posts);

		if (are_blocks ? spurs > least && spurs + least < posts :
				 spurs >= least ||
			    count_spurs(reading, line, side, last) == 2)
			return true;
	}
	return false;
}

static bool
is_blot(const struct mz_patch *patch, struct mz_stroke stroke)
{
	return stroke.mass > BLOT_WIDTH * patch->width * stroke.usual;
}

/* Thin walls vary much in strength, with their place among the pixels. So one
 * that has its ink is unlike the next only if it is a blot. */
static bool
is_like(const struct mz_reading *reading, struct mz_pos pos, struct mz_pos next,
    enum mz_axis axis)
{
	const struct mz_patch patch = mz_patch_of(reading, pos, axis);
	const struct mz_patch beside = mz_patch_of(reading, next, axis);
	const struct mz_stroke own = mz_find_stroke(&patch, false);
	const struct mz_stroke wall = mz_find_stroke(&beside, false);
	const bool is_heavy =
	    own.mass > HEAVY_SIDE * wall.mass + patch.ink->visible;

	if (reading->kind != MZ_THIN_WALLS)
		return !is_heavy && own.least >= LIKE_SIDE * wall.least &&
		    own.least_mass >= LIKE_SIDE * wall.least_mass &&
		    own.mass >= LIKE_SIDE * wall.mass;
	if (wall.usual > BOLD_SIDE && own.mass < LIKE_SIDE * wall.mass)
		return false;
	if (mz_is_walled(reading, pos))
		return !is_heavy || !is_blot(&patch, own);
	return !is_heavy && own.least >= LIKE_THIN_SIDE * wall.least &&
	    own.least >= LIKE_SIDE * MZ_MIN(own.usual, wall.least);
}

static enum mz_class
class_among_sides(const struct mz_reading *reading, struct line line,
    uint32_t i, enum mz_axis axis)
{
	const struct mz_pos pos = along(line, i);
	const struct mz_patch patch = mz_patch_of(reading, pos, axis);
	const enum mz_class class = *mz_class_at(reading, pos);
	const bool is_line = class >= MZ_SCRAP && class != MZ_ART;
	bool is_odd = false, has_like = false;

	if (class == MZ_MARK ||
	    (class != MZ_ART && *mz_stroke_at(reading, pos) == 0))
		return class;
	for (uint32_t next = i - 2; next != i + 6 && !has_like; next += 4) {
		if (next >= line.length ||
		    !is_closed(reading, along(line, next)))
			continue;
		has_like = is_like(reading, pos, along(line, next), axis);
		is_odd = !has_like;
	}
	if (is_line && mz_is_tinted(&patch))
		return is_odd &&
			is_blot(&patch, mz_find_stroke(&patch, false)) ?
		    MZ_MARK :
		    MZ_SCRAP;
	if (has_like)
		return MZ_WALL;
	if (is_odd && class < MZ_ART &&
	    (mz_has_hue(&patch, -1) || mz_has_hue(&patch, 1)))
		return MZ_MARK;
	return is_odd && is_line && class > MZ_STRAY ? MZ_SCRAP : class;
}

/* A corner has few walls to place it by, and often a gap and an arrow. So it is
 * made to fit a parallelogram with its three neighbours, and read again. A wall
 * that then goes is in doubt. */
static void
mend_corner(struct mz_reading *reading, struct mz_pos corner)
{
	const struct mz_picture_map *map = &reading->maze.picture;
	const struct mz_pos cell = { corner.x > 0 ? corner.x - 1 : 1,
		corner.y > 0 ? corner.y - 1 : 1 };
	const ptrdiff_t across = corner.x > 0 ? -1 : 1;
	const ptrdiff_t down =
	    (corner.y > 0 ? -1 : 1) * (ptrdiff_t)map->mesh.columns;
	struct mz_point *post = map->mesh.points +
	    (size_t)map->row_edges[corner.y + 1] * map->mesh.columns +
	    (size_t)map->column_edges[corner.x + 1];

	*post = mz_towards(*post,
	    mz_along(
		mz_along(post[across], post[down], 1), post[across + down], -1),
	    CORNER_PULL);
	for (enum mz_axis axis = 0;
	     axis < MZ_AXIS_COUNT && !mz_is_walled(reading, cell); axis++) {
		const struct mz_pos side = { axis == MZ_X_AXIS ? corner.x :
								 cell.x,
			axis == MZ_X_AXIS ? cell.y : corner.y };
		const bool was_wall = mz_is_walled(reading, side);

		if (was_wall && *mz_stroke_at(reading, side) == 0)
			continue;
		mz_classify_doorway(reading, side, axis);
		reading->doubts +=
		    was_wall && *mz_class_at(reading, side) == MZ_SPECK;
	}
}

void
mz_inspect_border(struct mz_reading *reading)
{
	const struct mz_pos last = { reading->classes.width - 1,
		reading->classes.height - 1 };
	uint32_t ridges = 0;

	foreach_pos (corner, 2, 2)
		mend_corner(reading,
		    (struct mz_pos){ corner.x * last.x, corner.y * last.y });
	for (unsigned side = 0; side < MZ_DIRS; side++) {
		const struct line line = outer_line(reading, side);

		for (uint32_t i = 1; i < line.length; i += 2) {
			const struct mz_pos pos = along(line, i);

			*mz_class_at(reading, pos) = (uint8_t)class_among_sides(
			    reading, line, i, mz_axis_of(side));
			ridges += *mz_stroke_at(reading, pos) >
			    reading->subject->ink.visible;
		}
	}
	reading->is_sunken = 2 * ridges < last.x + last.y;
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
	const uint64_t side = pos.x == 0 ? 1 : 2;

	return pos.y == 0 ? pos.x : side << 62 | mz_node_at(pos);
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

	if (at >= MZ_LISTED_GAPS)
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
