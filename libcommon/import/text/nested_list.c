/* A maze as a program writes it: a list of lists of values, or a list of
 * strings, in JSON, Python, NumPy, C or the like. The strings are handed back
 * as the lines of a file, for any other importer to read. */
#include "import/text/matrix.h"

#define OPENERS "[{("
#define CLOSERS "]})"
#define QUOTES "\"'"
#define VALUE_ENDS ", \t" OPENERS CLOSERS
#define MAX_TITLE_LINES 5U
#define MAX_PREFIX_BYTES 200U
#define MAX_END_BYTES 40U

static bool
is_among(int byte, const char *bytes)
{
	return byte > 0 && strchr(bytes, byte) != NULL;
}

/* Returns the next byte that is not white space, a comma or in a comment. */
static int
peek_between_rows(struct mz_import *job)
{
	for (;;) {
		const int byte = mz_scan_peek(job);

		if (byte == '#' || mz_text_take(&job->rest, "//") ||
		    mz_is_fence(job->rest))
			job->rest.len = 0;
		else if (!mz_text_take(&job->rest, ","))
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
take_string(struct mz_import *job, struct mz_sink *string)
{
	struct mz_text *rest = &job->rest;
	const char stops[] = { *rest->at, '\\', '\0' };

	mz_text_skip(rest, 1);
	for (;;) {
		mz_put_text(string, mz_take_until(&job->rest, stops));
		if (rest->len == 0)
			return mz_refuse_line(
			    job, "should have the end of its string");
		if (!mz_text_take(rest, "\\"))
			break;
		if (!take_escape(rest, string))
			return mz_refuse_line(
			    job, "should have a usual escape after its \\");
	}
	mz_text_skip(rest, 1);
	return mz_sink_check(string, job->err);
}

/* Takes the values of a row. `string` is room for any that is in quotes. */
static bool
take_inner_list(struct mz_import *job, struct mz_sink *string)
{
	struct mz_symbol_grid *symbols = job->symbols;
	const unsigned long line = job->line;
	size_t count = 0;
	int byte;

	mz_text_skip(&job->rest, 1);
	while (!is_among(byte = mz_scan_peek(job), CLOSERS)) {
		const bool is_quoted = byte == '"' || byte == '\'';

		if (byte < 0 || is_among(byte, OPENERS))
			return mz_refuse_line(
			    job, "should have the end of its row");
		if (mz_text_take(&job->rest, ","))
			continue;
		string->len = 0;
		if (is_quoted && !take_string(job, string))
			return false;
		mz_add_field(symbols,
		    mz_field_symbol(is_quoted ?
			    mz_text_in(string) :
			    mz_take_until(&job->rest, VALUE_ENDS)));
		if (!mz_grid_fits(++count, 1, job->err))
			return false;
	}
	mz_text_skip(&job->rest, 1);
	if (symbols->height > 0 && count != symbols->width)
		return mz_refuse(job->err,
		    "row %zu, on line %lu, has %zu values, expected %zu",
		    symbols->height + 1, line, count, symbols->width);
	return mz_end_row(symbols, line, job->err) &&
	    mz_grid_fits(count, symbols->height, job->err);
}

/* Appends a string to job->inner_text as a line. Empty lines are put before the
 * first, so that line numbers in messages match the file's. */
static bool
take_row_string(struct mz_import *job, size_t y)
{
	if (y == 0)
		mz_put_repeat(&job->inner_text, '\n', job->line - 1);
	if (!take_string(job, &job->inner_text))
		return false;
	mz_putc(&job->inner_text, '\n');
	return mz_sink_check(&job->inner_text, job->err) &&
	    mz_grid_fits(1, y + 1, job->err);
}

/* Takes a line that gives an end, such as "start = (0, 0)". */
static bool
take_stated_end(struct mz_import *job)
{
	if (mz_end_named(job->rest) == 0 || job->rest.len > MAX_END_BYTES ||
	    !mz_has_byte(job->rest, ','))
		return false;
	mz_take_heading_line(&job->heading, job->rest);
	job->rest.len = 0;
	return true;
}

/* Moves to the first row: past any title, a name and its `=`, and the outer
 * brackets. Returns whether there were such brackets. */
static bool
enter_list(struct mz_import *job)
{
	struct mz_text *rest = &job->rest;

	for (size_t titles = 0; titles <= MAX_TITLE_LINES; titles++) {
		const int byte = peek_between_rows(job);
		const char *equals;

		if (byte < 0 || is_among(byte, QUOTES))
			return false;
		if (take_stated_end(job))
			continue;
		equals =
		    memchr(rest->at, '=', MZ_MIN(rest->len, MAX_PREFIX_BYTES));
		if (equals != NULL && !is_among(byte, OPENERS)) {
			mz_text_skip(rest, (size_t)(equals - rest->at) + 1);
			peek_between_rows(job);
		}
		if (mz_take_until(&job->rest, OPENERS).len > 0 &&
		    !mz_text_take(rest, "(") && !mz_text_take(rest, "[][]") &&
		    !mz_text_take(rest, "[]"))
			rest->len = 0;
		if (rest->len > 0 &&
		    is_among(peek_between_rows(job), OPENERS)) {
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
check_nothing_follows(struct mz_import *job)
{
	struct mz_text *rest = &job->rest;

	mz_take_until(&job->rest, "[{");
	while (rest->len == 0 && peek_between_rows(job) >= 0) {
		if (!take_stated_end(job) && !mz_text_take(rest, ")"))
			mz_take_until(&job->rest, "={[\"");
		else
			rest->len = 0;
	}
	if (rest->len == 0)
		return job->err->status == MZ_OK;
	return mz_refuse_line(
	    job, "has more after the list: keep the list alone in its file");
}

static bool
take_rows(struct mz_import *job, struct mz_sink *scratch)
{
	const bool has_brackets = enter_list(job);
	int byte = peek_between_rows(job);
	const bool of_strings = is_among(byte, QUOTES);
	unsigned long last_line = 0;

	if (!of_strings && !(has_brackets && is_among(byte, OPENERS)))
		return mz_refuse(job->err,
		    "it does not begin a list of lists, or of strings");
	for (size_t y = 0; is_among(byte, of_strings ? QUOTES : OPENERS); y++) {
		/* Quoted fields side by side are a matrix. */
		if (!has_brackets && job->line == last_line)
			return mz_refuse_line(job, "should have one string");
		last_line = job->line;
		if (of_strings ? !take_row_string(job, y) :
				 !take_inner_list(job, scratch))
			return false;
		byte = peek_between_rows(job);
	}
	if (has_brackets ? !is_among(byte, CLOSERS) : byte >= 0)
		return mz_refuse_line(
		    job, "should have another row, or the end of the list");
	return check_nothing_follows(job);
}

bool
mz_import_list(struct mz_import *job)
{
	const struct mz_symbol_grid *symbols = job->symbols;
	struct mz_sink scratch = { 0 };
	const bool ok = take_rows(job, &scratch);

	mz_sink_free(&scratch);
	job->resembles |= !ok && symbols->height >= 2 && symbols->width >= 3 &&
	    symbols->kinds <= 8;
	if (!ok || job->inner_text.len > 0)
		return ok;
	return mz_matrix_to_maze(job, (struct mz_legend_hints){ 0 });
}
