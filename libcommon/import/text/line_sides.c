/* Reads a drawing whose lattice is known, row by row, and refuses a line that
 * is out of step. */
#include "import/text/legend.h"
#include "import/text/position.h"
#include "import/text/words.h"

static bool
refuse_out_of_step(const struct mz_line_drawing *drawing, size_t x, size_t y)
{
	return mz_refuse(drawing->job->err,
	    "line %llu is out of step with the others, at column %zu",
	    mz_symbol_grid_line(&drawing->sheet, y), x + 1);
}

/* Checks what the positions cannot show: a line that has slipped out past an
 * edge, holds a tab, or lacks its posts. */
static bool
check_line(const struct mz_line_reading *reading, size_t y)
{
	const struct mz_line_drawing *drawing = reading->drawing;
	const struct mz_symbol_grid *sheet = &drawing->sheet;
	const struct mz_symbol_grid_row row = mz_symbol_grid_row(sheet, y);
	const bool has_note = mz_has_word(sheet, row);

	for (size_t x = 0; x < row.len; x++) {
		const bool is_inside =
		    x >= drawing->left && x <= drawing->right;

		if (is_inside && !mz_is_visible(sheet->symbols[row.at[x]]))
			return mz_refuse(drawing->job->err,
			    "line %llu has a tab, a control character or a "
			    "byte that is not UTF-8",
			    mz_symbol_grid_line(sheet, y));
		if (!is_inside && reading->arms[row.at[x]] & MZ_UPRIGHT &&
		    (!has_note || x == drawing->right + 1))
			return refuse_out_of_step(drawing, x, y);
	}
	if (drawing->style != MZ_POSTS ||
	    (y - drawing->top) % drawing->step_y != 0)
		return true;
	if (row.len <= drawing->right)
		return mz_refuse(drawing->job->err,
		    "line %llu is %zu characters, expected %zu",
		    mz_symbol_grid_line(sheet, y), row.len, drawing->right + 1);
	for (size_t x = drawing->left; x <= drawing->right;
	     x += drawing->step_x)
		if (sheet->symbols[row.at[x]] == drawing->post)
			return true;
	return mz_refuse(drawing->job->err,
	    "line %llu should be a row of posts",
	    mz_symbol_grid_line(sheet, y));
}

static bool
read_row(const struct mz_line_reading *reading, uint32_t y,
    struct mz_symbol_grid *positions)
{
	const struct mz_line_drawing *drawing = reading->drawing;
	const struct mz_patch first =
	    mz_patch_at(drawing, (struct mz_pos){ 0, y });

	for (struct mz_pos pos = { 0, y }; pos.x < reading->width; pos.x++) {
		uint32_t symbol;

		if (!mz_read_position(reading, pos, &symbol))
			return false;
		if (symbol == MZ_OUT_OF_STEP)
			return refuse_out_of_step(
			    drawing, mz_patch_at(drawing, pos).x, first.y);
		mz_symbol_grid_put(positions, symbol);
	}
	for (size_t i = 0; i < first.height; i++)
		if (!check_line(reading, first.y + i))
			return false;
	return mz_symbol_grid_end_row(positions, 0, drawing->job->err);
}

bool
mz_read_sides(struct mz_line_drawing *drawing, struct mz_symbol_grid *positions)
{
	const struct mz_symbol_grid *sheet = &drawing->sheet;
	const size_t span = drawing->bottom - drawing->top;
	const size_t width =
	    (drawing->right - drawing->left) / drawing->step_x * 2 + 1;
	const size_t height = span / drawing->step_y * 2 + 1;
	struct mz_line_reading reading = { .drawing = drawing,
		.width = (uint32_t)width,
		.height = (uint32_t)height };

	if (!mz_grid_fits(width, height, drawing->job->err))
		return false;
	mz_symbol_grid_kind(positions, MZ_DRAWN_WALL);
	for (unsigned kind = 0; kind < sheet->kinds; kind++)
		reading.arms[kind] = (uint8_t)mz_arms_of(sheet->symbols[kind]);
	for (size_t y = drawing->top; y <= drawing->bottom; y++) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, y);

		for (size_t x = 0; x < row.len; x++)
			reading.uses[row.at[x]]++;
	}
	for (uint32_t y = 0; y < reading.height; y++)
		if (!read_row(&reading, y, positions))
			return false;
	if (span % drawing->step_y != 0)
		return mz_refuse(drawing->job->err,
		    "it stops on line %llu with no row of posts, so it may be "
		    "cut short",
		    mz_symbol_grid_line(sheet, drawing->bottom));
	return true;
}
