/* A maze as a program writes it: a list of lists of values, or a list of
 * strings, in JSON, Python, NumPy, C or the like. The strings are handed back
 * as the lines of a file, for any other importer to read. */
#include "import/text/matrix.h"

#define OPENERS "[{("
#define CLOSERS "]})"
#define QUOTES "\"'"
#define MAX_TITLE_LINES 5U
#define MAX_PREFIX_BYTES 200U
#define MAX_END_BYTES 40U

struct list {
	struct mz_import *job;
	struct mz_scanner scanner;
	struct mz_symbol_grid symbols;
	struct mz_sink string;
	size_t rows;
};

static bool
is_among(int byte, const char *bytes)
{
	return byte > 0 && strchr(bytes, byte) != NULL;
}

/* Returns the next byte that is not white space, a comma or in a comment. */
static int
peek_between_rows(struct list *list)
{
	struct mz_text *rest = &list->scanner.rest;

	for (;;) {
		const int byte = mz_scan_peek(&list->scanner);

		if (byte == '#' || mz_text_take(rest, "//") ||
		    mz_is_fence(*rest))
			rest->len = 0;
		else if (!mz_text_take(rest, ","))
			return byte;
	}
}

/* Takes the four digits of a \u escape. */
static bool
take_unit(struct mz_text *rest, uint32_t *unit)
{
	*unit = 0;
	for (size_t i = 0; i < 4; i++) {
		const int digit =
		    i < rest->len ? mz_hex_digit(rest->at[i]) : -1;

		if (digit < 0)
			return false;
		*unit = *unit << 4 | (uint32_t)digit;
	}
	mz_text_skip(rest, 4);
	return true;
}

static bool
take_escape(struct mz_text *rest, struct mz_sink *string)
{
	uint32_t unit, low;

	if (mz_text_take(rest, "n") || mz_text_take(rest, "r"))
		return true;
	if (rest->len > 0 && is_among(*rest->at, QUOTES "\\/")) {
		mz_put_char(string, mz_text_next(rest));
		return true;
	}
	if (!mz_text_take(rest, "u") || !take_unit(rest, &unit))
		return false;
	if (mz_is_high_surrogate(unit) && mz_text_take(rest, "\\u") &&
	    take_unit(rest, &low) && mz_is_low_surrogate(low))
		unit = mz_join_surrogates(unit, low);
	mz_put_char(string, unit);
	return !mz_is_line_end(unit);
}

/* Adds the text of the string that comes next, without any line end. */
static bool
take_string(struct list *list, struct mz_sink *string)
{
	struct mz_text *rest = &list->scanner.rest;
	const char stops[] = { *rest->at, '\\', '\0' };

	mz_text_skip(rest, 1);
	for (;;) {
		mz_put_text(string, mz_scan_until(&list->scanner, stops));
		if (rest->len == 0)
			return mz_refuse_line(
			    list->job, "should have the end of its string");
		if (!mz_text_take(rest, "\\"))
			break;
		if (!take_escape(rest, string))
			return mz_refuse_line(list->job,
			    "should have a usual escape after its \\");
	}
	mz_text_skip(rest, 1);
	return mz_sink_check(string, list->job->err);
}

static bool
take_value(struct list *list)
{
	struct mz_text field;
	uint32_t symbol;

	list->string.len = 0;
	if (!is_among(*list->scanner.rest.at, QUOTES))
		field = mz_scan_until(&list->scanner, ", \t" OPENERS CLOSERS);
	else if (take_string(list, &list->string))
		field = mz_text_in(&list->string);
	else
		return false;
	symbol = mz_field_symbol(field);
	mz_symbol_grid_put(
	    &list->symbols, symbol == MZ_NO_SYMBOL ? MZ_OTHER_FIELD : symbol);
	return true;
}

static bool
take_inner_list(struct list *list)
{
	struct mz_import *job = list->job;
	const unsigned long line = job->line;
	size_t count = 0;
	int byte;

	mz_text_skip(&list->scanner.rest, 1);
	while (!is_among(byte = mz_scan_peek(&list->scanner), CLOSERS)) {
		if (byte < 0 || is_among(byte, OPENERS))
			return mz_refuse_line(
			    list->job, "should have the end of its row");
		if (mz_text_take(&list->scanner.rest, ","))
			continue;
		if (!take_value(list) || !mz_grid_fits(++count, 1, job->err))
			return false;
	}
	mz_text_skip(&list->scanner.rest, 1);
	if (list->rows > 0 && count != list->symbols.width)
		return mz_refuse(job->err,
		    "row %zu, on line %lu, has %zu values, expected %zu",
		    list->rows + 1, line, count, list->symbols.width);
	return mz_symbol_grid_end_row(&list->symbols, line, job->err) &&
	    mz_grid_fits(count, list->rows + 1, job->err);
}

