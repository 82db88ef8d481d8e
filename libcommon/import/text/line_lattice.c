/* Finds a line drawing among the lines of a file, and its lattice: the columns
 * and rows in which its posts stand. */
#include "import/text/art.h"

/* The greatest distances between posts, in columns and in rows. */
#define MAX_STEP_X 9U
#define MAX_STEP_Y 5U

/* One vertical stroke in this many may miss the lattice. */
#define STRAY_ONE_IN 4U

unsigned
mz_arms_of(uint32_t symbol)
{
	/* Each hexadecimal digit is the arms of a character, from U+2500 on. */
	static const char box[] = "AA55AA55AA556666CCCC333399997777"
				  "7777DDDDDDDDEEEEEEEEBBBBBBBBFFFF"
				  "FFFFFFFFFFFFAA55A5666CCC33399977"
				  "7DDDEEEBBBFFF6C9300081248124A5A5";

	if (symbol == ' ')
		return 0;
	if (mz_is_box_line(symbol))
		return (unsigned)mz_hex_digit(box[symbol - 0x2500]);
	if (mz_is_one_of(symbol, u8"-=_\u2013\u2014\u2015\u203E\u00AF"))
		return MZ_HORIZONTAL;
	if (mz_is_one_of(symbol, u8"|\u00A6\u2016"))
		return MZ_VERTICAL;
	return symbol == '+' ? MZ_HORIZONTAL | MZ_VERTICAL : 0;
}

/* Whether the row has evenly spaced posts. If so, this sets the post, the left
 * and right, and the step across. */
static bool
measure_posts(struct mz_line_drawing *drawing, struct mz_symbol_row row)
{
	const size_t left = mz_row_indent(row);
	const uint32_t post = mz_symbol_in(row, left);
	size_t step = 1, strokes = 0, marks = 0;

	if (!mz_is_one_of(post, u8"o+O.*#@:\u00B7\u2022\u25CF\u25A0\u2588"))
		return false;
	while (step <= MAX_STEP_X && mz_symbol_in(row, left + step) != post)
		step++;
	if (step == 1 || step > MAX_STEP_X || (row.len - 1 - left) % step != 0)
		return false;
	for (size_t x = left; x < row.len; x++) {
		const uint32_t symbol = mz_symbol_in(row, x);

		if ((x - left) % step == 0 && symbol != post)
			return false;
		strokes += mz_arms_of(symbol) == MZ_HORIZONTAL;
		marks += symbol != post && symbol != ' ' && symbol != '#' &&
		    !mz_is_end_marker(symbol);
	}
	drawing->post = post;
	drawing->left = left;
	drawing->right = row.len - 1;
	drawing->step_x = step;
	return strokes > 0 || (marks == 0 && mz_is_one_of(post, "o+"));
}

/* Returns how far down the next row is in which most posts are. */
static size_t
find_post_step_y(const struct mz_line_drawing *drawing)
{
	for (size_t step = 2; step <= MAX_STEP_Y; step++) {
		const struct mz_symbol_row row =
		    mz_row_at(drawing->symbols, drawing->top + step);
		size_t places = 0, posts = 0;

		for (size_t x = drawing->left; x <= drawing->right;
		     x += drawing->step_x, places++)
			posts += mz_symbol_in(row, x) == drawing->post;
		if (2 * posts > places)
			return step;
	}
	return 2;
}

static bool
has_vertical(const struct mz_line_drawing *drawing, size_t y)
{
	const struct mz_symbol_row row = mz_row_at(drawing->symbols, y);

	for (size_t x = 0; x < row.len; x++)
		if (mz_arms_of(mz_symbol_in(row, x)) == MZ_VERTICAL)
			return true;
	return false;
}

/* Returns the largest step, up to `longest`, that divides the span and has at
 * most `strays` strokes between its multiples. `counts` is a histogram of the
 * strokes along the span. */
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

/* Makes two histograms: by column, of the strokes that are not purely
 * horizontal, and by row, of those that are not purely vertical. Such strokes
 * can stand only in a column or a row of posts. Notes to the right are left
 * out. */
static void
make_histograms(
    const struct mz_line_drawing *drawing, size_t *in_column, size_t *in_row)
{
	for (size_t y = drawing->top; y <= drawing->bottom; y++) {
		const struct mz_symbol_row row = mz_row_at(drawing->symbols, y);
		const bool has_note = mz_has_word(row);

		for (size_t x = 0; x < row.len; x++) {
			const unsigned arms = mz_arms_of(mz_symbol_in(row, x));

			if (has_note && x > drawing->right)
				break;
			in_column[x] += arms != 0 && arms != MZ_HORIZONTAL;
			if (x >= drawing->left && x <= drawing->right)
				in_row[y - drawing->top] +=
				    arms != 0 && arms != MZ_VERTICAL;
		}
	}
}

/* Refuses a step_y of 1, which leaves no rows for the cells, except with box
 * lines or underscores. It usually means that a line was lost or added, so the
 * message names the first line at which rows of posts and of cells stop
 * alternating. */
