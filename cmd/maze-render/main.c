#include <unistd.h>

#include "cli/input.h"
#include "cli/mazes.h"
#include "naming.h"
#include "stats/heat.h"
#include "stats/lines.h"
#include "stats/measure.h"

struct job {
	struct cli_run *run;
	const struct mz_renderer *renderer;
	struct mz_render render;
	bool numbered;
	uint64_t count;
};

/* What a format cannot honour is an error if the result would not be what was
 * asked for at all, and otherwise a warning. */
static bool
check_options(const struct job *job)
{
	const struct mz_render_options *options = &job->run->args.render;
	const struct {
		enum cli_option_id id;
		bool given;
		unsigned needs;
	} rules[] = { { OPT_ANSWERS, options->answers, MZ_PAGED },
		{ OPT_PER_PAGE, options->per_page > 0, MZ_PAGED },
		{ OPT_PAPER, job->run->args.paper > 0, MZ_PAGED },
		{ OPT_TITLE, options->title != NULL, MZ_PICTURE },
		{ OPT_HEAT, job->run->args.heat, MZ_PICTURE },
		{ OPT_WALL_WIDTH, options->wall_width > 0, MZ_DRAWN },
		{ OPT_CORRIDOR_WIDTH, options->corridor_width > 0, MZ_DRAWN } };

	if (!mz_text_is_utf8(mz_text_of(options->title ? options->title : "")))
		return mz_fail(&job->run->err, MZ_USAGE,
		    "argument --title: it is not UTF-8 text");
	for (size_t i = 0; i < MZ_COUNT(rules); i++) {
		const char *name = cli_options[rules[i].id].name;

		if (!rules[i].given || job->renderer->traits & rules[i].needs)
			continue;
		if (rules[i].needs == MZ_PAGED)
			return mz_fail(&job->run->err, MZ_USAGE,
			    "%s is for pdf, not %s: give --format pdf, or "
			    "--save FILE.pdf",
			    name, job->renderer->name);
		cli_say(job->run->command->name,
		    "warning: %s has no effect on %s", name,
		    job->renderer->name);
	}
	return true;
}

static bool
begin_file(struct job *job, struct mz_sink *out)
{
	struct cli_run *run = job->run;

	job->render.out = out;
	job->render.look = cli_look(&run->args, out->fd);
	return !(job->renderer->traits & MZ_BINARY) || !isatty(out->fd) ||
	    mz_fail(&run->err, MZ_USAGE,
		"%s is binary, and is not written to a terminal: give --save "
		"FILE, or redirect it",
		job->renderer->name);
}

static bool
end_file(struct job *job)
{
	return job->renderer->finish == NULL ||
	    job->renderer->finish(&job->render);
}

static bool
draw_to_own_file(struct job *job, const struct mz_drawing *drawing)
{
	struct mz_error *err = &job->run->err;
	struct mz_sink name = { 0 };
	struct cli_output file;

	put_numbered(&name, job->run->args.save, job->count);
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

static bool
draw_one(struct cli_input *input, struct mz_maze *maze, void *context)
{
	struct job *job = context;
	const struct mz_renderer *renderer = job->renderer;
	struct cli_run *run = job->run;
	struct mz_drawing drawing = { .maze = maze, .stats = &maze->stats };
	struct mz_sink caption = { 0 };
	uint8_t *heat = NULL;
	bool ok;

	if (++job->count > 1 && !job->numbered && !(renderer->traits & MZ_MANY))
		return mz_fail(&job->run->err, MZ_USAGE,
		    "there is more than one maze, and %s holds one: put a "
		    "number in the name, as in --save maze-%%03d%s",
		    renderer->name, renderer->extension);
	if (!cli_measure(job->run, maze))
		return false;
	if (run->args.render.answers && !maze->route.known &&
	    !cli_solve(run, maze))
		return false;
	if (run->args.render.answers && !maze->route.known)
		cli_input_fail(input, &run->verdict, MZ_NO_WAY, CLI_NO_WAY);
	if (renderer->traits & MZ_PAGED && !maze->has_stats &&
	    !mz_measure(maze, &maze->stats, run->progress, &run->err))
		return false;
	if (run->args.heat && renderer->traits & MZ_PICTURE &&
	    (drawing.heat = heat =
		    mz_heat_map(maze, MZ_HEAT_LEVELS, &run->err)) == NULL)
		return false;
	if (maze->has_stats)
		mz_put_stat_lines(&caption, &maze->stats);
	drawing.caption = mz_text_in(&caption);
	job->render.progress = cli_writing(run);
	ok = mz_sink_check(&caption, &run->err) &&
	    (job->numbered ? draw_to_own_file(job, &drawing) :
			     renderer->draw(&job->render, &drawing));
	mz_free(heat);
	mz_sink_free(&caption);
	return ok;
}

static void
draw(struct cli_run *run)
{
	struct job job = { .run = run,
		.renderer = choose_renderer(&run->args, &run->err),
		.render = { .options = &run->args.render, .err = &run->err },
		.numbered = is_numbered(run->args.save) };

	run->args.render.paper = &mz_papers[run->args.paper];
	if (job.renderer == NULL || !check_options(&job) ||
	    (!job.numbered &&
		!(cli_redirect(run) && begin_file(&job, run->out))))
		return;
	cli_each_maze(run, draw_one, &job);
	end_file(&job);
	if (job.render.lacking != 0)
		cli_say(run->command->name,
		    "warning: the font lacks U+%04lX, and has ? in place of "
		    "any such character",
		    (unsigned long)job.render.lacking);
}

int
main(int argc, char *argv[])
{
	return cli_main(CLI_RENDER, argc, argv, draw);
}
