#include "session.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

#include "cli/play.h"
#include "result.h"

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

bool
session_play(
    struct session *session, const struct mz_scene *scene, bool input_is_spent)
{
	const struct mz_input *input = &session->loop.input;
	bool played;

	if (!find_keys(session, input_is_spent))
		return false;
	played = mz_loop_play(&session->loop, scene);

	/* A slow pipe can turn out to be empty only once the game has begun. */
	if (played && input->ended && !input->any_typed &&
	    !input->keyboard.is_terminal)
		played = no_keys(session->run);
	if (!played)
		mz_loop_stop(&session->loop);
	return played;
}

/* A file gets the result before the summary waits, and standard output after.
 */
void
session_end(struct session *session, const struct mz_scene *scene)
{
	struct cli_run *run = session->run;
	const char *path = session->args->result;
	const bool wanted = path != NULL && run->verdict.status == MZ_OK;

	if (wanted && !cli_is_standard(path))
		result_write(path, &session->result, &run->verdict);
	mz_loop_end(&session->loop, scene);
	if (wanted && cli_is_standard(path))
		mz_put_sink(run->out, &session->result);
	mz_loop_stop(&session->loop);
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
	mz_score_set(&score, MZ_WORD_OUTCOME, result_outcome_name(outcome));
	score.seed = *seed;
	score.milliseconds = (uint64_t)played / (MZ_SECOND / 1000);
	return score;
}
