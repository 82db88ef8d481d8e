#include "base/number.h"
#include "import/text/conventions.h"
#include "import/text/line_art.h"

unsigned
mz_arms_of(uint32_t symbol)
{
	/* Each hexadecimal digit is the arms of a character, from U+2500 on. */
	static const char box[] = "AA55AA55AA556666CCCC333399997777"
				  "7777DDDDDDDDEEEEEEEEBBBBBBBBFFFF"
				  "FFFFFFFFFFFFAA55A5666CCC33399977"
				  "7DDDEEEBBBFFF6C9300081248124A5A5";

	if (mz_is_box_line(symbol))
		return (unsigned)mz_hex_digit(box[symbol - 0x2500]);
	if (mz_is_one_of(symbol, u8"-=_\u2013\u2014\u2015\u203E\u00AF"))
		return MZ_SIDEWAYS;
	if (mz_is_one_of(symbol, u8"|\u00A6\u2016"))
		return MZ_UPRIGHT;
	return symbol == '+' ? MZ_SIDEWAYS | MZ_UPRIGHT : 0;
}

/* Finds the columns and rows of a drawing where its posts stand. */

#define WIDEST_STEP 9U
#define TALLEST_STEP 5U

/* One stroke in so many may miss the lattice. */
#define STRAY_SHARE 4U

static uint32_t
symbol_in(const struct mz_line_drawing *drawing, struct mz_symbol_grid_row row,
    size_t x)
{
	return drawing->sheet.symbols[mz_kind_in(row, x)];
}

/* Whether the row has evenly spaced posts. If so, this sets the post, the left
 * and right, and the step across. */
static bool
measure_posts(struct mz_line_drawing *drawing, struct mz_symbol_grid_row row)
{
	const size_t left = mz_row_indent(row);
	const uint32_t post = symbol_in(drawing, row, left);
	size_t step = 1, strokes = 0, marks = 0;

	if (!mz_is_one_of(post, u8"o+O.*#@:\u00B7\u2022\u25CF\u25A0\u2588"))
		return false;
	while (
	    step <= WIDEST_STEP && symbol_in(drawing, row, left + step) != post)
		step++;
	if (step == 1 || step > WIDEST_STEP || (row.len - 1 - left) % step != 0)
		return false;
	for (size_t x = left; x < row.len; x++) {
		const uint32_t symbol = symbol_in(drawing, row, x);

		if ((x - left) % step == 0 && symbol != post)
			return false;
		strokes += mz_arms_of(symbol) == MZ_SIDEWAYS;
		marks += symbol != post && symbol != ' ' && symbol != '#' &&
		    !mz_is_end_marker(symbol);
	}
	drawing->post = post;
	drawing->left = left;
	drawing->right = row.len - 1;
	drawing->step_x = step;
	return strokes > 0 || (marks == 0 && mz_is_one_of(post, "o+"));
}

static bool
is_row_of_posts(const struct mz_line_drawing *drawing, size_t y)
{
	const struct mz_symbol_grid_row row =
	    mz_symbol_grid_row(&drawing->sheet, y);
	size_t places = 0, posts = 0;

	for (size_t x = drawing->left; x <= drawing->right;
	     x += drawing->step_x, places++)
		posts += symbol_in(drawing, row, x) == drawing->post;
	return 2 * posts > places;
}

static size_t
find_rows_of_posts(const struct mz_line_drawing *drawing)
{
	for (size_t step = 2; step <= TALLEST_STEP; step++)
		if (is_row_of_posts(drawing, drawing->top + step))
			return step;
	return 2;
}

static bool
has_upright(const struct mz_line_drawing *drawing, size_t y)
{
	const struct mz_symbol_grid_row row =
	    mz_symbol_grid_row(&drawing->sheet, y);

	for (size_t x = 0; x < row.len; x++)
		if (mz_arms_of(symbol_in(drawing, row, x)) == MZ_UPRIGHT)
			return true;
	return false;
}

/* A line just below the last row of posts is a row of cells only if it has an
 * upright. Otherwise it is a rule under the drawing. */
static void
drop_rule_below(struct mz_line_drawing *drawing)
{
	if ((drawing->bottom - drawing->top) % drawing->step_y == 1 &&
	    drawing->bottom > drawing->top + 1 &&
	    !has_upright(drawing, drawing->bottom))
		drawing->bottom--;
}

/* Returns the largest step that divides the span and misses at most so many
 * strokes. `counts` has the strokes at each place along the span. */
static size_t
find_step(const size_t *counts, size_t span, size_t longest, size_t strays)
{
	for (size_t step = MZ_MIN(longest, span); step > 1; step--) {
		size_t missed = 0;

		for (size_t i = 0; i <= span; i++)
			missed += i % step != 0 ? counts[i] : 0;
		if (span % step == 0 && missed <= strays)
			return step;
	}
	return 1;
}

/* Counts the strokes that can stand only in a column of posts, and those that
 * can stand only in a row of them. A note beside the drawing is left out. */
