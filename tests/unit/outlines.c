/* Cut files and solids: contours that never cross, around just the walls, and
 * meshes with no leak. MAZE_SOLID_CASES tries more than the usual number. */
#include "check.h"

#include "gen/mask/shape.h"
#include "mesh.h"
#include "render/draw.h"
#include "render/rim.h"
#include "render/solid/layers.h"

#define SAMPLES 400
#define MAX_POINTS 100000
#define FLAT_TILINGS 7 /* the weave comes after them */
#define MILLIMETRE 1000

static unsigned
case_count(unsigned usual)
{
	const char *wanted = getenv("MAZE_SOLID_CASES");

	return wanted != NULL ? (unsigned)atoi(wanted) : usual;
}

struct side {
	struct mz_vertex a, b;
};

/* Lists the sides of a region, until the next call. */
static const struct side *
sides_of(const struct mz_region *region)
{
	static struct side sides[MAX_POINTS];

	CHECK(region->count <= MAX_POINTS);
	for (size_t n = 0, i = 0; n < region->ends.count; n++) {
		const size_t first = i, end = (size_t)region->ends.items[n];

		for (; i < end; i++)
			sides[i] = (struct side){ region->points[i],
				region->points[i + 1 < end ? i + 1 : first] };
	}
	return sides;
}

static int
winding_at(const struct mz_region *region, struct mz_vertex at)
{
	const struct side *sides = sides_of(region);
	int winding = 0;

	for (size_t i = 0; i < region->count; i++) {
		const struct mz_vertex a = sides[i].a, b = sides[i].b;

		winding += a.y <= at.y && b.y > at.y && mz_turn(a, b, at) > 0;
		winding -= b.y <= at.y && a.y > at.y && mz_turn(b, a, at) > 0;
	}
	return winding;
}

static double
area_of(const struct mz_region *region)
{
	const struct side *sides = sides_of(region);
	double area = 0;

	for (size_t i = 0; i < region->count; i++)
		area += (double)mz_turn(sides[0].a, sides[i].a, sides[i].b) / 2;
	return area;
}

static bool
straddles(struct side side, struct side line)
{
	return (double)mz_turn(line.a, line.b, side.a) *
	    (double)mz_turn(line.a, line.b, side.b) <
	    0;
}

static void
check_no_crossing(const struct mz_region *region)
{
	const struct side *sides = sides_of(region);

	for (size_t i = 0; i < region->count; i++) {
		CHECK(mz_vertex_key(sides[i].a) != mz_vertex_key(sides[i].b));
		for (size_t j = 0; j < i; j++)
			CHECK(!straddles(sides[i], sides[j]) ||
			    !straddles(sides[j], sides[i]));
	}
}

/* A canvas that finds how far some points are outside the black strokes, and
 * outside the white ones. */
struct sampler {
	struct mz_canvas canvas;
	struct mz_pen pen;
	struct mz_point at;
	struct mz_vertex points[SAMPLES];
	double outside[SAMPLES][2];
};

static void
sample_pen(struct mz_canvas *canvas, struct mz_pen pen)
{
	((struct sampler *)canvas)->pen = pen;
}

static void
sample_move(struct mz_canvas *canvas, struct mz_point to)
{
	((struct sampler *)canvas)->at = to;
}

static void
sample_line(struct mz_canvas *canvas, struct mz_point to)
{
	struct sampler *self = (struct sampler *)canvas;
	const double length = mz_span(self->at, to);
	const struct mz_point way =
	    length > 0 ? mz_way(self->at, to) : (struct mz_point){ 1, 0 };

	for (size_t i = 0; i < SAMPLES; i++) {
		const struct mz_point off =
		    mz_along(mz_point_at(self->points[i]),
			mz_towards(self->at, to, 0.5), -1);
		const double along =
				 MZ_MAX(fabs(mz_dot(off, way)) - length / 2, 0),
			     across = fabs(off.x * way.y - off.y * way.x);
		const double span = self->pen.round ?
		    sqrt(along * along + across * across) :
		    MZ_MAX(along, across);
		double *outside =
		    &self->outside[i][self->pen.color != MZ_BLACK];

		*outside = MZ_MIN(*outside, span - self->pen.width / 2);
	}
	self->at = to;
}

