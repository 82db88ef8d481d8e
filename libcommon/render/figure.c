#include "render/figure.h"

#include "maze/counts.h"
#include "render/rim.h"

/* A cell and its wall take USUAL_PITCH pixels together, unless that would make
 * the picture longer than USUAL_LONGEST. */
#define USUAL_PITCH 20U
#define USUAL_LONGEST 4000U

/* A rim this many usual walls thick makes a shape or a word stand out. */
#define BOLD_RIM 2.2

/* An arrow is at least the figure's width divided by this. */
#define ARROWS_ACROSS 30

/* Counts the open positions that touch a solid cell, diagonals included. */
static uint64_t
count_beside_solid_cells(const struct mz_grid *grid)
{
	const uint64_t last_word_mask = (UINT64_C(1) << grid->width % 64) - 1;
	uint64_t count = 0;

	for (uint32_t y = 0; y < grid->height; y++) {
		/* The nearest rows of cells may both be this row itself. */
		const uint32_t upper = y > 0 ? (y - 1) | 1 : 1;
		const uint32_t lower = y + 1 < grid->height ? y | 1 : y - 1;
		const uint64_t *row = mz_grid_row(grid, y);
		const uint64_t *above = mz_grid_row(grid, upper);
		const uint64_t *below = mz_grid_row(grid, lower);
		uint64_t carry = 0;

		for (size_t i = 0; i < grid->stride; i++) {
			uint64_t solid = ~(above[i] & below[i]) & MZ_ODD_BITS;

			if (i == grid->stride - 1)
				solid &= last_word_mask;
			count += mz_popcount(
			    row[i] & (solid | solid >> 1 | solid << 1 | carry));
			carry = solid >> 63;
		}
	}
	return count;
}

/* Thin walls suit a grid only if all its corridors run through cells, since any
 * other corridor would be as narrow as a wall. The ends of a masked maze are
 * allowed for: each is a gap with a solid cell outside it. */
static bool
suits_thin_walls(const struct mz_maze *maze)
{
	const struct mz_grid *grid = &maze->grid;
	uint64_t gaps = 0;

	if (grid->width % 2 == 0 || grid->height % 2 == 0 || grid->height < 3)
		return false;
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_pos end = mz_pos_of(mz_end_at(maze, i).node);

		gaps += (end.x + end.y) % 2 == 1 &&
		    !mz_grid_on_border(grid, end) &&
		    mz_popcount(mz_grid_ways(grid, end)) == 1;
	}
	return count_beside_solid_cells(grid) <= gaps;
}

static void
choose_thicknesses(
    struct mz_figure *figure, struct mz_figure_options options, uint32_t pitch)
{
	const uint32_t usual_wall = MZ_MAX(pitch / 10, 1);

	if (figure->thin) {
		figure->wall = options.wall > 0 ? options.wall : usual_wall;
		figure->corridor = options.corridor > 0 ? options.corridor :
							  pitch - usual_wall;
	} else {
		const uint32_t asked =
		    options.corridor > 0 ? options.corridor : options.wall;

		figure->corridor = asked > 0 ? asked : pitch * 3 / 5;
		figure->wall = figure->corridor;
	}
}

static void
size_squares(struct mz_figure *figure, struct mz_figure_options options)
{
	const struct mz_grid *grid = &figure->maze->grid;
	const uint32_t fitting =
	    2 * USUAL_LONGEST / MZ_MAX(grid->width - 1, grid->height);

	choose_thicknesses(
	    figure, options, MZ_MAX(MZ_MIN(fitting, USUAL_PITCH), 2));
	figure->width = mz_edge(figure, grid->width);
	figure->height = mz_edge(figure, grid->height);
}

/* Floors stand far enough apart for the ends that stand outside them. */
static struct mz_floor_plan
plan_floors(const struct mz_graph *graph, double pitch, double wall,
    struct mz_point room)
{
	const double scale = pitch * graph->tiling->unit;

	return mz_plan_floors(graph,
	    (struct mz_plan_spacing){ .scale = { scale, scale },
		.padding = wall / 2,
		.gap = { (graph->wrap & MZ_WRAP_X ? 3 : 2) * pitch,
		    1.5 * pitch },
		.label = 2 * pitch,
		.room = room });
}

