/* Prim's algorithm by cells: take any cell that touches the maze, and join it
 * by any of the walls between. The `prim` carver draws walls and not cells,
 * which favours the cells that are most hemmed in. */
#include "gen/carve/carving.h"

/* One more cell is drawn at a time for each CELLS_PER_EXTRA_DRAW cells in the
 * frontier, so that their rows are fetched from memory together. */
#define CELLS_PER_EXTRA_DRAW 256U
#define MAX_DRAWS 16U

struct growth {
	const struct mz_carving *job;

	/* A cell's bit leaves `cells` when it enters the frontier, and is set
	 * in `joined` when it leaves. */
	struct mz_grid_bits cells, joined;
	struct mz_list frontier;
	uint32_t count; /* of the cells joined */
};

static bool
join(struct growth *growth, uint64_t at)
{
	const struct mz_carving *job = growth->job;

	mz_bit_set(growth->joined.words, at);
	for (unsigned dirs = mz_dirs_to_cells(&growth->cells, at); dirs != 0;
	     dirs &= dirs - 1) {
		const uint64_t next =
		    at + 2 * growth->cells.step[mz_lowest_bit(dirs)];

		mz_bit_clear(growth->cells.words, next);
		if (!mz_list_push(&growth->frontier, next, job->err))
			return false;
		mz_record_shade(job, next, MZ_SHADE_FRONTIER);
	}
	return true;
}

/* Takes a cell out of the frontier, and starts fetching the rows around it. */
static uint64_t
draw_cell(struct growth *growth)
{
	struct mz_list *frontier = &growth->frontier;
	const uint32_t slot =
	    mz_random_below(growth->job->random, (uint32_t)frontier->count);
	const uint64_t at = frontier->items[slot];
	const uint64_t down = 2 * growth->cells.step[MZ_SOUTH];

	frontier->items[slot] = frontier->items[--frontier->count];
	for (uint64_t near = at - down; near <= at + down; near += down) {
		MZ_PREFETCH(growth->cells.words + near / 64);
		MZ_PREFETCH(growth->joined.words + near / 64);
	}
	return at;
}

static bool
grow(struct growth *growth)
{
	const struct mz_carving *job = growth->job;
	const size_t count = MZ_MIN(
	    1 + growth->frontier.count / CELLS_PER_EXTRA_DRAW, MAX_DRAWS);
	uint64_t drawn[MAX_DRAWS];

	for (size_t i = 0; i < count; i++)
		drawn[i] = draw_cell(growth);
	for (size_t i = 0; i < count; i++) {
		const unsigned dir = mz_choose_dir(
		    job->random, mz_dirs_to_cells(&growth->joined, drawn[i]));

		mz_open_passage(job, drawn[i] + growth->cells.step[dir]);
		mz_carving_tick(job, growth->count++);
		if (!join(growth, drawn[i]))
			return false;
	}
	return true;
}

/* It grows from the middle, since from a corner it would have a diagonal
 * bias. */
bool
mz_carve_true_prim(const struct mz_carving *job)
{
	const uint64_t first = mz_grid_index(job->grid,
	    mz_grid_nearest(
		job->grid, mz_cell_pos(job->width / 2, job->height / 2)));
	struct growth growth = { .job = job,
		.cells = mz_grid_bits_of(job->grid) };
	bool ok;

	growth.joined = growth.cells;
	growth.joined.words =
	    mz_alloc(job->grid->cap, sizeof(uint64_t), job->err);
	mz_bit_clear(growth.cells.words, first);
	ok = growth.joined.words != NULL && join(&growth, first);
	while (ok && growth.frontier.count > 0)
		ok = grow(&growth);
	mz_free(growth.frontier.items);
	mz_free(growth.joined.words);
	return ok;
}
