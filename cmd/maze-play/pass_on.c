#include "pass_on.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "cli/numbering.h"
#include "cli/steps.h"
#include "outputs.h"
#include "term/keyboard.h"

static bool
choose_path(struct passing *passing, const char *name, struct mz_error *err)
{
	passing->path = name;
	if (!cli_is_numbered(name))
		return true;
	cli_put_numbered(&passing->numbered_path, name, 1);
	passing->path = mz_sink_string(&passing->numbered_path);
	return mz_sink_check(&passing->numbered_path, err);
}

bool
passing_prepare(
    struct passing *passing, struct cli_run *run, const struct play_args *args)
{
	if (!writes_maze(args))
		return true;
	if (!cli_choose_saver(run, args->saver, args->save, &passing->saver))
		return false;
	if (passing->saver == NULL)
		passing->saver = &mz_savers[MZ_SAVE_TEXT];
	if (!choose_path(passing, args->save, &run->err))
		return false;
	if (args->result != NULL &&
	    cli_is_same_output(passing->path, args->result))
		return mz_fail(&run->err, MZ_USAGE,
		    "the maze and the result cannot share an output: give "
		    "--result a file of its own");
	return check_output(run, args, passing->path);
}

/* With no terminal, keys may still come from a script, and nobody sees the
 * game. */
bool
passing_lend_output(struct passing *passing, struct cli_run *run)
{
	int screen;

	if (passing->saver == NULL || !cli_is_standard(passing->path) ||
	    run->on_terminal)
		return true;
	passing->output = dup(STDOUT_FILENO);
	if (passing->output < 0)
		return mz_fail_io(&run->err, errno, "<stdout>");
	passing->has_lent_output = true;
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

void
passing_restore_output(struct passing *passing, struct cli_run *run)
{
	if (!passing->has_lent_output)
		return;
	mz_sink_flush(run->out);
	if (dup2(passing->output, STDOUT_FILENO) < 0)
		mz_fail_io(&run->err, errno, "<stdout>");
	close(passing->output);
	passing->has_lent_output = run->on_terminal = false;
}

bool
passing_write(struct passing *passing, struct cli_run *run,
    struct mz_maze *maze, struct mz_game *game)
{
	if (passing->saver == NULL || run->err.status != MZ_OK)
		return run->err.status == MZ_OK;
	mz_route_free(&maze->route);
	if (maze->wants_stats && !cli_measure(run, maze))
		return false;
	maze->route = game->walk;
	maze->route.known = true;
	maze->route.unfinished = !mz_has_won(&game->player);
	game->walk = (struct mz_route){ 0 };
	if (passing->unplayed_quest.present) {
		maze->quest = passing->unplayed_quest;
		passing->unplayed_quest = (struct mz_quest){ 0 };
	}
	if (!cli_is_standard(passing->path) &&
	    !cli_redirect(run, passing->path))
		return false;
	return cli_write(run, passing->saver, maze);
}

void
passing_free(struct passing *passing)
{
	mz_sink_free(&passing->numbered_path);
	mz_quest_free(&passing->unplayed_quest);
}
