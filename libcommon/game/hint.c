/* Hints, from a table of distances or from a planned winning walk. */
#include "game/game.h"

#include "maze/search.h"
#include "solve/win.h"

#define UNREACHED 0U

static unsigned
code_for(uint64_t distance)
{
	return (unsigned)(1 + distance % 3);
}

/* Searches breadth first from the goals. */
static bool
find_distances(
    struct mz_hints *hints, const struct mz_maze *maze, struct mz_error *err)
{
	struct mz_search search;
	bool ok;

	hints->distances = mz_alloc(
	    mz_node_slots(maze) / 32 + 1, sizeof *hints->distances, err);
	if (hints->distances == NULL)
		return false;
	ok = mz_search_init(&search, maze, MZ_BY_POSITION, err);
	for (size_t i = 0; ok && i < maze->goals.count; i++)
		if (mz_is_open(maze, maze->goals.items[i]))
			ok = mz_search_add_source(
			    &search, maze->goals.items[i], err);
	while (ok && mz_level_size(&search) > 0) {
		const unsigned code = code_for(search.distance);

		for (size_t i = 0; i < mz_level_size(&search); i++)
			mz_pair_set(
			    hints->distances, mz_level_slot(&search, i), code);
		ok = mz_search_advance(&search, err);
	}
	mz_search_free(&search);
	return ok;
}

/* Of several shortest routes, the solver takes the first in the order of the
 * sides. Taking the first side that leads nearer therefore matches it. */
bool
mz_hint_to_goal(struct mz_hints *hints, const struct mz_maze *maze,
    uint64_t from, struct mz_move *move, struct mz_error *err)
{
	unsigned here, nearer;

	if (hints->distances == NULL && !find_distances(hints, maze, err))
		return false;
	here = mz_pair(hints->distances, mz_node_slot(maze, from));
	nearer = here == code_for(0) ? code_for(2) : here - 1;
	if (here == UNREACHED)
		return false;
	for (unsigned side = 0; side < mz_sides_of(maze); side++)
		if (mz_move_through(maze, from, side, move) &&
		    mz_pair(hints->distances, mz_node_slot(maze, move->to)) ==
			nearer)
			return true;
	return false;
}

/* Solves a shallow copy of the maze that starts where the player is, and has
 * only the pickups that are left and the doors that are still locked. */
static bool
plan_win(struct mz_hints *hints, const struct mz_player *player,
    struct mz_error *err)
{
	const struct mz_spots *doors = &player->maze->quest.doors;
	struct mz_maze rest = *player->maze;
	struct mz_spots *locked = &rest.quest.doors;
	bool ok;

	rest.start = player->node;
	rest.pickups = player->pickups;
	locked->count = 0;
	locked->items = mz_alloc(doors->count, sizeof *locked->items, err);
	if (locked->items == NULL)
		return false;
	for (size_t i = 0; i < doors->count; i++)
		if (!mz_player_may_enter(player, doors->items[i].node))
			locked->items[locked->count++] = doors->items[i];
	hints->steps_followed = 0;
	ok = mz_find_winning_walk(
	    &rest, player->objective, MZ_ANY_LENGTH, &hints->plan, NULL, err);
	mz_free(locked->items);
	return ok;
}

bool
mz_hint_to_win(struct mz_hints *hints, const struct mz_player *player,
    struct mz_move *move, struct mz_error *err)
{
	return (hints->plan.known || plan_win(hints, player, err)) &&
	    hints->steps_followed < hints->plan.steps &&
	    mz_move_through(player->maze, player->node,
		mz_route_side(&hints->plan, hints->steps_followed), move);
}
