/* Pictures whose symbols are parted by spaces. The floor may be a space too. */
#include "import/text/layouts.h"

#define WIDEST_PITCH 4U

/* These count the distances from each symbol to the next in its row. */
struct spacing {
	uint64_t all, equal_to[WIDEST_PITCH + 1],
	    multiples_of[WIDEST_PITCH + 1];
	uint64_t stacked;    /* symbols that are just below another */
	bool has_equal_rows; /* in their counts of symbols */
};

static size_t
measure_row(
    const struct mz_symbol_grid *sheet, size_t y, struct spacing *spacing)
{
	const struct mz_symbol_grid_row row = mz_symbol_grid_row(sheet, y),
					above =
					    mz_symbol_grid_row(sheet, y - 1);
	size_t last = mz_row_indent(row), count = 0;

	for (size_t x = last + 1; x < row.len; x++) {
		if (row.at[x] == MZ_BLANK)
			continue;
		spacing->equal_to[x - last <= WIDEST_PITCH ? x - last : 0]++;
		for (size_t pitch = 2; pitch <= MZ_MIN(WIDEST_PITCH, x - last);
		     pitch++)
			spacing->multiples_of[pitch] += (x - last) % pitch == 0;
		spacing->stacked += mz_kind_in(above, x) != MZ_BLANK;
		last = x;
		count++;
	}
	return count;
}

static struct spacing
spacing_of(const struct mz_symbol_grid *sheet)
{
	struct spacing spacing = { .has_equal_rows = true };

	for (size_t y = 0; y < mz_symbol_grid_height(sheet); y++) {
		const size_t count = measure_row(sheet, y, &spacing);

		spacing.has_equal_rows &= count * y == spacing.all;
		spacing.all += count;
	}
	return spacing;
}

/* Returns the least distance that is common, and divides nearly all the others,
 * or else 0. */
static size_t
pitch_of(const struct spacing *spacing)
{
	for (size_t pitch = 2; pitch <= WIDEST_PITCH; pitch++)
		if (10 * spacing->multiples_of[pitch] >= 9 * spacing->all &&
		    5 * spacing->equal_to[pitch] >= spacing->all)
			return pitch;
	return 0;
}

/* A field of lone posts is evenly spaced too, but has no walls that run down.
 */
bool
mz_is_spaced(const struct mz_symbol_grid *sheet)
{
	const struct spacing spacing = spacing_of(sheet);

	return sheet->width > mz_symbol_grid_indent(sheet) + 4 &&
	    spacing.all >= mz_symbol_grid_height(sheet) &&
	    10 * spacing.equal_to[1] <= spacing.all &&
	    5 * spacing.stacked >= spacing.all &&
	    (spacing.has_equal_rows || pitch_of(&spacing) > 0);
}

/* Returns the first row with a symbol between the columns, or the height. */
static size_t
find_row_out_of_step(
    const struct mz_symbol_grid *sheet, size_t first, size_t pitch)
{
	for (size_t y = 0; y < mz_symbol_grid_height(sheet); y++) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, y);

		for (size_t x = 0; x < row.len; x++)
			if (row.at[x] != MZ_BLANK && x % pitch != first % pitch)
				return y;
	}
	return mz_symbol_grid_height(sheet);
}

static bool
drop_all_blanks(struct mz_symbol_grid *sheet, struct mz_error *err)
{
	struct mz_symbol_grid closed = mz_symbol_grid_like(sheet);
	bool ok = true;

	for (size_t y = 0; ok && y < mz_symbol_grid_height(sheet); y++) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, y);

		for (size_t x = 0; x < row.len; x++)
			if (row.at[x] != MZ_BLANK)
				mz_symbol_grid_put_kind(&closed, row.at[x]);
		ok = mz_symbol_grid_end_row(
		    &closed, mz_symbol_grid_line(sheet, y), err);
	}
	mz_symbol_grid_free(sheet);
	*sheet = closed;
	return ok;
}

/* Rows with equal counts of symbols may be spaced in any way. Otherwise some
 * floor is blank, and only the columns say where. */
bool
mz_close_up(struct mz_page *page)
{
	struct mz_symbol_grid *sheet = &page->sheet;
	struct spacing spacing;
	size_t pitch, bad_row;

	mz_page_crop(page);
	spacing = spacing_of(sheet);
	pitch = MZ_MAX(2, pitch_of(&spacing));
	bad_row = find_row_out_of_step(
	    sheet, mz_row_indent(mz_symbol_grid_row(sheet, 0)), pitch);
	if (bad_row == mz_symbol_grid_height(sheet)) {
		mz_symbol_grid_keep_columns(sheet, 0, pitch);
		return true;
	}
	if (spacing.has_equal_rows)
		return drop_all_blanks(sheet, page->job->err);
	page->job->resembles = true;
	return mz_refuse(page->job->err,
	    "line %llu is out of step with the spacing of the others; if each "
	    "space is a position, give --from chars",
	    mz_symbol_grid_line(sheet, bad_row));
}
