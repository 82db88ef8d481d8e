/* Draws the walls, heat, route and stairs of a maze that has a graph. */
#include "render/draw.h"

#include <stdio.h>

#include "maze/walk.h"

/* A cell's heat overlaps its neighbours by this share, so that no seam shows.
 */
#define BLEED 0.04

/* This stands for a side where the route starts or stops inside a cell. */
#define NO_SIDE MZ_MAX_SIDES

static void
trace_edge(
    struct mz_path *path, const struct mz_cell_outline *outline, unsigned edge)
{
	struct mz_point points[3];

	points[2] = mz_edge_end(outline, edge);
	if (!(outline->arcs >> edge & 1)) {
		mz_path_line(path, points[2]);
		return;
	}
	mz_arc_control_points(outline, edge, points);
	mz_path_curve(path, points);
}

static void
fill_cell(
    struct mz_path *path, const struct mz_figure *figure, struct mz_pos place)
{
	const unsigned color = mz_floor_color(figure, place);
	struct mz_cell_outline outline;

	if (color == MZ_WHITE)
		return;
	mz_path_fill_with(path, color);
	mz_plan_outline(&figure->plan, place, &outline);
	outline.arc_centre =
	    mz_towards(outline.arc_centre, outline.centre, -BLEED);
	for (unsigned i = 0; i < outline.count; i++)
		outline.corners[i] =
		    mz_towards(outline.corners[i], outline.centre, -BLEED);
	mz_path_move(path, outline.corners[0]);
	for (unsigned edge = 0; edge < outline.count; edge++)
		trace_edge(path, &outline, edge);
}

void
mz_draw_cell_heat(struct mz_path *path, const struct mz_figure *figure)
{
	for (struct mz_pos place = { 0, 0 };
	     mz_grid_seek(&figure->maze->grid, &place); place.x++)
		fill_cell(path, figure, place);
}

static void
stroke_cell(
    struct mz_path *path, const struct mz_figure *figure, struct mz_pos place)
{
	struct mz_cell_outline outline;
	bool drew_last = false; /* if so, the pen is at this edge */

	mz_plan_outline(&figure->plan, place, &outline);
	for (unsigned edge = 0; edge < outline.count; edge++) {
		const bool is_drawn = mz_draws_wall(
		    figure->maze->graph, place, outline.sides[edge]);

		if (is_drawn && !drew_last)
			mz_path_move(path, outline.corners[edge]);
		if (is_drawn)
			trace_edge(path, &outline, edge);
		drew_last = is_drawn;
	}
}

void
mz_draw_cell_walls(struct mz_path *path, const struct mz_figure *figure)
{
	const bool round =
	    !(figure->maze->graph->tiling->traits & MZ_HAS_SQUARES);

	mz_path_use(path, (struct mz_pen){ MZ_BLACK, figure->wall, round });
	for (struct mz_pos place = { 0, 0 };
	     mz_grid_seek(&figure->maze->grid, &place); place.x++)
		stroke_cell(path, figure, place);
}

/* The route crosses each side at a right angle, so that it is smooth from cell
 * to cell. A doorway whose `inward` is zero stands for the middle of the cell.
 */
static void
curve_between(struct mz_path *path, struct mz_point centre,
    struct mz_side_midpoint from, struct mz_side_midpoint to)
{
	const struct mz_point points[] = {
		mz_along(from.middle, from.inward,
		    MZ_ARC_HANDLE * mz_span(from.middle, centre)),
		mz_along(to.middle, to.inward,
		    MZ_ARC_HANDLE * mz_span(to.middle, centre)),
		to.middle
	};

	mz_path_allow_break(path);
	mz_path_curve(path, points);
}

/* Under a bridge the route is hidden. */
static void
pass_under(struct mz_path *path, const struct mz_figure *figure,
    struct mz_point centre, struct mz_side_midpoint from,
    struct mz_side_midpoint to)
{
	const double hidden =
	    (mz_inset_width(figure) + mz_route_width(figure)) / 2 +
	    figure->wall;

	mz_path_line(path, mz_along(centre, from.inward, -hidden));
	mz_path_move(path, mz_along(centre, to.inward, -hidden));
	mz_path_line(path, to.middle);
}

/* Stairs, and the ends of a route that has no gap, are in the middle. */
static struct mz_side_midpoint
way_through(const struct mz_graph *graph, const struct mz_cell_outline *outline,
    unsigned side)
{
	if (side >= mz_side_up(graph))
		return (struct mz_side_midpoint){ .middle = outline->centre };
	return mz_side_midpoint_of(outline, side);
}

static unsigned
gap_or_middle(const struct mz_graph *graph, uint64_t node)
{
	unsigned side;

	return mz_find_gap(graph, mz_pos_of(node), &side) ? side : NO_SIDE;
}

/* A smooth curve would stop short of a pickup, or of where a walk turns back.
 */
static bool
visits_middle(
    const struct mz_figure *figure, uint64_t node, unsigned in, unsigned out)
{
	return in == out || mz_node_set_has(&figure->maze->pickups, node);
}

/* Where the route leaves one edge of the picture for another, it runs on a
 * little way outside each. */
