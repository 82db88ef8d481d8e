/* pyamaze's CSV: "(ROW, COLUMN)" from 1, then E, W, N and S, where 1 is open.
 * Its mazes run from the bottom-right cell to the top-left. */
#include "import/text/cell_list.h"

static bool
is_heading(struct mz_text line)
{
	const char *letters = "cellEWNS";

	for (size_t i = 0; i < line.len; i++) {
		if (*letters != '\0' && line.at[i] == *letters)
			letters++;
		else if (strchr(" \t,;\"", line.at[i]) == NULL)
			return false;
	}
	return *letters == '\0';
}

bool
mz_import_pyamaze(struct mz_import *job)
{
	struct mz_maze *maze = job->maze;
	struct mz_cell_list list = { 0 };
	struct mz_text line;
	bool ok = true;

	if (!mz_take_nonblank_line(job, &line) || !is_heading(line))
		return mz_refuse(
		    job->err, "it does not begin with 'cell,E,W,N,S'");
	job->claimed = true;
	mz_source_forget(job->source);
	while (ok && mz_take_nonblank_line(job, &line)) {
		uint64_t n[6] = { 0 };

		ok = mz_six_numbers(job, line, n) &&
		    ((n[0] > 0 && n[1] > 0) ||
			mz_refuse(job->err, "line %lu has a cell numbered 0",
			    job->line)) &&
		    mz_cell_list_add(&list, n[1] - 1, n[0] - 1,
			(unsigned)(n[2] << MZ_EAST | n[3] << MZ_WEST |
			    n[4] << MZ_NORTH | n[5] << MZ_SOUTH),
			job->err);
	}
	ok = ok && mz_cell_list_build(&list, false, job);
	mz_free(list.cells.items);
	if (!ok || list.width == 0)
		return ok;
	mz_maze_set_start(maze,
	    mz_node_at((struct mz_pos){
		maze->grid.width - 2, maze->grid.height - 2 }));
	return mz_maze_add_goal(
	    maze, mz_node_at((struct mz_pos){ 1, 1 }), job->err);
}
