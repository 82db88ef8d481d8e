#include "import/text/char_art.h"

#include "import/text/conventions.h"
#include "import/text/legend.h"

/* Decides which of the spaces around a picture are layout, and which floor. */

/* A row or a column of the picture. */
struct edge {
	size_t x, y, length;
	bool across;
};

static bool
is_wall_on(struct mz_page *page, struct edge edge, size_t at)
{
	const uint8_t kind = edge.across ?
	    mz_symbol_grid_at(&page->sheet, edge.x + at, edge.y) :
	    mz_symbol_grid_at(&page->sheet, edge.x, edge.y + at);
	const enum mz_guess guess = mz_page_guess(page, kind);

	return guess == MZ_INK || guess == MZ_STRANGE;
}

/* An outer wall is two thirds wall, or whole from corner to corner but for two
 * gaps. */
static bool
is_outer_wall(struct mz_page *page, struct edge edge)
{
	size_t walls = 0;

	for (size_t i = 0; i < edge.length; i++)
		walls += is_wall_on(page, edge, i);
	return 3 * walls >= 2 * edge.length ||
	    (walls + 2 >= edge.length && is_wall_on(page, edge, 0) &&
		is_wall_on(page, edge, edge.length - 1));
}

/* Whether the picture has a symbol for floor, and never uses a blank for it. */
static bool
has_drawn_floor(struct mz_page *page)
{
	const struct mz_symbol_grid *sheet = &page->sheet;
	const struct mz_text cells = mz_text_in(&sheet->cells);
	unsigned inks = 0;

	if (page->has_inner_blanks)
		return false;
	for (unsigned kind = 1; kind < sheet->kinds; kind++) {
		const enum mz_guess guess = mz_page_guess(page, (uint8_t)kind);

		if (memchr(cells.at, (int)kind, cells.len) == NULL)
			continue;
		inks += guess == MZ_INK;
		if (guess == MZ_PAPER || inks > 1)
			return true;
	}
	return false;
}

static void
drop_rows(struct mz_page *page, bool above, bool below)
{
	const size_t first = above ? page->above : 0;
	const size_t end =
	    mz_symbol_grid_height(&page->sheet) - (below ? page->below : 0);

	mz_symbol_grid_keep_rows(&page->sheet, first, end - first);
	page->above = page->below = 0;
}

/* Drops all the spaces around the picture. */
static void
page_crop(struct mz_page *page)
{
	mz_symbol_grid_keep_columns(
	    &page->sheet, mz_symbol_grid_indent(&page->sheet), 1);
	drop_rows(page, true, true);
}

void
mz_page_drop_margins(struct mz_page *page)
{
	struct mz_symbol_grid *sheet = &page->sheet;
	const size_t indent = mz_symbol_grid_indent(sheet), top = page->above;
	const size_t rows = mz_symbol_grid_height(sheet) - top - page->below;
	bool has_top, has_bottom;

	if (has_drawn_floor(page)) {
		page_crop(page);
		return;
	}
	if (indent > 0 &&
	    is_outer_wall(page, (struct edge){ indent, top, rows, false }))
		mz_symbol_grid_keep_columns(sheet, indent, 1);
	has_top =
	    is_outer_wall(page, (struct edge){ 0, top, sheet->width, true });
	has_bottom = is_outer_wall(
	    page, (struct edge){ 0, top + rows - 1, sheet->width, true });
	drop_rows(page, has_top, has_bottom);
}

/* Pictures in half or quarter blocks, where a character is several positions.
 */

#define FULL_BLOCK 0x2588U
#define NOT_A_BLOCK 16U

/* The quarters of a character that are filled. */
enum { TOP_LEFT = 1, TOP_RIGHT = 2, BOTTOM_LEFT = 4, BOTTOM_RIGHT = 8 };
enum { TOP = TOP_LEFT | TOP_RIGHT, BOTTOM = BOTTOM_LEFT | BOTTOM_RIGHT };

static unsigned
quarters_of(uint32_t symbol)
{
	/* The index is a set of quarters. */
	static const uint16_t blocks[] = { ' ', 0x2598, 0x259D, 0x2580, 0x2596,
		0x258C, 0x259E, 0x259B, 0x2597, 0x259A, 0x2590, 0x259C, 0x2584,
		0x2599, 0x259F, FULL_BLOCK };
	unsigned quarters = 0;

	while (quarters < MZ_COUNT(blocks) && blocks[quarters] != symbol)
		quarters++;
	return quarters;
}

