/* Checks the files that a game will write, finds the keyboard and the screen,
 * runs scenes on them, and shows and saves a game's ending. */
#include "session.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "cli/destination.h"
#include "cli/play.h"

/* The file is opened and discarded. A FIFO is not tried, since its reader would
 * see end of file. */
bool
check_output(
    struct cli_run *run, const struct play_args *args, const char *path)
{
	struct cli_input_set inputs = { 0 };
	struct cli_output trial;
	struct stat file;

	if (cli_input_set_add_operands(&inputs, run) &&
	    cli_input_set_add(&inputs, args->pack, &run->err))
		cli_check_not_input(&inputs, path, &run->err);
	mz_free(inputs.items);
	if (run->err.status == MZ_OK && !cli_is_standard(path) &&
	    !(stat(path, &file) == 0 && S_ISFIFO(file.st_mode)) &&
	    cli_output_open(&trial, path, &run->err))
		cli_output_close(&trial, false, &run->err);
	return run->err.status == MZ_OK;
}

bool
check_result(struct cli_run *run, const struct play_args *args)
{
	const enum cli_file_type type = cli_file_type_of(args->result);

	if (type != CLI_TYPE_UNKNOWN && type != CLI_TYPE_TEXT &&
	    type != CLI_TYPE_JSON)
		return mz_fail(&run->err, MZ_USAGE,
		    "--result writes JSON, and cannot write %s",
		    cli_extension_of(args->result));
	return check_output(run, args, NULL) &&
	    check_output(run, args, args->result);
}

static bool
fail_no_keys(struct cli_run *run)
{
	return mz_fail(&run->err, MZ_USAGE,
	    "there is no terminal to play on, and no keys on standard input");
}

/* Keys come from standard input. They come from /dev/tty instead if the maze
 * was read from standard input, or that is empty. */
static bool
find_keys(struct session *session, bool stdin_is_used)
{
	struct cli_run *run = session->run;
	struct mz_loop *loop = &session->loop;
	int fd;

	if (!stdin_is_used) {
		cli_start_loop(loop, run, &session->args->look, STDIN_FILENO);
		if (!mz_input_is_empty(&loop->input))
			return true;
		mz_loop_stop(loop);
		if (!run->on_terminal)
			return fail_no_keys(run);
	}
	fd = term_open_tty(O_RDONLY);
	if (fd < 0)
		return fail_no_keys(run);
	cli_start_loop(loop, run, &session->args->look, fd);
	return true;
}

/* Points standard output at /dev/tty. If there is none, it goes to /dev/null,
 * since keys may still come from a script. */
static bool
redirect_to_terminal(struct session *session)
{
	struct cli_run *run = session->run;
	int screen;

	session->saved_stdout = dup(STDOUT_FILENO);
	if (session->saved_stdout < 0)
		return mz_fail_io(&run->err, errno, "<stdout>");
	session->is_redirected = true;
	screen = term_open_tty(O_WRONLY);
	if (screen < 0)
		screen = open("/dev/null", O_WRONLY);
	if (screen < 0 || dup2(screen, STDOUT_FILENO) < 0)
		mz_fail_io(&run->err, errno, "/dev/tty");
	if (screen >= 0)
		close(screen);
	run->on_terminal = isatty(STDOUT_FILENO);
	return run->err.status == MZ_OK;
}

static void
restore_output(struct session *session)
{
	if (!session->is_redirected)
		return;
	mz_sink_flush(session->run->out);
	if (dup2(session->saved_stdout, STDOUT_FILENO) < 0)
		mz_fail_io(&session->run->err, errno, "<stdout>");
	close(session->saved_stdout);
	session->run->on_terminal = false;
}

/* If standard output is not a terminal, it is redirected to one when a person
 * is playing, or when it is reserved for the maze. */
bool
session_open(struct session *session, bool stdin_is_used)
{
	struct mz_input *input = &session->loop.input;
	const bool redirects = !session->run->on_terminal &&
	    (stdin_is_used || isatty(STDIN_FILENO) || session->reserves_output);

	if ((redirects && !redirect_to_terminal(session)) ||
	    !find_keys(session, stdin_is_used)) {
		restore_output(session);
		return false;
	}
	input->obeys_stty = true;
	input->has_vi_keys = session->args->keys->is_vi;
	session->has_full_screen = session->args->look.style == NULL &&
	    input->is_terminal && term_is_utf8() &&
	    mz_loop_view(&session->loop).columns > 0;
	return true;
}

