/* Incremental repainting: of screens cell by cell, and of frames line by
 * line. */
#include "tui/scene.h"

#include <stdio.h>

#include "base/wrap.h"

/* Screens of cells. */

/* The terminal's current cursor position and attributes. */
struct cursor {
	struct mz_sink *out;
	const struct mz_look *look;
	uint32_t x, y;
	struct mz_attr attr;
};

static bool
same_attr(struct mz_attr a, struct mz_attr b)
{
	return a.fg == b.fg && a.bg == b.bg && a.effects == b.effects;
}

/* SGR escapes are written even on a screen without colour: mz_screen_put() has
 * already removed the colours, and bold or reverse must still show. */
static void
set_attr(struct cursor *cursor, struct mz_attr attr)
{
	const struct mz_look look = { .color = true,
		.few_colors = cursor->look->few_colors };
	char fg[16] = "", bg[16] = "", codes[48];

	if (same_attr(attr, cursor->attr))
		return;
	if (attr.fg != 0)
		snprintf(fg, sizeof fg, ";38;5;%u", attr.fg);
	if (attr.bg != 0)
		snprintf(bg, sizeof bg, ";48;5;%u", attr.bg);
	snprintf(codes, sizeof codes, "%s%s%s%s%s",
	    attr.effects & MZ_BOLD ? ";1" : "",
	    attr.effects & MZ_UNDERLINE ? ";4" : "",
	    attr.effects & MZ_REVERSE ? ";7" : "", fg, bg);
	mz_put_color(cursor->out, &look, *codes != '\0' ? codes + 1 : NULL);
	cursor->attr = attr;
}

static const struct mz_glyph blank = { .code = ' ' };

static bool
is_ascii_graphic(struct mz_glyph glyph)
{
	return glyph.code > ' ' && glyph.code <= '~';
}

/* Returns the column after the phrase at `start`. A phrase is ASCII words
 * joined by single spaces, such as "moves 12", or any other single
 * character. */
static uint32_t
end_of_phrase(const struct mz_glyph *row, uint32_t columns, uint32_t start)
{
	uint32_t end = start + 1;

	while (end < columns && is_ascii_graphic(row[end - 1])) {
		const uint32_t next = end + (row[end].code == ' ');

		if (next == columns || !is_ascii_graphic(row[next]))
			break;
		end = next + 1;
	}
	return end;
}

static void
put_glyph(struct cursor *cursor, uint32_t x, uint32_t y, struct mz_glyph glyph)
{
	if (x != cursor->x || y != cursor->y)
		mz_putf(cursor->out, "\033[%lu;%luH", y + 1UL, x + 1UL);
	set_attr(cursor, glyph.attr);
	mz_put_char(cursor->out, glyph.code);
	cursor->x = x + mz_char_width(glyph.code);
	cursor->y = y;
}

/* A phrase is written whole, so that it makes sense to a screen reader, or to a
 * script that watches the bytes. The old screen is NULL if it was blank. */
static void
paint_row(struct cursor *cursor, const struct mz_screen *old,
    const struct mz_screen *screen, uint32_t y)
{
	const struct mz_glyph *row = mz_glyph_at(screen, 0, y);

	for (uint32_t x = 0, end; x < screen->columns; x = end) {
		bool changed = false;

		end = end_of_phrase(row, screen->columns, x);
		for (uint32_t i = x; i < end && !changed; i++) {
			const struct mz_glyph *was =
			    old != NULL ? mz_glyph_at(old, i, y) : &blank;

			changed = row[i].code != was->code ||
			    !same_attr(row[i].attr, was->attr);
		}
		for (; changed && x < end; x++)
			if (row[x].code != 0)
				put_glyph(cursor, x, y, row[x]);
	}
}

void
mz_paint_screen(struct mz_screen_painter *painter, struct mz_screen *screen,
    struct mz_sink *out)
{
	const struct mz_screen old = painter->shown;
	const bool is_valid = painter->is_valid &&
	    old.columns == screen->columns && old.rows == screen->rows;
	struct cursor cursor = { out, &screen->look, UINT32_MAX, 0, { 0 } };

	if (!is_valid)
		mz_puts(out, MZ_CLEAR_SCREEN);
	for (uint32_t y = 0; y < screen->rows; y++)
		paint_row(&cursor, is_valid ? &old : NULL, screen, y);
	set_attr(&cursor, blank.attr);
	*painter = (struct mz_screen_painter){ *screen, true };
	*screen = old;
}

/* Frames of lines. */

#define GO_TO_ROW "\033[%llu;1H"
#define ERASE_TO_END "\033[K"

