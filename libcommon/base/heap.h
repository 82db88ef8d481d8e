/* base/heap.h: a binary min-heap. */
#ifndef MZ_BASE_HEAP_H
#define MZ_BASE_HEAP_H

#include "base/alloc.h"

struct mz_heap_entry {
	uint64_t key, item;
};

/* A heap starts out zeroed. Release `entries` with mz_free(). */
struct mz_heap {
	struct mz_heap_entry *entries;
	size_t count, cap;
};

static inline bool
mz_heap_push(
    struct mz_heap *heap, struct mz_heap_entry entry, struct mz_error *err)
{
	struct mz_heap_entry *entries;
	size_t at = heap->count;

	if (!MZ_APPEND(heap->entries, heap->count, heap->cap, err, entry))
		return false;
	for (entries = heap->entries;
	     at > 0 && entry.key < entries[(at - 1) / 2].key; at = (at - 1) / 2)
		entries[at] = entries[(at - 1) / 2];
	entries[at] = entry;
	return true;
}

/* The heap must not be empty. */
static inline struct mz_heap_entry
mz_heap_pop(struct mz_heap *heap)
{
	struct mz_heap_entry *const entries = heap->entries;
	const size_t count = --heap->count;
	const struct mz_heap_entry least = entries[0], last = entries[count];
	size_t at = 0;

	/* The last entry is still in place, so a second child can be read. */
	for (size_t child; (child = 2 * at + 1) < count; at = child) {
		child += entries[child + 1].key < entries[child].key;
		if (entries[child].key >= last.key)
			break;
		entries[at] = entries[child];
	}
	entries[at] = last;
	return least;
}

#endif
