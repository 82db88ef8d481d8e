#include "cli/projector.h"

#include "tui/animation.h"
#include "tui/host.h"
#include "tui/input.h"
#include "tui/pace.h"
#include "tui/painter.h"

struct screening {
	struct cli_projector *projector;
	const struct mz_show *show;
	struct mz_error *err;

	struct mz_pace pace;
	struct mz_playback playback;
	struct mz_show_text text;
	struct mz_frame frame;
	struct mz_painter painter;

	bool has_keys, was_interrupted;
	struct mz_input input;
};

static void
add_status(struct screening *screening, uint32_t columns)
{
	struct mz_sink *line = &screening->frame.text;
	const size_t start = line->len;

	if (screening->text.is_cut)
		mz_puts(line, "(part) ");
	mz_put_pace(line, &screening->pace, screening->show->name,
	    screening->has_keys ?
		columns - MZ_MIN(columns, (uint32_t)(line->len - start)) :
		0);
	if (columns > 0)
		line->len = MZ_MIN(line->len, start + columns - 1);
	mz_frame_end_line(&screening->frame);
}

/* The original clears the screen for each frame, and lets a tall one scroll. */
static bool
paint_original(struct screening *screening, const struct mz_view *view)
{
	struct mz_sink *out = screening->projector->out;

	mz_frame_clear(&screening->frame);
	if (!mz_add_original_frame(&screening->text, &view->look,
		&screening->frame, screening->err))
		return false;
	if (screening->pace.is_paused &&
	    !mz_playback_is_over(&screening->playback))
		add_status(screening, view->columns);
	if (!term_is_dumb())
		mz_puts(out, MZ_CLEAR_SCREEN);
	mz_put_frame(out, &screening->frame);
	return mz_sink_check(&screening->frame.text, screening->err);
}

/* The last frame leaves the status line's row to the closing line. */
static bool
paint_changes(struct screening *screening, const struct mz_view *view)
{
	if (screening->input.resumed)
		mz_painter_invalidate(&screening->painter);
	if (!mz_add_show_lines(
		&screening->text, view, &screening->frame, screening->err))
		return false;
	if (!mz_playback_is_over(&screening->playback))
		add_status(screening, view->columns);
	mz_paint(&screening->painter, &screening->frame, view,
	    screening->projector->out);
	return true;
}

static bool
paint(struct screening *screening)
{
	struct mz_sink *out = screening->projector->out;
	struct mz_view view = { .reserved = 1,
		.look = screening->projector->look };

	if (!term_is_dumb())
		term_size(out->fd, &view.columns, &view.rows);
	if (!mz_playback_seek(
		&screening->playback, screening->pace.step, screening->err))
		return false;
	if (!(screening->show->kind == MZ_ORIGINAL_SEARCH ?
		    paint_original :
		    paint_changes)(screening, &view))
		return false;
	if (mz_playback_is_over(&screening->playback) &&
	    screening->show->closing != NULL)
		mz_putf(out, "%s\n", screening->show->closing);
	screening->input.resumed = screening->input.resized = false;
	mz_sink_flush(out);
	return mz_sink_check(out, screening->err);
}

static void
release_keys(struct screening *screening)
{
	if (screening->has_keys)
		mz_input_stop(&screening->input, screening->err);
	screening->has_keys = screening->pace.is_paused = false;
}

/* Waits until the screen is to be painted again. */
static void
wait_for_frame(struct screening *screening, int64_t due)
{
	struct mz_pace *pace = &screening->pace;
	struct mz_input *input = &screening->input;

	while (screening->has_keys) {
		const int64_t left =
		    pace->is_paused ? MZ_SECOND : MZ_MAX(due - term_now(), 0);
		const enum mz_key key = mz_input_key(input, left);

		screening->was_interrupted = key == MZ_KEY_INTERRUPT;
		if (key == MZ_KEY_END_OF_INPUT)
			release_keys(screening);
		if (screening->was_interrupted || input->resumed ||
		    input->resized || mz_pace_obey(pace, key))
			return;
		if (!pace->is_paused && term_now() >= due)
			break;
	}
	if (!screening->has_keys)
		term_sleep(MZ_MAX(due - term_now(), 0));
	mz_pace_advance(pace);
}

static bool
play(struct screening *screening)
{
	while (!screening->was_interrupted) {
		const int64_t due =
		    term_now() + mz_frame_time(&screening->pace);

		if (!paint(screening))
			return false;
		if (mz_playback_is_over(&screening->playback))
			break;
		wait_for_frame(screening, due);
	}
	return true;
}

bool
cli_project(struct cli_projector *projector, const struct mz_show *show,
    struct mz_error *err)
{
	struct screening screening = { .projector = projector,
		.show = show,
		.err = err,
		.pace = mz_pace_of(show),
		.text.playback = &screening.playback,
		.has_keys =
		    projector->keys >= 0 && term_is_free(projector->keys) };
	bool ok;

	if (screening.has_keys) {
		mz_input_start(&screening.input, projector->keys);
		term_keep_signal_keys(&screening.input.keyboard);
	}
	ok = mz_playback_init(&screening.playback, show, err) &&
	    play(&screening);
	release_keys(&screening);
	projector->skips_rest = screening.pace.skips_rest;
	mz_frame_free(&screening.frame);
	mz_frame_free(&screening.painter.shown);
	mz_show_text_free(&screening.text);
	mz_playback_free(&screening.playback);
	if (screening.was_interrupted)
		raise(SIGINT);
	return ok;
}
