/* Plays the trace of a carver or a solver on the terminal, or writes it as a
 * GIF. */
#include "cli/animate.h"

#include <fcntl.h>
#include <unistd.h>

#include "solve/solvers.h"
#include "tui/host.h"
#include "tui/scene.h"

/* Set the first three fields, and zero the rest. */
struct animation {
	const struct mz_show *show;
	struct mz_sink *out; /* a terminal */
	int key_fd;	     /* or -1 to read no keys */

	struct mz_look look;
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
add_status_line(struct animation *animation, uint32_t columns)
{
	struct mz_sink *line = &animation->frame.text;
	const size_t start = line->len;

	if (animation->text.is_cut)
		mz_puts(line, "(part) ");
	mz_put_pace(line, &animation->pace, animation->show->name,
	    animation->has_keys ?
		columns - MZ_MIN(columns, (uint32_t)(line->len - start)) :
		0);
	if (columns > 0)
		line->len = MZ_MIN(line->len, start + columns - 1);
	mz_frame_end_line(&animation->frame);
}

/* The original clears the screen for each frame, and lets a tall one scroll. */
static bool
paint_original(struct animation *animation, const struct mz_view *view)
{
	struct mz_sink *out = animation->out;

	mz_frame_clear(&animation->frame);
	if (!mz_add_original_frame(&animation->text, &view->look,
		&animation->frame, animation->err))
		return false;
	if (animation->pace.is_paused &&
	    !mz_playback_is_over(&animation->playback))
		add_status_line(animation, view->columns);
	if (!term_is_dumb())
		mz_puts(out, MZ_CLEAR_SCREEN);
	mz_put_frame(out, &animation->frame);
	return mz_sink_check(&animation->frame.text, animation->err);
}

/* The last frame has no status line, since the closing line takes its row. */
static bool
paint_changes(struct animation *animation, const struct mz_view *view)
{
	if (animation->input.resumed)
		animation->painter.dirty = true;
	if (!mz_add_show_lines(
		&animation->text, view, &animation->frame, animation->err))
		return false;
	if (!mz_playback_is_over(&animation->playback))
		add_status_line(animation, view->columns);
	mz_paint(&animation->painter, &animation->frame, view, animation->out);
	return true;
}

static bool
paint(struct animation *animation)
{
	struct mz_sink *out = animation->out;
	struct mz_view view = { .reserved = 1, .look = animation->look };

	if (!term_is_dumb())
		term_size(out->fd, &view.columns, &view.rows);
	if (!mz_playback_seek(
		&animation->playback, animation->pace.step, animation->err))
		return false;
	if (animation->show->kind == MZ_ORIGINAL_SEARCH ?
		!paint_original(animation, &view) :
		!paint_changes(animation, &view))
		return false;
	if (mz_playback_is_over(&animation->playback) &&
	    animation->show->closing != NULL)
		mz_putf(out, "%s\n", animation->show->closing);
	animation->input.resumed = animation->input.resized = false;
	mz_sink_flush(out);
	return mz_sink_check(out, animation->err);
}

static void
release_keys(struct animation *animation)
{
	if (animation->has_keys)
		mz_input_stop(&animation->input, animation->err);
	animation->has_keys = animation->pace.is_paused = false;
}

/* Waits until the next frame is due, or a key or a signal calls for a
 * repaint. */
static void
wait_for_frame(struct animation *animation, int64_t due)
{
	struct mz_pace *pace = &animation->pace;

	while (animation->has_keys) {
		const int64_t left =
		    pace->is_paused ? MZ_SECOND : MZ_MAX(due - term_now(), 0);
		const enum mz_key key = mz_input_key(&animation->input, left);

		animation->was_interrupted = key == MZ_KEY_INTERRUPT;
		if (key == MZ_KEY_END_OF_INPUT)
			release_keys(animation);
		if (animation->was_interrupted || animation->input.resumed ||
		    animation->input.resized || mz_pace_press(pace, key))
			return;
		if (!pace->is_paused && term_now() >= due)
			break;
	}
	if (!animation->has_keys)
		term_sleep(MZ_MAX(due - term_now(), 0));
	mz_pace_advance(pace);
}

/* Keys are read only if no other program is using the terminal. */
static bool
play(struct animation *animation, struct cli_run *run,
    const struct cli_look *look)
{
	bool ok;

	cli_progress_line_clear(&run->progress_line);
	animation->look = cli_look_for(look, animation->out->fd);
	animation->err = &run->err;
	animation->pace = mz_pace_of(animation->show);
	animation->text.playback = &animation->playback;
	animation->has_keys =
	    animation->key_fd >= 0 && term_is_free(animation->key_fd);
	if (animation->has_keys)
		mz_input_start(&animation->input, animation->key_fd, true);
	ok = mz_playback_init(&animation->playback, animation->show, &run->err);
	while (ok && !animation->was_interrupted) {
		const int64_t due =
		    term_now() + mz_frame_time(&animation->pace);

		ok = paint(animation);
		if (!ok || mz_playback_is_over(&animation->playback))
			break;
		wait_for_frame(animation, due);
	}
	release_keys(animation);
	mz_frame_free(&animation->frame);
	mz_frame_free(&animation->painter.shown);
	mz_show_text_free(&animation->text);
	mz_playback_free(&animation->playback);
	if (animation->was_interrupted)
		raise(SIGINT);
	return ok;
}

bool
cli_wants_gif(const struct cli_animation_options *options, const char *path,
    bool has_format)
{
	return options->animate && !has_format &&
	    cli_file_type_of(path) == CLI_TYPE_GIF;
}

bool
cli_choose_animation_target(struct cli_animation_target *target,
    struct cli_run *run, const struct cli_animation_options *options,
    bool wants_gif)
{
	int terminal;

	*target = (struct cli_animation_target){ run, options,
		wants_gif ? CLI_TO_GIF : CLI_NO_ANIMATION };
	if (options->speed > 0 && !options->animate)
		return mz_fail(&run->err, MZ_USAGE, "--speed needs --animate");
	if (!options->animate || wants_gif)
		return true;
	terminal = term_open_tty(O_WRONLY);
	if (terminal >= 0 || run->on_terminal)
		target->kind = CLI_TO_TERMINAL;
	if (terminal >= 0)
		close(terminal);
	return true;
}

static bool
play_on_terminal(
    struct cli_animation_target *target, const struct mz_show *show)
{
	struct cli_run *run = target->run;
	struct mz_sink terminal = mz_sink_to(term_open_tty(O_RDWR), "/dev/tty");
	struct animation animation = { .show = show,
		.out = run->on_terminal ? run->out : &terminal,
		.key_fd = terminal.fd };
	const bool ok = animation.out->fd < 0 ||
	    play(&animation, run, &target->options->look);

