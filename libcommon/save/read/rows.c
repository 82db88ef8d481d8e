/* Turns lines into rows of bits. "Plain" characters, the star and the space,
 * are packed 8 or 64 at a time; any others go one by one. */
#include "save/read/parts.h"

#include "maze/gaps.h"
#include "maze/marks.h"

/* A maze that is walled all round has room for two cells each way. */
#define MIN_WALLED_SIDE 5U

void
mz_rows_set_alphabet(struct mz_rows *rows, uint32_t wall, uint32_t open)
{
	memset(rows->ascii, MZ_CHAR_UNKNOWN, sizeof rows->ascii);
	rows->wall = wall;
	rows->open = open;
	rows->is_other_wall = NULL;
	if (open < 128)
		rows->ascii[open] = MZ_CHAR_FLOOR;
	rows->ascii[MZ_MARK_PICKUP] = MZ_CHAR_PICKUP;
	if (wall < 128)
		rows->ascii[wall] = MZ_CHAR_WALL;
}

enum mz_char_kind
mz_rows_classify(const struct mz_rows *rows, uint32_t code)
{
	if (code < 128)
		return rows->ascii[code];
	if (code == rows->wall ||
	    (rows->is_other_wall != NULL && rows->is_other_wall(code)))
		return MZ_CHAR_WALL;
	return code == rows->open ? MZ_CHAR_FLOOR : MZ_CHAR_UNKNOWN;
}

/* Counts the spaces that end a line, unless a space is the wall. */
static size_t
trailing_spaces(const struct mz_rows *rows, struct mz_text line)
{
	size_t count = 0;

	while (rows->wall != ' ' && count < line.len &&
	    line.at[line.len - 1 - count] == ' ')
		count++;
	return count;
}

/* Counts a line's characters, without trailing spaces, and stops once past the
 * limit. Returns false at one that is outside the alphabet. */
static bool
count_known(const struct mz_rows *rows, struct mz_text line, uint64_t *count,
    uint32_t *unknown)
{
	line.len -= trailing_spaces(rows, line);
	for (*count = 0; line.len > 0 && *count <= MZ_MAX_SIDE; ++*count) {
		*unknown = mz_text_next(&line);
		if (mz_rows_classify(rows, *unknown) == MZ_CHAR_UNKNOWN)
			return false;
	}
	return true;
}

bool
mz_rows_can_read(const struct mz_rows *rows, struct mz_text line)
{
	uint64_t count;
	uint32_t unknown;

	return count_known(rows, line, &count, &unknown);
}

static bool
refuse_unknown(struct mz_rows *rows, uint32_t unknown)
{
	rows->met_unknown = true;
	return mz_refuse_character(rows->err, unknown, rows->reader->line);
}

static bool
refuse_length(const struct mz_rows *rows, uint64_t line, uint64_t length)
{
	return mz_refuse(rows->err,
	    "line %llu is %llu characters, expected %lu",
	    (unsigned long long)line, (unsigned long long)length,
	    (unsigned long)rows->maze->grid.width);
}

/* Returns whether eight characters are all plain, and gives *open a bit for
 * each space. A star has bit 1 set, a space does not, and their codes differ by
 * ten. So the characters are plain if ' ' plus ten times bit 1 rebuilds
 * each. */
static inline bool
pack_eight(const char *at, uint64_t *open)
{
	uint64_t eight = mz_load64(at), walls = eight >> 1 & MZ_EACH_BYTE;

	*open = mz_bytes_to_bits(walls ^ MZ_EACH_BYTE);
	return eight == MZ_EACH_BYTE * ' ' + walls * ('*' - ' ');
}

static inline bool
all_plain(const char *at)
{
	uint8_t plain = 0;

	for (size_t i = 0; i < 64; i++)
		plain = (uint8_t)(plain + ((at[i] == ' ') | (at[i] == '*')));
	return plain == 64;
}

/* Puts bit 1 of two groups of eight characters side by side in each byte. */
static inline uint64_t
wall_pairs(const char *at)
{
	return (mz_load64(at) >> 1 & MZ_EACH_BYTE) |
	    (mz_load64(at + 8) & 2 * MZ_EACH_BYTE);
}

/* Returns a bit for each space among 64 plain characters. ORing the eight
 * groups together leaves character 8i + j at bit 8j + i, so the result is
 * transposed as an 8 by 8 matrix. */