static void
count_strokes(
    const struct mz_line_drawing *drawing, size_t *in_column, size_t *in_row)
{
	const struct mz_symbol_grid *sheet = &drawing->sheet;

	for (size_t y = drawing->top; y <= drawing->bottom; y++) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, y);
		const bool has_note = mz_has_word(sheet, row);

		for (size_t x = 0; x < row.len; x++) {
			const uint32_t symbol = sheet->symbols[row.at[x]];
			const unsigned arms =
			    symbol == ' ' ? 0 : mz_arms_of(symbol);

			if (has_note && x > drawing->right)
				break;
			in_column[x] += arms != 0 && arms != MZ_SIDEWAYS;
			if (x >= drawing->left && x <= drawing->right)
				in_row[y - drawing->top] +=
				    arms != 0 && arms != MZ_UPRIGHT;
		}
	}
}

/* An edge is the outermost column that has strokes in more than one row. */
static bool
find_edges(struct mz_line_drawing *drawing, const size_t *in_column)
{
	const size_t least = drawing->bottom - drawing->top > 2 ? 2 : 1;
	size_t left = 0, end = drawing->sheet.width;

	while (left < end && in_column[left] < least)
		left++;
	while (end > left && in_column[end - 1] < least)
		end--;
	if (end - left < 2)
		return mz_refuse(
		    drawing->job->err, "it has no left and right side");
	drawing->left = left;
	drawing->right = end - 1;
	return true;
}

/* Only box lines and underscores can do without rows of cells. In a drawing
 * that has lost or gained a line, every other row is still one. */
static bool
check_step_y(struct mz_line_drawing *drawing, const size_t *in_row)
{
	const struct mz_symbol_grid *sheet = &drawing->sheet;
	const size_t span = drawing->bottom - drawing->top;
	size_t bare = 0, crowded = 0, odd = 0;
	bool has_box_lines = false;

	for (unsigned kind = 0; kind < sheet->kinds; kind++)
		has_box_lines |= mz_is_box_line(sheet->symbols[kind]);
	for (size_t i = span; i > 0; i--) {
		bare += in_row[i] == 0;
		crowded += in_row[i] > 0 && in_row[i - 1] > 0;
		odd = (in_row[i] == 0) != (i % 2 == 1) ? i : odd;
	}
	if (drawing->step_y > 1 || drawing->style == MZ_UNDERSCORES ||
	    (has_box_lines && (crowded > 1 || 3 * bare <= span)))
		return true;
	drawing->job->resembles |= 3 * bare > span && span > 4 &&
	    drawing->step_x > 1 &&
	    drawing->right - drawing->left > 2 * drawing->step_x;
	if (odd == 0)
		return mz_refuse(drawing->job->err,
		    "it stops on line %llu with no bottom edge, so it may be "
		    "cut short",
		    mz_symbol_grid_line(sheet, drawing->bottom));
	return mz_refuse(drawing->job->err,
	    "line %llu is out of step with the rows above",
	    mz_symbol_grid_line(sheet, drawing->top + odd));
}

static bool
find_steps(struct mz_line_drawing *drawing, size_t *in_column, size_t *in_row)
{
	size_t span, uprights = 0;

	count_strokes(drawing, in_column, in_row);
	if (!find_edges(drawing, in_column))
		return false;
	in_column += drawing->left;
	span = drawing->right - drawing->left;
	drawing->step_x = find_step(in_column, span, WIDEST_STEP, 0);

	/* One line that has slipped is reported later, by its number. */
	for (size_t i = 0; i <= span; i++)
		uprights += in_column[i];
	if (drawing->step_x == 1)
		drawing->step_x = find_step(in_column, span, WIDEST_STEP,
		    MZ_MIN(span / 2, uprights / STRAY_SHARE));
	drawing->step_y =
	    find_step(in_row, drawing->bottom - drawing->top, TALLEST_STEP, 0);
	if (drawing->step_x == 1 &&
	    !mz_is_box_line(mz_symbol_grid_symbol_at(
		&drawing->sheet, drawing->right, drawing->top)))
		return mz_refuse(
		    drawing->job->err, "its uprights are not evenly spaced");
	if (drawing->style == MZ_UNDERSCORES && drawing->step_y > 1 &&
	    !has_upright(drawing, drawing->top + drawing->step_y))
		drawing->style = MZ_STROKES;
	return check_step_y(drawing, in_row);
}

bool
mz_find_lattice(struct mz_line_drawing *drawing)
{
	const size_t width = drawing->sheet.width;
	size_t *counts;
	bool ok;

	if (drawing->bottom == drawing->top)
		return mz_refuse(drawing->job->err, "it has only a top edge");
	if (drawing->style == MZ_POSTS) {
		drawing->step_y = find_rows_of_posts(drawing);
		drop_rule_below(drawing);
		return true;
	}
	counts = mz_alloc(
	    width + drawing->bottom + 1, sizeof *counts, drawing->job->err);
	ok = counts != NULL && find_steps(drawing, counts, counts + width);
	mz_free(counts);
	return ok;
}

/* Finds where a drawing begins and ends among the lines of a file. */

struct strokes {
	size_t across, upright; /* a junction counts as both */
	size_t underscores, others;
};

static struct strokes
gather_count_strokes(
    const struct mz_symbol_grid *sheet, struct mz_symbol_grid_row row)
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
	count = gather_count_strokes(&drawing->sheet, row);
	drawing->style = MZ_POSTS;
	if (measure_posts(drawing, row) &&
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
	const struct strokes count = gather_count_strokes(sheet, body);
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
		const size_t uprights =
		    gather_count_strokes(sheet, row).upright;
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
