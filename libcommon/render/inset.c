/* Every corridor is stroked in black, and then again, narrower, in the colour
 * of its floor. */
#include "render/inset.h"

/* Some programs draw nothing for a stroke of no length. */
#define SPECK 0.01

struct layer {
	struct mz_path *path;
	const struct mz_figure *figure;
	bool is_floor;
};

static void
choose_pen(const struct layer *layer, struct mz_pos pos)
{
	const struct mz_figure *figure = layer->figure;
	const struct mz_graph *graph = figure->maze->graph;
	const struct mz_pen pen = {
		layer->is_floor ? mz_floor_color(figure, pos) : MZ_BLACK,
		mz_inset_width(figure) +
		    (layer->is_floor ? -1 : 1) * mz_inset_wall(figure),
		graph != NULL && !(graph->tiling->traits & MZ_HAS_SQUARES)
	};

	if (pen.color != layer->path->pen.color ||
	    pen.width != layer->path->pen.width)
		mz_path_use(layer->path, pen);
}

/* At the edge of the picture, the floor goes on through the end of the black.
 */
static double
overshoot(const struct layer *layer)
{
	return layer->is_floor ?
	    mz_inset_wall(layer->figure) + mz_inset_width(layer->figure) / 2 :
	    0;
}

static void
stroke_speck(const struct layer *layer, struct mz_point at)
{
	mz_path_move(layer->path, at);
	mz_path_line(layer->path, (struct mz_point){ at.x + SPECK, at.y });
}

static void
stroke_position(const struct layer *layer, struct mz_pos pos)
{
	static const struct mz_point ways[MZ_DIRS] = { { 0, -1 }, { 1, 0 },
		{ 0, 1 }, { -1, 0 } };
	const struct mz_figure *figure = layer->figure;
	const struct mz_grid *grid = &figure->maze->grid;
	const struct mz_point at = mz_point_of(figure, pos, false);
	const unsigned open = mz_grid_ways(grid, pos);

	choose_pen(layer, pos);
	if (open == 0)
		stroke_speck(layer, at);
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		const bool is_gap = open == 1U << mz_opposite(dir) &&
		    (!mz_grid_has(grid, mz_step(pos, dir)) ||
			mz_end_stands_outside(figure, pos));

		if (!is_gap && !(open >> dir & 1))
			continue;
		mz_path_move(layer->path, at);
		mz_path_line(layer->path,
		    is_gap ? mz_along(at, ways[dir], overshoot(layer) + SPECK) :
			     mz_towards(at,
				 mz_point_of(figure, mz_step(pos, dir), false),
				 0.5));
	}
}

static void
stroke_arm(const struct layer *layer, struct mz_pos place,
    const struct mz_cell_outline *outline, unsigned side)
{
	const struct mz_doorway doorway = mz_doorway_of(outline, side);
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
		stroke_speck(layer, outline.centre);
	for (; open != 0; open &= open - 1)
		stroke_arm(layer, place, &outline, mz_lowest_bit(open));
}

/* A bridge's floor is laid again over the passage beneath, between two rails.
 */
static void
draw_bridge(const struct layer *floor, struct mz_pos place)
{
	const struct mz_figure *figure = floor->figure;
	const struct mz_point centre = mz_plan_centre(&figure->plan, place);
	const bool is_upright =
	    mz_open_sides(figure->maze->graph, place) >> MZ_NORTH & 1;
	const struct mz_point along = { !is_upright, is_upright },
			      across = { along.y, along.x };
	const double half = mz_inset_width(figure) / 2;

	choose_pen(floor, place);
	stroke_speck(floor, centre);
	mz_path_use(floor->path,
	    (struct mz_pen){ MZ_BLACK, mz_inset_wall(figure), false });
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

	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(&maze->grid, &pos);
	     pos.x++) {
		if (maze->graph == NULL) {
			stroke_position(layer, pos);
			continue;
		}
		if (mz_is_crossing(maze->graph, pos))
			stroke_cell(layer, mz_under(maze->graph, pos));
		stroke_cell(layer, pos);
	}
}

void
mz_draw_inset(struct mz_path *path, const struct mz_figure *figure)
{
	const struct mz_maze *maze = figure->maze;
	const struct layer walls = { path, figure, false },
			   floor = { path, figure, true };

	draw_layer(&walls);
	draw_layer(&floor);
	for (struct mz_pos pos = { 0, 0 };
	     maze->graph != NULL && mz_grid_seek(&maze->grid, &pos); pos.x++)
		if (mz_is_crossing(maze->graph, pos))
			draw_bridge(&floor, pos);
}
