#include "render/solid/layers.h"

#include <string.h>

#include "render/draw.h"
#include "render/rim.h"

/* With no true size, a polygon may stray this many pixels from its curve. */
#define PIXEL_TOLERANCE 0.16

/* A hole takes this share of the room that a corridor has to spare. */
#define HOLE_CLEARANCE 0.75

/* The start is a dimple this share of the ball wide, which the ball rolls out
 * of at a tilt of 20 degrees. */
#define DIMPLE_SIZE 0.35

/* The widths of a ring, the space within it and a goal's dot, as shares of a
 * corridor. */
#define RING_SIZE 0.6
#define RING_INSIDE 0.45
#define DOT_SIZE 0.25

/* A rim has this weight, so that no white stroke erases it. */
#define INDELIBLE (MZ_ERASING * MZ_ERASING)

struct plan {
	struct mz_figure figure;
	struct mz_edge_set edges;
	double scale, millimetre; /* the units in a pixel, and in that */
	double tolerance, growth; /* in units; the growth is half the kerf */
	struct mz_vertex_box
	    box; /* that the figure's walls lie in, once grown */
};

static inline struct mz_vertex
vertex_of(const struct plan *plan, struct mz_point point)
{
	return mz_vertex_near(
	    mz_along((struct mz_point){ 0, 0 }, point, plan->scale));
}

static inline bool
is_wall(const struct mz_figure *figure, struct mz_pos pos)
{
	const struct mz_grid *grid = &figure->maze->grid;

	return mz_grid_has(grid, pos) &&
	    (figure->thin ? mz_shows_wall(grid, pos) : !mz_grid_get(grid, pos));
}

/* Every contour has an edge that runs east, along the top of a position. Those
 * that have been followed are noted in `traced`. Positions that meet only at a
 * corner are kept apart. */
static bool
follow_squares(const struct plan *plan, struct mz_grid *traced,
    struct mz_pos first, struct mz_region *out)
{
	const struct mz_figure *figure = &plan->figure;
	struct mz_pos corner = first;
	unsigned way = MZ_EAST, last_way = MZ_DIRS;

	do {
		const unsigned left = (way + MZ_DIRS - 1) % MZ_DIRS;

		if (way != last_way &&
		    !MZ_APPEND(out->points, out->count, out->cap,
			plan->edges.err,
			vertex_of(plan, mz_corner_of(figure, corner))))
			return false;
		if (way == MZ_EAST)
			mz_grid_set(traced, corner);
		last_way = way;
		corner = mz_step(corner, way);
		if (!is_wall(figure, mz_right_of_edge(corner, way)))
			way = (way + 1) % MZ_DIRS;
		else if (is_wall(figure, mz_right_of_edge(corner, left)))
			way = left;
	} while (way != MZ_EAST || !mz_pos_equals(corner, first));
	return mz_list_push(&out->ends, out->count, plan->edges.err);
}

static void
trace_squares(const struct plan *plan, struct mz_region *out)
{
	const struct mz_grid *grid = &plan->figure.maze->grid;
	struct mz_grid traced = { 0 };
	bool ok =
	    mz_grid_init(&traced, grid->width, grid->height, plan->edges.err);

	for (struct mz_pos pos = { 0, 0 }; ok && pos.y < grid->height; pos.y++)
		for (pos.x = 0; ok && pos.x < grid->width; pos.x++)
			if (!mz_grid_get(&traced, pos) &&
			    is_wall(&plan->figure, pos) &&
			    !is_wall(&plan->figure, mz_step(pos, MZ_NORTH)))
				ok = follow_squares(plan, &traced, pos, out);
	mz_grid_free(&traced);
}

/* Whether the walls are whole positions. Tracing those is faster than a union,
 * and needs far less memory. */
static bool
is_traced(const struct mz_figure *figure)
{
	return figure->maze->graph == NULL && !figure->inset &&
	    !figure->is_fitted;
}

