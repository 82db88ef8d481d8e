/* game/quest_progress.h: how far a player has got with a quest. */
#ifndef MZ_GAME_QUEST_PROGRESS_H
#define MZ_GAME_QUEST_PROGRESS_H

#include "maze/quest.h"

/* An item that some door wants, or some box holds. */
struct mz_item {
	const char *name;
	const struct mz_spot *box; /* the first that holds it, or NULL */
	size_t shut;		   /* doors that still want it */
	bool held;
};

/* Starts out zeroed, which suits a game with no quest. */
struct mz_errands {
	const struct mz_quest *quest;
	struct mz_item *items; /* by number */
	size_t item_count, held;
	size_t current; /* the lowest that a shut door wants, else item_count */
	bool *opened, *emptied; /* for each door, and each box */
};

/* Free the errands whether or not this succeeds. */
bool mz_errands_init(struct mz_errands *errands, const struct mz_quest *quest,
    struct mz_error *err);

/* The item that a shut door at this position wants; NULL if there is none. */
const struct mz_item *mz_shut_door(
    const struct mz_errands *errands, struct mz_pos pos);
bool mz_full_box(const struct mz_errands *errands, struct mz_pos pos);

/* Opens the door there, if its item is held, and empties the box. */
void mz_errands_enter(struct mz_errands *errands, struct mz_pos pos);

/* Where the current errand leads: to its box, or with the item in hand to its
 * door. False if every door is open, or the item is in no box. */
bool mz_errand_target(const struct mz_errands *errands, struct mz_pos *target);
void mz_errands_free(struct mz_errands *errands);

#endif