static void
size_cells(struct mz_figure *figure, struct mz_figure_options options)
{
	const struct mz_graph *graph = figure->maze->graph;
	const struct mz_point unit_size =
	    plan_floors(graph, 1, 0, options.room).size;
	const uint32_t fitting = (uint32_t)(USUAL_LONGEST /
	    MZ_MAX(MZ_MAX(unit_size.x, unit_size.y), 1));

	choose_thicknesses(figure, options,
	    MZ_MAX(MZ_MIN(fitting, USUAL_PITCH), MZ_MIN_SLANTED_PITCH));
	figure->plan = plan_floors(
	    graph, figure->wall + figure->corridor, figure->wall, options.room);
	figure->width = mz_round(figure->plan.size.x);
	figure->height = mz_round(figure->plan.size.y);
	figure->inset |= (graph->tiling->traits & MZ_HAS_CROSSINGS) != 0;
}

struct mz_point
mz_proportions_of(const struct mz_maze *maze)
{
	if (maze->graph != NULL)
		return plan_floors(
		    maze->graph, USUAL_PITCH, 0, (struct mz_point){ 0, 0 })
		    .size;
	return (struct mz_point){ maze->grid.width, maze->grid.height };
}

double
mz_inset_width(const struct mz_figure *figure)
{
	const struct mz_graph *graph = figure->maze->graph;
	const double pitch =
	    figure->corridor + (figure->thin ? figure->wall : 0);

	if (graph == NULL)
		return pitch * (figure->thin ? 0.7 : 0.9);
	return pitch *
	    (graph->tiling->traits & MZ_HAS_SQUARES ?
		    0.74 * graph->tiling->unit :
		    0.75);
}

/* An arc counts as far away, since rings are a whole unit deep. */
static double
span_to_edge(
    struct mz_point point, const struct mz_cell_outline *outline, unsigned edge)
{
	if (outline->arcs >> edge & 1)
		return 1;
	return mz_span(point,
	    mz_nearest_on_line(
		outline->corners[edge], mz_edge_end(outline, edge), point));
}

/* A doorway is narrower than its side is long if a wall at one end of it leans
 * towards the other. */
static double
narrowest_in(const struct mz_cell_outline *outline, unsigned open)
{
	double least = 1;

	for (unsigned edge = 0; edge < outline->count; edge++) {
		const unsigned next = (edge + 1) % outline->count;
		const bool is_open = open >> outline->sides[edge] & 1,
			   is_next_open = open >> outline->sides[next] & 1;

		least = fmin(
		    least, 2 * span_to_edge(outline->centre, outline, edge));
		if (is_open)
			least = fmin(least,
			    mz_span(outline->corners[edge],
				outline->corners[next]));
		if (is_open && !is_next_open)
			least = fmin(least,
			    span_to_edge(
				outline->corners[edge], outline, next));
		if (is_next_open && !is_open)
			least = fmin(least,
			    span_to_edge(
				mz_edge_end(outline, next), outline, edge));
	}
	return least;
}

/* Returns the width of the largest ball that passes every doorway of a maze
 * with a graph, and fits the middle of every cell, if walls had no thickness.
 * It is in the tiling's unit, and at most 1. */
static double
narrowest_way(const struct mz_maze *maze)
{
	struct mz_cell_outline outline;
	double least = 1;

	for (struct mz_pos place = { 0, 0 }; mz_grid_seek(&maze->grid, &place);
	     place.x++) {
		mz_outline_at(maze->graph, place, &outline);
		least = fmin(least,
		    narrowest_in(&outline, mz_open_sides(maze->graph, place)));
	}
	return least;
}

/* Returns the corridor that makes the cells large enough for every way through
 * to be as wide as `doorway`. Between square cells they all are already, unless
 * a fitted rim gives the walls round ends. */
static uint32_t
corridor_for(const struct mz_figure *figure, double doorway)
{
	const struct mz_graph *graph = figure->maze->graph;
	const double wall = figure->thin ? figure->wall : 0;
	double way; /* between the middles of its walls */

	if (figure->inset)
		way = mz_inset_width(figure) -
		    (figure->thin ? 0 : mz_inset_wall(figure));
	else if (graph != NULL && !(graph->tiling->traits & MZ_HAS_SQUARES))
		way = narrowest_way(figure->maze) * figure->plan.scale.x;
	else if (mz_outline_of(&figure->maze->notes).len > 0)
		way = figure->corridor + wall;
	else
		return figure->corridor;
	return (uint32_t)ceil(
	    (figure->corridor + wall) * MZ_MAX((doorway + wall) / way, 1) -
	    wall);
}