/* Appends a string to job->inner_text as a line. Empty lines are put before the
 * first, so that line numbers in messages match the file's. */
static bool
take_row_string(struct list *list)
{
	struct mz_import *job = list->job;

	if (list->rows == 0)
		mz_put_repeat(&job->inner_text, '\n', job->line - 1);
	if (!take_string(list, &job->inner_text))
		return false;
	mz_putc(&job->inner_text, '\n');
	return mz_sink_check(&job->inner_text, job->err) &&
	    mz_grid_fits(1, list->rows + 1, job->err);
}

/* Takes a line that gives an end, such as "start = (0, 0)". */
static bool
take_stated_end(struct list *list)
{
	struct mz_text *rest = &list->scanner.rest;

	if (mz_end_named(*rest) == 0 || rest->len > MAX_END_BYTES ||
	    memchr(rest->at, ',', rest->len) == NULL)
		return false;
	mz_take_heading_line(&list->job->heading, *rest);
	rest->len = 0;
	return true;
}

/* Moves to the first row: past any title, a name and its `=`, and the outer
 * brackets. Returns whether there were such brackets. */
static bool
enter_list(struct list *list)
{
	struct mz_text *rest = &list->scanner.rest;

	for (size_t titles = 0; titles <= MAX_TITLE_LINES; titles++) {
		const int byte = peek_between_rows(list);
		const char *equals;

		if (byte < 0 || is_among(byte, QUOTES))
			return false;
		if (take_stated_end(list))
			continue;
		equals =
		    memchr(rest->at, '=', MZ_MIN(rest->len, MAX_PREFIX_BYTES));
		if (equals != NULL && !is_among(byte, OPENERS)) {
			mz_text_skip(rest, (size_t)(equals - rest->at) + 1);
			peek_between_rows(list);
		}
		if (mz_scan_until(&list->scanner, OPENERS).len > 0 &&
		    !mz_text_take(rest, "(") && !mz_text_take(rest, "[][]") &&
		    !mz_text_take(rest, "[]"))
			rest->len = 0;
		if (rest->len > 0 &&
		    is_among(peek_between_rows(list), OPENERS)) {
			mz_text_skip(rest, 1);
			return true;
		}
		rest->len = 0;
	}
	return false;
}

/* Only the rest of the statement, ends, comments and a note may follow the
 * list. A line with code in it would make the file a program. */
static bool
check_nothing_follows(struct list *list)
{
	struct mz_text *rest = &list->scanner.rest;

	mz_scan_until(&list->scanner, "[{");
	while (rest->len == 0 && peek_between_rows(list) >= 0) {
		if (!take_stated_end(list) && !mz_text_take(rest, ")"))
			mz_scan_until(&list->scanner, "={[\"");
		else
			rest->len = 0;
	}
	if (rest->len == 0)
		return list->job->err->status == MZ_OK;
	return mz_refuse_line(list->job,
	    "has more after the list: keep the list alone in its file");
}

static bool
take_rows(struct list *list)
{
	const bool has_brackets = enter_list(list);
	int byte = peek_between_rows(list);
	const bool of_strings = is_among(byte, QUOTES);
	unsigned long last_line = 0;

	if (!of_strings && !(has_brackets && is_among(byte, OPENERS)))
		return mz_refuse(list->job->err,
		    "it does not begin a list of lists, or of strings");
	for (; is_among(byte, of_strings ? QUOTES : OPENERS); list->rows++) {
		/* Quoted fields side by side are a matrix. */
		if (!has_brackets && list->job->line == last_line)
			return mz_refuse_line(
			    list->job, "should have one string");
		last_line = list->job->line;
		if (of_strings ? !take_row_string(list) :
				 !take_inner_list(list))
			return false;
		byte = peek_between_rows(list);
	}
	if (has_brackets ? !is_among(byte, CLOSERS) : byte >= 0)
		return mz_refuse_line(list->job,
		    "should have another row, or the end of the list");
	return check_nothing_follows(list);
}

bool
mz_import_list(struct mz_import *job)
{
	struct list list = {
		.job = job, .scanner.job = job, .symbols = MZ_EMPTY_SYMBOL_GRID
	};
	bool ok = take_rows(&list);

	job->resembles |= !ok && list.symbols.height >= 2 &&
	    list.symbols.width >= 3 && list.symbols.kinds <= 8;
	if (ok && job->inner_text.len == 0)
		ok = mz_matrix_to_maze(
		    job, &list.symbols, (struct mz_legend_hints){ 0 });
	mz_symbol_grid_free(&list.symbols);
	mz_sink_free(&list.string);
	return ok;
}
