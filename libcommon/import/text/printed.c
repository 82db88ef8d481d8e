#include "import/text/printed.h"

#include "base/bounds.h"
#include "maze/gaps.h"
#include "render/text/style.h"
#include "save/read.h"
#include "save/read/rows.h"

static void
use_printed_alphabet(struct mz_rows *rows)
{
	mz_rows_set_alphabet(rows, MZ_MARK_WALL, MZ_MARK_FLOOR);
	rows->is_other_wall = mz_is_wall_glyph;
	rows->ascii[MZ_MARK_ROUTE] = MZ_CHAR_FLOOR;
	rows->ascii[MZ_MARK_START] = MZ_CHAR_START;
	rows->ascii[MZ_MARK_GOAL] = MZ_CHAR_GOAL;
	rows->ascii[MZ_MARK_DOOR] = MZ_CHAR_QUEST;
	rows->ascii[MZ_MARK_BOX] = MZ_CHAR_QUEST;
	rows->ascii[MZ_MARK_GUIDE] = MZ_CHAR_QUEST;
}

/* Returns the line without its colour escapes, in `scratch` if it had any. */
static struct mz_text
uncolored(struct mz_text line, struct mz_sink *scratch)
{
	if (memchr(line.at, '\033', line.len) == NULL)
		return line;
	scratch->len = 0;
	while (line.len > 0) {
		struct mz_text rest = line;

		if (mz_text_take(&rest, "\033[")) {
			while (
			    rest.len > 0 && *rest.at >= '0' && *rest.at <= ';')
				mz_text_skip(&rest, 1);
			if (mz_text_take(&rest, "m")) {
				line = rest;
				continue;
			}
		}
		mz_putc(scratch, *line.at);
		mz_text_skip(&line, 1);
	}
	return mz_text_in(scratch);
}

bool
mz_is_printed_row(struct mz_text line)
{
	struct mz_rows rows;
	const char *escape = memchr(line.at, '\033', line.len);

	use_printed_alphabet(&rows);
	if (escape != NULL)
		line.len = (size_t)(escape - line.at);
	/* A line with # and no wall of ours is not a row of doors. It belongs
	 * to a foreign picture whose walls are #. */
	if (memchr(line.at, '#', line.len) != NULL &&
	    memchr(line.at, '*', line.len) == NULL &&
	    mz_text_width(line) == line.len && escape == NULL)
		return false;
	return (line.len > 0 || escape != NULL) &&
	    mz_rows_can_read(&rows, line);
}

static bool
read_rows(
    struct mz_reader *reader, struct mz_rows *rows, struct mz_sink *scratch)
{
	for (;;) {
		struct mz_text line;
		enum mz_line got =
		    mz_source_line(reader->source, MZ_MAX_LINE, &line);

		reader->line = reader->source->line + (got == MZ_LINE_TOO_LONG);
		if (got == MZ_LINE_NONE)
			return mz_refuse(rows->err,
			    "the picture stops on line %llu with no 'end' "
			    "line, so it may be cut short",
			    (unsigned long long)reader->line);
		if (got == MZ_LINE_TOO_LONG)
			return mz_grid_fits(line.len, 1, rows->err);
		rows->exact_spaces = mz_text_is(line, "end");
		if (mz_text_is(mz_text_trim_right(line), "end"))
			break;
		line = uncolored(line, scratch);
		if (!mz_sink_check(scratch, rows->err))
			return false;
		if (line.len == 0)
			continue;
		if (!mz_rows_add(rows, line, reader->line))
			return false;
		mz_source_renew(reader->source);
	}
	if (rows->maze->grid.height == 0)
		return mz_refuse(rows->err, MZ_NO_MAZE);
	return mz_rows_finish(rows);
}

/* The S or a G may be hidden under another mark. That end is then unknown. */
static bool
take_ends(const struct mz_rows *rows)
{
	struct mz_maze *maze = rows->maze;

	if (rows->starts == 0 && rows->goals.count == 0)
		return mz_maze_gap_ends(maze, false, rows->err) &&
		    mz_maze_usual_ends(maze, rows->err);
	if (rows->starts == 1)
		mz_maze_set_start(maze, mz_node_at(rows->start));
	for (size_t i = 0; i < rows->goals.count; i++)
		if (!mz_maze_add_goal(maze, rows->goals.items[i], rows->err))
			return false;
	return true;
}

bool
mz_read_printed(struct mz_reader *reader, struct mz_maze *maze)
{
	struct mz_rows rows = { .maze = maze, .err = reader->source->err };
	struct mz_sink scratch = { 0 };
	bool ok;

	mz_source_forget(reader->source);
	use_printed_alphabet(&rows);
	ok = read_rows(reader, &rows, &scratch) && take_ends(&rows);
	if (rows.has_quest_marks)
		reader->warning =
		    "a printed picture does not say which box opens "
		    "which door, so its quest is dropped";
	mz_free(rows.goals.items);
	mz_sink_free(&scratch);
	return ok;
}
