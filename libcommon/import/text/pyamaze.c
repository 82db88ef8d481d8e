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

static bool
read_cells(struct mz_import *job, struct mz_cell_list *list)
{
	struct mz_text line;

	while (mz_take_nonblank_line(job, &line)) {
		uint64_t n[6] = { 0 };
		unsigned ways;

		if (!mz_parse_cell_line(job, line, n))
			return false;
		if (n[0] == 0 || n[1] == 0)
			return mz_refuse(job->err,
			    "line %lu has a cell numbered 0", job->line);
		ways = (unsigned)(n[2] << MZ_EAST | n[3] << MZ_WEST |
		    n[4] << MZ_NORTH | n[5] << MZ_SOUTH);
		if (!mz_cell_list_add(list, n[1] - 1, n[0] - 1, ways, job->err))
			return false;
	}
	return true;
}

bool
mz_import_pyamaze(struct mz_import *job)
{
	struct mz_maze *maze = job->maze;
	struct mz_cell_list list = { 0 };
	struct mz_text line;
	bool ok;

	if (!mz_take_nonblank_line(job, &line) || !is_heading(line))
		return mz_refuse(
		    job->err, "it does not begin with 'cell,E,W,N,S'");
	job->claimed = true;
	mz_source_forget(job->source);
	ok = read_cells(job, &list) && mz_cell_list_build(&list, false, job);
	mz_free(list.cells);
	if (!ok || list.width == 0)
		return ok;
	mz_maze_set_start(
	    maze, mz_node_at(mz_cell_pos(list.width - 1, list.height - 1)));
	return mz_maze_add_goal(maze, mz_node_at(mz_cell_pos(0, 0)), job->err);
}
