#include "maze/chosen_ends.h"

#include "maze/random_ends.h"
#include "maze/search.h"
#include "maze/walk.h"

/* Finding a named place may take a scan of the maze, so each is found once. */
static bool
place_fixed_goals(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_error *err)
{
	const uint64_t *found[MZ_PLACE_KINDS] = { NULL };

	if (chosen->goal_count == 0)
		return true;
	if (!mz_list_reserve(&maze->goals, chosen->goal_count, err))
		return false;
	maze->goals.count = chosen->goal_count;
	for (size_t i = 0; i < chosen->goal_count; i++) {
		const struct mz_place place = chosen->goals[i];
		uint64_t *goal = &maze->goals.items[i];

		if (!mz_is_fixed_place(place))
			continue;
		if (place.kind < MZ_EXACT && found[place.kind] != NULL)
			*goal = *found[place.kind];
		else if (!mz_find_fixed_place(maze, false, place, goal, err))
			return false;
		found[place.kind] = goal;
	}
	return true;
}

bool
mz_choose_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_error *err)
{
	maze->has_start |= chosen->has_start;
	if (chosen->has_start && mz_is_fixed_place(chosen->start) &&
	    !mz_find_fixed_place(maze, true, chosen->start, &maze->start, err))
		return false;
	if (!place_fixed_goals(maze, chosen, err))
		return false;
	if (!mz_draw_random_ends(maze, chosen, err))
		return false;
	for (size_t i = 0; i < chosen->goal_count; i++)
		if (chosen->goals[i].kind == MZ_FARTHEST)
			maze->goals.items[i] = maze->start;
	return true;
}

/* A streamed maze has no walls in memory, so only the bounds are checked. A
 * maze is streamed only if every chosen end is sure to be open. */
static bool
check_end(const struct mz_maze *maze, const char *label, uint64_t node,
    enum mz_status status, struct mz_error *err)
{
	if (maze->streamed)
		return mz_check_inside(
		    &maze->grid, label, mz_pos_of(node), status, err);
	return mz_check_open(&maze->grid, label, mz_pos_of(node), status, err);
}

/* Sets *node to the level's first node in reading order. Cells under crossings
 * have no address, and are skipped. If the level has only those, *node is
 * unchanged. */
static void
take_first_in_level(const struct mz_search *search, uint64_t *node)
{
	const struct mz_maze *maze = search->maze;
	uint64_t least = UINT64_MAX;
	size_t first = 0;

	for (size_t i = 0; i < mz_level_size(search); i++) {
		const uint64_t slot = mz_level_slot(search, i);

		if (maze->graph != NULL &&
		    !mz_is_open(maze, mz_level_node(search, i)))
			continue;
		if (slot < least) {
			least = slot;
			first = i;
		}
	}
	if (least != UINT64_MAX)
		*node = mz_level_node(search, first);
}

/* Of the nodes most steps from the start, finds the first in reading order. */
static bool
find_farthest(const struct mz_maze *maze, uint64_t *found,
    enum mz_status status, struct mz_error *err)
{
	struct mz_search search;
	bool ok;

	if (!maze->has_start)
		return mz_refuse(err,
		    "the file does not settle where the maze starts, which "
		    "--goal farthest needs: give --start X,Y, counted from 0,0 "
		    "at the top left");
	if (!check_end(maze, "the start", maze->start, status, err))
		return false;
	ok = mz_search_from(&search, maze, maze->start, err);
	while (ok && mz_level_size(&search) > 0) {
		take_first_in_level(&search, found);
		ok = mz_search_advance(&search, err);
	}
	mz_search_free(&search);
	return ok;
}

bool
mz_finish_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    enum mz_status status, struct mz_error *err)
{
	uint64_t *const goals = maze->goals.items;
	bool has_farthest = false;
	size_t kept = 0;

	if (chosen->has_start &&
	    !check_end(maze, "--start", maze->start, status, err))
		return false;
	for (size_t i = 0; i < chosen->goal_count; i++) {
		if (chosen->goals[i].kind == MZ_FARTHEST) {
			if (has_farthest)
				continue;
			if (!find_farthest(maze, &goals[i], status, err))
				return false;
			has_farthest = true;
		}
		if (!check_end(maze, "--goal", goals[i], status, err))
			return false;
		goals[kept++] = goals[i];
	}
	if (chosen->goal_count == 0)
		return true;
	maze->goals.count = kept;
	return mz_drop_repeated_nodes(&maze->goals, err);
}

static bool
move_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_error *err)
{
	const uint64_t old_start = maze->start;

	if (!mz_choose_ends(maze, chosen, err))
		return false;
	if (!mz_finish_ends(maze, chosen, MZ_REFUSED, err))
		return false;

	/* Set the ends again, to update `start_moved` and `goals_moved`. */
	if (chosen->has_start)
		mz_maze_set_start(maze, maze->start);
	if (chosen->goal_count > 0) {
		const uint64_t last = maze->goals.items[--maze->goals.count];

		if (!mz_maze_add_goal(maze, last, err))
			return false;
	}
	if (maze->route.known &&
	    (maze->start != old_start || !mz_route_fits(maze)))
		mz_route_free(&maze->route);
	return true;
}

bool
mz_choose_goal(
    struct mz_chosen_ends *chosen, struct mz_place place, struct mz_error *err)
{
	return MZ_APPEND(
	    chosen->goals, chosen->goal_count, chosen->goal_cap, err, place);
}

/* Adds a place to a list of goals. A symbol adds each of its positions. */
static bool
add_positions(const struct mz_maze *maze, const char *label,
    struct mz_place place, struct mz_chosen_ends *list, struct mz_error *err)
{
	const size_t before = list->goal_count;

	if (place.kind != MZ_SYMBOL)
		return mz_choose_goal(list, place, err);
	for (size_t i = 0; i < maze->symbols.count; i++) {
		const struct mz_symbol_at mark = maze->symbols.items[i];
		const struct mz_place exact = { .kind = MZ_EXACT,
			.pos = mz_pos_of(mark.node) };

		if (mark.symbol == place.symbol &&
		    !mz_choose_goal(list, exact, err))
			return false;
	}
	if (list->goal_count > before)
		return true;
	return mz_refuse_symbol(label, place.symbol,
	    "is not on the floor of a foreign picture, drawing or matrix",
	    MZ_REFUSED, err);
}

/* Copies the chosen ends, with positions in place of symbols. */
static bool
locate_symbols(const struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_chosen_ends *located, struct mz_error *err)
{
	if (chosen->has_start) {
		if (!add_positions(
			maze, "--start", chosen->start, located, err))
			return false;
		if (located->goal_count > 1)
			return mz_refuse_symbol("--start", chosen->start.symbol,
			    "is in more than one place", MZ_REFUSED, err);
		located->has_start = true;
		located->start = located->goals[--located->goal_count];
	}
	for (size_t i = 0; i < chosen->goal_count; i++)
		if (!add_positions(
			maze, "--goal", chosen->goals[i], located, err))
			return false;
	return true;
}

bool
mz_move_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_error *err)
{
	struct mz_chosen_ends located = { 0 };
	bool ok;

	if (!mz_any_end_chosen(chosen))
		return true;
	ok = locate_symbols(maze, chosen, &located, err) &&
	    move_ends(maze, &located, err);
	mz_free(located.goals);
	return ok;
}