static inline uint64_t
pack_word(const char *at)
{
	return ~mz_transpose(wall_pairs(at) | wall_pairs(at + 16) << 2 |
	    wall_pairs(at + 32) << 4 | wall_pairs(at + 48) << 6);
}

/* Packs plain characters into a row from x, which is a multiple of eight, and
 * returns how many it took. */
static inline size_t
take_plain(uint64_t *row, uint32_t x, const char *at, size_t most)
{
	size_t done = 0;
	uint64_t open;

	for (; x % 64 == 0 && most - done >= 64 && all_plain(at + done);
	     done += 64, x += 64)
		row[x / 64] = pack_word(at + done);
	for (; most - done >= 8 && pack_eight(at + done, &open); x += 8) {
		row[x / 64] |= open << x % 64;
		done += 8;
		if (x % 64 == 56)
			break;
	}
	return done;
}

static bool
record_mark(struct mz_rows *rows, enum mz_char_kind kind, struct mz_pos pos)
{
	if (kind == MZ_CHAR_PICKUP)
		return mz_maze_add_pickup(
		    rows->maze, mz_node_at(pos), rows->err);
	if (kind == MZ_CHAR_GOAL)
		return mz_list_push(&rows->goals, mz_node_at(pos), rows->err);
	if (kind == MZ_CHAR_START && rows->starts++ == 0)
		rows->start = pos;
	rows->has_quest_marks |= kind == MZ_CHAR_QUEST;
	return true;
}

/* Adds a row of the grid's width. The line comes without its trailing spaces.
 * *trimmed gets its length in characters, even if they overflow the row. */
static bool
fill_row(struct mz_rows *rows, struct mz_text line, uint64_t *trimmed)
{
	struct mz_grid *grid = &rows->maze->grid;
	struct mz_pos pos = { 0, grid->height };
	uint64_t *row = mz_grid_add_row(grid, rows->err);
	uint64_t excess;
	bool plain = rows->wall == '*' && rows->open == ' ';
	uint32_t code;

	if (row == NULL)
		return false;
	while (line.len > 0 && pos.x < grid->width) {
		size_t taken = 0;
		enum mz_char_kind kind;

		if (plain && pos.x % 8 == 0)
			taken = take_plain(row, pos.x, line.at,
			    MZ_MIN(line.len, grid->width - pos.x));
		mz_text_skip(&line, taken);
		pos.x += (uint32_t)taken;
		if (taken > 0)
			continue;
		code = mz_text_next(&line);
		kind = mz_rows_classify(rows, code);
		if (kind == MZ_CHAR_UNKNOWN)
			return refuse_unknown(rows, code);
		row[pos.x / 64] |= (uint64_t)(kind != MZ_CHAR_WALL)
		    << pos.x % 64;
		if (kind > MZ_CHAR_FLOOR && !record_mark(rows, kind, pos))
			return false;
		pos.x++;
	}
	mz_row_fill(row, pos.x, grid->width - pos.x);
	if (!count_known(rows, line, &excess, &code))
		return refuse_unknown(rows, code);
	*trimmed = pos.x + excess;
	return mz_grid_fits(*trimmed, 1, rows->err);
}

static bool
begin_grid(struct mz_rows *rows, struct mz_text line, uint64_t spaces)
{
	uint64_t count;
	uint32_t unknown;

	if (!count_known(rows, line, &count, &unknown))
		return refuse_unknown(rows, unknown);
	count += spaces;
	rows->min_width = rows->stated_width;
	rows->max_width =
	    rows->stated_width > 0 ? rows->stated_width : (uint32_t)count;
	return mz_grid_init(&rows->maze->grid, rows->max_width, 0, rows->err);
}

static bool
add_blank_rows(struct mz_rows *rows)
{
	struct mz_grid *grid = &rows->maze->grid;

	for (; rows->blank_rows > 0; rows->blank_rows--) {
		uint64_t *row = mz_grid_add_row(grid, rows->err);

		if (row == NULL)
			return false;
		if (rows->open == ' ')
			mz_row_fill(row, 0, grid->width);
	}
	return true;
}

