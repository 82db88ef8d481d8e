#include "gen/carve/small_backtracker.h"

#include <string.h>

/* A cell has at most three new neighbours, so a choice needs only the top two
 * bits of a draw. Among three it rejects a 3, and among fewer it rejects a 2 as
 * well. */
#define DRAWS_A_WORD 24U
#define SETS_OF_THREE 0x6880U

enum { N, E, S, W };

/* For each set of directions, this has the one that each accepted draw chooses.
 */
static const uint8_t choices[16][4] = { { 0, 0, 0 }, { N, N, 0 }, { E, E, 0 },
	{ N, E, 0 }, { S, S, 0 }, { N, S, 0 }, { E, S, 0 }, { N, E, S },
	{ W, W, 0 }, { N, W, 0 }, { E, W, 0 }, { N, E, W }, { S, W, 0 },
	{ N, S, W }, { E, S, W }, { 0, 0, 0 } };

/* The next draws are held two bits each, the first lowest. Above them are
 * zeros. */
struct draws {
	struct mz_random *random;
	uint64_t word;
	unsigned bits;
};

/* A cell is known both in a map of bytes and by its index in the grid. */
struct place {
	uint32_t cell, at;
};

/* The generator counts all the draws that are held as used. */
static inline void
take_more(struct draws *draws)
{
	struct mz_random *random = draws->random;
	size_t count;

	if (random->used == MZ_RANDOM_BATCH)
		mz_random_refill(random);
	count = MZ_MIN(DRAWS_A_WORD, MZ_RANDOM_BATCH - random->used);
	draws->word = 0;
	for (size_t i = count; i > 0; i--)
		draws->word = draws->word << 2 |
		    random->batch[random->used + i - 1] >> 30;
	random->used += count;
	draws->bits = 2 * (unsigned)count;
}

static inline unsigned
choose(struct draws *draws, unsigned dirs)
{
	for (;; take_more(draws)) {
		const uint64_t word = draws->word;
		const uint64_t unless_three =
		    (uint64_t)(SETS_OF_THREE >> dirs & 1) - 1;
		const unsigned skipped = mz_lowest_bit(
		    ~(word >> 1 & (word | unless_three)) & MZ_EVEN_BITS);

		if (skipped < draws->bits) {
			draws->word = word >> 2 >> skipped;
			draws->bits -= skipped + 2;
			return choices[dirs][word >> skipped & 3];
		}
	}
}

/* The map has a 1 for each cell that is new. */
static struct place
map_cells(const struct mz_carving *job, uint8_t *map)
{
	const uint32_t pitch = job->width + 1;
	struct mz_pos first = { 0, 0 };

	memset(map, 0, pitch * (job->height + 2));
	for (uint32_t y = 0; y < job->height; y++) {
		if (job->cells == job->width * job->height)
			memset(map + (y + 1) * pitch, 1, job->width);
		else
			for (uint32_t x = 0; x < job->width; x++)
				map[(y + 1) * pitch + x] =
				    mz_grid_get(job->grid, mz_cell_pos(x, y));
	}
	mz_grid_seek(job->grid, &first);
	return (struct place){ (first.y / 2 + 1) * pitch + first.x / 2,
		(uint32_t)mz_grid_index(job->grid, first) };
}

static inline unsigned
new_neighbors(const uint8_t *cell, size_t pitch)
{
	return *(cell - pitch) + cell[1] * 2U +
	    (cell[pitch] + cell[-1] * 2U) * 4;
}

void
mz_backtrack_small(const struct mz_carving *job)
{
	const uint32_t pitch = job->width + 1,
		       down = (uint32_t)mz_grid_offset(job->grid, MZ_SOUTH);
	const struct place steps[MZ_DIRS] = { { 0 - pitch, 0 - down }, { 1, 1 },
		{ pitch, down }, { UINT32_MAX, UINT32_MAX } };
	uint64_t *const words = job->grid->words;
	uint8_t map[MZ_SMALL_AREA];
	struct place here = map_cells(job, map), stack[MZ_SMALL_AREA];
	struct draws draws = { .random = job->random };
	size_t depth = 0;

	for (uint32_t left = job->cells - 1; left > 0; left--) {
		unsigned dirs;
		struct place step;

		map[here.cell] = 0;
		while ((dirs = new_neighbors(map + here.cell, pitch)) == 0 &&
		    depth > 0)
			here = stack[--depth];

		/* A cell with one way on will never be wanted again. */
		stack[depth] = here;
		depth += (dirs & (dirs - 1)) != 0;
		step = steps[choose(&draws, dirs)];
		mz_bit_set(words, here.at + step.at);
		here = (struct place){ here.cell + step.cell,
			here.at + 2 * step.at };
	}
	job->random->used -= draws.bits / 2;
}
