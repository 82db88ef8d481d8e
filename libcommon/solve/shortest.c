/* The shortest route, by breadth-first search. A square maze uses maze/flood.h
 * directly, so that it can search from cell to cell where that is possible. */
#include "solve/routes.h"

#include "maze/lattice.h"
#include "maze/search.h"
#include "maze/walk.h"

#define NO_DIR MZ_DIRS
#define NODES_PER_REPORT 65536U

struct search {
	const struct mz_maze *maze;
	struct mz_flood flood;
	struct mz_pos start, goal; /* the first goal */
	struct mz_node_set goals;  /* made only when there are several */

	/* A search by cell replaces an end that is a gap with the one cell
	 * beside it. These lead from each end to that cell, or are NO_DIR. */
	unsigned from_start, from_goal;
};

/* Whether an end is a cell, or has just one open neighbour. In the second case
 * *dir is set to lead there. */
static bool
find_dir_to_cell(const struct mz_grid *grid, struct mz_pos pos, unsigned *dir)
{
	unsigned ways = mz_grid_ways(grid, pos);

	if (mz_is_cell(pos))
		return true;
	if (mz_popcount(ways) != 1)
		return false;
	*dir = mz_lowest_bit(ways);
	return true;
}

/* In a lattice each passage leads to one new cell, so going cell to cell meets
 * the cells in the same order as going position by position. */
static bool
can_search_by_cell(struct search *search)
{
	const struct mz_grid *grid = &search->maze->grid;
	const struct mz_list *goals = &search->maze->goals;

	if (!mz_has_all_posts(grid))
		return false;
	if (!find_dir_to_cell(grid, search->start, &search->from_start))
		return false;
	if (goals->count == 1)
		return !mz_pos_equals(search->start, search->goal) &&
		    find_dir_to_cell(grid, search->goal, &search->from_goal);
	for (size_t i = 0; i < goals->count; i++)
		if (!mz_is_cell(mz_pos_of(goals->items[i])))
			return false;
	return true;
}

static enum mz_scale
choose_scale(struct search *search)
{
	if (can_search_by_cell(search))
		return MZ_BY_CELL;
	search->from_start = search->from_goal = NO_DIR;
	return MZ_BY_POSITION;
}

static struct mz_pos
end_in_flood(struct mz_pos end, unsigned dir)
{
	return dir == NO_DIR ? end : mz_step(end, dir);
}

/* Whether the level holds a goal. The first such becomes the flood's target. */
static bool
find_goal_in_level(struct search *search)
{
	struct mz_flood *flood = &search->flood;

	for (size_t i = 0;
	     search->maze->goals.count > 1 && i < flood->level.count; i++) {
		if (mz_grid_get(&search->goals.bits, mz_flood_pos(flood, i))) {
			flood->target = flood->level.items[i] / 4;
			return true;
		}
	}
	return flood->on_target;
}

static bool
trace_back(
    const struct search *search, struct mz_route *route, struct mz_error *err)
{
	const struct mz_flood *flood = &search->flood;
	const uint64_t first = search->from_start != NO_DIR;
	uint64_t node = flood->target;
	uint64_t step = first + (flood->distance << flood->scale);

	if (!mz_route_resize(route, step + (search->from_goal != NO_DIR), err))
		return false;
	if (search->from_goal != NO_DIR)
		mz_route_set(route, step, mz_opposite(search->from_goal));
	while (step > first) {
		unsigned back = mz_flood_back(flood, node);

		mz_route_set(route, --step, mz_opposite(back));
		if (flood->scale == MZ_BY_CELL)
			mz_route_set(route, --step, mz_opposite(back));
		node += flood->offset[back];
	}
	if (first > 0)
		mz_route_set(route, 0, search->from_start);
	route->shortest = true;
	return true;
}

static bool
solve_grid(struct search *search, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	const struct mz_maze *maze = search->maze;
	struct mz_flood *flood = &search->flood;
	uint64_t positions = (uint64_t)maze->grid.width * maze->grid.height;
	uint64_t next_report = 0;

	if (!mz_flood_init(flood, &maze->grid, choose_scale(search), err))
		return false;
	if (maze->goals.count == 1)
		flood->target = mz_flood_node(
		    flood, end_in_flood(search->goal, search->from_goal));
	else if (!mz_maze_goal_set(maze, &search->goals, err))
		return false;
	if (!mz_flood_source(
		flood, end_in_flood(search->start, search->from_start), err))
		return false;
	while (flood->level.count > 0) {
		if (find_goal_in_level(search))
			return trace_back(search, route, err);
		if (!mz_flood_advance(flood, err))
			return false;
		if (flood->reached >= next_report) {
			mz_report(progress, "solving", flood->reached,
			    positions >> 2 * flood->scale);
			next_report = flood->reached + NODES_PER_REPORT;
		}
	}
	return true;
}

static bool
solve_graph(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	struct mz_node_set goals = { 0 };
	struct mz_search search;
	const struct mz_graph_flood *flood = &search.graph_flood;
	bool ok = mz_search_from(&search, maze, maze->start, err) &&
	    mz_maze_goal_set(maze, &goals, err);
	uint64_t goal, next_report = 0;

	while (ok && mz_level_size(&search) > 0) {
		if (mz_level_find(&search, &goals, &goal)) {
			ok = mz_route_allocate(
			    route, maze, flood->distance, err);
			if (ok)
				mz_search_trace_path(&search, goal, route, 0);
			route->shortest = ok;
			break;
		}
		ok = mz_search_advance(&search, err);
		if (flood->reached >= next_report) {
			mz_report(progress, "solving", flood->reached,
			    mz_slot_count(maze->graph));
			next_report = flood->reached + NODES_PER_REPORT;
		}
	}
	mz_search_free(&search);
	mz_node_set_free(&goals);
	return ok;
}

bool
mz_solve(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	struct search search = { .maze = maze,
		.start = mz_pos_of(maze->start),
		.goal = mz_pos_of(maze->goals.items[0]),
		.from_start = NO_DIR,
		.from_goal = NO_DIR };
	bool ok;

	mz_route_free(route);
	if (maze->graph != NULL)
		return solve_graph(maze, route, progress, err);
	if (!mz_grid_get(&maze->grid, search.start) ||
	    !mz_grid_get(&maze->grid, search.goal))
		return true;
	ok = solve_grid(&search, route, progress, err);
	mz_flood_free(&search.flood);
	mz_node_set_free(&search.goals);
	return ok;
}
