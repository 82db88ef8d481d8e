#include "render/text/rows.h"

#include <stdlib.h>

#include "maze/gaps.h"
#include "maze/walk.h"

/* A band holds a quarter of the maze's rows, and a few more. */
#define BANDS 4U
#define EXTRA_BAND_ROWS 256U

/* On one node, later marks in this string cover earlier ones. */
static const char layers[] = { MZ_MARK_GOAL, MZ_MARK_START, MZ_MARK_BOTH_ENDS,
	MZ_MARK_GUIDE, MZ_MARK_BOX, MZ_MARK_DOOR, '\0' };

struct mz_placed_mark {
	uint64_t node;
	enum mz_mark mark;
};

/* The original's rule can put an end in a wall, and it then gets no letter. */
static void
place_mark(struct mz_text_rows *rows, uint64_t node, enum mz_mark mark)
{
	if (mz_is_open(rows->maze, node))
		rows->marks[rows->mark_count++] =
		    (struct mz_placed_mark){ node, mark };
}

static int
layer_of(enum mz_mark mark)
{
	return (int)(strchr(layers, (int)mark) - layers);
}

static int
in_drawing_order(const void *left, const void *right)
{
	const struct mz_placed_mark *a = left, *b = right;

	if (a->node != b->node)
		return a->node < b->node ? -1 : 1;
	return layer_of(a->mark) - layer_of(b->mark);
}

bool
mz_text_needs_letters(const struct mz_maze *maze, struct mz_error *err)
{
	struct mz_maze found = { .grid = maze->grid };
	bool needed;

	if (mz_maze_shows_ends(maze) || !mz_maze_has_ends(maze))
		return true;
	needed = mz_maze_gap_ends(&found, false, err) && found.has_start &&
	    !mz_same_two_ends(maze, &found);
	mz_free(found.goals.items);
	return needed;
}

static bool
list_marks(struct mz_text_rows *rows, struct mz_error *err)
{
	const struct mz_maze *maze = rows->maze;
	const struct mz_quest *quest = &maze->quest;
	const bool lettered = rows->as_original ?
	    mz_maze_shows_ends(maze) :
	    mz_text_needs_letters(maze, err);
	const size_t ends = lettered ? mz_end_count(maze) : 0;
	const enum mz_mark start =
	    !rows->as_original && mz_starts_on_goal(maze) ? MZ_MARK_BOTH_ENDS :
							    MZ_MARK_START;
	const uint64_t most = (uint64_t)ends + quest->doors.count +
	    quest->boxes.count + quest->has_guide;

	if (err->status != MZ_OK)
		return false;
	if (most == 0)
		return true;
	rows->marks = mz_alloc(most, sizeof *rows->marks, err);
	if (rows->marks == NULL)
		return false;
	for (size_t i = 0; i < ends; i++) {
		const struct mz_end end = mz_end_at(maze, i);

		place_mark(rows, end.node, end.is_start ? start : MZ_MARK_GOAL);
	}
	for (size_t i = 0; i < quest->doors.count; i++)
		place_mark(rows, quest->doors.items[i].node, MZ_MARK_DOOR);
	for (size_t i = 0; i < quest->boxes.count; i++)
		place_mark(rows, quest->boxes.items[i].node, MZ_MARK_BOX);
	if (quest->has_guide)
		place_mark(rows, quest->guide, MZ_MARK_GUIDE);
	qsort(rows->marks, rows->mark_count, sizeof *rows->marks,
	    in_drawing_order);
	return true;
}

static void
fill_band(struct mz_text_rows *rows, uint32_t top)
{
	rows->band_top = top;
	mz_grid_clear_all(&rows->band);
	mz_mark_route(rows->maze, &rows->band, top);
}

bool
mz_text_rows_init(struct mz_text_rows *rows, const struct mz_maze *maze,
    bool with_route, bool as_original, struct mz_error *err)
{
	const uint32_t height = maze->grid.height;
	const uint32_t band_height =
	    MZ_MIN(height, height / BANDS + EXTRA_BAND_ROWS);

	*rows = (struct mz_text_rows){ .maze = maze,
		.as_original = as_original,
		.with_route = with_route && maze->route.known };
	if (!list_marks(rows, err))
		return false;
	if (!rows->with_route)
		return true;
	if (!mz_grid_init(&rows->band, maze->grid.width, band_height, err))
		return false;
	fill_band(rows, 0);
	return true;
}

/* Puts the ends among the current row's marks back on top. */
static void
uncover_ends(const struct mz_text_rows *rows, size_t first, char *marks)
{
	for (size_t i = first; i < rows->next_mark; i++) {
		const struct mz_placed_mark *placed = &rows->marks[i];

		if (layer_of(placed->mark) <= layer_of(MZ_MARK_BOTH_ENDS))
			marks[mz_pos_of(placed->node).x] = (char)placed->mark;
	}
}

void
mz_text_rows_next(struct mz_text_rows *rows, uint32_t y, char *marks)
{
	const struct mz_maze *maze = rows->maze;
	const size_t first_mark = rows->next_mark;

	mz_mark_walls(mz_grid_row(&maze->grid, y), maze->grid.width, marks);
	if (rows->with_route) {
		if (y - rows->band_top >= rows->band.height)
			fill_band(rows, y);
		mz_mark_set(
		    &rows->band, y - rows->band_top, MZ_MARK_ROUTE, marks);
	}
	for (; rows->next_mark < rows->mark_count; rows->next_mark++) {
		const struct mz_placed_mark *placed =
		    &rows->marks[rows->next_mark];
		const struct mz_pos pos = mz_pos_of(placed->node);

		if (pos.y > y)
			break;
		marks[pos.x] = (char)placed->mark;
	}
	mz_mark_set(&maze->pickups.bits, y, MZ_MARK_PICKUP, marks);
	if (!rows->as_original)
		uncover_ends(rows, first_mark, marks);
}

void
mz_text_rows_free(struct mz_text_rows *rows)
{
	mz_free(rows->marks);
	mz_grid_free(&rows->band);
}
