#include "render/pdf/lines.h"

#define DOTS "..."

/* The first baseline is so far below the top, which leaves room for accents. */
#define ASCENT 0.95

/* Takes off as many words as fit a width at size 1, or else part of one. */
static struct mz_text
take_line(struct mz_pdf_fonts *fonts, struct mz_text *text, double room,
    bool by_words)
{
	struct mz_text line = { text->at, 0 }, rest = *text;
	size_t last_space = 0;

	while (rest.len > 0) {
		struct mz_text character = rest;

		if (mz_text_next(&rest) == ' ')
			last_space = line.len;
		character.len -= rest.len;
		room -= mz_pdf_text_width(fonts, character);
		if (room < 0)
			break;
		line.len += character.len;
	}
	if (room < 0 && by_words && last_space > 0)
		line.len = last_space;
	mz_text_skip(text, line.len);
	*text = mz_text_trim_left(*text);
	return line;
}

struct mz_lines
mz_fit_lines(
    struct mz_pdf_fonts *fonts, struct mz_text text, struct mz_fitting fitting)
{
	const double width = mz_pdf_text_width(fonts, text);
	struct mz_lines lines = { { text }, text.len > 0, fitting.size, false };
	double room;

	if (width * fitting.size <= fitting.width)
		return lines;
	lines.size = fitting.width / width;
	if (lines.size >= fitting.least_size)
		return lines;
	lines.size = fitting.least_size;
	room = fitting.width / lines.size;
	for (lines.count = 0;
	     text.len > 0 && lines.count + 1 < fitting.most_lines;
	     lines.count++)
		lines.lines[lines.count] = take_line(fonts, &text, room, true);
	lines.is_cut = mz_pdf_text_width(fonts, text) > room;
	if (lines.is_cut)
		room -= mz_pdf_text_width(fonts, mz_text_of(DOTS));
	if (text.len > 0)
		lines.lines[lines.count++] =
		    take_line(fonts, &text, room, false);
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
		mz_puts(
		    &line, lines->is_cut && i + 1 == lines->count ? DOTS : "");
		page->canvas.label(
		    &page->canvas, top, lines->size, mz_text_in(&line));
	}
	mz_sink_inherit_error(&page->content, &line);
	mz_sink_free(&line);
}
