#include "gen/carve/random_walk.h"

bool
mz_random_walk_begin(struct mz_random_walk *walk, const struct mz_carving *job)
{
	const size_t pitch = job->width + 1;
	const uint32_t middle =
	    job->cells / 2 / job->width * job->width + job->width / 2;
	uint32_t rank = 0;

	*walk = (struct mz_random_walk){ .pitch = pitch,
		.size = pitch * (job->height + 2),
		.step = { -(ptrdiff_t)pitch, 1, (ptrdiff_t)pitch, -1 } };
	walk->root = walk->bytes = mz_alloc(walk->size, 1, job->err);
	if (walk->bytes == NULL)
		return false;
	for (uint32_t y = 0; y < job->height; y++) {
		const uint64_t *cells = mz_grid_row(job->grid, 2 * y + 1);
		uint8_t *row = walk->bytes + (y + 1) * pitch;

		for (uint32_t x = 0; x < job->width; x++) {
			if (!mz_bit(cells, 2 * x + 1))
				continue;
			row[x] = MZ_NOT_IN_TREE;
			if (rank++ == MZ_MIN(middle, job->cells - 1))
				walk->root = row + x;
		}
	}
	*walk->root = MZ_TREE_ROOT;
	mz_trace_shade(job->trace,
	    mz_node_at(mz_random_walk_pos(walk, walk->root)), MZ_SHADE_FLOOR);
	return true;
}

unsigned
mz_random_walk_lean(const struct mz_random_walk *walk,
    const struct mz_carving *job, const uint8_t *cell, unsigned last)
{
	unsigned dirs = 0;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		dirs |= (unsigned)(cell[walk->step[dir]] != 0) << dir;
	return mz_choose_way(job, dirs, last);
}

struct mz_pos
mz_random_walk_pos(const struct mz_random_walk *walk, const uint8_t *cell)
{
	const size_t index = (size_t)(cell - walk->bytes);

	return mz_cell_pos((uint32_t)(index % walk->pitch),
	    (uint32_t)(index / walk->pitch - 1));
}

void
mz_random_walk_finish(struct mz_random_walk *walk, const struct mz_carving *job)
{
	const struct mz_grid_bits cells = mz_grid_bits_of(job->grid);

	for (uint32_t y = 0; y < job->height; y++) {
		const uint8_t *row = walk->bytes + (y + 1) * walk->pitch;
		uint64_t at = mz_grid_index(job->grid, mz_cell_pos(0, y));

		for (uint32_t x = 0; x < job->width; x++, at += 2)
			if (row[x] & MZ_IN_TREE)
				mz_bit_set(cells.words,
				    at + cells.step[row[x] & MZ_DIR_MASK]);
	}
	mz_free(walk->bytes);
}
