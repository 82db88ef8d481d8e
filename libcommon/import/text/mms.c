/* The mms simulator's .num files: "X Y N E S W" for each cell, where 1 is a
 * wall and Y counts up from the bottom. */
#include "import/text/cell_list.h"
#include "import/text/markers.h"
#include "maze/gaps.h"

/* No matrix has a number this large, so one sets the two formats apart. */
#define TELLING 4U

bool
mz_import_mms(struct mz_import *job)
{
	struct mz_cell_list list = { 0 };
	struct mz_text line;
	bool ok = true;

	while (ok && mz_take_nonblank_line(job, &line)) {
		uint64_t n[6] = { 0 };

		ok = mz_six_numbers(job, line, n) &&
		    mz_cell_list_add(&list, n[0], n[1],
			(unsigned)(n[2] | n[3] << 1 | n[4] << 2 | n[5] << 3) ^
			    15,
			job->err);
		job->claimed |= ok && list.cells.count > TELLING &&
		    list.height > TELLING && list.cells.count >= list.height;
	}
	if (ok && job->options->from == NULL &&
	    (list.width < 3 || list.height < 3))
		ok = mz_refuse(
		    job->err, "it lists too few cells, so it may be cut short");
	ok = ok && mz_cell_list_build(&list, true, job) &&
	    mz_maze_gap_ends(job->maze, false, job->err) &&
	    mz_contest_ends(job->maze, job->err);
	mz_free(list.cells.items);
	return ok;
}
