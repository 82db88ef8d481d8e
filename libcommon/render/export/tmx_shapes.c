/* The walls, rooms and route of a Tiled map whose cells are not squares. */
#include "base/number.h"
#include "render/export/tmx.h"

/* A polyline or a polygon, whose points count from its first. */
struct shape {
	struct mz_tmx *map;
	const char *type, *tag;
	bool is_begun;
	struct mz_point origin;
};

/* Floors lie on top of one another, so this is the same on each. */
static void
outline_of(const struct mz_tmx *map, struct mz_pos place,
    struct mz_cell_outline *outline)
{
	place.y %= map->maze->graph->height;
	mz_plan_outline(&map->plan, place, outline);
}

struct mz_point
mz_tmx_middle(const struct mz_tmx *map, struct mz_pos place, unsigned side)
{
	struct mz_cell_outline outline;

	outline_of(map, place, &outline);
	if (side >= mz_side_up(map->maze->graph))
		return outline.centre;
	return mz_side_midpoint_of(&outline, side).middle;
}

void
mz_begin_tmx_object(struct mz_tmx *map, uint64_t id, const char *name,
    const char *type, struct mz_point at)
{
	struct mz_sink *out = map->out;

	mz_puts(out, "  <object id=\"");
	mz_put_uint(out, id);
	mz_puts(out, *name != '\0' ? "\" name=\"" : "");
	mz_puts(out, name);
	mz_puts(out, "\" type=\"");
	mz_puts(out, type);
	mz_putc(out, '"');
	mz_put_xml_number(out, "x", at.x);
	mz_put_xml_number(out, "y", at.y);
}

static void
add_point(struct shape *shape, struct mz_point at)
{
	struct mz_tmx *map = shape->map;

	/* Rounding first makes shapes meet exactly. */
	at = (struct mz_point){ rint(4 * at.x) / 4, rint(4 * at.y) / 4 };
	if (shape->is_begun) {
		mz_putc(map->out, ' ');
		mz_put_decimal(map->out, at.x - shape->origin.x);
		mz_putc(map->out, ',');
		mz_put_decimal(map->out, at.y - shape->origin.y);
		return;
	}
	shape->is_begun = true;
	shape->origin = at;
	mz_begin_tmx_object(map, ++map->last_id, "", shape->type, at);
	mz_puts(map->out, "><");
	mz_puts(map->out, shape->tag);
	mz_puts(map->out, " points=\"0,0");
}

static void
end_shape(struct shape *shape)
{
	if (shape->is_begun)
		mz_puts(shape->map->out, "\"/></object>\n");
	shape->is_begun = false;
}

/* A polygon leaves out the point that would close it. */
static void
add_edge(struct shape *shape, const struct mz_cell_outline *outline,
    unsigned edge, bool closes)
{
	struct mz_point points[MZ_ARC_PIECES];
	const unsigned count = mz_flatten_edge(outline, edge, points);

	if (!shape->is_begun)
		add_point(shape, outline->corners[edge]);
	for (unsigned i = 0; i < count - closes; i++)
		add_point(shape, points[i]);
}

/* Each passage of a crossing has two walls that hold for it alone. */
static void
put_walls_of(struct mz_tmx *map, struct mz_pos place)
{
	const struct mz_graph *graph = map->maze->graph;
	const bool is_under = mz_is_under(graph, place),
		   is_woven = is_under || mz_is_crossing(graph, place);
	struct shape wall = { .map = map,
		.type = !is_woven ? "wall" :
		    is_under	  ? "underpass" :
				    "bridge",
		.tag = "polyline" };
	struct mz_cell_outline outline;

	outline_of(map, place, &outline);
	for (unsigned edge = 0; edge < outline.count; edge++) {
		const unsigned side = outline.sides[edge];

		if (is_woven ? !(mz_open_sides(graph, place) >> side & 1) :
			       mz_draws_wall(graph, place, side))
			add_edge(&wall, &outline, edge, false);
		else
			end_shape(&wall);
	}
	end_shape(&wall);
}

