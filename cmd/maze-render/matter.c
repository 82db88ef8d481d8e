#include "options.h"

#include <wchar.h>

#include "base/wrap.h"
#include "cli/input.h"
#include "codec/helvetica.h"

#define TAB_STOP 8U

/* A tab is at least this many spaces, so that it still parts two fields. */
#define NARROWEST_TAB 3U

/* These are the end-of-file mark of DOS, a soft hyphen, a space of no width,
 * and the byte-order mark that joining two files leaves. */
#define INVISIBLE L"\x1A\xAD\x200B\xFEFF"

static bool
put_plain(struct mz_sink *text, struct mz_text rest, bool is_unicode)
{
	for (size_t column = 0; rest.len > 0;) {
		const uint32_t code = is_unicode ?
		    mz_text_next_composed(&rest) :
		    mz_windows_1252((uint8_t)*rest.at);

		mz_text_skip(&rest, !is_unicode);
		if (code == '\r')
			mz_text_take(&rest, "\n");
		if (mz_is_line_end(code)) {
			while (
			    text->len > 0 && text->data[text->len - 1] == ' ')
				text->len--;
			mz_putc(text, code == '\f' ? '\f' : '\n');
			column = 0;
		} else if (code == '\t') {
			mz_put_repeat(text, ' ',
			    MZ_MAX(
				TAB_STOP - column % TAB_STOP, NARROWEST_TAB));
			column = 0;
		} else if (code == 0 ||
		    wcschr(INVISIBLE, (wchar_t)code) == NULL) {
			if (mz_is_control(code) || !mz_is_unicode(code))
				return false;
			mz_put_char(text, code);
			column += mz_char_width(code);
		}
	}
	return true;
}

bool
clean_matter(struct mz_source *source, struct mz_sink *text)
{
	struct mz_text all;

	mz_source_decode(source);
	all = mz_source_ahead(source, MZ_MAX_TEXT + 1);
	if (all.len > MZ_MAX_TEXT)
		return mz_refuse(
		    source->err, "the text is past " MZ_TEXT_LIMIT);
	if (mz_text_take(&all, "{\\rtf") || mz_text_take(&all, "%PDF-") ||
	    !put_plain(
		text, all, source->has_byte_order_mark || mz_text_is_utf8(all)))
		return mz_refuse(source->err,
		    "this is not plain text: save it as text, in UTF-8");
	text->len = mz_text_trim_right(mz_text_in(text)).len;
	mz_sink_string(text);
	return mz_sink_check(text, source->err);
}

bool
read_matter(struct cli_destination *destination, const char *path,
    struct mz_sink *store, const char **text)
{
	struct cli_input input;

	if (path == NULL)
		return true;
	if (!cli_open_side_input(
		&input, destination, path, "the mazes and a text"))
		return false;
	if (clean_matter(&input.source, store))
		*text = store->data;
	return cli_input_close(&input);
}
