#include "save/read/rows.h"

#include "base/bounds.h"
#include "maze/gaps.h"
#include "maze/marks.h"
#include "save/reader.h"

void
mz_rows_alphabet(struct mz_rows *rows, uint32_t wall, uint32_t open)
{
	memset(rows->ascii, MZ_INK_NONE, sizeof rows->ascii);
	rows->wall = wall;
	rows->open = open;
	rows->is_other_wall = NULL;
	if (open < 128)
		rows->ascii[open] = MZ_INK_FLOOR;
	rows->ascii[MZ_MARK_PICKUP] = MZ_INK_PICKUP;
	if (wall < 128)
		rows->ascii[wall] = MZ_INK_WALL;
}

enum mz_ink
mz_rows_ink(const struct mz_rows *rows, uint32_t code)
{
	if (code < 128)
		return rows->ascii[code];
	if (code == rows->wall ||
	    (rows->is_other_wall != NULL && rows->is_other_wall(code)))
		return MZ_INK_WALL;
	return code == rows->open ? MZ_INK_FLOOR : MZ_INK_NONE;
}

/* The spaces that end a line and could be strays. */
static size_t
loose_spaces(const struct mz_rows *rows, struct mz_text line)
{
	size_t count = 0;

	while (rows->wall != ' ' && count < line.len &&
	    line.at[line.len - 1 - count] == ' ')
		count++;
	return count;
}

/* Counts characters up to the first outside the alphabet, or past the limit. */
static bool
count_ink(const struct mz_rows *rows, struct mz_text line, uint64_t *count,
    uint32_t *stray)
{
	line.len -= loose_spaces(rows, line);
	for (*count = 0; line.len > 0 && *count <= MZ_MAX_SIDE; ++*count) {
		*stray = mz_text_next(&line);
		if (mz_rows_ink(rows, *stray) == MZ_INK_NONE)
			return false;
	}
	return true;
}

bool
mz_rows_can_read(const struct mz_rows *rows, struct mz_text line)
{
	uint64_t count;
	uint32_t stray;

	return count_ink(rows, line, &count, &stray);
}

static bool
refuse_stray(struct mz_rows *rows, uint32_t stray, uint64_t number)
{
	rows->met_stray = true;
	return mz_refuse_character(rows->err, stray, number);
}

static bool
refuse_length(const struct mz_rows *rows, uint64_t number, uint64_t length)
{
	return mz_refuse(rows->err,
	    "line %llu is %llu characters, expected %lu",
	    (unsigned long long)number, (unsigned long long)length,
	    (unsigned long)rows->maze->grid.width);
}

/* Stars and spaces differ in bit 1, and by exactly ten. So eight characters
 * are all one or the other if spaces plus ten times that bit rebuild them. */
static inline bool
pack_plain(const char *at, uint64_t *open)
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

/* Bit 1 of two lots of eight characters, side by side in each byte. */
static inline uint64_t
wall_pairs(const char *at)
{
	return (mz_load64(at) >> 1 & MZ_EACH_BYTE) |
	    (mz_load64(at + 8) & 2 * MZ_EACH_BYTE);
}

/* The same for 64 plain characters. Stacking the eight lots leaves character
 * 8i + j at bit 8j + i, which transposing puts right. */
static inline uint64_t
pack_word(const char *at)
{
	return ~mz_transpose(wall_pairs(at) | wall_pairs(at + 16) << 2 |
	    wall_pairs(at + 32) << 4 | wall_pairs(at + 48) << 6);
}

/* Takes plain characters from a multiple of eight on, and says how many. */
static size_t
take_plain(uint64_t *row, uint32_t x, const char *at, size_t most)
{
	size_t done = 0;
	uint64_t open;

	for (; x % 64 == 0 && most - done >= 64 && all_plain(at + done);
	     done += 64, x += 64)
		row[x / 64] = pack_word(at + done);
	for (; most - done >= 8 && pack_plain(at + done, &open); x += 8) {
		row[x / 64] |= open << x % 64;
		done += 8;
		if (x % 64 == 56)
			break;
	}
	return done;
}

static bool
note_ink(struct mz_rows *rows, enum mz_ink ink, struct mz_pos pos)
{
	if (ink == MZ_INK_PICKUP)
		return mz_maze_add_pickup(
		    rows->maze, mz_node_at(pos), rows->err);
	if (ink == MZ_INK_GOAL)
		return mz_list_push(&rows->goals, mz_node_at(pos), rows->err);
	if (ink == MZ_INK_START && rows->starts++ == 0)
		rows->start = pos;
	rows->quest_marks |= ink == MZ_INK_QUEST;
	return true;
}

/* Adds a row of the grid's width. The line comes without its loose spaces, and
 * *inked is how many characters it has, even where they overflow the row. */
static bool
fill_row(
    struct mz_rows *rows, struct mz_text line, uint64_t number, uint64_t *inked)
{
	struct mz_grid *grid = &rows->maze->grid;
	struct mz_pos pos = { 0, grid->height };
	uint64_t *row = mz_grid_add_row(grid, rows->err), over;
	bool plain = rows->wall == '*' && rows->open == ' ';
	uint32_t code;