static bool
differs(const struct mz_frame *old, const struct mz_frame *new, size_t index)
{
	return index >= old->count ||
	    !mz_text_equals(
		mz_frame_line(old, index), mz_frame_line(new, index));
}

static bool
any_differs(const struct mz_frame *old, const struct mz_frame *new)
{
	for (size_t i = 0; i < new->count; i++)
		if (differs(old, new, i))
			return true;
	return old->count != new->count;
}

/* After a resize the terminal may have moved anything anywhere, so every row is
 * then written or erased. A line that exactly fills its last row gets no
 * ERASE_TO_END, which would erase its last character. */
static void
paint_addressed(struct mz_painter *painter, const struct mz_frame *frame,
    const struct mz_view *view, struct mz_sink *out)
{
	const struct mz_frame *old = &painter->shown;
	const uint64_t height = mz_frame_rows(frame, view->columns);
	const bool resized =
	    painter->columns != view->columns || painter->rows != view->rows;
	const bool screen_unknown =
	    painter->begun && (painter->dirty || resized);
	const uint64_t last =
	    screen_unknown ? view->rows : MZ_MIN(painter->used, view->rows);
	const bool any_wraps = height > frame->count ||
	    mz_frame_rows(old, view->columns) > old->count;
	const bool repaint_all = !painter->begun || screen_unknown ||
	    (any_wraps && any_differs(old, frame));
	bool wrote = repaint_all || painter->used > height;
	unsigned long long row = 1;

	if (!painter->begun)
		mz_puts(out, MZ_CLEAR_SCREEN);
	for (unsigned long long spare = height + 1; spare <= last; spare++)
		mz_putf(out, GO_TO_ROW ERASE_TO_END, spare);
	for (size_t i = 0; i < frame->count; i++) {
		uint64_t width = frame->lines[i].width;

		if (repaint_all || differs(old, frame, i)) {
			mz_putf(out, GO_TO_ROW, row);
			mz_put_text(out, mz_frame_line(frame, i));
			if (width == 0 || width % view->columns != 0)
				mz_puts(out, ERASE_TO_END);
			wrote = true;
		}
		row += mz_rows_for(width, view->columns);
	}
	if (wrote)
		mz_putf(out, GO_TO_ROW, row);
	painter->used = height;
}

void
mz_paint(struct mz_painter *painter, struct mz_frame *frame,
    const struct mz_view *view, struct mz_sink *out)
{
	struct mz_frame spare = painter->shown;

	mz_sink_inherit_error(out, &frame->text);
	if (view->columns > 0) {
		paint_addressed(painter, frame, view, out);
	} else if (painter->dirty || any_differs(&painter->shown, frame)) {
		if (painter->frame_prefix != NULL)
			mz_puts(out, painter->frame_prefix);
		mz_put_frame(out, frame);
	}
	painter->shown = *frame;
	painter->columns = view->columns;
	painter->rows = view->rows;
	painter->begun = true;
	painter->dirty = false;
	*frame = spare;
	mz_frame_clear(frame);
}

void
mz_paint_ending(struct mz_painter *painter, const struct mz_scene *scene,
    enum mz_scene_state state, bool goodbye, struct mz_view view,
    struct mz_sink *out)
{
	const bool can_repaint = view.columns > 0;
	const size_t columns =
	    scene->wraps && can_repaint ? view.columns : SIZE_MAX;
	const bool needs_summary = can_repaint || !goodbye;
	struct mz_frame lines = { 0 }, frame = { 0 };

	/* Where nothing can be repainted, a goodbye goes under the summary that
	 * is already there. */
	if (needs_summary && state != MZ_SCENE_INTERRUPTED) {
		mz_frame_end_line(&lines);
		scene->summary(scene->self, &view, &lines);
	}
	if (needs_summary && state == MZ_SCENE_FINISHED) {
		mz_frame_end_line(&lines);
		mz_frame_add_wrapped(&lines, &view.look,
		    mz_text_of("Press any key to exit..."), columns, 0);
	}
	if (state == MZ_SCENE_INTERRUPTED || goodbye) {
		mz_frame_end_line(&lines);
		mz_frame_add(&lines, "Goodbye!");
	}
	if (can_repaint) {
		view.reserved =
		    (uint32_t)mz_frame_rows(&lines, view.columns) + 1;
		scene->frame(scene->self, &view, &frame);
		mz_paint(painter, &frame, &view, out);
	}
	mz_put_frame(out, &lines);

	/* The next frame erases those lines. Any that did not fit have scrolled
	 * the screen. */
	painter->used += mz_frame_rows(&lines, painter->columns);
	if (painter->columns > 0 && painter->used >= painter->rows)
		painter->dirty = true;
	mz_frame_free(&frame);
	mz_frame_free(&lines);
}
