/* maze-render works out what each picture needs, and has a renderer draw it. */
#include <unistd.h>

#include "cli/steps.h"
#include "format.h"
#include "naming.h"
#include "stats/heat.h"
#include "stats/lines.h"

struct job {
	struct cli_run *run;
	const struct render_args *args;
	const struct mz_renderer *renderer;
	struct mz_render render;
	bool numbered; /* each maze gets a file of its own */
	uint64_t count;
};

static bool
begin_file(struct job *job, struct mz_sink *out)
{
	job->render.out = out;
	job->render.look = cli_look_for(&job->args->look, out->fd);
	if (job->renderer->traits & MZ_BINARY && isatty(out->fd))
		return mz_fail(&job->run->err, MZ_USAGE,
		    "%s is binary, and is not written to a terminal: give "
		    "--save FILE, or redirect it",
		    job->renderer->name);
	return true;
}

static void
end_file(struct job *job)
{
	if (job->renderer->finish != NULL)
		job->renderer->finish(&job->render);
}

static bool
draw_to_own_file(struct job *job, const struct mz_drawing *drawing)
{
	struct mz_error *err = &job->run->err;
	struct mz_sink name = { 0 };
	struct cli_output file;

	put_numbered(&name, job->args->save, job->count);
	mz_sink_string(&name);
	if (mz_sink_check(&name, err) &&
	    cli_output_open(&file, name.data, err)) {
		if (begin_file(job, &file.sink))
			job->renderer->draw(&job->render, drawing);
		end_file(job);
		cli_output_close(&file, err->status == MZ_OK, err);
	}
	mz_sink_free(&name);
	return err->status == MZ_OK;
}

/* Answers need a route, and the name of a maze on a page gives its difficulty.
 */
static bool
solve_and_measure(
    struct job *job, struct mz_maze *maze, const struct cli_maze_input *input)
{
	if (job->args->render.answers && !maze->route.known) {
		if (!cli_solve(job->run, maze))
			return false;
		if (!maze->route.known)
			cli_report_no_way(input);
	}
	if (input->reader.had_stats || job->renderer->traits & MZ_PAGED)
		return cli_measure(job->run, maze);
	return true;
}

static bool
draw_with_caption(
    struct job *job, const struct mz_maze *maze, struct mz_text caption)
{
	struct mz_drawing drawing = {
		.maze = maze, .caption = caption, .stats = &maze->stats
	};
	uint8_t *heat = NULL;
	bool ok;

	if (job->args->heat && job->renderer->traits & MZ_PICTURE) {
		heat = mz_heat_map(maze, MZ_HEAT_LEVELS, &job->run->err);
		if (heat == NULL)
			return false;
	}
	drawing.heat = heat;
	job->render.progress = cli_writing(job->run);
	if (job->numbered)
		ok = draw_to_own_file(job, &drawing);
	else
		ok = job->renderer->draw(&job->render, &drawing);
	mz_free(heat);
	return ok;
}

static bool
draw_one(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input)
{
	struct job *job = context;
	const struct mz_renderer *renderer = job->renderer;
	struct mz_sink caption = { 0 };
	bool ok;

	if (++job->count > 1 && !job->numbered && !(renderer->traits & MZ_MANY))
		return mz_fail(&job->run->err, MZ_USAGE,
		    "there is more than one maze, and %s holds one: put a "
		    "number in the name, as in --save maze-%%03d%s",
		    renderer->name, renderer->extension);
	if (!solve_and_measure(job, maze, input))
		return false;
	if (input->reader.had_stats)
		mz_put_stat_lines(&caption, &maze->stats);
	ok = mz_sink_check(&caption, &job->run->err) &&
	    draw_with_caption(job, maze, mz_text_in(&caption));
	mz_sink_free(&caption);
	return ok;
}

static void
draw(struct cli_run *run, const struct render_args *args)
{
	struct job job = {
		.run = run,
		.args = args,
		.renderer = choose_renderer(run, args),
		.render = { .options = &args->render, .err = &run->err },
		.numbered = is_numbered(args->save),
	};

	if (job.renderer == NULL)
		return;
	if (!job.numbered) {
		if (!cli_redirect(run, args->save) ||
		    !begin_file(&job, run->out))
			return;
	}
	cli_each_maze(run, &args->reading, draw_one, &job);
	end_file(&job);
	if (job.render.lacking != 0)
		cli_warn(run,
		    "the font lacks U+%04lX, and has ? in place of any such "
		    "character",
		    (unsigned long)job.render.lacking);
}

int
main(int argc, char *argv[])
{
	struct render_args args;
	struct cli_run run;

	if (cli_begin(&run, &maze_render_command, argc, argv, &args))
		draw(&run, &args);
	return cli_finish(&run);
}
