/* Matrices of values: with no separator, with one, or as spreadsheets save
 * them. Titles and column names may come above the rows, and a size and ends
 * above or below. */
#include "base/number.h"
#include "import/text/conventions.h"
#include "import/text/fields.h"
#include "import/text/wall_codes.h"
#include "maze/gaps.h"

#define MAX_TITLE_LINES 5U
#define ROWS_TO_RESEMBLE 3U
#define MIN_BLOCK_ROWS 3U

/* The counts of a line's fields. */
struct field_counts {
	size_t margin, filled; /* the empty ones at the start, and the others */
	size_t bits, ends;     /* 0 or 1, and 2 or 3 */
	size_t others;	       /* no bit, end or usual marker */
	size_t numbers, unreadable;
	size_t repeats; /* equal to one of the three fields before */
};

struct matrix {
	struct mz_import *job;
	struct mz_fields fields; /* of the current line */
	struct field_counts counts;
	struct mz_symbol_grid symbols;

	/* These are of the first row. */
	size_t length;
	char separator;
	bool begins_with_bits;

	size_t likely_rows, inner_blanks;
	size_t titles;
	struct mz_list breaks; /* the rows that follow an empty line */

	/* The heading, if the rows so far turn out to be part of it. */
	struct mz_heading with_rows;

	/* A line that was taken for numbers of the heading may be a short row.
	 * This is the last such, or 0. */
	unsigned long short_line;
	size_t short_length;

	/* A header line names this many columns. With `has_corner` it begins
	 * with an empty field, and each row begins with its own name. */
	size_t column_names;
	bool has_corner;

	/* The title just above the rows, which may turn out to be one. Then
	 * they are read again, with every line of `row_length` fields for a
	 * row. */
	struct mz_list title;
	struct field_counts title_counts;
	unsigned long title_line;
	size_t row_length;
};

static struct field_counts
count_fields(const struct mz_list *values)
{
	struct field_counts counts = { 0 };

	for (size_t i = 0; i < values->count; i++) {
		const uint32_t symbol = (uint32_t)values->items[i];
		const size_t back = MZ_MIN(i, 3);

		if (symbol == ' ') {
			counts.margin += counts.filled == 0;
			continue;
		}
		counts.filled++;
		counts.bits += mz_is_bit(symbol);
		counts.ends += symbol == '2' || symbol == '3';
		counts.others +=
		    symbol - '0' > 3 && !mz_is_one_of(symbol, MZ_USUAL_PAIRS);
		counts.unreadable += symbol == MZ_NO_SYMBOL;

		counts.numbers += mz_is_number_symbol(symbol);
		counts.repeats +=
		    mz_is_among(values->items + i - back, back, symbol);
	}
	return counts;
}

/* Whether the line is meant as a row of 0 and 1, even if it is damaged. */
static bool
is_row_of_bits(const struct matrix *matrix, const struct field_counts *counts)
{
	return matrix->fields.values.count - counts->margin >= 3 &&
	    (counts->bits > counts->others || counts->ends == counts->filled);
}

/* Whether the line is a row of values other than bits. Single characters with
 * spaces between them are not: they are left for the picture importer, where a
 * space may be floor. */
static bool
is_row_of_others(const struct matrix *matrix, const struct field_counts *counts)
{
	const struct mz_fields *fields = &matrix->fields;
	const struct mz_read_options *options = matrix->job->options;
	const bool has_wall = options->wall_given &&
	    mz_is_among(
		fields->values.items, fields->values.count, options->wall);

	if (fields->separator == '\0' ||
	    (counts->unreadable > 0 && !has_wall) || fields->values.count < 3)
		return false;
	if (matrix->likely_rows > 0)
		return fields->separator == matrix->separator;
	if (fields->separator == ' ' && !fields->has_long_field &&
	    2 * counts->numbers < counts->filled)
		return false;
	return has_wall || counts->numbers == counts->filled ||
	    4 * counts->repeats >= counts->filled;
}

/* Whether the line numbers the columns, as a data frame does above its rows. */
static bool
is_column_numbers(const struct mz_list *values, size_t margin)
{
	for (size_t i = margin; i < values->count; i++)
		if (values->items[i] != mz_number_symbol((int32_t)(i - margin)))
			return false;
	return values->count - margin > 3;
}

static bool
is_row(const struct matrix *matrix, bool after_blank)
{
	const struct field_counts counts = matrix->counts;

	if (matrix->likely_rows == 0 &&
	    is_column_numbers(&matrix->fields.values, counts.margin))
		return false;
	return matrix->fields.values.count == matrix->row_length ||
	    is_row_of_bits(matrix, &counts) ||
	    (!(after_blank && matrix->begins_with_bits) &&
		is_row_of_others(matrix, &counts));
}

