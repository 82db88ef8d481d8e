/* maze/place.h: ends chosen by the user, by coordinates or by name. */
#ifndef MZ_MAZE_PLACE_H
#define MZ_MAZE_PLACE_H

#include "base/random.h"
#include "maze/maze.h"

/* In a corner's value, bit 0 means right and bit 1 bottom. */
enum mz_place_kind {
	MZ_TOP_LEFT,
	MZ_TOP_RIGHT,
	MZ_BOTTOM_LEFT,
	MZ_BOTTOM_RIGHT,
	MZ_CENTER,
	MZ_RANDOM,
	MZ_FARTHEST,
	MZ_EXACT
};

struct mz_place_name {
	const char *name, *about;
	enum mz_place_kind kind;
};

extern const struct mz_place_name mz_place_names[];

struct mz_place {
	enum mz_place_kind kind;
	struct mz_pos pos; /* for MZ_EXACT */
};

/* Zeroed, it leaves both ends as they are. */
struct mz_ends {
	bool has_start;
	struct mz_place start, *goals;
	size_t goal_count, goal_cap;
};

bool mz_parse_place(struct mz_text text, struct mz_place *place);

/* Replaces the ends that were chosen. A corner or the centre is the nearest
 * open position. A random end keeps off the others while there is room, and
 * changes no other draw. A grid with no words is taken to have just its cells
 * open. Nothing is checked, and a farthest goal waits at the start. */
bool mz_place_ends(
    struct mz_maze *maze, const struct mz_ends *ends, struct mz_error *err);

/* After that, once no wall will change: finds a farthest goal, drops repeated
 * goals, and fails with the given status if a chosen end is not open. */
bool mz_settle_ends(struct mz_maze *maze, const struct mz_ends *ends,
    enum mz_status status, struct mz_error *err);

/* Of the positions most steps from an open one, the first in reading order. */
bool mz_farthest(const struct mz_grid *grid, struct mz_pos from,
    struct mz_pos *found, struct mz_error *err);

/* Fails with the given status if an end is in a wall or outside the maze. */
bool mz_check_end(const struct mz_grid *grid, const char *option,
    struct mz_pos pos, enum mz_status status, struct mz_error *err);

/* Gives a finished maze other ends, and changes no wall. A route that no longer
 * joins them is dropped. */
bool mz_move_ends(
    struct mz_maze *maze, const struct mz_ends *ends, struct mz_error *err);

#endif
