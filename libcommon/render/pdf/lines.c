/* Fits text to a width on a page. */
#include "render/pdf/book.h"

#include "base/wrap.h"

#define ELLIPSIS "..."

/* The first baseline is this share of the font size below the top, which leaves
 * room for accents. */
#define ASCENT 0.95

static double
measure_character(void *fonts, struct mz_text character)
{
	return mz_pdf_text_width(fonts, character);
}

struct mz_lines
mz_fit_lines(
    struct mz_pdf_fonts *fonts, struct mz_text text, struct mz_fitting fitting)
{
	const double width = mz_pdf_text_width(fonts, text);
	struct mz_lines lines = { { text }, text.len > 0, fitting.size, false };
	struct mz_line_room room = { 0, measure_character, fonts };

	if (width * fitting.size <= fitting.width)
		return lines;
	lines.size = fitting.width / width;
	if (lines.size >= fitting.least_size)
		return lines;
	lines.size = fitting.least_size;
	room.width = fitting.width / lines.size;
	for (lines.count = 0;
	     text.len > 0 && lines.count + 1 < fitting.most_lines;
	     lines.count++)
		lines.lines[lines.count] = mz_take_words(&text, room);
	lines.is_cut = mz_pdf_text_width(fonts, text) > room.width;
	if (lines.is_cut)
		room.width -= mz_pdf_text_width(fonts, mz_text_of(ELLIPSIS));
	if (text.len > 0)
		lines.lines[lines.count++] = mz_take_fitting(&text, room);
	return lines;
}

void
mz_draw_lines(
    struct mz_pdf_page *page, const struct mz_lines *lines, struct mz_point top)
{
	struct mz_sink line = { 0 };

	top.y += ASCENT * lines->size;
	for (unsigned i = 0; i < lines->count;
	     i++, top.y += MZ_LEADING * lines->size) {
		line.len = 0;
		mz_put_text(&line, lines->lines[i]);
		mz_puts(&line,
		    lines->is_cut && i + 1 == lines->count ? ELLIPSIS : "");
		page->canvas.label(
		    &page->canvas, top, lines->size, mz_text_in(&line));
	}
	mz_sink_inherit_error(&page->content, &line);
	mz_sink_free(&line);
}
