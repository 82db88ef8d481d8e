/* Every corridor is stroked in black, and then again, narrower, in the colour
 * of its floor. */
#include "render/draw.h"

struct layer {
	struct mz_path *path;
	const struct mz_figure *figure;
	bool is_floor;
};

/* Strokes a single point, which shows as the pen's two caps. */
static void
stroke_dot(struct mz_path *path, struct mz_point at)
{
	mz_path_move(path, at);
	mz_path_line(path, (struct mz_point){ at.x + MZ_DOT_LENGTH, at.y });
}

static void
choose_pen(const struct layer *layer, struct mz_pos pos)
{
	const struct mz_figure *figure = layer->figure;
	const struct mz_graph *graph = figure->maze->graph;
	const struct mz_pen pen = {
		layer->is_floor ? mz_floor_color(figure, pos) : MZ_WALL_COLOR,
		mz_inset_width(figure) +
		    (layer->is_floor ? -1 : 1) * mz_inset_wall(figure),
		graph != NULL && !(graph->tiling->traits & MZ_HAS_SQUARES)
	};

	if (pen.color != layer->path->pen.color ||
	    pen.width != layer->path->pen.width)
		mz_path_use(layer->path, pen);
}

/* At a gap, the floor's stroke runs this much further than the black one, to
 * cut its cap open. A floor in colour would show, so it goes no further than it
 * must. */
static double
overshoot(const struct layer *layer)
{
	const struct mz_path *path = layer->path;
	const bool is_flush = path->canvas->theme != NULL && !path->pen.round;

	return layer->is_floor ? mz_inset_wall(layer->figure) +
		(is_flush ? 0 : mz_inset_width(layer->figure) / 2) :
				 0;
}

static void
stroke_position(const struct layer *layer, struct mz_pos pos)
{
	const struct mz_figure *figure = layer->figure;
	const struct mz_grid *grid = &figure->maze->grid;
	const struct mz_point at = mz_point_of(figure, pos, false);
	const unsigned open = mz_grid_ways(grid, pos);

	choose_pen(layer, pos);
	if (open == 0)
		stroke_dot(layer->path, at);
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		const bool is_gap = open == 1U << mz_opposite(dir) &&
		    (!mz_grid_has(grid, mz_step(pos, dir)) ||
			mz_end_stands_outside(figure, pos));

		if (!is_gap && !(open >> dir & 1))
			continue;
		mz_path_move(layer->path, at);
		mz_path_line(layer->path,
		    is_gap ? mz_along(at, mz_unit_vector(dir),
				 overshoot(layer) + MZ_DOT_LENGTH) :
			     mz_towards(at,
				 mz_point_of(figure, mz_step(pos, dir), false),
				 0.5));
	}
}

static void
stroke_arm(const struct layer *layer, struct mz_pos place,
    const struct mz_cell_outline *outline, unsigned side)
{
	const struct mz_side_midpoint doorway =
	    mz_side_midpoint_of(outline, side);
	const double reach = mz_span(outline->centre, doorway.middle) / 2;
	const struct mz_point bend[] = { outline->centre,
		mz_along(doorway.middle, doorway.inward, reach),
		doorway.middle };
	struct mz_neighbor next;

	mz_path_move(layer->path, outline->centre);
	if (layer->path->pen.round)
		mz_path_curve(layer->path, bend);
	else
		mz_path_line(layer->path, doorway.middle);
	if (layer->is_floor &&
	    mz_look_across(layer->figure->maze->graph, place, side, &next) !=
		MZ_NEXT_CELL)
		mz_path_line(layer->path,
		    mz_along(
			doorway.middle, doorway.inward, -overshoot(layer)));
}

static void
stroke_cell(const struct layer *layer, struct mz_pos place)
{
	const struct mz_graph *graph = layer->figure->maze->graph;
	unsigned open =
	    mz_open_sides(graph, place) & ((1U << mz_side_up(graph)) - 1);
	struct mz_cell_outline outline;

	mz_plan_outline(&layer->figure->plan, place, &outline);
	choose_pen(layer, place);
	if (open == 0)
		stroke_dot(layer->path, outline.centre);
	for (; open != 0; open &= open - 1)
		stroke_arm(layer, place, &outline, mz_lowest_bit(open));
}

/* Returns the sides of a square cell that lead to the one beside it on the
 * page, be that over a crossing or under it. */
static unsigned
joined_sides(const struct mz_graph *graph, struct mz_pos place)
{
	const unsigned open = mz_open_sides(graph, place) & MZ_ALL_WAYS;
	unsigned sides = mz_is_crossing(graph, place) ? MZ_ALL_WAYS : open;
	struct mz_neighbor next;

	for (unsigned left = sides; left != 0; left &= left - 1)
		if (mz_look_across(graph, place, mz_lowest_bit(left), &next) !=
		    MZ_NEXT_CELL)
			sides -= 1U << mz_lowest_bit(left);
	return sides;
}

/* Where square cells all have one colour, a straight corridor is one stroke.
 * This draws those that begin in a cell, and returns false if the cell needs
 * more than that. */
