#include "maze/ranks.h"

#define BLOCK_WORDS 64U

bool
mz_ranks_init(
    struct mz_ranks *ranks, const struct mz_grid *grid, struct mz_error *err)
{
	const uint64_t *words = mz_grid_row(grid, 0);
	const size_t word_count = grid->stride * grid->height;

	*ranks = (struct mz_ranks){ .grid = grid,
		.blocks = (word_count + BLOCK_WORDS - 1) / BLOCK_WORDS };
	ranks->before = mz_alloc(ranks->blocks, sizeof *ranks->before, err);
	if (ranks->before == NULL)
		return false;
	for (size_t i = 0; i < word_count; i++) {
		if (i % BLOCK_WORDS == 0)
			ranks->before[i / BLOCK_WORDS] = ranks->count;
		ranks->count += mz_popcount(words[i]);
	}
	return true;
}

/* Returns the last block that has at most `rank` positions before it. */
static size_t
find_block(const struct mz_ranks *ranks, uint64_t rank)
{
	size_t low = 0, high = ranks->blocks;

	while (high - low > 1) {
		const size_t middle = low + (high - low) / 2;

		if (ranks->before[middle] <= rank)
			low = middle;
		else
			high = middle;
	}
	return low;
}

struct mz_pos
mz_ranks_find(const struct mz_ranks *ranks, uint64_t rank)
{
	const size_t stride = ranks->grid->stride;
	const size_t block = find_block(ranks, rank);
	const uint64_t *words = mz_grid_row(ranks->grid, 0);
	size_t index = block * BLOCK_WORDS;
	uint64_t bits;
	uint32_t x;

	rank -= ranks->before[block];
	for (; rank >= mz_popcount(words[index]); index++)
		rank -= mz_popcount(words[index]);
	for (bits = words[index]; rank > 0; rank--)
		bits &= bits - 1;
	x = (uint32_t)(index % stride * 64 + mz_lowest_bit(bits));
	return (struct mz_pos){ x, (uint32_t)(index / stride) };
}

void
mz_ranks_free(struct mz_ranks *ranks)
{
	mz_free(ranks->before);
	*ranks = (struct mz_ranks){ 0 };
}
