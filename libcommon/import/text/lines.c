/* Line drawings: rows of posts and dashes, and between them rows of bars. */
#include "import/importer.h"
#include "import/text/markers.h"
#include "maze/gaps.h"

#define MOST_TITLE_LINES 3U
#define WIDEST_CELL 8U

struct drawing {
	struct mz_import *job;
	struct mz_markers markers;
	char post;
	uint32_t empty_row; /* the last that came from an empty line */
	unsigned long empty_line;
	bool has_passage; /* a table has every wall, and a maze does not */

	/* These are in characters. The pitch is from one post to the next, and
	 * the length leaves out the indent. */
	size_t indent, pitch, length;
};

static size_t
count_of(struct mz_text text, const char *bytes)
{
	size_t count = 0;

	for (size_t i = 0; i < text.len; i++)
		count +=
		    text.at[i] != '\0' && strchr(bytes, text.at[i]) != NULL;
	return count;
}

/* Whether the line is a row of posts. If so, it sets the drawing's sizes. A row
 * with no wall at all may have nothing between its posts but ends. */
static bool
measure(struct drawing *drawing, struct mz_text line)
{
	const struct mz_text posts = mz_text_trim(line);
	const char *second;

	if (posts.len < 3 || (*posts.at != 'o' && *posts.at != '+') ||
	    (count_of(posts, "-") == 0 && count_of(posts, " o+SG") < posts.len))
		return false;
	second = memchr(
	    posts.at + 1, *posts.at, MZ_MIN(posts.len - 1, WIDEST_CELL + 1));
	if (second == NULL || second == posts.at + 1)
		return false;
	drawing->post = *posts.at;
	drawing->indent = (size_t)(posts.at - line.at);
	drawing->pitch = (size_t)(second - posts.at);
	drawing->length = posts.len;
	for (size_t at = 0; at < posts.len; at += drawing->pitch)
		if (posts.at[at] != drawing->post)
			return false;
	return (posts.len - 1) % drawing->pitch == 0;
}

static size_t
column_of(const struct drawing *drawing, uint32_t x)
{
	return drawing->indent + x / 2 * drawing->pitch + x % 2;
}

/* Returns the trimmed text of position x. Past the line's end it is empty. */
static struct mz_text
text_at(const struct drawing *drawing, struct mz_text line, uint32_t x)
{
	mz_text_skip(&line, MZ_MIN(column_of(drawing, x), line.len));
	line.len = MZ_MIN(line.len, x % 2 == 1 ? drawing->pitch - 1 : 1);
	return mz_text_trim(line);
}

/* Returns a cell's only letter, as in "S", "SS", "[S]" or ".S.", or else 0. */
static uint8_t
letter_in(struct mz_text text)
{
	uint8_t letter = 0;

	for (size_t i = 0; i < text.len; i++) {
		const uint8_t byte = (uint8_t)text.at[i];

		if ((byte | 0x20U) - 'a' >= 26)
			continue;
		if (letter != 0 && letter != byte)
			return 0;
		letter = byte;
	}
	return letter;
}

/* A post, a full run of dashes and a bar are wall. Letters, numbers and route
 * marks are all open. A stroke where no wall can be means that the line is out
 * of step with the others. */
static bool
take_position(struct drawing *drawing, struct mz_text text, struct mz_pos pos)
{
	struct mz_import *job = drawing->job;
	const bool post = pos.x % 2 == 0 && pos.y % 2 == 0;
	const size_t strokes = count_of(text, pos.y % 2 == 0 ? "-|+o" : "-|+");

	if (post && strokes == text.len)
		return true;
	if (pos.y % 2 == 0 && !post &&
	    count_of(text, "-") == drawing->pitch - 1)
		return true;
	if (pos.x % 2 == 0 && !post && mz_text_is(text, "|"))
		return true;
	for (size_t i = 0; i < text.len; i++)
		if ((signed char)text.at[i] < ' ')
			return mz_refuse(job->err,
			    "line %lu has a tab, or a character that is not "
			    "ASCII",
			    job->line);
	if (post || strokes > 0 ||
	    (pos.x % 2 == 0 && count_of(text, "!:#I") > 0))
		return mz_refuse(job->err,
		    "line %lu is out of step with the posts, at column %zu",
		    job->line, column_of(drawing, pos.x) + 1);
	mz_grid_set(&job->maze->grid, pos);
	drawing->has_passage |= !mz_is_cell(pos);
	return mz_markers_add(
	    &drawing->markers, letter_in(text), pos, job->err);
}