static void
add_walls(struct plan *plan)
{
	struct mz_offsetter offsetter = { mz_offsetter_canvas, &plan->edges,
		plan->scale, plan->tolerance, plan->growth,
		.strokes.err = plan->edges.err };
	struct mz_region squares = { 0 };

	if (is_traced(&plan->figure))
		trace_squares(plan, &squares);
	else
		mz_draw_walls(&(struct mz_path){ .canvas = &offsetter.canvas },
		    &plan->figure);
	mz_finish_strokes(&offsetter);
	mz_add_region(&plan->edges, &squares,
	    (struct mz_offset){ .radius = plan->growth, .weight = 1 });
	mz_region_free(&squares);
}

static struct mz_vertex_box
box_with_region(struct mz_vertex_box box, const struct mz_region *region)
{
	for (size_t i = 0; i < region->count; i++)
		box = mz_box_with(box, region->points[i]);
	return box;
}

static void
add_box(
    struct plan *plan, struct mz_vertex_box box, double margin, int32_t weight)
{
	const struct mz_vertex corners[] = { box.min, { box.max.x, box.min.y },
		box.max, { box.min.x, box.max.y } };

	mz_add_offset(&plan->edges, corners, MZ_COUNT(corners),
	    (struct mz_offset){ .radius = margin, .weight = weight });
}

/* Adds a disc at an end. One that is in the line of a thin wall moves to a cell
 * beside it. This returns false, and adds nothing, if the end is walled up. */
static bool
add_disc(struct plan *plan, uint64_t end, double width, int32_t weight)
{
	const struct mz_figure *figure = &plan->figure;
	const struct mz_grid *grid = &figure->maze->grid;
	const struct mz_pos pos = mz_pos_of(end);
	struct mz_pos cell = pos;

	if (figure->maze->graph == NULL && figure->thin) {
		cell = (struct mz_pos){ MZ_MIN(pos.x | 1, grid->width - 2),
			MZ_MIN(pos.y | 1, grid->height - 2) };
		if (!mz_grid_get(grid, cell))
			cell =
			    (struct mz_pos){ (pos.x - 1) | 1, (pos.y - 1) | 1 };
	}
	if (!mz_grid_has(grid, cell) || !mz_grid_get(grid, cell))
		return false;
	mz_add_dot(&plan->edges,
	    vertex_of(plan, mz_point_of(figure, cell, false)),
	    (struct mz_offset){ width / 2, plan->tolerance, weight, false });
	return true;
}

static void
add_ball_disc(struct plan *plan, uint64_t end, double width, int32_t weight)
{
	if (!add_disc(plan, end, width, weight))
		mz_refuse(plan->edges.err,
		    "a ball cannot start or end in a wall: give --start and "
		    "--goal");
}

/* A goal's ring has a dot in it. Among thick walls, an end may be in a position
 * that is only as wide as a wall. */
static void
make_rings(struct plan *plan, const struct mz_render_options *options,
    struct mz_region *rings)
{
	const struct mz_figure *figure = &plan->figure;
	const double room = plan->scale *
	    (figure->thin ? figure->corridor :
			    MZ_MIN(figure->corridor, figure->wall));

	for (size_t i = 0; i < mz_end_count(figure->maze); i++) {
		const struct mz_end end = mz_end_at(figure->maze, i);

		if (!end.is_start && options->solid.ball > 0)
			continue;
		add_disc(plan, end.node, RING_SIZE * room, 1);
		add_disc(plan, end.node, RING_INSIDE * room, -1);
		if (!end.is_start)
			add_disc(plan, end.node, DOT_SIZE * room, 1);
	}
	mz_trace_union(&plan->edges, rings);
}

/* These close every gap in the outer wall, in a copy of the maze's own walls.
 */
static void
close_positions(struct mz_grid *grid, const struct mz_figure *figure)
{
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(grid, &pos); pos.x++)
		if (mz_grid_on_border(grid, pos) ||
		    mz_end_stands_outside(figure, pos))
			mz_grid_clear(grid, pos);
}

