#include "gen/batch.h"
#include "masked.h"

/* In a batch, smaller mazes come and go too fast to show their stages. */
#define WATCHABLE_CELLS 1000000U

/* After so many misses, what was found goes out rather than wait for more. */
#define DRY_SPELL 100U

struct job {
	struct cli_run *run;
	const struct mz_saver *saver;
	struct mz_recipe recipe;
	struct mz_grid shape;
	struct mz_batch batch;
	bool alone;   /* only one maze is wanted */
	bool watched; /* the stages of each maze are shown */
	struct mz_maze maze;
	struct mz_saving saving;
};

static bool
write_row(void *context, uint64_t *row, uint32_t y)
{
	const struct job *job = context;

	if (y == 0)
		job->saver->head(&job->saving, &job->maze);
	job->saver->row(&job->saving, &job->maze, row, y);
	if (y + 1 == job->maze.grid.height)
		mz_puts(job->saving.out, job->saver->tail);
	return mz_sink_check(job->saving.out, &job->run->err);
}

static struct mz_progress *
begin_writing(struct job *job)
{
	struct mz_progress *progress = cli_writing(job->run);

	return job->watched ? progress : NULL;
}

static bool
make_in_rows(struct job *job)
{
	const struct mz_row_sink sink = { write_row, job };
	struct mz_error *err = &job->run->err;
	bool keep;

	return mz_generate_rows(
		   &job->recipe, &job->maze, &sink, begin_writing(job), err) &&
	    mz_batch_judge(&job->batch, &job->maze, &keep, NULL, err);
}

static bool
make_whole(struct job *job)
{
	struct mz_progress *progress = job->watched ? job->run->progress : NULL;
	struct mz_error *err = &job->run->err;
	bool bypassed, keep;

	if (!mz_generate(&job->recipe, &job->maze, &bypassed, progress, err) ||
	    !mz_batch_judge(&job->batch, &job->maze, &keep, progress, err))
		return false;
	if (!keep)
		return true;
	if (job->alone)
		cli_quest_hints(job->run, &job->maze, bypassed);
	job->saving.progress = begin_writing(job);
	return mz_save(job->saver, &job->saving, &job->maze, err);
}

/* A maze just written to the terminal shows the progress by itself. */
static void
report(const struct job *job)
{
	const struct mz_batch *batch = &job->batch;
	const struct mz_order *order = batch->order;

	if (batch->misses == 0 && (job->alone || job->run->on_terminal))
		return;
	if (order->candidates > 0)
		mz_report(job->run->progress, "making mazes", batch->tried,
		    order->candidates);
	else
		mz_report(job->run->progress, "making mazes", batch->kept,
		    order->count);
}

static void
make_all(struct job *job)
{
	struct cli_run *run = job->run;
	struct mz_batch *batch = &job->batch;
	const bool streams = mz_recipe_streams(&job->recipe) &&
	    !mz_order_has_filters(batch->order);

	job->alone = batch->order->count <= 1 && batch->order->candidates <= 1;
	job->watched = job->alone ||
	    (uint64_t)job->recipe.width * job->recipe.height >= WATCHABLE_CELLS;
	job->saving =
	    (struct mz_saving){ .out = run->out, .terminal = run->on_terminal };
	while (mz_batch_next(batch, &job->maze, &run->err) &&
	    (streams ? make_in_rows(job) : make_whole(job))) {
		mz_maze_free(&job->maze);
		if (run->on_terminal || batch->misses == DRY_SPELL)
			mz_sink_flush(run->out);
		if (!mz_sink_check(run->out, &run->err))
			return;
		report(job);
	}

	/* A verdict lets the mazes found replace the file. With none, an error
	 * leaves the old file alone. */
	if (run->err.status == MZ_OK)
		mz_batch_filled(
		    batch, batch->kept > 0 ? &run->verdict : &run->err);
}

static bool
check_range(struct mz_range range, const char *name, struct mz_error *err)
{
	return range.least <= range.most ||
	    mz_fail(
		err, MZ_USAGE, "--min-%s is more than --max-%s", name, name);
}

static void
generate(struct cli_run *run)
{
	const struct cli_args *args = &run->args;
	struct job job = { .run = run,
		.batch = { .order = &args->order, .seed = &args->seed },
		.saver = &mz_savers[args->format == CLI_UNSET ? MZ_SAVE_TEXT :
								args->format] };

	if (check_range(args->order.difficulty, "difficulty", &run->err) &&
	    check_range(args->order.steps, "steps", &run->err) &&
	    (args->mask != NULL ? masked_recipe(run, &job.recipe, &job.shape) :
				  cli_recipe(run, &job.recipe)) &&
	    cli_redirect(run))
		make_all(&job);
	mz_maze_free(&job.maze);
	mz_batch_free(&job.batch);
	mz_grid_free(&job.shape);
}

int
main(int argc, char *argv[])
{
	return cli_main(CLI_GEN, argc, argv, generate);
}
