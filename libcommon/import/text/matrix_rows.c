/* Takes the rows of a matrix, and leaves out what is around them: titles and
 * names of columns above, notes below, and a size and ends on either side. */
#include "import/text/matrix.h"

#define MAX_TITLE_LINES 5U

/* In a row of a maze, at least one value in this many repeats a near one. */
#define REPEATS_ONE_IN 4U

static void
count_fields(struct mz_fields *fields)
{
	for (size_t i = 0; i < fields->values.count; i++) {
		const uint32_t symbol = (uint32_t)fields->values.items[i];
		const size_t back = MZ_MIN(i, 3);

		if (symbol == ' ') {
			fields->margin += fields->filled == 0;
			continue;
		}
		fields->filled++;
		fields->bits += mz_is_bit(symbol);
		fields->ends += symbol == '2' || symbol == '3';
		fields->others +=
		    symbol - '0' > 3 && !mz_is_one_of(symbol, MZ_USUAL_PAIRS);
		fields->unreadable += symbol == MZ_NO_SYMBOL;
		fields->numbers += mz_is_number_symbol(symbol);
		fields->repeats +=
		    mz_is_among(fields->values.items + i - back, back, symbol);
	}
}

/* Whether the line is meant as a row of 0 and 1, even if it is damaged. */
static bool
is_row_of_bits(const struct mz_fields *fields)
{
	return fields->values.count - fields->margin >= 3 &&
	    (fields->bits > fields->others || fields->ends == fields->filled);
}

/* Whether the line is a row of values other than bits. Single characters with
 * spaces between them are not: they are left for the picture importer, where a
 * space may be floor. */
static bool
is_row_of_others(const struct mz_matrix *matrix)
{
	const struct mz_fields *fields = &matrix->fields;
	const struct mz_read_options *options = matrix->job->options;
	const bool has_wall = options->wall_given &&
	    mz_is_among(
		fields->values.items, fields->values.count, options->wall);

	if (fields->separator == '\0' ||
	    (fields->unreadable > 0 && !has_wall) || fields->values.count < 3)
		return false;
	if (matrix->likely_rows > 0)
		return fields->separator == matrix->separator;
	if (fields->separator == ' ' && !fields->has_long_field &&
	    2 * fields->numbers < fields->filled)
		return false;
	return has_wall || fields->numbers == fields->filled ||
	    REPEATS_ONE_IN * fields->repeats >= fields->filled;
}

/* Whether the line numbers the columns, as a data frame does above its rows. */
static bool
is_column_numbers(const struct mz_fields *fields)
{
	const uint64_t *values = fields->values.items;

	for (size_t i = fields->margin; i < fields->values.count; i++)
		if (values[i] !=
		    mz_number_symbol((int32_t)(i - fields->margin)))
			return false;
	return fields->values.count - fields->margin > 3;
}

static bool
is_row(const struct mz_matrix *matrix, bool after_blank)
{
	if (matrix->likely_rows == 0 && is_column_numbers(&matrix->fields))
		return false;
	return matrix->fields.values.count == matrix->row_length ||
	    is_row_of_bits(&matrix->fields) ||
	    (!(after_blank && matrix->begins_with_bits) &&
		is_row_of_others(matrix));
}

/* Splits a line, and drops a row's name and a note after its values. */
static bool
split(struct mz_matrix *matrix, struct mz_text line)
{
	struct mz_list *values = &matrix->fields.values;
	const size_t length = matrix->length;

	if (!mz_split_fields(&matrix->fields,
		mz_is_fence(line) ? mz_text_of("") : line, matrix->job->err))
		return false;
	if (matrix->has_corner && values->count == matrix->column_names + 1)
		values->items[0] = ' ';
	if (length > 0 && values->count > length &&
	    matrix->fields.separator == matrix->separator &&
	    mz_is_among(
		values->items + length, values->count - length, MZ_NO_SYMBOL) &&
	    !mz_is_digit((int)values->items[length]))
		values->count = length;
	count_fields(&matrix->fields);
	return true;
}

