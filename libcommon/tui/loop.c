/* The event loop, and the summary that follows a scene. */
#include "tui/loop.h"

/* The window's size is read this often, in case no signal tells of a resize. */
#define TICK (MZ_SECOND / 4)

#define HOUR (3600LL * MZ_SECOND)

/* This is what the original's call of clear(1) puts into a pipe. */
#define PIPED_CLEAR "\033[H\033[2J\033[3J"

void
mz_loop_stop(struct mz_loop *loop)
{
	mz_sink_flush(loop->out);
	mz_input_stop(&loop->input, loop->err);
	mz_frame_free(&loop->painter.shown);
	mz_screen_free(&loop->screen_painter.shown);
}

struct mz_view
mz_loop_view(const struct mz_loop *loop)
{
	struct mz_view view = { .look = loop->look };

	if (!term_is_dumb())
		term_size(loop->out->fd, &view.columns, &view.rows);
	return view;
}

/* After a suspension or a resize, the screen may hold anything. */
static struct mz_view
begin_painting(struct mz_loop *loop)
{
	struct mz_input *input = &loop->input;

	if (input->resumed || (input->resized && loop->painter.columns > 0))
		loop->painter.dirty = true;
	if (input->resumed || input->resized)
		loop->screen_painter.is_valid = false;
	input->resumed = input->resized = false;
	return mz_loop_view(loop);
}

/* Sends what has been painted in one write, however large, and empties it. */
static bool
send_painted(struct mz_loop *loop, struct mz_sink *bytes)
{
	mz_put_sink(loop->out, bytes);
	mz_sink_flush(loop->out);
	bytes->len = 0;
	return mz_sink_check(loop->out, loop->err);
}

/* The state of mz_loop_play(). Times count from `began`, on a clock that stands
 * still while the process is suspended. */
struct play {
	struct mz_loop *loop;
	int64_t began, now;
	enum mz_key key, pause_key;
	struct mz_turn turn;

	/* These are kept between turns only to reuse their memory. */
	struct mz_frame frame;
	struct mz_screen screen;
	struct mz_sink bytes;
};

static int64_t
elapsed(const struct play *play)
{
	return term_now() - play->loop->input.time_suspended - play->began;
}

/* The turn that begins a pause may be slow, as the first hint in a huge maze
 * is. Moving `began` forward keeps that time from shortening the pause. */
static void
begin_pause(struct play *play)
{
	play->pause_key = play->key;
	play->began += elapsed(play) - play->now;
}

static void
wait_for_turn(struct play *play)
{
	struct mz_input *input = &play->loop->input;
	const int64_t left = play->turn.due - elapsed(play);
	const int64_t timeout = MZ_MAX(MZ_MIN(left, TICK), 0);
	int64_t then;

	if (play->turn.paused)
		play->key = mz_input_pause(input, timeout, play->pause_key);
	else
		play->key = mz_input_key(input, timeout);
	then = elapsed(play);
	play->now = MZ_MAX(play->now, then);
}

/* Using either painter invalidates what the other one remembers. */
static bool
paint(struct play *play, const struct mz_scene *scene)
{
	struct mz_loop *loop = play->loop;
	const struct mz_view view = begin_painting(loop);

	if (scene->draw == NULL) {
		scene->frame(scene->self, &view, &play->frame);
		mz_paint(&loop->painter, &play->frame, &view, &play->bytes);
		loop->screen_painter.is_valid = false;
	} else if (view.columns == 0) {
		/* The terminal has gone, and the keys are about to end. */
		return true;
	} else if (mz_screen_reset(&play->screen, &view, loop->err) &&
	    scene->draw(scene->self, &play->screen, loop->err)) {
		mz_paint_screen(
		    &loop->screen_painter, &play->screen, &play->bytes);
		loop->painter.begun = false;
	} else {
		return false;
	}
	return send_painted(loop, &play->bytes);
}

bool
mz_loop_play(struct mz_loop *loop, const struct mz_scene *scene)
{
	struct play play = { .loop = loop };

	mz_sink_flush(loop->out);
	if (scene->draw != NULL)
		term_use_alternate_screen(&loop->input, true);
	if (mz_loop_view(loop).columns > 0 && !loop->input.cursor_hidden)
		term_hide_cursor(&loop->input);
	if (term_is_named() && !term_is_dumb())
		loop->painter.frame_prefix = PIPED_CLEAR;
	play.began = elapsed(&play);
	for (;;) {
		play.turn = scene->step(scene->self, play.key, play.now);
		loop->state = play.turn.state;
		if (loop->err->status != MZ_OK ||
		    loop->state == MZ_SCENE_QUIT ||
		    loop->state == MZ_SCENE_INTERRUPTED)
			break;
		if (play.turn.paused && play.key != MZ_KEY_NONE)
			begin_pause(&play);
		if (!paint(&play, scene) || loop->state != MZ_SCENE_RUNNING)
			break;
		wait_for_turn(&play);
	}
	mz_frame_free(&play.frame);
	mz_screen_free(&play.screen);
	mz_sink_free(&play.bytes);
	return loop->err->status == MZ_OK;
}

static bool
show_ending(struct mz_loop *loop, const struct mz_scene *scene, bool goodbye)
{
	const struct mz_view view = begin_painting(loop);
	struct mz_sink bytes = { 0 };
	bool ok;

	mz_paint_ending(
	    &loop->painter, scene, loop->state, goodbye, view, &bytes);
	ok = send_painted(loop, &bytes);
	mz_sink_free(&bytes);
	return ok;
}

/* A scene often ends while an arrow is still held down. Arrows less than
 * MZ_REPEAT_GAP apart are its auto-repeats, and do not dismiss the summary. */
void
mz_loop_end(struct mz_loop *loop, const struct mz_scene *scene)
{
	struct mz_input *input = &loop->input;
	enum mz_key key = MZ_KEY_NONE;
	int64_t last_arrow = term_now();

	mz_input_discard(input);
	if (!show_ending(loop, scene, false) ||
	    loop->state != MZ_SCENE_FINISHED)
		return;
	while (key == MZ_KEY_NONE) {
		key = mz_wasd_as_arrow(mz_input_key(input, HOUR));
		if (input->resumed && !show_ending(loop, scene, false))
			return;
		if (mz_key_is_arrow(key) && input->is_terminal &&
		    term_now() - last_arrow < MZ_REPEAT_GAP) {
			last_arrow = term_now();
			key = MZ_KEY_NONE;
		}
	}
	if (key == MZ_KEY_INTERRUPT)
		show_ending(loop, scene, true);
}
