/* Matrices of 0 and 1: bare, with separators, or as spreadsheets save them. */
#include "base/number.h"
#include "import/importer.h"
#include "import/text/markers.h"
#include "maze/gaps.h"

#define MOST_TITLE_LINES 5U
#define ROWS_TO_CLAIM 3U
#define BAD '?'

/* Lines of two numbers above the rows give these, in this order. */
enum { SIZE, START, GOAL, HEADINGS };

struct matrix {
	struct mz_import *job;
	struct mz_markers markers;
	struct mz_sink fields; /* of the current line, a character each */
	size_t margin;	       /* empty fields before them */
	size_t first_margin;

	struct mz_pos heading[HEADINGS];
	size_t headings, titles;

	/* A line above the rows may name this many columns, and may leave a
	 * corner empty above the names of the rows. */
	size_t column_names;
	bool has_corner;
	char last_wall_value; /* see wall_value_of() */
};

/* Returns the digit for 0 to 3 spelled as a real (1.0, 1,00, 1e+00), or BAD. */
static char
real_value(struct mz_text field)
{
	char plain[32];
	double number;
	bool real = false;

	if (field.len > sizeof plain)
		return BAD;
	for (size_t i = 0; i < field.len; i++) {
		plain[i] = field.at[i] == ',' ? '.' : field.at[i];
		real |= plain[i] == '.' || plain[i] == 'e' || plain[i] == 'E';
	}
	if (!real ||
	    !mz_parse_real((struct mz_text){ plain, field.len }, &number))
		return BAD;
	if (number >= 0 && number <= 3 && number == (double)(int)number)
		return (char)('0' + (int)number);
	return BAD;
}

/* Returns '0', '1' or a marker, a space for an empty field, or else BAD. */
static char
field_value(const struct matrix *matrix, struct mz_text field)
{
	field = mz_text_trim(field);
	if (field.len >= 2 && (*field.at == '"' || *field.at == '\'') &&
	    field.at[field.len - 1] == *field.at)
		field = mz_text_trim(
		    (struct mz_text){ field.at + 1, field.len - 2 });
	if (field.len == 0)
		return ' ';
	if (field.len > 1)
		return real_value(field);
	if (*field.at == '0' || *field.at == '1' ||
	    mz_is_marker(&matrix->markers, (uint8_t)*field.at))
		return *field.at;
	return BAD;
}

/* Strips the brackets of a list of lists, or the quotes that a spreadsheet puts
 * around a row that it held in a single cell. */
static struct mz_text
unbracketed(struct mz_text line)
{
	struct mz_text rest = mz_text_trim(line);

	if (rest.len > 2 && *rest.at == '"' &&
	    memchr(rest.at + 1, '"', rest.len - 1) == rest.at + rest.len - 1)
		return (struct mz_text){ rest.at + 1, rest.len - 2 };
	if (rest.len == 0 || (*rest.at != '[' && *rest.at != ']'))
		return line;
	while (mz_text_take(&rest, "["))
		continue;
	while (rest.len > 0 && strchr("], ;", rest.at[rest.len - 1]) != NULL)
		rest.len--;
	return rest;
}

/* Returns '\0' for a bare row. A space stands for any run of spaces. */
static char
separator_of(struct mz_text line)
{
	for (const char *mark = ";,\t "; *mark != '\0'; mark++)
		if (memchr(line.at, *mark, line.len) != NULL)
			return *mark;
	return '\0';
}

/* Takes a field and its separator. In a bare row a field is one character. */
static struct mz_text
take_field(struct mz_text *line, char separator)
{
	struct mz_text field = { line->at, 1 };
	const char *end = NULL;

	if (separator != '\0') {
		end = memchr(line->at, separator, line->len);
		field.len = end != NULL ? (size_t)(end - line->at) : line->len;
	}
	mz_text_skip(line, field.len + (end != NULL));
	return field;
}

static bool
split_fields(struct matrix *matrix, struct mz_text line)
{
	struct mz_sink *fields = &matrix->fields;
	char separator;

	line = mz_is_fence(line) ? mz_text_of("") :
				   mz_text_trim(unbracketed(line));
	separator = separator_of(line);
	fields->len = matrix->margin = 0;
	while (line.len > 0) {
		char value = field_value(matrix, take_field(&line, separator));
		if (value != ' ' || (fields->len > 0 && separator != ' '))
			mz_putc(fields, value);
		else if (separator != ' ')
			matrix->margin++;
	}
	while (fields->len > 0 && fields->data[fields->len - 1] == ' ')
		fields->len--;
	if (matrix->has_corner && matrix->margin == 0 &&
	    fields->len == matrix->column_names + 1)
		memmove(fields->data, fields->data + 1, --fields->len);
	return mz_sink_check(fields, matrix->job->err);
}

