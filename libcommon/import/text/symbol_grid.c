#include "import/text/symbol_grid.h"

#include "base/bit_grid.h"
#include "base/wrap.h"
#include "maze/flood.h"

/* Rows of symbols, before it is known what they
 * mean.
 *
 * A row holds a byte for each symbol, which is its "kind": its place in the
 * sheet's own list of symbols. Rows are kept without their trailing blanks, so
 * memory follows the size of the file and not that of the rectangle.
 */

#define TAB_WIDTH 8U
#define REPLACEMENT 0xFFFDU
#define BLANK_BRAILLE 0x2800U

/* These are the wide twins of the characters from ! to ~. */
#define FULL_WIDTH_FIRST 0xFF01U
#define FULL_WIDTH_LAST 0xFF5EU

/* No format spends more symbols than this on one position, either way. */
#define MOST_SYMBOLS_A_POSITION 8U

uint8_t
mz_symbol_grid_kind(struct mz_symbol_grid *sheet, uint32_t symbol)
{
	if (symbol == ' ' || (symbol < 128 && sheet->ascii_kinds[symbol] != 0))
		return sheet->ascii_kinds[symbol];
	for (unsigned kind = 1; symbol >= 128 && kind < sheet->kinds; kind++)
		if (sheet->symbols[kind] == symbol)
			return (uint8_t)kind;
	if (sheet->kinds >= MZ_KINDS - 1) {
		sheet->kinds = MZ_KINDS - 1;
		symbol = REPLACEMENT;
	}
	if (symbol < 128)
		sheet->ascii_kinds[symbol] = (uint8_t)sheet->kinds;
	sheet->symbols[sheet->kinds] = symbol;
	return (uint8_t)sheet->kinds++;
}

/* A file in Latin-1 has its no-break spaces and middle dots as single bytes,
 * and one from DOS its blocks. */
static uint32_t
as_seen(uint32_t code)
{
	if (code == MZ_BAD_BYTE + 0xA0 || code == MZ_BAD_BYTE + 0xB7)
		code -= MZ_BAD_BYTE;
	if (code == MZ_BAD_BYTE + 0xDB || code == MZ_BAD_BYTE + 0xB2)
		return 0x2588;
	if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST)
		return code - FULL_WIDTH_FIRST + '!';
	if (code > 127 && (mz_is_space(code) || code == BLANK_BRAILLE))
		return ' ';
	return code;
}

void
mz_symbol_grid_put_line(
    struct mz_symbol_grid *sheet, struct mz_text line, bool by_columns)
{
	line = mz_text_trim_right(line);
	while (mz_text_take(&line, "\t"))
		mz_put_repeat(&sheet->cells, MZ_BLANK, TAB_WIDTH);
	while (line.len > 0) {
		uint32_t code;
		unsigned columns;

		if (*line.at == '\033' && mz_text_take_color(&line))
			continue;
		code = mz_text_next(&line);
		columns = code < 128 ? 1 : mz_char_width(code);
		if (columns > 0)
			mz_symbol_grid_put(sheet, as_seen(code));
		if (columns > 1 && by_columns)
			mz_symbol_grid_put(sheet, as_seen(code));
	}
	mz_symbol_grid_cut_open_row(sheet, SIZE_MAX);
}

static size_t
open_row_begin(const struct mz_symbol_grid *sheet)
{
	const size_t height = mz_symbol_grid_height(sheet);

	return height > 0 ? (size_t)sheet->row_ends.items[height - 1] : 0;
}

struct mz_symbol_grid_row
mz_symbol_grid_open_row(const struct mz_symbol_grid *sheet)
{
	const struct mz_text cells = mz_text_in(&sheet->cells);
	const size_t begin = open_row_begin(sheet);

	return (struct mz_symbol_grid_row){ (const uint8_t *)cells.at + begin,
		cells.len - begin };
}

void
mz_symbol_grid_cut_open_row(struct mz_symbol_grid *sheet, size_t len)
{
	const struct mz_symbol_grid_row row = mz_symbol_grid_open_row(sheet);

	len = MZ_MIN(len, row.len);
	while (len > 0 && row.at[len - 1] == MZ_BLANK)
		len--;
	sheet->cells.len -= row.len - len;
}

bool
mz_symbol_grid_end_row(
    struct mz_symbol_grid *sheet, uint64_t line, struct mz_error *err)
{
	sheet->width = MZ_MAX(sheet->width, mz_symbol_grid_open_row(sheet).len);
	mz_symbol_grid_cut_open_row(sheet, SIZE_MAX);
	if (!mz_sink_check(&sheet->cells, err) ||
	    !mz_list_push(&sheet->lines, line, err) ||
	    !mz_list_push(&sheet->row_ends, sheet->cells.len, err))
		return false;
	return mz_grid_fits(sheet->width / MOST_SYMBOLS_A_POSITION,
	    mz_symbol_grid_height(sheet), err);
}

struct mz_symbol_grid_row
mz_row_part(struct mz_symbol_grid_row row, size_t begin, size_t end)
{
	end = MZ_MIN(end, row.len);
	begin = MZ_MIN(begin, end);
	return (struct mz_symbol_grid_row){ row.at + begin, end - begin };
}

size_t
mz_row_indent(struct mz_symbol_grid_row row)
{
	size_t count = 0;

	while (count < row.len && row.at[count] == MZ_BLANK)
		count++;
	return count;
}

