/* Figures as pixels and as strokes, against simple versions. */
#include "render/draw.h"
#include "base/number.h"
#include "check.h"
#include "codec/bitmap_font.h"
#include "render/image/raster.h"
#include "solve/routes.h"
#include "stats/distances.h"

static const struct mz_text none = { "", 0 };

struct image {
	struct mz_figure figure;
	uint32_t width, height;
	uint8_t *pixels;
};

static struct image
paint(
    const struct mz_maze *maze, struct mz_figure_options options, bool outlined)
{
	struct mz_raster raster = { 0 };
	struct image image;

	CHECK(mz_figure_init(&image.figure, maze, options, &err));
	CHECK(mz_raster_init(&raster, &image.figure, none, none, &err));
	raster.outlined = outlined;
	image.width = raster.width;
	image.height = raster.height;
	CHECK(
	    (image.pixels = mz_alloc(image.width, image.height, &err)) != NULL);
	for (uint32_t y = 0; y < image.height; y++) {
		mz_raster_next(&raster);
		memcpy(
		    image.pixels + y * image.width, raster.pixels, image.width);
	}
	mz_raster_free(&raster);
	return image;
}

static unsigned
pixel(const struct image *image, uint32_t x, uint32_t y)
{
	return image->pixels[y * image->width + x];
}

static unsigned
count(const struct image *image, unsigned color)
{
	unsigned found = 0;

	for (uint32_t i = 0; i < image->width * image->height; i++)
		found += image->pixels[i] == color;
	return found;
}

static void
discard(struct image *image)
{
	mz_free(image->pixels);
	mz_figure_free(&image->figure);
}

/* The row or column that a pixel is in. */
static uint32_t
line_at(const struct mz_figure *figure, uint32_t at)
{
	const uint32_t pitch = figure->wall + figure->corridor;

	return at / pitch * 2 + (at % pitch >= figure->wall);
}

/* Posts everywhere, and walls between them at random. */
static struct mz_maze
random_lattice(uint32_t most)
{
	struct mz_maze maze = { 0 };

	CHECK(mz_grid_init(
	    &maze.grid, 3 + 2 * roll(most), 3 + 2 * roll(most), &err));
	for (struct mz_pos pos = { 0, 0 }; pos.y < maze.grid.height; pos.y++)
		for (pos.x = 0; pos.x < maze.grid.width; pos.x++)
			if (mz_is_cell(pos) ||
			    ((pos.x + pos.y) % 2 == 1 && roll(5) < 3))
				mz_grid_set(&maze.grid, pos);
	mz_maze_set_start(&maze, mz_node_at(mz_cell_pos(0, 0)));
	CHECK(mz_maze_add_goal(&maze,
	    mz_node_at(
		(struct mz_pos){ maze.grid.width - 2, maze.grid.height - 2 }),
	    &err));
	return maze;
}

TEST(each_pixel_shows_the_position_that_it_is_in)
{
	for (int i = 0; i < 100; i++) {
		struct mz_maze maze =
		    i % 2 ? random_lattice(40) : random_maze(70, 12);
		const struct mz_figure_options options = { .wall = 1 + roll(3),
			.corridor = 1 + roll(5) };
		struct image image = paint(&maze, options, false);
		const struct mz_figure *figure = &image.figure;

		CHECK(figure->thin || i % 2 == 0);
		CHECK_EQUAL(figure->wall,
		    figure->thin ? options.wall : options.corridor);
		CHECK_EQUAL(
		    line_at(figure, image.width - 1) + 1, maze.grid.width);
		CHECK_EQUAL(line_at(figure, image.height), maze.grid.height);
		for (uint32_t y = 0; y < image.height; y++)
			for (uint32_t x = 0; x < image.width; x++)
				CHECK_EQUAL(pixel(&image, x, y),
				    mz_grid_get(&maze.grid,
					(struct mz_pos){ line_at(figure, x),
					    line_at(figure, y) }) ?
					MZ_WHITE :
					MZ_BLACK);
		discard(&image);
		mz_maze_free(&maze);
	}
}

