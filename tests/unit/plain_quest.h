/* A quest solved by a plain search over a node and the items held. */
#ifndef PLAIN_QUEST_H
#define PLAIN_QUEST_H

#include "check.h"
#include "solve/win.h"

#define MAX_ITEMS 6U
#define LONGEST_SIDE 32U
#define NO_NODE UINT64_MAX

static inline unsigned
item_bit(const struct mz_spots *spots, uint64_t node)
{
	const size_t at = mz_spots_find(spots, node);

	return at < spots->count ? 1U << (*spots->items[at].item - '1') : 0;
}

/* Returns the fewest moves that win without entering the node `shut`. */
static inline uint64_t
fewest_by_search(const struct mz_maze *of, uint64_t shut)
{
	static struct state {
		uint64_t node;
		unsigned held, moves;
	} queue[(LONGEST_SIDE * LONGEST_SIDE << MAX_ITEMS) + 1];
	uint64_t seen[LONGEST_SIDE][LONGEST_SIDE] = { { 0 } };
	size_t tail = 1;

	queue[0] = (struct state){ of->start, 0, 0 };
	for (size_t head = 0; head < tail; head++) {
		struct state now = queue[head];
		struct mz_move moves[MZ_MAX_SIDES];
		const unsigned count = mz_moves(of, now.node, moves);

		if (mz_is_among(of->goals.items, of->goals.count, now.node))
			return now.moves;
		now.held |= item_bit(&of->quest.boxes, now.node);
		for (unsigned i = 0; i < count; i++) {
			const uint64_t to = moves[i].to;
			uint64_t *sets =
			    &seen[mz_pos_of(to).y][mz_pos_of(to).x];

			if (to == shut || *sets >> now.held & 1 ||
			    item_bit(&of->quest.doors, to) & ~now.held)
				continue;
			*sets |= UINT64_C(1) << now.held;
			queue[tail++] =
			    (struct state){ to, now.held, now.moves + 1 };
		}
	}
	return MZ_UNKNOWN_MOVES;
}

#endif