/* Splits a line, and drops a row's name and a note after its values. */
static bool
split(struct matrix *matrix, struct mz_text line)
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
	matrix->counts = count_fields(values);
	return true;
}

static bool
take_title(struct matrix *matrix, struct mz_text line)
{
	const struct mz_fields *fields = &matrix->fields;
	const struct field_counts counts = matrix->counts;
	const size_t count = fields->values.count - counts.margin;

	matrix->title.count = 0;
	matrix->title_counts = counts;
	matrix->title_line = matrix->job->line;
	for (size_t i = 0; !is_column_numbers(&fields->values, counts.margin) &&
	     i < fields->values.count;
	     i++)
		if (!mz_list_push(&matrix->title, fields->values.items[i],
			matrix->job->err))
			return false;
	if (count >= 3 && fields->separator != '\0' &&
	    fields->separator != ' ') {
		matrix->column_names = count;
		matrix->has_corner = counts.margin == 1;
	}
	mz_take_heading_line(&matrix->job->heading, line);
	if (++matrix->titles > MAX_TITLE_LINES)
		return mz_refuse(
		    matrix->job->err, "it does not begin with a row of values");
	return true;
}

/* Keeps a fault from being passed to the picture importer, which might not see
 * it. Ragged rows may be a picture with spaces for floor. */
static void
claim(const struct matrix *matrix)
{
	const struct mz_symbol_grid *symbols = &matrix->symbols;

	matrix->job->claimed = matrix->begins_with_bits &&
	    2 * symbols->bytes.len > (2 * symbols->height - 1) * symbols->width;
}

static bool
may_be_heading(const struct matrix *matrix, const struct field_counts *counts)
{
	return counts->numbers == matrix->fields.values.count &&
	    counts->numbers < MZ_HEADING_NUMBERS;
}

/* Takes the current line as the first row if there is none yet, or if those
 * before it are a few short lines of numbers with another length. */
static void
begin_rows(struct matrix *matrix, const struct field_counts *counts,
    struct mz_text line)
{
	struct mz_import *job = matrix->job;
	struct mz_symbol_grid *symbols = &matrix->symbols;
	const size_t length = matrix->fields.values.count;

	if (symbols->height == 0) {
		matrix->with_rows = job->heading;
	} else if (length != matrix->length && symbols->height == 1 &&
	    matrix->with_rows.count == job->heading.count + matrix->length &&
	    matrix->length < MZ_HEADING_NUMBERS &&
	    (length > matrix->length || !matrix->begins_with_bits)) {
		job->heading = matrix->with_rows;
		matrix->short_line = matrix->begins_with_bits ?
		    (unsigned long)mz_symbol_grid_line(symbols, 0) :
		    0;
		matrix->short_length = matrix->length;
	} else {
		return;
	}
	if (may_be_heading(matrix, counts))
		mz_take_heading_line(&matrix->with_rows, line);
	mz_symbol_grid_keep_rows(symbols, 0, 0);
	symbols->width = 0;
	matrix->length = length;
	matrix->separator = matrix->fields.separator;
	matrix->begins_with_bits = is_row_of_bits(matrix, counts);
}

static bool
take_row(struct matrix *matrix, struct mz_text line, bool after_blank)
{
	struct mz_import *job = matrix->job;
	const struct mz_list *values = &matrix->fields.values;
	const struct field_counts counts = matrix->counts;

	begin_rows(matrix, &counts, line);
	if (after_blank && matrix->symbols.height > 0 &&
	    !mz_list_push(&matrix->breaks, matrix->symbols.height, job->err))
		return false;
	matrix->inner_blanks += values->count - counts.margin - counts.filled;
	for (size_t i = 0; i < values->count; i++)
		mz_symbol_grid_put(&matrix->symbols,
		    values->items[i] == MZ_NO_SYMBOL ?
			MZ_OTHER_FIELD :
			(uint32_t)values->items[i]);
	return mz_symbol_grid_end_row(&matrix->symbols, job->line, job->err) &&
	    mz_grid_fits(
		matrix->symbols.width, matrix->symbols.height, job->err);
}

