#include "maze/lattice.h"

#include "maze/counts.h"
#include "maze/ends.h"
#include "maze/moves.h"

/* Finds a missing post that has a wall beside it. A lattice may lack a post
 * only in the middle of a room. */
static bool
find_missing_post(const struct mz_grid *grid, struct mz_pos *pos)
{
	for (uint32_t y = 0; y < grid->height; y += 2) {
		const uint64_t *row = mz_grid_row(grid, y);

		for (uint32_t x = 0; x < grid->width; x += 64) {
			const struct mz_around around =
			    mz_grid_around(grid, &row[x / 64]);
			const uint64_t corners = row[x / 64] & MZ_EVEN_BITS &
			    ~(around.north & around.east & around.south &
				around.west);

			if (corners != 0) {
				*pos =
				    (struct mz_pos){ x + mz_lowest_bit(corners),
					    y };
				return true;
			}
		}
	}
	return false;
}

static bool
has_odd_sides(const struct mz_grid *grid)
{
	return grid->width % 2 == 1 && grid->height % 2 == 1 &&
	    grid->height >= 3;
}

bool
mz_is_made_of_cells(const struct mz_maze *maze)
{
	struct mz_pos pos;

	return maze->graph == NULL && has_odd_sides(&maze->grid) &&
	    !find_missing_post(&maze->grid, &pos);
}

bool
mz_need_lattice(
    const struct mz_maze *maze, const char *what, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;
	struct mz_pos pos;

	if (!mz_need_squares(maze, what, err))
		return false;
	if (!has_odd_sides(grid))
		return mz_refuse(err,
		    "%s needs a maze of cells, which has odd sides of 3 or "
		    "more positions, not %lu by %lu",
		    what, (unsigned long)grid->width,
		    (unsigned long)grid->height);
	if (find_missing_post(grid, &pos))
		return mz_refuse(err,
		    "%s needs a maze of cells, and this has floor at %lu,%lu, "
		    "where walls should meet",
		    what, (unsigned long)pos.x, (unsigned long)pos.y);
	return true;
}

bool
mz_has_all_posts(const struct mz_grid *grid)
{
	uint64_t open_posts = 0;

	for (uint32_t y = 0; y < grid->height && open_posts == 0; y += 2)
		for (size_t i = 0; i < grid->stride; i++)
			open_posts |= mz_grid_row(grid, y)[i] & MZ_EVEN_BITS;
	return open_posts == 0;
}

bool
mz_has_every_cell_and_post(const struct mz_grid *grid)
{
	return mz_has_all_posts(grid) &&
	    mz_count_open_cells(grid) ==
	    (uint64_t)(grid->width / 2) * (grid->height / 2);
}

bool
mz_find_end_cell(const struct mz_maze *maze, uint64_t end, uint64_t *cell)
{
	struct mz_move moves[MZ_MAX_SIDES];
	unsigned count, cells = 0;

	*cell = end;
	if (!mz_is_open(maze, end))
		return false;
	if (mz_is_cell(mz_pos_of(end)))
		return true;
	count = mz_moves(maze, end, moves);
	for (unsigned i = 0; i < count; i++) {
		if (mz_is_cell(mz_pos_of(moves[i].to))) {
			*cell = moves[i].to;
			cells++;
		}
	}
	return cells == 1;
}

/* Returns the first gap in the outer wall beside a cell, other than `taken`, or
 * else the cell. A corner cell may have two, and the one in the top or bottom
 * row is preferred. */
static uint64_t
gap_beside(const struct mz_grid *grid, uint64_t cell, uint64_t taken)
{
	static const enum mz_dir order[] = { MZ_NORTH, MZ_SOUTH, MZ_WEST,
		MZ_EAST };

	for (size_t i = 0; i < MZ_COUNT(order); i++) {
		const struct mz_pos side = mz_step(mz_pos_of(cell), order[i]);

		if (mz_grid_on_border(grid, side) && mz_grid_get(grid, side) &&
		    mz_node_at(side) != taken)
			return mz_node_at(side);
	}
	return cell;
}

void
mz_find_ends_of_cells(
    const struct mz_grid *grid, uint64_t *start, uint64_t *goal)
{
	*start = gap_beside(grid, *start, *start);
	*goal = gap_beside(grid, *goal, *start);
}

bool
mz_has_end_cells(const struct mz_maze *maze)
{
	uint64_t cell;

	for (size_t i = 0; i < mz_end_count(maze); i++)
		if (!mz_find_end_cell(maze, mz_end_at(maze, i).node, &cell))
			return false;
	return mz_maze_has_ends(maze);
}

bool
mz_copy_lattice(
    struct mz_maze *copy, const struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;

	if (!mz_grid_copy(&copy->grid, grid, err))
		return false;
	for (uint32_t y = 0; y < grid->height; y++) {
		for (uint32_t x = 0; x < grid->width; x += 64) {
			const struct mz_around around =
			    mz_grid_around(grid, &mz_grid_row(grid, y)[x / 64]);

			mz_grid_row(&copy->grid, y)[x / 64] &= y % 2 == 1 ?
			    MZ_ODD_BITS | (around.east & around.west) :
			    MZ_ODD_BITS & around.north & around.south;
		}
	}
	return true;
}

bool
mz_copy_end_cells(
    struct mz_maze *copy, const struct mz_maze *maze, struct mz_error *err)
{
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_end end = mz_end_at(maze, i);
		const struct mz_pos pos = mz_pos_of(end.node);
		uint64_t cell;

		if (!mz_find_end_cell(maze, end.node, &cell))
			return mz_refuse(err,
			    "the %s at %lu,%lu is neither a cell nor a gap "
			    "beside one",
			    end.is_start ? "start" : "goal",
			    (unsigned long)pos.x, (unsigned long)pos.y);
		if (end.is_start)
			mz_maze_set_start(copy, cell);
		else if (!mz_maze_add_goal(copy, cell, err))
			return false;
	}
	return true;
}
