/* Recursive division: cut an area in two, leaving one gap, and so on. Rather
 * than open everything and build walls, this opens only what would be left: the
 * gap of each cut, and the strips too thin to cut. Strips need no draws, so
 * they are set aside and opened in batches. That keeps branches on their
 * unpredictable lengths out of the loop that cuts. */
#include "gen/carve/carving.h"

#define BATCH 256U

struct area {
	uint64_t at; /* the index of its first cell */
	uint32_t width, height;
};

/* These point past the ends of two lists: areas still to be cut, and strips. */
struct work {
	struct area *waiting, *strips;
};

static inline bool
is_strip(struct area area)
{
	return (area.width == 1) | (area.height == 1);
}

/* To avoid a branch, this writes the area to both lists but counts it in
 * one. */
static inline void
set_aside(struct work *work, struct area area)
{
	*work->waiting = *work->strips = area;
	work->waiting += !is_strip(area);
	work->strips += is_strip(area);
}

/* `down` is all ones for a horizontal cut and else zero. Masking with it
 * chooses between width and height without a branch. Returns the part that is
 * below the cut or to the right of it. */
static inline struct area
cut(struct work *work, struct area area, const struct mz_grid_bits *cells,
    struct mz_random *random)
{
	const uint32_t down = 0U -
	    (area.width == area.height ? mz_random_below(random, 2) == 0 :
					 area.height > area.width);
	const uint64_t along = cells->step[MZ_EAST + (down & 1)];
	const uint64_t across = cells->step[MZ_SOUTH - (down & 1)];
	const uint32_t length = MZ_MAX(area.width, area.height);
	const uint32_t kept = mz_random_below(random, length - 1) + 1;
	const uint32_t gap =
	    mz_random_below(random, MZ_MIN(area.width, area.height));
	const struct area rest = { area.at + 2 * along * kept,
		area.width - (kept & ~down), area.height - (kept & down) };

	mz_bit_set(cells->words, rest.at - along + 2 * across * gap);
	set_aside(work,
	    (struct area){ area.at, area.width - (rest.width & ~down),
		area.height - (rest.height & down) });
	set_aside(work, rest);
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
record_cut(const struct mz_carving *job, struct area whole, struct area rest)
{
	const bool is_horizontal = rest.width == whole.width;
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

/* Each pass opens one passage of every strip, and drops the strips that are
 * finished. Returns how many cells the strips have. */
static uint64_t
open_strips(
    const struct mz_grid_bits *cells, const struct area *areas, size_t count)
{
	struct strip {
		uint64_t at;	     /* its next passage */
		uint32_t left, step; /* passages, and from one to the next */
	} strips[BATCH + 2];
	uint64_t done = 0;

	for (size_t i = 0; i < count; i++) {
		const uint32_t length = areas[i].width * areas[i].height;
		const uint64_t step =
		    cells->step[MZ_EAST + (areas[i].width == 1)];

		strips[i] = (struct strip){ areas[i].at + step, length - 1,
			(uint32_t)(2 * step) };
		done += length;
	}
	while (count > 0) {
		size_t left = 0;

		for (size_t i = 0; i < count; i++) {
			const struct strip strip = strips[i];

			mz_bit_set(cells->words, strip.at);
			strips[left] = (struct strip){ strip.at + strip.step,
				strip.left - 1, strip.step };
			left += strip.left > 1;
		}
		count = left;
	}
	return done;
}

bool
mz_carve_division(const struct mz_carving *job)
{
	/* Each cut shortens a side, which bounds how many areas can wait. */
	struct area *const areas = mz_alloc(
	    (uint64_t)job->width + job->height, sizeof *areas, job->err);
	const struct mz_grid_bits cells = mz_grid_bits_of(job->grid);
	struct area strips[BATCH + 2];
	struct work work = { areas, strips };
	uint64_t done = 0;

	if (areas == NULL)
		return false;
	if (job->trace != NULL)
		record_empty_room(job);
	set_aside(&work,
	    (struct area){ mz_first_cell(job->grid), job->width, job->height });
	for (uint32_t round = 1; work.waiting > areas; round++) {
		while (work.waiting > areas && work.strips < strips + BATCH) {
			const struct area area = *--work.waiting;
			const struct area rest =
			    cut(&work, area, &cells, job->random);

			if (job->trace != NULL)
				record_cut(job, area, rest);
		}
		done +=
		    open_strips(&cells, strips, (size_t)(work.strips - strips));
		work.strips = strips;
		if (round % 256 == 0)
			mz_report(job->progress, "carving", done, job->cells);
	}
	mz_free(areas);
	return true;
}
