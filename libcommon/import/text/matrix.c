/* Matrices of values: with no separator, with one, or as spreadsheets save
 * them. Titles, column names and a size may come above the rows. */
#include "base/number.h"
#include "import/text/conventions.h"
#include "import/text/fields.h"
#include "import/text/legend.h"
#include "maze/ends.h"

#define MAX_TITLE_LINES 5U
#define ROWS_TO_RESEMBLE 3U

/* Lines of two numbers above the rows give these, in this order. */
enum { SIZE, START, GOAL, HEADINGS };

struct matrix {
	struct mz_import *job;
	struct mz_fields fields; /* of the current line */
	struct mz_symbol_grid symbols;

	/* These are of the first row. */
	size_t length;
	char separator;
	bool begins_with_bits;

	size_t likely_rows, inner_blanks;
	uint32_t last_wall_value; /* see wall_value_of() */

	struct mz_pos heading[HEADINGS];
	size_t headings, titles;

	/* A header line names this many columns. With `has_corner` it begins
	 * with an empty field, and each row begins with its own name. */
	size_t column_names;
	bool has_corner;

	/* The last line of title, if it was made of values like a row. See
	 * is_picture(). */
	size_t title_length;
	uint32_t title_values[2]; /* its first and its last */
};

/* The counts of a line's fields. */
struct field_counts {
	size_t margin, filled; /* the empty ones at the start, and the others */
	size_t bits, ends;     /* 0 or 1, and 2 or 3 */
	size_t others;	       /* no bit, end or usual marker */
	size_t numbers, unreadable;
	size_t repeats; /* equal to one of the three fields before */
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
		counts.others += !mz_is_one_of(symbol, "0123" MZ_USUAL_PAIRS);
		counts.unreadable += symbol == MZ_NO_SYMBOL;

		/* The symbols for numbers of several digits are greater than
		 * all others. */
		counts.numbers +=
		    mz_is_digit((int)symbol) || symbol > MZ_DRAWN_WALL;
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

	if (fields->separator == '\0' || counts->unreadable > 0 ||
	    fields->values.count < 3)
		return false;
	if (matrix->likely_rows > 0)
		return fields->separator == matrix->separator;
	if (fields->separator == ' ' && !fields->has_long_field &&
	    2 * counts->numbers < counts->filled)
		return false;
	return 4 * counts->repeats >= counts->filled;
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
	const struct field_counts counts = count_fields(&matrix->fields.values);

	if (matrix->likely_rows == 0 &&
	    is_column_numbers(&matrix->fields.values, counts.margin))
		return false;
	return is_row_of_bits(matrix, &counts) ||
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
	return true;
}

/* Returns the value that fills the line but for a gap or two, as it would an
 * outer wall, or else MZ_NO_SYMBOL. */
static uint32_t
wall_value_of(const struct mz_list *values)
{
	const size_t margin = count_fields(values).margin;
	const size_t count = values->count - margin;

	for (size_t first = 0; count >= 5 && first < 3; first++) {
		const uint64_t value = values->items[margin + first];
		size_t others = 0;

		for (size_t i = margin; i < values->count && others <= 2; i++)
			others += values->items[i] != value;
		if (others <= 1 + (count >= 9))
			return (uint32_t)value;
	}
	return MZ_NO_SYMBOL;
}

/* A spreadsheet may leave a blank line within a matrix, but one between two
 * outer walls separates two matrices. */
static bool
check_one_matrix(struct matrix *matrix, bool after_blank)
{
	const uint32_t above = matrix->last_wall_value;

	matrix->last_wall_value = wall_value_of(&matrix->fields.values);
	if (after_blank && above != MZ_NO_SYMBOL &&
	    above == matrix->last_wall_value && matrix->symbols.height >= 3)
		return mz_refuse(matrix->job->err,
		    "line %lu begins a second matrix: keep one maze to a file",
		    matrix->job->line);
	return true;
}