bool
mz_rows_add(struct mz_rows *rows, struct mz_text line)
{
	const struct mz_grid *grid = &rows->maze->grid;
	size_t trailing = trailing_spaces(rows, line);
	const uint64_t spaces = rows->open == ' ' ? trailing : 0;
	uint64_t trimmed = 0, length;

	line.len -= trailing;
	if (grid->words == NULL && !begin_grid(rows, line, spaces))
		return false;
	if (!add_blank_rows(rows) || !fill_row(rows, line, &trimmed))
		return false;
	length = trimmed + spaces;
	if (length != grid->width && rows->uneven_line == 0) {
		rows->uneven_line = rows->reader->line;
		rows->uneven_length = length;
	}
	if (trimmed > rows->max_width || length < rows->min_width)
		return length == grid->width ?
		    refuse_length(
			rows, rows->uneven_line, rows->uneven_length) :
		    refuse_length(rows, rows->reader->line, length);
	rows->min_width = (uint32_t)MZ_MAX(rows->min_width, trimmed);
	rows->max_width = (uint32_t)MZ_MIN(rows->max_width, length);
	return true;
}

/* Packs a whole line into a zeroed row, and returns whether all of it is plain.
 * The last width % 8 characters are covered by packing the final eight. */
static bool
pack_line(uint64_t *row, const char *line, uint32_t width)
{
	const size_t x = take_plain(row, 0, line, width);
	uint64_t open;

	if (width - x >= 8 || !pack_eight(line + width - 8, &open))
		return false;
	row[x / 64] |= open >> (8 - width % 8) << x % 64;
	return true;
}

/* Only lines that end in a wall are taken, because they have no padding and so
 * cannot change min_width or max_width. */
bool
mz_rows_add_plain(struct mz_rows *rows)
{
	struct mz_source *source = rows->reader->source;
	struct mz_grid *grid = &rows->maze->grid;
	const uint32_t width = grid->width;
	struct mz_text lines = mz_source_ahead(source, 0);

	if (source->keep || width < 8 || rows->min_width != width ||
	    rows->max_width != width || rows->blank_rows > 0 ||
	    rows->wall != '*' || rows->open != ' ')
		return true;
	while (lines.len > width && lines.at[width] == '\n' &&
	    lines.at[width - 1] == '*') {
		uint64_t *row;

		/* The line that passes a limit is left to be refused by its
		 * number. */
		if (!mz_is_within_limits(width, grid->height + 1))
			break;
		row = mz_grid_add_row(grid, rows->err);
		if (row == NULL)
			return false;
		if (!pack_line(row, lines.at, width)) {
			memset(row, 0, grid->stride * sizeof *row);
			grid->height--;
			break;
		}
		mz_text_skip(&lines, width + 1);
		source->pos += width + 1;
		rows->reader->line = ++source->line;
	}
	return true;
}

bool
mz_rows_add_blank(struct mz_rows *rows, struct mz_text line)
{
	const struct mz_grid *grid = &rows->maze->grid;
	struct mz_text rest = line;

	while (mz_text_take(&rest, " "))
		continue;
	if (rest.len > 0 || mz_rows_classify(rows, ' ') == MZ_CHAR_UNKNOWN)
		return true;
	if (rows->stated_width > 0)
		return line.len < rows->stated_width || mz_rows_add(rows, line);
	if (grid->height == 0 || line.len < MZ_MAX(rows->min_width, 1) ||
	    (line.len != grid->width && line.len > rows->max_width))
		return true;
	rows->blank_rows++;
	return true;
}

static bool
has_right_wall(const struct mz_grid *grid, uint32_t width)
{
	uint32_t gaps = 0;

	for (struct mz_pos pos = { width - 1, 0 }; pos.y < grid->height;
	     pos.y++)
		gaps += mz_grid_get(grid, pos);
	return gaps <= MZ_MAX_GAPS && 2 * gaps < grid->height;
}

/* If all rows have one length, their trailing spaces are floor, as in the
 * original, unless they lie outside a maze that is walled all round. */
bool
mz_rows_finish(struct mz_rows *rows)
{
	struct mz_grid *grid = &rows->maze->grid;
	const uint32_t width = rows->min_width;

	if (rows->stated_width > 0)
		return true;
	if (rows->uneven_line > 0 && !has_right_wall(grid, width))
		return refuse_length(
		    rows, rows->uneven_line, rows->uneven_length);
	if (rows->uneven_line > 0 ||
	    (!rows->exact_spaces && width < grid->width &&
		MZ_MIN(width, grid->height) >= MIN_WALLED_SIDE &&
		mz_border_openings(grid, width) <= MZ_MAX_GAPS))
		mz_grid_narrow(grid, width);
	return true;
}