static void
close_sides(uint16_t *open, const struct mz_maze *maze)
{
	const struct mz_graph *graph = maze->graph;
	struct mz_neighbor next;

	memcpy(open, graph->open, mz_slot_count(graph) * sizeof *open);
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(&maze->grid, &pos);
	     pos.x++)
		for (unsigned side = 0; side < mz_side_up(graph); side++)
			if (mz_look_across(graph, pos, side, &next) !=
			    MZ_NEXT_CELL)
				open[mz_slot_of(graph, pos)] &=
				    (uint16_t) ~(1U << side);
}

/* Replaces the edges with the outer contours of their union, and returns how
 * many contours that had. */
static size_t
fill_holes(struct mz_edge_set *edges)
{
	struct mz_region region = { 0 };
	size_t count;

	mz_trace_union(edges, &region);
	mz_add_region(edges, &region,
	    (struct mz_offset){ .weight = 1, .skips_holes = true });
	count = region.ends.count;
	mz_region_free(&region);
	return count;
}

/* The base is all that lies within the closed walls. If that is in pieces, or
 * the walls are thick and so may have no rim, it is a rectangle. */
static void
add_base(struct plan *plan, const struct mz_region *walls)
{
	const struct mz_graph *graph = plan->figure.maze->graph;

	plan->figure.inset = false;
	add_walls(plan);
	mz_add_region(&plan->edges, walls, (struct mz_offset){ .weight = 1 });
	fill_holes(&plan->edges);
	if (fill_holes(&plan->edges) != (graph != NULL ? graph->floors : 1) ||
	    !plan->figure.thin) {
		add_box(plan, box_with_region(plan->box, walls), 0, 1);
		fill_holes(&plan->edges);
	}
}

static void
make_walls(struct plan *plan, double rim, struct mz_region *walls)
{
	if (is_traced(&plan->figure) && plan->growth + rim == 0) {
		trace_squares(plan, walls);
		return;
	}
	add_walls(plan);
	if (rim > 0) {
		add_box(plan, plan->box, rim, INDELIBLE);
		add_box(plan, plan->box, -2 * plan->growth, -INDELIBLE);
	}
	mz_trace_union(&plan->edges, walls);
}

/* A maze with thick walls gets a frame for a rim, since its border may be part
 * of the way through. */
static void
make_for_ball(struct plan *plan, const struct mz_render_options *options,
    struct mz_layers *layers)
{
	const struct mz_maze *maze = plan->figure.maze;
	const double ball = options->solid.ball * plan->millimetre;
	const double corridor =
	    fmin((double)options->corridor_width * plan->scale,
		mz_corridor_for(options->solid.ball) * plan->millimetre);
	const double hole =
	    ball + HOLE_CLEARANCE * (corridor - ball) - 2 * plan->growth;
	const double rim = (double)options->wall_width * plan->scale;

	make_walls(plan, plan->figure.thin ? 0 : rim, &layers->walls);
	add_ball_disc(plan, maze->start, DIMPLE_SIZE * ball, 1);
	mz_trace_union(&plan->edges, &layers->start);
	add_base(plan, &layers->walls);
	for (size_t i = 0; i < maze->goals.count; i++)
		add_ball_disc(plan, maze->goals.items[i], hole, MZ_ERASING);
}

/* The closed maze borrows all but its walls, and is drawn in the same figure so
 * that it has the same size. */
static void
make_with_base(struct plan *plan, const struct mz_render_options *options,
    struct mz_layers *layers)
{
	const struct mz_maze *maze = plan->figure.maze;
	struct mz_error *err = plan->edges.err;
	struct mz_maze closed = *maze;
	struct mz_graph graph = { 0 };
	struct mz_grid grid = { 0 };

