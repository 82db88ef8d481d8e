/* base/alloc.h: allocation with checked sizes. Release with mz_free(). */
#ifndef MZ_BASE_ALLOC_H
#define MZ_BASE_ALLOC_H

#include <stdint.h>

#include "base/error.h"
#include "base/system.h"

/* Returns a zeroed array, or NULL after a failure. */
void *mz_alloc(uint64_t count, size_t size, struct mz_error *err);

/* `address` is that of the pointer to the array. Call it through these macros.
 */
bool mz_grow(void *address, size_t *cap, uint64_t need, size_t size,
    struct mz_error *err);

/* Makes sure that an array has room for `need` items, and updates `items` and
 * its capacity `cap`. New room is not zeroed. A failure returns false and
 * leaves the array as it was. */
#define MZ_RESERVE(items, cap, need, err) \
	mz_grow(&(items), &(cap), need, sizeof *(items), err)

/* Does the same for one more item, which is the last argument, and adds that.
 * The item must not mention `count`. */
#define MZ_APPEND(items, count, cap, err, ...) \
	(((count) < (cap) || \
	     MZ_RESERVE(items, cap, (uint64_t)(count) + 1, err)) && \
	    ((items)[(count)++] = (__VA_ARGS__), true))

/* A list of words that starts out zeroed. Release `items` with mz_free(). */
struct mz_list {
	uint64_t *items;
	size_t count, cap;
};

static inline bool
mz_list_reserve(struct mz_list *list, uint64_t need, struct mz_error *err)
{
	return MZ_RESERVE(list->items, list->cap, need, err);
}

/* Puts the items in ascending order. */
void mz_list_sort(const struct mz_list *list);

/* Counts the items of an ascending array that are at most `item`. */
size_t mz_count_at_most(const uint64_t *items, size_t count, uint64_t item);

static inline bool
mz_list_push(struct mz_list *list, uint64_t item, struct mz_error *err)
{
	return MZ_APPEND(list->items, list->count, list->cap, err, item);
}

/* Whether an array holds an item, by linear search. */
static inline bool
mz_is_among(const uint64_t *items, size_t count, uint64_t item)
{
	for (size_t i = 0; i < count; i++)
		if (items[i] == item)
			return true;
	return false;
}

#endif