/* With a wall of 1 and a corridor of 5, the route is one pixel wide. */
TEST(route_pixels_join_the_middles_of_its_positions)
{
	for (int i = 0; i < 100; i++) {
		struct mz_maze maze = random_lattice(10);
		struct mz_pos at = { 3, 3 };
		struct image image;

		CHECK(mz_solve(&maze, &maze.route, NULL, &err));
		image = paint(&maze,
		    (struct mz_figure_options){
			.wall = 1, .corridor = 5, .route = true },
		    false);
		CHECK_EQUAL(count(&image, MZ_ROUTE_COLOR),
		    maze.route.known ? 3 * maze.route.steps + 1 : 0);
		for (uint64_t step = 0; step < 3 * maze.route.steps; step++) {
			at = mz_step(at, mz_route_side(&maze.route, step / 3));
			CHECK_EQUAL(pixel(&image, at.x, at.y), MZ_ROUTE_COLOR);
		}
		discard(&image);
		mz_maze_free(&maze);
	}
}

TEST(heat_runs_from_the_start_to_the_farthest_floor)
{
	struct mz_maze maze = maze_from_text("#######\n#S E# #\n#######\n");
	uint8_t *heat = mz_heat_map(&maze, MZ_HEAT_LEVELS, &err);
	const uint8_t want[] = { 0, 1, MZ_HEAT_LEVELS / 2, MZ_HEAT_LEVELS, 0, 0,
		0 };

	CHECK(heat != NULL && memcmp(heat + 7, want, sizeof want) == 0);
	mz_free(heat);
	mz_maze_free(&maze);
}

TEST(the_start_and_a_guide_behind_it_both_show_whole)
{
	const struct mz_figure_options options = { .symbols = true };
	struct mz_maze maze = maze_from_text("# #####\n#     #\n##### #\n");
	struct image apart, together;

	maze.quest.has_guide = true;
	maze.quest.guide = mz_node_at(mz_cell_pos(1, 0));
	apart = paint(&maze, options, false);
	maze.quest.guide = mz_node_at(mz_cell_pos(0, 0));
	together = paint(&maze, options, false);
	CHECK(count(&apart, MZ_START_COLOR) > 100 &&
	    count(&apart, MZ_GUIDE_COLOR) > 40);
	CHECK_EQUAL(
	    count(&together, MZ_START_COLOR), count(&apart, MZ_START_COLOR));
	CHECK_EQUAL(
	    count(&together, MZ_GUIDE_COLOR), count(&apart, MZ_GUIDE_COLOR));
	discard(&apart);
	discard(&together);
	mz_maze_free(&maze);
}

TEST(an_outlined_label_stands_on_white)
{
	struct mz_maze maze = maze_from_text("#####\n#S E#\n#####\n");
	struct image image =
	    paint(&maze, (struct mz_figure_options){ .symbols = true }, true);

	for (unsigned y = 0; y < 7; y++)
		for (unsigned x = 0; x < 5; x++)
			CHECK_EQUAL(pixel(&image, 9 + x, 8 + y) == MZ_WHITE,
			    !(mz_font_row('S', MZ_FONT_TOP + y) >> (4 - x) &
				1));
	CHECK_EQUAL(pixel(&image, 4, 11), MZ_BLACK);
	discard(&image);
	mz_maze_free(&maze);
}

TEST(every_letter_of_latin_1_has_a_glyph_of_its_own)
{
	for (uint32_t code = 0xC0; code <= 0xFF; code++) {
		CHECK(mz_font_has(code));
		for (uint32_t other = ' '; other < code; other++) {
			bool differs = code == 0xD7 && other == 'x';

			for (unsigned row = 0; row < MZ_FONT_HEIGHT; row++)
				differs |= mz_font_row(code, row) !=
				    mz_font_row(other, row);
			CHECK(differs);
		}
	}
}

static void
ignore_pen(struct mz_canvas *canvas, struct mz_pen pen)
{
	(void)canvas;
	(void)pen;
}

/* A canvas that checks each stroke as it comes. */
struct checker {
	struct mz_canvas canvas;
	const struct mz_grid *grid;
	struct mz_grid drawn;
	struct mz_point from;
};

