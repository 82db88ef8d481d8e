/* Draws the walls, heat, route and links of a maze that has a graph. */
#include "render/draw.h"

#include <stdio.h>

#include "maze/walk.h"
#include "render/rim.h"

/* A cell's heat overlaps its neighbours by this share, so that no seam shows.
 */
#define BLEED 0.04

/* As a share of the route's. */
#define UNDERPASS_WIDTH 0.35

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
trace_bends(struct mz_path *path, const struct mz_rim *rim,
    const struct mz_rim_edge *edge)
{
	for (size_t i = 0; i < edge->bend_count; i++)
		mz_path_line(path, rim->bends[edge->first_bend + i]);
	mz_path_line(path, edge->end);
}

void
mz_trace_cell(
    struct mz_path *path, const struct mz_figure *figure, struct mz_pos place)
{
	const struct mz_rim_edge *last = NULL;
	struct mz_cell_outline outline;

	mz_cell_on_page(figure, place, &outline);
	outline.arc_centre =
	    mz_towards(outline.arc_centre, outline.centre, -BLEED);
	for (unsigned i = 0; i < outline.count; i++)
		outline.corners[i] =
		    mz_towards(outline.corners[i], outline.centre, -BLEED);
	for (unsigned edge = 0; edge < outline.count; edge++) {
		const struct mz_rim_edge *rim =
		    mz_find_rim_edge(figure, place, edge);

		if (edge == 0 || (rim == NULL) != (last == NULL))
			(edge == 0 ? mz_path_move : mz_path_line)(path,
			    rim != NULL ? rim->start : outline.corners[edge]);
		if (rim != NULL)
			trace_bends(path, &figure->rim, rim);
		else
			trace_edge(path, &outline, edge);
		last = rim;
	}
}

void
mz_draw_cell_heat(struct mz_path *path, const struct mz_figure *figure)
{
	for (struct mz_pos place = { 0, 0 }; mz_seek_cell(figure->maze, &place);
	     place.x++) {
		if (mz_floor_color(figure, place) == MZ_WHITE)
			continue;
		mz_path_fill_with(path, mz_floor_color(figure, place));
		mz_trace_cell(path, figure, place);
	}
}

void
mz_draw_rim(struct mz_path *path, const struct mz_figure *figure)
{
	const struct mz_rim_edge *const edges = figure->rim.edges;

	for (size_t i = 0; i < figure->rim.count; i++) {
		if (!edges[i].has_wall ||
		    mz_span(edges[i].to, edges[i].end) == 0)
			continue;
		mz_path_move(path, edges[i].to);
		mz_path_line(path, edges[i].end);
	}
	mz_path_use(
	    path, (struct mz_pen){ path->pen.color, figure->rim_width, true });
	for (size_t i = 0; i < figure->rim.count; i++) {
		if (edges[i].is_gap)
			continue;
		mz_path_move(path, edges[i].start);
		trace_bends(path, &figure->rim, &edges[i]);
	}
}

static void
stroke_cell(
    struct mz_path *path, const struct mz_figure *figure, struct mz_pos place)
{
	struct mz_cell_outline outline;
	bool drew_last = false; /* if so, the pen is at this edge */

