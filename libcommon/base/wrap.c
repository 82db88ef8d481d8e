#include "base/wrap.h"

#include <locale.h>
#include <wchar.h>

/* All our text is UTF-8, whatever the user's locale is, so wcwidth() is asked
 * in a locale of our own. That is loaded only once some text needs it. */
unsigned
mz_char_width(uint32_t code)
{
	static _Thread_local locale_t utf8;
	static _Thread_local bool is_loaded;
	const uint32_t first_combining_mark = 0x300;
	locale_t callers;
	int width;

	if (code < first_combining_mark || !mz_is_unicode(code))
		return 1;
	if (!is_loaded)
		utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
	is_loaded = true;
	callers = uselocale(utf8);
	width = wcwidth((wchar_t)code);
	uselocale(callers);
	return width < 0 ? 1 : (unsigned)width;
}

size_t
mz_text_width(struct mz_text text)
{
	size_t width = 0;

	while (text.len > 0)
		width += mz_char_width(mz_text_next(&text));
	return width;
}

static double
measure_columns(void *font, struct mz_text character)
{
	(void)font;
	return mz_char_width(mz_text_next(&character));
}

struct mz_line_room
mz_columns(size_t count)
{
	return (struct mz_line_room){ (double)count, measure_columns, NULL };
}

struct mz_text
mz_take_fitting(struct mz_text *text, struct mz_line_room room)
{
	const char *start = text->at;

	for (struct mz_text rest = *text; rest.len > 0; *text = rest) {
		room.width -=
		    room.measure(room.font, mz_text_characters(&rest, 1));
		if (room.width < 0)
			break;
	}
	return (struct mz_text){ start, (size_t)(text->at - start) };
}

struct mz_text
mz_take_words(struct mz_text *text, struct mz_line_room room)
{
	struct mz_text rest = *text, line = mz_take_fitting(&rest, room);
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