/* At a pixel a position, a stroke's coordinates round down to its posts. */
static void
check_stroke(struct checker *checker, struct mz_point to)
{
	const struct mz_grid *grid = checker->grid;
	struct mz_grid *drawn = &checker->drawn;
	struct mz_pos pos = { (uint32_t)checker->from.x,
		(uint32_t)checker->from.y };
	const struct mz_pos end = { (uint32_t)to.x, (uint32_t)to.y };
	const unsigned along = pos.y == end.y ? MZ_EAST : MZ_SOUTH;
	const struct mz_pos before = mz_step(pos, mz_opposite(along)),
			    after = mz_step(end, along);

	CHECK(!mz_grid_has(grid, before) || mz_grid_get(grid, before));
	CHECK(!mz_grid_has(grid, after) || mz_grid_get(grid, after));
	for (; !mz_pos_equals(pos, after); pos = mz_step(pos, along)) {
		CHECK(mz_grid_has(grid, pos));
		CHECK((pos.x + pos.y) % 2 == 0 || !mz_grid_get(drawn, pos));
		mz_grid_set(drawn, pos);
	}
}

static void
add_to_path(
    struct mz_canvas *canvas, enum mz_verb verb, const struct mz_point *points)
{
	struct checker *checker = (struct checker *)canvas;

	CHECK(verb != MZ_CURVE_TO);
	if (verb == MZ_MOVE_TO)
		checker->from = *points;
	else
		check_stroke(checker, *points);
}

static bool
is_lone_post(const struct mz_grid *grid, struct mz_pos pos)
{
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		if (mz_grid_has(grid, mz_step(pos, dir)) &&
		    !mz_grid_get(grid, mz_step(pos, dir)))
			return false;
	return !mz_grid_get(grid, pos);
}

TEST(strokes_are_as_long_as_can_be_and_cover_all_walls_but_lone_posts)
{
	for (int i = 0; i < 40; i++) {
		struct mz_maze maze = random_lattice(40);
		struct checker checker = { .canvas = { .begin = ignore_pen,
					       .add = add_to_path,
					       .end = ignore_pen },
			.grid = &maze.grid };
		struct mz_figure figure;

		CHECK(mz_grid_init(
		    &checker.drawn, maze.grid.width, maze.grid.height, &err));
		CHECK(mz_figure_init(&figure, &maze,
		    (struct mz_figure_options){ .wall = 1, .corridor = 1 },
		    &err));
		mz_draw_figure(&checker.canvas, &figure);
		for (struct mz_pos pos = { 0, 0 }; pos.y < maze.grid.height;
		     pos.y += 2)
			for (pos.x = 0; pos.x < maze.grid.width; pos.x += 2)
				if (is_lone_post(&maze.grid, pos)) {
					CHECK(
					    !mz_grid_get(&checker.drawn, pos));
					mz_grid_set(&checker.drawn, pos);
				}
		mz_grid_invert(&checker.drawn);
		CHECK(same_grid(&checker.drawn, &maze.grid));
		mz_grid_free(&checker.drawn);
		mz_figure_free(&figure);
		mz_maze_free(&maze);
	}
}

TEST(lengths_have_two_places_at_most)
{
	static const double lengths[] = { 0, -0.001, 7, 1.5, -2.25, 0.05,
		9.999 };
	struct mz_sink out = { 0 };

	for (size_t i = 0; i < MZ_COUNT(lengths); i++) {
		mz_put_decimal(&out, lengths[i]);
		mz_putc(&out, ' ');
	}
	CHECK_TEXT(mz_sink_string(&out), "0 0 7 1.5 -2.25 0.05 10 ");
	mz_sink_free(&out);
}

/* An arrow begins a quarter of its length from the gap. */
TEST(a_route_in_huge_cells_leaves_the_arrows_clear)
{
	struct mz_figure figure = { .corridor = 100, .thin = true };

	CHECK(mz_route_width(&figure) == 25);
	figure.has_bold_route = true;
	figure.arrow = 120;
	CHECK(mz_route_width(&figure) == 50);
	figure.arrow = 20;
	CHECK(mz_route_width(&figure) / 2 < 0.25 * figure.arrow);
}