	if (animation.pace.skips_rest)
		target->kind = CLI_NO_ANIMATION;
	if (terminal.fd >= 0)
		close(terminal.fd);
	mz_sink_free(&terminal);
	return ok;
}

bool
cli_animate(struct cli_animation_target *target, struct mz_show show,
    struct cli_destination *destination, const struct cli_maze_input *input)
{
	struct cli_run *run = target->run;

	show.speed = target->options->speed;
	if (target->kind != CLI_TO_GIF)
		return play_on_terminal(target, &show);
	return cli_destination_check_single(destination, "a GIF", ".gif") &&
	    cli_destination_begin_maze(destination, input) &&
	    cli_destination_end_maze(destination,
		mz_put_film(run->out, &show, run->progress, &run->err));
}

void
cli_end_animation(const struct cli_animation_target *target,
    const struct cli_destination *destination)
{
	if (target->kind == CLI_TO_GIF && destination->count == 0)
		cli_end_redirect(target->run, false);
}

bool
cli_animate_as_original(struct cli_run *run, const struct cli_look *look,
    const struct mz_maze *maze)
{
	struct mz_trace trace = { 0 };
	const struct mz_show show = {
		.kind = MZ_ORIGINAL_SEARCH, .maze = maze, .trace = &trace
	};
	struct animation animation = {
		.show = &show, .out = run->out, .key_fd = -1
	};
	uint64_t visited;
	const bool ok = mz_trace_route(maze, &trace, &visited, &run->err) &&
	    play(&animation, run, look);

	mz_sink_free(&trace.events);
	return ok;
}
