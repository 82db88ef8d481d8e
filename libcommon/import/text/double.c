/* Pictures of two characters a position, which look square in a terminal. */
#include "import/text/customs.h"
#include "import/text/layouts.h"
#include "import/text/legend.h"

/* A wall may be drawn as [], and is then taken as two of the first half. */
static void
join_brackets(struct mz_page *page)
{
	struct mz_symbol_grid *sheet = &page->sheet;
	const uint8_t left = sheet->ascii_kinds['['],
		      right = sheet->ascii_kinds[']'];

	if (left == MZ_BLANK || !page->sample.is_staple[left])
		return;
	for (size_t i = 1; i < sheet->cells.len && right != MZ_BLANK; i++)
		if ((uint8_t)sheet->cells.data[i] == right &&
		    (uint8_t)sheet->cells.data[i - 1] == left)
			sheet->cells.data[i] = (char)left;
}

/* Finds the first pair that is half wall. */
static bool
find_half_wall(
    const struct mz_symbol_grid *sheet, unsigned wall, size_t *x, size_t *y)
{
	for (*y = 0; *y < mz_symbol_grid_height(sheet); ++*y) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, *y);

		for (*x = 0; *x < row.len; *x += 2)
			if ((row.at[*x] == wall) !=
			    (mz_kind_in(row, *x + 1) == wall))
				return true;
	}
	return false;
}

/* Walls that only run from side to side are paired at any even width, so some
 * row must change between wall and floor. */
static bool
has_uprights(const struct mz_symbol_grid *sheet, unsigned wall)
{
	for (size_t y = 0; y < mz_symbol_grid_height(sheet); y++) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, y);

		for (size_t x = 2; x < MZ_MIN(row.len + 2, sheet->width);
		     x += 2)
			if ((mz_kind_in(row, x) == wall) !=
			    (mz_kind_in(row, 0) == wall))
				return true;
	}
	return false;
}

bool
mz_is_double(struct mz_page *page)
{
	unsigned wall;
	size_t x, y;

	join_brackets(page);
	wall = mz_likely_wall(page->job, &page->sheet);
	return page->sheet.width > 4 &&
	    !find_half_wall(&page->sheet, wall, &x, &y) &&
	    has_uprights(&page->sheet, wall);
}

/* Of two symbols that share a position, a marker says more than a route's mark,
 * and that more than floor. */
static unsigned
rank_of(uint32_t symbol)
{
	if (symbol == ' ')
		return 0;
	if (mz_is_usual_floor(symbol))
		return 1;
	return mz_is_end_marker(symbol) ? 3 : 2;
}

bool
mz_halve(struct mz_page *page)
{
	struct mz_symbol_grid *sheet = &page->sheet;
	uint8_t *cells = (uint8_t *)sheet->cells.data;
	size_t x, y;

	join_brackets(page);
	if (find_half_wall(sheet, mz_likely_wall(page->job, sheet), &x, &y))
		return mz_refuse(page->job->err,
		    "line %llu has half a wall, in position %zu",
		    mz_symbol_grid_line(sheet, y), x / 2 + 1);
	for (y = 0; y < mz_symbol_grid_height(sheet); y++) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, y);
		uint8_t *pair = cells + (row.at - cells);

		for (x = 0; x + 1 < row.len; x += 2, pair += 2)
			if (pair[0] != pair[1] &&
			    rank_of(sheet->symbols[pair[1]]) >
				rank_of(sheet->symbols[pair[0]]))
				pair[0] = pair[1];
	}
	mz_symbol_grid_keep_columns(sheet, 0, 2);
	return true;
}