	mz_plan_outline(&figure->plan, place, &outline);
	for (unsigned edge = 0; edge < outline.count; edge++) {
		const bool is_drawn = mz_draws_wall(figure->maze->graph, place,
					  outline.sides[edge]) &&
		    mz_find_rim_edge(figure, place, edge) == NULL;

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
	const bool round = figure->is_fitted ||
	    !(figure->maze->graph->tiling->traits & MZ_HAS_SQUARES);

	mz_path_use(
	    path, (struct mz_pen){ MZ_WALL_COLOR, figure->wall, round });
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

/* Under a bridge the route is a thin line, which the eye can still follow. */
static void
pass_under(struct mz_path *path, const struct mz_figure *figure,
    struct mz_point centre, struct mz_side_midpoint from,
    struct mz_side_midpoint to)
{
	const struct mz_pen pen = path->pen;
	const double hidden =
	    (mz_inset_width(figure) + mz_route_width(figure)) / 2 +
	    figure->wall;

	mz_path_line(path, mz_along(centre, from.inward, -hidden));
	mz_path_use(path,
	    (struct mz_pen){ pen.color, pen.width * UNDERPASS_WIDTH, true });
	mz_path_move(path, path->at);
	mz_path_line(path, mz_along(centre, to.inward, -hidden));
	mz_path_use(path, pen);
	mz_path_move(path, path->at);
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

/* A smooth curve would miss a pickup, a door or a box, and stop short of where
 * a walk turns back.
 */
static bool
visits_middle(
    const struct mz_figure *figure, uint64_t node, unsigned in, unsigned out)
{
	return in == out || mz_node_set_has(&figure->maze->pickups, node) ||
	    mz_has_spot(&figure->maze->quest.doors, node) ||
	    mz_has_spot(&figure->maze->quest.boxes, node);
}

/* Returns where the route stops outside a side: at the end that stands in a
 * gap, or short of the letters at the mouth of a wrapped passage. */
static struct mz_point
beyond(const struct mz_figure *figure, struct mz_pos place,
    struct mz_side_midpoint side, enum mz_across across)
{
	return mz_along(side.middle, side.inward,
	    figure->corridor *
		    (across == MZ_WRAPPED_CELL ? -0.1 : -mz_overhang(figure)) -
		mz_gap_depth(figure, place, side));
}

static void
draw_visit(struct mz_path *path, const struct mz_figure *figure, uint64_t node,
    unsigned in, unsigned out)
{
	const struct mz_graph *graph = figure->maze->graph;
	const struct mz_pos place = mz_pos_of(node);
	struct mz_cell_outline outline;
	struct mz_side_midpoint from, to;
	struct mz_neighbor next;
	const enum mz_across behind = mz_look_across(graph, place, in, &next),
			     ahead = mz_look_across(graph, place, out, &next);

	mz_plan_outline(&figure->plan, place, &outline);
	from = way_through(graph, &outline, in);
	to = way_through(graph, &outline, out);
	if (in >= mz_side_up(graph) || behind != MZ_NEXT_CELL) {
		mz_path_move(path, beyond(figure, place, from, behind));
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
	if (out < mz_side_up(graph) && ahead != MZ_NEXT_CELL)
		mz_path_line(path, beyond(figure, place, to, ahead));
}

void
mz_draw_cell_route(struct mz_path *path, const struct mz_figure *figure)
{
	const struct mz_maze *maze = figure->maze;
	const struct mz_route *route = &maze->route;
	struct mz_move move = { .to = maze->start,
		.back = (uint8_t)gap_or_middle(maze->graph, maze->start) };

	for (uint64_t step = 0; step < route->steps; step++) {
		const unsigned side = mz_route_side(route, step);

		draw_visit(path, figure, move.to, move.back, side);
		mz_move_through(maze, move.to, side, &move);
	}
	draw_visit(path, figure, move.to, move.back,
	    route->unfinished ? NO_SIDE : gap_or_middle(maze->graph, move.to));
}

static bool
has_symbol(const struct mz_figure *figure, struct mz_pos place)
{
	const struct mz_maze *maze = figure->maze;
	const uint64_t node = mz_node_at(place);

	if ((maze->has_start && node == maze->start) || mz_is_goal(maze, node))
		return !mz_end_stands_outside(figure, place);
	return mz_count_marks(maze, node) > 0;
}

/* Stairs that share their cell, with a symbol or with more stairs, are drawn
 * small at its upper or lower right. A mouth's letters stand straight out from
 * the edge, since those of slanted sides would meet. Returns whether there is
 * room for the letters, and draws nothing if `path` is NULL. */
static bool
draw_link_end(struct mz_path *path, const struct mz_figure *figure,
    const struct mz_link *link, unsigned end)
{
	const struct mz_graph *graph = link->graph;
	const struct mz_pos place = link->places[end];
	struct mz_symbol symbol =
	    end == 0 ? mz_upstairs_symbol : mz_downstairs_symbol;
	struct mz_cell_outline outline;
	struct mz_point at;
	double radius = mz_symbol_radius(figure, &symbol);

	mz_plan_outline(&figure->plan, place, &outline);
	at = outline.centre;
	if (!link->is_stairs) {
		const struct mz_pos other = link->places[1 - end];
		const struct mz_point outwards = { (place.x > other.x + 1) -
			    (other.x > place.x + 1),
			(place.y > other.y + 1) - (other.y > place.y + 1) };

		symbol = mz_mouth_symbol;
		at = mz_along(
		    mz_side_midpoint_of(&outline, link->sides[end]).middle,
		    outwards, 0.62 * figure->corridor);
	} else if (has_symbol(figure, place) ||
	    mz_open_sides(graph, place) >> mz_side_up(graph) == 3) {
		radius *= 0.65;
		at = mz_along(at, (struct mz_point){ 1, end == 0 ? -1 : 1 },
		    1.2 * radius);
	}
	symbol.label = link->label;
	if (path != NULL)
		mz_draw_symbol(
		    path, &symbol, at, radius, figure->least_font_size);
	return mz_label_size(&symbol, radius, figure->least_font_size) > 0;
}

bool
mz_links_are_lettered(const struct mz_figure *figure)
{
	struct mz_link link = { .graph = figure->maze->graph };

	while (link.graph != NULL && mz_next_link(&link))
		for (unsigned end = 0; end < 2; end++)
			if (!draw_link_end(NULL, figure, &link, end))
				return false;
	return true;
}

/* A label may grow a little to be legible, and is otherwise left out. */
static void
label_floors(struct mz_canvas *canvas, const struct mz_figure *figure)
{
	const double pitch = figure->corridor + figure->wall;
	const double usual =
	    figure->arrow > 0 ? MZ_MIN(pitch, figure->arrow) : pitch;
	const double size = MZ_MAX(usual, figure->least_font_size);
	const struct mz_point middle = { figure->plan.floor_size.x / 2,
		size * 0.8 };

	if (*figure->floor_label == '\0' || size > 1.8 * usual)
		return;
	for (uint32_t floor = 0; floor < figure->maze->graph->floors; floor++) {
		char words[MZ_LONGEST_LABEL + 16];

		snprintf(words, sizeof words, "%s %lu", figure->floor_label,
		    floor + 1UL);
		canvas->label(canvas,
		    mz_along(mz_floor_corner(&figure->plan, floor), middle, 1),
		    size, mz_text_of(words));
	}
}

void
mz_draw_links(struct mz_path *path, const struct mz_figure *figure)
{
	struct mz_link link = { .graph = figure->maze->graph };

	while (mz_next_link(&link))
		for (unsigned end = 0; end < 2; end++)
			draw_link_end(path, figure, &link, end);
	mz_path_end(path);
	if (link.graph->floors > 1)
		label_floors(path->canvas, figure);
}