/* Whether a line below the first rows is a note, or numbers of the heading. */
static bool
ends_rows(const struct matrix *matrix, bool after_blank)
{
	const struct field_counts counts = matrix->counts;
	const size_t length = matrix->fields.values.count;

	if (length == matrix->length &&
	    matrix->fields.separator == matrix->separator)
		return after_blank && counts.unreadable > 0;
	if (matrix->symbols.height >= 3 && may_be_heading(matrix, &counts) &&
	    (length <= 2 || counts.bits < length))
		return true;
	return !is_row(matrix, after_blank) &&
	    (after_blank || 2 * counts.others > counts.filled) &&
	    matrix->inner_blanks == 0;
}

/* Counts the values of a line that the rows have too. */
static size_t
count_known(const struct matrix *matrix, const struct mz_list *values)
{
	const struct mz_symbol_grid *symbols = &matrix->symbols;
	size_t count = 0;

	for (unsigned kind = 1; kind < symbols->kinds; kind++) {
		size_t equal = 0;

		for (size_t i = 0; i < values->count; i++)
			equal += values->items[i] == symbols->alphabet[kind];
		count +=
		    equal > 0 && mz_symbol_grid_uses(symbols, kind) ? equal : 0;
	}
	return count;
}

/* Takes the line that ended the rows, and some more. No row may be among them.
 */
static bool
take_notes(struct matrix *matrix, struct mz_text line)
{
	struct mz_import *job = matrix->job;
	const unsigned long first = job->line;

	do {
		const struct field_counts counts = matrix->counts;
		const size_t length = matrix->fields.values.count;

		if ((job->line == first || may_be_heading(matrix, &counts)) &&
		    length < matrix->length &&
		    count_known(matrix, &matrix->fields.values) == length) {
			matrix->short_line = job->line;
			matrix->short_length = length;
		} else if (job->line > first && is_row(matrix, true) &&
		    (length == matrix->length ||
			!may_be_heading(matrix, &counts))) {
			claim(matrix);
			return mz_refuse(job->err,
			    "line %lu is another row, after a note: keep one "
			    "maze to a file",
			    job->line);
		}
		mz_take_heading_line(&job->heading, line);
	} while (job->line < first + MZ_MAX_TITLES &&
	    mz_take_nonblank_line(job, &line) && split(matrix, line));
	return job->err->status == MZ_OK;
}

static bool
take_rows(struct matrix *matrix)
{
	struct mz_import *job = matrix->job;
	bool after_blank = false;
	struct mz_text line;

	while (mz_take_line(job, &line) && split(matrix, line)) {
		const bool is_likely = is_row(matrix, after_blank);

		if (matrix->fields.values.count == 0) {
			matrix->title.count *= matrix->likely_rows > 0;
			after_blank = true;
			continue;
		}
		if (matrix->likely_rows > 0 && ends_rows(matrix, after_blank))
			return take_notes(matrix, line);
		if (matrix->likely_rows == 0 && !is_likely ?
			!take_title(matrix, line) :
			!take_row(matrix, line, after_blank))
			return false;
		if (matrix->symbols.height >
		    2 * (matrix->likely_rows + ROWS_TO_RESEMBLE))
			return mz_refuse(job->err,
			    "by line %lu it is mostly text", job->line);
		matrix->likely_rows += is_likely;
		after_blank = false;
	}
	if (job->err->status == MZ_OK && matrix->likely_rows == 0)
		return mz_refuse(job->err, "it has no rows of values");
	return job->err->status == MZ_OK;
}

/* Returns the kind that fills a row but for a gap or two, as it would an outer
 * wall, or else MZ_KINDS. */
static unsigned
wall_of_row(const struct mz_symbol_grid *symbols, size_t y)
{
	const struct mz_symbol_row whole = mz_symbol_grid_row(symbols, y);
	const struct mz_symbol_row row =
	    mz_row_part(whole, mz_row_indent(whole), whole.len);
	size_t others = 0;

	for (size_t x = 0; x < row.len; x++)
		others += row.at[x] != row.at[0];
	return row.len >= MZ_SMALL_SIDE &&
		others <= MZ_MIN(MZ_MAX_GAPS, row.len / 4) ?
	    row.at[0] :
	    MZ_KINDS;
}

/* A spreadsheet may leave an empty line within a matrix. That shows by a stated
 * size, by a block that is too small for a maze, or by an outer wall that is
 * open on both sides of the line. */