static void
draw_visit(struct mz_path *path, const struct mz_figure *figure, uint64_t node,
    unsigned in, unsigned out)
{
	const struct mz_graph *graph = figure->maze->graph;
	const struct mz_pos place = mz_pos_of(node);
	const double beyond = -0.5 * figure->corridor;
	struct mz_cell_outline outline;
	struct mz_side_midpoint from, to;
	struct mz_neighbor next;

	mz_plan_outline(&figure->plan, place, &outline);
	from = way_through(graph, &outline, in);
	to = way_through(graph, &outline, out);
	if (in >= mz_side_up(graph) ||
	    mz_look_across(graph, place, in, &next) != MZ_NEXT_CELL) {
		mz_path_move(path, mz_along(from.middle, from.inward, beyond));
		mz_path_line(path, from.middle);
	}
	if (mz_is_under(graph, place)) {
		pass_under(path, figure, outline.centre, from, to);
	} else if (visits_middle(figure, node, in, out)) {
		const struct mz_side_midpoint middle = { .middle =
							     outline.centre };

		curve_between(path, outline.centre, from, middle);
		curve_between(path, outline.centre, middle, to);
	} else {
		curve_between(path, outline.centre, from, to);
	}
	if (out < mz_side_up(graph) &&
	    mz_look_across(graph, place, out, &next) != MZ_NEXT_CELL)
		mz_path_line(path, mz_along(to.middle, to.inward, beyond));
}

void
mz_draw_cell_route(struct mz_path *path, const struct mz_figure *figure)
{
	const struct mz_maze *maze = figure->maze;
	const struct mz_route *route = &maze->route;
	struct mz_move move = { .to = maze->start,
		.back = (uint8_t)gap_or_middle(maze->graph, maze->start) };

	mz_path_use(path,
	    (struct mz_pen){ MZ_ROUTE_COLOR, mz_route_width(figure), true });
	for (uint64_t step = 0; step < route->steps; step++) {
		const unsigned side = mz_route_side(route, step);

		draw_visit(path, figure, move.to, move.back, side);
		mz_move_through(maze, move.to, side, &move);
	}
	draw_visit(path, figure, move.to, move.back,
	    route->unfinished ? NO_SIDE : gap_or_middle(maze->graph, move.to));
}

/* Stairs are a chevron that points their way, on a disc whose colour only
 * helps. `down` is 1 or -1. */
static void
draw_chevron(struct mz_path *path, struct mz_point at, double size, double down,
    bool has_disc)
{
	if (has_disc) {
		mz_path_use(path,
		    (struct mz_pen){ down > 0 ? MZ_DOOR_COLOR : MZ_GUIDE_COLOR,
			3 * size, true });
		mz_path_dot(path, at);
	}
	mz_path_use(path, (struct mz_pen){ MZ_BLACK, size / 3, true });
	mz_path_move(
	    path, (struct mz_point){ at.x - size, at.y - down * size * 0.25 });
	mz_path_line(
	    path, (struct mz_point){ at.x, at.y + down * size * 0.85 });
	mz_path_line(
	    path, (struct mz_point){ at.x + size, at.y - down * size * 0.25 });
}

static bool
holds_end(const struct mz_figure *figure, struct mz_pos place)
{
	const struct mz_maze *maze = figure->maze;
	const uint64_t node = mz_node_at(place);

	return !mz_end_stands_outside(figure, place) &&
	    ((maze->has_start && node == maze->start) ||
		mz_is_goal(maze, node));
}

/* Where an end stands on the stairs, they are drawn small, at its upper or
 * lower right. Other stairs have a disc only if it would hide nothing: neither
 * a pickup nor the stairs that go the other way. */
static void
draw_stairs(
    struct mz_path *path, const struct mz_figure *figure, struct mz_pos place)
{
	const struct mz_graph *graph = figure->maze->graph;
	const unsigned stairs =
	    mz_open_sides(graph, place) >> mz_side_up(graph);
	const double corridor = figure->corridor;
	const bool is_badge = stairs != 0 && holds_end(figure, place);
	const bool is_alone = stairs != 3 &&
	    !mz_node_set_has(&figure->maze->pickups, mz_node_at(place));

	for (unsigned i = 0; i < 2; i++) {
		const double down = i == 0 ? -1 : 1;

		if (stairs >> i & 1)
			draw_chevron(path,
			    mz_along(mz_plan_centre(&figure->plan, place),
				(struct mz_point){ 1, down },
				is_badge ? 0.36 * corridor : 0),
			    corridor * (is_badge ? 0.17 : 0.28), down,
			    is_badge || is_alone);
	}
}

/* A label may grow a little to be legible, and is otherwise left out. */
static void
label_floors(struct mz_canvas *canvas, const struct mz_figure *figure)
{
	const double usual = mz_floor_label_size(figure);
	const double size = MZ_MAX(usual, figure->least_font_size);
	const struct mz_point middle = { figure->plan.floor_size.x / 2,
		size * 0.8 };

	if (*figure->floor_label == '\0' || size > 1.8 * usual)
		return;
	for (uint32_t floor = 0; floor < figure->maze->graph->floors; floor++) {
		char words[MZ_LONGEST_LABEL + 16];

		snprintf(words, sizeof words, "%s %lu", figure->floor_label,
		    (unsigned long)floor);
		canvas->label(canvas,
		    mz_along(mz_floor_corner(&figure->plan, floor), middle, 1),
		    size, mz_text_of(words));
	}
}

void
mz_draw_floors(struct mz_path *path, const struct mz_figure *figure)
{
	const struct mz_maze *maze = figure->maze;
	const struct mz_graph *graph = maze->graph;

	if (graph->floors == 1)
		return;
	for (struct mz_pos place = { 0, 0 }; mz_grid_seek(&maze->grid, &place);
	     place.x++)
		draw_stairs(path, figure, place);
	mz_path_end(path);
	label_floors(path->canvas, figure);
}
