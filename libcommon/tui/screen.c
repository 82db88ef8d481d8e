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
    struct mz_screen *screen, struct mz_pos pos, struct mz_glyph glyph)
{
	struct mz_glyph *at;

	if (pos.x >= screen->columns || pos.y >= screen->rows)
		return;
	at = mz_glyph_at(screen, pos);
	if (at->code == 0)
		at[-1].code = ' ';
	if (pos.x + 1 < screen->columns && at[1].code == 0)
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
		mz_screen_put(screen,
		    (struct mz_pos){ area.left + at.x, area.top + at.y },
		    glyph);
}

static void
put_character(struct mz_screen *screen, struct mz_pos pos, unsigned width,
    struct mz_glyph glyph)
{
	const bool can_be_shown = glyph.code < 0x80 || screen->look.unicode;

	if (!can_be_shown)
		glyph.code = (uint32_t)mz_ascii_for(glyph.code);
	mz_screen_fill(
	    screen, (struct mz_area){ pos.x, pos.y, width, 1 }, glyph);
	if (width == 2 && can_be_shown)
		mz_glyph_at(screen, pos)[1].code = 0;
}

void
mz_screen_write(struct mz_screen *screen, struct mz_pos pos, uint32_t width,
    struct mz_text text, struct mz_attr attr)
{
	const uint64_t end = MZ_MIN((uint64_t)pos.x + width, screen->columns);

	while (text.len > 0 && pos.y < screen->rows) {
		const uint32_t code = mz_text_next(&text);
		const unsigned columns = mz_char_width(code);

		if (columns == 0 || mz_steers_terminal(code) ||
		    !mz_is_unicode(code))
			continue;
		if (pos.x + columns > end)
			break;
		put_character(
		    screen, pos, columns, (struct mz_glyph){ code, attr });
		pos.x += columns;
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

	mz_screen_write(
	    screen, (struct mz_pos){ line.left, row }, line.width, text, attr);
}

/* Returns 0 for the first of `count` indices, 2 for the last, and else 1. */
static unsigned
edge_index(uint32_t index, uint32_t count)
{
	return index == 0 ? 0 : index + 1 == count ? 2 : 1;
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
		const uint16_t *row =
		    lines[screen->look.unicode][edge_index(at.y, area.height)];
		const struct mz_glyph line = {
			row[edge_index(at.x, area.width)],
			{ .fg = MZ_DIM_COLOR }
		};

		mz_screen_put(screen,
		    (struct mz_pos){ area.left + at.x, area.top + at.y },
		    line.code == ' ' ? blank : line);
	}
}

void
mz_screen_free(struct mz_screen *screen)
{
	mz_free(screen->glyphs);
	*screen = (struct mz_screen){ 0 };
}
