#include "tui/painter.h"

#include "base/number.h"

#define ERASE_TO_END "\033[K"

static bool
differs(const struct mz_frame *old, const struct mz_frame *new, size_t index)
{
	return index >= mz_frame_count(old) ||
	    !mz_text_equals(
		mz_frame_line(old, index), mz_frame_line(new, index));
}

static bool
any_differs(const struct mz_frame *old, const struct mz_frame *new)
{
	for (size_t i = 0; i < mz_frame_count(new); i++)
		if (differs(old, new, i))
			return true;
	return mz_frame_count(old) != mz_frame_count(new);
}

static bool
wraps(const struct mz_frame *frame, uint32_t columns)
{
	return mz_frame_rows(frame, columns) > mz_frame_count(frame);
}

static void
go_to_row(struct mz_sink *out, uint64_t row)
{
	mz_puts(out, "\033[");
	mz_put_uint(out, row);
	mz_puts(out, ";1H");
}

/* After a resize the terminal may have moved anything anywhere, so every row is
 * then written or erased. An erase after a line that fills its last row would
 * take the last character with it. */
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
	const bool repaint_all = !painter->begun || screen_unknown ||
	    (any_differs(old, frame) &&
		(wraps(old, view->columns) || wraps(frame, view->columns)));
	bool wrote = repaint_all || painter->used > height;
	uint64_t row = 1;

	if (!painter->begun)
		mz_puts(out, MZ_CLEAR_SCREEN);
	for (uint64_t surplus = height + 1; surplus <= last; surplus++) {
		go_to_row(out, surplus);
		mz_puts(out, ERASE_TO_END);
	}
	for (size_t i = 0; i < mz_frame_count(frame); i++) {
		uint64_t width = mz_frame_width(frame, i);

		if (repaint_all || differs(old, frame, i)) {
			go_to_row(out, row);
			mz_put_text(out, mz_frame_line(frame, i));
			if (width == 0 || width % view->columns != 0)
				mz_puts(out, ERASE_TO_END);
			wrote = true;
		}
		row += mz_rows_for(width, view->columns);
	}
	if (wrote)
		go_to_row(out, row);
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
		if (painter->plain_preface != NULL)
			mz_puts(out, painter->plain_preface);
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
mz_paint_below(struct mz_painter *painter, const struct mz_frame *lines,
    struct mz_sink *out)
{
	mz_put_frame(out, lines);
	painter->used += mz_frame_rows(lines, painter->columns);

	/* Lines that did not fit have scrolled the screen. */
	if (painter->columns > 0 && painter->used >= painter->rows)
		painter->dirty = true;
}