static bool
take_title(struct matrix *matrix, struct mz_text line)
{
	const struct mz_fields *fields = &matrix->fields;
	const struct field_counts counts = count_fields(&fields->values);
	const size_t count = fields->values.count - counts.margin;
	uint64_t pair[2];

	matrix->title_length =
	    counts.unreadable == 0 && 4 * counts.repeats >= count ?
	    fields->values.count :
	    0;
	matrix->title_values[0] = (uint32_t)fields->values.items[counts.margin];
	matrix->title_values[1] =
	    (uint32_t)fields->values.items[fields->values.count - 1];
	if (count >= 3 && fields->separator != '\0' &&
	    fields->separator != ' ') {
		matrix->column_names = count;
		matrix->has_corner = counts.margin == 1;
	}
	if (mz_parse_digits(mz_text_word(&line), &pair[0]) &&
	    mz_parse_digits(mz_text_trim(line), &pair[1]) &&
	    matrix->headings < HEADINGS)
		matrix->heading[matrix->headings++] =
		    (struct mz_pos){ (uint32_t)MZ_MIN(pair[0], UINT32_MAX),
			    (uint32_t)MZ_MIN(pair[1], UINT32_MAX) };
	else if (count == 2 && counts.bits == 2)
		matrix->titles = MAX_TITLE_LINES;
	if (++matrix->titles > MAX_TITLE_LINES)
		return mz_refuse(
		    matrix->job->err, "it does not begin with a row of values");
	return true;
}

/* Takes the current line as the first row, if there is none yet. It also
 * replaces a short first row that is not bits, since that was a line of figures
 * such as a size. */
static void
begin_rows(struct matrix *matrix, const struct field_counts *counts)
{
	const size_t height = matrix->symbols.height;

	if (height > 1 ||
	    (height == 1 &&
		(matrix->begins_with_bits || matrix->length > 4 ||
		    matrix->fields.values.count <= matrix->length)))
		return;
	mz_symbol_grid_keep_rows(&matrix->symbols, 0, 0);
	matrix->symbols.width = 0;
	matrix->length = matrix->fields.values.count;
	matrix->separator = matrix->fields.separator;
	matrix->begins_with_bits = is_row_of_bits(matrix, counts);
}

static bool
take_row(struct matrix *matrix)
{
	struct mz_import *job = matrix->job;
	const struct mz_list *values = &matrix->fields.values;
	const struct field_counts counts = count_fields(values);

	begin_rows(matrix, &counts);
	matrix->inner_blanks += values->count - counts.margin - counts.filled;
	for (size_t i = 0; i < values->count; i++) {
		if (values->items[i] == MZ_NO_SYMBOL)
			return mz_refuse(job->err,
			    "value %zu on line %lu is not a whole number or a "
			    "single character",
			    i + 1, job->line);
		mz_symbol_grid_put(
		    &matrix->symbols, (uint32_t)values->items[i]);
	}
	return mz_symbol_grid_end_row(&matrix->symbols, job->line, job->err) &&
	    mz_grid_fits(
		matrix->symbols.width, matrix->symbols.height, job->err);
}

/* An error is reported only if the file is plainly a matrix. So after an early
 * error, this goes on counting likely rows up to ROWS_TO_RESEMBLE. */
static bool
take_rows(struct matrix *matrix)
{
	struct mz_import *job = matrix->job;
	bool after_blank = false;
	struct mz_text line;

	while ((job->err->status == MZ_OK ||
		   matrix->likely_rows < ROWS_TO_RESEMBLE) &&
	    mz_take_line(job, &line) && split(matrix, line)) {
		const bool is_likely = is_row(matrix, after_blank);

		if (matrix->fields.values.count == 0) {
			after_blank = true;
		} else if (matrix->likely_rows == 0 && !is_likely) {
			if (!take_title(matrix, line))
				return false;
		} else if (!is_likely &&
		    (after_blank || job->err->status != MZ_OK)) {
			break;
		} else {
			matrix->likely_rows += is_likely;
			if (job->err->status == MZ_OK &&
			    check_one_matrix(matrix, after_blank))
				take_row(matrix);
			after_blank = false;
		}
	}
	if (job->err->status == MZ_OK && matrix->likely_rows == 0)
		return mz_refuse(job->err, "it has no rows of values");
	return job->err->status == MZ_OK;
}