	if (row == NULL)
		return false;
	while (line.len > 0 && pos.x < grid->width) {
		size_t taken = 0;
		enum mz_ink ink;

		if (plain && pos.x % 8 == 0)
			taken = take_plain(row, pos.x, line.at,
			    MZ_MIN(line.len, grid->width - pos.x));
		mz_text_skip(&line, taken);
		pos.x += (uint32_t)taken;
		if (taken > 0)
			continue;
		code = mz_text_next(&line);
		ink = mz_rows_ink(rows, code);
		if (ink == MZ_INK_NONE)
			return refuse_stray(rows, code, number);
		row[pos.x / 64] |= (uint64_t)(ink != MZ_INK_WALL) << pos.x % 64;
		if (ink > MZ_INK_FLOOR && !note_ink(rows, ink, pos))
			return false;
		pos.x++;
	}
	mz_row_fill(row, pos.x, grid->width - pos.x);
	if (!count_ink(rows, line, &over, &code))
		return refuse_stray(rows, code, number);
	*inked = pos.x + over;
	return mz_grid_fits(*inked, 1, rows->err);
}

static bool
begin_grid(
    struct mz_rows *rows, struct mz_text line, uint64_t spaces, uint64_t number)
{
	uint64_t count;
	uint32_t stray;

	if (!count_ink(rows, line, &count, &stray))
		return refuse_stray(rows, stray, number);
	count += spaces;
	rows->inked = rows->width;
	rows->shortest = rows->width > 0 ? rows->width : (uint32_t)count;
	return mz_grid_init(&rows->maze->grid, rows->shortest, 0, rows->err);
}

static bool
add_blank_rows(struct mz_rows *rows)
{
	struct mz_grid *grid = &rows->maze->grid;

	for (; rows->blank > 0; rows->blank--) {
		uint64_t *row = mz_grid_add_row(grid, rows->err);

		if (row == NULL)
			return false;
		if (rows->open == ' ')
			mz_row_fill(row, 0, grid->width);
	}
	return true;
}

bool
mz_rows_add(struct mz_rows *rows, struct mz_text line, uint64_t number)
{
	const struct mz_grid *grid = &rows->maze->grid;
	size_t loose = loose_spaces(rows, line);
	uint64_t spaces = rows->open == ' ' ? loose : 0, inked = 0, length;

	line.len -= loose;
	if (grid->words == NULL && !begin_grid(rows, line, spaces, number))
		return false;
	if (!add_blank_rows(rows))
		return false;
	if (!fill_row(rows, line, number, &inked))
		return false;
	length = inked + spaces;
	if (length != grid->width && rows->uneven_line == 0) {
		rows->uneven_line = number;
		rows->uneven_length = length;
	}
	if (inked > rows->shortest || length < rows->inked)
		return length == grid->width ?
		    refuse_length(
			rows, rows->uneven_line, rows->uneven_length) :
		    refuse_length(rows, number, length);
	rows->inked = (uint32_t)MZ_MAX(rows->inked, inked);
	rows->shortest = (uint32_t)MZ_MIN(rows->shortest, length);
	return true;
}

bool
mz_rows_add_blank(struct mz_rows *rows, struct mz_text line, uint64_t number)
{
	const struct mz_grid *grid = &rows->maze->grid;
	struct mz_text rest = line;

	while (mz_text_take(&rest, " "))
		continue;
	if (rest.len > 0 || mz_rows_ink(rows, ' ') == MZ_INK_NONE)
		return true;
	if (rows->width > 0)
		return line.len < rows->width ||
		    mz_rows_add(rows, line, number);
	if (grid->height == 0 || line.len < MZ_MAX(rows->inked, 1) ||
	    (line.len != grid->width && line.len > rows->shortest))
		return true;
	rows->blank++;
	return true;
}

static bool
has_right_wall(const struct mz_grid *grid, uint32_t width)
{
	uint32_t gaps = 0;

	for (struct mz_pos pos = { width - 1, 0 }; pos.y < grid->height;
	     pos.y++)
		gaps += mz_grid_get(grid, pos);
	return gaps <= 2 && 2 * gaps < grid->height;
}

/* Rows of one length are as wide as they look, as in the original, unless the
 * spaces lie outside a maze that is walled all round. */
bool
mz_rows_finish(struct mz_rows *rows)
{
	struct mz_grid *grid = &rows->maze->grid;
	uint32_t inked = rows->inked;

	if (rows->width > 0)
		return true;
	if (rows->uneven_line > 0 && !has_right_wall(grid, inked))
		return refuse_length(
		    rows, rows->uneven_line, rows->uneven_length);
	if (rows->uneven_line > 0 ||
	    (!rows->exact && inked < grid->width && inked >= 5 &&
		grid->height >= 5 && mz_border_openings(grid, inked) <= 2))
		mz_grid_narrow(grid, inked);
	return true;
}