void
mz_put_tmx_walls(struct mz_tmx *map)
{
	const struct mz_graph *graph = map->maze->graph;

	for (struct mz_pos place = { 0, map->floor * graph->height };
	     place.y < (map->floor + 1) * graph->height; place.y++)
		for (place.x = 0; place.x < graph->columns; place.x++)
			if (mz_has_cell(graph, place))
				put_walls_of(map, place);
}

static void
add_middle(struct shape *line, uint64_t node, unsigned side)
{
	if (mz_is_on_floor(line->map, node))
		add_point(
		    line, mz_tmx_middle(line->map, mz_pos_of(node), side));
}

/* The line breaks at stairs, and where it wraps. */
void
mz_put_tmx_route(struct mz_tmx *map)
{
	const struct mz_maze *maze = map->maze;
	struct shape line = { .map = map, .type = "route", .tag = "polyline" };
	uint64_t node = maze->start;

	add_middle(&line, node, MZ_MAX_SIDES);
	for (uint64_t step = 0; step < maze->route.steps; step++) {
		const unsigned side = mz_route_side(&maze->route, step);
		struct mz_neighbor next = { 0 };
		const enum mz_across across =
		    mz_look_across(maze->graph, mz_pos_of(node), side, &next);

		add_middle(&line, node, side);
		node = mz_node_at(next.place);
		if (across == MZ_WRAPPED_CELL ||
		    side >= mz_side_up(maze->graph)) {
			end_shape(&line);
			add_middle(&line, node, next.back);
		}
		add_middle(&line, node, MZ_MAX_SIDES);
	}
	end_shape(&line);
}

static bool
leads_inside(const struct mz_graph *graph, const struct mz_node_set *cells,
    struct mz_cell_edge at, struct mz_neighbor *next)
{
	return mz_look_across(graph, at.place, at.side, next) == MZ_NEXT_CELL &&
	    mz_node_set_has(cells, mz_node_at(next->place));
}

/* Finds an edge of a room that has no cell of the room beyond it. */
static struct mz_cell_edge
find_border(const struct mz_graph *graph, struct mz_room room,
    const struct mz_node_set *cells)
{
	struct mz_cell_edge at = { 0 };
	struct mz_neighbor next;

	for (size_t i = 0; i < room.count * MZ_MAX_CORNERS; i++) {
		at = mz_edge_after(
		    graph, mz_pos_of(room.nodes[i / MZ_MAX_CORNERS]), at.side);
		if (!leads_inside(graph, cells, at, &next))
			break;
	}
	return at;
}

/* Returns the next such edge, clockwise. */
static struct mz_cell_edge
follow_border(const struct mz_graph *graph, const struct mz_node_set *cells,
    struct mz_cell_edge at)
{
	struct mz_neighbor next;

	at = mz_edge_after(graph, at.place, at.side);
	for (unsigned turn = 0;
	     turn < MZ_MAX_CORNERS && leads_inside(graph, cells, at, &next);
	     turn++)
		at = mz_edge_after(graph, next.place, next.back);
	return at;
}

/* The walk has a limit, since it may not close round a room that was edited to
 * have a crossing in it. */
void
mz_put_tmx_room(
    struct mz_tmx *map, struct mz_room room, struct mz_node_set *cells)
{
	const struct mz_graph *graph = map->maze->graph;
	struct shape polygon = { .map = map, .type = "room", .tag = "polygon" };
	struct mz_cell_edge at, first;
	bool closes = false;

	for (size_t i = 0; i < room.count; i++)
		mz_node_set_add(cells, room.nodes[i]);
	first = at = find_border(graph, room, cells);
	for (size_t i = 0; !closes && i < room.count * MZ_MAX_CORNERS; i++) {
		const unsigned edge = at.edge;
		struct mz_cell_outline outline;

		outline_of(map, at.place, &outline);
		at = follow_border(graph, cells, at);
		closes = mz_pos_equals(at.place, first.place) &&
		    at.edge == first.edge;
		add_edge(&polygon, &outline, edge, closes);
	}
	end_shape(&polygon);
	for (size_t i = 0; i < room.count; i++)
		mz_node_set_remove(cells, room.nodes[i]);
}
