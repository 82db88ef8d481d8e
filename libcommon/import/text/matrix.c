/* Makes a maze of a matrix, once its rows are seen to be one whole block of the
 * size that is stated. */
#include "import/text/matrix.h"

#define MIN_BLOCK_ROWS 3U

/* A file with more different values than this is a table of figures, and so is
 * one with the second many under names of columns. */
#define MAX_VALUES 7U
#define MAX_NAMED_VALUES 4U

/* Whether the only numbers around the rows are their width and this height. */
static bool
states_size(const struct mz_matrix *matrix, size_t height)
{
	const struct mz_heading *heading = &matrix->job->heading;

	return heading->count == 2 &&
	    mz_begins_with_size(heading, matrix->symbols->width, height);
}

/* Returns the kind that fills a row but for a gap or two, as it would an outer
 * wall, or else MZ_KINDS. */
static unsigned
wall_of_row(const struct mz_symbol_grid *symbols, size_t y)
{
	struct mz_symbol_row row = mz_row_at(symbols, y);
	size_t others = 0;

	row = mz_row_part(row, mz_row_indent(row), row.len);
	for (size_t x = 0; x < row.len; x++)
		others += row.at[x] != row.at[0];
	if (row.len < MZ_SMALL_SIDE ||
	    others > MZ_MIN(MZ_MAX_GAPS, row.len / 4))
		return MZ_KINDS;
	return row.at[0];
}

/* A spreadsheet may leave an empty line within a matrix. That shows by a stated
 * size, by a block that is too small for a maze, or by an outer wall that is
 * open on both sides of the line. */
static bool
check_one_block(const struct mz_matrix *matrix)
{
	const struct mz_symbol_grid *symbols = matrix->symbols;
	const unsigned wall = wall_of_row(symbols, 0);
	const bool is_walled = wall != MZ_KINDS &&
	    wall == wall_of_row(symbols, symbols->height - 1);

	if (states_size(matrix, symbols->height))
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
		mz_claim_matrix(matrix);
		return mz_refuse(matrix->job->err,
		    "it has %zu blocks, which may be floors or several mazes, "
		    "and line %llu begins one: keep one maze to a file, with "
		    "no empty line in it",
		    matrix->breaks.count + 1, mz_line_at(symbols, y));
	}
	return true;
}

/* A size that is right one way and not the other shows that rows are missing,
 * or are of something else. Three numbers are a size with floors if two of them
 * multiply to the count of rows. */
static bool
check_size(const struct mz_matrix *matrix)
{
	struct mz_import *job = matrix->job;
	const uint32_t *size = job->heading.numbers;
	const size_t count = job->heading.count, width = matrix->symbols->width,
		     height = matrix->symbols->height;
	const bool has_size = count == 6 ||
	    (count == 2 && (size[0] == width || size[1] == width));
	bool has_floors = false;

	for (size_t i = 0; count == 3 && i < 3; i++)
		has_floors |= size[i] > 1 && size[(i + 1) % 3] > 1 &&
		    (uint64_t)size[i] * size[(i + 1) % 3] == height &&
		    size[(i + 2) % 3] != height;
	if (!has_floors &&
	    (!has_size || job->options->wall_given ||
		mz_begins_with_size(&job->heading, width, height)))
		return true;
	mz_claim_matrix(matrix);
	return mz_refuse(job->err,
	    "the numbers around it are %snot its size, which is %zu by %zu",
	    has_floors ? "a size with floors, and " : "", width, height);
}

/* Lines of numbers are passed over only if they were a size or the ends. */
static bool
check_short_line(const struct mz_matrix *matrix)
{
	struct mz_import *job = matrix->job;
	struct mz_pos ends[2];
	const enum mz_stated_ends stated =
	    mz_find_stated_ends(&job->heading, &job->maze->grid, ends);

	if (matrix->short_line == 0 ||
	    states_size(matrix, matrix->symbols->height) ||
	    (job->heading.count >= 4 &&
		(stated == MZ_STATED_ENDS_FIT ||
		    stated == MZ_STATED_ENDS_AMBIGUOUS) &&
		(matrix->short_length == 2 || job->heading.count > 4)))
		return true;
	mz_claim_matrix(matrix);
	job->resembles = true;
	return mz_refuse(job->err, "line %lu has %zu values, expected %zu",
	    matrix->short_line, matrix->short_length, matrix->length);
}

static bool
read_matrix(struct mz_matrix *matrix)
{
	struct mz_import *job = matrix->job;
	struct mz_symbol_grid *symbols = matrix->symbols;
	const size_t margin = mz_least_indent(symbols);
	const struct mz_legend_hints hints = { .is_sheet = true,
		.margin = margin };
	size_t split = 0;

	/* An empty line, or else a stated size, shows a second matrix. */
	if (matrix->breaks.count == 1)
		split = (size_t)matrix->breaks.items[0];
	if (matrix->breaks.count == 0 && symbols->height % 2 == 0 &&
	    states_size(matrix, symbols->height / 2))
		split = symbols->height / 2;
	if (split > 0 && mz_read_side_matrices(job, split))
		return job->err->status == MZ_OK;
	if (!check_one_block(matrix))
		return false;

	/* Where the floor is left empty, a row may stop at its last wall. */
	foreach_row (row, symbols)
		if (row.len != matrix->length &&
		    matrix->inner_blanks <= symbols->height / 2)
			return mz_refuse_row(job, row.y,
			    "has %zu values, expected %zu", row.len - margin,
			    matrix->length - margin);
	mz_keep_columns(symbols, margin, 1);
	return check_size(matrix) && mz_matrix_to_maze(job, hints) &&
	    check_short_line(matrix);
}

/* A failure is claimed only with a separator such as a comma, since any other
 * file may yet be read as a picture. Many different values under named columns
 * are an ordinary table. */
bool
mz_import_matrix(struct mz_import *job)
{
	const struct mz_symbol_grid *symbols = job->symbols;
	const uint8_t *kind = symbols->ascii_kinds;
	struct mz_matrix matrix = { job, .symbols = job->symbols };
	const bool ok = mz_take_matrix_rows(&matrix) && read_matrix(&matrix);
	const bool has_separator =
	    matrix.separator != ' ' && matrix.separator != '\0';

	mz_matrix_free(&matrix);
	if (ok)
		return true;
	job->resembles |= matrix.likely_rows >= MZ_ROWS_TO_RESEMBLE &&
	    symbols->kinds <= MAX_VALUES + 1 &&
	    (has_separator ||
		(matrix.begins_with_bits && kind['0'] != 0 && kind['1'] != 0));
	if (matrix.column_names > 0 && symbols->kinds > MAX_NAMED_VALUES + 1)
		job->resembles = false;
	job->claimed |= job->resembles && has_separator;
	return false;
}
