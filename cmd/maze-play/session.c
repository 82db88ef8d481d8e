#include "session.h"

#include <errno.h>
#include <fcntl.h>
#include <time.h>
#include <unistd.h>

#include "cli/play.h"
#include "outputs.h"
#include "tui/host.h"

static bool
no_keys(struct cli_run *run)
{
	return mz_fail(&run->err, MZ_USAGE,
	    "there is no terminal to play on, and no keys on standard input");
}

/* Keys come from standard input, unless the maze did or it has none. */
static bool
find_keys(struct session *session, bool input_is_spent)
{
	struct cli_run *run = session->run;
	struct mz_loop *loop = &session->loop;
	int fd;

	if (!input_is_spent) {
		cli_start_loop(loop, run, &session->args->look, STDIN_FILENO);
		if (!mz_input_is_empty(&loop->input))
			return true;
		mz_loop_stop(loop);
		if (!run->on_terminal)
			return no_keys(run);
	}
	fd = term_open_tty(O_RDONLY);
	if (fd < 0)
		return no_keys(run);
	cli_start_loop(loop, run, &session->args->look, fd);
	return true;
}

/* Points standard output at the terminal. With no terminal, keys may still come
 * from a script, and nobody sees the game. */
static bool
show_elsewhere(struct session *session)
{
	struct cli_run *run = session->run;
	int screen;

	session->true_output = dup(STDOUT_FILENO);
	if (session->true_output < 0)
		return mz_fail_io(&run->err, errno, "<stdout>");
	session->is_shown_elsewhere = true;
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
	struct cli_run *run = session->run;

	if (!session->is_shown_elsewhere)
		return;
	mz_sink_flush(run->out);
	if (dup2(session->true_output, STDOUT_FILENO) < 0)
		mz_fail_io(&run->err, errno, "<stdout>");
	close(session->true_output);
	run->on_terminal = false;
}

/* A player at the terminal could not see a game that went down a pipe. */
static bool
find_screen(struct session *session, bool input_is_spent)
{
	const bool has_player = input_is_spent || isatty(STDIN_FILENO);

	return session->run->on_terminal ||
	    !(has_player || session->reserves_output) ||
	    show_elsewhere(session);
}

bool
session_open(struct session *session, bool input_is_spent)
{
	struct mz_input *input = &session->loop.input;

	if (!find_screen(session, input_is_spent) ||
	    !find_keys(session, input_is_spent)) {
		restore_output(session);
		return false;
	}
	input->keyboard.obeys_stty = true;
	input->has_vi_keys = session->args->keys->is_vi;
	session->has_full_screen = session->args->look.style == NULL &&
	    input->keyboard.is_terminal && term_is_utf8() &&
	    mz_loop_view(&session->loop).columns > 0;
	return true;
}

bool
session_play(struct session *session, const struct mz_scene *scene)
{
	const struct mz_input *input = &session->loop.input;

	if (scene->draw != NULL)
		mz_loop_use_alternate_screen(&session->loop, true);
	if (!mz_loop_play(&session->loop, scene))
		return false;

	/* A slow pipe can turn out to be empty only once the game has begun. */
	if (input->ended && !input->any_typed && !input->keyboard.is_terminal)
		return no_keys(session->run);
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

static bool
wants_result(const struct session *session)
{
	return session->args->result != NULL && session->result.len > 0 &&
	    session->run->verdict.status == MZ_OK;
}

void
session_save_result(struct session *session)
{
	const char *path = session->args->result;

	if (wants_result(session) && !cli_is_standard(path))
		result_write(path, &session->result, &session->run->verdict);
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
	mz_put_frame(out, &lines);
	mz_frame_free(&lines);
}

static bool
show_summary_over(
    struct session *session, const struct mz_scene *scene, bool offers_retry)
{
	struct mz_sink text = { 0 };
	struct mz_panel panel = { .footer = "Press any key to exit...",
		.follows_play = true,
		.backdrop = scene };
	bool retries = false;

	session_put_summary(session, scene, true, &text);
	mz_puts(&text, offers_retry ? "\nPress r to try again.\n" : "");
	panel.text = mz_text_in(&text);
	if (mz_sink_check(&text, &session->run->err))
		retries = session_ask(session, &panel) == 'r' && offers_retry;
	mz_sink_free(&text);
	return retries;
}

/* A file gets the result before the summary waits, and standard output after.
 */
bool
session_end(
    struct session *session, const struct mz_scene *scene, bool offers_retry)
{
	session_save_result(session);
	if (scene->draw == NULL) {
		mz_loop_end(&session->loop, scene);
		return false;
	}
	session->scrollback.len = 0;
	if (session->loop.state != MZ_SCENE_INTERRUPTED)
		session_put_summary(
		    session, scene, false, &session->scrollback);
	return session->loop.state == MZ_SCENE_FINISHED &&
	    show_summary_over(session, scene, offers_retry);
}

void
session_close(struct session *session)
{
	struct mz_loop *loop = &session->loop;

	if (loop->input.keyboard.on_alternate_screen) {
		mz_loop_use_alternate_screen(loop, false);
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
session_score(const char *mode, enum mz_outcome outcome,
    const struct mz_seed *seed, int64_t played)
{
	struct mz_score score = mz_blank_score();
	const time_t now = time(NULL);
	char date[MZ_SCORE_WORD];
	struct tm utc;

	if (gmtime_r(&now, &utc) != NULL &&
	    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", &utc) > 0)
		mz_score_set(&score, MZ_WORD_DATE, date);
	mz_score_set(&score, MZ_WORD_MODE, mode);
	mz_score_set(&score, MZ_WORD_OUTCOME, mz_outcome_name(outcome));
	score.seed = *seed;
	score.milliseconds = (uint64_t)played / MZ_MILLISECOND;
	return score;
}
