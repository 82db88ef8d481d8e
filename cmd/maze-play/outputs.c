#include "outputs.h"

#include <sys/stat.h>

#include "base/alloc.h"
#include "base/number.h"
#include "cli/destination.h"
#include "cli/input.h"
#include "cli/steps.h"

/* Checks a game's files before it is played, so that no game is
 * lost. */

/* A FIFO is not tried: its reader would take that for the whole output. */
static bool
check_writable(const char *path, struct mz_error *err)
{
	struct cli_output trial;
	struct stat file;

	if (cli_is_standard(path) ||
	    (stat(path, &file) == 0 && S_ISFIFO(file.st_mode)))
		return true;
	if (cli_output_open(&trial, path, err))
		cli_output_close(&trial, false, err);
	return err->status == MZ_OK;
}

/* Refuses a file that cannot be written, or that is the maze or the pack. NULL
 * and "-" are standard output. */
static bool
check_output(
    struct cli_run *run, const struct play_args *args, const char *path)
{
	struct cli_input_set inputs = { 0 };

	if (cli_input_set_add_operands(&inputs, run) &&
	    cli_input_set_add(&inputs, args->pack, &run->err))
		cli_check_not_input(&inputs, path, &run->err);
	mz_free(inputs.items);
	return run->err.status == MZ_OK && check_writable(path, &run->err);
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

/* How a game went, as one line of JSON for --result. */

void
result_add(struct mz_sink *out, const char *key, uint64_t count)
{
	mz_putf(out, ", \"%s\": ", key);
	if (count == UINT64_MAX)
		mz_puts(out, "null");
	else
		mz_put_uint(out, count);
}

void
result_begin(struct mz_sink *out, enum mz_outcome outcome, const char *mode,
    const struct mz_seed *seed, int64_t played)
{
	mz_putf(out, "{\"outcome\": \"%s\", \"mode\": \"%s\", \"seed\": ",
	    mz_outcome_name(outcome), mode);
	mz_put_seed_json(out, seed);
	mz_putf(out, ", \"time\": %.3f", (double)played / MZ_SECOND);
}

void
result_end(struct mz_sink *out)
{
	mz_puts(out, "}\n");
}

bool
result_write(
    const char *path, const struct mz_sink *result, struct mz_error *err)
{
	struct cli_output file;

	if (!cli_output_open(&file, path, err))
		return false;
	mz_put_sink(&file.sink, result);
	return cli_output_close(&file, true, err);
}

/* Writes the maze after its game, as a filter does. */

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
		passing->saver = cli_saver_of_form(passing->input_form);
}

bool
passing_write(struct passing *passing, struct cli_run *run,
    struct mz_maze *maze, struct mz_game *game)
{
	if (passing->saver == NULL || run->err.status != MZ_OK)
		return run->err.status == MZ_OK;
	mz_route_free(&maze->route);
	if (maze->wants_stats && !cli_measure(run, MZ_AS_ORIGINAL, maze))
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
