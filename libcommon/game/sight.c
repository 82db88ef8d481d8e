#include "game/sight.h"

/* On a grid that wraps, or round a ring, a corridor may have no end. */
#define FARTHEST_CELL 64U

static void
see(struct mz_sight *sight, uint64_t node)
{
	if (mz_is_node(sight->maze, node))
		mz_node_set_add(&sight->seen, node);
}

static bool
is_sideways(const struct mz_move *move, unsigned side)
{
	return side != move->side && side != move->back;
}

/* Sees where a move leads, and what lies on either side of it there. */
static void
see_across(struct mz_sight *sight, const struct mz_move *move)
{
	see(sight, move->to);
	for (unsigned side = 0; side < MZ_DIRS; side++) {
		struct mz_move aside;

		mz_move_through(sight->maze, move->to, side, &aside);
		if (is_sideways(move, side))
			see(sight, aside.to);
	}
}

/* Looks straight on from a node, as far as the wall that ends the corridor. */
static void
look(struct mz_sight *sight, uint64_t node, unsigned side)
{
	struct mz_move move = { .to = node };
	bool open = true;

	while (open) {
		open = mz_move_through(sight->maze, move.to, side, &move);
		see_across(sight, &move);
	}
}

/* Sees a cell, and those that open off it on the same floor. */
static void
see_around_cell(struct mz_sight *sight, uint64_t node)
{
	struct mz_move move;

	see(sight, node);
	for (unsigned side = 0; side < mz_side_up(sight->maze->graph); side++)
		if (mz_move_through(sight->maze, node, side, &move))
			see(sight, move.to);
}

/* Between cells, a corridor is straight while it goes on by the same side. */
static void
look_from_cell(struct mz_sight *sight, uint64_t node)
{
	see_around_cell(sight, node);
	for (unsigned side = 0; side < mz_side_up(sight->maze->graph); side++) {
		struct mz_move move = { .to = node };

		for (unsigned steps = 0; steps < FARTHEST_CELL &&
		     mz_move_through(sight->maze, move.to, side, &move);
		     steps++)
			see_around_cell(sight, move.to);
	}
}

/* A bank is about four cells across. */
static bool
lay_fog(struct mz_fog *fog, const struct mz_maze *maze, bool in_banks,
    struct mz_random *random, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;

	if (!in_banks)
		return mz_fog_init(fog, grid->width, grid->height, random, err);
	return mz_fog_init_banks(fog, grid->width, grid->height,
	    maze->graph != NULL ? 4 : 8, random, err);
}

bool
mz_sight_init(struct mz_sight *sight, const struct mz_maze *maze,
    const struct mz_seed *seed, bool in_banks, struct mz_error *err)
{
	struct mz_random random;

	*sight = (struct mz_sight){ .maze = maze };
	if (!mz_random_seed(&random, seed, err))
		return false;
	if (!lay_fog(&sight->fog, maze, in_banks, &random, err))
		return false;
	if (!mz_node_set_init(&sight->seen, maze, err))
		return false;
	if (maze->graph != NULL) {
		look_from_cell(sight, maze->start);
		return true;
	}
	if (mz_is_open(maze, maze->start))
		see(sight, maze->start);
	for (unsigned side = 0; side < MZ_DIRS; side++)
		look(sight, maze->start, side);
	return true;
}

/* The line of the move was seen before it was made, so only the lines across it
 * are new. That keeps each step down a long corridor from costing its length.
 */
void
mz_sight_follow(struct mz_sight *sight, const struct mz_move *move)
{
	if (sight->maze->graph != NULL) {
		look_from_cell(sight, move->to);
		return;
	}
	for (unsigned side = 0; side < MZ_DIRS; side++)
		if (is_sideways(move, side))
			look(sight, move->to, side);
}

void
mz_sight_free(struct mz_sight *sight)
{
	mz_fog_free(&sight->fog);
	mz_node_set_free(&sight->seen);
}
