/* Buffers typed bytes, and decides how long to wait for the rest of an escape
 * sequence. */
#include "tui/input.h"

#include <ctype.h>

#include "tui/host.h"

/* The bytes of one key arrive within this time of each other. */
#define ESCAPE_DELAY (MZ_SECOND / 20)

int64_t
mz_input_clock(const struct mz_input *input)
{
	return term_now() - input->time_suspended;
}

static struct mz_text
queued_bytes(const struct mz_input *input)
{
	return (struct mz_text){ input->typed + input->first, input->count };
}

static void
consume_up_to(struct mz_input *input, struct mz_text rest)
{
	input->first += input->count - rest.len;
	input->count = rest.len;
}

/* Whether the rest of an unfinished sequence is overdue. A lone Esc is a key
 * that people press, so it gets the shorter timeout. */
static bool
is_overdue(const struct mz_input *input, struct mz_text unfinished)
{
	const bool only_escapes = mz_text_is(unfinished, "\033") ||
	    mz_text_is(unfinished, "\033\033");
	const int64_t timeout = only_escapes ? ESCAPE_DELAY : MZ_SECOND;

	return unfinished.len > 0 && term_now() - input->typed_at >= timeout;
}

static enum mz_key
decode_key(const struct mz_input *input, struct mz_text *bytes, bool stale)
{
	const enum mz_key key =
	    input->has_vi_keys ? mz_take_vi_key(bytes) : MZ_KEY_NONE;

	return key != MZ_KEY_NONE ? key : mz_take_key(bytes, stale);
}

static enum mz_key
take_key(struct mz_input *input)
{
	struct mz_text bytes = queued_bytes(input);
	const bool stale = input->ended || input->count == sizeof input->typed;
	enum mz_key key = decode_key(input, &bytes, stale);

	/* The rest of a sequence may have arrived while the program was busy,
	 * so poll once more before giving up on it. */
	if (key == MZ_KEY_NONE && is_overdue(input, bytes)) {
		const enum term_event event = term_wait(input, 0, SIZE_MAX);

		if (event == TERM_INTERRUPTED)
			return MZ_KEY_INTERRUPT;
		bytes = queued_bytes(input);
		key = decode_key(input, &bytes, event == TERM_TIMEOUT);
	}
	consume_up_to(input, bytes);
	if (key != MZ_KEY_SUSPEND)
		return key;
	if (!input->is_terminal)
		return MZ_KEY_OTHER;
	term_suspend(input);
	return MZ_KEY_NONE;
}

enum mz_key
mz_input_key(struct mz_input *input, int64_t timeout)
{
	const enum mz_key key = take_key(input);

	if (key != MZ_KEY_NONE || input->resumed)
		return key;
	if (input->ended)
		return MZ_KEY_END_OF_INPUT;
	if (input->count > 0)
		timeout = MZ_MIN(timeout, ESCAPE_DELAY);
	if (term_wait(input, timeout, SIZE_MAX) == TERM_INTERRUPTED)
		return MZ_KEY_INTERRUPT;
	return take_key(input);
}

enum mz_key
mz_input_pause(struct mz_input *input, int64_t timeout, enum mz_key cause)
{
	const bool is_terminal = input->is_terminal;
	struct mz_text rest;

	if (term_wait(input, timeout, is_terminal ? SIZE_MAX : 0) ==
	    TERM_INTERRUPTED)
		return MZ_KEY_INTERRUPT;
	rest = queued_bytes(input);
	while (is_terminal && decode_key(input, &rest, false) == cause)
		consume_up_to(input, rest);
	return MZ_KEY_NONE;
}

bool
mz_input_is_empty(struct mz_input *input)
{
	if (input->is_terminal)
		return input->ended;
	if (term_wait(input, ESCAPE_DELAY, SIZE_MAX) == TERM_INTERRUPTED)
		input->typed[input->count++] = MZ_CTRL_C;
	return input->ended;
}

static void
put_question(struct mz_input *input, struct mz_sink *out, const char *question)
{
	mz_puts(out, question);
	mz_sink_flush(out);
	input->resumed = false;
}

int
mz_input_ask(struct mz_input *input, struct mz_sink *out, const char *question)
{
	const bool is_terminal = input->is_terminal;
	int answer = -1;

	mz_input_discard(input);
	put_question(input, out, question);
	while (answer < 0 && !input->ended && out->error == 0) {
		if (term_wait(input, -1, 1) == TERM_INTERRUPTED)
			return -1;
		answer = input->count > 0 ? (unsigned char)input->typed[0] : -1;
		input->count = 0;
		if (answer == MZ_CTRL_Z && is_terminal) {
			term_suspend(input);
			answer = -1;
		}
		if (input->resumed)
			put_question(input, out, question);
	}
	/* Let the rest of a multi-byte key arrive, for mz_input_stop() to
	 * discard. */
	if (is_terminal && (answer == '\033' || answer > 127))
		term_sleep(ESCAPE_DELAY);
	return answer < 0 || answer == MZ_CTRL_C ? -1 : tolower(answer);
}
