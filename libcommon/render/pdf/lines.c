#include "render/pdf/book.h"

#include <wchar.h>

#include "base/wrap.h"

#define ELLIPSIS "..."

/* The first baseline is this share of the font size below the top, which leaves
 * room for accents. */
#define ASCENT 0.95

/* In Chinese and Japanese, no line begins with one of these marks. */
#define CLOSING_MARKS L"、。，．！？：；）」』】》〉”’…ー,.!?:;)"

/* A rule is cut at the margin if this many of its marks fit before that. */
#define SHORTEST_CUT_RULE 8U

/* Korean is as wide as Chinese, but has spaces between its words. */
bool
mz_starts_unspaced(struct mz_text text)
{
	const uint32_t code = text.len > 0 ? mz_text_next_composed(&text) : ' ';

	return mz_char_width(code) > 1 && (code < 0xAC00 || code > 0xD7A3);
}

/* Returns how many bytes of a rule lie past the `fitting` bytes of a text, or 0
 * if there is no rule to cut there. */
static size_t
rule_overhang(struct mz_text text, size_t fitting)
{
	size_t start = fitting, end = fitting;

	if (fitting == text.len || strchr(MZ_RULE_MARKS, text.at[end]) == NULL)
		return 0;
	while (start > 0 && text.at[start - 1] == text.at[fitting])
		start--;
	if (fitting - start < SHORTEST_CUT_RULE)
		return 0;
	while (end < text.len && text.at[end] == text.at[fitting])
		end++;
	return end - fitting;
}

struct mz_text
mz_break_line(struct mz_pdf *pdf, struct mz_text *text, double width)
{
	struct mz_text rest = *text, line = { text->at, 0 };
	size_t fitting = 0, overhang;

	while (rest.len > 0) {
		const struct mz_text last = mz_text_characters(&rest, 1);
		struct mz_text next = rest;

		width -= mz_pdf_text_width(pdf, last);
		if (width < 0 && fitting > 0)
			break;
		fitting += last.len;
		if (rest.len == 0 || *rest.at == ' ' ||
		    ((mz_starts_unspaced(last) || mz_starts_unspaced(rest)) &&
			wcschr(CLOSING_MARKS,
			    (wchar_t)mz_text_next_composed(&next)) == NULL))
			line.len = fitting;
	}
	overhang = rule_overhang(*text, fitting);
	if (line.len == 0 || overhang > 0)
		line.len = fitting;
	mz_text_skip(text, line.len + overhang);
	*text = mz_text_trim_left(*text);
	return mz_text_trim_right(line);
}

/* Does what mz_draw_lines() does, for a text with no newline that is `down`
 * from the top. */
static double
draw_line(struct mz_pdf_page *page, struct mz_text text,
    struct mz_fitting fitting, const struct mz_point *top, double down)
{
	const double whole = MZ_MAX(mz_pdf_text_width(page->pdf, text), 1);
	const double shrunk = MZ_MIN(fitting.size, fitting.width / whole);
	const double size = MZ_MAX(shrunk,
	    MZ_MAX(fitting.least_share * fitting.size, fitting.least_size));
	const double room = size > shrunk ? fitting.width / size : whole + 1;
	struct mz_sink line = { 0 };
	unsigned count = 0;

	for (; text.len > 0 && count < fitting.most_lines; count++) {
		const bool is_cut = count + 1 == fitting.most_lines &&
		    mz_pdf_text_width(page->pdf, text) > room;
		const struct mz_text dots = mz_text_of(is_cut ? ELLIPSIS : "");
		const double left = room - mz_pdf_text_width(page->pdf, dots);
		const double baseline = (ASCENT + count * MZ_LEADING) * size;

		line.len = 0;
		mz_put_text(&line, mz_break_line(page->pdf, &text, left));
		mz_put_text(&line, dots);
		if (top != NULL)
			page->canvas.label(&page->canvas,
			    (struct mz_point){
				top->x, top->y + down + baseline },
			    size, mz_text_in(&line));
	}
	mz_sink_inherit_error(&page->content, &line);
	mz_sink_free(&line);
	return (MZ_MAX(count, 1) * MZ_LEADING + fitting.spacing) * size;
}

double
mz_draw_lines(struct mz_pdf_page *page, struct mz_text text,
    struct mz_fitting fitting, const struct mz_point *top)
{
	double height = 0;

	for (; text.len > 0; fitting.size = fitting.later_size)
		height +=
		    draw_line(page, mz_text_line(&text), fitting, top, height);
	return height;
}
