#include "tui/screen_painter.h"

#include <stdio.h>

#include "tui/painter.h"

/* What the terminal has been told so far. */
struct cursor {
	struct mz_sink *out;
	const struct mz_look *look;
	struct mz_pos pos;
	struct mz_tint tint;
};

static bool
same_tint(struct mz_tint a, struct mz_tint b)
{
	return a.ink == b.ink && a.paper == b.paper && a.effects == b.effects;
}

/* Escapes are written even on a screen without colour. Its tints have lost
 * their colours already, and their effects must still show. */
static void
use_tint(struct cursor *cursor, struct mz_tint tint)
{
	const struct mz_look look = { .color = true,
		.few_colors = cursor->look->few_colors };
	char ink[16] = "", paper[16] = "", codes[48];

	if (same_tint(tint, cursor->tint))
		return;
	if (tint.ink != 0)
		snprintf(ink, sizeof ink, ";38;5;%u", tint.ink);
	if (tint.paper != 0)
		snprintf(paper, sizeof paper, ";48;5;%u", tint.paper);
	snprintf(codes, sizeof codes, "%s%s%s%s%s",
	    tint.effects & MZ_BOLD ? ";1" : "",
	    tint.effects & MZ_UNDERLINE ? ";4" : "",
	    tint.effects & MZ_REVERSE ? ";7" : "", ink, paper);
	mz_put_color(cursor->out, &look, *codes != '\0' ? codes + 1 : NULL);
	cursor->tint = tint;
}

static void
put_glyph(struct cursor *cursor, struct mz_pos pos, struct mz_glyph glyph)
{
	if (!mz_pos_equals(pos, cursor->pos))
		mz_putf(cursor->out, "\033[%lu;%luH", pos.y + 1UL, pos.x + 1UL);
	use_tint(cursor, glyph.tint);
	mz_put_char(cursor->out, glyph.code);
	cursor->pos =
	    (struct mz_pos){ pos.x + mz_char_width(glyph.code), pos.y };
}

static const struct mz_glyph blank = { .code = ' ' };

static bool
is_lettering(const struct mz_screen *screen, uint32_t x, uint32_t y)
{
	const uint32_t code = x < screen->columns ?
	    mz_glyph_at(screen, (struct mz_pos){ x, y })->code :
	    ' ';

	return code > ' ' && code <= '~';
}

/* Words that single spaces join, such as "moves 12", are a phrase, and so is
 * any other character by itself. Returns the column after one. */
static uint32_t
end_of_phrase(const struct mz_screen *screen, struct mz_pos start)
{
	uint32_t end = start.x + 1;

	while (is_lettering(screen, end - 1, start.y)) {
		if (is_lettering(screen, end, start.y))
			end++;
		else if (is_lettering(screen, end + 1, start.y) &&
		    mz_glyph_at(screen, (struct mz_pos){ end, start.y })
			    ->code == ' ')
			end += 2;
		else
			break;
	}
	return end;
}

/* The old screen is NULL if it was blank. */
static bool
has_changed(const struct mz_screen *old, const struct mz_screen *screen,
    struct mz_pos pos, uint32_t end)
{
	for (; pos.x < end; pos.x++) {
		const struct mz_glyph *now = mz_glyph_at(screen, pos);
		const struct mz_glyph *before =
		    old != NULL ? mz_glyph_at(old, pos) : &blank;

		if (now->code != before->code ||
		    !same_tint(now->tint, before->tint))
			return true;
	}
	return false;
}

/* A phrase is written whole, so that it makes sense to a screen reader, or to a
 * script that watches the bytes. */
static void
paint_row(struct cursor *cursor, const struct mz_screen *old,
    const struct mz_screen *screen, uint32_t y)
{
	for (struct mz_pos pos = { 0, y }; pos.x < screen->columns;) {
		const uint32_t end = end_of_phrase(screen, pos);
		const bool is_due = has_changed(old, screen, pos, end);

		for (; pos.x < end; pos.x++)
			if (is_due && mz_glyph_at(screen, pos)->code != 0)
				put_glyph(
				    cursor, pos, *mz_glyph_at(screen, pos));
	}
}

void
mz_paint_screen(struct mz_screen_painter *painter, struct mz_screen *screen,
    struct mz_sink *out)
{
	const struct mz_screen old = painter->shown;
	const bool is_known = painter->is_known &&
	    old.columns == screen->columns && old.rows == screen->rows;
	struct cursor cursor = { out, &screen->look, { UINT32_MAX, 0 }, { 0 } };

	if (!is_known)
		mz_puts(out, MZ_CLEAR_SCREEN);
	for (uint32_t y = 0; y < screen->rows; y++)
		paint_row(&cursor, is_known ? &old : NULL, screen, y);
	use_tint(&cursor, blank.tint);
	*painter = (struct mz_screen_painter){ *screen, true };
	*screen = old;
}
