#include "pass_on.h"

#include "cli/numbering.h"
#include "cli/steps.h"
#include "outputs.h"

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

bool
passing_takes_output(const struct passing *passing)
{
	return passing->saver != NULL && cli_is_standard(passing->path);
}

void
passing_by_default(struct passing *passing, const struct play_args *args)
{
	const bool has_result =
	    args->result != NULL && cli_is_standard(args->result);

	if (passing->saver == NULL && !has_result)
		passing->saver = cli_saver_of_form(passing->came_as);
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
