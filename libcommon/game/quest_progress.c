#include "game/quest_progress.h"

#include <stdlib.h>

static int
by_number(const void *a, const void *b)
{
	return mz_item_compare(((const struct mz_item *)a)->name,
	    ((const struct mz_item *)b)->name);
}

static struct mz_item *
item_of(const struct mz_errands *errands, const struct mz_spot *spot)
{
	const struct mz_item wanted = { .name = spot->item };

	return bsearch(&wanted, errands->items, errands->item_count,
	    sizeof wanted, by_number);
}

static void
find_current(struct mz_errands *errands)
{
	while (errands->current < errands->item_count &&
	    errands->items[errands->current].shut == 0)
		errands->current++;
}

bool
mz_errands_init(struct mz_errands *errands, const struct mz_quest *quest,
    struct mz_error *err)
{
	const struct mz_spots *doors = &quest->doors, *boxes = &quest->boxes;
	size_t spots = doors->count + boxes->count;
	struct mz_item *items = mz_alloc(spots, sizeof *items, err);

	*errands = (struct mz_errands){ .quest = quest,
		.items = items,
		.opened = mz_alloc(doors->count, sizeof(bool), err),
		.emptied = mz_alloc(boxes->count, sizeof(bool), err) };
	if (items == NULL || errands->opened == NULL ||
	    errands->emptied == NULL)
		return false;
	for (size_t i = 0; i < spots; i++)
		items[i].name = i < doors->count ?
		    doors->items[i].item :
		    boxes->items[i - doors->count].item;
	qsort(items, spots, sizeof *items, by_number);
	for (size_t i = 0; i < spots; i++)
		if (i == 0 ||
		    by_number(&items[i], &items[errands->item_count - 1]) != 0)
			items[errands->item_count++] = items[i];
	for (size_t i = 0; i < doors->count; i++)
		item_of(errands, &doors->items[i])->shut++;
	for (size_t i = boxes->count; i > 0; i--)
		item_of(errands, &boxes->items[i - 1])->box =
		    &boxes->items[i - 1];
	find_current(errands);
	return true;
}

const struct mz_item *
mz_shut_door(const struct mz_errands *errands, struct mz_pos pos)
{
	size_t door;

	if (errands->quest == NULL)
		return NULL;
	door = mz_spots_find(&errands->quest->doors, pos);
	if (door == errands->quest->doors.count || errands->opened[door])
		return NULL;
	return item_of(errands, &errands->quest->doors.items[door]);
}

bool
mz_full_box(const struct mz_errands *errands, struct mz_pos pos)
{
	size_t box;

	if (errands->quest == NULL)
		return false;
	box = mz_spots_find(&errands->quest->boxes, pos);
	return box < errands->quest->boxes.count && !errands->emptied[box];
}

void
mz_errands_enter(struct mz_errands *errands, struct mz_pos pos)
{
	const struct mz_item *wanted = mz_shut_door(errands, pos);

	if (wanted != NULL && wanted->held) {
		errands->opened[mz_spots_find(&errands->quest->doors, pos)] =
		    true;
		errands->items[wanted - errands->items].shut--;
		find_current(errands);
	}
	if (mz_full_box(errands, pos)) {
		size_t box = mz_spots_find(&errands->quest->boxes, pos);
		struct mz_item *item =
		    item_of(errands, &errands->quest->boxes.items[box]);

		errands->emptied[box] = true;
		errands->held += !item->held;
		item->held = true;
	}
}

bool
mz_errand_target(const struct mz_errands *errands, struct mz_pos *target)
{
	const struct mz_spots *doors = &errands->quest->doors;
	const struct mz_item *item = errands->items + errands->current;

	if (errands->current == errands->item_count || item->box == NULL)
		return false;
	*target = item->box->pos;
	for (size_t i = doors->count; item->held && i > 0; i--)
		if (!errands->opened[i - 1] &&
		    strcmp(doors->items[i - 1].item, item->name) == 0)
			*target = doors->items[i - 1].pos;
	return true;
}

void
mz_errands_free(struct mz_errands *errands)
{
	mz_free(errands->items);
	mz_free(errands->opened);
	mz_free(errands->emptied);
}
