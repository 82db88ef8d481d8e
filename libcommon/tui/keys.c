/* Decodes keys, including the escape sequences of xterm, rxvt and the Linux
 * console. */
#include "tui/keys.h"

#define ESC '\033'

static enum mz_key
plain_key(char byte)
{
	if (byte >= 'A' && byte <= 'Z')
		return (enum mz_key)(byte - 'A' + 'a');
	if (byte >= ' ' && byte <= '~')
		return (enum mz_key)byte;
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
	switch ((int)key) {
	case 'w':
		return MZ_KEY_UP;
	case 'a':
		return MZ_KEY_LEFT;
	case 's':
		return MZ_KEY_DOWN;
	case 'd':
		return MZ_KEY_RIGHT;
	default:
		return key;
	}
}

static enum mz_key
sequence_key(bool bracket, struct mz_text parameters, char final)
{
	static const enum mz_key arrows[] = { MZ_KEY_UP, MZ_KEY_DOWN,
		MZ_KEY_RIGHT, MZ_KEY_LEFT };
	static const enum mz_key shifted[] = { MZ_KEY_SHIFT_UP,
		MZ_KEY_SHIFT_DOWN, MZ_KEY_SHIFT_RIGHT, MZ_KEY_SHIFT_LEFT };

	if (final >= 'A' && final <= 'D' && parameters.len == 0)
		return arrows[final - 'A'];

	/* For Shift, xterm adds a parameter and rxvt lowers the letter. */
	if (final >= 'A' && final <= 'D' &&
	    (mz_text_is(parameters, "1;2") || mz_text_is(parameters, "2")))
		return shifted[final - 'A'];
	if (final >= 'a' && final <= 'd' && parameters.len == 0 && bracket)
		return shifted[final - 'a'];
	return MZ_KEY_OTHER;
}

/* Returns the length of a terminal's reply, such as ESC ] ... BEL. A reply
 * arrives in one read, so one with no terminator must have been typed. The
 * result is then 1, for the Esc alone. */
static size_t
reply_size(struct mz_text bytes)
{
	if (bytes.at[1] == '\0' || strchr("]P_^", bytes.at[1]) == NULL)
		return 1;
	for (size_t at = 2; at < bytes.len; at++) {
		if (bytes.at[at] == '\a')
			return at + 1;
		if (bytes.at[at] != ESC)
			continue;
		if (at + 1 < bytes.len && bytes.at[at + 1] == '\\')
			return at + 2;
		break;
	}
	return 1;
}

static enum mz_key
take_reply(struct mz_text *bytes)
{
	const size_t size = reply_size(*bytes);

	mz_text_skip(bytes, size);
	return size > 1 ? MZ_KEY_OTHER : MZ_KEY_ESCAPE;
}

/* Returns the length of a shifted rxvt key, such as ESC [ 3 $, or 0. This is a
 * special case because ECMA-48 does not allow `$` as a final byte. */
static size_t
rxvt_key_size(struct mz_text bytes)
{
	size_t end = 2;

	while (end < bytes.len && mz_is_digit(bytes.at[end]))
		end++;
	if (bytes.at[1] != '[' || end == 2 || end == bytes.len)
		return 0;
	return bytes.at[end] == '$' ? end + 1 : 0;
}

/* Consumes ESC [ or ESC O, any parameter bytes, and the final byte. The Linux
 * console's function keys have a second bracket. */
static enum mz_key
take_sequence(struct mz_text *bytes, bool stale)
{
	const char *at = bytes->at;
	size_t end = 2;
	enum mz_key key = MZ_KEY_OTHER;

	if (rxvt_key_size(*bytes) > 0) {
		mz_text_skip(bytes, rxvt_key_size(*bytes));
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
	enum mz_key key;

	if (bytes->len == 0 || (bytes->len == 1 && *bytes->at == ESC && !stale))
		return MZ_KEY_NONE;
	if (mz_text_take(bytes, "\r\n"))
		return MZ_KEY_ENTER;
	key = plain_key(*bytes->at);
	if (*bytes->at != ESC || bytes->len == 1)
		mz_text_skip(bytes, 1);
	else if (bytes->at[1] == ESC)
		key = take_after_two_escapes(bytes, stale);
	else if (opens_sequence(bytes->at[1]))
		key = take_sequence(bytes, stale);
	else
		key = take_reply(bytes);
	return key;
}

enum mz_key
mz_take_vi_key(struct mz_text *bytes)
{
	static const struct {
		const char *typed;
		enum mz_key key;
	} keys[] = { { "k", MZ_KEY_UP }, { "l", MZ_KEY_RIGHT },
		{ "j", MZ_KEY_DOWN }, { "h", MZ_KEY_LEFT },
		{ "K", MZ_KEY_SHIFT_UP }, { "L", MZ_KEY_SHIFT_RIGHT },
		{ "J", MZ_KEY_SHIFT_DOWN }, { "H", MZ_KEY_SHIFT_LEFT },
		{ "i", 'h' }, { "I", 'h' } };

	for (size_t i = 0; i < MZ_COUNT(keys); i++)
		if (mz_text_take(bytes, keys[i].typed))
			return keys[i].key;
	return MZ_KEY_NONE;
}
