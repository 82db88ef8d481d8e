#include "maze/quest.h"

#include <stdlib.h>

bool
mz_spots_add(struct mz_spots *spots, uint64_t node, struct mz_text item,
    struct mz_error *err)
{
	struct mz_spot spot = { node, NULL, spots->count };

	if (MZ_RESERVE(
		spots->items, spots->cap, (uint64_t)spots->count + 1, err))
		spot.item = mz_alloc(item.len + 1, 1, err);
	if (spot.item == NULL)
		return false;
	memcpy(spot.item, item.at, item.len);
	spots->items[spots->count++] = spot;
	return true;
}

static int
by_node(const void *left, const void *right)
{
	const uint64_t a = ((const struct mz_spot *)left)->node;
	const uint64_t b = ((const struct mz_spot *)right)->node;

	return (a > b) - (a < b);
}

static void
sort_spots(struct mz_spots *spots)
{
	struct mz_spot *items = spots->items;
	size_t kept = 0;

	if (spots->count == 0)
		return;
	qsort(items, spots->count, sizeof *items, by_node);
	for (size_t i = 1; i < spots->count; i++) {
		if (items[i].node != items[kept].node) {
			items[++kept] = items[i];
		} else if (items[i].order > items[kept].order) {
			mz_free(items[kept].item);
			items[kept] = items[i];
		} else {
			mz_free(items[i].item);
		}
	}
	spots->count = kept + 1;
}

void
mz_quest_sort(struct mz_quest *quest)
{
	sort_spots(&quest->doors);
	sort_spots(&quest->boxes);
}

size_t
mz_spots_find(const struct mz_spots *spots, uint64_t node)
{
	const struct mz_spot wanted = { .node = node }, *found = NULL;

	if (spots->count > 0)
		found = bsearch(&wanted, spots->items, spots->count,
		    sizeof wanted, by_node);
	return found != NULL ? (size_t)(found - spots->items) : spots->count;
}

static void
free_spots(struct mz_spots *spots)
{
	for (size_t i = 0; i < spots->count; i++)
		mz_free(spots->items[i].item);
	mz_free(spots->items);
}

void
mz_quest_free(struct mz_quest *quest)
{
	free_spots(&quest->doors);
	free_spots(&quest->boxes);
	*quest = (struct mz_quest){ 0 };
}
