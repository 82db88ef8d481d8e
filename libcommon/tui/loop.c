#include "tui/loop.h"

#include <unistd.h>

#include "term/host.h"
#include "tui/ending.h"
#include "tui/keys.h"

/* The size is read this often, in case no signal tells of a resize. */
#define TICK (MZ_SECOND / 4)

/* Longer than a keyboard takes to start repeating a key that is held. */
#define REPEAT_GAP (MZ_SECOND / 10 * 7)

#define MOMENT (MZ_SECOND / 20)

void
cli_loop_start(struct cli_loop *loop, struct cli_run *run, int fd)
{
	cli_meter_clear(&run->meter);
	mz_sink_flush(run->out);
	*loop = (struct cli_loop){ .run = run };
	term_start(&loop->keyboard, fd);
}

void
cli_loop_stop(struct cli_loop *loop)
{
	mz_sink_flush(loop->run->out);
	term_stop(&loop->keyboard);
	if (loop->keyboard.error != 0)
		mz_fail_io(&loop->run->err, loop->keyboard.error, "<stdin>");
	mz_frame_free(&loop->painter.shown);
}

/* Waits once, and reads at most `most` bytes. */
static enum term_event
wait_once(struct cli_loop *loop, int64_t timeout, size_t most)
{
	const int64_t before = term_now();
	enum term_event event;

	memmove(loop->typed, loop->typed + loop->first, loop->count);
	loop->first = 0;
	most = loop->ended ? 0 : MZ_MIN(most, sizeof loop->typed - loop->count);
	event = term_wait(
	    &loop->keyboard, timeout, loop->typed + loop->count, &most);
	loop->count += most;
	loop->ended |= event == TERM_ENDED;
	loop->any_typed |= event == TERM_BYTES;
	if (event == TERM_BYTES)
		loop->typed_at = term_now();
	if (event == TERM_RESUMED) {
		loop->began += term_now() - before;
		loop->resumed = true;
	}
	if (event == TERM_RESUMED ||
	    (event == TERM_RESIZED && loop->painter.columns > 0))
		mz_painter_doubt(&loop->painter);
	return event;
}

static void
suspend(struct cli_loop *loop)
{
	const int64_t before = term_now();

	term_suspend(&loop->keyboard);
	loop->began += term_now() - before;
	loop->resumed = true;
	mz_painter_doubt(&loop->painter);
}

static enum mz_key
take_key(struct cli_loop *loop)
{
	struct mz_text bytes = { loop->typed + loop->first, loop->count };
	bool stale = loop->ended || loop->count == sizeof loop->typed;
	enum mz_key key = mz_take_key(&bytes, stale);

	/* The rest of a sequence may have come while the game was busy, so the
	 * time alone never gives it up: a last look must find nothing. */
	if (key == MZ_KEY_NONE && bytes.len > 0 &&
	    term_now() - loop->typed_at >= mz_key_patience(bytes)) {
		enum term_event event = wait_once(loop, 0, SIZE_MAX);

		if (event == TERM_INTERRUPTED)
			return MZ_KEY_INTERRUPT;
		bytes = (struct mz_text){ loop->typed, loop->count };
		key = mz_take_key(&bytes, event == TERM_TIMEOUT);
	}
	loop->first += loop->count - bytes.len;
	loop->count = bytes.len;
	if (key != MZ_KEY_SUSPEND)
		return key;
	if (!loop->keyboard.is_terminal)
		return MZ_KEY_OTHER;
	suspend(loop);
	return MZ_KEY_NONE;
}

/* The next key, or MZ_KEY_NONE once the time is up or anything else happens.
 * The end of input is a quit. */
static enum mz_key
next_key(struct cli_loop *loop, int64_t timeout)
{
	enum mz_key key = take_key(loop);

	if (key != MZ_KEY_NONE || loop->resumed)
		return key;
	if (loop->ended)
		return MZ_KEY_QUIT;
	if (loop->count > 0)
		timeout = MZ_MIN(timeout, MOMENT);
	if (wait_once(loop, timeout, SIZE_MAX) == TERM_INTERRUPTED)
		return MZ_KEY_INTERRUPT;
	return take_key(loop);
}

/* Keeps keys for after a pause, except repeats of the one that began it: held
 * down for a second, that would queue up a quarter of a minute of pauses. */
static enum mz_key
sit_out(struct cli_loop *loop, int64_t timeout, enum mz_key cause)
{
	const size_t most = loop->keyboard.is_terminal ? SIZE_MAX : 0;
	struct mz_text rest;

	if (wait_once(loop, timeout, most) == TERM_INTERRUPTED)
		return MZ_KEY_INTERRUPT;
	rest = (struct mz_text){ loop->typed, loop->count };
	while (most > 0 && mz_take_key(&rest, false) == cause) {
		loop->first += loop->count - rest.len;
		loop->count = rest.len;
	}
	return MZ_KEY_NONE;
}

bool
cli_loop_is_dry(struct cli_loop *loop)
{
	if (!loop->keyboard.is_terminal &&
	    wait_once(loop, MOMENT, SIZE_MAX) == TERM_INTERRUPTED)
		loop->typed[loop->count++] = '\003';
	return loop->ended;
}

static void
discard_typed(struct cli_loop *loop)
{
	if (loop->keyboard.is_terminal) {
		term_discard(&loop->keyboard);
		loop->count = 0;
	}
}

