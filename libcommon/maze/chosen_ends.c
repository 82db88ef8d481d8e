#include "maze/chosen_ends.h"

#include "base/random.h"
#include "maze/search.h"
#include "maze/walk.h"

static bool
is_any_random(const struct mz_chosen_ends *chosen)
{
	for (size_t i = 0; i < chosen->goal_count; i++)
		if (chosen->goals[i].kind == MZ_RANDOM)
			return true;
	return chosen->has_start && chosen->start.kind == MZ_RANDOM;
}

/* Random ends have a generator of their own, so that they change no wall. */
static bool
seed_ends(
    struct mz_random *random, const struct mz_seed *seed, struct mz_error *err)
{
	struct mz_seed own = { .kind = MZ_SEED_TEXT };
	bool ok;

	mz_puts(&own.spelling, "ends:");
	mz_put_sink(&own.spelling, &seed->spelling);
	ok = mz_sink_check(&own.spelling, err) &&
	    mz_random_seed(random, &own, err);
	mz_seed_free(&own);
	return ok;
}

static uint64_t
count_open(const struct mz_maze *maze)
{
	if (maze->streamed)
		return (uint64_t)(maze->grid.width / 2) *
		    (maze->grid.height / 2);
	return mz_grid_count(&maze->grid);
}

static uint64_t
nth_open(const struct mz_maze *maze, uint64_t rank)
{
	const uint32_t across = maze->grid.width / 2;

	if (maze->streamed)
		return mz_node_at(mz_cell_pos(
		    (uint32_t)(rank % across), (uint32_t)(rank / across)));
	return mz_node_at(mz_grid_nth(&maze->grid, rank));
}

/* Draws an open node that is not taken. If too many are, only the first of them
 * are avoided. The bias of a remainder from 64 bits is far too small to see. */
static uint64_t
random_node(const struct mz_maze *maze, struct mz_random *random,
    const uint64_t *taken, size_t taken_count)
{
	const uint64_t count = count_open(maze);
	uint64_t node;

	if (count == 0)
		return 0;
	taken_count = (size_t)MZ_MIN(taken_count, count - 1);
	do {
		const uint64_t high = mz_random_next(random);
		const uint64_t low = mz_random_next(random);

		node = nth_open(maze, (high << 32 | low) % count);
	} while (mz_is_among(taken, taken_count, node));
	return node;
}

/* A fixed place needs no draw and no search. */
static bool
is_fixed(struct mz_place place)
{
	return place.kind != MZ_RANDOM && place.kind != MZ_FARTHEST;
}

/* In a streamed maze the target is always a cell, and so is open. */
static struct mz_pos
nearest_open(const struct mz_maze *maze, struct mz_pos target)
{
	return maze->streamed ? target : mz_grid_nearest(&maze->grid, target);
}

static struct mz_pos
corner_place(const struct mz_maze *maze, enum mz_place_kind kind)
{
	const bool right = kind == MZ_TOP_RIGHT || kind == MZ_BOTTOM_RIGHT;
	const bool bottom = kind == MZ_BOTTOM_LEFT || kind == MZ_BOTTOM_RIGHT;
	const struct mz_pos corner = { right ? maze->grid.width - 1 : 0,
		bottom ? maze->grid.height - 1 : 0 };
	const struct mz_pos inside = { right ? corner.x - 1 : 1,
		bottom ? corner.y - 1 : 1 };

	if (!maze->streamed && mz_grid_get(&maze->grid, corner))
		return corner;
	return nearest_open(maze, inside);
}

static uint64_t
fixed_node(const struct mz_maze *maze, struct mz_place place)
{
	const struct mz_pos middle_cell = { maze->grid.width / 2 | 1,
		maze->grid.height / 2 | 1 };

	if (place.kind == MZ_EXACT)
		return mz_node_at(place.pos);
	if (place.kind == MZ_CENTER)
		return mz_node_at(nearest_open(maze, middle_cell));
	return mz_node_at(corner_place(maze, place.kind));
}

