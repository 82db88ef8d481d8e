/* Bytes from a terminal become keys. */
#include "tui/keys.h"

#include "check.h"

static char
name_of(enum mz_key key)
{
	return key < MZ_KEY_OTHER ? (char)key :
				    ".ECZ$URDL^>v<X"[key - MZ_KEY_OTHER];
}

/* A letter for each key, and then an underscore for each byte left waiting. */
static const char *
keys_in(const char *bytes, bool stale)
{
	static char names[64];
	struct mz_text rest = mz_text_of(bytes);
	size_t count = 0;
	enum mz_key key;

	while ((key = mz_take_key(&rest, stale)) != MZ_KEY_NONE)
		names[count++] = name_of(mz_wasd_as_arrow(key));
	memset(names + count, '_', rest.len);
	names[count + rest.len] = '\0';
	return names;
}

/* Case does not matter, and other bytes are keys that do nothing. */
TEST(letters_and_controls)
{
	CHECK_TEXT(keys_in("wasdhnqWASDHNQ", false), "ULDRhnqULDRhnq");
	CHECK_TEXT(keys_in("\003\032\r\004\034x\xF7", false), "CZE..x.");
}

/* Enter is any line ending, and CRLF is one. */
TEST(space_enter_and_digits)
{
	CHECK_TEXT(keys_in(" \r\n\n\r0123456789", false), " EEE0123456789");
}

/* xterm adds a parameter, and rxvt lowers the letter; its ESC O a is Ctrl. */
TEST(shifted_arrows)
{
	CHECK_TEXT(
	    keys_in("\033[1;2A\033[1;2B\033[1;2C\033[1;2D", false), "^v><");
	CHECK_TEXT(keys_in("\033[a\033[d\033Oa", false), "^<.");
}

/* Terminals send either form, by their cursor-key mode. */
TEST(arrows_in_both_forms)
{
	CHECK_TEXT(keys_in("\033[A\033[B\033[C\033[D", false), "UDRL");
	CHECK_TEXT(keys_in("\033OA\033OB\033OC\033OD", false), "UDRL");
}

/* No part of a modified arrow, a function key or a reply acts as a letter. */
TEST(other_sequences_are_skipped_whole)
{
	CHECK_TEXT(keys_in("\033[1;5D\033[1;3As", false), "..D");
	CHECK_TEXT(
	    keys_in("\033OQ\033OS\033[H\033[15~\033[[A", false), ".....");
	CHECK_TEXT(
	    keys_in("\033]11;rgb:dd/aa/dd\a\033Pdq\033\\w", false), "..U");
}

/* Esc takes nothing with it, and nor does a sequence that is cut short. */
TEST(a_lone_escape_swallows_nothing)
{
	CHECK_TEXT(keys_in("\033sq", false), "XDq");
	CHECK_TEXT(keys_in("\033\033s", false), "XXD");
	CHECK_TEXT(keys_in("\033[1\003", false), ".C");
}

TEST(a_zero_byte_after_escape_begins_no_reply)
{
	struct mz_text rest = { "\033\0q\a", 4 };

	CHECK_EQUAL(mz_take_key(&rest, false), MZ_KEY_ESCAPE);
	CHECK_EQUAL(rest.len, 3);
}

/* A sequence that arrives in pieces is waited for, but not for ever. */
TEST(unfinished_sequences_wait)
{
	CHECK_TEXT(keys_in("s\033", false), "D_");
	CHECK_TEXT(keys_in("\033[1;", false), "____");
	CHECK_TEXT(keys_in("s\033", true), "DX");
	CHECK_TEXT(keys_in("\033[1;", true), ".");
}

TEST(the_shifted_keys_of_rxvt_end_in_a_dollar)
{
	CHECK_TEXT(keys_in("\033[3$s\033[23$q", false), ".D.q");
	CHECK_TEXT(keys_in("\033[3^s\033[3@s", false), ".D.D");
	/* In a terminal's report on a mode, the dollar is not the end. */
	CHECK_TEXT(keys_in("\033[?25;1$ys", false), ".D");
}

TEST(alt_with_an_arrow_is_no_move)
{
	CHECK_TEXT(keys_in("\033\033[A\033\033OBs", false), "..D");
	CHECK_TEXT(keys_in("\033\033", false), "__");
	CHECK_TEXT(keys_in("\033\033[", false), "___");
	CHECK_TEXT(keys_in("\033\033", true), "XX");
}

TEST(the_keys_of_vi_walk_and_in_capitals_run)
{
	struct mz_text rest = mz_text_of("hjklHJKLiq");
	char names[16] = "";

	for (size_t i = 0; i < 9; i++)
		names[i] = name_of(mz_take_vi_key(&rest));
	CHECK_TEXT(names, "LDUR<v^>h");
	CHECK_EQUAL(mz_take_vi_key(&rest), MZ_KEY_NONE);
	CHECK_EQUAL(rest.len, 1);
}
