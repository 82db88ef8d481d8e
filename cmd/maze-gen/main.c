/* maze-gen makes one maze after another, and writes those that pass. */
#include "cli/animate.h"
#include "cli/steps.h"
#include "maze/counts.h"
#include "recipe.h"

/* In a batch, smaller mazes come and go too fast to report progress. */
#define SLOW_CELLS 1000000U

/* After this many misses in a row, the mazes found so far are flushed. */
#define MISSES_TO_FLUSH 100U

struct job {
	struct cli_run *run;
	const struct gen_args *args;
	const struct mz_saver *saver;
	struct cli_destination destination;
	struct builder builder;
	struct mz_seeder *seeder;
	struct mz_seed first_seed;
	struct mz_batch batch;
	uint64_t short_quests; /* mazes written with too few doors */
	bool is_single;	       /* only one maze is wanted */
	bool reports_progress; /* each maze reports its progress */
	struct mz_maze maze;
	struct mz_save_options saving;
	struct cli_animation_target target;
	struct mz_trace trace;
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

static bool
begin_writing(struct job *job)
{
	struct cli_run *run = job->run;
	struct mz_progress *progress;

	if (!cli_destination_begin_maze(&job->destination, NULL))
		return false;
	progress = cli_begin_output(run);
	job->saving = (struct mz_save_options){ .out = run->out,
		.terminal = run->on_terminal,
		.progress = job->reports_progress ? progress : NULL };
	return true;
}

/* Puts the maze through the filters, and takes note of it if it is kept. */
static bool
judge(struct job *job, struct mz_progress *progress)
{
	const struct mz_recipe *recipe = &job->builder.recipe;

	if (!mz_batch_filter(&job->batch, &job->maze, progress, &job->run->err))
		return false;
	if (job->batch.misses == 0) {
		cli_warn_of_start(
		    job->run, &job->maze, &recipe->ends, NULL, job->batch.kept);
		job->short_quests +=
		    job->maze.quest.doors.count < recipe->quest_stages;
	}
	return true;
}

static bool
make_in_rows(struct job *job)
{
	const struct mz_row_sink sink = { write_row, job };
	struct mz_error *err = &job->run->err;
	bool written;

	if (!begin_writing(job))
		return false;
	written = mz_generate_rows(
	    &job->builder.recipe, &job->maze, &sink, job->saving.progress, err);
	return cli_destination_end_maze(&job->destination, written) &&
	    judge(job, NULL);
}

static bool
show_carving(struct job *job)
{
	const struct mz_maze *maze = &job->maze;
	struct mz_show show = { .kind = MZ_CARVING,
		.maze = maze,
		.trace = &job->trace,
		.name = job->builder.recipe.carver->name };
	struct mz_sink closing = { 0 };
	bool ok;

	mz_putf(&closing, "%s: %llu cells carved in %llu steps", show.name,
	    (unsigned long long)(maze->graph != NULL ?
		    mz_grid_count(&maze->grid) :
		    mz_count_open_cells(&maze->grid)),
	    (unsigned long long)mz_last_step(&show));
	show.closing = mz_sink_string(&closing);
	ok = mz_sink_check(&closing, &job->run->err) &&
	    cli_animate(&job->target, show, &job->destination, NULL);
	mz_sink_free(&closing);
	return ok;
}

static bool
make_whole(struct job *job)
{
	struct mz_progress *progress =
	    job->reports_progress ? job->run->progress : NULL;
	struct mz_error *err = &job->run->err;
	bool bypassed;

	mz_trace_clear(&job->trace);
	if (!mz_generate(
		&job->builder.recipe, &job->maze, &bypassed, progress, err) ||
	    !judge(job, progress))
		return false;
	if (job->batch.misses > 0)
		return true;
	if (job->builder.recipe.trace != NULL && !show_carving(job))
		return false;
	if (job->target.kind == CLI_TO_GIF)
		return true;
	return begin_writing(job) &&
	    cli_destination_end_maze(&job->destination,
		mz_save(job->saver, &job->saving, &job->maze, err));
}

/* A maze just written to the terminal shows the progress by itself. */
static void
report_batch(const struct job *job)
{
	const struct mz_batch *batch = &job->batch;
	const uint64_t tries = batch->options->candidates;

	if (batch->misses == 0 && (job->is_single || job->run->on_terminal))
		return;
	mz_report(job->run->progress, "making mazes",
	    tries > 0 ? batch->tried : batch->kept,
	    tries > 0 ? tries : batch->options->count);
}

/* The failure of an unfilled batch already counts the skipped seeds. */
static void
warn_of_quests(const struct job *job)
{
	const struct mz_batch *batch = &job->batch;
	const unsigned stages = job->builder.recipe.quest_stages;
	struct cli_run *run = job->run;

	if (batch->doorless > 0 && run->deferred_error.status == MZ_OK)
		cli_warn(run, "skipped %llu seed%s with no room for a door",
		    (unsigned long long)batch->doorless,
		    batch->doorless == 1 ? "" : "s");
	if (job->short_quests > 0 && batch->kept == 1)
		cli_warn(run, "the quest has no room for all %u of its stages",
		    stages);
	else if (job->short_quests > 0)
		cli_warn(run,
		    "%llu of %llu quests %s no room for all %u stages",
		    (unsigned long long)job->short_quests,
		    (unsigned long long)batch->kept,
		    job->short_quests == 1 ? "has" : "have", stages);
}

static bool
update_recipe(struct job *job)
{
	const unsigned level = level_in_batch(job->args->levels, &job->batch);
	struct mz_recipe *recipe = &job->builder.recipe;

	if (level != recipe->level && !choose_for_level(&job->builder, level))
		return false;
	recipe->seeder = job->seeder;
	recipe->trace =
	    job->target.kind != CLI_NO_ANIMATION ? &job->trace : NULL;
	return true;
}

static void
make_all(struct job *job)
{
	struct cli_run *run = job->run;
	struct mz_batch *batch = &job->batch;
	const bool streams = job->args->levels.min == 0 &&
	    job->target.kind == CLI_NO_ANIMATION &&
	    mz_recipe_streams(&job->builder.recipe) &&
	    !mz_batch_has_filters(batch);

	job->is_single =
	    batch->options->count <= 1 && batch->options->candidates <= 1;
	job->reports_progress = job->is_single ||
	    (uint64_t)job->builder.recipe.width * job->builder.recipe.height >=
		SLOW_CELLS;
	if (!job->is_single)
		job->seeder = mz_alloc(1, sizeof *job->seeder, &run->err);
	while (run->err.status == MZ_OK &&
	    mz_batch_next(batch, &job->maze, &run->err) && update_recipe(job) &&
	    add_notes(&job->maze.notes, job->args, job->destination.count + 1,
		&run->err) &&
	    (streams ? make_in_rows(job) : make_whole(job))) {
		mz_maze_free(&job->maze);
		if (run->on_terminal || batch->misses == MISSES_TO_FLUSH)
			mz_sink_flush(run->out);
		if (mz_sink_check(run->out, &run->err))
			report_batch(job);
	}

	/* If some mazes were kept, the failure is deferred, so that they
	 * still replace the output file. If none were, it is an error, which
	 * leaves the old file alone. */
	if (run->err.status == MZ_OK)
		mz_batch_filled(
		    batch, batch->kept > 0 ? &run->deferred_error : &run->err);
	if (run->err.status == MZ_OK)
		warn_of_quests(job);
}

static bool
check_range(struct mz_range range, const char *name, struct mz_error *err)
{
	return range.min <= range.max ||
	    mz_fail(
		err, MZ_USAGE, "--min-%s is more than --max-%s", name, name);
}

static bool
exclude_one(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input)
{
	struct job *job = context;

	(void)input;
	return mz_batch_exclude(&job->batch, maze, &job->run->err);
}

static bool
read_excluded(struct job *job, const struct cli_strings *paths)
{
	struct cli_reading reading = CLI_READING_DEFAULTS;

	reading.options.allow_empty = reading.options.keeps_bad_route = true;
	for (size_t i = 0; i < paths->count; i++)
		if (!cli_input_set_add(&job->destination.inputs,
			paths->items[i], &job->run->err) ||
		    !cli_each_maze_in(
			job->run, &reading, paths->items[i], exclude_one, job))
			return false;
	return true;
}

static void
warn_of_unused_options(struct job *job, const struct gen_args *args)
{
	const struct cli_size size = args->generation.size;

	if (job->builder.recipe.quest_stages == 0)
		cli_warn_if_given(
		    job->run, "--quest-stages", "without --mode quest");
	if (args->batch.candidates > 0)
		cli_warn_if_given(
		    job->run, "--max-misses", "with --candidates");

	/* One side is enough for a mask, which keeps its proportions. */
	if (args->rings > 0 || (size.width > 0 && size.height > 0) ||
	    (has_outline(args) && has_a_side(size)))
		cli_warn_if_given(
		    job->run, "--difficulty", "beside the size that is given");
}

static bool
prepare(struct job *job, const struct gen_args *args)
{
	struct mz_error *err = &job->run->err;
	struct cli_input_set *inputs = &job->destination.inputs;
	const bool wants_gif =
	    cli_wants_gif(&args->animation, args->save, args->saver != NULL);

	if (!check_range(args->batch.difficulty, "difficulty", err) ||
	    !check_range(args->batch.steps, "steps", err) ||
	    !check_range(args->batch.level, "level", err))
		return false;
	if (!wants_gif &&
	    !cli_choose_saver(job->run, args->saver, args->save, &job->saver))
		return false;
	if (job->saver == NULL)
		job->saver = &mz_savers[MZ_SAVE_TEXT];
	if (!make_recipe(&job->builder))
		return false;

	/* A level that cannot be met is refused before any maze is written. */
	for (uint64_t level = args->levels.max; level > args->levels.min;
	     level--)
		if (!choose_for_level(&job->builder, (unsigned)level))
			return false;
	warn_of_unused_options(job, args);
	return cli_choose_animation_target(
		   &job->target, job->run, &args->animation, wants_gif) &&
	    cli_seed_or_random(&job->first_seed, &args->generation.seed, err) &&
	    cli_input_set_add(inputs, args->mask, err) &&
	    cli_input_set_add(inputs, args->reveal, err) &&
	    cli_input_set_add(inputs, args->font, err) &&
	    read_excluded(job, &args->excluded) &&
	    cli_destination_open(&job->destination);
}

static void
generate(struct cli_run *run, const struct gen_args *args)
{
	struct job job = { .run = run,
		.args = args,
		.builder = { run, &run->err, .args = args },
		.batch = { &args->batch, &job.first_seed,
		    .needs_door = args->locked },
		.destination = { .run = run, .path = args->save } };

	if (prepare(&job, args))
		make_all(&job);
	cli_end_animation(&job.target, &job.destination);
	mz_sink_free(&job.trace.events);
	mz_maze_free(&job.maze);
	mz_batch_free(&job.batch);
	mz_free(job.seeder);
	mz_seed_free(&job.first_seed);
	free_builder(&job.builder);
	cli_destination_free(&job.destination);
}

int
main(int argc, char *argv[])
{
	struct gen_args args;
	struct cli_run run;

	if (cli_begin(&run, &maze_gen_command, argc, argv, &args))
		generate(&run, &args);
	return cli_finish(&run);
}