static bool
check_step_y(struct mz_line_drawing *drawing, const size_t *in_row)
{
	const struct mz_symbol_grid *symbols = drawing->symbols;
	const size_t span = drawing->bottom - drawing->top;
	size_t empty_rows = 0, adjacent_rows = 0, first_misfit = 0;
	bool has_box_lines = false;

	for (unsigned kind = 0; kind < symbols->kinds; kind++)
		has_box_lines |= mz_is_box_line(symbols->alphabet[kind]);
	for (size_t i = span; i > 0; i--) {
		empty_rows += in_row[i] == 0;
		adjacent_rows += in_row[i] > 0 && in_row[i - 1] > 0;
		first_misfit =
		    (in_row[i] == 0) != (i % 2 == 1) ? i : first_misfit;
	}
	if (drawing->step_y > 1 || drawing->style == MZ_UNDERSCORES ||
	    (has_box_lines && (adjacent_rows > 1 || 3 * empty_rows <= span)))
		return true;
	drawing->job->resembles |= 3 * empty_rows > span && span > 4 &&
	    drawing->step_x > 1 &&
	    drawing->right - drawing->left > 2 * drawing->step_x;
	if (first_misfit == 0)
		return mz_refuse(drawing->job->err,
		    "it stops on line %llu with no bottom edge, so it may be "
		    "cut short",
		    mz_line_at(symbols, drawing->bottom));
	return mz_refuse_row(drawing->job, drawing->top + first_misfit,
	    "is out of step with the rows above");
}

/* An edge is the outermost column that has strokes in more than one row. */
static bool
find_steps(struct mz_line_drawing *drawing, size_t *in_column, size_t *in_row)
{
	const size_t least = drawing->bottom - drawing->top > 2 ? 2 : 1;
	size_t left = 0, end = drawing->symbols->width, span, verticals = 0;
	struct mz_error *err = drawing->job->err;

	make_histograms(drawing, in_column, in_row);
	while (left < end && in_column[left] < least)
		left++;
	while (end > left && in_column[end - 1] < least)
		end--;
	if (end - left < 2)
		return mz_refuse(err, "it has no left and right side");
	drawing->left = left;
	drawing->right = end - 1;
	in_column += left;
	span = drawing->right - left;
	drawing->step_x = find_step(in_column, span, MAX_STEP_X, 0);

	/* If no step fits exactly, allow some strays, so that a misaligned line
	 * is reported later by its number. */
	for (size_t i = 0; i <= span; i++)
		verticals += in_column[i];
	if (drawing->step_x == 1)
		drawing->step_x = find_step(in_column, span, MAX_STEP_X,
		    MZ_MIN(span / 2, verticals / STRAY_ONE_IN));
	drawing->step_y =
	    find_step(in_row, drawing->bottom - drawing->top, MAX_STEP_Y, 0);
	if (drawing->step_x == 1 &&
	    !mz_is_box_line(
		mz_symbol_at(drawing->symbols, end - 1, drawing->top)))
		return mz_refuse(err, "its uprights are not evenly spaced");
	if (drawing->style == MZ_UNDERSCORES && drawing->step_y > 1 &&
	    !has_vertical(drawing, drawing->top + drawing->step_y))
		drawing->style = MZ_STROKES;
	return check_step_y(drawing, in_row);
}

bool
mz_find_lattice(struct mz_line_drawing *drawing)
{
	const size_t width = drawing->symbols->width;
	size_t *counts;
	bool ok;

	if (drawing->bottom == drawing->top)
		return mz_refuse(drawing->job->err, "it has only a top edge");
	if (drawing->style == MZ_POSTS) {
		drawing->step_y = find_post_step_y(drawing);

		/* A line just below the last row of posts is a row of cells
		 * only if it has a vertical stroke. Otherwise it is a rule
		 * under the drawing. */
		if ((drawing->bottom - drawing->top) % drawing->step_y == 1 &&
		    drawing->bottom > drawing->top + 1 &&
		    !has_vertical(drawing, drawing->bottom))
			drawing->bottom--;
		return true;
	}
	counts = mz_alloc(
	    width + drawing->bottom + 1, sizeof *counts, drawing->job->err);
	ok = counts != NULL && find_steps(drawing, counts, counts + width);
	mz_free(counts);
	return ok;
}

/* Finding where the drawing begins and ends among the lines of the file. */

struct strokes {
	size_t horizontal, vertical; /* a junction counts as both */
	size_t underscores, others;
};

static struct strokes
count_strokes(struct mz_symbol_row row)
{
	struct strokes count = { 0 };

	for (size_t x = 0; x < row.len; x++) {
		const uint32_t symbol = mz_symbol_in(row, x);
		const unsigned arms = mz_arms_of(symbol);

		count.horizontal += (arms & MZ_HORIZONTAL) != 0;
		count.vertical += (arms & MZ_VERTICAL) != 0;
		count.underscores += symbol == '_';
		count.others += arms == 0 && !mz_is_one_of(symbol, " .,");
	}
	return count;
}

