#include "stats/measure.h"

#include "base/number.h"
#include "maze/bearings.h"
#include "maze/counts.h"
#include "maze/moves.h"
#include "maze/walk.h"
#include "solve/routes.h"

/* How much work a maze is, by a model of someone who solves it.
 */

#define FIRST_LEVEL_EFFORT 8.0

/* A floor counts as this many cells high. */
#define FLOOR_HEIGHT 2.0

struct spot {
	struct mz_point point;
	double height;
};

struct walker {
	const struct mz_maze *maze;
	bool is_lattice;
	struct spot aim;
	struct mz_node_set entered;
	struct mz_sink way_back; /* a side for each step from the first node */
	uint64_t cells;
};

/* Whether a square maze is counted in the cells at its odd positions. If not,
 * each of its positions is a cell.
 * A carved maze has half of its floor in cells, and an empty room a quarter. */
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

static struct spot
spot_of(const struct mz_maze *maze, uint64_t node)
{
	const struct mz_location location = mz_locate(maze, node);
	const double unit = maze->graph != NULL ? maze->graph->tiling->unit : 1;

	return (struct spot){ location.point,
		FLOOR_HEIGHT * location.floor / unit };
}

static double
squared_distance(const struct walker *walker, uint64_t node)
{
	const struct spot spot = spot_of(walker->maze, node);
	const double rise = spot.height - walker->aim.height;

	return mz_squared_span(spot.point, walker->aim.point) + rise * rise;
}

/* Ties go to the first side. Returns false if every way has been entered. */
static bool
choose_move(const struct walker *walker, uint64_t node, struct mz_move *best)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(walker->maze, node, moves);
	bool found = false;

	for (unsigned i = 0; i < count; i++) {
		if (mz_node_set_has(&walker->entered, moves[i].to))
			continue;
		if (!found ||
		    squared_distance(walker, moves[i].to) <
			squared_distance(walker, best->to))
			*best = moves[i];
		found = true;
	}
	return found;
}

static void
enter(struct walker *walker, uint64_t node)
{
	mz_node_set_add(&walker->entered, node);
	walker->cells += !walker->is_lattice || mz_is_cell(mz_pos_of(node));
}

static void
walk(struct walker *walker, uint64_t node, uint64_t target)
{
	struct mz_sink *way_back = &walker->way_back;
	struct mz_move move = { 0 };

	walker->aim = spot_of(walker->maze, target);
	way_back->len = 0;
	mz_grid_clear_all(&walker->entered.bits);
	enter(walker, node);
	for (; node != target && way_back->error == 0; node = move.to) {
		if (choose_move(walker, node, &move)) {
			enter(walker, move.to);
			mz_putc(way_back, (char)move.back);
		} else if (way_back->len > 0) {
			mz_move_through(walker->maze, node,
			    (unsigned)way_back->data[--way_back->len], &move);
		} else {
			return;
		}
	}
}

/* A walker goes depth first, and tries first the side that is nearest the goal
 * as the crow flies. The effort is the cells that it enters, averaged over the
 * ways there and back. `goal` must be within reach. Doors are taken as open. */
static bool
mz_effort(const struct mz_maze *maze, uint64_t goal, double *effort,
    struct mz_error *err)
{
	struct walker walker = { .maze = maze,
		.is_lattice = counts_in_cells(maze) };
	bool ok = mz_node_set_init(&walker.entered, maze, err);

	if (ok) {
		walk(&walker, maze->start, goal);
		walk(&walker, goal, maze->start);
		ok = mz_sink_check(&walker.way_back, err);
	}
	*effort = (double)walker.cells / 2;
	mz_node_set_free(&walker.entered);
	mz_sink_free(&walker.way_back);
	return ok;
}

/* Level 1 is an effort of up to 8, and each level after it is twice as much. */
static unsigned
level_of(double effort)
{
	unsigned level = 1;

	while (level < MZ_HIGHEST_LEVEL &&
	    effort > FIRST_LEVEL_EFFORT * (1U << (level - 1)))
		level++;
	return level;
}

/* How the floor of a maze hangs together. */

struct survey {
	const struct mz_maze *maze;
	bool is_lattice;
	struct mz_node_set seen;
	struct mz_list waiting;
	uint64_t regions, nodes, cells, open_sides;

	/* Floor where a post would stand makes loops of positions, and none of
	 * cells. */
	uint64_t loops_at_posts;
};

static void
count_node(struct survey *survey, uint64_t node, unsigned open_sides)
{
	const struct mz_pos pos = mz_pos_of(node);

	survey->nodes++;
	survey->open_sides += open_sides;
	survey->cells += !survey->is_lattice || mz_is_cell(pos);
	if (survey->is_lattice && pos.x % 2 == 0 && pos.y % 2 == 0 &&
	    open_sides > 0)
		survey->loops_at_posts += open_sides - 1;
}

static bool
count_region(struct survey *survey, uint64_t first, struct mz_error *err)
{
	struct mz_list *waiting = &survey->waiting;

	survey->regions++;
	mz_node_set_add(&survey->seen, first);
	if (!mz_list_push(waiting, first, err))
		return false;
	while (waiting->count > 0) {
		const uint64_t node = waiting->items[--waiting->count];
		struct mz_move moves[MZ_MAX_SIDES];
		const unsigned count = mz_moves(survey->maze, node, moves);

		count_node(survey, node, count);
		for (unsigned i = 0; i < count; i++) {
			if (mz_node_set_has(&survey->seen, moves[i].to))
				continue;
			mz_node_set_add(&survey->seen, moves[i].to);
			if (!mz_list_push(waiting, moves[i].to, err))
				return false;
		}
	}
	return true;
}

struct mz_regions {
	/* So many passages could be shut without cutting anything off. An open
	 * room has a loop at each place where four of its cells meet. */
	uint64_t loops;
	uint64_t unreachable; /* cells; it is 0 if the maze has no start */
};

static bool
survey_regions(const struct mz_maze *maze, struct mz_regions *regions,
    struct mz_error *err)
{
	struct survey survey = { .maze = maze,
		.is_lattice = counts_in_cells(maze) };
	bool ok = mz_node_set_init(&survey.seen, maze, err);
	uint64_t reached, loops;

	if (ok && maze->has_start && mz_is_open(maze, maze->start))
		ok = count_region(&survey, maze->start, err);
	reached = survey.cells;
	for (struct mz_pos pos = { 0, 0 };
	     ok && mz_grid_seek(&maze->grid, &pos); pos.x++)
		if (!mz_node_set_has(&survey.seen, mz_node_at(pos)))
			ok = count_region(&survey, mz_node_at(pos), err);
	loops = survey.open_sides / 2 + survey.regions - survey.nodes;
	regions->loops = loops - MZ_MIN(loops, survey.loops_at_posts);
	regions->unreachable = maze->has_start ? survey.cells - reached : 0;
	mz_node_set_free(&survey.seen);
	mz_free(survey.waiting.items);
	return ok;
}

/* Takes the measurements of a maze. */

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
	record(stats, MZ_STAT_LEVEL, level_of(effort));
	return true;
}

static bool
measure_shape(
    struct mz_stats *stats, const struct mz_maze *maze, struct mz_error *err)
{
	const uint32_t positions = counts_in_cells(maze) ? 2 : 1;
	struct mz_pos size = { maze->grid.width / positions,
		maze->grid.height / positions };
	struct mz_regions regions;

	if (maze->graph != NULL)
		size =
		    (struct mz_pos){ maze->graph->width, maze->graph->height };
	if (!survey_regions(maze, &regions, err))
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