/* Whether the line is meant as a row, even if it is a damaged one. */
static bool
looks_like_row(const struct matrix *matrix)
{
	const struct mz_sink *fields = &matrix->fields;
	size_t bits = 0, ends = 0, bad = 0;

	for (size_t i = 0; i < fields->len; i++) {
		bits += fields->data[i] == '0' || fields->data[i] == '1';
		ends += fields->data[i] == '2' || fields->data[i] == '3';
		bad += fields->data[i] == BAD;
	}
	return fields->len >= 3 && (bits > bad || ends == fields->len);
}

/* Whether the line numbers the columns, as a data frame does above its rows. */
static bool
is_column_numbers(const struct matrix *matrix)
{
	struct mz_text fields = mz_text_in(&matrix->fields);

	return mz_text_is(fields, "0123") || mz_text_take(&fields, "0123?");
}

/* Returns the value that fills the line but for a gap or two, as it would an
 * outer wall, or else '\0'. */
static char
wall_value_of(const struct mz_sink *fields)
{
	for (char value = '0'; fields->len >= 5 && value <= '1'; value++) {
		size_t others = 0;

		for (size_t i = 0; i < fields->len && others <= 2; i++)
			others += fields->data[i] != value;
		if (others <= 1 + (fields->len >= 9))
			return value;
	}
	return '\0';
}

/* A spreadsheet may leave a blank line within a matrix, but one between two
 * outer walls parts two matrices. */
static bool
check_one_matrix(struct matrix *matrix, bool after_blank)
{
	const char above = matrix->last_wall_value;

	matrix->last_wall_value = wall_value_of(&matrix->fields);
	if (after_blank && above != '\0' && above == matrix->last_wall_value &&
	    matrix->job->maze->grid.height >= 3)
		return mz_refuse(matrix->job->err,
		    "line %lu begins a second matrix: keep one maze to a file",
		    matrix->job->line);
	return true;
}

static bool
take_title(struct matrix *matrix, struct mz_text line)
{
	const char separator = separator_of(mz_text_trim(line));
	uint64_t pair[2];

	if (matrix->fields.len >= 3 && separator != '\0' && separator != ' ') {
		matrix->column_names = matrix->fields.len;
		matrix->has_corner = matrix->margin == 1;
	}
	if (mz_parse_digits(mz_text_word(&line), &pair[0]) &&
	    mz_parse_digits(mz_text_trim(line), &pair[1]) &&
	    matrix->headings < HEADINGS)
		matrix->heading[matrix->headings++] =
		    (struct mz_pos){ (uint32_t)MZ_MIN(pair[0], UINT32_MAX),
			    (uint32_t)MZ_MIN(pair[1], UINT32_MAX) };
	else if (matrix->fields.len == 2 &&
	    memchr(matrix->fields.data, BAD, 2) == NULL)
		matrix->titles = MOST_TITLE_LINES;
	if (++matrix->titles > MOST_TITLE_LINES)
		return mz_refuse(matrix->job->err,
		    "it does not begin with a row of 0 and 1");
	return true;
}

/* Until the wall is known, a bit is set for each 1. */
static bool
take_row(struct matrix *matrix)
{
	struct mz_import *job = matrix->job;
	struct mz_grid *grid = &job->maze->grid;
	const struct mz_sink *fields = &matrix->fields;
	struct mz_pos pos = { 0, grid->height };

	if (pos.y == 0 && !mz_grid_init(grid, fields->len, 0, job->err))
		return false;
	if (pos.y == 0)
		matrix->first_margin = matrix->margin;
	if (fields->len != grid->width ||
	    matrix->margin != matrix->first_margin)
		return mz_refuse(job->err,
		    "line %lu has %zu values, expected %lu", job->line,
		    fields->len, (unsigned long)grid->width);
	if (mz_grid_add_row(grid, job->err) == NULL)
		return false;
	for (; pos.x < grid->width; pos.x++) {
		const char value = fields->data[pos.x];

		if (value == BAD || value == ' ')
			return mz_refuse(job->err,
			    "value %zu on line %lu is not 0, 1 or a start or "
			    "goal marker",
			    matrix->margin + pos.x + 1, job->line);
		if (value == '1')
			mz_grid_set(grid, pos);
		else if (value != '0' &&
		    !mz_markers_add(
			&matrix->markers, (uint8_t)value, pos, job->err))
			return false;
	}
	return true;
}

/* A fault is worth reporting only in what is plainly a matrix, so after an
 * early one the next lines are still looked at. */