static bool
is_part_block(unsigned quarters)
{
	return quarters != 0 && quarters < (TOP | BOTTOM);
}

bool
mz_has_part_blocks(const struct mz_page *page)
{
	for (unsigned kind = 0; kind < page->sheet.kinds; kind++)
		if (page->sample.is_staple[kind] &&
		    is_part_block(quarters_of(page->sheet.symbols[kind])))
			return true;
	return false;
}

struct splitting {
	struct mz_page *page;
	struct mz_hidden *hidden;
	struct mz_symbol_grid split;
	uint8_t quarters[MZ_KINDS];
	bool by_quarters;
};

/* Whether no symbol of a row fills any of that half. */
static bool
half_is_empty(const struct splitting *splitting, size_t y, unsigned half)
{
	const struct mz_symbol_grid_row row =
	    mz_symbol_grid_row(&splitting->page->sheet, y);

	for (size_t x = 0; x < row.len; x++)
		if (splitting->quarters[row.at[x]] & half)
			return false;
	return true;
}

/* A symbol that is no block stands in the row of cells, and covers a side or a
 * post in the other half of its character. */
static bool
put_mark(struct splitting *splitting, size_t x, size_t y)
{
	const struct mz_symbol_grid *sheet = &splitting->page->sheet;
	struct mz_import *job = splitting->page->job;
	const struct mz_pos pos = { (uint32_t)x,
		(uint32_t)mz_symbol_grid_height(&splitting->split) };

	if (splitting->by_quarters) {
		job->resembles = true;
		return mz_refuse(job->err,
		    "line %llu has a mark, which covers four positions: take "
		    "it out, and give --start and --goal",
		    mz_symbol_grid_line(sheet, y));
	}
	if (pos.y % 2 == 1) {
		mz_symbol_grid_put_kind(
		    &splitting->split, mz_symbol_grid_at(sheet, x, y));
		return true;
	}
	mz_symbol_grid_put(&splitting->split, FULL_BLOCK);
	return x % 2 == 0 ||
	    mz_hide(job, splitting->hidden, pos, mz_symbol_grid_line(sheet, y));
}

static bool
put_half(struct splitting *splitting, size_t y, unsigned half)
{
	const struct mz_symbol_grid *sheet = &splitting->page->sheet;
	const struct mz_symbol_grid_row row = mz_symbol_grid_row(sheet, y);
	const uint8_t wall = mz_symbol_grid_kind(&splitting->split, FULL_BLOCK);

	for (size_t x = 0; x < row.len; x++) {
		const unsigned quarters = splitting->quarters[row.at[x]];

		if (quarters == NOT_A_BLOCK) {
			if (!put_mark(splitting, x, y))
				return false;
			continue;
		}
		mz_symbol_grid_put_kind(&splitting->split,
		    quarters & half & (TOP_LEFT | BOTTOM_LEFT) ? wall :
								 MZ_BLANK);
		if (splitting->by_quarters)
			mz_symbol_grid_put_kind(&splitting->split,
			    quarters & half & (TOP_RIGHT | BOTTOM_RIGHT) ?
				wall :
				MZ_BLANK);
	}
	mz_symbol_grid_cut_open_row(&splitting->split, SIZE_MAX);
	return mz_symbol_grid_end_row(&splitting->split,
	    mz_symbol_grid_line(sheet, y), splitting->page->job->err);
}

/* An odd count of rows leaves an empty half at the top or the bottom. */
bool
mz_split_blocks(struct mz_page *page, struct mz_hidden *hidden)
{
	struct mz_symbol_grid *sheet = &page->sheet;
	struct splitting splitting = { .page = page, .hidden = hidden };
	size_t last;
	bool ok = true;

	page_crop(page);
	splitting.split = mz_symbol_grid_like(sheet);
	last = mz_symbol_grid_height(sheet) - 1;
	for (unsigned kind = 0; kind < sheet->kinds; kind++) {
		const unsigned quarters = quarters_of(sheet->symbols[kind]);

		splitting.quarters[kind] = (uint8_t)quarters;
		splitting.by_quarters |= is_part_block(quarters) &&
		    quarters != TOP && quarters != BOTTOM;
	}
	for (size_t y = 0; ok && y <= last; y++) {
		if (y > 0 || !half_is_empty(&splitting, y, TOP))
			ok = put_half(&splitting, y, TOP);
		if (ok && (y < last || !half_is_empty(&splitting, y, BOTTOM)))
			ok = put_half(&splitting, y, BOTTOM);
	}
	mz_symbol_grid_free(sheet);
	*sheet = splitting.split;
	if (ok)
		mz_symbol_grid_keep_columns(
		    sheet, mz_symbol_grid_indent(sheet), 1);
	return ok;
}

