/* maze-render computes what each picture needs, such as a route, measurements
 * or a heat map, and has a renderer draw it. */
#include <sys/stat.h>
#include <unistd.h>

#include "cli/destination.h"
#include "cli/fonts.h"
#include "cli/steps.h"
#include "import/image/image.h"
#include "maze/rules.h"
#include "options.h"
#include "render/export/tmx.h"
#include "render/pdf/book.h"
#include "stats/distances.h"
#include "stats/reports.h"

/* The side of a usual 3D printer's bed, in millimetres. */
#define USUAL_BED 256.0

struct job {
	struct cli_run *run;
	const struct render_args *args;
	const struct mz_renderer *renderer;
	struct mz_render_options options;
	struct mz_theme theme;
	struct mz_typeset fonts;
	struct mz_sink front, back;
	struct mz_render render;
	struct cli_destination destination;
	size_t tilesets;  /* that the last map needs */
	unsigned omitted; /* from any maze so far, as enum mz_omission */

	/* The --over picture stays open while it has more images. */
	struct cli_input backdrop;
	bool has_more_backdrops;
};

/* Whether a Tiled map at `path` will be a regular file, so that its tileset can
 * go in a file beside it. */
static bool
can_have_tileset_file(const char *path)
{
	struct stat file;

	return cli_output_replaces(path) &&
	    (stat(path, &file) != 0 || S_ISREG(file.st_mode));
}

/* Writes the PNG of each tileset in use in the folder of the map at `path`,
 * which must have been closed. One that exists is left alone, since the user
 * may have repainted it. */
static bool
write_tilesets_beside(const struct job *job, const char *path)
{
	const char *slash = strrchr(path, '/');
	struct mz_error *err = &job->run->err;
	struct mz_sink name = { 0 };

	for (size_t i = 0; err->status == MZ_OK && i < job->tilesets; i++) {
		const struct mz_tileset *tileset = &mz_tilesets[i];
		struct cli_output file;

		name.len = 0;
		mz_put(&name, path,
		    slash != NULL ? (size_t)(slash + 1 - path) : 0);
		mz_puts(&name, tileset->file);
		mz_sink_string(&name);
		if (mz_sink_check(&name, err) && access(name.data, F_OK) != 0 &&
		    cli_output_open(&file, name.data, err))
			cli_output_close(&file,
			    mz_put_tiles(&file.sink, tileset->first,
				tileset->count, err),
			    err);
	}
	mz_sink_free(&name);
	return err->status == MZ_OK;
}

static void
warn_of_omissions(struct cli_run *run, const char *format, unsigned omitted)
{
	struct mz_sink words = { 0 };

	if (omitted == 0)
		return;
	mz_put_omissions(&words, omitted);
	mz_sink_string(&words);
	if (mz_sink_check(&words, &run->err))
		cli_warn(run, "%s does not show %s", format, words.data);
	mz_sink_free(&words);
}

static void
warn_of_pages(struct cli_run *run, const struct mz_render_remarks *remarks)
{
	if (remarks->thinnest_maze > 0)
		cli_warn(run,
		    "the walls of maze %llu are %.2g pt thick, and those under "
		    "0.25 pt may not print: give a larger --paper or "
		    "--wall-width, or put fewer on a page",
		    (unsigned long long)remarks->thinnest_maze,
		    remarks->thinnest_wall);
	if (remarks->was_shrunk)
		cli_warn(run,
		    "a maze did not fit its page at the widths given, and was "
		    "made smaller");
	if (remarks->blank_pages > 0 && run->bad_input == MZ_OK)
		cli_warn(run,
		    "a book has at least %u pages, so %llu blank one%s added",
		    MZ_MIN_BOOK_PAGES, (unsigned long long)remarks->blank_pages,
		    remarks->blank_pages == 1 ? " was" : "s were");
	if (remarks->unknown_key[0] != '\0')
		cli_warn(run,
		    "{%s} was left empty, since no maze has a note of that "
		    "name",
		    remarks->unknown_key);
}

/* A user who gives a ball and no corridor has not chosen the solid's size. */
static void
warn_of_size(const struct job *job)
{
	const double width = job->render.remarks.solid_width,
		     depth = job->render.remarks.solid_depth;

	if (job->options.solid.ball > 0 &&
	    millimetres_of(job->args->corridor) == 0 &&
	    MZ_MAX(width, depth) > USUAL_BED)
		cli_warn(job->run,
		    "the solid is %.0f by %.0f mm, and a usual printer's bed "
		    "is %.0f mm across: give a smaller --ball, or make a maze "
		    "of fewer cells",
		    width, depth, USUAL_BED);
}

/* The warnings that are due once everything is drawn. */
static void
warn_of_drawing(struct job *job)
{
	warn_of_omissions(job->run, job->renderer->name, job->omitted);
	warn_of_pages(job->run, &job->render.remarks);
	warn_of_size(job);
	if (job->render.lacking != 0)
		job->fonts.lacking = job->render.lacking;
	cli_warn_of_fonts(job->run, &job->fonts);
}

