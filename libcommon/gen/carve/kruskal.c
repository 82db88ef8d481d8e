/* Kruskal's algorithm: give each wall a random weight, go through them lightest
 * first, and open each one that parts two separate regions. With 256 weights,
 * and equal ones taken in reading order, the work sweeps through memory rather
 * than jumping about in it. Walls are numbered as in gen/pieces.h. */
#include "gen/carve/random_bits.h"
#include "gen/carver.h"
#include "gen/pieces.h"

#define WEIGHT_BITS 8U
#define WEIGHTS (1U << WEIGHT_BITS)
#define LOOKAHEAD 16U

/* The regions are a union-find forest. A root's entry is its rank, and any
 * other cell's entry is this bit plus its parent. */
#define HAS_PARENT 0x80000000U

/* A large maze takes its walls in so many rounds, each of a range of weights,
 * so that only that share of them is in memory. Every round draws all the
 * weights again. */
#define ROUNDS 8U
#define MOST_CELLS_FOR_ONE_ROUND 65536U

/* The weights from `first` up to `end`. */
struct round {
	unsigned first, end;
};

/* Counts the walls of each weight, by making their draws with a copy of the
 * generator. */
static void
count_weights(const struct mz_carving *job, uint32_t counts[WEIGHTS])
{
	struct mz_random copy = *job->random;
	struct mz_random_bits bits = { .random = &copy };

	for (uint32_t y = 0; y < job->height; y++)
		for (size_t i = 0; i < job->grid->stride; i++)
			for (unsigned left =
				 mz_popcount(mz_walls_in(job->grid, y, i));
			     left > 0; left--)
				counts[mz_take_bits(&bits, WEIGHT_BITS)]++;
}

static uint32_t
count_walls(const uint32_t counts[WEIGHTS], struct round round)
{
	uint32_t total = 0;

	for (unsigned weight = round.first; weight < round.end; weight++)
		total += counts[weight];
	return total;
}

/* Lists a round's walls by weight with a counting sort. The weights are drawn
 * in reading order. To avoid a branch, any other wall is written just past the
 * end of the list. */
static void
sort_walls(const struct mz_carving *job, struct mz_random *random,
    const uint32_t counts[WEIGHTS], struct round round, uint32_t *walls)
{
	struct mz_random_bits bits = { .random = random };
	const uint32_t total = count_walls(counts, round);
	uint32_t next[WEIGHTS], strides[WEIGHTS];

	for (uint32_t weight = 0, before = 0; weight < WEIGHTS; weight++) {
		strides[weight] = weight >= round.first && weight < round.end;
		next[weight] = strides[weight] > 0 ? before : total;
		before += strides[weight] * counts[weight];
	}
	for (uint32_t y = 0; y < job->height; y++) {
		for (uint32_t i = 0; i < job->grid->stride; i++) {
			const uint32_t first = 2 * y * job->width + 64 * i;
			uint64_t left = mz_walls_in(job->grid, y, i);

			for (; left != 0; left &= left - 1) {
				const unsigned weight =
				    mz_take_bits(&bits, WEIGHT_BITS);
				const uint32_t place = next[weight];

				next[weight] = place + strides[weight];
				walls[place] = first + mz_lowest_bit(left);
			}
		}
		mz_tick_row(job->progress, "carving",
		    (uint64_t)round.first * job->height + y,
		    (uint64_t)WEIGHTS * job->height);
	}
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
	}
	return chosen;
}

/* Only the last round uses up the job's own draws. */
static void
take_rounds(const struct mz_carving *job, const uint32_t counts[WEIGHTS],
    unsigned span, uint32_t *walls, uint32_t *regions)
{
	for (struct round round = { 0, span }; round.first < WEIGHTS;
	     round.first += span, round.end += span) {
		struct mz_random copy = *job->random;
		uint32_t chosen;

		sort_walls(job, round.end == WEIGHTS ? job->random : &copy,
		    counts, round, walls);
		chosen = choose_walls(
		    job, walls, count_walls(counts, round), regions);
		for (uint32_t i = 0; i < chosen; i++)
			mz_open_wall(job, mz_wall_pos(walls[i], job->width));
	}
}

bool
mz_carve_kruskal(const struct mz_carving *job)
{
	const unsigned span =
	    job->cells > MOST_CELLS_FOR_ONE_ROUND ? WEIGHTS / ROUNDS : WEIGHTS;
	uint32_t counts[WEIGHTS] = { 0 }, most = 0;
	uint32_t *walls, *regions;

	count_weights(job, counts);
	for (unsigned first = 0; first < WEIGHTS; first += span) {
		const uint32_t count =
		    count_walls(counts, (struct round){ first, first + span });

		most = MZ_MAX(most, count);
	}
	walls = mz_alloc((uint64_t)most + 1, sizeof *walls, job->err);
	regions = mz_alloc(
	    (uint64_t)job->width * job->height, sizeof *regions, job->err);
	if (walls != NULL && regions != NULL)
		take_rounds(job, counts, span, walls, regions);
	mz_free(walls);
	mz_free(regions);
	return job->err->status == MZ_OK;
}
