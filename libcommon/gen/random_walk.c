#include "gen/random_walk.h"

bool
mz_ramble_begin(struct mz_ramble *ramble, const struct mz_carving *job)
{
	const size_t pitch = job->width + 1;
	const uint32_t middle =
	    job->cells / 2 / job->width * job->width + job->width / 2;
	uint32_t rank = 0;

	*ramble = (struct mz_ramble){ .pitch = pitch,
		.size = pitch * (job->height + 2),
		.step = { -(ptrdiff_t)pitch, 1, (ptrdiff_t)pitch, -1 } };
	ramble->root = ramble->bytes = mz_alloc(ramble->size, 1, job->err);
	if (ramble->bytes == NULL)
		return false;
	for (uint32_t y = 0; y < job->height; y++) {
		const uint64_t *cells = mz_grid_row(job->grid, 2 * y + 1);
		uint8_t *row = ramble->bytes + (y + 1) * pitch;

		for (uint32_t x = 0; x < job->width; x++) {
			if (!mz_bit(cells, 2 * x + 1))
				continue;
			row[x] = MZ_LOOSE;
			if (rank++ == MZ_MIN(middle, job->cells - 1))
				ramble->root = row + x;
		}
	}
	*ramble->root = MZ_ROOT;
	return true;
}

void
mz_ramble_finish(struct mz_ramble *ramble, const struct mz_carving *job)
{
	const struct mz_cells cells = mz_cells_of(job->grid);

	for (uint32_t y = 0; y < job->height; y++) {
		const uint8_t *row = ramble->bytes + (y + 1) * ramble->pitch;
		uint64_t at = mz_grid_index(job->grid, mz_cell_pos(0, y));

		for (uint32_t x = 0; x < job->width; x++, at += 2)
			if (row[x] & MZ_JOINED)
				mz_bit_set(
				    cells.words, at + cells.step[row[x] & 3]);
	}
	mz_free(ramble->bytes);
}
