#include "gen/pickups.h"

/* Keeps the positions whose rank in reading order was chosen. */
static void
keep_chosen(struct mz_grid *set, const uint64_t *chosen)
{
	const uint64_t *end = mz_grid_row(set, set->height);
	uint64_t rank = 0;

	for (uint64_t *word = mz_grid_row(set, 0); word < end; word++) {
		uint64_t rest = *word,
			 picks = chosen[rank / 64] >> rank % 64 |
		    chosen[rank / 64 + 1] << 1 << (63 - rank % 64);

		rank += mz_popcount(rest);
		for (*word = 0; rest != 0 && picks != 0; picks >>= 1) {
			*word |= rest & ~(rest - 1) & (0 - (picks & 1));
			rest &= rest - 1;
		}
	}
}

bool
mz_scatter(struct mz_maze *maze, uint64_t wanted, struct mz_random *random,
    struct mz_error *err)
{
	uint64_t *chosen, count;

	if (!mz_grid_copy(&maze->pickups, &maze->grid, err))
		return false;
	mz_grid_clear(&maze->pickups, maze->start);
	for (size_t i = 0; i < maze->goals.count; i++)
		mz_grid_clear(&maze->pickups, mz_maze_goal(maze, i));

	/* With at most 2^30 cells, fewer than 2^32 positions are open. */
	count = mz_grid_count(&maze->pickups);
	chosen = mz_random_sample(
	    random, (uint32_t)count, (uint32_t)MZ_MIN(wanted, count), err);
	if (chosen == NULL)
		return false;
	keep_chosen(&maze->pickups, chosen);
	mz_free(chosen);
	return true;
}