static bool
take_rows(struct matrix *matrix)
{
	struct mz_import *job = matrix->job;
	size_t rows = 0;
	bool after_blank = false;
	struct mz_text line;

	while (!job->claimed || job->err->status == MZ_OK) {
		bool is_row;

		if (!mz_take_line(job, &line) || !split_fields(matrix, line))
			break;
		is_row = looks_like_row(matrix) &&
		    !(rows == 0 && is_column_numbers(matrix));
		if (matrix->fields.len == 0) {
			after_blank = true;
		} else if (rows == 0 && !is_row) {
			if (!take_title(matrix, line))
				return false;
		} else if (!is_row &&
		    (after_blank || job->err->status != MZ_OK)) {
			break;
		} else {
			job->claimed |= is_row && ++rows >= ROWS_TO_CLAIM;
			if (job->err->status == MZ_OK &&
			    check_one_matrix(matrix, after_blank))
				take_row(matrix);
			after_blank = false;
		}
	}
	/* Named columns over other values make an ordinary table. */
	if (job->err->status != MZ_OK && matrix->column_names > 0)
		job->claimed = false;
	if (job->err->status != MZ_OK)
		return false;
	if (mz_take_nonblank_line(job, &line)) {
		if (split_fields(matrix, line) && looks_like_row(matrix))
			return mz_refuse(job->err,
			    "line %lu is another row, after a note", job->line);
	}
	if (rows == 0)
		return mz_refuse(job->err, "it has no rows of 0 and 1");
	return job->err->status == MZ_OK;
}

/* Returns the value that fills the border but for a few gaps, or else '\0'. */
static char
border_value(const struct matrix *matrix)
{
	const struct mz_grid *grid = &matrix->job->maze->grid;
	uint64_t border = 2 * ((uint64_t)grid->width + grid->height) - 4;
	const uint64_t ones = mz_border_openings(grid, grid->width);
	const uint64_t few = MZ_MAX(2, border / 10);

	for (size_t i = 0; i < matrix->markers.count; i++)
		border -= mz_grid_on_border(grid, matrix->markers.items[i].pos);
	if (border - ones <= few && ones > few)
		return '1';
	return ones <= few && border - ones > few ? '0' : '\0';
}

/* Decides which value is the wall, and leaves a bit set for each open position.
 * The border's value is the guess, but open ground with obstacles also has one
 * value all round. So if the guess walls a marker in, the user has to say. */
static bool
choose_wall(struct matrix *matrix)
{
	const struct mz_read_options *options = matrix->job->options;
	struct mz_grid *grid = &matrix->job->maze->grid;
	const struct mz_markers *markers = &matrix->markers;
	const bool given = options->wall_given || options->open_given;
	uint32_t wall;

	if (options->wall_given)
		wall = options->wall;
	else if (options->open_given)
		wall = options->open ^ 1; /* '0' for '1', and the reverse */
	else
		wall = (uint8_t)border_value(matrix);
	if (wall == '1')
		mz_grid_invert(grid);
	for (size_t i = 0; i < markers->count; i++)
		mz_grid_set(grid, markers->items[i].pos);
	for (size_t i = 0; !given && i < markers->count; i++)
		if (mz_grid_ways(grid, markers->items[i].pos) == 0)
			wall = 0;
	if (wall == '0' || wall == '1')
		mz_explain(matrix->job, "wall: %c, %s", (char)wall,
		    given ? "as the options say" :
			    "which fills most of the border");
	else
		return mz_refuse(matrix->job->err,
		    "the matrix does not settle which value is the wall: give "
		    "--wall-char 1 or --wall-char 0");
	return true;
}

/* A size that comes alone may be either way round. */
static bool
set_ends(const struct matrix *matrix)
{
	struct mz_maze *maze = matrix->job->maze;
	struct mz_error *err = matrix->job->err;
	const struct mz_grid *grid = &maze->grid;
	const struct mz_pos size = matrix->heading[SIZE];
	const struct mz_pos start = matrix->heading[START];
	const struct mz_pos goal = matrix->heading[GOAL];
	const bool fits = size.x == grid->width && size.y == grid->height;
	const bool swapped = size.y == grid->width && size.x == grid->height;

	if (matrix->headings == 0 ||
	    (matrix->headings == 1 && (fits || swapped)))
		return mz_markers_apply(&matrix->markers, maze, err);
	if (matrix->headings != HEADINGS || !fits ||
	    !mz_grid_get(grid, start) || !mz_grid_get(grid, goal))
		return mz_refuse(err,
		    "the numbers above the matrix are not its width and "
		    "height, and then perhaps a start and a goal, each as X Y");
	mz_maze_set_start(maze, mz_node_at(start));
	return mz_maze_add_goal(maze, mz_node_at(goal), err);
}

bool
mz_import_matrix(struct mz_import *job)
{
	struct matrix matrix = { .job = job,
		.markers.pairs = "23" MZ_LETTER_PAIRS };
	bool ok = take_rows(&matrix) && choose_wall(&matrix);

	if (ok)
		ok = set_ends(&matrix);
	mz_sink_free(&matrix.fields);
	mz_free(matrix.markers.items);
	return ok;
}
