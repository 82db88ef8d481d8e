/* What the carvers of square grids share: finding cells, and recording their
 * work in a trace. */
#include "gen/carve/carving.h"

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

void
mz_map_cells(const struct mz_carving *job, uint8_t *map, uint32_t rows)
{
	for (uint32_t y = 0; y < job->height; y++) {
		uint8_t *row = map + (size_t)(y % rows + 1) * (job->width + 1);
		const unsigned bit = 1U << y / rows;

		if (job->cells == job->width * job->height)
			memset(row, (int)(*row | bit), job->width);
		else
			for (uint32_t x = 0; x < job->width; x++)
				row[x] |= (uint8_t)(bit *
				    mz_grid_get(job->grid, mz_cell_pos(x, y)));
	}
}

static void
shade_at(const struct mz_carving *job, struct mz_pos pos, enum mz_shade shade)
{
	mz_trace_shade(job->trace, mz_node_at(pos), shade);
}

void
mz_record_opening(const struct mz_carving *job, struct mz_pos wall)
{
	const unsigned dir = wall.x % 2 == 1 ? MZ_SOUTH : MZ_EAST;

	shade_at(job, mz_step(wall, dir), MZ_SHADE_FLOOR);
	shade_at(job, mz_step(wall, mz_opposite(dir)), MZ_SHADE_FLOOR);
	shade_at(job, wall, MZ_SHADE_FLOOR);
	mz_trace_step(job->trace);
}

void
mz_record_in_reading_order(const struct mz_carving *job, unsigned dirs)
{
	for (uint32_t i = 0; job->trace != NULL && i < job->cells; i++) {
		const struct mz_pos cell =
		    mz_cell_pos(i % job->width, i / job->width);
		const unsigned open = mz_grid_ways(job->grid, cell) & dirs;

		shade_at(job, cell, MZ_SHADE_FLOOR);
		for (unsigned dir = 0; dir < MZ_DIRS; dir++)
			if (open >> dir & 1)
				shade_at(
				    job, mz_step(cell, dir), MZ_SHADE_FLOOR);
		mz_trace_step_to(job->trace, mz_node_at(cell));
	}
}

void
mz_record_changes(const struct mz_carving *job, const struct mz_grid *before)
{
	const struct mz_grid *grid = job->grid;

	for (struct mz_pos pos = { 0, 0 };
	     job->trace != NULL && pos.y < grid->height; pos.y++) {
		for (pos.x = 0; pos.x < grid->width; pos.x++) {
			const bool is_open = mz_grid_get(grid, pos);

			if (is_open != mz_grid_get(before, pos))
				shade_at(job, pos,
				    is_open ? MZ_SHADE_FLOOR : MZ_SHADE_ROCK);
		}
		mz_trace_step(job->trace);
	}
}
