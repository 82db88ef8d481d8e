/* Kruskal's algorithm: give each wall a random weight, go through them lightest
 * first, and open each one that parts two separate regions. With 256 weights,
 * and equal ones taken in reading order, the work sweeps through memory rather
 * than jumping about in it.
 *
 * A wall is its cell's number times two, plus one if it is to the south and not
 * the east. */
#include "gen/carver.h"
#include "gen/coins.h"

#define WEIGHT_BITS 8U
#define WEIGHTS (1U << WEIGHT_BITS)
#define LOOKAHEAD 16U

/* A region's root holds its rank, and any other cell this bit and its parent.
 */
#define LINKED 0x80000000U

/* Draws each wall's weight, in reading order. With `walls`, puts each in the
 * next place for its weight; without, only counts them. */
static void
weigh_walls(const struct mz_carving *job, struct mz_random *random,
    uint32_t next[WEIGHTS], uint32_t *walls)
{
	const struct mz_cells cells = mz_cells_of(job->grid);
	struct mz_coins coins = { .random = random };
	uint32_t wall = 0;

	for (uint32_t y = 0; y < job->height; y++) {
		uint64_t at = mz_grid_index(job->grid, mz_cell_pos(0, y));

		for (uint32_t x = 0; x < 2 * job->width;
		     at += 2 * (x++ % 2), wall++) {
			uint32_t place;

			if (!mz_bit(cells.words, at) ||
			    !mz_bit(cells.words,
				at + 2 * cells.step[MZ_EAST + x % 2]))
				continue;
			place = next[mz_toss(&coins, WEIGHT_BITS)]++;
			if (walls != NULL)
				walls[place] = wall;
		}
		mz_tick_row(job->progress,
		    walls != NULL ? "sorting" : "weighing", y, job->height);
	}
}

/* A counting sort, which makes the same draws twice rather than keep them. */
static uint32_t
sort_walls(const struct mz_carving *job, uint32_t *walls)
{
	struct mz_random rehearsal = *job->random;
	uint32_t next[WEIGHTS] = { 0 }, count = 0;

	weigh_walls(job, &rehearsal, next, NULL);
	for (size_t weight = 0; weight < WEIGHTS; weight++) {
		count += next[weight];
		next[weight] = count - next[weight];
	}
	weigh_walls(job, job->random, next, walls);
	return count;
}

static inline uint32_t
beyond(uint32_t wall, uint32_t width)
{
	return wall / 2 + (wall % 2 == 1 ? width : 1);
}

static inline uint32_t
parent_of(const uint32_t *regions, uint32_t cell)
{
	return regions[cell] & LINKED ? regions[cell] ^ LINKED : cell;
}

/* Most cells are within two links of their root, so two are followed blindly.
 */
static inline uint32_t
find_root(uint32_t *regions, uint32_t cell)
{
	const uint32_t parent = parent_of(regions, cell);
	uint32_t root = parent_of(regions, parent);

	while (regions[root] & LINKED) {
		root = regions[root] ^ LINKED;
		regions[parent] = regions[cell] = LINKED | root;
	}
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
		const uint32_t b = find_root(regions, beyond(walls[i], width));
		const uint32_t low = regions[a] < regions[b] ? a : b,
			       high = a ^ b ^ low;

		MZ_PREFETCH(regions + far / 2);
		MZ_PREFETCH(regions + beyond(far, width));
		MZ_PREFETCH(regions + parent_of(regions, near / 2));
		MZ_PREFETCH(regions + parent_of(regions, beyond(near, width)));
		if (a != b) {
			regions[high] += regions[low] == regions[high];
			regions[low] = LINKED | high;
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
		count =
		    choose_walls(job, walls, sort_walls(job, walls), regions);
	}
	for (uint32_t i = 0; i < count; i++) {
		const uint32_t cell = walls[i] / 2;

		mz_grid_set(job->grid,
		    mz_step(mz_cell_pos(cell % job->width, cell / job->width),
			MZ_EAST + walls[i] % 2));
	}
	mz_free(walls);
	mz_free(regions);
	return job->err->status == MZ_OK;
}
