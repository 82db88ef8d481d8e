#include "render/text/rows.h"

#include <stdlib.h>

#include "maze/walk.h"

/* A band holds a quarter of the maze's rows, and this many more. */
#define BANDS 4U
#define LEAST_BAND 256U

/* Later ones cover earlier ones. */
static const char layers[] = { MZ_MARK_GOAL, MZ_MARK_START, MZ_MARK_GUIDE,
	MZ_MARK_BOX, MZ_MARK_DOOR, '\0' };

static bool
add_spot(struct mz_text_rows *picture, struct mz_pos pos, enum mz_mark mark,
    struct mz_error *err)
{
	return mz_list_push(&picture->spots, mz_node_at(pos) << 8 | mark, err);
}

static bool
add_spots(struct mz_text_rows *picture, const struct mz_spots *spots,
    enum mz_mark mark, struct mz_error *err)
{
	for (size_t i = 0; i < spots->count; i++)
		if (!add_spot(
			picture, mz_pos_of(spots->items[i].node), mark, err))
			return false;
	return true;
}

/* An end that the original's rule puts in a wall gets no letter. */
static bool
add_ends(struct mz_text_rows *picture, struct mz_error *err)
{
	const struct mz_maze *maze = picture->maze;

	for (size_t i = 0; i < maze->goals.count; i++)
		if (mz_grid_get(&maze->grid, mz_pos_of(maze->goals.items[i])) &&
		    !add_spot(picture, mz_pos_of(maze->goals.items[i]),
			MZ_MARK_GOAL, err))
			return false;
	return !maze->has_start ||
	    !mz_grid_get(&maze->grid, mz_pos_of(maze->start)) ||
	    add_spot(picture, mz_pos_of(maze->start), MZ_MARK_START, err);
}

static int
in_drawing_order(const void *left, const void *right)
{
	uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;

	if (a >> 8 != b >> 8)
		return a < b ? -1 : 1;
	return (int)(strchr(layers, (int)(a & 0xFF)) -
	    strchr(layers, (int)(b & 0xFF)));
}

static void
fill_band(struct mz_text_rows *picture, uint32_t top)
{
	picture->band_top = top;
	mz_grid_clear_all(&picture->band);
	mz_mark_route(picture->maze, &picture->band, top);
}

bool
mz_text_rows_init(struct mz_text_rows *picture, const struct mz_maze *maze,
    bool with_route, struct mz_error *err)
{
	const struct mz_quest *quest = &maze->quest;
	uint32_t height = maze->grid.height;

	*picture = (struct mz_text_rows){ .maze = maze };
	if ((mz_maze_shows_ends(maze) && !add_ends(picture, err)) ||
	    !add_spots(picture, &quest->doors, MZ_MARK_DOOR, err) ||
	    !add_spots(picture, &quest->boxes, MZ_MARK_BOX, err) ||
	    (quest->has_guide &&
		!add_spot(
		    picture, mz_pos_of(quest->guide), MZ_MARK_GUIDE, err)))
		return false;
	if (picture->spots.count > 0)
		qsort(picture->spots.items, picture->spots.count,
		    sizeof *picture->spots.items, in_drawing_order);
	if (!with_route || !maze->route.known)
		return true;
	if (!mz_grid_init(&picture->band, maze->grid.width,
		MZ_MIN(height, height / BANDS + LEAST_BAND), err))
		return false;
	fill_band(picture, 0);
	return true;
}

void
mz_text_rows_next(struct mz_text_rows *picture, uint32_t y, char *marks)
{
	const struct mz_maze *maze = picture->maze;
	const struct mz_list *spots = &picture->spots;

	mz_mark_walls(mz_grid_row(&maze->grid, y), maze->grid.width, marks);
	if (picture->band.words != NULL) {
		if (y - picture->band_top >= picture->band.height)
			fill_band(picture, y);
		mz_mark_set(&picture->band, y - picture->band_top,
		    MZ_MARK_ROUTE, marks);
	}
	for (; picture->next_spot < spots->count; picture->next_spot++) {
		uint64_t spot = spots->items[picture->next_spot];

		if (mz_pos_of(spot >> 8).y > y)
			break;
		marks[mz_pos_of(spot >> 8).x] = (char)(spot & 0xFF);
	}
	mz_mark_set(&maze->pickups.bits, y, MZ_MARK_PICKUP, marks);
}

void
mz_text_rows_free(struct mz_text_rows *picture)
{
	mz_free(picture->spots.items);
	mz_grid_free(&picture->band);
}
