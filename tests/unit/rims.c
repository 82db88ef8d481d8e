/* The fitted rims of shapes and words, on every flat grid. */
#include "check.h"
#include "gen/mask/shape.h"
#include "render/draw.h"
#include "render/rim.h"

static struct recorder {
	struct mz_canvas canvas;
	struct mz_segment *lines;
	size_t count, cap;
	struct mz_point at;
} drawn;

static void
ignore_pen(struct mz_canvas *canvas, struct mz_pen pen)
{
	(void)canvas;
	(void)pen;
}

static void
line(struct mz_point to)
{
	CHECK(isfinite(to.x) && isfinite(to.y));
	CHECK(MZ_APPEND(drawn.lines, drawn.count, drawn.cap, &err,
	    (struct mz_segment){ drawn.at, to, 0 }));
	drawn.at = to;
}

static void
add_to_path(
    struct mz_canvas *canvas, enum mz_verb verb, const struct mz_point *points)
{
	const struct mz_point from = drawn.at;

	(void)canvas;
	if (verb == MZ_MOVE_TO)
		drawn.at = *points;
	if (verb == MZ_LINE_TO)
		line(*points);
	for (int i = 1; verb == MZ_CURVE_TO && i <= 4; i++)
		line(mz_on_curve(from, points, i / 4.0));
}

static void
record_walls(const struct mz_figure *figure)
{
	struct mz_path path = { .canvas = &drawn.canvas };

	drawn.canvas = (struct mz_canvas){
		.begin = ignore_pen, .add = add_to_path, .end = ignore_pen
	};
	drawn.count = 0;
	mz_draw_walls(&path, figure);
}

static double
clearance(struct mz_point point)
{
	double least = INFINITY;

	for (size_t i = 0; i < drawn.count; i++) {
		const double squared = mz_squared_span(point,
		    mz_nearest_on_line(
			drawn.lines[i].from, drawn.lines[i].to, point));

		least = MZ_MIN(least, squared);
	}
	return sqrt(least);
}

static struct mz_maze
maze_in(
    const struct mz_grid *mask, const struct mz_tiling *tiling, uint32_t rows)
{
	struct mz_graph layout = {
		.tiling = tiling, .height = rows, .floors = 1
	};
	struct mz_mask_repair repair = { .keeps_specks = true,
		.has_thin_bridges = roll(2) };
	struct mz_pos size = { (uint32_t)((double)rows * mask->width /
				   mask->height / tiling->aspect),
		rows };
	struct mz_recipe recipe = { .carver = mz_carvers };
	struct mz_grid shape = { 0 }, part = { 0 };
	struct mz_sink outline = { 0 };
	struct mz_maze maze;

	if (tiling == &mz_square_tiling) {
		CHECK(mz_shape_from_mask(&shape, mask, size, &repair, &err));
		recipe.shape = &shape;
	} else {
		layout.width = size.x;
		CHECK(mz_graph_measure(&layout, MZ_USAGE, &err));
		CHECK(mz_lay_cells_in_mask(&layout, mask, &repair, &err));
		recipe.layout = &layout;
		size.x = layout.width;
	}
	recipe.width = size.x;
	recipe.height = size.y;
	if (tiling->traits & MZ_HAS_RINGS) {
		CHECK(mz_clip_to_disc(&part, mask, &err));
		size = (struct mz_pos){ 2 * rows, 2 * rows };
		mask = &part;
	}
	CHECK(mz_put_mask_outline(&outline, mask, size, &err));
	recipe.outline = mz_text_in(&outline);
	maze = maze_from_recipe(recipe, roll(1000000));
	mz_graph_free(&layout);
	mz_grid_free(&shape);
	mz_grid_free(&part);
	mz_sink_free(&outline);
	return maze;
}

/* Returns the least share of its clearance that a doorway of the rim's cells
 * keeps, the gaps included. */
