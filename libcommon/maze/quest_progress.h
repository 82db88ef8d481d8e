/* maze/quest_progress.h: how far a player has got with a quest. */
#ifndef MZ_MAZE_QUEST_PROGRESS_H
#define MZ_MAZE_QUEST_PROGRESS_H

#include "maze/quest.h"

/* An item that some door wants, or some box holds. */
struct mz_item {
	const char *name;
	const struct mz_spot *box; /* the first that holds it, or NULL */
	size_t shut_doors;	   /* that still want it */
	bool held;
};

struct mz_quest_progress {
	const struct mz_quest *quest;
	struct mz_item *items; /* sorted by number */
	size_t item_count, held;
	size_t current; /* first item that a shut door wants, or item_count */
	bool *opened, *emptied; /* for each door, and each box */
};

/* Free the progress whether or not this succeeds. */
bool mz_quest_progress_init(struct mz_quest_progress *progress,
    const struct mz_quest *quest, struct mz_error *err);

/* Returns the item that a shut door at this node wants, or else NULL. */
const struct mz_item *mz_item_for_door(
    const struct mz_quest_progress *progress, uint64_t node);

/* Does the same, but only if the item is not held, so that the door is locked.
 */
const struct mz_item *mz_item_missing_for_door(
    const struct mz_quest_progress *progress, uint64_t node);

/* Returns the item in a full box at this node, or else NULL. */
const struct mz_item *mz_item_in_box(
    const struct mz_quest_progress *progress, uint64_t node);
bool mz_box_is_full(const struct mz_quest_progress *progress, uint64_t node);

/* Takes the item from any box at the node. */
void mz_quest_empty_box(struct mz_quest_progress *progress, uint64_t node);

/* Opens any door at the node whose item is held, and empties any box there. */
void mz_quest_enter(struct mz_quest_progress *progress, uint64_t node);

/* Finds where to go next: to the current item's box, or with the item in hand
 * to its door. Returns false if every door is open or no box has the item. */
bool mz_quest_target(
    const struct mz_quest_progress *progress, uint64_t *target);
void mz_quest_progress_free(struct mz_quest_progress *progress);

#endif
