/* Wall digits: a hexadecimal digit for each cell, with a bit for each of its
 * walls. The start, the goal and a route may follow, after an empty line. */
#include "import/text/matrix.h"
#include "maze/lattice.h"
#include "maze/walk.h"

#define MAX_TITLE_LINES 3U

/* A file with no greater digit than this is a matrix. That is plain after so
 * many of them. */
#define MAX_MATRIX_VALUE 3
#define MAX_MATRIX_CELLS 1000U

static bool
is_separator(char byte)
{
	return byte == ' ' || byte == '\t' || byte == ',' || byte == ';';
}

/* Counts the digits of a line, or returns 0 if it has anything else. They must
 * all be adjacent, or all have separators between them. */
static size_t
count_digits(struct mz_text line)
{
	size_t count = 0, joined = 0;

	for (size_t i = 0; i < line.len; i++) {
		if (is_separator(line.at[i]))
			continue;
		if (mz_hex_digit(line.at[i]) < 0)
			return 0;
		count++;
		joined += i > 0 && !is_separator(line.at[i - 1]);
	}
	return joined == 0 || count == line.len ? count : 0;
}

/* The first row's cells agree about the walls between them. Unless the user has
 * named the format, it has a wall on its north too, but for a gap or two. */
static bool
is_top_row(struct mz_text line, bool is_named)
{
	size_t count = 0, gaps = 0, disagreements = 0;
	bool lacks_corner = false;
	unsigned last = 0;

	if (count_digits(line) == 0)
		return false;
	for (size_t i = 0; i < line.len; i++) {
		const unsigned walls = (unsigned)mz_hex_digit(line.at[i]);

		if (is_separator(line.at[i]))
			continue;
		gaps += !(walls >> MZ_NORTH & 1);
		if (count++ > 0)
			disagreements +=
			    (last >> MZ_EAST & 1) != (walls >> MZ_WEST & 1);
		else
			lacks_corner =
			    !(walls >> MZ_NORTH & 1) && !(walls >> MZ_WEST & 1);
		last = walls;
	}
	if (is_named && disagreements == 0)
		return true;
	return !lacks_corner && gaps <= MZ_MIN(2, (count + 1) / 2) &&
	    disagreements <= count / 8 && (last >> MZ_EAST & 1 || gaps < 2);
}

static bool
take_row(struct mz_cell_list *list, struct mz_text line, int *max_digit)
{
	const uint32_t row = list->height;
	uint32_t column = 0;

	if (row > 0 && count_digits(line) != list->width)
		return mz_refuse_line(list->job,
		    "is not a row of %lu hexadecimal digits",
		    (unsigned long)list->width);
	for (size_t i = 0; i < line.len; i++) {
		const int walls = mz_hex_digit(line.at[i]);

		*max_digit = MZ_MAX(*max_digit, walls);
		if (walls >= 0 &&
		    !mz_cell_list_add(
			list, column++, row, (unsigned)walls ^ MZ_ALL_WAYS))
			return false;
	}
	return true;
}

/* Reads "x,y", in cells, whatever label or brackets are around it. */
static struct mz_stated_pair
cell_on(struct mz_text line)
{
	uint64_t x, y;

	mz_take_until(&line, "0123456789-");
	if (!mz_take_digits(&line, &x) || line.len == 0 ||
	    !is_separator(*line.at) ||
	    mz_take_until(&line, "0123456789-").len > 3 ||
	    !mz_take_digits(&line, &y))
		return (struct mz_stated_pair){ .is_given = false };
	mz_take_until(&line, "0123456789");
	return (struct mz_stated_pair){ line.len == 0,
		(uint32_t)MZ_MIN(x, UINT32_MAX),
		(uint32_t)MZ_MIN(y, UINT32_MAX) };
}

/* Passes over any titles, but not one with as many digits as the row below it,
 * which is more likely a row itself. A top row of under three characters counts
 * only if the user named the format. */
static bool
find_top_row(struct mz_import *job, struct mz_text *line)
{
	const bool is_named = job->options->from != NULL;
	size_t digits_above = 0;

	for (size_t titles = 0;
	     titles <= MAX_TITLE_LINES && mz_take_nonblank_line(job, line);
	     titles++) {
		const size_t digits = count_digits(*line);

		if (is_top_row(*line, is_named) &&
		    (line->len >= 3 || is_named)) {
			if (digits != digits_above)
				return true;
			break;
		}
		digits_above = digits;
	}
	return mz_refuse(
	    job->err, "it does not begin with a row of wall digits");
}

