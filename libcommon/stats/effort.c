#include "stats/effort.h"

#include "maze/bearings.h"
#include "maze/square_counts.h"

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

/* A carved maze has half of its floor in cells, and an empty room a quarter. */
bool
mz_counts_in_cells(const struct mz_maze *maze)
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

bool
mz_effort(const struct mz_maze *maze, uint64_t goal, double *effort,
    struct mz_error *err)
{
	struct walker walker = { .maze = maze,
		.is_lattice = mz_counts_in_cells(maze) };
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

unsigned
mz_level_of(double effort)
{
	unsigned level = 1;

	while (level < MZ_HIGHEST_LEVEL &&
	    effort > FIRST_LEVEL_EFFORT * (1U << (level - 1)))
		level++;
	return level;
}