static void
sample_curve(struct mz_canvas *canvas, const struct mz_point points[3])
{
	const struct mz_point from = ((struct sampler *)canvas)->at;

	for (unsigned i = 1; i <= 48; i++)
		sample_line(canvas, mz_on_curve(from, points, i / 48.0));
}

static void
sample_add(
    struct mz_canvas *canvas, enum mz_verb verb, const struct mz_point *points)
{
	if (verb == MZ_CURVE_TO)
		sample_curve(canvas, points);
	else
		(verb == MZ_MOVE_TO ? sample_move : sample_line)(
		    canvas, *points);
}

/* Half of the points are anywhere in the box, and half near the contours. */
static void
scatter(struct sampler *self, const struct mz_region *region,
    struct mz_vertex_box box, int32_t near)
{
	*self = (struct sampler){ .canvas = {
				      sample_pen, sample_add, sample_pen } };
	for (size_t i = 0; i < SAMPLES; i++) {
		struct mz_vertex_box range = box;

		if (i % 2 == 1 && region->count > 0)
			range.min = range.max =
			    region->points[roll((uint32_t)region->count)];
		self->points[i].x = range.min.x - near +
		    (int32_t)roll(
			(uint32_t)(range.max.x - range.min.x + 2 * near));
		self->points[i].y = range.min.y - near +
		    (int32_t)roll(
			(uint32_t)(range.max.y - range.min.y + 2 * near));
		self->outside[i][0] = self->outside[i][1] = INFINITY;
	}
}

static void
check_samples(const struct sampler *self, const struct mz_region *region,
    double growth, double error)
{
	for (size_t i = 0; i < SAMPLES; i++) {
		const double depth =
		    growth + MZ_MIN(-self->outside[i][0], self->outside[i][1]);
		const int winding = winding_at(region, self->points[i]);

		CHECK(winding == 0 || winding == 1);
		CHECK(fabs(depth) <= error || winding == (depth > 0));
	}
}

/* On a coarse lattice, strokes share ends, overlap, and cross at one point. */
static void
scribble(struct mz_canvas *canvas, const struct mz_point *points, size_t count,
    struct mz_pen pen)
{
	canvas->begin(canvas, pen);
	for (size_t i = 0; i < count; i++)
		canvas->add(
		    canvas, i % 7 == 0 ? MZ_MOVE_TO : MZ_LINE_TO, &points[i]);
}

TEST(the_union_of_any_strokes_is_all_that_they_cover)
{
	static struct sampler sampler;

	for (unsigned trial = case_count(300); trial-- > 0;) {
		const uint32_t steps = 2 + roll(roll(2) ? 6 : 60),
			       step = 1 + roll(roll(2) ? 10 : 1000);
		const int32_t size = (int32_t)(steps * step);
		const struct mz_pen pen = { MZ_BLACK,
			8 + roll((uint32_t)size / (1 + roll(8)) + 1), true };
		const size_t count = 2 + roll(40);
		struct mz_edge_set edges = { .err = &err };
		struct mz_offsetter offsetter = { mz_offsetter_canvas, &edges,
			1, 1, .strokes.err = &err };
		struct mz_region region = { 0 };
		struct mz_point points[42];

		for (size_t i = 0; i < count; i++) {
			points[i].x = roll(steps) * step;
			points[i].y = roll(steps) * step;
			if (trial % 2 == 1 && i % 7 > 1) /* it bends gently */
				points[i] = mz_towards(
				    mz_towards(points[i - 2], points[i - 1], 2),
				    points[i], 0.125);
		}
		scribble(&offsetter.canvas, points, count, pen);
		mz_finish_strokes(&offsetter);
		mz_trace_union(&edges, &region);
		CHECK_EQUAL(err.status, MZ_OK);
		check_no_crossing(&region);
		scatter(&sampler, &region,
		    (struct mz_vertex_box){ .max = { size, size } },
		    (int32_t)pen.width);
		scribble(&sampler.canvas, points, count, pen);
		check_samples(&sampler, &region, 0, 5);
		mz_region_free(&region);
	}
}

