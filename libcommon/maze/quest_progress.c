#include "maze/quest_progress.h"

#include <stdlib.h>

static int
by_number(const void *a, const void *b)
{
	return mz_item_compare(((const struct mz_item *)a)->name,
	    ((const struct mz_item *)b)->name);
}

static struct mz_item *
item_of(const struct mz_quest_progress *progress, const struct mz_spot *spot)
{
	const struct mz_item wanted = { .name = spot->item };

	return bsearch(&wanted, progress->items, progress->item_count,
	    sizeof wanted, by_number);
}

static void
find_current(struct mz_quest_progress *progress)
{
	while (progress->current < progress->item_count &&
	    progress->items[progress->current].shut_doors == 0)
		progress->current++;
}

bool
mz_quest_progress_init(struct mz_quest_progress *progress,
    const struct mz_quest *quest, struct mz_error *err)
{
	const struct mz_spots *doors = &quest->doors, *boxes = &quest->boxes;
	size_t spots = doors->count + boxes->count;
	struct mz_item *items = mz_alloc(spots, sizeof *items, err);

	*progress = (struct mz_quest_progress){ .quest = quest,
		.items = items,
		.opened = mz_alloc(doors->count, sizeof(bool), err),
		.emptied = mz_alloc(boxes->count, sizeof(bool), err) };
	if (items == NULL || progress->opened == NULL ||
	    progress->emptied == NULL)
		return false;
	for (size_t i = 0; i < doors->count; i++)
		items[i].name = doors->items[i].item;
	for (size_t i = 0; i < boxes->count; i++)
		items[doors->count + i].name = boxes->items[i].item;
	qsort(items, spots, sizeof *items, by_number);
	for (size_t i = 0; i < spots; i++)
		if (i == 0 ||
		    by_number(&items[i], &items[progress->item_count - 1]) != 0)
			items[progress->item_count++] = items[i];
	for (size_t i = 0; i < doors->count; i++)
		item_of(progress, &doors->items[i])->shut_doors++;
	for (size_t i = boxes->count; i > 0; i--)
		item_of(progress, &boxes->items[i - 1])->box =
		    &boxes->items[i - 1];
	find_current(progress);
	return true;
}

const struct mz_item *
mz_item_for_door(const struct mz_quest_progress *progress, uint64_t node)
{
	const size_t door = mz_spots_find(&progress->quest->doors, node);

	if (door == progress->quest->doors.count || progress->opened[door])
		return NULL;
	return item_of(progress, &progress->quest->doors.items[door]);
}

const struct mz_item *
mz_item_missing_for_door(
    const struct mz_quest_progress *progress, uint64_t node)
{
	const struct mz_item *item = mz_item_for_door(progress, node);

	return item != NULL && !item->held ? item : NULL;
}

bool
mz_box_is_full(const struct mz_quest_progress *progress, uint64_t node)
{
	const size_t box = mz_spots_find(&progress->quest->boxes, node);

	return box < progress->quest->boxes.count && !progress->emptied[box];
}

const struct mz_item *
mz_item_in_box(const struct mz_quest_progress *progress, uint64_t node)
{
	const struct mz_spots *boxes = &progress->quest->boxes;

	if (!mz_box_is_full(progress, node))
		return NULL;
	return item_of(progress, &boxes->items[mz_spots_find(boxes, node)]);
}

void
mz_quest_empty_box(struct mz_quest_progress *progress, uint64_t node)
{
	const struct mz_spots *boxes = &progress->quest->boxes;
	const size_t box = mz_spots_find(boxes, node);
	struct mz_item *item;

	if (box == boxes->count)
		return;
	item = item_of(progress, &boxes->items[box]);
	progress->emptied[box] = true;
	progress->held += !item->held;
	item->held = true;
}

void
mz_quest_enter(struct mz_quest_progress *progress, uint64_t node)
{
	const struct mz_item *wanted = mz_item_for_door(progress, node);

	if (wanted != NULL && wanted->held) {
		size_t door = mz_spots_find(&progress->quest->doors, node);

		progress->opened[door] = true;
		progress->items[wanted - progress->items].shut_doors--;
		find_current(progress);
	}
	mz_quest_empty_box(progress, node);
}

bool
mz_quest_target(const struct mz_quest_progress *progress, uint64_t *target)
{
	const struct mz_spots *doors = &progress->quest->doors;
	const struct mz_item *item = progress->items + progress->current;

	if (progress->current == progress->item_count || item->box == NULL)
		return false;
	*target = item->box->node;
	for (size_t i = doors->count; item->held && i > 0; i--)
		if (!progress->opened[i - 1] &&
		    strcmp(doors->items[i - 1].item, item->name) == 0)
			*target = doors->items[i - 1].node;
	return true;
}

void
mz_quest_progress_free(struct mz_quest_progress *progress)
{
	mz_free(progress->items);
	mz_free(progress->opened);
	mz_free(progress->emptied);
}
