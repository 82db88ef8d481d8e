/* Besides the original's counts, this measures the loops and unreachable cells
 * of a maze, and its effort. */
#include "stats/measure.h"

#include "maze/bfs.h"
#include "maze/counts.h"
#include "solve/routes.h"

/* Junctions add no more to the difficulty once they are this share of the open
 * positions. */
#define MAX_JUNCTION_SHARE 0.2

static void
record(struct mz_stats *stats, enum mz_stat stat, double value)
{
	stats->known[stat] = true;
	stats->value[stat] = value;
}

/* Whether a square maze is counted in the cells at its odd positions. If not,
 * each of its positions is a cell. A carved maze has half of its floor in
 * cells, and an empty room a quarter, which is the least that is accepted. */
static bool
counts_in_cells(const struct mz_maze *maze)
{
	const struct mz_grid *grid = &maze->grid;
	uint64_t cells;

	if (maze->graph != NULL || grid->width % 2 == 0 ||
	    grid->height % 2 == 0)
		return false;
	cells = mz_count_open_cells(grid);
	return cells > 0 && 4 * cells >= mz_grid_count(grid);
}

static bool
measure_effort(struct mz_stats *stats, const struct mz_maze *maze,
    const struct mz_route *route, struct mz_error *err)
{
	unsigned level = 1;
	double effort;

	if (!mz_measure_effort(
		maze, route, counts_in_cells(maze) ? 2 : 1, &effort, err))
		return false;
	while (level < MZ_HIGHEST_LEVEL && effort > mz_top_effort(level))
		level++;
	record(stats, MZ_STAT_TURNS, (double)mz_route_turns(route));
	record(stats, MZ_STAT_EFFORT, effort);
	record(stats, MZ_STAT_LEVEL, level);
	return true;
}

/* Totals over the connected components of a maze's floor. */
struct components {
	struct mz_bfs bfs;
	bool is_lattice;
	uint64_t count, nodes, cells, degrees;

	/* An open post makes loops of positions that are not loops of cells. */
	uint64_t loops_at_posts;
};

static bool
count_component(struct components *all, uint64_t node, struct mz_error *err)
{
	struct mz_bfs *bfs = &all->bfs;
	bool ok = mz_bfs_add(bfs, node, err);

	all->count++;
	while (ok && mz_queue_pop(&bfs->queue, &node)) {
		const struct mz_pos pos = mz_pos_of(node);

		ok = mz_bfs_expand(bfs, node, err);
		all->nodes++;
		all->degrees += bfs->degree;
		all->cells += !all->is_lattice || mz_is_cell(pos);
		if (all->is_lattice && pos.x % 2 == 0 && pos.y % 2 == 0 &&
		    bfs->degree > 0)
			all->loops_at_posts += bfs->degree - 1;
	}
	return ok;
}

/* The loops are the circuit rank, edges - nodes + components: the number of
 * passages that could be shut without cutting anything off. An open room has a
 * loop wherever four of its cells meet. */
static bool
measure_components(
    struct mz_stats *stats, const struct mz_maze *maze, struct mz_error *err)
{
	struct components all = { .is_lattice = counts_in_cells(maze) };
	bool ok = mz_bfs_init(&all.bfs, maze, 0, err);
	uint64_t reached, loops;

	if (ok && maze->has_start && mz_is_open(maze, maze->start))
		ok = count_component(&all, maze->start, err);
	reached = all.cells;
	for (struct mz_pos pos = { 0, 0 };
	     ok && mz_grid_seek(&maze->grid, &pos); pos.x++)
		if (!mz_node_set_has(&all.bfs.seen, mz_node_at(pos)))
			ok = count_component(&all, mz_node_at(pos), err);
	loops = all.degrees / 2 + all.count - all.nodes;
	loops -= MZ_MIN(loops, all.loops_at_posts);
	record(stats, MZ_STAT_LOOPS, (double)loops);
	if (maze->has_start)
		record(
		    stats, MZ_STAT_UNREACHABLE, (double)(all.cells - reached));
	mz_bfs_free(&all.bfs);
	return ok;
}

/* The cells of a square maze are all of its positions here, as in the original.
 * Every cell of a graph is floor. */
static bool
measure_counts(
    struct mz_stats *stats, const struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;
	const struct mz_graph *graph = maze->graph;
	const struct mz_cell_counts counts = graph != NULL ?
	    mz_count_cells(graph) :
	    (struct mz_cell_counts){ mz_grid_count(grid),
		    mz_count_dead_ends(grid), mz_count_junctions(grid) };
	uint64_t longest = graph != NULL ? 0 : mz_longest_corridor(grid);

	if (graph != NULL && !mz_longest_straight(graph, &longest, err))
		return false;
	record(stats, MZ_STAT_CELLS,
	    graph != NULL ? (double)counts.cells :
			    (double)grid->width * grid->height);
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
	const double junctions = stats->value[MZ_STAT_JUNCTIONS] /
	    (stride * open) / MAX_JUNCTION_SHARE;
	const double turns = route->steps > 0 ?
	    (double)mz_route_turns(route) / (stride * steps) :
	    0.0;
	const double difficulty =
	    100 * (1.0 - share + MZ_MIN(junctions, 1.0) + turns) / 3;

	record(stats, MZ_STAT_SOLUTION, steps);
	record(stats, MZ_STAT_SHARE, share);
	record(stats, MZ_STAT_DIFFICULTY, (double)mz_round(difficulty));
}

static bool
measure_shape(
    struct mz_stats *stats, const struct mz_maze *maze, struct mz_error *err)
{
	const uint32_t positions = counts_in_cells(maze) ? 2 : 1;
	struct mz_pos size = { maze->grid.width / positions,
		maze->grid.height / positions };

	if (maze->graph != NULL)
		size =
		    (struct mz_pos){ maze->graph->width, maze->graph->height };
	stats->is_full = true;
	record(stats, MZ_STAT_WIDTH, size.x);
	record(stats, MZ_STAT_HEIGHT, size.y);
	return measure_components(stats, maze, err);
}

bool
mz_measure(const struct mz_maze *maze, enum mz_depth depth,
    struct mz_stats *stats, struct mz_progress *progress, struct mz_error *err)
{
	const struct mz_route *route = &maze->route;
	struct mz_route found = { 0 };
	bool ok;

	if (!route->shortest) {
		if (mz_maze_has_ends(maze) &&
		    !mz_solve(maze, &found, progress, err))
			return false;
		route = &found;
	}
	mz_report(progress, "measuring", 0, 0);
	*stats = (struct mz_stats){ 0 };
	ok = measure_counts(stats, maze, err);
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
