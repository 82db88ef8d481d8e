#include "import/text/cell_list.h"

#include "base/bounds.h"
#include "base/number.h"

static bool
is_punctuation(char byte)
{
	return byte != '\0' && strchr(" \t,;\"()", byte) != NULL;
}

bool
mz_parse_cell_line(
    const struct mz_import *job, struct mz_text line, uint64_t numbers[6])
{
	size_t count = 0;
	bool good = true;

	while (good && line.len > 0) {
		struct mz_text word = { line.at, 0 };

		while (
		    word.len < line.len && !is_punctuation(line.at[word.len]))
			word.len++;
		mz_text_skip(&line, MZ_MAX(word.len, 1));
		if (word.len == 0)
			continue;
		good = count < 6 && mz_parse_digits(word, &numbers[count]) &&
		    (count < 2 || numbers[count] < 2);
		count++;
	}
	if (!good || count != 6)
		return mz_refuse(job->err,
		    "line %lu is not a cell and four sides of 0 or 1",
		    job->line);
	return true;
}

bool
mz_cell_list_add(struct mz_cell_list *list, uint64_t column, uint64_t row,
    unsigned ways, struct mz_error *err)
{
	const struct mz_listed_cell cell = { (uint32_t)column, (uint32_t)row,
		ways };
	struct mz_listed_cell *cells;

	if (column >= MZ_MAX_SIDE_CELLS || row >= MZ_MAX_SIDE_CELLS)
		return mz_refuse(err, "a cell is numbered past " MZ_SIDE_LIMIT);
	if (list->count == MZ_MAX_LISTED_CELLS)
		return mz_refuse(
		    err, "the list goes on past " MZ_LISTED_CELLS_LIMIT);
	list->width = MZ_MAX(list->width, cell.column + 1);
	list->height = MZ_MAX(list->height, cell.row + 1);
	cells = mz_grow(
	    list->cells, &list->cap, list->count + 1, sizeof *cells, err);
	if (cells == NULL)
		return false;
	list->cells = cells;
	cells[list->count++] = cell;
	return true;
}

static struct mz_pos
position(const struct mz_cell_list *list, size_t index, bool upwards)
{
	const struct mz_listed_cell *cell = &list->cells[index];

	return mz_cell_pos(
	    cell->column, upwards ? list->height - 1 - cell->row : cell->row);
}

bool
mz_cell_list_build(
    const struct mz_cell_list *list, bool upwards, struct mz_import *job)
{
	struct mz_grid *grid = &job->maze->grid;

	if (list->count != (uint64_t)list->width * list->height)
		return mz_refuse(job->err,
		    "it lists %zu cells, for a maze of %lu by %lu", list->count,
		    (unsigned long)list->width, (unsigned long)list->height);
	if (!mz_grid_init(
		grid, 2 * list->width + 1, 2 * list->height + 1, job->err))
		return false;
	for (size_t i = 0; i < list->count; i++) {
		struct mz_pos pos = position(list, i, upwards);

		if (mz_grid_get(grid, pos))
			return mz_refuse(
			    job->err, "entry %zu repeats a cell", i + 1);
		mz_grid_set(grid, pos);
		for (unsigned dir = 0; dir < MZ_DIRS; dir++)
			if (list->cells[i].ways >> dir & 1)
				mz_grid_set(grid, mz_step(pos, dir));
	}
	for (size_t i = 0; i < list->count; i++)
		if (mz_grid_ways(grid, position(list, i, upwards)) !=
		    list->cells[i].ways)
			return mz_refuse(job->err,
			    "entry %zu has a wall where its neighbour has none",
			    i + 1);
	return true;
}
