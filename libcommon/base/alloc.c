#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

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

bool
mz_grow(void *address, size_t *cap, uint64_t need, size_t size,
    struct mz_error *err)
{
	const uint64_t new_cap = MZ_MAX(need, (uint64_t)*cap + *cap / 2 + 32);
	void *items;

	memcpy(&items, address, sizeof items);
	if (items != NULL && need <= *cap)
		return true;
	items = new_cap <= PTRDIFF_MAX / size ?
	    mz_sys_realloc(items, (size_t)new_cap * size) :
	    NULL;
	if (items == NULL)
		return mz_no_memory(err);
	memcpy(address, &items, sizeof items);
	*cap = (size_t)new_cap;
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

size_t
mz_count_at_most(const uint64_t *items, size_t count, uint64_t item)
{
	size_t low = 0;

	while (low < count) {
		const size_t middle = low + (count - low) / 2;

		if (items[middle] <= item)
			low = middle + 1;
		else
			count = middle;
	}
	return low;
}