static bool
stroke_straights(const struct layer *layer, struct mz_pos place)
{
	const struct mz_floor_plan *plan = &layer->figure->plan;
	const struct mz_graph *graph = plan->graph;
	const unsigned sides = joined_sides(graph, place);

	choose_pen(layer, place);
	for (unsigned way = MZ_EAST; way <= MZ_SOUTH; way++) {
		struct mz_pos end = place;

		if (!(sides >> way & 1) || sides >> mz_opposite(way) & 1)
			continue;
		do
			end = mz_step(end, way);
		while (joined_sides(graph, end) >> way & 1);
		mz_path_move(layer->path, mz_plan_centre(plan, place));
		mz_path_line(layer->path, mz_plan_centre(plan, end));
	}
	if (mz_is_crossing(graph, place))
		return sides == MZ_ALL_WAYS;
	return sides != 0 &&
	    sides == (mz_open_sides(graph, place) & MZ_ALL_WAYS);
}

/* A bridge's floor is laid again over the passage beneath. */
static void
draw_deck(const struct layer *floor, struct mz_pos place)
{
	choose_pen(floor, place);
	stroke_dot(floor->path, mz_plan_centre(&floor->figure->plan, place));
}

static void
draw_rails(const struct layer *floor, struct mz_pos place)
{
	const struct mz_figure *figure = floor->figure;
	const struct mz_point centre = mz_plan_centre(&figure->plan, place);
	const bool is_upright =
	    mz_open_sides(figure->maze->graph, place) >> MZ_NORTH & 1;
	const struct mz_point along = { !is_upright, is_upright },
			      across = { along.y, along.x };
	const double half = mz_inset_width(figure) / 2;

	for (int sign = -1; sign <= 1; sign += 2) {
		const struct mz_point middle =
		    mz_along(centre, across, sign * half);

		mz_path_move(floor->path, mz_along(middle, along, -half));
		mz_path_line(floor->path, mz_along(middle, along, half));
	}
}

static void
draw_layer(const struct layer *layer)
{
	const struct mz_maze *maze = layer->figure->maze;
	const bool has_straights = maze->graph != NULL &&
	    maze->graph->tiling->traits & MZ_HAS_SQUARES &&
	    !(layer->is_floor && layer->figure->heat != NULL);

	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(&maze->grid, &pos);
	     pos.x++) {
		if (maze->graph == NULL) {
			stroke_position(layer, pos);
			continue;
		}
		if (has_straights && stroke_straights(layer, pos))
			continue;
		if (mz_is_crossing(maze->graph, pos))
			stroke_cell(layer, mz_under(maze->graph, pos));
		stroke_cell(layer, pos);
	}
}

/* Whether the sides are open all round the corner at which an edge begins. */
static bool
is_corner_free(const struct mz_graph *graph, struct mz_cell_edge first)
{
	struct mz_cell_edge at = first;
	struct mz_neighbor next;

	for (unsigned turn = 0; turn < MZ_MAX_CORNERS; turn++) {
		if (!(mz_open_sides(graph, at.place) >> at.side & 1) ||
		    mz_look_across(graph, at.place, at.side, &next) !=
			MZ_NEXT_CELL)
			return false;
		at = mz_edge_after(graph, next.place, next.back);
		if (mz_pos_equals(at.place, first.place))
			return true;
	}
	return false;
}

/* The corridors of a room's cell leave a pillar at each of its corners. */
static void
cover_pillars(const struct layer *floor, struct mz_pos place)
{
	struct mz_cell_outline outline;

	mz_plan_outline(&floor->figure->plan, place, &outline);
	choose_pen(floor, place);
	for (unsigned i = 0; i < outline.count; i++) {
		if (!is_corner_free(floor->figure->maze->graph,
			(struct mz_cell_edge){ place, i, outline.sides[i] }))
			continue;
		stroke_dot(floor->path, outline.corners[i]);
		if (floor->path->pen.round)
			mz_path_line(floor->path, outline.centre);
	}
}

static void
for_each_bridge(const struct layer *floor,
    void (*draw)(const struct layer *, struct mz_pos))
{
	const struct mz_maze *maze = floor->figure->maze;

	for (struct mz_pos pos = { 0, 0 };
	     maze->graph != NULL && mz_grid_seek(&maze->grid, &pos); pos.x++)
		if (mz_is_crossing(maze->graph, pos))
			draw(floor, pos);
}

static void
draw_floors(const struct layer *floor)
{
	const struct mz_maze *maze = floor->figure->maze;

	draw_layer(floor);
	for (size_t i = 0; maze->graph != NULL && i < maze->rooms.nodes.count;
	     i++)
		cover_pillars(floor, mz_pos_of(maze->rooms.nodes.items[i]));
	for_each_bridge(floor, draw_deck);
}

/* If a style sheet may hide the heat, there must be bare floor under it. */
void
mz_draw_inset(struct mz_path *path, const struct mz_figure *figure)
{
	const struct layer walls = { path, figure, false },
			   floor = { path, figure, true };
	struct mz_figure bare = *figure;

	bare.heat = NULL;
	draw_layer(&walls);
	if (figure->heat != NULL && path->canvas->has_classes)
		draw_floors(&(struct layer){ path, &bare, true });
	draw_floors(&floor);
	mz_path_use(path,
	    (struct mz_pen){ MZ_WALL_COLOR, mz_inset_wall(figure), false });
	for_each_bridge(&floor, draw_rails);
}