	if (maze->graph != NULL) {
		graph = *maze->graph;
		graph.open =
		    mz_alloc(mz_slot_count(&graph), sizeof *graph.open, err);
		if (graph.open != NULL)
			close_sides(graph.open, maze);
		plan->figure.plan.graph = closed.graph = &graph;
	} else if (plan->figure.thin && mz_grid_copy(&grid, &maze->grid, err)) {
		close_positions(&grid, &plan->figure);
		closed.grid = grid;
	}
	plan->figure.maze = &closed;
	if (err->status == MZ_OK)
		mz_fit_rim(&plan->figure, err);
	if (err->status == MZ_OK && options->solid.ball > 0)
		make_for_ball(plan, options, layers);
	else if (err->status == MZ_OK)
		add_base(plan, &layers->walls);
	mz_trace_union(&plan->edges, &layers->base);
	plan->figure.maze = maze;
	plan->figure.plan.graph = maze->graph;
	mz_free(graph.open);
	mz_grid_free(&grid);
}

static bool
check_plan(const struct plan *plan, const struct mz_layers *layers, double ball)
{
	const struct mz_figure *figure = &plan->figure;
	const struct mz_graph *graph = figure->maze->graph;
	const double side = (double)MZ_MAX(figure->width, figure->height) +
	    2.0 * (figure->wall + figure->corridor); /* with any stubs */
	struct mz_error *err = plan->edges.err;

	if (graph != NULL && graph->tiling->traits & MZ_HAS_CROSSINGS)
		return mz_refuse(err,
		    "a weave cannot be cut or printed, since its passages run "
		    "under one another: use another --grid");
	if (ball > 0 && graph != NULL && mz_is_layered(graph))
		return mz_refuse(err,
		    "a ball cannot take stairs or wrapped passages: make the "
		    "maze without --floors and --wrap");
	if (side * plan->scale > layers->longest)
		return mz_refuse(err,
		    "this maze would be over %.0f metres across: give a "
		    "smaller --corridor-width",
		    layers->longest / plan->millimetre / 1000);
	if (8 * plan->growth > figure->corridor * plan->scale)
		return mz_fail(err, MZ_USAGE,
		    "--kerf is at most a quarter of a corridor's width");
	return ball == 0 || mz_maze_need_ends(figure->maze, err);
}

bool
mz_make_layers(struct mz_layers *layers, const struct mz_render *render,
    const struct mz_drawing *drawing)
{
	const struct mz_render_options *options = render->options;
	const bool has_size = options->pixel_size > 0;
	struct plan plan = { .figure = mz_figure_for(render, drawing),
		.edges.err = render->err,
		.scale = layers->units * (has_size ? options->pixel_size : 1),
		.millimetre = layers->units / (has_size ? 1 : MZ_PIXEL_SIZE) };
	const struct mz_region *outermost =
	    layers->has_base ? &layers->base : &layers->walls;
	struct mz_point margin;
	bool is_tight;

	plan.figure.heat = NULL;
	plan.figure.rim_width = plan.figure.wall;
	plan.tolerance =
	    layers->units * (has_size ? MZ_CURVE_TOLERANCE : PIXEL_TOLERANCE);
	plan.growth = options->solid.kerf * plan.millimetre / 2;
	if (!check_plan(&plan, layers, options->solid.ball))
		return false;
	if (mz_fit_rim(&plan.figure, render->err) && options->solid.ball == 0)
		make_walls(&plan, 0, &layers->walls);
	if (layers->has_rings)
		make_rings(&plan, options, &layers->rings);
	is_tight = !is_traced(&plan.figure);
	margin.x = margin.y = plan.growth / plan.scale;
	plan.box.min =
	    vertex_of(&plan, mz_along(plan.figure.walls.min, margin, -1));
	plan.box.max =
	    vertex_of(&plan, mz_along(plan.figure.walls.max, margin, 1));
	if (layers->has_base)
		make_with_base(&plan, options, layers);
	if (is_tight && outermost->count > 0)
		plan.box.min = plan.box.max = outermost->points[0];
	layers->box = box_with_region(plan.box, outermost);
	mz_figure_free(&plan.figure);
	return render->err->status == MZ_OK;
}

void
mz_layers_free(struct mz_layers *layers)
{
	mz_region_free(&layers->walls);
	mz_region_free(&layers->base);
	mz_region_free(&layers->start);
	mz_region_free(&layers->rings);
}
