#include "cli/animate.h"

#include <fcntl.h>
#include <unistd.h>

#include "cli/destination.h"
#include "solve/solvers.h"
#include "tui/animation.h"
#include "tui/film.h"
#include "tui/host.h"
#include "tui/input.h"
#include "tui/keyboard.h"
#include "tui/painter.h"

/* Plays a show on the terminal. */

/* `out` must be a terminal. Keys are read from `keys`, unless that is -1 or
 * another program has them. `skips_rest` is set if the viewer wants no more
 * shows. */
struct cli_projector {
	struct mz_sink *out;
	int keys;
	struct mz_look look;
	bool skips_rest;
};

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

static bool
project(struct cli_projector *projector, const struct mz_show *show,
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

/* Sends what --animate records to the terminal, or to a GIF. */

bool
cli_wants_film(
    const struct cli_watching *options, const char *path, bool has_format)
{
	return options->animate && !has_format &&
	    cli_promise_of(path) == CLI_PROMISES_FILM;
}

bool
cli_find_audience(struct cli_audience *audience, struct cli_run *run,
    const struct cli_watching *options, bool wants_film)
{
	int terminal;

	*audience = (struct cli_audience){ run, options,
		wants_film ? CLI_OF_FILM : CLI_NOBODY };
	if (options->speed > 0 && !options->animate)
		return mz_fail(&run->err, MZ_USAGE, "--speed needs --animate");
	if (!options->animate || wants_film)
		return true;
	terminal = term_open_tty(O_WRONLY);
	if (terminal >= 0 || run->on_terminal)
		audience->kind = CLI_AT_TERMINAL;
	if (terminal >= 0)
		close(terminal);
	return true;
}

static bool
write_film(struct cli_run *run, const struct mz_show *show,
    struct cli_destination *destination, const struct cli_maze_input *input)
{
	if (destination->count > 0 && !destination->numbered)
		return mz_fail(&run->err, MZ_USAGE,
		    "there is more than one maze, and a GIF holds one: put a "
		    "number in the name, as in --save maze-%%03d.gif");
	if (!cli_destination_begin_maze(destination, input))
		return false;
	return cli_destination_end_maze(
	    destination, mz_put_film(run->out, show, run->progress, &run->err));
}

static bool
play_on_terminal(struct cli_audience *audience, const struct mz_show *show)
{
	struct cli_run *run = audience->run;
	struct mz_sink terminal = mz_sink_to(term_open_tty(O_RDWR), "/dev/tty");
	struct cli_projector projector = { .out = run->on_terminal ? run->out :
								     &terminal,
		.keys = terminal.fd };
	bool ok;

	if (projector.out->fd < 0)
		return true;
	cli_meter_clear(&run->meter);
	projector.look =
	    cli_look_for(&audience->options->look, projector.out->fd);
	ok = project(&projector, show, &run->err);
	if (projector.skips_rest)
		audience->kind = CLI_NOBODY;
	if (terminal.fd >= 0)
		close(terminal.fd);
	mz_sink_free(&terminal);
	return ok;
}

bool
cli_show(struct cli_audience *audience, struct mz_show show,
    struct cli_destination *destination, const struct cli_maze_input *input)
{
	show.speed = audience->options->speed;
	if (audience->kind == CLI_OF_FILM)
		return write_film(audience->run, &show, destination, input);
	return play_on_terminal(audience, &show);
}

void
cli_end_show(const struct cli_audience *audience,
    const struct cli_destination *destination)
{
	if (audience->kind == CLI_OF_FILM && destination->count == 0)
		cli_end_redirect(audience->run, false);
}

bool
cli_show_as_original(struct cli_run *run, const struct cli_look *look,
    const struct mz_maze *maze)
{
	struct cli_projector projector = { .out = run->out,
		.keys = -1,
		.look = cli_look_for(look, run->out->fd) };
	struct mz_trace trace = { 0 };
	const struct mz_show show = {
		.kind = MZ_ORIGINAL_SEARCH, .maze = maze, .trace = &trace
	};
	uint64_t visited;
	bool ok;

	cli_meter_clear(&run->meter);
	ok = mz_trace_route(maze, &trace, &visited, &run->err) &&
	    project(&projector, &show, &run->err);
	mz_sink_free(&trace.events);
	return ok;
}
