#include "tui/prose.h"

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
mz_put_prose(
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

struct mz_text
mz_take_columns(struct mz_text *text, size_t columns)
{
	const char *start = text->at;
	size_t width = 0;

	for (struct mz_text rest = *text; rest.len > 0; *text = rest) {
		width += mz_char_width(mz_text_next(&rest));
		if (width > columns)
			break;
	}
	return (struct mz_text){ start, (size_t)(text->at - start) };
}

struct mz_text
mz_take_words(struct mz_text *text, size_t columns)
{
	struct mz_text rest = *text, line = mz_take_columns(&rest, columns);
	size_t end = line.len;

	while (rest.len > 0 && end > 0 && line.at[end] != ' ')
		end--;
	line.len = end > 0 ? end : line.len;
	mz_text_skip(text, line.len);
	if (line.len == 0 && text->len > 0)
		mz_text_next(text);
	*text = mz_text_trim_left(*text);
	return mz_text_trim_right(line);
}

void
mz_frame_add_wrapped(struct mz_frame *frame, const struct mz_look *look,
    struct mz_text text, size_t columns, size_t indent)
{
	size_t margin = 0;

	do {
		mz_put_repeat(&frame->text, ' ', margin);
		mz_put_prose(
		    &frame->text, look, mz_take_words(&text, columns - margin));
		mz_frame_end_line(frame);
		margin = MZ_MIN(indent, columns / 2);
	} while (text.len > 0);
}
