/* base/alloc.h: allocation with checked sizes. Release with mz_free(). */
#ifndef MZ_BASE_ALLOC_H
#define MZ_BASE_ALLOC_H

#include <stdint.h>

#include "base/error.h"
#include "base/system.h"

/* Returns a zeroed array, or NULL after a failure. */
void *mz_alloc(uint64_t count, size_t size, struct mz_error *err);

/* Returns the array, grown if need be to hold `need` items, and updates its
 * capacity *cap. New room is not zeroed. A failure returns NULL and leaves the
 * old array as it was. */
void *mz_grow(
    void *items, size_t *cap, uint64_t need, size_t size, struct mz_error *err);

/* A list of words that starts out zeroed. Release `items` with mz_free(). */
struct mz_list {
	uint64_t *items;
	size_t count, cap;
};

bool mz_list_reserve(struct mz_list *list, uint64_t need, struct mz_error *err);

/* Puts the items in ascending order. */
void mz_list_sort(const struct mz_list *list);

static inline bool
mz_list_push(struct mz_list *list, uint64_t item, struct mz_error *err)
{
	if (list->count == list->cap &&
	    !mz_list_reserve(list, (uint64_t)list->count + 1, err))
		return false;
	list->items[list->count++] = item;
	return true;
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
