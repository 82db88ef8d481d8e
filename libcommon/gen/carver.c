#include "gen/carver.h"

void
mz_open_cells_of_row(uint64_t *row, uint32_t cells)
{
	for (uint32_t i = 0; i < cells / 32; i++)
		row[i] |= MZ_ODD_BITS;
	row[cells / 32] |= MZ_ODD_BITS & ((UINT64_C(1) << cells % 32 * 2) - 1);
}

uint64_t
mz_first_cell(const struct mz_grid *grid)
{
	struct mz_pos pos = { 0, 0 };

	mz_grid_seek(grid, &pos);
	return mz_grid_index(grid, pos);
}
