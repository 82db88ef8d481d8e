/* What each format for other programs leaves out of a maze. */
#include "render/omissions.h"

#include "maze/gaps.h"
#include "maze/lattice.h"
#include "render/export/cells.h"

/* Returns what a format loses that has only walls, floor and marked ends. With
 * `contest`, a reader also applies the micromouse rule. */
static unsigned
export_omits(const struct mz_render *render, const struct mz_drawing *drawing,
    bool contest)
{
	const struct mz_maze *maze = drawing->maze;
	struct mz_maze found = { .grid = maze->grid };
	unsigned omitted = mz_all_but_ends(render, drawing);
	struct mz_pos gap;

	if (mz_starts_on_goal(maze))
		omitted |= MZ_OMITS_GOAL_ON_START;
	if (mz_has_open_end(maze))
		return mz_find_other_gap(maze, &gap) ?
		    omitted | MZ_OMITS_LACK_OF_ENDS :
		    omitted;
	if (mz_maze_gap_ends(&found, true, render->err) && contest)
		mz_contest_ends(&found, render->err);
	mz_free(found.goals.items);
	return found.has_start ? omitted | MZ_OMITS_LACK_OF_ENDS : omitted;
}

unsigned
mz_graph_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	return mz_all_but_ends(render, drawing) & MZ_OMITS_QUEST;
}

/* A reader takes the value that fills most of the border for the wall. */
unsigned
mz_csv_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_grid *grid = &drawing->maze->grid;
	const uint64_t half_border = (uint64_t)grid->width + grid->height - 2;
	const unsigned omitted = export_omits(render, drawing, false);

	if (mz_border_openings(grid, grid->width) > half_border)
		return omitted | MZ_OMITS_WALL_VALUE;
	return omitted;
}

unsigned
mz_micromouse_omits(
    const struct mz_render *render, const struct mz_drawing *drawing)
{
	return export_omits(render, drawing, true);
}

unsigned
mz_npy_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	return export_omits(render, drawing, false) & ~(unsigned)MZ_OMITS_ROUTE;
}

unsigned
mz_dot_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	return mz_all_but_ends(render, drawing) & ~(unsigned)MZ_OMITS_ROUTE;
}

unsigned
mz_tmx_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	return mz_all_but_ends(render, drawing) & MZ_OMITS_STATS;
}

/* Returns what is lost by listing only the walls of cells. */
static unsigned
list_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	return mz_all_but_ends(render, drawing) |
	    (mz_has_every_cell_and_post(&drawing->maze->grid) ?
		    0 :
		    MZ_OMITS_BLOCKS);
}

unsigned
mz_tokens_omits(
    const struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;
	const unsigned omitted = list_omits(render, drawing);

	if (!mz_has_end_cells(maze))
		return mz_has_open_end(maze) ? omitted | MZ_OMITS_ENDS :
					       omitted;
	return mz_has_cell_route(render, maze) ?
	    omitted & ~(unsigned)MZ_OMITS_ROUTE :
	    omitted;
}

/* Whether a reader would find the maze's own ends from their cells. */
static bool
cells_tell_ends(const struct mz_maze *maze)
{
	uint64_t start, goal;

	if (maze->goals.count > 1 ||
	    !mz_find_end_cell(maze, maze->start, &start) ||
	    !mz_find_end_cell(maze, maze->goals.items[0], &goal))
		return false;
	mz_find_ends_of_cells(&maze->grid, &start, &goal);
	return start == maze->start && goal == maze->goals.items[0];
}

unsigned
mz_digits_omits(
    const struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;

	return mz_tokens_omits(render, drawing) |
	    (mz_has_end_cells(maze) && !cells_tell_ends(maze) ? MZ_OMITS_ENDS :
								0);
}

/* A reader takes the two gaps for the ends, or else the micromouse rule. */
unsigned
mz_mouse_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;
	struct mz_maze found = { .grid = maze->grid };
	bool same = mz_maze_gap_ends(&found, false, render->err) &&
	    mz_mouse_ends(&found, render->err) &&
	    mz_end_count(&found) == mz_end_count(maze) &&
	    found.start == maze->start;

	for (size_t i = 0; same && i < found.goals.count; i++)
		same = mz_is_goal(maze, found.goals.items[i]);
	mz_free(found.goals.items);
	return list_omits(render, drawing) |
	    (same || !mz_has_open_end(maze) ? 0 : MZ_OMITS_ENDS);
}
