/* base/hash_set.h: a set of hashes, with linear probing. */
#ifndef MZ_BASE_HASH_SET_H
#define MZ_BASE_HASH_SET_H

#include "base/alloc.h"

/* A hash has 127 bits: `high` is odd, except in an empty slot, where it is 0.
 */
struct mz_hash {
	uint64_t low, high;
};

/* A set starts out zeroed. Release `slots` with mz_free(). */
struct mz_hash_set {
	struct mz_hash *slots;
	size_t count, cap;
};

/* Returns the slot that has the hash, or the empty one where it belongs. */
static inline struct mz_hash *
mz_hash_slot(const struct mz_hash_set *set, struct mz_hash hash)
{
	for (size_t at = (size_t)hash.low;; at++) {
		struct mz_hash *slot = &set->slots[at & (set->cap - 1)];

		if (slot->high == 0 ||
		    (slot->low == hash.low && slot->high == hash.high))
			return slot;
	}
}

static inline bool
mz_hash_set_grow(struct mz_hash_set *set, struct mz_error *err)
{
	struct mz_hash_set grown = { NULL, set->count,
		MZ_MAX(2 * set->cap, 8) };

	grown.slots = mz_alloc(grown.cap, sizeof *grown.slots, err);
	if (grown.slots == NULL)
		return false;
	for (size_t i = 0; i < set->cap; i++)
		if (set->slots[i].high != 0)
			*mz_hash_slot(&grown, set->slots[i]) = set->slots[i];
	mz_free(set->slots);
	*set = grown;
	return true;
}

static inline bool
mz_hash_set_has(const struct mz_hash_set *set, struct mz_hash hash)
{
	return set->count > 0 && mz_hash_slot(set, hash)->high != 0;
}

/* Returns false if the set had the hash already, or after a failure. */
static inline bool
mz_hash_set_add(
    struct mz_hash_set *set, struct mz_hash hash, struct mz_error *err)
{
	if (mz_hash_set_has(set, hash) ||
	    (set->count >= set->cap / 2 && !mz_hash_set_grow(set, err)))
		return false;
	*mz_hash_slot(set, hash) = hash;
	set->count++;
	return true;
}

#endif
