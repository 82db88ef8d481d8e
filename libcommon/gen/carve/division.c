/* Recursive division: cut an area in two, leaving one gap, and so on. Rather
 * than open everything and build walls, this opens only what would be left: the
 * gap of each cut, and the strips too thin to cut. */
#include "gen/carve/carving.h"

struct area {
	uint64_t at; /* the index of its first cell */
	uint32_t width, height;
};

/* `down` is all ones for a horizontal cut and else zero. Masking with it
 * chooses between width and height without a branch. Returns the part that is
 * below the cut or to the right of it, and leaves the other in *area. */
static inline struct area
cut(struct area *area, const struct mz_grid_bits *cells,
    struct mz_random *random)
{
	const uint32_t width = area->width, height = area->height;
	const uint32_t down = 0U -
	    (width == height ? mz_random_below(random, 2) == 0 :
			       height > width);
	const uint64_t along = cells->step[MZ_EAST + (down & 1)];
	const uint64_t across = cells->step[MZ_SOUTH - (down & 1)];
	const uint32_t kept =
	    mz_random_below(random, MZ_MAX(width, height) - 1) + 1;
	const uint32_t gap = mz_random_below(random, MZ_MIN(width, height));
	const struct area rest = { area->at + 2 * along * kept,
		width - (kept & ~down), height - (kept & down) };

	mz_bit_set(cells->words, rest.at - along + 2 * across * gap);
	area->width -= rest.width & ~down;
	area->height -= rest.height & down;
	return rest;
}

/* The trace follows the textbook: it starts with one room, and each cut builds
 * a wall. */
static void
record_empty_room(const struct mz_carving *job)
{
	for (struct mz_pos pos = { 1, 1 }; pos.y < 2 * job->height; pos.y++)
		for (pos.x = 1; pos.x < 2 * job->width; pos.x++)
			mz_trace_shade(
			    job->trace, mz_node_at(pos), MZ_SHADE_FLOOR);
	mz_trace_step(job->trace);
}

static void
record_cut(const struct mz_carving *job, struct area first, struct area rest)
{
	const bool is_horizontal =
	    rest.at - first.at >= mz_grid_offset(job->grid, MZ_SOUTH);
	const uint64_t step =
	    mz_grid_offset(job->grid, is_horizontal ? MZ_EAST : MZ_SOUTH);
	uint64_t at = rest.at +
	    mz_grid_offset(job->grid, is_horizontal ? MZ_NORTH : MZ_WEST);

	for (uint32_t left = 2 * (is_horizontal ? rest.width : rest.height) - 1;
	     left > 0; left--, at += step)
		if (!mz_bit(job->grid->words, at))
			mz_record_shade(job, at, MZ_SHADE_ROCK);
	mz_trace_step(job->trace);
}

/* Returns how many cells the strip has. */
static uint32_t
open_strip(const struct mz_grid_bits *cells, struct area strip)
{
	const uint32_t length = strip.width * strip.height;
	const uint64_t step = cells->step[MZ_EAST + (strip.width == 1)];

	for (uint32_t i = 1; i < length; i++, strip.at += 2 * step)
		mz_bit_set(cells->words, strip.at + step);
	return length;
}

bool
mz_carve_division(const struct mz_carving *job)
{
	/* Each cut shortens a side, which bounds how many areas can wait. */
	struct area *const areas = mz_alloc(
	    (uint64_t)job->width + job->height, sizeof *areas, job->err);
	const struct mz_grid_bits cells = mz_grid_bits_of(job->grid);
	uint64_t done = 0, strips = 0;

	if (areas == NULL)
		return false;
	if (job->trace != NULL)
		record_empty_room(job);
	areas[0] =
	    (struct area){ mz_first_cell(job->grid), job->width, job->height };
	for (size_t count = 1; count > 0;) {
		struct area *area = &areas[count - 1];

		if (area->width == 1 || area->height == 1) {
			done += open_strip(&cells, areas[--count]);
			if (++strips % 65536 == 0)
				mz_report(
				    job->progress, "carving", done, job->cells);
			continue;
		}
		areas[count++] = cut(area, &cells, job->random);
		if (job->trace != NULL)
			record_cut(job, area[0], area[1]);
	}
	mz_free(areas);
	return true;
}
