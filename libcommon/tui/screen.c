/* Draws characters, text and boxes into a grid of cells. */
#include "tui/frame.h"

#include "base/wrap.h"

static const struct mz_glyph blank = { .code = ' ' };

bool
mz_screen_reset(
    struct mz_screen *screen, const struct mz_view *view, struct mz_error *err)
{
	const uint32_t columns = MZ_MIN(view->columns, MZ_MAX_COLUMNS);
	const uint32_t rows = MZ_MIN(view->rows, MZ_MAX_ROWS);
	const size_t count = (size_t)columns * rows;

	if (!MZ_RESERVE(screen->glyphs, screen->cap, count + 1, err))
		return false;
	*screen = (struct mz_screen){ columns, rows, view->look, screen->glyphs,
		screen->cap };
	for (size_t i = 0; i < count; i++)
		screen->glyphs[i] = blank;
	return true;
}

/* Overwriting either half of a wide character blanks the other half. */
void
mz_screen_put(
    struct mz_screen *screen, uint32_t x, uint32_t y, struct mz_glyph glyph)
{
	struct mz_glyph *at;

	if (x >= screen->columns || y >= screen->rows)
		return;
	at = mz_glyph_at(screen, x, y);
	if (at->code == 0)
		at[-1].code = ' ';
	if (x + 1 < screen->columns && at[1].code == 0)
		at[1].code = ' ';
	if (!screen->look.color)
		glyph.attr.fg = glyph.attr.bg = 0;
	*at = glyph;
}

void
mz_screen_fill(
    struct mz_screen *screen, struct mz_area area, struct mz_glyph glyph)
{
	foreach_pos (at, area.width, area.height)
		mz_screen_put(screen, area.left + at.x, area.top + at.y, glyph);
}

void
mz_screen_write(struct mz_screen *screen, uint32_t x, uint32_t y,
    uint32_t width, struct mz_text text, struct mz_attr attr)
{
	const uint64_t end = MZ_MIN((uint64_t)x + width, screen->columns);

	while (text.len > 0 && y < screen->rows) {
		const uint32_t code = mz_text_next(&text);
		const unsigned columns = mz_char_width(code);
		const bool can_be_shown = code < 0x80 || screen->look.unicode;
		const struct mz_glyph glyph = {
			can_be_shown ? code : (uint32_t)mz_ascii_for(code), attr
		};

		if (columns == 0 || mz_steers_terminal(code) ||
		    !mz_is_unicode(code))
			continue;
		if (x + columns > end)
			break;
		for (unsigned i = 0; i < columns; i++)
			mz_screen_put(screen, x++, y, glyph);
		if (columns == 2 && can_be_shown)
			mz_glyph_at(screen, x - 1, y)->code = 0;
	}
}

struct mz_area
mz_centred_in(struct mz_area room, uint32_t width, uint32_t height)
{
	width = MZ_MIN(width, room.width);
	height = MZ_MIN(height, room.height);
	return (struct mz_area){ room.left + (room.width - width) / 2,
		room.top + (room.height - height) / 2, width, height };
}

void
mz_screen_write_centred(struct mz_screen *screen, uint32_t row,
    struct mz_text text, struct mz_attr attr)
{
	const size_t width = mz_text_width(text);
	const struct mz_area line = mz_centred_in(mz_whole_screen(screen),
	    (uint32_t)MZ_MIN(width, MZ_MAX_COLUMNS), 1);

	mz_screen_write(screen, line.left, row, line.width, text, attr);
}

void
mz_screen_box(struct mz_screen *screen, struct mz_area area)
{
	static const uint16_t lines[2][3][3] = {
		{ { '+', '-', '+' }, { '|', ' ', '|' }, { '+', '-', '+' } },
		{ { 0x250C, 0x2500, 0x2510 }, { 0x2502, ' ', 0x2502 },
		    { 0x2514, 0x2500, 0x2518 } },
	};

	foreach_pos (at, area.width, area.height) {
		const int row = at.y == 0 ? 0 : 1 + (at.y + 1 == area.height);
		const int column = at.x == 0 ? 0 : 1 + (at.x + 1 == area.width);
		const uint16_t code = lines[screen->look.unicode][row][column];
		const struct mz_glyph line = { code, { .fg = MZ_DIM_COLOR } };

		mz_screen_put(screen, area.left + at.x, area.top + at.y,
		    code == ' ' ? blank : line);
	}
}

void
mz_screen_free(struct mz_screen *screen)
{
	mz_free(screen->glyphs);
	*screen = (struct mz_screen){ 0 };
}
