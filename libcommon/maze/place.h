/* maze/place.h: a place as a user gives it, by coordinates or by name: parsing
 * it, checking it, and finding its node. */
#ifndef MZ_MAZE_PLACE_H
#define MZ_MAZE_PLACE_H

#include "maze/maze.h"

enum mz_place_kind {
	MZ_TOP_LEFT,
	MZ_TOP_RIGHT,
	MZ_BOTTOM_LEFT,
	MZ_BOTTOM_RIGHT,
	MZ_CENTER,
	MZ_TOP, /* the four sides are in the order of enum mz_dir */
	MZ_RIGHT,
	MZ_BOTTOM,
	MZ_LEFT,
	MZ_RANDOM,
	MZ_FARTHEST,
	MZ_EXACT,
	MZ_PIXEL, /* of the picture that the maze is read from */
	MZ_SYMBOL /* wherever the maze's file has it */
};

#define MZ_PLACE_KINDS (MZ_SYMBOL + 1)

struct mz_place_name {
	const char *name, *about;
	enum mz_place_kind kind;
};

extern const struct mz_place_name mz_place_names[];

struct mz_place {
	enum mz_place_kind kind;
	struct mz_pos pos; /* for MZ_EXACT and MZ_PIXEL */
	uint32_t symbol;
	bool has_floor;
	uint32_t floor;
};

/* Reads a name, char:SYMBOL, X,Y or X,Y,FLOOR, or X,Ypx. */
bool mz_parse_place(struct mz_text text, struct mz_place *place);

/* Fails with the given status if a position is outside the grid. The message
 * begins with `label`. */
bool mz_check_inside(const struct mz_grid *grid, const char *label,
    struct mz_pos pos, enum mz_status status, struct mz_error *err);

/* Fails with the given status, and the message "LABEL char:SYMBOL FAULT". */
bool mz_refuse_symbol(const char *label, uint32_t symbol, const char *fault,
    enum mz_status status, struct mz_error *err);

static inline bool
mz_is_side(struct mz_place place)
{
	return place.kind >= MZ_TOP && place.kind <= MZ_LEFT;
}

/* Returns the enum mz_dir that leads out of the maze at such a place. */
static inline unsigned
mz_way_out(struct mz_place place)
{
	return (unsigned)place.kind - MZ_TOP;
}

/* A fixed place needs no random draw and no search. */
static inline bool
mz_is_fixed_place(struct mz_place place)
{
	return place.kind != MZ_RANDOM && place.kind != MZ_FARTHEST;
}

/* Finds the node that a fixed place stands for. MZ_SYMBOL is refused. A named
 * start is on the first floor, and a named goal on the last. Coordinates in a
 * square maze are not checked, since its walls may still change. */
bool mz_find_fixed_place(const struct mz_maze *maze, bool is_start,
    struct mz_place place, uint64_t *node, struct mz_error *err);

#endif
