#include "cli/input.h"
#include "cli/mazes.h"
#include "format/mask.h"
#include "gen/batch.h"
#include "gen/shape.h"

struct job {
	struct cli_run *run;
	const struct mz_saver *saver;
	struct mz_recipe recipe;
	struct mz_grid shape;
	struct mz_maze maze;
	struct mz_saving saving;
};

static uint64_t
in_proportion(uint64_t side, uint32_t to, uint32_t from)
{
	return MZ_MAX((MZ_MIN(side, UINT32_MAX) * to + from / 2) / from, 1);
}

/* The mask sets the size, unless a side is given: it is then stretched to fit.
 */
static bool
use_mask(struct job *job)
{
	struct cli_run *run = job->run;
	struct cli_args *args = &run->args;
	struct mz_grid mask = { 0 };
	struct cli_input input;

	if (!cli_input_open(&input, run, args->mask))
		return false;
	if (mz_read_mask(&input.source, &mask)) {
		if (args->width == 0 && args->height == 0 &&
		    mz_grid_fits(
			2 * mask.width + 1, 2 * mask.height + 1, &run->err))
			args->width = mask.width;
		if (args->width == 0)
			args->width = in_proportion(
			    args->height, mask.width, mask.height);
		if (args->height == 0)
			args->height =
			    in_proportion(args->width, mask.height, mask.width);
		if (cli_recipe(run, &job->recipe) &&
		    mz_recipe_check(&job->recipe, &run->err))
			mz_shape_from_mask(&job->shape, &mask,
			    job->recipe.width, job->recipe.height, &run->err);
		job->recipe.shape = &job->shape;
	}
	mz_grid_free(&mask);
	return cli_input_close(&input);
}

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

static bool
make_one(struct job *job, struct mz_batch *batch, bool alone)
{
	struct cli_run *run = job->run;
	const struct mz_row_sink sink = { write_row, job };
	struct mz_progress *progress = run->progress;
	bool bypassed, keep;

	/* Small mazes come and go too fast for their stages to be of interest.
	 */
	if (!alone &&
	    (uint64_t)job->recipe.width * job->recipe.height < 1000000)
		progress = NULL;
	if (mz_recipe_streams(&job->recipe) &&
	    !mz_order_is_choosy(batch->order))
		return mz_generate_rows(&job->recipe, &job->maze, &sink,
			   progress != NULL ? cli_writing(run) : NULL,
			   &run->err) &&
		    mz_batch_judge(batch, &job->maze, &keep, NULL, &run->err);
	if (!mz_generate(
		&job->recipe, &job->maze, &bypassed, progress, &run->err) ||
	    !mz_batch_judge(batch, &job->maze, &keep, progress, &run->err))
		return false;
	if (keep && alone)
		cli_quest_hints(run, &job->maze, bypassed);
	if (keep)
		job->saving.progress =
		    cli_writing(run) != NULL ? progress : NULL;
	return !keep ||
	    mz_save(job->saver, &job->saving, &job->maze, &run->err);
}

static void
make_all(struct job *job)
{
	struct cli_run *run = job->run;
	const struct mz_order *order = &run->args.order;
	struct mz_batch batch = { .order = order, .seed = &run->args.seed };
	const bool alone = order->count <= 1 && order->candidates <= 1;

	job->saving =
	    (struct mz_saving){ .out = run->out, .terminal = run->on_terminal };
	while (mz_batch_next(&batch, &job->maze, &run->err) &&
	    make_one(job, &batch, alone)) {
		mz_maze_free(&job->maze);
		if (run->on_terminal)
			mz_sink_flush(run->out);
		if (!alone || batch.misses > 0)
			mz_report(run->on_terminal && batch.misses == 0 ?
				NULL :
				run->progress,
			    "making mazes",
			    order->candidates > 0 ? batch.tried : batch.kept,
			    order->candidates > 0 ? order->candidates :
						    order->count);
	}
	if (run->err.status == MZ_OK)
		mz_batch_filled(&batch, &run->verdict);
	mz_batch_free(&batch);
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
		.saver = &mz_savers[args->format == CLI_UNSET ? MZ_SAVE_TEXT :
								args->format] };

	if (check_range(args->order.difficulty, "difficulty", &run->err) &&
	    check_range(args->order.steps, "steps", &run->err) &&
	    (args->mask != NULL ? use_mask(&job) :
				  cli_recipe(run, &job.recipe)) &&
	    cli_redirect(run))
		make_all(&job);
	mz_maze_free(&job.maze);
	mz_grid_free(&job.shape);
}

int
main(int argc, char *argv[])
{
	return cli_main(CLI_GEN, argc, argv, generate);
}
