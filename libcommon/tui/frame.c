/* Builds frames line by line, and measures, wraps and fits them. */
#include "tui/frame.h"

#include <errno.h>

#include "base/wrap.h"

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
	const size_t start =
	    frame->count > 0 ? frame->lines[frame->count - 1].end : 0;
	struct mz_text line = mz_text_in(&frame->text);
	struct mz_error err = { 0 };

	mz_text_skip(&line, start);
	if (!MZ_APPEND(frame->lines, frame->count, frame->cap, &err,
		(struct mz_line_extent){
		    start, frame->text.len, visible_width(line) })) {
		frame->text.error = ENOMEM;
		mz_error_clear(&err);
	}
}

void
mz_frame_add(struct mz_frame *frame, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	mz_put_va(&frame->text, format, args);
	va_end(args);
	mz_frame_end_line(frame);
}

/* Counts the rows that a line wraps to, and writes them if `out` is set. With
 * `by_fields`, a row ends at the last double space that fits, if any does. */
static uint64_t
pad_rows(
    struct mz_sink *out, struct mz_text rest, size_t columns, bool by_fields)
{
	uint64_t rows = 0;

	for (; rest.len > columns; rows++) {
		size_t end = by_fields ? MZ_MIN(columns, rest.len - 2) : 0;
		struct mz_text row;

		while (end > 0 && memcmp(rest.at + end, "  ", 2) != 0)
			end--;
		row = mz_take_words(&rest, mz_columns(end > 0 ? end : columns));
		if (out != NULL) {
			mz_put_text(out, row);
			mz_put_repeat(out, ' ', columns - mz_text_width(row));
		}
	}
	if (out != NULL)
		mz_put_text(out, rest);
	return rows + (rest.len > 0);
}

void
mz_frame_add_padded(
    struct mz_frame *frame, struct mz_text line, uint32_t columns)
{
	const uint64_t unpadded = mz_rows_for(line.len, columns);
	uint64_t by_fields = UINT64_MAX, by_words = UINT64_MAX;

	if (unpadded > 1) {
		by_fields = pad_rows(NULL, line, columns, true);
		by_words = pad_rows(NULL, line, columns, false);
	}
	if (MZ_MIN(by_fields, by_words) <= unpadded)
		pad_rows(&frame->text, line, columns, by_fields <= by_words);
	else
		mz_put_text(&frame->text, line);
	mz_frame_end_line(frame);
}

struct mz_text
mz_frame_line(const struct mz_frame *frame, size_t index)
{
	const struct mz_line_extent *line = &frame->lines[index];

	return (struct mz_text){ mz_text_in(&frame->text).at + line->start,
		line->end - line->start };
}

uint64_t
mz_frame_rows(const struct mz_frame *frame, uint32_t columns)
{
	uint64_t rows = 0;

	for (size_t i = 0; i < frame->count; i++)
		rows += mz_rows_for(frame->lines[i].width, columns);
	return rows;
}

void
mz_frame_fit(struct mz_frame *frame, const struct mz_view *view)
{
	while (mz_frame_rows(frame, view->columns) > mz_view_room(view))
		memmove(frame->lines, frame->lines + 1,
		    --frame->count * sizeof *frame->lines);
}

void
mz_frame_add_maze(struct mz_frame *frame, const struct mz_maze *maze,
    const struct mz_sketch_view *view, const struct mz_look *look,
    struct mz_pos corner, struct mz_pos size)
{
	struct mz_sink marks = { 0 };
	char *row = mz_sink_room(&marks, size.x);

	for (uint32_t y = 0; row != NULL && y < size.y; y++, corner.y++) {
		if (maze->graph != NULL)
			mz_sketch_marks(view, corner, size.x, row);
		else
			for (uint32_t x = 0; x < size.x; x++)
				row[x] = (char)view->mark(
				    view->context, mz_node_at(corner) + x);
		mz_put_marks(&frame->text, look, &maze->grid, corner,
		    (struct mz_text){ row, size.x });
		mz_frame_end_line(frame);
	}
	mz_sink_inherit_error(&frame->text, &marks);
	mz_sink_free(&marks);
}

void
mz_put_frame(struct mz_sink *out, const struct mz_frame *frame)
{
	mz_sink_inherit_error(out, &frame->text);
	for (size_t i = 0; i < frame->count; i++) {
		mz_put_text(out, mz_frame_line(frame, i));
		mz_putc(out, '\n');
	}
}

void
mz_frame_clear(struct mz_frame *frame)
{
	frame->text.len = frame->count = 0;
}

void
mz_frame_free(struct mz_frame *frame)
{
	mz_sink_free(&frame->text);
	mz_free(frame->lines);
	*frame = (struct mz_frame){ 0 };
}

char
mz_ascii_for(uint32_t code)
{
	static const char latin[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPs"
				    "aaaaaaaceeeeiiiidnooooo/ouuuuypy";

	if (code >= 0xC0 && code <= 0xFF)
		return latin[code - 0xC0];
	if (code >= 0x2010 && code <= 0x2015)
		return '-';
	if (code >= 0x2018 && code <= 0x201F)
		return code < 0x201C ? '\'' : '"';
	if (code >= 0x2500 && code <= 0x25FF)
		return code < 0x2580 ? '+' : '#';
	return '?';
}

void
mz_put_displayable(
    struct mz_sink *out, const struct mz_look *look, struct mz_text text)
{
	while (text.len > 0) {
		const uint32_t code = mz_text_next(&text);

		if (code < 0x80 || look->unicode)
			mz_put_char(out, code);
		else
			mz_put_repeat(
			    out, mz_ascii_for(code), mz_char_width(code));
	}
}

void
mz_frame_add_wrapped(struct mz_frame *frame, const struct mz_look *look,
    struct mz_text text, size_t columns, size_t indent)
{
	size_t margin = 0;

	do {
		mz_put_repeat(&frame->text, ' ', margin);
		mz_put_displayable(&frame->text, look,
		    mz_take_words(&text, mz_columns(columns - margin)));
		mz_frame_end_line(frame);
		margin = MZ_MIN(indent, columns / 2);
	} while (text.len > 0);
}
