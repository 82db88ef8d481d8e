/* Pictures in half or quarter blocks, where a character is several positions.
 */
#include "import/text/layouts.h"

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

	mz_page_crop(page);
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
