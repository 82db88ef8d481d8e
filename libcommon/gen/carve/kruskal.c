/* Kruskal's algorithm: give each wall a random weight, go through them lightest
 * first, and open each one that parts two separate regions. With 256 weights,
 * and equal ones taken in reading order, the work sweeps through memory rather
 * than jumping about in it. Walls are numbered as in gen/pieces.h. */
#include "gen/pieces.h"
#include "gen/random_bits.h"
#include "gen/watch.h"

#define WEIGHT_BITS 8U
#define WEIGHTS (1U << WEIGHT_BITS)
#define LOOKAHEAD 16U

/* The regions are a union-find forest. A root's entry is its rank, and any
 * other cell's entry is this bit plus its parent. */
#define HAS_PARENT 0x80000000U

static inline unsigned
draw_weight(struct mz_random_bits *bits)
{
	return mz_take_bits(bits, WEIGHT_BITS);
}

/* Finds where the walls of each weight will begin, by making their draws with a
 * copy of the generator. Returns how many walls there are. */
static uint32_t
find_bucket_starts(const struct mz_carving *job, uint32_t next[WEIGHTS])
{
	struct mz_random copy = *job->random;
	struct mz_random_bits bits = { .random = &copy };
	uint32_t count = 0;

	for (uint32_t y = 0; y < job->height; y++) {
		for (size_t i = 0; i < job->grid->stride; i++) {
			unsigned left =
			    mz_popcount(mz_walls_in(job->grid, y, i));

			for (; left > 0; left--)
				next[draw_weight(&bits)]++;
		}
	}
	for (size_t weight = 0; weight < WEIGHTS; weight++) {
		count += next[weight];
		next[weight] = count - next[weight];
	}
	return count;
}

/* Lists the walls by weight with a counting sort, and returns their number. The
 * weights are drawn in reading order. */
static uint32_t
sort_walls(const struct mz_carving *job, uint32_t *walls)
{
	struct mz_random_bits bits = { .random = job->random };
	uint32_t next[WEIGHTS] = { 0 };
	const uint32_t count = find_bucket_starts(job, next);

	for (uint32_t y = 0; y < job->height; y++) {
		for (uint32_t i = 0; i < job->grid->stride; i++) {
			const uint32_t first = 2 * y * job->width + 64 * i;
			uint64_t left = mz_walls_in(job->grid, y, i);

			for (; left != 0; left &= left - 1)
				walls[next[draw_weight(&bits)]++] =
				    first + mz_lowest_bit(left);
		}
		mz_tick_row(job->progress, "sorting", y, job->height);
	}
	return count;
}

/* A root counts as its own parent. The mask avoids a branch. */
static inline uint32_t
parent_of(const uint32_t *regions, uint32_t cell)
{
	const uint32_t linked = 0 - regions[cell] / HAS_PARENT;

	return cell ^ ((regions[cell] ^ HAS_PARENT ^ cell) & linked);
}

/* Most cells are within three links of their root, so that many are followed
 * without a branch. The cell and its parent are then linked straight to it. */
static inline uint32_t
find_root(uint32_t *regions, uint32_t cell)
{
	const uint32_t parent = parent_of(regions, cell);
	uint32_t root = parent_of(regions, parent_of(regions, parent));
	uint32_t rank;

	while ((rank = regions[root]) & HAS_PARENT)
		root = rank ^ HAS_PARENT;
	regions[parent] = regions[cell] = HAS_PARENT | root;
	regions[root] = rank;
	return root;
}

/* Moves the walls to be opened to the front, and counts them. The cells of the
 * walls to come, and then their parents, are fetched ahead. */
static uint32_t
choose_walls(const struct mz_carving *job, uint32_t *walls, uint32_t count,
    uint32_t *regions)
{
	const uint32_t width = job->width;
	uint32_t chosen = 0;

	for (uint32_t i = 0; i < count; i++) {
		const uint32_t far =
		    walls[MZ_MIN(i + 2 * LOOKAHEAD, count - 1)];
		const uint32_t near = walls[MZ_MIN(i + LOOKAHEAD, count - 1)];
		const uint32_t a = find_root(regions, walls[i] / 2);
		const uint32_t b =
		    find_root(regions, mz_far_cell(walls[i], width));
		const uint32_t low = regions[a] < regions[b] ? a : b;
		const uint32_t high = a ^ b ^ low;

		MZ_PREFETCH(regions + far / 2);
		MZ_PREFETCH(regions + mz_far_cell(far, width));
		MZ_PREFETCH(regions + parent_of(regions, near / 2));
		MZ_PREFETCH(
		    regions + parent_of(regions, mz_far_cell(near, width)));
		if (a != b) {
			regions[high] += regions[low] == regions[high];
			regions[low] = HAS_PARENT | high;
			walls[chosen++] = walls[i];
		}
		mz_tick(job->progress, "carving", i, count);
	}
	return chosen;
}

bool
mz_carve_kruskal(const struct mz_carving *job)
{
	uint32_t *walls =
	    mz_alloc(2 * (uint64_t)job->cells, sizeof *walls, job->err);
	uint32_t *regions = mz_alloc(
	    (uint64_t)job->width * job->height, sizeof *regions, job->err);
	uint32_t count = 0;

	if (walls != NULL && regions != NULL) {
		count = sort_walls(job, walls);
		count = choose_walls(job, walls, count, regions);
	}
	for (uint32_t i = 0; i < count; i++)
		mz_open_wall(job, mz_wall_pos(walls[i], job->width));
	mz_free(walls);
	mz_free(regions);
	return job->err->status == MZ_OK;
}