static bool
check_no_rows_follow(struct matrix *matrix)
{
	struct mz_import *job = matrix->job;
	struct mz_text line;

	if (!mz_take_nonblank_line(job, &line) || !split(matrix, line) ||
	    !is_row(matrix, true))
		return job->err->status == MZ_OK;
	job->claimed = matrix->begins_with_bits;
	return mz_refuse(
	    job->err, "line %lu is another row, after a note", job->line);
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

/* Applies the size, start and goal from above the rows. A size that comes alone
 * may be either way round. */
static bool
take_headings(const struct matrix *matrix)
{
	struct mz_maze *maze = matrix->job->maze;
	const struct mz_grid *grid = &maze->grid;
	const struct mz_pos size = matrix->heading[SIZE];
	const struct mz_pos start = matrix->heading[START];
	const struct mz_pos goal = matrix->heading[GOAL];
	const bool fits = size.x == grid->width && size.y == grid->height;
	const bool swapped = size.y == grid->width && size.x == grid->height;

	if (matrix->headings == 0 ||
	    (matrix->headings == 1 && (fits || swapped)))
		return true;
	if (matrix->headings != HEADINGS || !fits ||
	    !mz_grid_get(grid, start) || !mz_grid_get(grid, goal)) {
		matrix->job->claimed = true;
		return mz_refuse(matrix->job->err,
		    "the numbers above it are not its width and height, and "
		    "then perhaps a start and a goal, each as X Y: take them "
		    "out, and give --start and --goal");
	}
	mz_forget_ends(maze);
	mz_maze_set_start(maze, mz_node_at(start));
	return mz_maze_add_goal(maze, mz_node_at(goal), matrix->job->err);
}

/* Whether the last title was really the top row of a picture whose other rows
 * are mostly 0 and 1. It is as long as they are, and shares a symbol with
 * them. */
static bool
is_picture(const struct matrix *matrix)
{
	const struct mz_symbol_grid *symbols = &matrix->symbols;

	for (unsigned kind = 1; kind < symbols->kinds; kind++)
		if ((symbols->alphabet[kind] == matrix->title_values[0] ||
			symbols->alphabet[kind] == matrix->title_values[1]) &&
		    matrix->title_length == matrix->length &&
		    mz_symbol_grid_uses(symbols, kind))
			return true;
	return false;
}

static bool
read_matrix(struct matrix *matrix)
{
	struct mz_legend_hints hints = { .origin = MZ_FROM_MATRIX };

	if (!take_rows(matrix) || !check_no_rows_follow(matrix))
		return false;
	if (is_picture(matrix)) {
		matrix->likely_rows = 0;
		return mz_refuse(matrix->job->err,
		    "the line above line %llu may be a title or a row",
		    mz_symbol_grid_line(&matrix->symbols, 0));
	}
	hints.margin = mz_symbol_grid_indent(&matrix->symbols);
	if (!check_lengths(matrix, hints.margin))
		return false;
	mz_symbol_grid_keep_columns(&matrix->symbols, hints.margin, 1);
	return mz_symbol_grid_to_maze(matrix->job, &matrix->symbols, hints) &&
	    take_headings(matrix);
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

bool
mz_import_matrix(struct mz_import *job)
{
	struct matrix matrix = { .job = job,
		.symbols = MZ_EMPTY_SYMBOL_GRID,
		.last_wall_value = MZ_NO_SYMBOL };
	const bool ok = read_matrix(&matrix);

	if (!ok)
		judge_failure(&matrix);
	mz_free(matrix.fields.values.items);
	mz_symbol_grid_free(&matrix.symbols);
	return ok;
}
