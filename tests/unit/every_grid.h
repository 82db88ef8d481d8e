/* Mazes on every grid, for the tests of what must hold on all. */
#ifndef EVERY_GRID_H
#define EVERY_GRID_H

#include "check.h"
#include "gen/graph/layout.h"
#include "import/read.h"
#include "save/write.h"

/* Saves a maze and returns it as read back. That must save to the same bytes.
 */
static inline struct mz_maze
round_trip(const struct mz_maze *maze, const struct mz_saver *saver)
{
	const struct mz_read_options options = MZ_READ_DEFAULTS;
	struct mz_sink bytes = { 0 }, again = { 0 };
	struct mz_source source;
	struct mz_reader reader = { .source = &source, .options = &options };
	struct mz_maze copy = { 0 };

	CHECK(mz_save(
	    saver, &(struct mz_save_options){ .out = &bytes }, maze, &err));
	mz_source_memory(&source, mz_text_in(&bytes), &err);
	CHECK(mz_read(&reader, &copy));
	CHECK(mz_save(
	    saver, &(struct mz_save_options){ .out = &again }, &copy, &err));
	CHECK_TEXT(mz_sink_string(&again), mz_sink_string(&bytes));
	mz_source_free(&source);
	mz_sink_free(&bytes);
	mz_sink_free(&again);
	return copy;
}

static inline uint32_t
side_that_fits(uint32_t side, bool wraps, uint32_t period)
{
	if (!wraps)
		return side;
	side = MZ_MAX(side, 3);
	return side + side % period;
}

static inline struct mz_maze
maze_on(struct mz_graph layout, struct mz_recipe recipe)
{
	const struct mz_pos period = layout.tiling->wrap_period;
	struct mz_maze maze;

	layout.width =
	    side_that_fits(layout.width, layout.wrap & MZ_WRAP_X, period.x);
	layout.height =
	    side_that_fits(layout.height, layout.wrap & MZ_WRAP_Y, period.y);
	CHECK(mz_graph_measure(&layout, MZ_USAGE, &err));
	CHECK(mz_lay_all_cells(&layout, &err));
	recipe.width = layout.width;
	recipe.height = layout.height;
	recipe.layout = &layout;
	recipe.crossings = 1;
	maze = maze_from_recipe(recipe, roll(1000000));
	mz_graph_free(&layout);
	return maze;
}

/* Checks mazes of every tiling, wrap and carver, on one to three floors. The
 * first of each kind have the smallest sizes. */
static inline void
for_every_grid(void (*check)(struct mz_maze *), double braid, unsigned rounds)
{
	const struct mz_carver *carver = mz_carvers;

	for (size_t t = 0; mz_tilings[t] != NULL; t++) {
		const unsigned wraps = mz_tilings[t]->wrap_period.x > 0 ? 4 : 1;

		for (unsigned i = 0; i < rounds * wraps * 3; i++) {
			const unsigned round = i / (wraps * 3);
			const struct mz_graph layout = { .tiling =
							     mz_tilings[t],
				.width =
				    round < 4 ? 2 + round % 2 : 2 + roll(9),
				.height =
				    round < 4 ? 2 + round / 2 : 2 + roll(9),
				.floors = 1 + i % 3,
				.wrap = i / 3 % wraps };
			struct mz_maze maze;

			do
				carver =
				    carver[1].name ? carver + 1 : mz_carvers;
			while (carver->carve_graph == NULL);
			maze = maze_on(layout,
			    (struct mz_recipe){ .carver = carver,
				.braid = braid,
				.pickups = roll(3) });
			check(&maze);
			mz_maze_free(&maze);
		}
	}
}

#endif