/* The line's fields become the title, and the last title's list is reused. */
static bool
take_title(struct mz_matrix *matrix, struct mz_text line)
{
	const struct mz_fields title = matrix->fields;
	const size_t count = title.values.count - title.margin;

	matrix->fields = matrix->title;
	matrix->title = title;
	matrix->title_line = matrix->job->line;
	if (is_column_numbers(&title))
		matrix->title.values.count = 0;
	if (count >= 3 && title.separator != '\0' && title.separator != ' ') {
		matrix->column_names = count;
		matrix->has_corner = title.margin == 1;
	}
	mz_take_heading_line(&matrix->job->heading, line);
	if (++matrix->titles > MAX_TITLE_LINES)
		return mz_refuse(
		    matrix->job->err, "it does not begin with a row of values");
	return true;
}

static bool
may_be_heading(const struct mz_fields *fields)
{
	return fields->numbers == fields->values.count &&
	    fields->numbers < MZ_HEADING_NUMBERS;
}

/* Takes the current line as the first row if there is none yet, or if the one
 * before it is a short line of numbers with another length. */
static void
begin_rows(struct mz_matrix *matrix, struct mz_text line)
{
	struct mz_import *job = matrix->job;
	struct mz_symbol_grid *symbols = matrix->symbols;
	const size_t length = matrix->fields.values.count;

	if (symbols->height == 0) {
		matrix->with_rows = job->heading;
	} else if (length != matrix->length && symbols->height == 1 &&
	    matrix->with_rows.count == job->heading.count + matrix->length &&
	    matrix->length < MZ_HEADING_NUMBERS &&
	    (length > matrix->length || !matrix->begins_with_bits)) {
		job->heading = matrix->with_rows;
		matrix->short_line = matrix->begins_with_bits ?
		    (unsigned long)mz_line_at(symbols, 0) :
		    0;
		matrix->short_length = matrix->length;
	} else {
		return;
	}
	if (may_be_heading(&matrix->fields))
		mz_take_heading_line(&matrix->with_rows, line);
	mz_keep_rows(symbols, 0, 0);
	symbols->width = 0;
	matrix->length = length;
	matrix->separator = matrix->fields.separator;
	matrix->begins_with_bits = is_row_of_bits(&matrix->fields);
}

static bool
take_row(struct mz_matrix *matrix, struct mz_text line, bool after_blank)
{
	struct mz_import *job = matrix->job;
	const struct mz_list *values = &matrix->fields.values;

	begin_rows(matrix, line);
	if (after_blank && matrix->symbols->height > 0 &&
	    !mz_list_push(&matrix->breaks, matrix->symbols->height, job->err))
		return false;
	matrix->inner_blanks +=
	    values->count - matrix->fields.margin - matrix->fields.filled;
	for (size_t i = 0; i < values->count; i++)
		mz_add_field(matrix->symbols, (uint32_t)values->items[i]);
	return mz_end_row(matrix->symbols, job->line, job->err) &&
	    mz_grid_fits(job->symbols->width, job->symbols->height, job->err);
}

/* Whether a line below the first rows is a note, or numbers of the heading. */
static bool
ends_rows(const struct mz_matrix *matrix, bool after_blank)
{
	const struct mz_fields *fields = &matrix->fields;
	const size_t length = fields->values.count;

	if (length == matrix->length && fields->separator == matrix->separator)
		return after_blank && fields->unreadable > 0;
	if (matrix->symbols->height >= 3 && may_be_heading(&matrix->fields) &&
	    (length <= 2 || fields->bits < length))
		return true;
	return !is_row(matrix, after_blank) &&
	    (after_blank || 2 * fields->others > fields->filled) &&
	    matrix->inner_blanks == 0;
}

/* Counts the values of a line that the rows have too. */
static size_t
count_known(const struct mz_matrix *matrix, const struct mz_list *values)
{
	size_t count = 0;

	for (unsigned kind = 1; kind < matrix->symbols->kinds; kind++) {
		size_t equal = 0;

		for (size_t i = 0; i < values->count; i++)
			equal +=
			    values->items[i] == matrix->symbols->alphabet[kind];
		if (equal > 0 && mz_uses_kind(matrix->symbols, kind))
			count += equal;
	}
	return count;
}

/* Whether a line is shorter than the rows, and has only their values. If so, it
 * is noted as one that may be a short row. */
static bool
note_short_line(
    struct mz_matrix *matrix, const struct mz_list *values, unsigned long line)
{
	if (values->count >= matrix->length ||
	    count_known(matrix, values) < values->count)
		return false;
	matrix->short_line = line;
	matrix->short_length = values->count;
	return true;
}