static double
worst_pinch(const struct mz_figure *figure)
{
	const struct mz_maze *maze = figure->maze;
	const struct mz_figure bare =
	    mz_bare_figure(maze, (struct mz_figure_options){ 0 });
	struct door {
		struct mz_point at;
		double clearance;
	} *doors = NULL;
	size_t count = 0, cap = 0;
	double worst = 1;

	record_walls(&bare);
	for (size_t i = 0; figure->is_fitted && i < figure->rim.count; i++) {
		const struct mz_pos cell = figure->rim.edges[i].cell;
		const unsigned open = maze->graph != NULL ?
		    mz_open_sides(maze->graph, cell) :
		    mz_grid_ways(&maze->grid, cell);
		struct mz_cell_outline outline;

		mz_cell_on_page(figure, cell, &outline);
		for (unsigned left = open; left != 0; left &= left - 1) {
			const unsigned side = mz_lowest_bit(left);
			struct mz_point at =
			    mz_side_midpoint_of(&outline, side).middle;
			unsigned edge = 0;
			const struct mz_rim_edge *gap;
			double room;

			while (outline.sides[edge] != side)
				edge++;
			room = MZ_MIN(
			    clearance(at), mz_span(at, outline.corners[edge]));
			gap = mz_find_rim_edge(figure, cell, edge);
			if (gap != NULL)
				at = mz_towards(gap->start, gap->end, 0.5);
			CHECK(MZ_APPEND(doors, count, cap, &err,
			    (struct door){ at, room }));
		}
	}
	record_walls(figure);
	for (size_t i = 0; i < count; i++) {
		const double share =
		    clearance(doors[i].at) / doors[i].clearance;

		worst = MZ_MIN(worst, share);
	}
	mz_free(doors);
	return worst;
}

static void
check_every_grid(const struct mz_grid *mask, uint32_t least_rows)
{
	unsigned fitted = 0;

	for (size_t t = 0; mz_tilings[t] != &mz_weave_tiling; t++) {
		struct mz_maze maze =
		    maze_in(mask, mz_tilings[t], least_rows + roll(12));
		struct mz_figure figure;

		CHECK(mz_figure_init(
		    &figure, &maze, (struct mz_figure_options){ 0 }, &err));
		for (size_t i = 0; figure.is_fitted && i < figure.rim.count;
		     i++) {
			const struct mz_rim_edge *edge = &figure.rim.edges[i];

			CHECK(mz_span(edge->to,
				  figure.rim.edges[edge->next].from) < 1e-6);
			CHECK(mz_span(edge->end,
				  figure.rim.edges[edge->next].start) == 0);
		}
		fitted += figure.is_fitted;
		CHECK(worst_pinch(&figure) > 0.85);
		mz_figure_free(&figure);
		mz_maze_free(&maze);
	}
	CHECK(fitted >= 6); /* a circle on rings needs no fitting */
	mz_free(drawn.lines);
	drawn = (struct recorder){ 0 };
}

TEST(the_rim_of_a_shape_is_closed_and_pinches_no_doorway)
{
	for (unsigned round = 0; round < 4; round++) {
		for (size_t i = 0; mz_named_shapes[i].name != NULL; i++) {
			struct mz_grid mask;

			CHECK(mz_mask_of_shape(
			    &mask, mz_named_shapes[i].shape, &err));
			CHECK(round < 3 || mz_surround_mask(&mask, 250, &err));
			check_every_grid(&mask, 7);
			mz_grid_free(&mask);
		}
	}
}

TEST(the_rim_of_a_word_is_closed_and_pinches_no_doorway)
{
	static const char *const words[] = { "ami", "Weg", "Zo\xC3\xAB",
		"8&K" };

	for (size_t i = 0; i < MZ_COUNT(words); i++) {
		struct mz_grid mask = { 0 };

		CHECK(mz_mask_of_text(&mask, mz_text_of(words[i]), i % 2,
		    &(struct mz_typeset){ 0 }, &err));
		check_every_grid(&mask, 12);
		mz_grid_free(&mask);
	}
}

TEST(the_rim_of_a_circle_is_round)
{
	struct mz_grid mask;
	struct mz_maze maze;
	struct mz_figure figure;
	struct mz_point centre;
	double radius;

	CHECK(mz_mask_of_shape(&mask, MZ_CIRCLE, &err));
	maze = maze_in(&mask, &mz_square_tiling, 15);
	CHECK(mz_figure_init(
	    &figure, &maze, (struct mz_figure_options){ 0 }, &err));
	centre = mz_centre_of(&figure, (struct mz_pos){ 15, 15 });
	radius = mz_span(centre, figure.rim.edges[0].end);
	CHECK(radius > 150 && radius < 161);
	for (size_t i = 0; i < figure.rim.count; i++)
		CHECK(fabs(mz_span(centre, figure.rim.edges[i].end) - radius) <
		    1);
	mz_figure_free(&figure);
	mz_maze_free(&maze);
	mz_grid_free(&mask);
}