bool
session_play(struct session *session, const struct mz_scene *scene)
{
	const struct mz_input *input = &session->loop.input;

	if (!mz_loop_play(&session->loop, scene))
		return false;

	/* A slow pipe can turn out to be empty only once the game has begun. */
	if (input->ended && !input->any_typed && !input->is_terminal)
		return fail_no_keys(session->run);
	return true;
}

bool
session_is_over(const struct session *session)
{
	return session->loop.state == MZ_SCENE_INTERRUPTED ||
	    session->run->err.status != MZ_OK;
}

enum mz_key
session_ask(struct session *session, struct mz_panel *panel)
{
	const struct mz_scene scene = mz_panel_scene(panel);

	if (panel->follows_play)
		mz_input_discard(&session->loop.input);
	if (!session_is_over(session))
		session_play(session, &scene);
	return session_is_over(session) ? MZ_KEY_ESCAPE : panel->closed_by;
}

enum mz_key
session_ask_with(
    struct session *session, struct mz_panel *panel, struct mz_sink *text)
{
	enum mz_key key;

	panel->text = mz_text_in(text);
	mz_sink_check(text, &session->run->err);
	key = session_ask(session, panel);
	mz_sink_free(text);
	return key;
}

static bool
wants_result(const struct session *session)
{
	return session->args->result != NULL && session->result.len > 0 &&
	    session->run->deferred_error.status == MZ_OK;
}

void
session_save_result(struct session *session)
{
	const char *path = session->args->result;
	struct cli_output file;

	if (wants_result(session) && !cli_is_standard(path) &&
	    cli_output_open(&file, path, &session->run->deferred_error)) {
		mz_put_sink(&file.sink, &session->result);
		cli_output_close(&file, true, &session->run->deferred_error);
	}
}

void
session_put_summary(const struct session *session, const struct mz_scene *scene,
    bool for_panel, struct mz_sink *out)
{
	struct mz_view view = { .look = session->loop.look };
	struct mz_frame lines = { 0 };

	/* Terminals disagree on an emoji's width, which would bend the box. */
	if (for_panel && scene->draw != NULL)
		view.look.unicode = false;
	scene->summary(scene->self, &view, &lines);
	out->len = 0;
	mz_put_frame(out, &lines);
	mz_frame_free(&lines);
}

/* A --result file is written before the summary waits for a key. A result for
 * standard output waits for session_close(). */
bool
session_end(
    struct session *session, const struct mz_scene *scene, bool offers_retry)
{
	struct mz_sink text = { 0 };
	struct mz_panel panel = { .footer = "Press any key to exit...",
		.follows_play = true,
		.backdrop = scene };

	session_save_result(session);
	if (scene->draw == NULL) {
		mz_loop_end(&session->loop, scene);
		return false;
	}
	session->scrollback.len = 0;
	if (session->loop.state != MZ_SCENE_INTERRUPTED)
		session_put_summary(
		    session, scene, false, &session->scrollback);
	if (session->loop.state != MZ_SCENE_FINISHED)
		return false;
	session_put_summary(session, scene, true, &text);
	mz_puts(&text, offers_retry ? "\nPress r to try again.\n" : "");
	return session_ask_with(session, &panel, &text) == 'r' && offers_retry;
}

void
session_close(struct session *session)
{
	struct mz_loop *loop = &session->loop;

	if (loop->input.on_alternate_screen) {
		mz_sink_flush(loop->out);
		term_use_alternate_screen(&loop->input, false);
		mz_put_sink(loop->out, &session->scrollback);
		if (loop->state == MZ_SCENE_INTERRUPTED)
			mz_puts(loop->out, "Goodbye!\n");
	}
	mz_loop_stop(loop);
	restore_output(session);
	if (wants_result(session) && cli_is_standard(session->args->result))
		mz_put_sink(session->run->out, &session->result);
}

struct mz_score
session_begin_records(struct session *session, const char *mode,
    enum mz_outcome outcome, const struct mz_seed *seed, int64_t played)
{
	struct mz_score score = mz_blank_score(mode, mz_outcome_name(outcome));
	const time_t now = time(NULL);
	struct mz_sink *result = &session->result;
	struct tm utc;

	result->len = 0;
	mz_putf(result, "{\"outcome\": \"%s\", \"mode\": \"%s\", \"seed\": ",
	    mz_outcome_name(outcome), mode);
	mz_put_seed_json(result, seed);
	mz_putf(result, ", \"time\": %.3f", (double)played / MZ_SECOND);
	if (gmtime_r(&now, &utc) != NULL)
		strftime(score.word[MZ_WORD_DATE], MZ_SCORE_WORD,
		    "%Y-%m-%dT%H:%M:%SZ", &utc);
	score.seed = *seed;
	score.milliseconds = (uint64_t)played / MZ_MILLISECOND;
	return score;
}
