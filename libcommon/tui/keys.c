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

/* Counts the bytes of a terminal's reply, such as ESC ] ... BEL. A reply comes
 * in one piece, so one with no end was typed, and then only the Esc counts. */
static size_t
reply_size(struct mz_text bytes)
{
	if (strchr("]P_^", bytes.at[1]) == NULL)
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

/* After ESC [ or ESC O come parameter bytes and then a final one. The Linux
 * console's function keys have a second bracket. */
static enum mz_key
take_sequence(struct mz_text *bytes, bool stale)
{
	const char *at = bytes->at;
	size_t end = 2;
	enum mz_key key = MZ_KEY_OTHER;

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
	else if (bytes->at[1] == '[' || bytes->at[1] == 'O')
		key = take_sequence(bytes, stale);
	else
		mz_text_skip(bytes, reply_size(*bytes));
	return key;
}
