/* Recursive division: cut an area in two, leaving one gap, and so on.
 * Rather than open everything and build walls, this opens only what would be
 * left: the gap of each cut, and the strips too thin to cut. */
#include "gen/carver.h"

/* In cells. Index 0 is across, and 1 is down. */
struct area {
	uint32_t from[2], size[2];
};

static void
open_strip(struct mz_grid *grid, const struct area *area)
{
	struct mz_pos pos = mz_cell_pos(area->from[0], area->from[1]);
	uint64_t step =
	    mz_grid_offset(grid, area->size[0] > 1 ? MZ_EAST : MZ_SOUTH);
	uint64_t at = mz_grid_index(grid, pos) + step;

	for (uint32_t left = area->size[0] * area->size[1]; left > 1; left--) {
		mz_bit_set(grid->words, at);
		at += 2 * step;
	}
}

/* Leaves the upper or left part in *area, and returns the other. */
static struct area
cut(const struct mz_carving *job, struct area *area)
{
	unsigned axis = area->size[0] == area->size[1] ?
	    mz_random_below(job->random, 2) == 0 :
	    area->size[1] > area->size[0];
	uint32_t kept = mz_random_below(job->random, area->size[axis] - 1) + 1;
	uint32_t gap = mz_random_below(job->random, area->size[!axis]);
	struct area rest = *area;
	uint32_t at[2];

	area->size[axis] = kept;
	rest.from[axis] += kept;
	rest.size[axis] -= kept;
	at[axis] = 2 * rest.from[axis];
	at[!axis] = 2 * (rest.from[!axis] + gap) + 1;
	mz_grid_set(job->grid, (struct mz_pos){ at[0], at[1] });
	return rest;
}

bool
mz_carve_division(const struct mz_carving *job)
{
	/* Each cut shortens a side, which bounds how many areas can wait. */
	struct area *areas = mz_alloc(
	    (uint64_t)job->width + job->height, sizeof *areas, job->err);
	size_t count = 1;
	uint64_t done = 0, strips = 0;

	if (areas == NULL)
		return false;
	areas[0] = (struct area){ { 0, 0 }, { job->width, job->height } };
	while (count > 0) {
		struct area *top = &areas[count - 1];

		if (top->size[0] > 1 && top->size[1] > 1) {
			areas[count++] = cut(job, top);
			continue;
		}
		open_strip(job->grid, top);
		done += (uint64_t)top->size[0] * top->size[1];
		count--;
		if (++strips % 65536 == 0)
			mz_report(job->progress, "carving", done, job->cells);
	}
	mz_free(areas);
	return true;
}
