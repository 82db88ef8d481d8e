#include "render/picture/image.h"

#include "maze/gaps.h"
#include "stats/lines.h"
#include "stats/measure.h"

struct mz_figure_options
mz_figure_options(const struct mz_render_options *options)
{
	return (
	    struct mz_figure_options){ .wall = (uint32_t)options->wall_width,
		.corridor = (uint32_t)options->corridor_width,
		.route = !options->no_solution,
		.symbols = true,
		.heat = options->heat };
}

static void
put_note(struct mz_sink *note, const struct mz_figure *figure)
{
	const struct mz_maze *maze = figure->maze;

	mz_putf(note, "%lu %lu", (unsigned long)figure->wall,
	    (unsigned long)figure->corridor);
	for (size_t i = !maze->has_start; i <= maze->goals.count; i++) {
		const struct mz_pos end = i > 0 ?
		    mz_pos_of(maze->goals.items[i - 1]) :
		    mz_pos_of(maze->start);

		mz_putf(note, " %s %lu %lu", i > 0 ? "goal" : "start",
		    (unsigned long)end.x, (unsigned long)end.y);
	}
}

/* An unsolved maze is walls and floor alone, unless more is asked for. */
bool
mz_render_image(struct mz_render *render, const struct mz_maze *maze,
    void (*write)(struct mz_render *, struct mz_raster *, struct mz_text note))
{
	const struct mz_render_options *options = render->options;
	struct mz_figure_options wanted = mz_figure_options(options);
	struct mz_sink caption = { 0 }, note = { 0 };
	struct mz_raster raster = { 0 };
	struct mz_figure figure;

	wanted.symbols = (wanted.route && maze->route.known) ||
	    options->marks || options->heat || options->title != NULL;
	if (wanted.symbols && maze->has_stats)
		mz_put_stat_lines(&caption, &maze->stats);
	if (mz_figure_init(&figure, maze, wanted, render->err) &&
	    mz_raster_init(&raster, &figure, mz_title_of(render),
		mz_text_in(&caption), render->err)) {
		if (raster.origin.y == 0)
			put_note(&note, &figure);
		write(render, &raster, mz_text_in(&note));
		render->lacking = MZ_MAX(render->lacking, raster.lacking);
	}
	mz_sink_check(&caption, render->err);
	mz_sink_check(&note, render->err);
	mz_raster_free(&raster);
	mz_figure_free(&figure);
	mz_sink_free(&caption);
	mz_sink_free(&note);
	return mz_sink_check(render->out, render->err) &&
	    render->err->status == MZ_OK;
}

/* Black is 0 and white is 1, so the pixels are the bits already. */
void
mz_pack_row(const struct mz_raster *raster, uint8_t *bits)
{
	for (uint32_t x = 0; x < raster->width; x += 8)
		bits[x / 8] = (uint8_t)(mz_load64(raster->pixels + x) *
			UINT64_C(0x8040201008040201) >>
		    56);
}

static bool
gaps_tell_ends(const struct mz_maze *maze, struct mz_error *err)
{
	struct mz_maze found = { .grid = maze->grid };
	bool same = mz_maze_gap_ends(&found, false, err) && found.has_start &&
	    maze->has_start &&
	    mz_pos_equals(mz_pos_of(found.start), mz_pos_of(maze->start)) &&
	    maze->goals.count == 1 &&
	    found.goals.items[0] == maze->goals.items[0];

	mz_free(found.goals.items);
	return same;
}

bool
mz_render_positions(struct mz_render *render, const struct mz_maze *maze,
    const char markers[2],
    void (*put)(struct mz_sink *, struct mz_pos, bool open, char marker))
{
	const struct mz_grid *grid = &maze->grid;
	const bool marked = !gaps_tell_ends(maze, render->err);
	struct mz_node_set goals = { 0 };

	if (render->err->status != MZ_OK ||
	    (marked && !mz_maze_goal_set(maze, &goals, render->err)))
		return false;
	for (struct mz_pos pos = { 0, 0 };
	     pos.y < grid->height && render->out->error == 0; pos.y++) {
		for (pos.x = 0; pos.x < grid->width; pos.x++) {
			const bool open = mz_grid_get(grid, pos);
			const bool start = marked && maze->has_start &&
			    mz_pos_equals(pos, mz_pos_of(maze->start));

			put(render->out, pos, open,
			    (char)(open &&
					(start ||
					    mz_grid_get(&goals.bits, pos)) ?
				    markers[!start] :
				    '\0'));
		}
		mz_putc(render->out, '\n');
		mz_tick_row(render->progress, "drawing", pos.y, grid->height);
	}
	mz_node_set_free(&goals);
	return mz_sink_check(render->out, render->err);
}