static void
pose(struct cli_loop *loop, const char *question)
{
	mz_puts(loop->run->out, question);
	mz_sink_flush(loop->run->out);
	loop->resumed = false;
}

int
cli_loop_ask(struct cli_loop *loop, const char *question)
{
	int answer = -1;

	discard_typed(loop);
	pose(loop, question);
	while (answer < 0 && !loop->ended && loop->run->out->error == 0) {
		if (wait_once(loop, -1, 1) == TERM_INTERRUPTED)
			return -1;
		answer = loop->count > 0 ? (unsigned char)loop->typed[0] : -1;
		loop->count = 0;
		if (answer == 0x1A && loop->keyboard.is_terminal) {
			suspend(loop);
			answer = -1;
		}
		if (loop->resumed)
			pose(loop, question);
	}

	/* Lets the rest of a long key arrive, to be thrown away at the stop. */
	if (loop->keyboard.is_terminal && (answer == '\033' || answer > 127))
		term_sleep(MOMENT);
	return answer == 0x03		   ? -1 :
	    answer >= 'A' && answer <= 'Z' ? answer + 32 :
					     answer;
}

static struct mz_view
measure(const struct cli_loop *loop)
{
	struct mz_view view = { .look = loop->look };

	if (!term_is_dumb())
		term_size(STDOUT_FILENO, &view.columns, &view.rows);
	return view;
}

/* Sends what has been painted in one write, however large, and empties it. */
static bool
send_painted(struct cli_loop *loop, struct mz_sink *bytes)
{
	mz_put_sink(loop->run->out, bytes);
	mz_sink_flush(loop->run->out);
	bytes->len = 0;
	loop->resumed = false;
	return mz_sink_check(loop->run->out, &loop->run->err);
}

static void
prepare_screen(struct cli_loop *loop)
{
	mz_sink_flush(loop->run->out);
	loop->look = cli_look(&loop->run->args, STDOUT_FILENO);
	loop->look.unicode = term_is_utf8();
	if (measure(loop).columns > 0)
		term_hide_cursor(&loop->keyboard);

	/* What the original's call of clear(1) puts into a pipe. */
	if (term_is_named() && !term_is_dumb())
		loop->painter.plain_preface = "\033[H\033[2J\033[3J";
}

enum mz_outcome
cli_loop_play(struct cli_loop *loop, const struct mz_scene *scene)
{
	struct mz_error *err = &loop->run->err;
	struct mz_frame frame = { 0 };
	struct mz_sink bytes = { 0 };
	struct mz_turn turn = { 0 };
	enum mz_key key = MZ_KEY_NONE, cause = MZ_KEY_OTHER;
	int64_t now = 0;

	prepare_screen(loop);
	loop->began = term_now();
	while (scene->step(scene->game, key, now, &turn, err) &&
	    turn.outcome != MZ_QUIT && turn.outcome != MZ_INTERRUPTED) {
		const struct mz_view view = measure(loop);
		int64_t left;

		/* The first hint in a huge maze takes a while to find, which
		 * must not come out of the time that it is shown for. */
		if (turn.deaf && key != MZ_KEY_NONE) {
			cause = key;
			loop->began = term_now() - now;
		}
		scene->frame(scene->game, &view, &frame);
		mz_paint(&loop->painter, &frame, &view, &bytes);
		if (!send_painted(loop, &bytes) || turn.outcome != MZ_PLAYING)
			break;
		left = MZ_MIN(turn.due - (term_now() - loop->began), TICK);
		left = MZ_MAX(left, 0);
		key = turn.deaf ? sit_out(loop, left, cause) :
				  next_key(loop, left);
		left = term_now() - loop->began;
		now = MZ_MAX(now, left);
	}
	mz_frame_free(&frame);
	mz_sink_free(&bytes);
	return err->status == MZ_OK ? turn.outcome : MZ_PLAYING;
}

static bool
show_ending(struct cli_loop *loop, const struct mz_scene *scene,
    enum mz_outcome outcome, bool goodbye)
{
	struct mz_sink bytes = { 0 };
	bool ok;

	mz_paint_ending(
	    &loop->painter, scene, outcome, goodbye, measure(loop), &bytes);
	ok = send_painted(loop, &bytes);
	mz_sink_free(&bytes);
	return ok;
}

/* A player often runs past the exit with a key held down. Moves that follow
 * closely on one another are that, and not an answer to the summary. */
void
cli_loop_end(struct cli_loop *loop, const struct mz_scene *scene,
    enum mz_outcome outcome)
{
	enum mz_key key = MZ_KEY_NONE;
	int64_t last_move = term_now();

	discard_typed(loop);
	if (!show_ending(loop, scene, outcome, false) ||
	    !mz_ending_waits(outcome))
		return;
	while (key == MZ_KEY_NONE) {
		key = next_key(loop, 3600LL * MZ_SECOND);
		if (loop->resumed && !show_ending(loop, scene, outcome, false))
			return;
		if ((mz_key_moves(key) || mz_key_runs(key)) &&
		    loop->keyboard.is_terminal &&
		    term_now() - last_move < REPEAT_GAP) {
			last_move = term_now();
			key = MZ_KEY_NONE;
		}
	}
	if (key == MZ_KEY_INTERRUPT)
		show_ending(loop, scene, outcome, true);
}
