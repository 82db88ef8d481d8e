/* maze/maze.h: a grid with all that it carries.
 * Places in it are nodes, which maze/moves.h explains. */
#ifndef MZ_MAZE_MAZE_H
#define MZ_MAZE_MAZE_H

#include "base/random.h"
#include "maze/graph.h"
#include "maze/measurements.h"
#include "maze/notes.h"
#include "maze/picture_map.h"
#include "maze/quest.h"
#include "maze/route.h"
#include "maze/symbols.h"

/* A set of the nodes of one maze, at a bit each. Zeroed, it is empty and has no
 * room, until mz_node_set_init(). */
struct mz_node_set {
	struct mz_grid bits;
};

static inline bool
mz_node_set_has(const struct mz_node_set *set, uint64_t node)
{
	return mz_grid_get(&set->bits, mz_pos_of(node));
}

static inline void
mz_node_set_add(struct mz_node_set *set, uint64_t node)
{
	mz_grid_set(&set->bits, mz_pos_of(node));
}

static inline void
mz_node_set_remove(struct mz_node_set *set, uint64_t node)
{
	mz_grid_clear(&set->bits, mz_pos_of(node));
}

static inline uint64_t
mz_node_set_count(const struct mz_node_set *set)
{
	return mz_grid_count(&set->bits);
}

/* Keeps only the members that are in the other set too. Both must have room for
 * the same nodes, unless the first has none. */
static inline void
mz_node_set_keep_common(
    struct mz_node_set *set, const struct mz_node_set *other)
{
	for (uint32_t y = 0; y < set->bits.height; y++)
		for (uint32_t x = 0; x < set->bits.width; x += 64)
			mz_grid_row(&set->bits, y)[x / 64] &=
			    mz_grid_row(&other->bits, y)[x / 64];
}

/* Moves *node to the first member that is not less than it. Loop with
 * `for (node = 0; mz_node_set_seek(set, &node); node++)`. */
static inline bool
mz_node_set_seek(const struct mz_node_set *set, uint64_t *node)
{
	struct mz_pos pos = mz_pos_of(*node);
	const bool found = mz_grid_seek(&set->bits, &pos);

	*node = mz_node_at(pos);
	return found;
}

/* The set that is copied must have room. */
static inline bool
mz_node_set_copy(struct mz_node_set *copy, const struct mz_node_set *set,
    struct mz_error *err)
{
	return mz_grid_copy(&copy->bits, &set->bits, err);
}

static inline void
mz_node_set_free(struct mz_node_set *set)
{
	mz_grid_free(&set->bits);
}

/* The rooms that were opened in a maze, which start out zeroed. They only
 * describe it: no wall or rule depends on them. In a square maze a room is two
 * nodes: its top left and bottom right positions. In any other it is each of
 * its cells. */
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

/* Starts out zeroed. */
struct mz_maze {
	/* A plain square maze has only its grid. Any other has a graph, and its
	 * grid then has a bit for each cell that can be named. */
	struct mz_grid grid;
	struct mz_graph *graph;

	/* The rows of a streamed maze are written as they are carved, so its
	 * grid has a size and no bits. Only its cells are known to be open. */
	bool streamed;
	struct mz_seed seed;

	/* A foreign maze may lack a start or a goal. An end is "moved" unless
	 * it is where the original would put it: see mz_maze_default_ends().
	 * Only moved ends are saved, and drawn as S and G. */
	bool has_start, start_moved, goals_moved;
	uint64_t start;
	struct mz_list goals;

	struct mz_node_set pickups;
	struct mz_quest quest;
	struct mz_rooms rooms;
	struct mz_route route; /* it begins at the start */

	bool reveals_picture; /* its route is to be drawn as a solid shape */
	struct mz_notes notes;

	/* These record where in a foreign file the maze came from. They are not
	 * saved. */
	struct mz_picture_map picture;
	struct mz_symbol_list symbols;
	struct mz_grid water; /* of a Moving AI map; it is wall in `grid` */
	const char *file;     /* that it was read from; this is borrowed */

	/* Only the generator knows these, and no file keeps them. */
	bool braided;
	uint64_t dead_ends_opened;

	/* Measurements in a file are never trusted. Finding them only sets
	 * these flags, which ask for fresh ones. */
	bool wants_stats, wants_full_stats;
	bool has_stats;
	struct mz_stats stats;
};

/* This searches the list, so for many nodes use mz_maze_goal_set(). */
static inline bool
mz_is_goal(const struct mz_maze *maze, uint64_t node)
{
	return mz_is_among(maze->goals.items, maze->goals.count, node);
}

/* Sets the grid of a maze whose graph has all its cells. */
bool mz_maze_index_cells(struct mz_maze *maze, struct mz_error *err);

/* Writes "X,Y", or "X,Y,FLOOR" if there are floors, with the given comma. */
void mz_put_node(struct mz_sink *sink, const struct mz_maze *maze,
    uint64_t node, const char *comma);

/* Writes `before`, and then the same as a list in JSON. */
void mz_put_node_json(struct mz_sink *out, const struct mz_maze *maze,
    const char *before, uint64_t node);

/* Refuses a maze that has a graph. `what` names what needs squares. */
bool mz_need_squares(
    const struct mz_maze *maze, const char *what, struct mz_error *err);

/* Writes the words for a graph's kind, such as "a hex grid with floors". */
void mz_put_grid_kind(struct mz_sink *sink, const struct mz_graph *graph);

/* Gives a full report's id and file. The id is the maze's own note of that
 * name, if it has one. */
void mz_maze_id_and_file(const struct mz_maze *maze, struct mz_note names[2]);

/* Makes an empty set with room for every node of the maze. */
bool mz_node_set_init(
    struct mz_node_set *set, const struct mz_maze *maze, struct mz_error *err);

/* The pickups grow with the grid, so a reader may add one while rows are still
 * coming. It must then call mz_maze_tidy(). */
bool mz_maze_add_pickup(
    struct mz_maze *maze, uint64_t node, struct mz_error *err);

/* Sorts the quest, and brings the pickups to the grid's final size. */
bool mz_maze_tidy(struct mz_maze *maze, struct mz_error *err);

/* Returns NULL if a position is open, else "outside the maze" or "a wall". */
const char *mz_obstacle(const struct mz_grid *grid, struct mz_pos pos);

void mz_maze_free(struct mz_maze *maze);

#endif
