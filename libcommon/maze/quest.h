/* maze/quest.h: the doors, boxes and guide that a maze carries. */
#ifndef MZ_MAZE_QUEST_H
#define MZ_MAZE_QUEST_H

#include "base/text.h"
#include "square/grid.h"

#define MZ_MAX_STAGES 9U

/* A door or a box. Files may number items without limit, so the number is
 * kept as its digits, with no leading zero. */
struct mz_spot {
	struct mz_pos pos;
	char *item;
	size_t order; /* in which it was added */
};

/* In reading order, one to a position, once settled. */
struct mz_spots {
	struct mz_spot *items;
	size_t count, cap;
};

/* Starts out zeroed, which is no quest. A present one may be empty. */
struct mz_quest {
	bool present, has_guide;
	struct mz_spots doors, boxes;
	struct mz_pos guide;
};

bool mz_spots_add(struct mz_spots *spots, struct mz_pos pos,
    struct mz_text item, struct mz_error *err);

/* Sorts them. Of several on one position, the last added stays. */
void mz_spots_settle(struct mz_spots *spots);

/* The index of the settled spot at a position, else spots->count. */
size_t mz_spots_find(const struct mz_spots *spots, struct mz_pos pos);

/* Compares item numbers, as strcmp() does strings. */
int mz_item_compare(const char *a, const char *b);
void mz_quest_free(struct mz_quest *quest);

#endif