size_t
mz_symbol_grid_indent(const struct mz_symbol_grid *sheet)
{
	size_t indent = sheet->width;

	for (size_t y = 0; y < mz_symbol_grid_height(sheet); y++) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, y);

		if (row.len > 0)
			indent = MZ_MIN(indent, mz_row_indent(row));
	}
	return indent;
}

void
mz_symbol_grid_keep_columns(
    struct mz_symbol_grid *sheet, size_t first, size_t step)
{
	char *cells = sheet->cells.data;
	size_t begin = 0, kept = 0;

	for (size_t y = 0; y < mz_symbol_grid_height(sheet); y++) {
		const size_t end = (size_t)sheet->row_ends.items[y];

		for (size_t at = begin + first; at < end; at += step)
			cells[kept++] = cells[at];
		sheet->row_ends.items[y] = kept;
		begin = end;
	}
	sheet->cells.len = kept;
	sheet->width =
	    (sheet->width - MZ_MIN(first, sheet->width) + step - 1) / step;
}

void
mz_symbol_grid_keep_rows(
    struct mz_symbol_grid *sheet, size_t first, size_t count)
{
	uint64_t *ends = sheet->row_ends.items;
	const uint64_t dropped = first > 0 ? ends[first - 1] : 0;

	for (size_t y = 0; y < count; y++) {
		ends[y] = ends[first + y] - dropped;
		sheet->lines.items[y] = sheet->lines.items[first + y];
	}
	sheet->row_ends.count = sheet->lines.count = count;
	sheet->cells.len = open_row_begin(sheet);
	if (dropped > 0)
		memmove(sheet->cells.data, sheet->cells.data + dropped,
		    sheet->cells.len);
}

struct mz_symbol_grid
mz_symbol_grid_like(const struct mz_symbol_grid *sheet)
{
	struct mz_symbol_grid like = *sheet;

	like.cells = (struct mz_sink){ 0 };
	like.row_ends = like.lines = (struct mz_list){ 0 };
	like.width = 0;
	return like;
}

void
mz_symbol_grid_free(struct mz_symbol_grid *sheet)
{
	mz_sink_free(&sheet->cells);
	mz_free(sheet->row_ends.items);
	mz_free(sheet->lines.items);
	*sheet = mz_symbol_grid_like(sheet);
}

/* Walls that a marker may be covering.
 *
 * Where one character shows both a cell and a side of it, a marker in that cell
 * hides the side. In a maze with no loops there is one way to settle it: the
 * side is open if the maze would otherwise fall apart.
 */

static bool
refuse_hidden(struct mz_import *job, unsigned long long line)
{
	job->resembles = true;
	return mz_refuse(job->err,
	    "the mark on line %llu hides whether there is a wall: take the "
	    "marks out, and give --start and --goal",
	    line);
}

bool
mz_hide(struct mz_import *job, struct mz_hidden *hidden, struct mz_pos side,
    unsigned long long line)
{
	if (hidden->count == MZ_MOST_HIDDEN)
		return refuse_hidden(job, line);
	hidden->sides[hidden->count++] = side;
	hidden->line = line;
	return true;
}

/* Finds whether a side, which is now a wall, would join two separate parts. */
static bool
would_join(struct mz_import *job, struct mz_pos side, bool *joins)
{
	const struct mz_grid *grid = &job->maze->grid;
	const struct mz_pos above = mz_step(side, MZ_NORTH),
			    below = mz_step(side, MZ_SOUTH);
	struct mz_flood flood;
	bool ok;

	*joins = false;
	if (!mz_grid_get(grid, above) || !mz_grid_get(grid, below))
		return true;
	ok = mz_flood_init(&flood, grid, MZ_BY_POSITION, job->err);
	if (ok) {
		flood.target = mz_flood_node(&flood, below);
		ok = mz_flood_source(&flood, above, job->err);
	}
	while (ok && flood.level.count > 0 && !flood.on_target)
		ok = mz_flood_advance(&flood, job->err);
	*joins = !flood.on_target;
	mz_flood_free(&flood);
	return ok;
}

/* A connected maze with no loops has one link fewer than it has positions. */
static bool
has_loops(const struct mz_grid *grid)
{
	uint64_t links = 0;

	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(grid, &pos); pos.x++)
		links += (unsigned)mz_grid_get(grid, mz_step(pos, MZ_EAST)) +
		    mz_grid_get(grid, mz_step(pos, MZ_SOUTH));
	return links >= mz_grid_count(grid);
}

bool
mz_settle_hidden(struct mz_import *job, const struct mz_hidden *hidden)
{
	bool is_needed[MZ_MOST_HIDDEN], still_needed;
	size_t opened = 0;

	for (size_t i = 0; i < hidden->count; i++)
		if (!would_join(job, hidden->sides[i], &is_needed[i]))
			return false;
	for (size_t i = 0; i < hidden->count; i++) {
		if (!is_needed[i])
			continue;
		if (!would_join(job, hidden->sides[i], &still_needed))
			return false;
		if (!still_needed)
			return refuse_hidden(job, hidden->line);
		mz_grid_set(&job->maze->grid, hidden->sides[i]);
		opened++;
	}
	if (opened < hidden->count && has_loops(&job->maze->grid))
		job->warning = "a marker hides a side of its cell, which is "
			       "taken for a wall";
	return true;
}
