/* maze/quest.h: the doors, boxes and guide that a maze carries. */
#ifndef MZ_MAZE_QUEST_H
#define MZ_MAZE_QUEST_H

#include "base/alloc.h"
#include "base/text.h"

#define MZ_MAX_STAGES 9U

/* A door or a box. Files may number items without limit, so the number is
 * kept as its digits, with no leading zero. */
struct mz_spot {
	uint64_t node;
	char *item;
	size_t order; /* in which it was added */
};

/* mz_quest_sort() leaves the spots in order of their nodes, one to a node. */
struct mz_spots {
	struct mz_spot *items;
	size_t count, cap;
};

/* A zeroed struct means no quest. One that is present may still be empty. */
struct mz_quest {
	bool present, has_guide;
	struct mz_spots doors, boxes;
	uint64_t guide;
};

bool mz_spots_add(struct mz_spots *spots, uint64_t node, struct mz_text item,
    struct mz_error *err);

/* Of several doors or boxes on one node, the last that was added stays. */
void mz_quest_sort(struct mz_quest *quest);

/* Returns the index of the spot at a node, or spots->count if there is none.
 * The spots must be sorted. */
size_t mz_spots_find(const struct mz_spots *spots, uint64_t node);

static inline bool
mz_has_spot(const struct mz_spots *spots, uint64_t node)
{
	return mz_spots_find(spots, node) < spots->count;
}

void mz_quest_free(struct mz_quest *quest);

#endif
