/* The set is a hash table with linear probing, and is never half full. */
#include "maze/sparse_set.h"

#include "base/bits.h"

bool
mz_sparse_set_init(struct mz_sparse_set *set, size_t most, struct mz_error *err)
{
	const uint64_t slot_count = 2 * (uint64_t)most + 1;

	*set = (struct mz_sparse_set){ 0 };
	set->slots = mz_alloc(slot_count, sizeof *set->slots, err);
	if (set->slots == NULL)
		return false;
	set->slot_count = (size_t)slot_count;
	return true;
}

/* Returns the slot that has the node, or the empty one where it belongs. */
static struct mz_sparse_slot *
find_slot(const struct mz_sparse_set *set, uint64_t node)
{
	size_t at = (size_t)(mz_mix_bits(node) % set->slot_count);

	while (set->slots[at].used && set->slots[at].node != node)
		at = (at + 1) % set->slot_count;
	return &set->slots[at];
}

bool
mz_sparse_set_has(const struct mz_sparse_set *set, uint64_t node)
{
	return find_slot(set, node)->used;
}

bool
mz_sparse_set_add(struct mz_sparse_set *set, uint64_t node)
{
	struct mz_sparse_slot *slot = find_slot(set, node);

	if (slot->used)
		return false;
	*slot = (struct mz_sparse_slot){ node, true };
	set->count++;
	return true;
}

void
mz_sparse_set_free(struct mz_sparse_set *set)
{
	mz_free(set->slots);
	*set = (struct mz_sparse_set){ 0 };
}
