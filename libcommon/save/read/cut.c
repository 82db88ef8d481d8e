#include "save/read/cut.h"

#include "maze/ends.h"
#include "maze/gaps.h"

/* A maze with no seed may have been drawn with a second way out. */
#define SPARE_EXITS 1U

struct openings {
	uint64_t bottom, elsewhere;
};

static uint64_t
count_open(const struct mz_grid *grid, uint32_t y)
{
	uint64_t count = 0;

	for (size_t i = 0; i < grid->stride; i++)
		count += mz_popcount(mz_grid_row(grid, y)[i]);
	return count;
}

static void
discount(uint64_t *count)
{
	*count -= *count > 0;
}

/* Counts the openings in the border that are not ends. */
static struct openings
count_openings(const struct mz_maze *maze)
{
	const struct mz_grid *grid = &maze->grid;
	const uint64_t bottom = count_open(grid, grid->height - 1);
	struct openings found = { bottom,
		mz_border_openings(grid, grid->width) - bottom };

	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_pos end = mz_pos_of(mz_end_at(maze, i).node);

		if (!mz_grid_get(grid, end))
			continue;
		if (end.y == grid->height - 1)
			discount(&found.bottom);
		else if (mz_grid_on_border(grid, end))
			discount(&found.elsewhere);
	}
	return found;
}

/* A maze with a seed was generated, and so had an odd number of rows, at least
 * three. */
bool
mz_lacks_bottom_wall(const struct mz_maze *maze)
{
	const struct mz_grid *grid = &maze->grid;
	const bool generated =
	    maze->seed.kind != MZ_SEED_NONE && grid->width % 2 == 1;
	const bool bad_height =
	    generated && (grid->height % 2 == 0 || grid->height == 1);
	struct openings openings;

	/* This is how nearly every whole maze ends, and it is quick to see. */
	if (!bad_height && count_open(grid, grid->height - 1) <= 1 &&
	    !maze->goals_moved &&
	    mz_pos_of(maze->goals.items[0]).y == grid->height - 1)
		return false;
	openings = count_openings(maze);
	if (openings.elsewhere > 0)
		return false;
	return bad_height || openings.bottom > (generated ? 0 : SPARE_EXITS);
}
