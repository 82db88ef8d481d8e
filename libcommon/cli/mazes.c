#include "cli/mazes.h"

#include <unistd.h>

#include "base/bounds.h"
#include "game/mode.h"
#include "gen/quest.h"
#include "solve/shortest.h"
#include "stats/measure.h"
#include "term/host.h"

void
cli_settle_size(struct cli_args *args)
{
	const struct mz_preset *preset = args->preset == CLI_UNSET ?
	    MZ_USUAL_PRESET :
	    &mz_presets[args->preset];

	if (args->width == 0)
		args->width = preset->width;
	if (args->height == 0)
		args->height = preset->height;
}

bool
cli_recipe(struct cli_run *run, struct mz_recipe *recipe)
{
	struct cli_args *args = &run->args;

	cli_settle_size(args);
	if (args->width > MZ_MAX_SIDE_CELLS || args->height > MZ_MAX_SIDE_CELLS)
		return mz_fail(&run->err, MZ_USAGE,
		    "argument %s: past " MZ_SIDE_LIMIT,
		    args->width > MZ_MAX_SIDE_CELLS ? "--width/-w" :
						      "--height/-H");
	*recipe = (struct mz_recipe){ .width = (uint32_t)args->width,
		.height = (uint32_t)args->height,
		.carver = &mz_carvers[args->carver],
		.ends = args->ends,
		.rooms = args->rooms,
		.braid = args->braid,
		.pickups = args->pickups,
		.quest_stages = args->mode == MZ_QUEST_MODE ?
		    (unsigned)args->quest_stages :
		    0 };
	return args->seed.kind != MZ_SEED_NONE ||
	    mz_seed_number(&args->seed, term_entropy(), &run->err);
}

void
cli_quest_hints(struct cli_run *run, const struct mz_maze *maze, bool bypassed)
{
	size_t doors = maze->quest.doors.count;

	if (run->args.mode != MZ_QUEST_MODE)
		return;
	if (doors == 0)
		cli_hint(run, "this maze has no room for a quest");
	else if (doors < run->args.quest_stages)
		cli_hint(run,
		    "the quest has room for only %zu of its %u stages", doors,
		    (unsigned)run->args.quest_stages);
	if (doors > 0 && bypassed)
		cli_hint(run,
		    "a loop leads round a door, so the quest can be cut short");
}

static bool
lay_quest(struct cli_run *run, struct mz_maze *maze, const struct mz_seed *seed)
{
	struct mz_seed drawn = { 0 };
	struct mz_random random;
	bool bypassed, ok;

	ok = (seed != NULL ||
		 mz_seed_number(&drawn, term_entropy(), &run->err)) &&
	    mz_random_seed(&random, seed != NULL ? seed : &drawn, &run->err) &&
	    mz_lay_quest(maze, (unsigned)run->args.quest_stages, &random,
		&bypassed, run->progress, &run->err);
	if (ok)
		cli_quest_hints(run, maze, bypassed);
	mz_seed_free(&drawn);
	return ok;
}

bool
cli_set_up_mode(
    struct cli_run *run, struct mz_maze *maze, const struct mz_seed **content)
{
	*content = NULL;
	if (run->args.mode != MZ_QUEST_MODE)
		mz_quest_free(&maze->quest);
	if (run->args.mode != MZ_QUEST_MODE || maze->quest.present)
		return true;
	if (run->args.seed.kind != MZ_SEED_NONE)
		*content = &run->args.seed;
	else if (maze->seed.kind != MZ_SEED_NONE)
		*content = &maze->seed;
	return lay_quest(run, maze, *content);
}

bool
cli_solve(struct cli_run *run, struct mz_maze *maze)
{
	return mz_maze_need_ends(maze, &run->err) &&
	    mz_solve(maze, &maze->route, run->progress, &run->err);
}

bool
cli_measure(struct cli_run *run, struct mz_maze *maze)
{
	return !maze->has_stats || maze->stats.known[MZ_STAT_CELLS] ||
	    mz_measure(maze, &maze->stats, run->progress, &run->err);
}

bool
cli_write(
    struct cli_run *run, const struct mz_saver *saver, struct mz_maze *maze)
{
	struct mz_saving saving = { .out = run->out,
		.original = run->command == &cli_commands[CLI_PY_MAZE],
		.terminal = run->on_terminal };

	if (!cli_measure(run, maze))
		return false;
	saving.progress = cli_writing(run);
	return mz_save(saver, &saving, maze, &run->err);
}

bool
cli_save_original(struct cli_run *run, const struct mz_saver *saver,
    const struct mz_maze *maze)
{
	struct cli_output file;
	struct mz_saving saving = { &file.sink, true, false, run->progress };

	if (!cli_output_open(&file, run->args.save, &run->err))
		return false;
	saving.terminal = isatty(file.sink.fd);
	return cli_output_close(
	    &file, mz_save(saver, &saving, maze, &run->err), &run->err);
}
