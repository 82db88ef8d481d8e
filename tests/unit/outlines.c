/* Cut files: closed contours that never cross, around just the walls. */
#include "check.h"
#include "maze-play/levels/levels.h"
#include "render/figure.h"

#define MAX_POINTS 20000

static struct mz_point from[MAX_POINTS], to[MAX_POINTS];
static size_t edges;

static void
read_path(const char *svg)
{
	const char *at = strstr(svg, " d=\"\n") + 5;
	size_t first = 0;

	for (edges = 0; *at != '"';) {
		char *end;

		if (*at == 'Z') {
			for (size_t i = first; i < edges; i++)
				to[i] = from[i + 1 < edges ? i + 1 : first];
			first = edges;
			at += 2;
			continue;
		}
		CHECK(
		    *at == (edges == first ? 'M' : 'L') && edges < MAX_POINTS);
		from[edges].x = strtod(at + 1, &end);
		from[edges++].y = strtod(end, &end);
		at = end;
	}
	CHECK(first == edges && edges > 0);
}

static double
side_of(size_t edge, struct mz_point point)
{
	const struct mz_point way = mz_along(to[edge], from[edge], -1);

	return way.x * (point.y - from[edge].y) -
	    way.y * (point.x - from[edge].x);
}

static int
winding_at(struct mz_point point)
{
	int winding = 0;

	for (size_t i = 0; i < edges; i++)
		if ((from[i].y <= point.y) != (to[i].y <= point.y) &&
		    (side_of(i, point) > 0) == (to[i].y > from[i].y))
			winding += to[i].y > from[i].y ? 1 : -1;
	return winding;
}

static void
check_cells(const struct mz_figure *figure)
{
	const struct mz_graph *graph = figure->maze->graph;
	struct mz_cell_outline outline;

	for (struct mz_pos place = { 0, 0 };
	     mz_grid_seek(&figure->maze->grid, &place); place.x++) {
		mz_plan_outline(&figure->plan, place, &outline);
		CHECK_EQUAL(winding_at(outline.centre), 0);
		for (unsigned edge = 0; edge < outline.count; edge++) {
			const unsigned side = outline.sides[edge];
			const struct mz_point middle =
			    mz_side_midpoint_of(&outline, side).middle;

			if (!(mz_open_sides(graph, place) >> side & 1))
				CHECK_EQUAL(winding_at(middle), 1);
			else if (mz_span(middle, outline.corners[edge]) >
			    figure->wall)
				CHECK_EQUAL(winding_at(middle), 0);
		}
	}
}

TEST(an_outline_never_crosses_itself_and_holds_just_the_walls)
{
	for (unsigned trial = 0; trial < 32; trial++) {
		const struct maze_spec spec = { .mode = &mz_plain_mode,
			.width = 4,
			.height = 4,
			.tiling = mz_tilings[trial % 8],
			.floors = 1 + trial / 24,
			.braid = trial / 8 % 2 };
		const struct mz_render_options options = {
			.wall_width = 2 + roll(5), .corridor_width = 18
		};
		struct mz_sink svg = { 0 };
		struct mz_render render = {
			.out = &svg, .options = &options, .err = &err
		};
		struct mz_maze maze = { 0 };
		const struct mz_drawing drawing = { .maze = &maze };
		struct mz_figure figure;

		CHECK(mz_seed_number(&maze.seed, trial, &err) &&
		    maze_spec_generate(&spec, &maze, &err));
		CHECK(mz_outline_renderer.draw(&render, &drawing));
		read_path(mz_sink_string(&svg));
		for (size_t a = 0; a < edges; a++)
			for (size_t b = 0; b < a; b++)
				CHECK(side_of(a, from[b]) * side_of(a, to[b]) >=
					0 ||
				    side_of(b, from[a]) * side_of(b, to[a]) >=
					0);
		CHECK(mz_figure_init(&figure, &maze,
		    mz_figure_options(&options, &drawing), &err));
		if (maze.graph != NULL && !figure.inset)
			check_cells(&figure);
		mz_figure_free(&figure);
		mz_maze_free(&maze);
		mz_sink_free(&svg);
	}
}
