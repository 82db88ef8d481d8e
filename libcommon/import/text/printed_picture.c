/* Reads a printed picture, and recovers the walls that the box style leaves
 * blank.
 *
 * That style draws only the walls that touch floor. The others, which are
 * "buried", are printed as MZ_BURIED_WALL, a no-break space. A picture that is
 * older, or was copied through a program that changes such spaces, has plain
 * spaces for them, and then they must be told from floor by their
 * surroundings. */
#include "import/importer.h"
#include "maze/reach.h"
#include "render/text/style.h"
#include "save/read/parts.h"

#define NEIGHBOURS 8U

#define SEALED_BLANK \
	"a sealed blank in a box picture may be floor or solid wall, and is " \
	"taken for "

/* Whether any of the eight positions around this one is open. */
static bool
touches_floor(const struct mz_grid *grid, struct mz_pos pos)
{
	for (unsigned i = 0; i < NEIGHBOURS; i++)
		if (mz_grid_get(grid, mz_step_around(pos, i)))
			return true;
	return false;
}

static bool
touches_only(const struct mz_grid *blanks, const struct mz_blobs *regions,
    struct mz_pos wall, const struct mz_blob *region)
{
	for (unsigned i = 0; i < NEIGHBOURS; i++)
		if (mz_grid_get(blanks, mz_step_around(wall, i)) &&
		    mz_piece_at(regions, mz_step_around(wall, i)) != region)
			return false;
	return true;
}

/* Every wall that is drawn touches floor. So a region of blanks is floor if it
 * holds a mark, or if some drawn wall touches no other region. */
static bool
proves_floor(const struct mz_maze *maze, const struct mz_blobs *regions,
    struct mz_pos pos, const struct mz_blob *region)
{
	const struct mz_grid *blanks = &maze->grid;

	for (unsigned i = 0; i < NEIGHBOURS; i++) {
		const struct mz_pos wall = mz_step_around(pos, i);

		if (mz_grid_has(blanks, wall) && !mz_grid_get(blanks, wall) &&
		    touches_only(blanks, regions, wall, region))
			return true;
	}
	return mz_grid_get(&maze->pickups.bits, pos);
}

/* Sets the regions that are known to be floor in an empty grid. */
static void
find_floor(const struct mz_rows *rows, const struct mz_blobs *regions,
    struct mz_grid *floor)
{
	if (rows->starts > 0)
		mz_piece_at(regions, rows->start)->chosen = true;
	for (size_t i = 0; i < rows->goals.count; i++)
		mz_piece_at(regions, mz_pos_of(rows->goals.items[i]))->chosen =
		    true;
	foreach_run (run, regions) {
		struct mz_blob *region = &regions->items[run->blob];

		for (struct mz_pos pos = { run->from, run->y };
		     pos.x < run->to && !region->chosen; pos.x++)
			region->chosen =
			    proves_floor(rows->maze, regions, pos, region);
	}
	foreach_run (run, regions)
		if (regions->items[run->blob].chosen)
			mz_row_fill(mz_grid_row(floor, run->y), run->from,
			    run->to - run->from);
}

/* Whether the blanks that are not known to be floor look like the solid wall
 * around a mask: they reach the border, and without them every drawn wall still
 * touches floor. A hole in a mask looks just like a sealed cell, so it counts
 * as buried only along with such a surround. */
static bool
rest_looks_buried(const struct mz_grid *blanks, const struct mz_grid *floor)
{
	bool on_border = false;

	foreach_pos (pos, blanks->width, blanks->height) {
		if (mz_grid_get(floor, pos))
			continue;
		if (mz_grid_get(blanks, pos))
			on_border |= mz_grid_on_border(blanks, pos);
		else if (!touches_floor(floor, pos))
			return false;
	}
	return on_border;
}

/* For a picture that was read with every blank as floor, walls up the regions
 * that are buried. Most have one region, which must be floor, and a flood shows
 * that in little memory. Doubtful blanks are all floor, or all wall. */
static bool
recover_buried_walls(const struct mz_rows *rows)
{
	struct mz_grid *blanks = &rows->maze->grid, floor = { 0 };
	struct mz_blobs regions = { 0 };
	bool is_one;

	if (mz_check_connected(blanks, &is_one, rows->err) && !is_one &&
	    mz_find_floors(&regions, blanks, rows->err) && regions.count > 0 &&
	    mz_grid_init(&floor, blanks->width, blanks->height, rows->err)) {
		find_floor(rows, &regions, &floor);
		if (mz_grid_count(&floor) < mz_grid_count(blanks))
			rows->reader->warning = SEALED_BLANK "floor";
		if (rest_looks_buried(blanks, &floor)) {
			rows->reader->warning =
			    SEALED_BLANK "wall, as around a mask";
			mz_grid_clear_all(blanks);
			mz_grid_add(blanks, &floor);
		}
	}
	mz_blobs_free(&regions);
	mz_grid_free(&floor);
	return rows->err->status == MZ_OK;
}

