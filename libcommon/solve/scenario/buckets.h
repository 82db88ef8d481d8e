/* solve/scenario/buckets.h: a bucket queue of subgoals, in rough order of cost.
 *
 * Costs that differ only in their lowest bits share a bucket, which is a stack.
 * That is faster than a heap, and on a plateau of equal costs it goes deep
 * instead of expanding everything. As the order is not exact, a search must
 * expand a subgoal again if its cost falls. */
#ifndef MZ_SOLVE_SCENARIO_BUCKETS_H
#define MZ_SOLVE_SCENARIO_BUCKETS_H

#include "base/alloc.h"

/* Buckets start out zeroed. */
struct mz_buckets {
	/* Each bucket is a linked list. A link's low MZ_SUBGOAL_BITS are a
	 * subgoal. The bits above are the index of the next link plus one, or 0
	 * at the end. A head has only those upper bits. */
	struct mz_list heads, links;
	uint64_t floor; /* no cost is less than this */
	unsigned shift; /* how many low bits of a cost are ignored */
	size_t current; /* the buckets before this are empty */
};

#define MZ_SUBGOAL_BITS 24U

static inline void
mz_buckets_reset(struct mz_buckets *buckets, uint64_t floor, unsigned shift)
{
	buckets->heads.count = buckets->links.count = buckets->current = 0;
	buckets->floor = floor;
	buckets->shift = shift;
}

/* The cost must not be less than that of the last subgoal taken. */
static inline bool
mz_buckets_add(struct mz_buckets *buckets, uint64_t cost, uint32_t subgoal,
    struct mz_error *err)
{
	const uint64_t bucket = (cost - buckets->floor) >> buckets->shift;

	while (buckets->heads.count <= bucket)
		if (!mz_list_push(&buckets->heads, 0, err))
			return false;
	if (!mz_list_push(
		&buckets->links, buckets->heads.items[bucket] | subgoal, err))
		return false;
	buckets->heads.items[bucket] = (uint64_t)buckets->links.count
	    << MZ_SUBGOAL_BITS;
	return true;
}

/* Returns false if no subgoal is left that could cost less than a limit. */
static inline bool
mz_buckets_take(struct mz_buckets *buckets, uint64_t limit, uint32_t *subgoal)
{
	uint64_t *const heads = buckets->heads.items, link;

	while (buckets->current < buckets->heads.count &&
	    heads[buckets->current] == 0)
		buckets->current++;
	if (buckets->current == buckets->heads.count ||
	    buckets->floor + ((uint64_t)buckets->current << buckets->shift) >=
		limit)
		return false;
	link = buckets->links
		   .items[(heads[buckets->current] >> MZ_SUBGOAL_BITS) - 1];
	*subgoal = link % (UINT32_C(1) << MZ_SUBGOAL_BITS);
	heads[buckets->current] = link - *subgoal;
	return true;
}

static inline void
mz_buckets_free(struct mz_buckets *buckets)
{
	mz_free(buckets->heads.items);
	mz_free(buckets->links.items);
}

#endif
