/* maze/rooms.h: the rooms that were opened in a maze. They only describe it:
 * no wall or rule depends on them. */
#ifndef MZ_MAZE_ROOMS_H
#define MZ_MAZE_ROOMS_H

#include "base/alloc.h"

/* Starts out zeroed. In a square maze a room is two nodes: its top left and
 * bottom right positions. In any other it is each of its cells. */
struct mz_rooms {
	struct mz_list nodes;
	struct mz_list ends; /* of each room, in `nodes` */
};

struct mz_room {
	const uint64_t *nodes;
	size_t count;
};

static inline struct mz_room
mz_room_at(const struct mz_rooms *rooms, size_t index)
{
	const size_t first =
	    index > 0 ? (size_t)rooms->ends.items[index - 1] : 0;

	return (struct mz_room){ rooms->nodes.items + first,
		(size_t)rooms->ends.items[index] - first };
}

/* Makes a room of the nodes that were added since the last one. */
static inline bool
mz_end_room(struct mz_rooms *rooms, struct mz_error *err)
{
	return mz_list_push(&rooms->ends, rooms->nodes.count, err);
}

static inline void
mz_rooms_free(struct mz_rooms *rooms)
{
	mz_free(rooms->nodes.items);
	mz_free(rooms->ends.items);
	*rooms = (struct mz_rooms){ 0 };
}

#endif
