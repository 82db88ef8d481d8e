/* Scatters pickups, with the same draws as py_maze. */
#include "gen/quest/quest.h"

#include "maze/reach.h"

/* Keeps the positions whose rank in reading order was chosen. */
static void
keep_chosen(struct mz_grid *set, const uint64_t *chosen)
{
	const uint64_t *end = mz_grid_row(set, set->height);
	uint64_t rank = 0;

	for (uint64_t *word = mz_grid_row(set, 0); word < end; word++) {
		uint64_t rest = *word;
		uint64_t picks = chosen[rank / 64] >> rank % 64 |
		    chosen[rank / 64 + 1] << 1 << (63 - rank % 64);

		rank += mz_popcount(rest);
		for (*word = 0; rest != 0 && picks != 0; picks >>= 1) {
			*word |= rest & ~(rest - 1) & (0 - (picks & 1));
			rest &= rest - 1;
		}
	}
}

/* On entry maze->pickups has every position that may have one. Up to `wanted`
 * of them are kept. */
static bool
sample_candidates(struct mz_maze *maze, uint64_t wanted,
    struct mz_random *random, struct mz_error *err)
{
	struct mz_grid *candidates = &maze->pickups.bits;
	const struct mz_quest *quest = &maze->quest;
	uint64_t *chosen, count;

	for (size_t i = 0; i < mz_end_count(maze); i++)
		mz_node_set_remove(&maze->pickups, mz_end_at(maze, i).node);

	/* A pickup would hide a box or the guide, and a door would hide it. */
	for (size_t i = 0; i < quest->doors.count; i++)
		mz_node_set_remove(&maze->pickups, quest->doors.items[i].node);
	for (size_t i = 0; i < quest->boxes.count; i++)
		mz_node_set_remove(&maze->pickups, quest->boxes.items[i].node);
	if (quest->has_guide)
		mz_node_set_remove(&maze->pickups, quest->guide);
	count = mz_grid_count(candidates);
	if (count > UINT32_MAX)
		return mz_refuse(err,
		    "pickups are scattered over fewer than 2^32 positions");
	chosen = mz_random_sample(
	    random, (uint32_t)count, (uint32_t)MZ_MIN(wanted, count), err);
	if (chosen == NULL)
		return false;
	keep_chosen(candidates, chosen);
	mz_free(chosen);
	return true;
}

bool
mz_scatter_pickups(struct mz_maze *maze, uint64_t wanted,
    struct mz_random *random, struct mz_error *err)
{
	return mz_grid_copy(&maze->pickups.bits, &maze->grid, err) &&
	    sample_candidates(maze, wanted, random, err);
}

bool
mz_scatter_within_reach(struct mz_maze *maze, uint64_t wanted,
    struct mz_random *random, struct mz_error *err)
{
	/* The passages under crossings have no address, and are left out. */
	const struct mz_node_set nameable = { maze->grid };

	mz_node_set_free(&maze->pickups);
	if (!mz_reachable(maze, &maze->pickups, err))
		return false;
	mz_node_set_keep_common(&maze->pickups, &nameable);
	return sample_candidates(maze, wanted, random, err);
}
