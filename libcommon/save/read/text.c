/* Reads a text save, or a picture with no header, line by line. */
#include "maze/gaps.h"
#include "save/read/parts.h"

/* A picture of stars with no header may turn out to be a foreign one, so the
 * source keeps this many bytes of it for the importers. */
#define MAX_KEPT_BYTES (UINT64_C(1) << 20)

bool
mz_is_header(struct mz_text line, struct mz_text *version)
{
	struct mz_whole number;
	struct mz_text digits;

	if (!mz_text_take(&line, "#"))
		return false;
	line = mz_text_trim_left(line);
	if (!mz_text_take(&line, "py_maze save"))
		return false;
	digits = mz_text_trim(line);
	if (digits.at == line.at || !mz_parse_whole(digits, &number, NULL) ||
	    *digits.at == '+' || *digits.at == '-' ||
	    memchr(digits.at, '_', digits.len) != NULL)
		return false;
	if (version != NULL)
		*version = digits;
	return true;
}

/* Lets the source drop what it has read, unless an importer may yet need it. */
static void
accept_input(struct mz_text_save *save)
{
	struct mz_source *source = save->reader->source;

	save->reader->fallback = MZ_FALLBACK_NONE;
	if (save->has_header ||
	    (save->reader->options->wall == '*' &&
		(save->as_original || save->has_our_comments ||
		    source->arrived > MAX_KEPT_BYTES)))
		mz_source_forget(source);
}

/* Refuses an input that has no row. An earlier failure of the source takes
 * precedence, since the error keeps only its first. */
static bool
refuse_as_no_save(struct mz_text_save *save, const char *message)
{
	if (save->reader->fallback != MZ_FALLBACK_NONE &&
	    save->err->status == MZ_OK)
		save->reader->fallback = MZ_FALLBACK_NOT_A_SAVE;
	return mz_refuse(save->err, "%s", message);
}

static bool
has_rows(const struct mz_text_save *save)
{
	return save->maze->grid.height > 0 || save->table.codes.count > 0;
}

static bool
take_header(struct mz_text_save *save, struct mz_text digits)
{
	struct mz_error *err = save->err;
	const bool was_format_2 = save->is_format_2;
	struct mz_sink plain = { 0 };
	struct mz_whole version = { 0 };

	save->has_header = true;
	save->has_notes_above_header = save->maze->notes.count > 0;
	accept_input(save);
	if (has_rows(save))
		return mz_refuse(err,
		    "the save header on line %llu comes after the maze",
		    save->reader->line);
	mz_rows_set_alphabet(&save->rows, '*', ' ');
	mz_parse_whole(digits, &version, NULL);

	/* The comments so far were read for a graph, and format 1 has none. */
	if (was_format_2 && version.size == 1)
		return mz_refuse(err,
		    "the save header on line %llu follows one of format 2 "
		    "that has no maze",
		    save->reader->line);
	save->is_format_2 = version.size == 2 && !save->as_original;
	if (version.size == 1 || save->is_format_2)
		return true;
	mz_parse_whole(digits, &version, &plain);
	mz_sink_string(&plain);
	if (mz_sink_check(&plain, err))
		mz_refuse(err, MZ_WRONG_FORMAT, plain.data,
		    mz_formats_read(save->reader));
	mz_sink_free(&plain);
	return false;
}

static bool
take_row(struct mz_text_save *save, struct mz_text line)
{
	if (save->is_format_2)
		return mz_read_cell_row(&save->table, line);
	if (save->reader->fallback != MZ_FALLBACK_NONE &&
	    !mz_rows_can_read(&save->rows, line))
		return refuse_as_no_save(save, MZ_NOT_A_SAVE);
	accept_input(save);
	return mz_rows_add(&save->rows, line);
}

/* Each new row renews the source's allowance, up to the most rows that a maze
 * may have. */
static void
renew_if_grown(struct mz_text_save *save)
{
	const uint64_t rows = save->maze->grid.height + save->rows.blank_rows;

	if (rows > save->rows_seen && rows <= MZ_MAX_SIDE)
		mz_source_renew(save->reader->source);
	save->rows_seen = rows;
}

static bool
take_line(struct mz_text_save *save, struct mz_text line)
{
	struct mz_rows *rows = &save->rows;
	struct mz_text version;

	if (save->reader->source->keep && save->reader->line > MZ_MAX_LINES)
		return mz_grid_fits(1, save->reader->line, rows->err);
	if (mz_text_trim_left(line).len == 0)
		return save->is_format_2 || mz_rows_add_blank(rows, line);
	if (mz_is_header(line, &version))
		return take_header(save, version);
	if (*line.at != '#' || mz_rows_classify(rows, '#') != MZ_CHAR_UNKNOWN)
		return take_row(save, line);
	if (!mz_comments_add(save, line))
		return false;
	save->has_our_comments |=
	    mz_text_take(&line, "# maze.") || mz_text_take(&line, "# seed:");
	if (save->maze->grid.height == 0)
		rows->stated_width = save->size.x;
	return true;
}

/* Whether the comments ahead lead to a header, and belong to that next maze.
 * Comments between two mazes belong to the first, unless that one has its notes
 * above its header. The flag is cleared so that this looks ahead only once. */