/* A maze on any flat grid, which may have a shape, loops and a room. */
static struct mz_maze
any_flat_maze(unsigned trial)
{
	const struct mz_tiling *tiling = mz_tilings[trial % FLAT_TILINGS];
	const bool is_round = tiling == &mz_polar_tiling,
		   is_shaped = !is_round && roll(2);
	struct mz_graph layout = { .tiling = tiling, .floors = 1 };
	struct mz_recipe recipe = { .carver = mz_carvers + roll(2),
		.braid = roll(3) / 2.0 };
	struct mz_grid mask = { 0 }, shape = { 0 };
	struct mz_mask_repair repair = { 0 };
	struct mz_sink outline = { 0 };
	struct mz_maze maze;

	layout.width = recipe.width = is_round ? 0 : 5 + roll(4);
	layout.height = recipe.height = is_round ? 2 + roll(4) : 5 + roll(3);
	CHECK(mz_mask_of_shape(&mask, mz_named_shapes[roll(6)].shape, &err));
	if (tiling != &mz_square_tiling) {
		CHECK(mz_graph_measure(&layout, MZ_USAGE, &err));
		CHECK(is_shaped ?
			mz_lay_cells_in_mask(&layout, &mask, &repair, &err) :
			mz_lay_all_cells(&layout, &err));
		recipe.layout = &layout;
		recipe.width = layout.width;
	} else if (is_shaped) {
		CHECK(mz_shape_from_mask(&shape, &mask,
		    (struct mz_pos){ recipe.width, recipe.height }, &repair,
		    &err));
		recipe.shape = &shape;
	}
	recipe.rooms =
	    !is_round && !is_shaped && recipe.width > 7 && recipe.height > 6;
	CHECK(!is_shaped || trial % 5 == 0 ||
	    mz_put_mask_outline(&outline, &mask,
		(struct mz_pos){ recipe.width, recipe.height }, &err));
	recipe.outline = mz_text_in(&outline);
	maze = maze_from_recipe(recipe, trial);
	mz_sink_free(&outline);
	mz_graph_free(&layout);
	mz_grid_free(&mask);
	mz_grid_free(&shape);
	return maze;
}

/* A pixel is a thousandth of a millimetre, as on the command line. */
static struct mz_render_options
any_widths(void)
{
	struct mz_render_options options = { .pixel_size = 1.0 / MILLIMETRE };

	options.wall_width = 200 + roll(roll(3) == 0 ? 20000 : 3000);
	options.corridor_width = 1000 + roll(12000);
	options.inset = roll(3) == 0;
	return options;
}

static void
add_ball(struct mz_render_options *options)
{
	options->solid.ball =
	    (double)options->corridor_width / MILLIMETRE - 0.3;
	options->doorway = (double)options->corridor_width +
	    2 * MZ_CURVE_TOLERANCE * MILLIMETRE;
}

static struct mz_layers
layers_of(const struct mz_maze *maze, const struct mz_render_options *options,
    double units, bool has_base)
{
	struct mz_layers layers = { units, INT32_MAX / 2,
		.has_base = has_base };

	CHECK(mz_make_layers(&layers,
	    &(struct mz_render){ .options = options, .err = &err },
	    &(struct mz_drawing){ .maze = maze }));
	return layers;
}

static struct mz_figure
figure_of(const struct mz_maze *maze, const struct mz_render_options *options)
{
	struct mz_figure figure =
	    mz_figure_for(&(struct mz_render){ .options = options },
		&(struct mz_drawing){ .maze = maze });

	CHECK(mz_fit_rim(&figure, &err));
	return figure;
}

TEST(an_outline_never_crosses_itself_and_holds_just_the_walls_and_the_kerf)
{
	static struct sampler sampler;

	for (unsigned trial = case_count(70); trial-- > 0;) {
		struct mz_maze maze = any_flat_maze(trial);
		struct mz_render_options options = any_widths();
		struct mz_figure figure = figure_of(&maze, &options);
		struct mz_layers layers;

		options.solid.kerf = roll(2) * 0.24;
		layers = layers_of(&maze, &options, MILLIMETRE, false);
		check_no_crossing(&layers.walls);
		scatter(&sampler, &layers.walls, layers.box, 300);
		mz_draw_walls(
		    &(struct mz_path){ .canvas = &sampler.canvas }, &figure);
		check_samples(&sampler, &layers.walls,
		    options.solid.kerf / 2 * MILLIMETRE,
		    2.5 * MZ_CURVE_TOLERANCE * MILLIMETRE);
		mz_figure_free(&figure);
		mz_layers_free(&layers);
		mz_maze_free(&maze);
	}
}