/* Takes the rows, and leaves *line as the next that is not blank. */
static bool
take_rows(struct mz_cell_list *list, struct mz_text *line, int *max_digit)
{
	struct mz_import *job = list->job;

	if (!find_top_row(job, line))
		return false;
	for (const size_t length = line->len;;) {
		if (!take_row(list, *line, max_digit))
			return false;
		if (list->count > MAX_MATRIX_CELLS &&
		    *max_digit <= MAX_MATRIX_VALUE && !job->is_forced)
			break;
		if (!mz_take_line(job, line) ||
		    (*line = mz_text_trim(*line)).len == 0 ||
		    mz_is_fence(*line))
			break;
		if (cell_on(*line).is_given && line->len != length)
			return true;
	}
	mz_take_nonblank_line(job, line);
	return job->err->status == MZ_OK;
}

/* A line with anything else in it is a note. */
static bool
is_route(struct mz_text line)
{
	for (size_t i = 0; i < line.len; i++)
		if (!mz_is_one_of((uint8_t)line.at[i], MZ_COMPASS))
			return false;
	return line.len > 0;
}

/* A letter of the route is a step between cells, and so two between positions.
 * An end in a gap is one more step from its cell. */
static void
set_ends(struct mz_import *job, struct mz_pos first, struct mz_pos last,
    struct mz_text route)
{
	struct mz_maze *maze = job->maze;
	uint64_t start = mz_node_at(first), goal = mz_node_at(last), at = goal;

	mz_find_ends_of_cells(&maze->grid, &start, &goal);
	mz_maze_set_start(maze, start);
	if (!mz_maze_add_goal(maze, goal, job->err) || !is_route(route) ||
	    job->options->as_original)
		return;
	if (start != mz_node_at(first))
		mz_route_visit(&maze->route, maze, &start,
		    (struct mz_address){ first, 0 }, job->err);
	for (size_t i = 0; i < 2 * route.len && job->err->status == MZ_OK;
	     i++) {
		const char *way = strchr(MZ_COMPASS, route.at[i / 2]);

		mz_route_add(
		    &maze->route, (unsigned)(way - MZ_COMPASS), job->err);
	}
	if (goal != at && job->err->status == MZ_OK)
		mz_route_visit(&maze->route, maze, &at,
		    (struct mz_address){ mz_pos_of(goal), 0 }, job->err);
}

static bool
take_ends(const struct mz_cell_list *list, struct mz_text line)
{
	struct mz_import *job = list->job;
	struct mz_pos ends[2];

	if (count_digits(line) == list->width && !cell_on(line).is_given)
		return mz_refuse_line(job,
		    "is another row, after a break: keep one maze to a file");
	if (!cell_on(line).is_given)
		return mz_maze_gap_ends(job->maze, false, job->err);
	for (size_t i = 0; i < MZ_COUNT(ends); i++) {
		const struct mz_stated_pair cell = cell_on(line);

		if (!cell.is_given)
			return mz_refuse(job->err,
			    "the goal should follow the start, as x,y on line "
			    "%lu",
			    job->line + (line.len == 0));
		if (cell.first >= list->width || cell.second >= list->height)
			return mz_refuse(job->err,
			    "the cell on line %lu is outside the maze, which "
			    "runs from 0,0 to %lu,%lu",
			    job->line, list->width - 1UL, list->height - 1UL);
		ends[i] = mz_cell_pos(cell.first, cell.second);
		mz_take_nonblank_line(job, &line);
	}
	set_ends(job, ends[0], ends[1], line);
	do {
		if (line.len > 2 && is_top_row(line, false))
			return mz_refuse_line(job,
			    "begins a second maze: keep one maze to a file");
	} while (mz_take_nonblank_line(job, &line));
	return job->err->status == MZ_OK;
}

static bool
read_digits(struct mz_import *job, struct mz_cell_list *list)
{
	const struct mz_grid *grid = &job->maze->grid;
	const bool is_named = job->options->from != NULL;
	struct mz_text line;
	int max_digit = 0;
	const bool ok = take_rows(list, &line, &max_digit);

	job->resembles |=
	    list->height >= 2 && list->count >= 12 && max_digit > 9;
	if (!is_named && list->height < 2)
		return mz_refuse(job->err, "it has only one row");
	if (!is_named && max_digit <= MAX_MATRIX_VALUE)
		return mz_refuse(job->err, "it has only a matrix's values");
	if (!ok || !mz_cell_list_build(list))
		return false;
	job->claimed |= job->resembles;

	/* The bottom has many gaps if the last rows are missing. */
	if (is_named || mz_border_openings(grid, grid->width) <= MZ_MAX_GAPS)
		return take_ends(list, line);
	mz_offer_format(job, "if it is whole");
	return mz_refuse(job->err,
	    "its outer wall has more than two gaps, so it may be cut short "
	    "after line %lu",
	    (unsigned long)list->cells[list->count - 1].place);
}

bool
mz_import_digits(struct mz_import *job)
{
	struct mz_cell_list list = { job, .unit = "line" };
	bool ok;

	if (!job->is_forced && job->options->wall_given)
		return mz_refuse(job->err, "its wall is no character");
	ok = read_digits(job, &list);
	mz_free(list.cells);
	return ok;
}