static bool
take_row(struct drawing *drawing, struct mz_text line)
{
	struct mz_import *job = drawing->job;
	struct mz_grid *grid = &job->maze->grid;
	const size_t len = mz_text_trim_right(line).len;
	const size_t full = drawing->indent + drawing->length;
	struct mz_pos pos = { 0, grid->height };

	if (len > full || (pos.y % 2 == 0 && len < full))
		return mz_refuse(job->err,
		    "line %lu is %zu characters, expected %zu", job->line, len,
		    full);
	if (pos.y % 2 == 0 && memchr(line.at, drawing->post, len) == NULL)
		return mz_refuse(
		    job->err, "line %lu should be a row of posts", job->line);
	if (len > 0 && line.len - mz_text_trim_left(line).len < drawing->indent)
		return mz_refuse(job->err,
		    "line %lu is indented less than the first", job->line);
	if (len == 0 && line.len < full) {
		drawing->empty_row = pos.y;
		drawing->empty_line = job->line;
	}
	if (mz_grid_add_row(grid, job->err) == NULL)
		return false;
	for (; pos.x < grid->width; pos.x++)
		if (!take_position(drawing, text_at(drawing, line, pos.x), pos))
			return false;
	return true;
}

/* An empty line parts two drawings, unless it is a corridor that joins both
 * halves and makes the only gaps in the border. */
static bool
check_one_maze(const struct drawing *drawing)
{
	const struct mz_grid *grid = &drawing->job->maze->grid;
	const uint32_t y = drawing->empty_row;
	bool joined = false;

	if (y < 3 || y + 3 >= grid->height)
		return true;
	for (uint32_t x = 0; x < grid->width; x++)
		joined |= mz_grid_get(grid, (struct mz_pos){ x, y - 1 }) ||
		    mz_grid_get(grid, (struct mz_pos){ x, y + 1 });
	if (joined && mz_border_openings(grid, grid->width) == 2)
		return true;
	return mz_refuse(drawing->job->err,
	    "line %lu is blank, with more drawing below: fill it with "
	    "spaces if it is a corridor, or keep one maze to a file",
	    drawing->empty_line);
}

/* Takes the line after *line, and returns whether it begins with two posts. If
 * it does, it is put back and *line is taken afresh. */
static bool
posts_follow(const struct drawing *drawing, struct mz_text *line)
{
	struct mz_import *job = drawing->job;
	const struct mz_text post = { &drawing->post, 1 };
	const size_t back = (size_t)(line->at - job->source->held.data);

	if (!mz_take_line(job, line))
		return false;
	if (!mz_text_equals(text_at(drawing, *line, 0), post) ||
	    !mz_text_equals(text_at(drawing, *line, 2), post))
		return false;
	job->source->pos = back;
	job->line -= 2;
	mz_take_line(job, line);
	return true;
}

/* Below a row of posts, a line with no bar is a row without walls if more posts
 * follow. Otherwise it ends the drawing, and any text on it is a note. */
static bool
take_rows(struct drawing *drawing)
{
	struct mz_import *job = drawing->job;
	struct mz_text line;

	while (mz_take_line(job, &line)) {
		if (count_of(line, "|") == 0 && !posts_follow(drawing, &line))
			break;
		if (!take_row(drawing, line))
			return false;
		job->claimed |= drawing->has_passage &&
		    count_of(line, "|") > 0 && job->maze->grid.width > 3;
		if (!mz_take_line(job, &line))
			return mz_refuse(job->err,
			    "the drawing stops on line %lu with no row of "
			    "posts, so it may be cut short",
			    job->line);
		if (!take_row(drawing, line))
			return false;
	}
	if (job->maze->grid.height > 1 && mz_take_nonblank_line(job, &line) &&
	    (*line.at == '|' || measure(drawing, line)))
		return mz_refuse(job->err,
		    "line %lu is more drawing, after a break", job->line);
	if (!drawing->has_passage && job->options->from == NULL)
		return mz_refuse(job->err, "it is a table");
	return true;
}

static bool
read_drawing(struct drawing *drawing, struct mz_text first_line)
{
	struct mz_import *job = drawing->job;
	const size_t columns = (drawing->length - 1) / drawing->pitch;

	if (!mz_grid_init(&job->maze->grid, 2 * columns + 1, 0, job->err))
		return false;
	if (!take_row(drawing, first_line) || !take_rows(drawing))
		return false;
	if (!check_one_maze(drawing))
		return false;
	if (!mz_markers_apply(&drawing->markers, job->maze, job->err))
		return false;
	return drawing->markers.count > 0 ||
	    mz_contest_ends(job->maze, job->err);
}

bool
mz_import_lines(struct mz_import *job)
{
	struct drawing drawing = { .job = job,
		.markers.pairs = MZ_LETTER_PAIRS };
	struct mz_text line;
	size_t titles = 0;
	bool ok;

	while (mz_take_line(job, &line) && !measure(&drawing, line)) {
		drawing.length = 0;
		titles += mz_text_trim(line).len > 0;
		if (titles > MOST_TITLE_LINES || count_of(line, "|") > 0)
			break;
	}
	if (drawing.length == 0)
		return mz_refuse(
		    job->err, "it does not begin with posts, as o---o or +--+");
	ok = read_drawing(&drawing, line);
	mz_free(drawing.markers.items);
	return ok;
}
