/* Removes walls from a carved square maze, to make rooms or to braid it. */
#include "gen/openings.h"

#include "base/number.h"
#include "gen/carve/carving.h"
#include "maze/counts.h"

/* Rooms. The maze is divided into square plots, of the largest size that gives
 * enough of them. Each room has a plot to itself, so none can fail to find a
 * place. */

#define SMALLEST_SIDE 2U
#define LARGEST_SIDE 8U

struct plots {
	const struct mz_carving *job;
	uint32_t side, columns, rows;
};

static struct plots
divide_into_plots(const struct mz_carving *job, uint32_t side)
{
	return (struct plots){ job, side, (job->width + 1) / (side + 1),
		(job->height + 1) / (side + 1) };
}

/* Returns the first cell of a plot along one axis, which has `count` plots in
 * `cells` cells. Each plot is centred in an equal share of the axis. */
static uint32_t
plot_start(uint64_t index, uint32_t count, uint32_t cells, uint32_t side)
{
	const uint64_t twice_middle = (2 * index + 1) * (cells + 1) / count;

	return (uint32_t)((twice_middle - side - 1) / 2);
}

/* Finds a plot's top-left cell. Returns false if the mask cuts the plot. */
static bool
find_plot(const struct plots *plots, uint32_t number, struct mz_pos *corner)
{
	const struct mz_carving *job = plots->job;
	const uint32_t side = plots->side, columns = plots->columns;

	corner->x = plot_start(number % columns, columns, job->width, side);
	corner->y =
	    plot_start(number / columns, plots->rows, job->height, side);
	if (job->cells == job->width * job->height)
		return true;
	for (uint32_t y = corner->y; y < corner->y + side; y++)
		for (uint32_t x = corner->x; x < corner->x + side; x++)
			if (!mz_grid_get(job->grid, mz_cell_pos(x, y)))
				return false;
	return true;
}

static uint32_t
count_plots(const struct plots *plots)
{
	struct mz_pos corner;
	uint32_t count = 0;

	for (uint32_t i = 0; i < plots->columns * plots->rows; i++)
		count += find_plot(plots, i, &corner);
	return count;
}

static void
open_room(const struct mz_carving *job, struct mz_pos corner, uint32_t side)
{
	const uint32_t least = MZ_MAX(SMALLEST_SIDE, side / 2);
	const uint32_t width =
	    least + mz_random_below(job->random, side - least + 1);
	const uint32_t height =
	    least + mz_random_below(job->random, side - least + 1);

	corner.x += mz_random_below(job->random, side - width + 1);
	corner.y += mz_random_below(job->random, side - height + 1);
	for (uint32_t y = 1; y < 2 * height; y++)
		mz_row_fill(mz_grid_row(job->grid, 2 * corner.y + y),
		    2 * corner.x + 1, 2 * width - 1);
}

bool
mz_open_rooms(const struct mz_carving *job, uint64_t count)
{
	const uint32_t third = MZ_MIN(job->width, job->height) / 3;
	struct plots plots = divide_into_plots(
	    job, MZ_MIN(MZ_MAX(third, SMALLEST_SIDE), LARGEST_SIDE));
	uint32_t usable, rank = 0;
	struct mz_pos corner;
	uint64_t *chosen;

	while ((usable = count_plots(&plots)) < count &&
	    plots.side > SMALLEST_SIDE)
		plots = divide_into_plots(job, plots.side - 1);
	if (usable < count)
		return mz_fail(job->err, MZ_NO_MATCH,
		    "this maze has space for %lu room%s, not %llu",
		    (unsigned long)usable, usable == 1 ? "" : "s",
		    (unsigned long long)count);
	chosen =
	    mz_random_sample(job->random, usable, (uint32_t)count, job->err);
	if (chosen == NULL)
		return false;
	for (uint32_t i = 0; i < plots.columns * plots.rows; i++)
		if (find_plot(&plots, i, &corner) && mz_bit(chosen, rank++))
			open_room(job, corner, plots.side);
	mz_free(chosen);
	return true;
}

/* Braiding. */

/* How many dead ends ahead the grid is prefetched. */
#define LOOKAHEAD 16U

/* Dead ends are listed by a cell number, which fits in 32 bits where a grid
 * index would not. A row has 32 numbers for each of its words. */
static uint64_t
index_of(const struct mz_grid *grid, uint32_t number)
{
	uint32_t pitch = (uint32_t)grid->stride * 32;

	return mz_grid_index(grid, mz_cell_pos(number % pitch, number / pitch));
}

static uint32_t
list_dead_ends(const struct mz_grid *grid, uint32_t *dead_ends)
{
	uint32_t count = 0, first = 0;

	for (uint32_t y = 1; y < grid->height; y += 2) {
		for (size_t i = 0; i < grid->stride; i++, first += 32) {
			uint64_t ends =
			    mz_dead_ends_in(grid, mz_grid_row(grid, y), i);

			for (ends &= MZ_ODD_BITS; ends != 0; ends &= ends - 1)
				dead_ends[count++] =
				    first + mz_lowest_bit(ends) / 2;
		}
	}
	return count;
}

/* Opens a random wall to a neighbouring cell, if this is still a dead end. */
static void
open_dead_end(
    const struct mz_grid_bits *cells, uint64_t at, struct mz_random *random)
{
	unsigned ways = 0, closed;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		ways |= (unsigned)mz_bit(cells->words, at + cells->step[dir])
		    << dir;
	closed = mz_dirs_to_cells(cells, at) & ~ways;
	if ((ways & (ways - 1)) == 0 && closed != 0)
		mz_bit_set(cells->words,
		    at + cells->step[mz_choose_dir(random, closed)]);
}

bool
mz_braid(const struct mz_carving *job, double share, uint64_t *opened)
{
	const struct mz_grid_bits cells = mz_grid_bits_of(job->grid);
	const uint64_t before = mz_count_dead_ends(job->grid);
	uint32_t *dead_ends = mz_alloc(before, sizeof *dead_ends, job->err);
	uint32_t count;
	uint64_t chosen;

	if (dead_ends == NULL)
		return false;
	count = list_dead_ends(job->grid, dead_ends);
	mz_random_shuffle(job->random, dead_ends, count);
	chosen = mz_round(count * share);
	for (uint64_t i = 0; i < chosen; i++) {
		if (i + LOOKAHEAD < chosen) {
			uint64_t at =
			    index_of(job->grid, dead_ends[i + LOOKAHEAD]) +
			    2 * cells.step[MZ_NORTH];

			for (unsigned row = 0; row < 5; row++)
				MZ_PREFETCH(cells.words +
				    (at + row * cells.step[MZ_SOUTH]) / 64);
		}
		open_dead_end(
		    &cells, index_of(job->grid, dead_ends[i]), job->random);
		mz_tick(job->progress, "braiding", i, chosen);
	}
	mz_free(dead_ends);
	*opened = before - mz_count_dead_ends(job->grid);
	return true;
}
