/* The mms simulator's .num files: "X Y N E S W" for each cell, where 1 is a
 * wall and Y counts up from the bottom. */
#include "import/text/cell_list.h"
#include "import/text/markers.h"
#include "maze/gaps.h"

/* No matrix has a value this large, so such a Y sets the two formats apart. */
#define PAST_MATRIX_VALUES 4U
#define MIN_SIDE_CELLS 3U
#define ALL_WAYS ((1U << MZ_DIRS) - 1)

static bool
read_cells(struct mz_import *job, struct mz_cell_list *list)
{
	struct mz_text line;

	while (mz_take_nonblank_line(job, &line)) {
		uint64_t n[6] = { 0 };
		unsigned walls;

		if (!mz_parse_cell_line(job, line, n))
			return false;
		walls = (unsigned)(n[2] << MZ_NORTH | n[3] << MZ_EAST |
		    n[4] << MZ_SOUTH | n[5] << MZ_WEST);
		if (!mz_cell_list_add(
			list, n[0], n[1], walls ^ ALL_WAYS, job->err))
			return false;
		job->claimed |= list->height > PAST_MATRIX_VALUES &&
		    list->count >= list->height;
	}
	if (job->options->from == NULL &&
	    (list->width < MIN_SIDE_CELLS || list->height < MIN_SIDE_CELLS))
		return mz_refuse(
		    job->err, "it lists too few cells, so it may be cut short");
	return true;
}

bool
mz_import_mms(struct mz_import *job)
{
	struct mz_cell_list list = { 0 };
	bool ok =
	    read_cells(job, &list) && mz_cell_list_build(&list, true, job);

	mz_free(list.cells);
	if (!ok || !mz_maze_gap_ends(job->maze, false, job->err))
		return false;
	return mz_contest_ends(job->maze, job->err);
}
