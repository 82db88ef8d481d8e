#include "base/alloc.h"

#include <stdlib.h>

void *
mz_alloc(uint64_t count, size_t size, struct mz_error *err)
{
	void *items = NULL;

	if (count <= PTRDIFF_MAX / size)
		items = mz_sys_calloc(MZ_MAX((size_t)count, 1) * size);
	if (items == NULL)
		mz_no_memory(err);
	return items;
}

void *
mz_grow(
    void *items, size_t *cap, uint64_t need, size_t size, struct mz_error *err)
{
	uint64_t new_cap = MZ_MAX(need, (uint64_t)*cap + *cap / 2 + 32);
	void *grown = NULL;

	if (items != NULL && need <= *cap)
		return items;
	if (new_cap <= PTRDIFF_MAX / size)
		grown = mz_sys_realloc(items, (size_t)new_cap * size);
	if (grown == NULL)
		mz_no_memory(err);
	else
		*cap = (size_t)new_cap;
	return grown;
}

bool
mz_list_reserve(struct mz_list *list, uint64_t need, struct mz_error *err)
{
	uint64_t *items =
	    mz_grow(list->items, &list->cap, need, sizeof *items, err);

	if (items == NULL)
		return false;
	list->items = items;
	return true;
}

static int
compare_items(const void *left, const void *right)
{
	const uint64_t a = *(const uint64_t *)left,
		       b = *(const uint64_t *)right;

	return (a > b) - (a < b);
}

void
mz_list_sort(const struct mz_list *list)
{
	if (list->count > 0)
		qsort(list->items, list->count, sizeof *list->items,
		    compare_items);
}