/* Pictures of two characters a position, which look square in a terminal. */

/* A wall may be drawn as [], and is then taken as two of the first half. */
static void
join_brackets(struct mz_page *page)
{
	struct mz_symbol_grid *sheet = &page->sheet;
	const uint8_t left = sheet->ascii_kinds['['],
		      right = sheet->ascii_kinds[']'];

	if (left == MZ_BLANK || !page->sample.is_staple[left])
		return;
	for (size_t i = 1; i < sheet->cells.len && right != MZ_BLANK; i++)
		if ((uint8_t)sheet->cells.data[i] == right &&
		    (uint8_t)sheet->cells.data[i - 1] == left)
			sheet->cells.data[i] = (char)left;
}

/* Finds the first pair that is half wall. */
static bool
find_half_wall(
    const struct mz_symbol_grid *sheet, unsigned wall, size_t *x, size_t *y)
{
	for (*y = 0; *y < mz_symbol_grid_height(sheet); ++*y) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, *y);

		for (*x = 0; *x < row.len; *x += 2)
			if ((row.at[*x] == wall) !=
			    (mz_kind_in(row, *x + 1) == wall))
				return true;
	}
	return false;
}

/* Walls that only run from side to side are paired at any even width, so some
 * row must change between wall and floor. */
static bool
has_uprights(const struct mz_symbol_grid *sheet, unsigned wall)
{
	for (size_t y = 0; y < mz_symbol_grid_height(sheet); y++) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, y);

		for (size_t x = 2; x < MZ_MIN(row.len + 2, sheet->width);
		     x += 2)
			if ((mz_kind_in(row, x) == wall) !=
			    (mz_kind_in(row, 0) == wall))
				return true;
	}
	return false;
}

bool
mz_is_double(struct mz_page *page)
{
	unsigned wall;
	size_t x, y;

	join_brackets(page);
	wall = mz_likely_wall(page->job, &page->sheet);
	return page->sheet.width > 4 &&
	    !find_half_wall(&page->sheet, wall, &x, &y) &&
	    has_uprights(&page->sheet, wall);
}

/* Of two symbols that share a position, a marker says more than a route's mark,
 * and that more than floor. */
static unsigned
rank_of(uint32_t symbol)
{
	if (symbol == ' ')
		return 0;
	if (mz_is_usual_floor(symbol))
		return 1;
	return mz_is_end_marker(symbol) ? 3 : 2;
}

bool
mz_halve(struct mz_page *page)
{
	struct mz_symbol_grid *sheet = &page->sheet;
	uint8_t *cells = (uint8_t *)sheet->cells.data;
	size_t x, y;

	join_brackets(page);
	if (find_half_wall(sheet, mz_likely_wall(page->job, sheet), &x, &y))
		return mz_refuse(page->job->err,
		    "line %llu has half a wall, in position %zu",
		    mz_symbol_grid_line(sheet, y), x / 2 + 1);
	for (y = 0; y < mz_symbol_grid_height(sheet); y++) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, y);
		uint8_t *pair = cells + (row.at - cells);

		for (x = 0; x + 1 < row.len; x += 2, pair += 2)
			if (pair[0] != pair[1] &&
			    rank_of(sheet->symbols[pair[1]]) >
				rank_of(sheet->symbols[pair[0]]))
				pair[0] = pair[1];
	}
	mz_symbol_grid_keep_columns(sheet, 0, 2);
	return true;
}

/* Pictures whose symbols are parted by spaces. The floor may be a space too. */

#define WIDEST_PITCH 4U

/* These count the distances from each symbol to the next in its row. */
struct spacing {
	uint64_t all, equal_to[WIDEST_PITCH + 1],
	    multiples_of[WIDEST_PITCH + 1];
	uint64_t stacked;    /* symbols that are just below another */
	bool has_equal_rows; /* in their counts of symbols */
};

