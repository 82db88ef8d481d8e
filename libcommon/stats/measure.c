#include "stats/measure.h"

#include "base/number.h"
#include "maze/graph_counts.h"
#include "maze/square_counts.h"
#include "maze/walk.h"
#include "solve/shortest.h"
#include "stats/effort.h"
#include "stats/regions.h"

/* With this share of its open positions forking, a maze has full marks for
 * junctions. */
#define MOST_FORKS 0.2

static void
record(struct mz_stats *stats, enum mz_stat stat, double value)
{
	stats->known[stat] = true;
	stats->value[stat] = value;
}

static void
measure_grid(struct mz_stats *stats, const struct mz_grid *grid)
{
	record(stats, MZ_STAT_CELLS, (double)grid->width * grid->height);
	record(stats, MZ_STAT_OPEN, (double)mz_grid_count(grid));
	record(stats, MZ_STAT_DEAD_ENDS, (double)mz_count_dead_ends(grid));
	record(stats, MZ_STAT_JUNCTIONS, (double)mz_count_junctions(grid));
	record(stats, MZ_STAT_CORRIDOR, (double)mz_longest_corridor(grid));
}

/* Every cell of a graph is floor. */
static bool
measure_graph(
    struct mz_stats *stats, const struct mz_graph *graph, struct mz_error *err)
{
	const struct mz_cell_counts counts = mz_count_cells(graph);
	uint64_t longest;

	if (!mz_longest_straight(graph, &longest, err))
		return false;
	record(stats, MZ_STAT_CELLS, (double)counts.cells);
	record(stats, MZ_STAT_OPEN, (double)counts.cells);
	record(stats, MZ_STAT_DEAD_ENDS, (double)counts.dead_ends);
	record(stats, MZ_STAT_JUNCTIONS, (double)counts.junctions);
	record(stats, MZ_STAT_CORRIDOR, (double)longest);
	return true;
}

/* The order of the arithmetic is the original's, and decides the rounding.
 * `stride` is how many positions of a square maze a node stands for, so that
 * all grids are rated on one scale. */
static void
measure_route(
    struct mz_stats *stats, const struct mz_route *route, double stride)
{
	const double open = stats->value[MZ_STAT_OPEN];
	const double steps = (double)route->steps;
	const double share = (steps + 1) / open;
	const double forks =
	    stats->value[MZ_STAT_JUNCTIONS] / (stride * open) / MOST_FORKS;
	const double turns = route->steps > 0 ?
	    (double)mz_route_turns(route) / (stride * steps) :
	    0.0;
	const double difficulty =
	    100 * (1.0 - share + MZ_MIN(forks, 1.0) + turns) / 3;

	record(stats, MZ_STAT_SOLUTION, steps);
	record(stats, MZ_STAT_SHARE, share);
	record(stats, MZ_STAT_DIFFICULTY, (double)mz_round(difficulty));
}

static bool
measure_effort(struct mz_stats *stats, const struct mz_maze *maze,
    const struct mz_route *route, struct mz_error *err)
{
	double effort;

	if (!mz_effort(
		maze, mz_node_after(maze, route, route->steps), &effort, err))
		return false;
	record(stats, MZ_STAT_TURNS, (double)mz_route_turns(route));
	record(stats, MZ_STAT_EFFORT, effort);
	record(stats, MZ_STAT_LEVEL, mz_level_of(effort));
	return true;
}

static bool
measure_shape(
    struct mz_stats *stats, const struct mz_maze *maze, struct mz_error *err)
{
	const uint32_t positions = mz_counts_in_cells(maze) ? 2 : 1;
	struct mz_pos size = { maze->grid.width / positions,
		maze->grid.height / positions };
	struct mz_regions regions;

	if (maze->graph != NULL)
		size =
		    (struct mz_pos){ maze->graph->width, maze->graph->height };
	if (!mz_survey_regions(maze, &regions, err))
		return false;
	stats->is_full = true;
	record(stats, MZ_STAT_WIDTH, size.x);
	record(stats, MZ_STAT_HEIGHT, size.y);
	record(stats, MZ_STAT_LOOPS, (double)regions.loops);
	if (maze->has_start)
		record(stats, MZ_STAT_UNREACHABLE, (double)regions.unreachable);
	return true;
}

bool
mz_measure(const struct mz_maze *maze, enum mz_depth depth,
    struct mz_stats *stats, struct mz_progress *progress, struct mz_error *err)
{
	const struct mz_route *route = &maze->route;
	struct mz_route found = { 0 };
	bool ok = true;

	if (!route->shortest) {
		if (mz_maze_has_ends(maze) &&
		    !mz_solve(maze, &found, progress, err))
			return false;
		route = &found;
	}
	mz_report(progress, "measuring", 0, 0);
	*stats = (struct mz_stats){ 0 };
	if (maze->graph != NULL)
		ok = measure_graph(stats, maze->graph, err);
	else
		measure_grid(stats, &maze->grid);
	if (maze->braided)
		record(stats, MZ_STAT_OPENED, (double)maze->dead_ends_opened);
	if (ok && route->known)
		measure_route(stats, route, maze->graph != NULL ? 2 : 1);
	if (ok && route->known && depth >= MZ_WITH_LEVEL)
		ok = measure_effort(stats, maze, route, err);
	if (ok && depth == MZ_IN_FULL)
		ok = measure_shape(stats, maze, err);
	mz_route_free(&found);
	return ok;
}
