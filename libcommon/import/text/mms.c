/* The mms simulator's .num files: "X Y N E S W" for each cell, where 1 is a
 * wall and Y counts up from the bottom. */
#include "import/text/cell_list.h"
#include "maze/gaps.h"

#define MOST_TITLE_LINES 3U

/* No matrix has a value this large, so such an X or Y sets the formats apart.
 */
#define PAST_MATRIX_VALUES 4U
#define MIN_SIDE_CELLS 3U

/* Whether the rows so far could not be a matrix's. The first cells of a list
 * differ in their first two numbers, which count up from 0 0. */
static bool
is_plainly_a_list(const struct mz_cell_list *list)
{
	const size_t side = MZ_MAX(list->width, list->height);

	if (side > PAST_MATRIX_VALUES)
		return list->count >= side;
	if (list->count < 4 || list->count > side * side ||
	    list->cells[0].column + list->cells[0].row > 0)
		return false;
	for (size_t i = 0; i < list->count; i++)
		for (size_t k = 0; k < i; k++)
			if (list->cells[i].column == list->cells[k].column &&
			    list->cells[i].row == list->cells[k].row)
				return false;
	return true;
}

static bool
read_cells(struct mz_import *job, struct mz_cell_list *list)
{
	struct mz_text line;
	size_t titles = 0;

	while (mz_take_nonblank_line(job, &line)) {
		uint64_t n[6] = { 0 };
		unsigned walls;

		if (!mz_parse_cell_line(line, 0, n)) {
			if (mz_is_fence(line) ||
			    (list->count == 0 && titles++ < MOST_TITLE_LINES))
				continue;
			return mz_refuse_cell_line(job);
		}
		walls = (unsigned)(n[2] << MZ_NORTH | n[3] << MZ_EAST |
		    n[4] << MZ_SOUTH | n[5] << MZ_WEST);
		if (!mz_cell_list_add(
			list, n[0], n[1], walls ^ MZ_ALL_WAYS, job))
			return false;
	}
	if (list->count == 0)
		return mz_refuse_cell_line(job);
	return job->err->status == MZ_OK;
}

static bool
read_list(struct mz_import *job, struct mz_cell_list *list)
{
	if (!read_cells(job, list) || !mz_cell_list_build(list, true, job))
		return false;
	if (job->options->from == NULL &&
	    (list->width < MIN_SIDE_CELLS || list->height < MIN_SIDE_CELLS))
		return mz_refuse(job->err,
		    "it stops on line %lu after only %lu by %lu cells, so it "
		    "may be cut short; if it is whole, give --from mms",
		    job->line, (unsigned long)list->width,
		    (unsigned long)list->height);
	return mz_maze_gap_ends(job->maze, false, job->err) &&
	    mz_mouse_ends(job->maze, job->err);
}

bool
mz_import_mms(struct mz_import *job)
{
	struct mz_cell_list list = { .unit = "line" };
	const bool ok = read_list(job, &list);
	const bool is_consistent = list.is_built && list.count > 1;

	/* The user who says what a wall is has a matrix in mind. */
	job->claimed |= (is_consistent || is_plainly_a_list(&list)) &&
	    (MZ_MAX(list.width, list.height) > PAST_MATRIX_VALUES ||
		!(job->options->wall_given || job->options->open_given));
	mz_free(list.cells);
	return ok;
}