/* Takes the line that ended the rows, and some more. None may be a row. */
static bool
take_notes(struct mz_matrix *matrix, struct mz_text line)
{
	struct mz_import *job = matrix->job;
	const unsigned long first = job->line;

	do {
		const struct mz_list *values = &matrix->fields.values;
		const bool is_numbers = may_be_heading(&matrix->fields);
		const bool is_short = (job->line == first || is_numbers) &&
		    note_short_line(matrix, values, job->line);

		if (!is_short && job->line > first && is_row(matrix, true) &&
		    (values->count == matrix->length || !is_numbers)) {
			mz_claim_matrix(matrix);
			return mz_refuse_line(job,
			    "is another row, after a note: keep one maze to a "
			    "file");
		}
		mz_take_heading_line(&job->heading, line);
	} while (job->line < first + MZ_MAX_TITLES &&
	    mz_take_nonblank_line(job, &line) && split(matrix, line));
	return job->err->status == MZ_OK;
}

static bool
take_rows(struct mz_matrix *matrix)
{
	struct mz_import *job = matrix->job;
	bool after_blank = false;
	struct mz_text line;

	while (mz_take_line(job, &line) && split(matrix, line)) {
		const bool is_likely = is_row(matrix, after_blank);

		if (matrix->fields.values.count == 0) {
			if (matrix->likely_rows == 0)
				matrix->title.values.count = 0;
			after_blank = true;
			continue;
		}
		if (matrix->likely_rows > 0 && ends_rows(matrix, after_blank))
			return take_notes(matrix, line);
		if (matrix->likely_rows == 0 && !is_likely ?
			!take_title(matrix, line) :
			!take_row(matrix, line, after_blank))
			return false;
		if (matrix->symbols->height >
		    2 * (matrix->likely_rows + MZ_ROWS_TO_RESEMBLE))
			return mz_refuse(job->err,
			    "by line %lu it is mostly text", job->line);
		matrix->likely_rows += is_likely;
		after_blank = false;
	}
	if (matrix->likely_rows == 0)
		return mz_refuse(job->err, "it has no rows of values");
	return job->err->status == MZ_OK;
}

/* Whether the last title is as long as the rows, and shares values with them.
 * A spreadsheet names its columns A, B, C. */
static bool
is_title_a_row(const struct mz_matrix *matrix)
{
	const struct mz_fields *title = &matrix->title;
	const uint64_t *values = title->values.items;
	const size_t known = count_known(matrix, &title->values);

	if (title->values.count != matrix->length || matrix->length < 3 ||
	    known == 0 ||
	    (values[0] == 'A' && values[1] == 'B' && values[2] == 'C'))
		return false;
	return matrix->job->options->wall_given || known == title->filled ||
	    (title->unreadable == 0 &&
		REPEATS_ONE_IN * title->repeats >= title->filled);
}

void
mz_matrix_free(struct mz_matrix *matrix)
{
	mz_free(matrix->fields.values.items);
	mz_free(matrix->breaks.items);
	mz_free(matrix->title.values.items);
}

/* Bare or spaced rows that are not all bits are left to be a picture. */
static bool
take_rows_again(struct mz_matrix *matrix, struct mz_heading heading)
{
	struct mz_import *job = matrix->job;
	const size_t length = matrix->length;

	if (matrix->separator == '\0' ||
	    (matrix->separator == ' ' && !job->options->wall_given)) {
		matrix->likely_rows = 0;
		return mz_refuse(job->err, "line %lu may be a title or a row",
		    matrix->title_line);
	}
	mz_matrix_free(matrix);
	mz_symbol_grid_free(job->symbols);
	*job->symbols = MZ_EMPTY_SYMBOL_GRID;
	*matrix = (struct mz_matrix){ job, job->symbols, .row_length = length };
	mz_source_rewind(job->source);
	job->line = 0;
	job->heading = heading;
	return take_rows(matrix);
}

bool
mz_take_matrix_rows(struct mz_matrix *matrix)
{
	const struct mz_heading heading = matrix->job->heading;
	const struct mz_fields *title = &matrix->title;

	if (!take_rows(matrix) ||
	    (is_title_a_row(matrix) && !take_rows_again(matrix, heading)))
		return false;

	/* A title of one number is a count, and no short row. */
	if (title->values.count > (title->numbers == 1))
		note_short_line(matrix, &title->values, matrix->title_line);
	return true;
}
