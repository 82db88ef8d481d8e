/* Finds where a drawing begins and ends among the lines of a file. */
#include "import/text/customs.h"
#include "import/text/drawing.h"
#include "import/text/words.h"

struct strokes {
	size_t across, upright; /* a junction counts as both */
	size_t underscores, others;
};

static struct strokes
count_strokes(const struct mz_symbol_grid *sheet, struct mz_symbol_grid_row row)
{
	struct strokes count = { 0 };

	for (size_t x = 0; x < row.len; x++) {
		const uint32_t symbol = sheet->symbols[row.at[x]];
		const unsigned arms = symbol == ' ' ? 0 : mz_arms_of(symbol);

		count.across += (arms & MZ_SIDEWAYS) != 0;
		count.upright += (arms & MZ_UPRIGHT) != 0;
		count.underscores += symbol == '_';
		count.others += arms == 0 && !mz_is_one_of(symbol, " .,");
	}
	return count;
}

/* Returns the row without a note typed after it. */
static struct mz_symbol_grid_row
without_note(const struct mz_symbol_grid *sheet, struct mz_symbol_grid_row row)
{
	size_t end = mz_find_word(sheet, row);

	if (end == row.len)
		return row;
	for (size_t x = end - MZ_MIN(end, 6); x < end; x++)
		if (mz_kind_in(row, x - 1) == MZ_BLANK &&
		    mz_is_one_of(sheet->symbols[row.at[x]], u8"<#/(\u2190"))
			end = x;
	while (end > 0 && row.at[end - 1] == MZ_BLANK)
		end--;
	return mz_row_part(row, 0, end);
}

/* Whether the row could be a drawing's top edge. If so, it sets the style. */
static bool
is_top_edge(struct mz_line_drawing *drawing, struct mz_symbol_grid_row row)
{
	struct strokes count;

	row = without_note(&drawing->sheet, row);
	count = count_strokes(&drawing->sheet, row);
	drawing->style = MZ_POSTS;
	if (mz_measure_posts(drawing, row) &&
	    (count.underscores == 0 || mz_is_one_of(drawing->post, "o+")))
		return true;
	drawing->post = MZ_NO_SYMBOL;
	drawing->left = mz_row_indent(row);
	drawing->right = row.len;
	drawing->style =
	    count.underscores == count.across ? MZ_UNDERSCORES : MZ_STROKES;
	return count.across >= 1 + (drawing->style == MZ_STROKES) &&
	    count.others <= 1 + count.across / 8;
}

static uint32_t
first_symbol(const struct mz_symbol_grid *sheet, struct mz_symbol_grid_row row)
{
	return sheet->symbols[mz_kind_in(row, mz_row_indent(row))];
}

static bool
has_post_at_left(
    const struct mz_line_drawing *drawing, struct mz_symbol_grid_row row)
{
	return drawing->sheet.symbols[mz_kind_in(row, drawing->left)] ==
	    drawing->post;
}

/* After an empty line, only a row that starts as the drawing's do is more of
 * it. Any other is a note. */
static bool
is_drawn(const struct mz_line_drawing *drawing, struct mz_symbol_grid_row row,
    bool after_empty)
{
	const struct mz_symbol_grid *sheet = &drawing->sheet;
	const struct mz_symbol_grid_row body = mz_row_part(
	    row, drawing->left - MZ_MIN(drawing->left, 4), drawing->right + 2);
	const struct strokes count = count_strokes(sheet, body);
	const uint32_t first = first_symbol(sheet, row);
	const bool starts_upright =
	    mz_arms_of(first) & MZ_UPRIGHT || has_post_at_left(drawing, row);

	if (mz_has_word(sheet, body))
		return !after_empty &&
		    (count.upright > 1 || mz_arms_of(first) & MZ_UPRIGHT);
	if (after_empty)
		return starts_upright || count.underscores > count.others + 1;
	return starts_upright || count.upright > 0 ||
	    count.across > count.others;
}

static bool
take_line(struct mz_line_drawing *drawing, struct mz_text *line,
    struct mz_symbol_grid_row *row)
{
	struct mz_import *job = drawing->job;
	struct mz_symbol_grid *sheet = &drawing->sheet;

	if (!mz_take_line(job, line))
		return false;
	mz_symbol_grid_put_line(sheet, *line, true);
	if (!mz_symbol_grid_end_row(sheet, job->line, job->err))
		return false;
	*row = mz_symbol_grid_row(sheet, mz_symbol_grid_height(sheet) - 1);
	return true;
}

/* A rule under a title looks like a top edge too. So an edge with no corners
 * counts only if the next row has an upright. */
static bool
find_top(struct mz_line_drawing *drawing)
{
	const struct mz_symbol_grid *sheet = &drawing->sheet;
	struct mz_symbol_grid_row row;
	struct mz_text line;
	size_t titles = 0;
	bool may_be_top = false;

	while (titles <= MZ_MOST_TITLES && take_line(drawing, &line, &row)) {
		const size_t y = mz_symbol_grid_height(sheet) - 1;
		const size_t uprights = count_strokes(sheet, row).upright;
		const uint32_t first = first_symbol(sheet, row);
		const bool has_corner =
		    (mz_arms_of(first) & MZ_SIDEWAYS) != 0 &&
		    (mz_arms_of(first) & MZ_UPRIGHT) != 0;

		drawing->bottom = y;
		if (may_be_top && uprights > 0 && !has_corner)
			return true;
		drawing->top = y;
		may_be_top = is_top_edge(drawing, row);
		if (may_be_top &&
		    (uprights > 0 || mz_is_one_of(drawing->post, "o:")))
			return true;
		if (uprights > 1 && !mz_has_word(sheet, row))
			break;
		titles += row.len > 0;
	}
	return mz_refuse(drawing->job->err,
	    "it does not begin with the top of a drawing, such as +--+, o---o "
	    "or _ _");
}

/* A row of cells may have no stroke in it, so one such line is passed over. */
bool
mz_gather_drawing(struct mz_line_drawing *drawing)
{
	struct mz_symbol_grid_row row;
	struct mz_text line;
	size_t undrawn = 0, last_empty = 0;

	if (!find_top(drawing))
		return false;
	while (undrawn < 2 && take_line(drawing, &line, &row)) {
		const size_t y = mz_symbol_grid_height(&drawing->sheet) - 1;
		const bool after_empty = last_empty > drawing->bottom;

		if (row.len == 0) {
			last_empty = line.len < drawing->right ? y : last_empty;
		} else if (is_drawn(drawing, row, after_empty)) {
			drawing->bottom = y;
			drawing->empty_row = last_empty;
			undrawn = 0;
		} else {
			undrawn += after_empty || mz_is_fence(line) ? 2 : 1;
		}
	}
	return drawing->job->err->status == MZ_OK;
}