/* Returns the row without a note typed after it. */
static struct mz_symbol_row
without_note(struct mz_symbol_row row)
{
	size_t end = mz_find_word(row);

	if (end == row.len)
		return row;
	for (size_t x = end - MZ_MIN(end, 6); x < end; x++)
		if (mz_kind_in(row, x - 1) == MZ_BLANK &&
		    mz_is_one_of(mz_symbol_in(row, x), u8"<#/(\u2190"))
			end = x;
	while (end > 0 && row.at[end - 1] == MZ_BLANK)
		end--;
	return mz_row_part(row, 0, end);
}

/* Whether the row could be a drawing's top edge. If so, it sets the style. */
static bool
is_top_edge(struct mz_line_drawing *drawing, struct mz_symbol_row row)
{
	struct strokes count;

	row = without_note(row);
	count = count_strokes(row);
	drawing->style = MZ_POSTS;
	if (measure_posts(drawing, row) &&
	    (count.underscores == 0 || mz_is_one_of(drawing->post, "o+")))
		return true;
	drawing->post = MZ_NO_SYMBOL;
	drawing->left = mz_row_indent(row);
	drawing->right = row.len;
	drawing->style =
	    count.underscores == count.horizontal ? MZ_UNDERSCORES : MZ_STROKES;
	return count.horizontal >= 1 + (drawing->style == MZ_STROKES) &&
	    count.others <= 1 + count.horizontal / 8;
}

/* Whether the row is more of the drawing, and not a note. After an empty line
 * it must start as the drawing's rows do. */
static bool
is_drawn(const struct mz_line_drawing *drawing, struct mz_symbol_row row,
    bool after_empty)
{
	const struct mz_symbol_row body = mz_row_part(
	    row, drawing->left - MZ_MIN(drawing->left, 4), drawing->right + 2);
	const struct strokes count = count_strokes(body);
	const uint32_t first = mz_symbol_in(row, mz_row_indent(row));
	const bool starts_vertical = mz_arms_of(first) & MZ_VERTICAL ||
	    mz_symbol_in(row, drawing->left) == drawing->post;

	if (mz_has_word(body))
		return !after_empty &&
		    (count.vertical > 1 || mz_arms_of(first) & MZ_VERTICAL);
	if (after_empty)
		return starts_vertical || count.underscores > count.others + 1;
	return starts_vertical || count.vertical > 0 ||
	    count.horizontal > count.others;
}

static bool
take_line(
    struct mz_import *job, struct mz_text *line, struct mz_symbol_row *row)
{
	if (!mz_take_line(job, line))
		return false;
	mz_add_screen_line(job->symbols, *line, true);
	*row = mz_pending_row(job->symbols);
	return mz_end_row(job->symbols, job->line, job->err);
}

/* Finds the top edge. A rule under a title looks like one too, so an edge with
 * no corners counts only if the next row has a vertical stroke. */
static bool
find_top(struct mz_line_drawing *drawing)
{
	struct mz_symbol_row row;
	struct mz_text line;
	size_t titles = 0;
	bool may_be_top = false;

	while (
	    titles <= MZ_MAX_TITLES && take_line(drawing->job, &line, &row)) {
		const size_t verticals = count_strokes(row).vertical;
		const unsigned arms =
		    mz_arms_of(mz_symbol_in(row, mz_row_indent(row)));
		const bool has_corner =
		    arms & MZ_HORIZONTAL && arms & MZ_VERTICAL;

		drawing->bottom = row.y;
		if (may_be_top && verticals > 0 && !has_corner)
			return true;
		drawing->top = row.y;
		may_be_top = is_top_edge(drawing, row);
		if (may_be_top &&
		    (verticals > 0 || mz_is_one_of(drawing->post, "o:")))
			return true;
		if (verticals > 1 && !mz_has_word(row))
			break;
		titles += row.len > 0;
	}
	return mz_refuse(drawing->job->err,
	    "it does not begin with the top of a drawing, such as +--+, o---o "
	    "or _ _");
}

/* A row of cells may have no stroke in it, so it takes two such lines in a row
 * to end the drawing. */
bool
mz_find_drawing(struct mz_line_drawing *drawing)
{
	struct mz_symbol_row row;
	struct mz_text line;
	size_t undrawn = 0, last_empty = 0;

	if (!find_top(drawing))
		return false;
	while (undrawn < 2 && take_line(drawing->job, &line, &row)) {
		const bool after_empty = last_empty > drawing->bottom;

		if (row.len == 0) {
			if (line.len < drawing->right)
				last_empty = row.y;
		} else if (is_drawn(drawing, row, after_empty)) {
			drawing->bottom = row.y;
			drawing->empty_row = last_empty;
			undrawn = 0;
		} else {
			undrawn += after_empty || mz_is_fence(line) ? 2 : 1;
		}
	}
	return drawing->job->err->status == MZ_OK;
}