/* Places the fixed goals, or keeps the maze's own if none was chosen, and lists
 * them in `taken`. That list begins with a slot for the start. */
static bool
place_fixed_goals(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_list *taken, struct mz_error *err)
{
	const bool keeps_own = chosen->goal_count == 0;
	const size_t count = keeps_own ? maze->goals.count : chosen->goal_count;

	if (!mz_list_reserve(taken, count + 1, err))
		return false;
	if (!mz_list_reserve(&maze->goals, count + 1, err))
		return false;
	maze->goals.count = count;
	taken->count = 1;
	for (size_t i = 0; i < count; i++) {
		if (!keeps_own && !is_fixed(chosen->goals[i]))
			continue;
		if (!keeps_own)
			maze->goals.items[i] =
			    fixed_node(maze, chosen->goals[i]);
		taken->items[taken->count++] = maze->goals.items[i];
	}
	return true;
}

static void
place_the_rest(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_random *random, struct mz_list *taken)
{
	maze->has_start |= chosen->has_start;
	if (chosen->has_start && is_fixed(chosen->start))
		maze->start = fixed_node(maze, chosen->start);
	else if (chosen->has_start)
		maze->start = random_node(
		    maze, random, taken->items + 1, taken->count - 1);
	taken->items[0] = maze->start;
	for (size_t i = 0; i < chosen->goal_count; i++) {
		uint64_t *goal = &maze->goals.items[i];

		if (chosen->goals[i].kind == MZ_FARTHEST) {
			*goal = maze->start;
		} else if (chosen->goals[i].kind == MZ_RANDOM) {
			*goal = random_node(
			    maze, random, taken->items, taken->count);
			taken->items[taken->count++] = *goal;
		}
	}
}

bool
mz_choose_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_error *err)
{
	struct mz_list taken = { 0 };
	struct mz_random random;
	bool ok;

	if (is_any_random(chosen) && !seed_ends(&random, &maze->seed, err))
		return false;
	ok = place_fixed_goals(maze, chosen, &taken, err);
	if (ok)
		place_the_rest(maze, chosen, &random, &taken);
	mz_free(taken.items);
	return ok;
}

/* The walls of a streamed maze are not there to be looked at. It is streamed
 * only if every chosen end is sure to be open. */
static bool
check_end(const struct mz_maze *maze, const char *label, uint64_t node,
    enum mz_status status, struct mz_error *err)
{
	if (maze->streamed)
		return mz_check_inside(
		    &maze->grid, label, mz_pos_of(node), status, err);
	return mz_check_open(&maze->grid, label, mz_pos_of(node), status, err);
}

static uint64_t
lowest_in_level(const struct mz_search *search)
{
	size_t lowest = 0;

	for (size_t i = 1; i < mz_level_size(search); i++)
		if (mz_level_slot(search, i) < mz_level_slot(search, lowest))
			lowest = i;
	return mz_level_node(search, lowest);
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
	ok = mz_search_init(&search, maze, err) &&
	    mz_search_add_source(&search, maze->start, err);
	while (ok && mz_level_size(&search) > 0) {
		*found = lowest_in_level(&search);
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
		if (!mz_is_among(goals, kept, goals[i]))
			goals[kept++] = goals[i];
	}
	if (chosen->goal_count > 0)
		maze->goals.count = kept;
	return true;
}

bool
mz_move_ends(struct mz_maze *maze, const struct mz_chosen_ends *chosen,
    struct mz_error *err)
{
	const uint64_t old_start = maze->start;

	if (!mz_any_end_chosen(chosen))
		return true;
	if (!mz_choose_ends(maze, chosen, err))
		return false;
	if (!mz_finish_ends(maze, chosen, MZ_REFUSED, err))
		return false;

	/* Setting the ends once more works out whether they count as moved. */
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
