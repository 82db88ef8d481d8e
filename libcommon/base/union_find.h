/* base/union_find.h: disjoint sets of the numbers below a count, with path
 * halving. */
#ifndef MZ_BASE_UNION_FIND_H
#define MZ_BASE_UNION_FIND_H

#include "base/alloc.h"
#include "base/compiler.h"

/* A set's root is its least member. Release `parents` with mz_free(). */
struct mz_disjoint_sets {
	uint32_t *parents;
};

/* Each number begins in a set of its own. */
static inline bool
mz_disjoint_sets_init(
    struct mz_disjoint_sets *sets, uint32_t count, struct mz_error *err)
{
	sets->parents = mz_alloc(count, sizeof *sets->parents, err);
	for (uint32_t i = 0; sets->parents != NULL && i < count; i++)
		sets->parents[i] = i;
	return sets->parents != NULL;
}

static inline uint32_t
mz_set_of(const struct mz_disjoint_sets *sets, uint32_t member)
{
	uint32_t *const parents = sets->parents;

	for (; parents[member] != member; member = parents[member])
		parents[member] = parents[parents[member]];
	return member;
}

/* Returns whether the two were in different sets. */
static inline bool
mz_merge_sets(const struct mz_disjoint_sets *sets, uint32_t a, uint32_t b)
{
	a = mz_set_of(sets, a);
	b = mz_set_of(sets, b);
	sets->parents[MZ_MAX(a, b)] = MZ_MIN(a, b);
	return a != b;
}

#endif
