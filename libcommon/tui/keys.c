/* Decodes keys, including the escape sequences of xterm, rxvt and the Linux
 * console. */
#include "tui/keys.h"

#include <ctype.h>

#define ESC '\033'

static enum mz_key
take_plain_key(struct mz_text *bytes)
{
	const char byte = *bytes->at;

	mz_text_skip(bytes, 1);
	if (byte >= ' ' && byte <= '~')
		return (enum mz_key)tolower(byte);
	if (byte == '\r' || byte == '\n')
		return MZ_KEY_ENTER;
	if (byte == MZ_CTRL_C)
		return MZ_KEY_INTERRUPT;
	if (byte == ESC)
		return MZ_KEY_ESCAPE;
	return byte == MZ_CTRL_Z ? MZ_KEY_SUSPEND : MZ_KEY_OTHER;
}

enum mz_key
mz_wasd_as_arrow(enum mz_key key)
{
	static const enum mz_key letters[MZ_ARROWS] = { 'w', 'd', 's', 'a' };

	for (unsigned i = 0; i < MZ_ARROWS; i++)
		if (key == letters[i])
			return MZ_KEY_UP + i;
	return key;
}

static enum mz_key
sequence_key(bool bracket, struct mz_text parameters, char final)
{
	static const enum mz_key arrows[] = { MZ_KEY_UP, MZ_KEY_DOWN,
		MZ_KEY_RIGHT, MZ_KEY_LEFT };

	if (final >= 'A' && final <= 'D' && parameters.len == 0)
		return arrows[final - 'A'];

	/* For Shift, xterm adds a parameter and rxvt lowers the letter. */
	if (final >= 'A' && final <= 'D' &&
	    (mz_text_is(parameters, "1;2") || mz_text_is(parameters, "2")))
		return arrows[final - 'A'] + MZ_ARROWS;
	if (final >= 'a' && final <= 'd' && parameters.len == 0 && bracket)
		return arrows[final - 'a'] + MZ_ARROWS;
	return MZ_KEY_OTHER;
}

/* Consumes a terminal's reply, such as ESC ] ... BEL. A reply arrives in one
 * read, so one with no terminator must have been typed. Only the Esc is then
 * consumed. */
static enum mz_key
take_reply(struct mz_text *bytes)
{
	struct mz_text rest;

	mz_text_skip(bytes, 1);
	if (*bytes->at == '\0' || strchr("]P_^", *bytes->at) == NULL)
		return MZ_KEY_ESCAPE;
	for (rest = *bytes;
	     rest.len > 0 && *rest.at != '\a' && *rest.at != ESC;)
		mz_text_skip(&rest, 1);
	if (!mz_text_take(&rest, "\a") && !mz_text_take(&rest, "\033\\"))
		return MZ_KEY_ESCAPE;
	*bytes = rest;
	return MZ_KEY_OTHER;
}

/* Consumes ESC [ or ESC O, any parameter bytes, and the final byte. The Linux
 * console's function keys have a second bracket. A shifted rxvt key, such as
 * ESC [ 3 $, is a special case: ECMA-48 does not allow `$` as a final byte. */
static enum mz_key
take_sequence(struct mz_text *bytes, bool stale)
{
	const char *at = bytes->at;
	size_t end = 2;
	enum mz_key key = MZ_KEY_OTHER;

	while (end < bytes->len && mz_is_digit(at[end]))
		end++;
	if (at[1] == '[' && end > 2 && end < bytes->len && at[end] == '$') {
		mz_text_skip(bytes, end + 1);
		return key;
	}
	if (bytes->len > 2 && at[1] == '[' && at[2] == '[')
		end++;
	while (end < bytes->len && at[end] >= ' ' && at[end] < '@')
		end++;
	if (end == bytes->len && !stale)
		return MZ_KEY_NONE;
	if (end < bytes->len && at[end] >= '@' && at[end] <= '~') {
		key = sequence_key(
		    at[1] == '[', (struct mz_text){ at + 2, end - 2 }, at[end]);
		end++;
	}
	mz_text_skip(bytes, end);
	return key;
}

static bool
opens_sequence(char byte)
{
	return byte == '[' || byte == 'O';
}

/* For Alt, some terminals put a second Esc before a key's own sequence. */
static enum mz_key
take_after_two_escapes(struct mz_text *bytes, bool stale)
{
	struct mz_text rest = *bytes;

	mz_text_skip(&rest, 1);
	if (rest.len == 1 && !stale)
		return MZ_KEY_NONE;
	if (rest.len == 1 || !opens_sequence(rest.at[1])) {
		*bytes = rest;
		return MZ_KEY_ESCAPE;
	}
	if (take_sequence(&rest, stale) == MZ_KEY_NONE)
		return MZ_KEY_NONE;
	*bytes = rest;
	return MZ_KEY_OTHER;
}

enum mz_key
mz_take_key(struct mz_text *bytes, bool stale)
{
	if (bytes->len == 0 || (bytes->len == 1 && *bytes->at == ESC && !stale))
		return MZ_KEY_NONE;
	if (mz_text_take(bytes, "\r\n"))
		return MZ_KEY_ENTER;
	if (*bytes->at != ESC || bytes->len == 1)
		return take_plain_key(bytes);
	if (bytes->at[1] == ESC)
		return take_after_two_escapes(bytes, stale);
	if (opens_sequence(bytes->at[1]))
		return take_sequence(bytes, stale);
	return take_reply(bytes);
}

enum mz_key
mz_take_vi_key(struct mz_text *bytes)
{
	static const char *const arrows[] = { "k", "l", "j", "h", "K", "L", "J",
		"H" };

	for (unsigned i = 0; i < MZ_COUNT(arrows); i++)
		if (mz_text_take(bytes, arrows[i]))
			return MZ_KEY_UP + i;
	if (mz_text_take(bytes, "i") || mz_text_take(bytes, "I"))
		return 'h';
	return MZ_KEY_NONE;
}