static size_t
measure_row(
    const struct mz_symbol_grid *sheet, size_t y, struct spacing *spacing)
{
	const struct mz_symbol_grid_row row = mz_symbol_grid_row(sheet, y),
					above =
					    mz_symbol_grid_row(sheet, y - 1);
	size_t last = mz_row_indent(row), count = 0;

	for (size_t x = last + 1; x < row.len; x++) {
		if (row.at[x] == MZ_BLANK)
			continue;
		spacing->equal_to[x - last <= WIDEST_PITCH ? x - last : 0]++;
		for (size_t pitch = 2; pitch <= MZ_MIN(WIDEST_PITCH, x - last);
		     pitch++)
			spacing->multiples_of[pitch] += (x - last) % pitch == 0;
		spacing->stacked += mz_kind_in(above, x) != MZ_BLANK;
		last = x;
		count++;
	}
	return count;
}

static struct spacing
spacing_of(const struct mz_symbol_grid *sheet)
{
	struct spacing spacing = { .has_equal_rows = true };

	for (size_t y = 0; y < mz_symbol_grid_height(sheet); y++) {
		const size_t count = measure_row(sheet, y, &spacing);

		spacing.has_equal_rows &= count * y == spacing.all;
		spacing.all += count;
	}
	return spacing;
}

/* Returns the least distance that is common, and divides nearly all the others,
 * or else 0. */
static size_t
pitch_of(const struct spacing *spacing)
{
	for (size_t pitch = 2; pitch <= WIDEST_PITCH; pitch++)
		if (10 * spacing->multiples_of[pitch] >= 9 * spacing->all &&
		    5 * spacing->equal_to[pitch] >= spacing->all)
			return pitch;
	return 0;
}

/* A field of lone posts is evenly spaced too, but has no walls that run down.
 */
bool
mz_is_spaced(const struct mz_symbol_grid *sheet)
{
	const struct spacing spacing = spacing_of(sheet);

	return sheet->width > mz_symbol_grid_indent(sheet) + 4 &&
	    spacing.all >= mz_symbol_grid_height(sheet) &&
	    10 * spacing.equal_to[1] <= spacing.all &&
	    5 * spacing.stacked >= spacing.all &&
	    (spacing.has_equal_rows || pitch_of(&spacing) > 0);
}

/* Returns the first row with a symbol between the columns, or the height. */
static size_t
find_row_out_of_step(
    const struct mz_symbol_grid *sheet, size_t first, size_t pitch)
{
	for (size_t y = 0; y < mz_symbol_grid_height(sheet); y++) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, y);

		for (size_t x = 0; x < row.len; x++)
			if (row.at[x] != MZ_BLANK && x % pitch != first % pitch)
				return y;
	}
	return mz_symbol_grid_height(sheet);
}

static bool
drop_all_blanks(struct mz_symbol_grid *sheet, struct mz_error *err)
{
	struct mz_symbol_grid closed = mz_symbol_grid_like(sheet);
	bool ok = true;

	for (size_t y = 0; ok && y < mz_symbol_grid_height(sheet); y++) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, y);

		for (size_t x = 0; x < row.len; x++)
			if (row.at[x] != MZ_BLANK)
				mz_symbol_grid_put_kind(&closed, row.at[x]);
		ok = mz_symbol_grid_end_row(
		    &closed, mz_symbol_grid_line(sheet, y), err);
	}
	mz_symbol_grid_free(sheet);
	*sheet = closed;
	return ok;
}

/* Rows with equal counts of symbols may be spaced in any way. Otherwise some
 * floor is blank, and only the columns say where. */
bool
mz_close_up(struct mz_page *page)
{
	struct mz_symbol_grid *sheet = &page->sheet;
	struct spacing spacing;
	size_t pitch, bad_row;

	page_crop(page);
	spacing = spacing_of(sheet);
	pitch = MZ_MAX(2, pitch_of(&spacing));
	bad_row = find_row_out_of_step(
	    sheet, mz_row_indent(mz_symbol_grid_row(sheet, 0)), pitch);
	if (bad_row == mz_symbol_grid_height(sheet)) {
		mz_symbol_grid_keep_columns(sheet, 0, pitch);
		return true;
	}
	if (spacing.has_equal_rows)
		return drop_all_blanks(sheet, page->job->err);
	page->job->resembles = true;
	return mz_refuse(page->job->err,
	    "line %llu is out of step with the spacing of the others; if each "
	    "space is a position, give --from chars",
	    mz_symbol_grid_line(sheet, bad_row));
}
