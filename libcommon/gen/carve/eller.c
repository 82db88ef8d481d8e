/* Eller's algorithm: a row at a time, join neighbours of different regions at
 * random, and carry every region down by at least one cell.
 *
 * The cells of a region form a ring: a circular, doubly linked list in column
 * order. Regions cannot cross, so two neighbours are in one region exactly when
 * they are adjacent in its ring. Each step always stores to the links, writing
 * the old values back if nothing changes, since a branch on a random bit is
 * mispredicted half of the time. */
#include "gen/carve/carving.h"

struct link {
	uint32_t before, after;
};

static inline uint32_t
pick(uint32_t mask, uint32_t if_set, uint32_t if_clear)
{
	return if_clear ^ ((if_set ^ if_clear) & mask);
}

/* Joins x to x + 1, and returns 1, if the bit is 1 and their regions differ. */
static inline uint64_t
join(struct link *ring, uint32_t x, uint32_t random_bit)
{
	const uint32_t after = ring[x].after, before = ring[x + 1].before;
	const uint32_t mask = 0 - (random_bit & (after != x + 1));

	ring[before].after = pick(mask, after, x + 1);
	ring[after].before = pick(mask, before, x);
	ring[x].after = pick(mask, x + 1, after);
	ring[x + 1].before = pick(mask, x, before);
	return mask & 1;
}

/* Takes x out of its region if the bit is 1 and the region has another cell.
 * Otherwise x is joined to the cell below, and the result is 1. */
static inline uint64_t
carry_down(struct link *ring, uint32_t x, uint32_t random_bit)
{
	const struct link own = ring[x];
	const uint32_t mask = 0 - (random_bit & (own.after != x));

	ring[own.before].after = pick(mask, own.after, x);
	ring[own.after].before = pick(mask, own.before, x);
	ring[x] = (struct link){ pick(mask, x, own.before),
		pick(mask, x, own.after) };
	return ~mask & 1;
}

/* A draw gives two bits to each of sixteen cells. In the last row every bit is
 * 1, so that all the regions are joined. */
static void
carve_row(const struct mz_carving *job, struct link *ring, bool last,
    uint64_t *row, uint64_t *below)
{
	const uint32_t width = job->width;

	for (uint32_t first = 0; first < width; first += 16) {
		const uint32_t end = MZ_MIN(first + 16, width);
		uint32_t bits = last ? UINT32_MAX : mz_random_next(job->random);
		uint64_t east = 0, south = 0;
		unsigned unused = 2 * (first + 16 - end);

		for (uint32_t x = first; x < end; x++, bits >>= 2) {
			east = east >> 2 |
			    (x + 1 < width ? join(ring, x, bits & 1) << 31 : 0);
			south = south >> 2 |
			    carry_down(ring, x, bits >> 1 & 1) << 31;
		}
		east >>= unused;
		row[first / 32] |= east << first % 32 * 2 << 1;
		row[first / 32 + 1] |= east >> 31 & first / 16;
		below[first / 32] |= (last ? 0 : south >> unused)
		    << first % 32 * 2;
	}
}

bool
mz_carve_eller_rows(
    const struct mz_carving *job, const struct mz_row_sink *sink)
{
	const size_t words = job->width / 32 + 2;
	struct link *ring = mz_alloc(job->width, sizeof *ring, job->err);
	uint64_t *rows = mz_alloc(2 * words, sizeof *rows, job->err);
	bool ok =
	    ring != NULL && rows != NULL && sink->take(sink->context, rows, 0);

	for (uint32_t x = 0; ok && x < job->width; x++)
		ring[x] = (struct link){ x, x };
	for (uint32_t y = 0; ok && y < job->height; y++) {
		memset(rows, 0, 2 * words * sizeof *rows);
		mz_open_cells_of_row(rows, job->width);
		carve_row(job, ring, y + 1 == job->height, rows, rows + words);
		ok = sink->take(sink->context, rows, 2 * y + 1) &&
		    sink->take(sink->context, rows + words, 2 * y + 2);
		mz_tick_row(job->progress, "carving", y, job->height);
	}
	mz_free(ring);
	mz_free(rows);
	return ok;
}

static bool
keep_row(void *context, uint64_t *row, uint32_t y)
{
	struct mz_grid *grid = context;

	memcpy(mz_grid_row(grid, y), row, grid->stride * sizeof *row);
	return true;
}

bool
mz_carve_eller(const struct mz_carving *job)
{
	const struct mz_row_sink sink = { keep_row, job->grid };

	if (!mz_carve_eller_rows(job, &sink))
		return false;
	mz_record_in_reading_order(job, 1U << MZ_EAST | 1U << MZ_SOUTH);
	return true;
}