static bool
begin_file(struct job *job)
{
	struct mz_sink *out = job->run->out;

	job->render.out = out;
	job->render.terminal = job->run->on_terminal;
	job->render.look = cli_look_for(&job->args->look, out->fd);
	if (job->renderer->traits & MZ_BINARY && job->render.terminal)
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
write_drawing(struct job *job, const struct mz_drawing *drawing,
    const struct cli_maze_input *input)
{
	struct cli_destination *destination = &job->destination;

	if (!cli_destination_begin_maze(destination, input))
		return false;
	job->tilesets = mz_tilesets_for(drawing->maze);
	job->render.progress = cli_begin_output(job->run);
	if (!destination->numbered || begin_file(job))
		job->renderer->draw(&job->render, drawing);
	if (destination->numbered)
		end_file(job);
	if (!cli_destination_end_maze(
		destination, job->run->err.status == MZ_OK))
		return false;
	return !destination->numbered || !job->options.has_tileset_file ||
	    write_tilesets_beside(job, destination->name.data);
}

/* An answer must win the game, so a stored route is kept only if it does. */
static bool
find_answer(struct cli_run *run, struct mz_maze *maze)
{
	bool wins;

	if (!mz_route_wins(maze, &wins, &run->err))
		return false;
	return wins ||
	    cli_find_route(run, &mz_route_kinds[MZ_WINNING_ROUTE], maze);
}

/* The measurements ignore doors, so for a quest that cannot be won they would
 * describe a route that does not exist. */
static void
forget_route_stats(struct mz_stats *stats)
{
	stats->known[MZ_STAT_SOLUTION] = false;
	stats->known[MZ_STAT_SHARE] = false;
	stats->known[MZ_STAT_DIFFICULTY] = false;
	stats->known[MZ_STAT_LEVEL] = false;
}

/* Answers need a route, and the caption on a page needs the maze's level. */
static bool
solve_and_measure(
    struct job *job, struct mz_maze *maze, const struct cli_maze_input *input)
{
	if (job->options.answers) {
		if (!find_answer(job->run, maze))
			return false;
		if (!maze->route.known)
			cli_report_no_way(input);
	}
	if (!maze->wants_stats && !(job->renderer->traits & MZ_PAGED))
		return true;
	if (!cli_measure(job->run,
		job->renderer->traits & MZ_PAGED ? MZ_WITH_LEVEL :
						   MZ_AS_ORIGINAL,
		maze))
		return false;
	if (job->options.answers && !maze->route.known)
		forget_route_stats(&maze->stats);
	return true;
}

/* Looks for the maze in each image of the --over picture that is left. If it is
 * in none of them, the map stays zeroed and `miss` says so. */
static bool
search_backdrops(struct job *job, const struct mz_maze *maze,
    struct mz_image *image, struct mz_picture_map *map, struct mz_error *miss)
{
	struct cli_input *file = &job->backdrop;

	if (!job->has_more_backdrops &&
	    !cli_input_open(file, job->run, job->args->over))
		return false;
	do {
		mz_error_clear(miss);
		mz_image_free(image);
		*image = (struct mz_image){ .may_enlarge = true };
		job->has_more_backdrops = mz_next_image(&file->conversion,
					      &file->source, NULL, image) &&
		    image->has_next;
	} while (job->run->err.status == MZ_OK &&
	    !mz_locate_maze(image, &maze->grid, map, miss) &&
	    miss->status == MZ_REFUSED && job->has_more_backdrops);
	return job->has_more_backdrops || cli_input_close(file);
}

/* Mazes mostly come in the order of their pages, so the search goes on from the
 * last one's page, and only then starts again. Drawing changes an image, so
 * none is kept. */
static bool
read_backdrop(struct job *job, const struct mz_maze *maze,
    struct mz_image *image, struct mz_picture_map *map)
{
	const bool is_midway = job->has_more_backdrops;
	struct mz_error miss = { 0 };
	bool ok = search_backdrops(job, maze, image, map, &miss);

	if (ok && miss.status == MZ_REFUSED && is_midway)
		ok = search_backdrops(job, maze, image, map, &miss);
	if (ok && miss.status == MZ_OK)
		mz_image_need_pixels(image, &miss);
	mz_error_name(&miss, MZ_REFUSED, job->backdrop.name);
	mz_error_move(&job->run->err, &miss);
	return job->run->err.status == MZ_OK;
}

static bool
draw_over(struct job *job, const struct mz_maze *maze,
    const struct cli_maze_input *input)
{
	struct mz_image image = { 0 };
	struct mz_picture_map map = { 0 };
	const struct mz_drawing drawing = {
		.maze = maze, .backdrop = &image.pixels, .map = &map
	};
	const bool ok = read_backdrop(job, maze, &image, &map) &&
	    write_drawing(job, &drawing, input);

	mz_picture_map_free(&map);
	mz_image_free(&image);
	return ok;
}

static bool
draw_with_caption(struct job *job, const struct mz_maze *maze,
    struct mz_text caption, const struct cli_maze_input *input)
{
	struct mz_drawing drawing = {
		.maze = maze, .caption = caption, .stats = &maze->stats
	};
	struct mz_error *err = &job->run->err;
	uint8_t *heat = NULL;
	uint64_t *distances = NULL;
	bool ok;

	if (job->args->heat && job->renderer->traits & MZ_PICTURE)
		heat = mz_heat_map(maze, MZ_HEAT_LEVELS, err);
	else if (maze->reveals_picture && mz_shows_route(&job->options, maze) &&
	    job->renderer->traits & MZ_PICTURE)
		heat = mz_route_map(maze, MZ_HEAT_LEVELS, err);
	else if (job->renderer->traits & MZ_DISTANCES)
		distances = mz_goal_distances(maze, err);
	drawing.heat = heat;
	drawing.distances = distances;
	ok = err->status == MZ_OK && write_drawing(job, &drawing, input);
	if (ok && job->renderer->omits != NULL)
		job->omitted |= job->renderer->omits(&job->render, &drawing);
	mz_free(heat);
	mz_free(distances);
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

	if (!(renderer->traits & MZ_MANY) &&
	    !cli_destination_check_single(
		&job->destination, renderer->name, renderer->extension))
		return false;
	if ((job->args->over != NULL || renderer->traits & MZ_SQUARES_ONLY) &&
	    !mz_need_squares(maze,
		job->args->over != NULL ? "--over" : renderer->name,
		&job->run->err))
		return false;
	if (job->args->over != NULL)
		return draw_over(job, maze, input);
	if (!solve_and_measure(job, maze, input))
		return false;
	if (renderer->traits & MZ_PAGED)
		maze->quest.has_guide = false; /* it speaks only in a game */
	if (maze->wants_stats)
		mz_put_stat_lines(&caption, &maze->stats);
	ok = mz_sink_check(&caption, &job->run->err) &&
	    draw_with_caption(job, maze, mz_text_in(&caption), input);
	mz_sink_free(&caption);
	return ok;
}

static bool
prepare(struct job *job)
{
	struct cli_run *run = job->run;
	const struct render_args *args = job->args;
	struct cli_destination *destination = &job->destination;

	if (job->renderer->traits & MZ_STYLED &&
	    (args->colors != NULL || args->start_image != NULL ||
		args->goal_image != NULL))
		job->options.theme = &job->theme;
	destination->lossless = job->renderer->traits & MZ_LOSSLESS;
	return load_theme(&job->theme, args, job->renderer, destination) &&
	    cli_input_set_add_operands(&destination->inputs, run) &&
	    cli_input_set_add(&destination->inputs, args->over, &run->err) &&
	    cli_input_set_add(&destination->inputs, args->font, &run->err) &&
	    read_matter(destination, args->front, &job->front,
		&job->options.pages.front) &&
	    read_matter(destination, args->back, &job->back,
		&job->options.pages.back) &&
	    cli_open_fonts(run, args->font, &job->fonts) &&
	    cli_destination_open(destination) &&
	    (destination->numbered || begin_file(job));
}

static bool
has_no_errors(const struct cli_run *run)
{
	return run->err.status == MZ_OK && run->bad_input == MZ_OK;
}

static void
draw_all(struct job *job)
{
	struct cli_run *run = job->run;
	const struct cli_destination *destination = &job->destination;
	const unsigned traits = job->renderer->traits;

	cli_each_maze(run, &job->args->reading, draw_one, job);
	if (job->has_more_backdrops)
		cli_input_close(&job->backdrop);
	end_file(job);

	/* Only a text format for many mazes is valid with none in it. */
	if (destination->count == 0 &&
	    (!(traits & MZ_MANY) || traits & MZ_BINARY)) {
		if (run->output.existed && has_no_errors(run))
			cli_warn(run,
			    "there is no maze to draw, so %s is left as it was",
			    job->args->save);
		cli_end_redirect(run, false);
	}

	/* Discard an incomplete book, which could be taken for a whole one. */
	if (job->options.pages.book && run->bad_input != MZ_OK)
		cli_end_redirect(run, false);
	if (job->options.has_tileset_file && !destination->numbered &&
	    destination->count > 0 && has_no_errors(run) &&
	    cli_end_redirect(run, true))
		write_tilesets_beside(job, job->args->save);
	warn_of_drawing(job);
}

static void
draw(struct cli_run *run, const struct render_args *args)
{
	struct job job = {
		.run = run,
		.args = args,
		.renderer = choose_renderer(run, args),
		.options = args->render,
		.render = { .options = &job.options,
		    .fonts = &job.fonts,
		    .err = &run->err },
		.destination = { .run = run, .path = args->save },
	};

	job.options.answers |= job.options.pages.answers_per_page > 0;
	if (job.renderer != NULL) {
		job.options.has_tileset_file =
		    job.renderer->draw == mz_render_tmx &&
		    can_have_tileset_file(args->save);
		resolve_widths(
		    &job.options, args->wall, args->corridor, job.renderer);
		if (prepare(&job))
			draw_all(&job);
	}
	for (unsigned i = 0; i < MZ_ICONS; i++)
		mz_free(job.theme.icons[i].rgba);
	mz_typeset_free(&job.fonts);
	mz_sink_free(&job.front);
	mz_sink_free(&job.back);
	cli_destination_free(&job.destination);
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