struct mz_figure_options
mz_figure_options(
    const struct mz_render_options *options, const struct mz_drawing *drawing)
{
	return (struct mz_figure_options){
		.wall = (uint32_t)options->wall_width,
		.corridor = (uint32_t)options->corridor_width,
		.doorway = options->doorway,
		.route = !options->no_solution,
		.symbols = !options->no_marks,
		.inset = options->inset,
		.bold_rim =
		    options->wall_width == 0 && options->pixel_size == 0,
		.heat = drawing->heat,
		.start_label = options->start_label,
		.goal_label = options->goal_label,
		.floor_label = options->floor_label,
		.legend = options->pages.legend,
	};
}

static void
include_cell(struct mz_extent *extent, const struct mz_figure *figure,
    struct mz_pos place)
{
	const struct mz_point half = { figure->wall / 2.0, figure->wall / 2.0 };
	struct mz_cell_outline outline;

	mz_plan_outline(&figure->plan, place, &outline);
	for (unsigned i = 0; i < outline.count; i++)
		mz_extent_include(extent, outline.corners[i], half);
}

/* A cell's extent includes the walls around it. A gap's is the wall line it is
 * in. */
static void
include_position(
    struct mz_extent *extent, const struct mz_figure *figure, struct mz_pos pos)
{
	const struct mz_pos from = { pos.x & ~1U, pos.y & ~1U };
	const struct mz_pos end = { (pos.x + 1) | 1, (pos.y + 1) | 1 };
	const struct mz_point none = { 0, 0 };

	mz_extent_include(extent, mz_corner_of(figure, from), none);
	mz_extent_include(extent, mz_corner_of(figure, end), none);
}

/* Whether some cell is missing, as it is where there was a mask. */
static bool
has_holes(const struct mz_maze *maze)
{
	const struct mz_graph *graph = maze->graph;

	if (graph == NULL)
		return mz_count_open_cells(&maze->grid) <
		    (uint64_t)(maze->grid.width / 2) * (maze->grid.height / 2);
	return graph->floors == 1 && graph->ring_sizes == NULL &&
	    mz_grid_count(&maze->grid) < (uint64_t)graph->width * graph->height;
}

static void
measure_walls(struct mz_figure *figure)
{
	const struct mz_maze *maze = figure->maze;
	const struct mz_point size = { (double)figure->width,
		(double)figure->height };
	struct mz_pos pos = { 0, 0 };

	figure->walls = (struct mz_extent){ { 0, 0 }, size };
	figure->is_shaped =
	    figure->thin && has_holes(maze) && mz_grid_seek(&maze->grid, &pos);
	if (!figure->is_shaped)
		return;
	figure->walls = (struct mz_extent){ size, { 0, 0 } };
	for (; mz_grid_seek(&maze->grid, &pos); pos.x++)
		(maze->graph != NULL ? include_cell : include_position)(
		    &figure->walls, figure, pos);
}

double
mz_usual_arrow(const struct mz_figure *figure)
{
	return MZ_MAX(figure->corridor + figure->wall,
	    (double)figure->width / ARROWS_ACROSS);
}

struct mz_figure
mz_bare_figure(const struct mz_maze *maze, struct mz_figure_options options)
{
	struct mz_figure figure = { .maze = maze,
		.thin = maze->graph != NULL || suits_thin_walls(maze),
		.inset = options.inset,

		.route = options.route && maze->route.known,
		.heat = options.heat,
		.floor_label =
		    options.floor_label != NULL ? options.floor_label : "Floor",
		.legend =
		    options.legend != NULL ? options.legend : MZ_DEFAULT_LEGEND,
		.start_label = options.start_label != NULL ?
		    options.start_label :
		    mz_start_symbol.label,
		.goal_label = options.goal_label != NULL ?
		    options.goal_label :
		    mz_goal_symbol.label };

	(maze->graph != NULL ? size_cells : size_squares)(&figure, options);
	if (options.doorway > 0) {
		figure.least_way = options.doorway + figure.wall;
		options.corridor = corridor_for(&figure, options.doorway);
		(maze->graph != NULL ? size_cells : size_squares)(
		    &figure, options);
	}
	figure.rim_width = MZ_MAX(figure.wall,
	    options.bold_rim ? BOLD_RIM *
		    MZ_MIN(
			figure.wall, (figure.wall + figure.corridor) / 10.0) :
			       0);
	measure_walls(&figure);
	return figure;
}

