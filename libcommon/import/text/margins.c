/* Decides which of the spaces around a picture are layout, and which floor. */
#include "import/text/row.h"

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

void
mz_page_crop(struct mz_page *page)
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
		mz_page_crop(page);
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