static bool
check_one_block(const struct matrix *matrix)
{
	const struct mz_symbol_grid *symbols = &matrix->symbols;
	const struct mz_heading *heading = &matrix->job->heading;
	const unsigned wall = wall_of_row(symbols, 0);
	const bool is_walled = wall != MZ_KINDS &&
	    wall == wall_of_row(symbols, symbols->height - 1);

	if (heading->count == 2 &&
	    mz_begins_with_size(heading, symbols->width, symbols->height))
		return true;
	for (size_t i = 0; i < matrix->breaks.count; i++) {
		const size_t y = (size_t)matrix->breaks.items[i];

		if (matrix->breaks.count == 1 &&
		    MZ_MIN(y, symbols->height - y) < MIN_BLOCK_ROWS)
			continue;
		if (is_walled &&
		    (wall_of_row(symbols, y - 1) != wall ||
			wall_of_row(symbols, y) != wall))
			continue;
		claim(matrix);
		return mz_refuse(matrix->job->err,
		    "it has %zu blocks, which may be floors or several mazes, "
		    "and line %llu begins one: keep one maze to a file, with "
		    "no empty line in it",
		    matrix->breaks.count + 1, mz_symbol_grid_line(symbols, y));
	}
	return true;
}

/* Where the floor is left empty, a row may stop at its last wall. */
static bool
check_lengths(const struct matrix *matrix, size_t margin)
{
	const struct mz_symbol_grid *symbols = &matrix->symbols;

	if (matrix->inner_blanks > symbols->height / 2)
		return true;
	for (size_t y = 0; y < symbols->height; y++)
		if (mz_symbol_grid_row(symbols, y).len != matrix->length)
			return mz_refuse(matrix->job->err,
			    "line %llu has %zu values, expected %zu",
			    mz_symbol_grid_line(symbols, y),
			    mz_symbol_grid_row(symbols, y).len - margin,
			    matrix->length - margin);
	return true;
}

/* Three numbers are a size with floors if two of them multiply to the count of
 * rows. */
static bool
has_floors(const struct mz_heading *heading, size_t height)
{
	const uint32_t *numbers = heading->numbers;

	for (size_t i = 0; heading->count == 3 && i < 3; i++)
		if (numbers[i] > 1 && numbers[(i + 1) % 3] > 1 &&
		    (uint64_t)numbers[i] * numbers[(i + 1) % 3] == height &&
		    numbers[(i + 2) % 3] != height)
			return true;
	return false;
}

/* A size that is right one way and not the other shows that rows are missing,
 * or are of something else. */
static bool
check_size(const struct matrix *matrix)
{
	struct mz_import *job = matrix->job;
	const struct mz_heading *heading = &job->heading;
	const size_t width = matrix->symbols.width,
		     height = matrix->symbols.height;
	const bool is_layered = has_floors(heading, height);

	if (!is_layered &&
	    (job->options->wall_given || heading->count % 2 == 1 ||
		mz_begins_with_size(heading, width, height) ||
		(heading->count != 6 &&
		    (heading->count != 2 ||
			(heading->numbers[0] != width &&
			    heading->numbers[1] != width)))))
		return true;
	claim(matrix);
	return mz_refuse(job->err,
	    "the numbers around it are %s its size, which is %zu by %zu",
	    is_layered ? "a size with floors, and not" : "not", width, height);
}

/* Returns the row at which a second matrix begins, or 0. With no empty line, a
 * stated size shows it. */
static size_t
find_split(const struct matrix *matrix)
{
	const struct mz_heading *heading = &matrix->job->heading;
	const struct mz_symbol_grid *symbols = &matrix->symbols;

	if (matrix->breaks.count > 0)
		return matrix->breaks.count == 1 ?
		    (size_t)matrix->breaks.items[0] :
		    0;
	return heading->count == 2 && symbols->height % 2 == 0 &&
		mz_begins_with_size(
		    heading, symbols->width, symbols->height / 2) ?
	    symbols->height / 2 :
	    0;
}

/* Lines of numbers are passed over only if they were a size or the ends. */
static bool
check_short_line(const struct matrix *matrix)
{
	struct mz_import *job = matrix->job;
	const struct mz_symbol_grid *symbols = &matrix->symbols;
	struct mz_pos ends[2];
	const enum mz_stated_ends stated =
	    mz_find_stated_ends(&job->heading, &job->maze->grid, ends);

	if (matrix->short_line == 0 ||
	    (job->heading.count == 2 &&
		mz_begins_with_size(
		    &job->heading, symbols->width, symbols->height)) ||
	    (job->heading.count >= 4 &&
		(stated == MZ_STATED_ENDS_FIT ||
		    stated == MZ_STATED_ENDS_AMBIGUOUS) &&
		(matrix->short_length == 2 || job->heading.count > 4)))
		return true;
	claim(matrix);
	job->resembles = true;
	return mz_refuse(job->err, "line %lu has %zu values, expected %zu",
	    matrix->short_line, matrix->short_length, matrix->length);
}