struct mz_figure
mz_figure_for(const struct mz_render *render, const struct mz_drawing *drawing)
{
	return mz_bare_figure(
	    drawing->maze, mz_figure_options(render->options, drawing));
}

bool
mz_end_stands_outside(const struct mz_figure *figure, struct mz_pos pos)
{
	unsigned side;

	if (figure->maze->graph != NULL)
		return mz_find_gap(figure->maze->graph, pos, &side);
	return figure->thin && !mz_is_cell(pos) &&
	    mz_popcount(mz_grid_ways(&figure->maze->grid, pos)) == 1;
}

static bool
gap_of_cell(const struct mz_figure *figure, struct mz_pos place,
    struct mz_side_midpoint *gap)
{
	struct mz_cell_outline outline;
	unsigned side;

	if (!mz_find_gap(figure->maze->graph, place, &side))
		return false;
	mz_plan_outline(&figure->plan, place, &outline);
	*gap = mz_side_midpoint_of(&outline, side);
	gap->middle = mz_along(
	    gap->middle, gap->inward, -mz_gap_depth(figure, place, *gap));
	return true;
}

/* Among thick walls, only the border has gaps, and they open at its outer edge.
 */
bool
mz_gap_of_end(const struct mz_figure *figure, struct mz_pos pos,
    struct mz_side_midpoint *gap)
{
	const struct mz_grid *grid = &figure->maze->grid;

	if (figure->maze->graph != NULL)
		return gap_of_cell(figure, pos, gap);
	gap->middle = mz_centre_of(figure, pos);
	if (mz_end_stands_outside(figure, pos)) {
		gap->inward =
		    mz_unit_vector(mz_lowest_bit(mz_grid_ways(grid, pos)));
		gap->middle = mz_along(
		    gap->middle, gap->inward, -mz_gap_depth(figure, pos, *gap));
		return true;
	}
	for (unsigned dir = 0; dir < MZ_DIRS && !figure->thin; dir++) {
		if (mz_grid_has(grid, mz_step(pos, dir)))
			continue;
		gap->inward = mz_unit_vector(mz_opposite(dir));
		gap->middle = mz_along(
		    gap->middle, mz_unit_vector(dir), figure->corridor / 2.0);
		return true;
	}
	return false;
}

/* The side of a cell is a wall if there is floor on either side of it. */
static bool
shows_side(const struct mz_grid *grid, struct mz_pos pos)
{
	const unsigned along = pos.x % 2 == 1 ? MZ_EAST : MZ_SOUTH;

	return mz_grid_has(grid, pos) && !mz_grid_get(grid, pos) &&
	    (mz_grid_ways(grid, pos) & mz_dirs_across(along)) != 0;
}

bool
mz_shows_wall(const struct mz_grid *grid, struct mz_pos pos)
{
	if ((pos.x + pos.y) % 2 == 1)
		return shows_side(grid, pos);
	if (mz_is_cell(pos) || mz_grid_get(grid, pos))
		return false;
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		if (shows_side(grid, mz_step(pos, dir)))
			return true;
	return false;
}

struct mz_point
mz_point_of(const struct mz_figure *figure, struct mz_pos pos, bool is_end)
{
	struct mz_side_midpoint gap;

	if (is_end && figure->thin && mz_gap_of_end(figure, pos, &gap))
		return mz_along(gap.middle, gap.inward,
		    -mz_overhang(figure) * (figure->corridor + figure->wall));
	if (figure->maze->graph != NULL)
		return mz_plan_centre(&figure->plan, pos);
	return mz_centre_of(figure, pos);
}

void
mz_figure_free(struct mz_figure *figure)
{
	mz_free(figure->symbols.items);
	mz_free(figure->rim.edges);
	mz_free(figure->rim.ranks.items);
	mz_free(figure->rim.bends);
	mz_free(figure->symbols.places);
}
