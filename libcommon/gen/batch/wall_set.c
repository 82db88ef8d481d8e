#include "gen/batch/wall_set.h"

static void
add_word(struct mz_wall_hash *hash, uint64_t word)
{
	hash->low = mz_mix_bits(hash->low ^ word);
	hash->high = mz_mix_bits(hash->high + hash->low);
}

struct mz_wall_hash
mz_hash_walls(const struct mz_maze *maze)
{
	const struct mz_grid *grid = &maze->grid;
	const uint64_t *end = mz_grid_row(grid, grid->height);
	struct mz_wall_hash hash = { 1, 2 };

	for (const uint64_t *word = mz_grid_row(grid, 0); word < end; word++)
		add_word(&hash, *word);
	for (size_t i = 0;
	     maze->graph != NULL && i < mz_slot_count(maze->graph); i++)
		add_word(&hash, maze->graph->open[i]);
	hash.high |= 1;
	return hash;
}

/* Returns the slot that has the hash, or the empty one where it belongs. */
static struct mz_wall_hash *
find_slot(const struct mz_wall_set *set, struct mz_wall_hash hash)
{
	for (size_t at = (size_t)hash.low;; at++) {
		struct mz_wall_hash *slot = &set->slots[at & (set->cap - 1)];

		if (slot->high == 0 ||
		    (slot->low == hash.low && slot->high == hash.high))
			return slot;
	}
}

static bool
grow(struct mz_wall_set *set, struct mz_error *err)
{
	struct mz_wall_set grown = { NULL, set->count,
		MZ_MAX(2 * set->cap, 64) };

	grown.slots = mz_alloc(grown.cap, sizeof *grown.slots, err);
	if (grown.slots == NULL)
		return false;
	for (size_t i = 0; i < set->cap; i++)
		if (set->slots[i].high != 0)
			*find_slot(&grown, set->slots[i]) = set->slots[i];
	mz_free(set->slots);
	*set = grown;
	return true;
}

bool
mz_wall_set_add(struct mz_wall_set *set, struct mz_wall_hash hash, bool *is_new,
    struct mz_error *err)
{
	struct mz_wall_hash *slot;

	if (set->count >= set->cap / 2 && !grow(set, err))
		return false;
	slot = find_slot(set, hash);
	*is_new = slot->high == 0;
	set->count += *is_new;
	*slot = hash;
	return true;
}

bool
mz_wall_set_has(const struct mz_wall_set *set, struct mz_wall_hash hash)
{
	return set->count > 0 && find_slot(set, hash)->high != 0;
}