/* Whether the last title is as long as the rows, and shares values with them.
 * A spreadsheet names its columns A, B, C. */
static bool
is_title_a_row(const struct matrix *matrix)
{
	const struct field_counts *counts = &matrix->title_counts;
	const uint64_t *values = matrix->title.items;
	const size_t known = count_known(matrix, &matrix->title);

	if (matrix->title.count != matrix->length || matrix->length < 3 ||
	    known == 0 ||
	    (values[0] == 'A' && values[1] == 'B' && values[2] == 'C'))
		return false;
	return matrix->job->options->wall_given || known == counts->filled ||
	    (counts->unreadable == 0 && 4 * counts->repeats >= counts->filled);
}

/* A title of the rows' own values may be a short row. One number is a count. */
static void
note_short_title(struct matrix *matrix)
{
	const size_t length = matrix->title.count;

	if (length > matrix->title_counts.numbers % 2 &&
	    length < matrix->length &&
	    count_known(matrix, &matrix->title) == length) {
		matrix->short_line = matrix->title_line;
		matrix->short_length = length;
	}
}

static bool
read_matrix(struct matrix *matrix)
{
	struct mz_import *job = matrix->job;
	struct mz_legend_hints hints = { .is_sheet = true };

	note_short_title(matrix);
	if (find_split(matrix) > 0 &&
	    mz_read_side_matrices(job, &matrix->symbols, find_split(matrix)))
		return job->err->status == MZ_OK;
	hints.margin = mz_symbol_grid_indent(&matrix->symbols);
	if (!check_one_block(matrix) || !check_lengths(matrix, hints.margin))
		return false;
	mz_symbol_grid_keep_columns(&matrix->symbols, hints.margin, 1);
	return check_size(matrix) &&
	    mz_matrix_to_maze(job, &matrix->symbols, hints) &&
	    check_short_line(matrix);
}

/* Decides whether a failure is reported as a matrix's. Only one with a
 * separator such as a comma is claimed, since any other may yet be read as a
 * picture. Many different values under named columns are an ordinary table. */
static void
judge_failure(const struct matrix *matrix)
{
	struct mz_import *job = matrix->job;
	const struct mz_symbol_grid *symbols = &matrix->symbols;
	const bool has_both_bits =
	    symbols->ascii_kinds['0'] != 0 && symbols->ascii_kinds['1'] != 0;
	const bool has_separator =
	    matrix->separator != ' ' && matrix->separator != '\0';

	job->resembles |= matrix->likely_rows >= ROWS_TO_RESEMBLE &&
	    symbols->kinds <= 8 &&
	    (has_separator || (matrix->begins_with_bits && has_both_bits));
	if (matrix->column_names > 0 && symbols->kinds > 5)
		job->resembles = false;
	job->claimed |= job->resembles && has_separator;
}

static void
free_matrix(struct matrix *matrix)
{
	mz_free(matrix->fields.values.items);
	mz_free(matrix->breaks.items);
	mz_free(matrix->title.items);
	mz_symbol_grid_free(&matrix->symbols);
}

/* Bare or spaced rows that are not all bits are left to the picture importer.
 */
static bool
take_rows_again(struct matrix *matrix, struct mz_heading heading)
{
	struct mz_import *job = matrix->job;
	const size_t length = matrix->length;

	if (matrix->separator == '\0' ||
	    (matrix->separator == ' ' && !job->options->wall_given)) {
		matrix->likely_rows = 0;
		return mz_refuse(job->err, "line %lu may be a title or a row",
		    matrix->title_line);
	}
	free_matrix(matrix);
	*matrix = (struct matrix){ .job = job,
		.symbols = MZ_EMPTY_SYMBOL_GRID,
		.row_length = length };
	mz_source_rewind(job->source);
	job->line = 0;
	job->heading = heading;
	return take_rows(matrix);
}

bool
mz_import_matrix(struct mz_import *job)
{
	const struct mz_heading heading = job->heading;
	struct matrix matrix = { .job = job, .symbols = MZ_EMPTY_SYMBOL_GRID };
	const bool ok = take_rows(&matrix) &&
	    (!is_title_a_row(&matrix) || take_rows_again(&matrix, heading)) &&
	    read_matrix(&matrix);

	if (!ok)
		judge_failure(&matrix);
	free_matrix(&matrix);
	return ok;
}
