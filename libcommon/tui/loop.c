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
	mz_frame_free(&loop->frame);
	mz_screen_free(&loop->screen);
	mz_sink_free(&loop->painted);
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
send_painted(struct mz_loop *loop)
{
	mz_put_sink(loop->out, &loop->painted);
	mz_sink_flush(loop->out);
	loop->painted.len = 0;
	return mz_sink_check(loop->out, loop->err);
}

/* This clock stands still while the process is suspended. */
static int64_t
time_since(const struct mz_loop *loop, int64_t began)
{
	return term_now() - loop->input.time_suspended - began;
}

/* Using either painter invalidates what the other one remembers. */
static bool
paint(struct mz_loop *loop, const struct mz_scene *scene)
{
	const struct mz_view view = begin_painting(loop);

	if (scene->draw == NULL) {
		scene->frame(scene->self, &view, &loop->frame);
		mz_paint(&loop->painter, &loop->frame, &view, &loop->painted);
		loop->screen_painter.is_valid = false;
		return send_painted(loop);
	}

	/* The terminal may have gone, and then the keys are about to end. */
	if (view.columns == 0)
		return true;
	if (!mz_screen_reset(&loop->screen, &view, loop->err) ||
	    !scene->draw(scene->self, &loop->screen, loop->err))
		return false;
	mz_paint_screen(&loop->screen_painter, &loop->screen, &loop->painted);
	loop->painter.begun = false;
	return send_painted(loop);
}

/* The turn that begins a pause may be slow, as the first hint in a huge maze
 * is. Moving `began` forward keeps that time from shortening the pause. */
static void
play_turns(struct mz_loop *loop, const struct mz_scene *scene)
{
	enum mz_key key = MZ_KEY_NONE, pause_key = MZ_KEY_NONE;
	int64_t began = time_since(loop, 0), timeout;

	for (int64_t now = 0;; now = MZ_MAX(now, time_since(loop, began))) {
		const struct mz_turn turn = scene->step(scene->self, key, now);

		loop->state = turn.state;
		if (loop->err->status != MZ_OK || turn.state == MZ_SCENE_QUIT ||
		    turn.state == MZ_SCENE_INTERRUPTED)
			return;
		if (turn.paused && key != MZ_KEY_NONE) {
			pause_key = key;
			began = time_since(loop, now);
		}
		if (!paint(loop, scene) || turn.state != MZ_SCENE_RUNNING)
			return;
		timeout = turn.due - time_since(loop, began);
		timeout = MZ_MAX(MZ_MIN(timeout, TICK), 0);
		if (turn.paused)
			key = mz_input_pause(&loop->input, timeout, pause_key);
		else
			key = mz_input_key(&loop->input, timeout);
	}
}

bool
mz_loop_play(struct mz_loop *loop, const struct mz_scene *scene)
{
	mz_sink_flush(loop->out);
	if (scene->draw != NULL)
		term_use_alternate_screen(&loop->input, true);
	if (mz_loop_view(loop).columns > 0 && !loop->input.cursor_hidden)
		term_hide_cursor(&loop->input);
	if (term_is_named() && !term_is_dumb())
		loop->painter.frame_prefix = PIPED_CLEAR;
	play_turns(loop, scene);
	return loop->err->status == MZ_OK;
}

static bool
show_ending(struct mz_loop *loop, const struct mz_scene *scene, bool goodbye)
{
	mz_paint_ending(&loop->painter, scene, loop->state, goodbye,
	    begin_painting(loop), &loop->painted);
	return send_painted(loop);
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