static bool
comments_belong_to_next(struct mz_text_save *save)
{
	struct mz_source *source = save->reader->source;

	if (!save->has_notes_above_header || mz_source_peek(source) != '#')
		return false;
	save->has_notes_above_header = false;
	for (size_t at = 0, begin = 0; at < MZ_MAX_TEXT; at++) {
		const struct mz_text ahead = mz_source_ahead(source, at + 1);
		const struct mz_text line = { ahead.at + begin, at - begin };

		if (ahead.len <= at || *line.at != '#')
			return false;
		if (ahead.at[at] != '\n')
			continue;
		if (mz_is_header(line, NULL))
			return true;
		begin = at + 1;
	}
	return false;
}

/* Takes lines up to the end of the input, or to where the next maze begins. */
static bool
take_lines(struct mz_text_save *save)
{
	struct mz_reader *reader = save->reader;
	struct mz_source *source = reader->source;

	for (;;) {
		bool may_end = !save->as_original && has_rows(save);
		struct mz_text line;
		enum mz_line got;

		if (may_end) {
			mz_source_take(source, MZ_BYTE_ORDER_MARK);
			if (mz_opens_json(reader, mz_source_peek(source)) ||
			    comments_belong_to_next(save))
				return true;
		}
		got = mz_source_line(source, MZ_MAX_LINE, &line);
		if (got == MZ_LINE_NONE)
			return true;
		if (got == MZ_LINE && may_end &&
		    (mz_is_header(line, NULL) || mz_text_is(line, "start"))) {
			mz_source_unread(source, line);
			return true;
		}
		reader->line = source->line + (got == MZ_LINE_TOO_LONG);
		if (!take_line(save, line))
			return false;
		renew_if_grown(save);
		if (got == MZ_LINE_TOO_LONG)
			return mz_grid_fits(line.len, 1, save->err);
		if (!mz_rows_add_plain(&save->rows))
			return false;
		renew_if_grown(save);
	}
}

/* py_maze keeps the original's rule for the ends of any picture that the
 * original would accept. */
static bool
takes_ends_from_gaps(const struct mz_text_save *save)
{
	if (save->has_header || mz_end_count(save->maze) > 0)
		return false;
	return !save->as_original ||
	    save->reader->source->has_byte_order_mark ||
	    save->rows.uneven_line > 0;
}

/* Whether all the walls are in every other column, and those columns form a top
 * wall. That is a picture with a space between its symbols. */
static bool
has_spaced_columns(const struct mz_grid *grid)
{
	uint32_t first = 0, top_walls = 0;

	while (first < grid->width &&
	    mz_grid_get(grid, (struct mz_pos){ first, 0 }))
		first++;
	foreach_pos (pos, grid->width, grid->height) {
		if (mz_grid_get(grid, pos))
			continue;
		if (pos.x % 2 != first % 2)
			return false;
		top_walls += pos.y == 0;
	}
	return grid->height >= 3 && top_walls >= 3 &&
	    3 * top_walls >= grid->width;
}

/* Refuses a save that is certainly truncated, and flags one that may be.
 * py_maze accepts both, as the original does. */
static bool
check_truncation(const struct mz_text_save *save)
{
	const struct mz_maze *maze = save->maze;
	struct mz_reader *reader = save->reader;

	reader->looks_truncated =
	    !save->as_original && save->size.x == 0 && mz_looks_truncated(maze);
	if (!reader->looks_truncated ||
	    !mz_is_surely_truncated(maze, save->err))
		return save->err->status == MZ_OK;
	return mz_refuse(save->err,
	    "the save is cut short: it has a seed, but no bottom wall; if "
	    "you made it so, add the line '# maze.size: %lu %lu'",
	    (unsigned long)maze->grid.width, (unsigned long)maze->grid.height);
}

static bool
finish(struct mz_text_save *save)
{
	struct mz_maze *maze = save->maze;
	struct mz_error *err = save->err;

	if (save->is_format_2)
		return mz_cell_table_build(&save->table, maze) &&
		    mz_comments_finish(save);
	if (maze->grid.height == 0)
		return refuse_as_no_save(save, MZ_NO_MAZE);
	if (save->reader->source->keep && !save->as_original &&
	    has_spaced_columns(&maze->grid)) {
		save->reader->fallback = MZ_FALLBACK_IMPORT;
		return mz_refuse(err, "its walls are parted by spaces");
	}
	if (!mz_rows_finish(&save->rows) || !mz_comments_finish(save))
		return false;
	if (takes_ends_from_gaps(save) && !mz_maze_gap_ends(maze, false, err))
		return false;
	return mz_maze_default_ends(maze, err) && check_truncation(save);
}

bool
mz_read_save(struct mz_reader *reader, struct mz_maze *maze)
{
	struct mz_error *err = reader->source->err;
	struct mz_text_save save = { .reader = reader,
		.maze = maze,
		.err = err,
		.as_original = reader->options->as_original,
		.rows = { .reader = reader, .maze = maze, .err = err },
		.table = { .reader = reader, .err = err } };
	bool ok;

	reader->line = reader->source->line + 1;
	reader->fallback = MZ_FALLBACK_BAD_PREAMBLE;
	mz_rows_set_alphabet(
	    &save.rows, reader->options->wall, reader->options->open);
	ok = take_lines(&save) && finish(&save);
	if (reader->source->keep && save.rows.met_unknown)
		reader->fallback = MZ_FALLBACK_IMPORT;
	if (ok)
		mz_source_forget(reader->source);
	mz_free(save.places);
	mz_cell_table_clear(&save.table);
	mz_sink_free(&save.side_names);
	return ok;
}