struct picture {
	struct mz_rows rows;
	struct mz_sink scratch;
	bool has_box_lines, start_is_goal;
	struct mz_grid buried; /* no rows at all until one has MZ_BURIED_WALL */
};

static void
use_printed_alphabet(struct mz_rows *rows)
{
	mz_rows_set_alphabet(rows, MZ_MARK_WALL, MZ_MARK_FLOOR);
	rows->is_other_wall = mz_is_wall_glyph;
	rows->ascii[MZ_MARK_ROUTE] = MZ_CHAR_FLOOR;
	rows->ascii[MZ_MARK_START] = MZ_CHAR_START;
	rows->ascii[MZ_MARK_BOTH_ENDS] = MZ_CHAR_START;
	rows->ascii[MZ_MARK_GOAL] = MZ_CHAR_GOAL;
	rows->ascii[MZ_MARK_DOOR] = MZ_CHAR_QUEST;
	rows->ascii[MZ_MARK_BOX] = MZ_CHAR_QUEST;
	rows->ascii[MZ_MARK_GUIDE] = MZ_CHAR_QUEST;
	for (size_t heat = '0'; heat <= '9'; heat++)
		rows->ascii[heat] = MZ_CHAR_FLOOR;
}

/* Returns the line without its colour escapes, in `scratch` if it had any. */
static struct mz_text
uncolored(struct mz_text line, struct mz_sink *scratch)
{
	if (!mz_has_byte(line, '\033'))
		return line;
	scratch->len = 0;
	while (line.len > 0) {
		if (mz_text_take_color(&line))
			continue;
		mz_putc(scratch, *line.at);
		mz_text_skip(&line, 1);
	}
	return mz_text_in(scratch);
}

static bool
has_our_wall(struct mz_text text)
{
	for (size_t i = 0; i < text.len; i++)
		if (text.at[i] == MZ_MARK_WALL || (uint8_t)text.at[i] > 127)
			return true;
	return false;
}

/* A line of digits begins a matrix, unless what follows has a wall of ours or a
 * line `end`. Looking ahead may move the source's buffer, so *line is
 * updated. */
static bool
begins_matrix(struct mz_source *source, struct mz_text *line)
{
	const size_t offset = (size_t)(line->at - source->held.data);
	struct mz_text ahead;

	if (!source->keep ||
	    !(mz_has_byte(*line, '0') || mz_has_byte(*line, '1')))
		return false;
	ahead = mz_source_ahead(source, MZ_TITLE_BYTES);
	line->at = source->held.data + offset;
	if (has_our_wall(ahead))
		return false;
	while (ahead.len > 0)
		if (mz_text_is(mz_text_trim(mz_text_line(&ahead)), "end"))
			return false;
	return true;
}

bool
mz_is_printed_row(struct mz_source *source, struct mz_text *line)
{
	const char *escape = memchr(line->at, '\033', line->len);
	struct mz_rows rows;

	use_printed_alphabet(&rows);
	if (escape != NULL)
		return mz_rows_can_read(&rows,
		    (struct mz_text){ line->at, (size_t)(escape - line->at) });
	if (line->len == 0 || !mz_rows_can_read(&rows, *line))
		return false;
	if (has_our_wall(*line))
		return true;

	/* A line with # and no wall of ours is not a row of doors. It belongs
	 * to a foreign picture whose walls are #. */
	return !mz_has_byte(*line, MZ_MARK_DOOR) &&
	    !begins_matrix(source, line);
}

bool
mz_skip_printed_title(struct mz_source *source)
{
	struct mz_text line;

	if (mz_source_line(source, MZ_TITLE_BYTES, &line) == MZ_LINE &&
	    mz_source_line(source, MZ_TITLE_BYTES, &line) == MZ_LINE &&
	    mz_text_is(mz_text_trim_right(line), "start") &&
	    mz_source_line(source, MZ_MAX_LINE, &line) == MZ_LINE &&
	    mz_is_printed_row(source, &line)) {
		mz_source_unread(source, line);
		return true;
	}
	mz_source_rewind(source);
	return false;
}

