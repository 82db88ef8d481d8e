#include "tui/frame.h"

#include <errno.h>

static uint64_t
visible_width(struct mz_text line)
{
	uint64_t width = 0;

	while (line.len > 0) {
		if ((signed char)*line.at >= ' ') {
			mz_text_skip(&line, 1);
			width++;
		} else if (mz_text_take(&line, "\033[")) {
			while (line.len > 0 && mz_text_next(&line) != 'm')
				continue;
		} else {
			width += mz_char_width(mz_text_next(&line));
		}
	}
	return width;
}

void
mz_frame_end_line(struct mz_frame *frame)
{
	struct mz_list *ends = &frame->ends;
	struct mz_text line = mz_text_in(&frame->text);
	struct mz_error err = { 0 };

	mz_text_skip(
	    &line, ends->count > 0 ? (size_t)ends->items[ends->count - 2] : 0);
	if (mz_list_reserve(ends, (uint64_t)ends->count + 2, &err)) {
		ends->items[ends->count++] = frame->text.len;
		ends->items[ends->count++] = visible_width(line);
	} else {
		frame->text.error = ENOMEM;
	}
	mz_error_clear(&err);
}

void
mz_frame_add(struct mz_frame *frame, const char *line)
{
	mz_puts(&frame->text, line);
	mz_frame_end_line(frame);
}

/* The last place in a row where `spaces` spaces begin, or 0. */
static size_t
last_break(struct mz_text rest, size_t columns, size_t spaces)
{
	for (size_t at = columns; at > 0; at--)
		if (at + spaces <= rest.len &&
		    memcmp(rest.at + at, "  ", spaces) == 0)
			return at;
	return 0;
}

/* Lays a line out, breaking between fields first or else only between words.
 * Returns its rows, and writes it unless `out` is NULL. */
static uint64_t
lay_out(struct mz_sink *out, struct mz_text rest, size_t columns, bool fields)
{
	uint64_t rows = 0;

	for (; rest.len > columns; rows++) {
		size_t at = fields ? last_break(rest, columns, 2) : 0, taken;

		at = at > 0 ? at : last_break(rest, columns, 1);
		taken = at > 0 ? at : columns;
		if (out != NULL) {
			mz_put(out, rest.at, taken);
			mz_put_repeat(out, ' ', columns - taken);
		}
		mz_text_skip(&rest, taken);
		if (at > 0)
			rest = mz_text_trim_left(rest);
	}
	if (out != NULL)
		mz_put_text(out, rest);
	return rows + (rest.len > 0);
}

void
mz_frame_add_padded(
    struct mz_frame *frame, struct mz_text line, uint32_t columns)
{
	uint64_t untouched = mz_rows_for(line.len, columns),
		 fields = UINT64_MAX, words = UINT64_MAX;

	if (untouched > 1) {
		fields = lay_out(NULL, line, columns, true);
		words = lay_out(NULL, line, columns, false);
	}
	if (MZ_MIN(fields, words) <= untouched)
		lay_out(&frame->text, line, columns, fields <= words);
	else
		mz_put_text(&frame->text, line);
	mz_frame_end_line(frame);
}

struct mz_text
mz_frame_line(const struct mz_frame *frame, size_t index)
{
	const uint64_t *end = frame->ends.items + 2 * (frame->first + index);
	struct mz_text line = { mz_text_in(&frame->text).at, (size_t)*end };

	mz_text_skip(&line, frame->first + index > 0 ? (size_t)end[-2] : 0);
	return line;
}

uint64_t
mz_frame_width(const struct mz_frame *frame, size_t index)
{
	return frame->ends.items[2 * (frame->first + index) + 1];
}

uint64_t
mz_frame_rows(const struct mz_frame *frame, uint32_t columns)
{
	uint64_t rows = 0;

	for (size_t i = 0; i < mz_frame_count(frame); i++)
		rows += mz_rows_for(mz_frame_width(frame, i), columns);
	return rows;
}

void
mz_frame_fit(struct mz_frame *frame, const struct mz_view *view)
{
	for (uint64_t rows = mz_frame_rows(frame, view->columns);
	     rows > mz_view_room(view); frame->first++)
		rows -= mz_rows_for(mz_frame_width(frame, 0), view->columns);
}

void
mz_put_frame(struct mz_sink *out, const struct mz_frame *frame)
{
	if (out->error == 0)
		out->error = frame->text.error;
	for (size_t i = 0; i < mz_frame_count(frame); i++) {
		mz_put_text(out, mz_frame_line(frame, i));
		mz_putc(out, '\n');
	}
}

void
mz_frame_clear(struct mz_frame *frame)
{
	frame->text.len = frame->ends.count = frame->first = 0;
}

void
mz_frame_free(struct mz_frame *frame)
{
	mz_sink_free(&frame->text);
	mz_free(frame->ends.items);
	*frame = (struct mz_frame){ 0 };
}
