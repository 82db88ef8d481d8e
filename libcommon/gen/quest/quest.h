/* gen/quest/quest.h: places pickups, and a quest's doors, boxes and guide. */
#ifndef MZ_GEN_QUEST_QUEST_H
#define MZ_GEN_QUEST_QUEST_H

#include "gen/making.h"

/* Puts up to `wanted` pickups on open positions other than the ends and those
 * of any quest. The maze must be a generated one that has none yet. */
bool mz_scatter_pickups(struct mz_maze *maze, uint64_t wanted,
    struct mz_random *random, struct mz_error *err);

/* Does the same for any maze that has its ends, but only where a player can get
 * to. In a generated maze that is everywhere. */
bool mz_scatter_within_reach(struct mz_maze *maze, uint64_t wanted,
    struct mz_random *random, struct mz_error *err);

/* Lays up to `stages` doors along the route of a maze that has its ends and no
 * quest. There may be room for fewer, or for none. *bypassed says whether
 * it can be won with some door left shut. */
bool mz_lay_quest(struct mz_maze *maze, unsigned stages,
    struct mz_random *random, bool *bypassed, struct mz_progress *progress,
    struct mz_error *err);

/* Does the same for a maze that has just been carved and has no pickups, and
 * walls up passages so that every door is needed. */
bool mz_lay_locked_quest(const struct mz_making *making);

/* lock.c: chooses a quest's doors, and walls up every way round them. */

/* The doors are in the order in which a player meets them. */
struct mz_door_sites {
	uint64_t nodes[MZ_MAX_STAGES];
	unsigned count;
};

/* Finds a route, chooses nodes of it for up to the recipe's number of doors,
 * and builds walls so that every way from the start to any goal goes through
 * them all. Each has a free node before it for a box. The maze must be as the
 * generator leaves it, with its ends and rooms and nothing else. It stays
 * connected, and keeps its rooms and its symmetry. If there is no place for a
 * door, no wall changes. */
bool mz_lock_route(const struct mz_making *making, struct mz_route *route,
    struct mz_door_sites *doors);

/* Whether a node of a graph is a cell with no stairs and no crossing, where a
 * door or a box is plain to see. */
bool mz_is_plain_cell(const struct mz_graph *graph, struct mz_pos place);

/* skeleton.c: walls for the quests of caves and symmetric mazes.
 *
 * A cave has no passages to wall up, and in a symmetric maze each new wall has
 * a twin, which may cut the maze in two. So these are first stripped to a
 * skeleton: thin paths that join the ends and the rooms. Once doors divide that
 * into zones, the rest is put back, except where it would join two zones. */

/* Set the first four fields, and zero the rest. */
struct mz_skeleton {
	struct mz_maze *maze;
	enum mz_symmetry symmetry;
	bool is_cave;
	struct mz_error *err;

	struct mz_grid whole; /* the grid as it was; the caller frees it */
};

/* Leaves only the skeleton open in the maze's grid. It has the symmetry too. */
bool mz_strip_to_skeleton(struct mz_skeleton *skeleton);

/* `zones` has a byte for each node's slot, which is 0 off the skeleton. Every
 * cell comes back, but in a cave a pocket behind a new wall stays solid. This
 * uses up `whole`. */
bool mz_regrow_skeleton(struct mz_skeleton *skeleton, uint8_t *zones);

#endif