/* Returns the hole of a region that has a point within it. */
static size_t
hole_around(const struct mz_region *region, struct mz_vertex at)
{
	size_t found = SIZE_MAX;

	CHECK_EQUAL(winding_at(region, at), 0);
	for (size_t i = 0, first = 0; i < region->ends.count; i++) {
		uint64_t count = region->ends.items[i] - first;
		const struct mz_region contour = { region->points + first,
			(size_t)count, .ends = { &count, 1 } };

		if (winding_at(&contour, at) < 0)
			found = i;
		first += (size_t)count;
	}
	CHECK(found != SIZE_MAX);
	return found;
}

/* The ball's centre can be wherever the walls are not, once they are grown by
 * its radius. Every cell must be in one closed piece of that. */
TEST(a_ball_as_wide_as_the_corridor_reaches_every_cell_and_cannot_leave)
{
	for (unsigned trial = case_count(70); trial-- > 0;) {
		struct mz_maze maze = any_flat_maze(trial);
		struct mz_render_options options = any_widths();
		struct mz_edge_set edges = { .err = &err };
		struct mz_region grown = { 0 };
		struct mz_layers layers;
		struct mz_figure figure;
		size_t hole = SIZE_MAX, open_cells = 0;

		add_ball(&options);
		figure = figure_of(&maze, &options);
		layers = layers_of(&maze, &options, MILLIMETRE, true);
		mz_add_region(&edges, &layers.walls,
		    (struct mz_offset){
			(double)options.corridor_width / 2 - 6, 1, 1, false });
		mz_trace_union(&edges, &grown);
		for (struct mz_pos pos = { 0, 0 };
		     mz_grid_seek(&maze.grid, &pos); pos.x++) {
			const struct mz_vertex at =
			    mz_vertex_near(mz_point_of(&figure, pos, false));

			if (maze.graph == NULL && !mz_is_cell(pos))
				continue;
			if (hole == SIZE_MAX)
				hole = hole_around(&grown, at);
			CHECK_EQUAL(hole_around(&grown, at), hole);
			open_cells += winding_at(&layers.base, at) == 0;
		}
		CHECK_EQUAL(open_cells, 1);
		CHECK_EQUAL(layers.base.ends.count, 2);
		for (size_t i = 0; i < layers.base.count; i++)
			if (i >= layers.base.ends.items[0])
				CHECK_EQUAL(winding_at(&layers.walls,
						layers.base.points[i]),
				    0);
		mz_region_free(&grown);
		mz_figure_free(&figure);
		mz_layers_free(&layers);
		mz_maze_free(&maze);
	}
}

static void
check_solid(const struct mz_maze *maze, struct mz_render_options options)
{
	struct mz_sink stl = { 0 };
	struct mz_layers layers = layers_of(maze, &options, 1024, true);
	const double dimple = layers.start.count > 0 ?
	    0.6 * winding_at(&layers.base, layers.start.points[0]) :
	    0;
	const double volume =
	    (3 * area_of(&layers.base) + 7 * area_of(&layers.walls) -
		dimple * area_of(&layers.start)) /
	    1024 / 1024;

	options.solid.base = 3;
	options.solid.wall_height = 7;
	CHECK(mz_render_stl(
	    &(struct mz_render){
		.out = &stl, .options = &options, .err = &err },
	    &(struct mz_drawing){ .maze = maze }));
	CHECK(fabs(check_mesh(&stl, layers.base.ends.count - 1) / volume - 1) <
	    1e-3);
	CHECK(options.solid.ball > 0 || layers.base.ends.count == 1);
	mz_layers_free(&layers);
	mz_sink_free(&stl);
}

TEST(a_solid_is_one_closed_shell_of_the_right_volume)
{
	for (unsigned trial = case_count(70); trial-- > 0;) {
		struct mz_maze maze = any_flat_maze(trial);
		struct mz_render_options options = any_widths();

		if (roll(2))
			add_ball(&options);
		check_solid(&maze, options);
		mz_maze_free(&maze);
	}
}

/* These have no rim, and walls that meet only at corners. */
TEST(so_is_that_of_any_field_of_obstacles)
{
	for (unsigned trial = case_count(200); trial-- > 0;) {
		struct mz_maze maze = random_maze(12, 12);
		struct mz_render_options options = any_widths();

		if (roll(2))
			add_ball(&options);
		check_solid(&maze, options);
		mz_maze_free(&maze);
	}
}
