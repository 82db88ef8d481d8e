#include "import/text/cell_list.h"

#include "base/bounds.h"
#include "base/number.h"
#include "import/text/customs.h"
#include "import/text/fields.h"

static bool
is_punctuation(uint32_t code)
{
	return mz_is_space(code) || mz_is_one_of(code, ",;|\"'()");
}

struct mz_text
mz_take_cell_word(struct mz_text *line)
{
	struct mz_text word = { line->at, 0 };

	while (line->len > 0) {
		if (!is_punctuation(mz_text_next(line)))
			word.len = (size_t)(line->at - word.at);
		else if (word.len > 0)
			break;
		else
			word.at = line->at;
	}
	return word;
}

bool
mz_parse_cell_line(struct mz_text line, size_t cell, uint64_t numbers[6])
{
	for (size_t i = 0; i < 6; i++) {
		const struct mz_text word = mz_take_cell_word(&line);
		uint32_t side;

		if (i == cell || i == cell + 1) {
			if (!mz_parse_digits(word, &numbers[i]))
				return false;
			continue;
		}
		if (mz_parse_digits(word, &numbers[i]) && numbers[i] < 2)
			continue;
		side = mz_field_symbol(word);
		if (side != '0' && side != '1')
			return false;
		numbers[i] = side - '0';
	}
	return mz_take_cell_word(&line).len == 0;
}

bool
mz_refuse_cell_line(const struct mz_import *job)
{
	return mz_refuse(job->err,
	    "line %lu is not a cell and four sides of 0 or 1", job->line);
}

bool
mz_cell_list_add(struct mz_cell_list *list, uint64_t column, uint64_t row,
    unsigned ways, const struct mz_import *job)
{
	const struct mz_listed_cell cell = { (uint32_t)column, (uint32_t)row,
		ways, (uint32_t)job->line };
	struct mz_error *err = job->err;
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

/* The cell has a wall where a neighbour has none. Either may be at fault. */
static bool
refuse_disagreement(const struct mz_cell_list *list, size_t index, bool upwards,
    const struct mz_import *job)
{
	const struct mz_pos pos = position(list, index, upwards);
	const unsigned dir = mz_lowest_bit(
	    mz_grid_ways(&job->maze->grid, pos) ^ list->cells[index].ways);
	const struct mz_pos next = mz_step(mz_step(pos, dir), dir);
	const unsigned long place = list->cells[index].place;
	unsigned long other = place;

	for (size_t i = 0; i < list->count; i++)
		if (mz_pos_equals(position(list, i, upwards), next))
			other = list->cells[i].place;
	if (other == place)
		return mz_refuse(job->err,
		    "two cells on %s %lu disagree about the wall between them",
		    list->unit, place);
	return mz_refuse(job->err,
	    "%ss %lu and %lu disagree about the wall between two cells",
	    list->unit, MZ_MIN(place, other), MZ_MAX(place, other));
}

bool
mz_cell_list_build(
    struct mz_cell_list *list, bool upwards, struct mz_import *job)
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
			return mz_refuse(job->err, "%s %lu repeats a cell",
			    list->unit, (unsigned long)list->cells[i].place);
		mz_grid_set(grid, pos);
		for (unsigned dir = 0; dir < MZ_DIRS; dir++)
			if (list->cells[i].ways >> dir & 1)
				mz_grid_set(grid, mz_step(pos, dir));
	}
	for (size_t i = 0; i < list->count; i++)
		if (mz_grid_ways(grid, position(list, i, upwards)) !=
		    list->cells[i].ways)
			return refuse_disagreement(list, i, upwards, job);
	list->is_built = true;
	return true;
}
