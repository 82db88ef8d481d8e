#include "promises.h"

#include <stdio.h>
#include <stdlib.h>

#include "import/read.h"
#include "maze/ends.h"
#include "maze/walk.h"
#include "render/render.h"
#include "save/write.h"
#include "solve/routes.h"
#include "solve/win.h"
#include "stats/distances.h"
#include "stats/measure.h"

/* A maze of more positions is read, but would slow the other checks too much.
 */
#define SMALL 20000

struct mz_error err;

void
broken(const char *file, int line, const char *what)
{
	fprintf(stderr, "%s:%d: %s: %s\n", file, line, what,
	    mz_sink_string(&err.message));
	abort();
}

void
must_be(enum mz_status status)
{
	MUST(err.status == MZ_OK ||
	    (err.status == status && err.message.len > 0));
	mz_error_clear(&err);
}

static struct mz_sink
saved(const struct mz_maze *maze, size_t format)
{
	struct mz_sink out = { 0 };
	const struct mz_save_options saving = { .out = &out };

	MUST(mz_save(&mz_savers[format], &saving, maze, &err));
	return out;
}

struct mz_maze
read_back(const struct mz_sink *bytes, bool wall_is_1)
{
	struct mz_read_options options = MZ_READ_DEFAULTS;
	struct mz_source source;
	struct mz_reader reader = { .source = &source, .options = &options };
	struct mz_maze maze = { 0 };

	if (wall_is_1)
		options = (struct mz_read_options){
			.wall = '1', .open = ' ', .wall_given = true
		};
	mz_source_memory(&source, mz_text_in(bytes), &err);
	MUST(mz_read(&reader, &maze));
	maze.has_stats = maze.wants_stats;
	mz_source_free(&source);
	return maze;
}

static void
must_save(struct mz_maze *maze)
{
	struct mz_sink json = saved(maze, MZ_SAVE_JSON);

	for (size_t format = 0; mz_savers[format].name != NULL; format++) {
		struct mz_sink bytes = saved(maze, format), again;
		struct mz_maze copy = read_back(&bytes, false);

		MUST(!copy.has_stats ||
		    mz_measure(&copy, MZ_AS_ORIGINAL, &copy.stats, NULL, &err));
		again = saved(&copy, MZ_SAVE_JSON);
		MUST(mz_text_equals(mz_text_in(&json), mz_text_in(&again)));
		mz_maze_free(&copy);
		mz_sink_free(&bytes);
		mz_sink_free(&again);
	}
	mz_sink_free(&json);
}

/* The margin of a matrix is closed when that is read, and an array with a
 * margin may not show which value is its wall. */
static bool
may_have_margin(const struct mz_grid *grid)
{
	return mz_grid_get(grid, (struct mz_pos){ 0, 0 }) ||
	    mz_grid_get(
		grid, (struct mz_pos){ grid->width - 1, grid->height - 1 });
}

/* Each maze gets the text picture and one other, picked by its walls. */
static void
must_render(struct mz_maze *maze)
{
	const struct mz_grid *grid = &maze->grid;
	const struct mz_render_options options = { .no_solution =
						       grid->width % 4 != 1,
		.wall_width = 1,
		.corridor_width = 2 };
	const struct mz_render_options unscaled = { 0 };
	size_t count = 0, other;

	while (mz_renderers[count].name != NULL)
		count++;
	other = 1 + (size_t)(mz_grid_count(grid) % (count - 1));
	for (size_t i = 0; i <= other; i += other) {
		const struct mz_renderer *renderer = &mz_renderers[i];
		const bool is_csv = strcmp(renderer->name, "csv") == 0;
		struct mz_sink out = { 0 };
		struct mz_typeset fonts = { .count = 0 };
		struct mz_render render = { .out = &out,
			.fonts = &fonts,
			.options = &options,
			.err = &err };
		struct mz_drawing drawing = { .maze = maze,
			.stats = &maze->stats };
		uint64_t *distances = NULL;
		bool drawn;

		if (maze->graph != NULL && renderer->traits & MZ_SQUARES_ONLY)
			continue;
		if (renderer->traits & MZ_TILED)
			render.options = &unscaled;
		if (renderer->traits & MZ_DISTANCES)
			drawing.distances = distances =
			    mz_goal_distances(maze, &err);
		drawn =
		    err.status == MZ_OK && renderer->draw(&render, &drawing);
		mz_free(distances);
		MUST(drawn ||
		    strstr("micromouse tokens digits maz num distances stl",
			renderer->name) != NULL ||
		    (renderer->traits & MZ_LOSSLESS &&
			!mz_maze_has_ends(maze)));
		must_be(MZ_REFUSED);
		MUST(renderer->finish == NULL || renderer->finish(&render));
		if (grid->height >= 3 && maze->graph == NULL &&
		    (is_csv ||
			(renderer->traits & MZ_BINARY &&
			    !(renderer->traits & (MZ_PAGED | MZ_PHYSICAL)) &&
			    renderer->draw != mz_render_maz &&
			    options.no_solution))) {
			const bool names_wall = is_csv ||
			    (renderer->draw == mz_render_npy &&
				may_have_margin(grid));
			struct mz_maze copy = read_back(&out, names_wall);

			MUST(copy.grid.width == grid->width &&
			    copy.grid.height == grid->height);
			if (names_wall && may_have_margin(grid))
				mz_grid_add(&copy.grid, grid);
			MUST(memcmp(copy.grid.words, grid->words,
				 (grid->height + 1) * grid->stride * 8) == 0);
			mz_maze_free(&copy);
		}
		mz_sink_free(&out);
	}
}

void
must_work(struct mz_maze *maze)
{
	if ((uint64_t)maze->grid.width * maze->grid.height > SMALL)
		return;
	if (mz_maze_has_ends(maze)) {
		uint64_t turns;
		bool wins;

		MUST(mz_route_kinds[MZ_FEWEST_TURNS].solve(
		    maze, &maze->route, NULL, &err));
		MUST(!maze->route.known || mz_route_fits(maze));
		turns = mz_route_turns(&maze->route);
		MUST(mz_solve(maze, &maze->route, NULL, &err));
		MUST(turns <= mz_route_turns(&maze->route));
		MUST(!maze->route.known || mz_route_fits(maze));
		MUST(mz_solve_to_win(maze, &maze->route, NULL, &err));
		MUST(!maze->route.known || mz_route_fits(maze));
		MUST(mz_route_wins(maze, &wins, &err));
		MUST(wins == maze->route.known);
	}
	MUST(mz_measure(maze, MZ_AS_ORIGINAL, &maze->stats, NULL, &err));
	must_render(maze);
	if (mz_maze_has_ends(maze))
		must_save(maze);
}