/* Adds the row, and notes the characters that only a printed picture has. */
static bool
add_row(struct picture *picture, struct mz_text line)
{
	if (!mz_rows_add(&picture->rows, line))
		return false;
	picture->start_is_goal |= mz_has_byte(line, MZ_MARK_BOTH_ENDS);

	/* Decoding the line is needed only to find a buried wall or the first
	 * box line. A line with a star is in the ASCII style, which has no box
	 * lines. */
	if ((picture->has_box_lines || mz_has_byte(line, MZ_MARK_WALL)) &&
	    !mz_has_byte(line, (char)MZ_BURIED_WALL))
		return true;
	for (uint32_t x = 0; line.len > 0; x++) {
		const uint32_t code = mz_text_next(&line);

		if (code == MZ_BURIED_WALL &&
		    !mz_mark_in_last_row(&picture->buried,
			&picture->rows.maze->grid, x, picture->rows.err))
			return false;
		if (!picture->has_box_lines)
			picture->has_box_lines = mz_is_box_glyph(code);
	}
	return true;
}

static bool
read_rows(struct picture *picture)
{
	struct mz_reader *reader = picture->rows.reader;
	struct mz_rows *rows = &picture->rows;

	for (;;) {
		struct mz_text line;
		enum mz_line got =
		    mz_source_line(reader->source, MZ_MAX_LINE, &line);

		reader->line = reader->source->line + (got == MZ_LINE_TOO_LONG);
		if (got == MZ_LINE_NONE)
			return mz_refuse(rows->err,
			    "the picture stops on line %llu with no 'end' "
			    "line, so it may be cut short",
			    reader->line);
		if (got == MZ_LINE_TOO_LONG)
			return mz_grid_fits(line.len, 1, rows->err);
		rows->exact_spaces = mz_text_is(line, "end");
		if (mz_text_is(mz_text_trim_right(line), "end"))
			break;
		line = uncolored(line, &picture->scratch);
		if (!mz_sink_check(&picture->scratch, rows->err) ||
		    (line.len > 0 && !add_row(picture, line)))
			return false;
		if (line.len > 0)
			mz_source_renew(reader->source);
	}
	if (rows->maze->grid.height == 0)
		return mz_refuse(rows->err, MZ_NO_MAZE);
	return mz_rows_finish(rows);
}

/* A web page may turn every space into a no-break space. Refuses that case, in
 * which some "buried wall" touches floor, or no floor is left. */
static bool
check_buried(const struct picture *picture)
{
	const bool has_floor = mz_grid_count(&picture->rows.maze->grid) > 0;

	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(&picture->buried, &pos);
	     pos.x++)
		if (!has_floor || touches_floor(&picture->rows.maze->grid, pos))
			return mz_refuse(picture->rows.err,
			    "the no-break space at %lu,%lu is not inside a "
			    "solid wall: if it is floor, make it a plain space",
			    (unsigned long)pos.x, (unsigned long)pos.y);
	return true;
}

/* py_maze may hide the S or a G under another mark, so that it is unknown. */
static bool
take_ends(const struct picture *picture)
{
	const struct mz_rows *rows = &picture->rows;
	struct mz_maze *maze = rows->maze;

	if (rows->starts == 0 && rows->goals.count == 0)
		return mz_maze_gap_ends(maze, false, rows->err) &&
		    mz_maze_default_ends(maze, rows->err);
	if (rows->starts == 1)
		mz_maze_set_start(maze, mz_node_at(rows->start));
	if (rows->starts == 1 && picture->start_is_goal)
		mz_maze_add_goal(maze, maze->start, rows->err);
	for (size_t i = 0; i < rows->goals.count; i++)
		mz_maze_add_goal(maze, rows->goals.items[i], rows->err);
	return rows->err->status == MZ_OK;
}

bool
mz_read_printed(struct mz_reader *reader, struct mz_maze *maze)
{
	struct picture picture = { .rows.reader = reader,
		.rows.maze = maze,
		.rows.err = reader->source->err };
	bool ok;

	mz_source_forget(reader->source);
	use_printed_alphabet(&picture.rows);
	ok = read_rows(&picture);
	if (picture.rows.has_quest_marks)
		reader->warning =
		    "a printed picture does not say which box opens "
		    "which door, so its quest is dropped";
	if (ok && picture.buried.height > 0)
		ok = check_buried(&picture);
	else if (ok && picture.has_box_lines)
		ok = recover_buried_walls(&picture.rows);
	ok = ok && take_ends(&picture);
	mz_free(picture.rows.goals.items);
	mz_sink_free(&picture.scratch);
	mz_grid_free(&picture.buried);
	return ok;
}
