/* Routes painted over pictures, whose maps are built here by hand. */
#include "render/image/over.h"
#include "check.h"
#include "maze/clearance.h"
#include "maze/ends.h"
#include "solve/routes.h"

#define RED 0xE81C24U
#define WHITE 0xFFFFFFU
#define BLACK 0x000000U

struct scene {
	struct mz_maze maze;
	struct mz_picture_map map;
	struct mz_pixels pixels;
};

/* The route goes east, south and west. A dead end leads off it to the east. */
static const char hook[] = "# py_maze save 1\n"
			   "# maze.start: 1 1\n"
			   "# maze.goal: 1 3\n"
			   "*****************\n"
			   "*       *********\n"
			   "***** * *********\n"
			   "*     * *********\n"
			   "*****************\n";

static const char room[] = "# py_maze save 1\n"
			   "# maze.start: 1 1\n"
			   "# maze.goal: 17 7\n"
			   "*******************\n"
			   "*            ******\n"
			   "******       ******\n"
			   "******       ******\n"
			   "******       ******\n"
			   "******       ******\n"
			   "******       ******\n"
			   "******            *\n"
			   "*******************\n";

static uint32_t
color_at(const struct scene *scene, double x, double y)
{
	const uint8_t *rgb = mz_pixel_at(&scene->pixels, x, y);

	return rgb[0] << 16 | rgb[1] << 8 | rgb[2];
}

static uint32_t
color_of_position(const struct scene *scene, double x, double y)
{
	const struct mz_point at =
	    mz_picture_point(&scene->map, (struct mz_point){ x, y });

	return color_at(scene, at.x, at.y);
}

/* Even columns and rows are `wall` pixels wide, and odd ones `cell`. */
static void
map_scene(struct scene *scene, unsigned wall, unsigned cell)
{
	struct mz_picture_map *map = &scene->map;

	CHECK(mz_picture_map_init(
	    map, scene->maze.grid.width, scene->maze.grid.height, &err));
	for (uint32_t i = 0; i <= map->columns; i++)
		map->column_edges[i] = i / 2 * (wall + cell) + i % 2 * wall;
	for (uint32_t i = 0; i <= map->rows; i++)
		map->row_edges[i] = i / 2 * (wall + cell) + i % 2 * wall;
}

static uint32_t
position_of_pixel(const double *edges, uint32_t pixel)
{
	uint32_t index = 0;

	while (edges[index + 1] <= pixel)
		index++;
	return index;
}

static struct scene
grid_scene(struct mz_maze maze, unsigned wall, unsigned cell, uint32_t ink)
{
	struct scene scene = { .maze = maze };

	CHECK(mz_route_kinds[MZ_SHORTEST_ROUTE].solve(
	    &scene.maze, &scene.maze.route, NULL, &err));
	map_scene(&scene, wall, cell);
	scene.map.is_grid = true;
	scene.pixels.width = scene.map.column_edges[scene.map.columns];
	for (uint32_t y = 0; y < scene.map.row_edges[scene.map.rows]; y++) {
		uint8_t *rgb = mz_pixels_add_row(&scene.pixels, &err);

		CHECK(rgb != NULL);
		for (uint32_t x = 0; x < scene.pixels.width; x++) {
			const struct mz_pos pos = {
				position_of_pixel(scene.map.column_edges, x),
				position_of_pixel(scene.map.row_edges, y)
			};
			const uint32_t color =
			    mz_grid_get(&maze.grid, pos) ? WHITE : ink;

			for (int shift = 16; shift >= 0; shift -= 8)
				*rgb++ = color >> shift;
		}
	}
	return scene;
}

static uint64_t
pixel_of_node(const struct scene *scene, uint64_t node)
{
	const struct mz_point at = mz_picture_point(&scene->map,
	    (struct mz_point){
		mz_pos_of(node).x + 0.5, mz_pos_of(node).y + 0.5 });

	return mz_node_at((struct mz_pos){ at.x, at.y });
}

/* Replaces the scene's maze by one that has a position for each pixel. */
static void
take_pixel_for_position(struct scene *scene)
{
	struct mz_maze maze = { 0 };

	CHECK(mz_grid_init(
	    &maze.grid, scene->pixels.width, scene->pixels.height, &err));
	for (uint32_t y = 0; y < maze.grid.height; y++)
		for (uint32_t x = 0; x < maze.grid.width; x++)
			if (color_at(scene, x, y) == WHITE)
				mz_grid_set(
				    &maze.grid, (struct mz_pos){ x, y });
	mz_maze_set_start(&maze, pixel_of_node(scene, scene->maze.start));
	CHECK(mz_maze_add_goal(
	    &maze, pixel_of_node(scene, scene->maze.goals.items[0]), &err));
	CHECK(mz_route_kinds[MZ_SHORTEST_ROUTE].solve(
	    &maze, &maze.route, NULL, &err));
	mz_maze_free(&scene->maze);
	scene->maze = maze;
	map_scene(scene, 1, 1);
}

static struct scene
hook_scene(bool is_grid, uint32_t ink)
{
	struct scene scene = grid_scene(maze_from_text(hook), 2, 30, ink);

	if (!is_grid)
		take_pixel_for_position(&scene);
	return scene;
}

static void
draw(struct scene *scene, bool with_route)
{
	CHECK(mz_draw_over(
	    &scene->pixels, &scene->map, &scene->maze, with_route, &err));
}

static void
free_scene(struct scene *scene)
{
	mz_maze_free(&scene->maze);
	mz_picture_map_free(&scene->map);
	mz_pixels_free(&scene->pixels);
}

static unsigned
count_color(const struct scene *scene, uint32_t color)
{
	unsigned count = 0;

	for (uint32_t y = 0; y < scene->pixels.height; y++)
		for (uint32_t x = 0; x < scene->pixels.width; x++)
			count += color_at(scene, x, y) == color;
	return count;
}

static bool
is_green(uint32_t color)
{
	return (color >> 8 & 0xFF) > 2 * MZ_MAX(color >> 16, color & 0xFF);
}

static void
add_steps(struct mz_route *route, unsigned side, unsigned count)
{
	while (count-- > 0)
		CHECK(mz_route_add(route, side, &err));
}

TEST(the_line_takes_the_middle_third_of_a_corridor)
{
	for (int is_grid = 0; is_grid <= 1; is_grid++) {
		struct scene scene = hook_scene(is_grid, BLACK);

		draw(&scene, true);
		/* The top corridor has the rows from 2 to 31. */
		for (unsigned y = 2; y < 32; y++)
			if (y >= 14 && y < 20)
				CHECK_EQUAL(color_at(&scene, 50, y), RED);
			else if (y < 10 || y >= 24)
				CHECK_EQUAL(color_at(&scene, 50, y), WHITE);
		/* The corner is rounded, and the dead end is untouched. */
		CHECK_EQUAL(color_at(&scene, 84, 13), WHITE);
		for (unsigned y = 2; y < 64; y++)
			for (unsigned x = 98; x < 128; x++)
				CHECK_EQUAL(color_at(&scene, x, y), WHITE);
		free_scene(&scene);
	}
}

TEST(ends_are_discs_with_or_without_the_route)
{
	for (int form = 0; form < 4; form++) {
		const bool with_route = form / 2;
		struct scene scene = hook_scene(form % 2, BLACK);

		draw(&scene, with_route);
		CHECK(is_green(color_at(&scene, 17, 8)));
		CHECK_EQUAL(color_at(&scene, 17, 57), RED);
		CHECK_EQUAL(color_at(&scene, 5, 5), WHITE);
		CHECK_EQUAL(color_at(&scene, 50, 17), with_route ? RED : WHITE);
		free_scene(&scene);
	}
}

TEST(a_disc_in_a_gap_at_the_edge_is_whole)
{
	const struct mz_recipe recipe = { .width = 3, .height = 3 };
	struct scene scene =
	    grid_scene(maze_from_recipe(recipe, 1), 2, 30, BLACK);
	unsigned green = 0;

	draw(&scene, false);
	for (uint32_t y = 0; y < scene.pixels.height; y++)
		for (uint32_t x = 0; x < scene.pixels.width; x++)
			green += is_green(color_at(&scene, x, y));

	/* A disc with a radius of 11.4 covers 408 pixels. */
	CHECK(green > 350);
	CHECK(count_color(&scene, RED) > 350);
	free_scene(&scene);
}

TEST(no_wall_is_painted_and_no_part_of_the_route_is_missed)
{
	for (unsigned seed = 0; seed < 60; seed++) {
		const struct mz_recipe recipe = { .width = 7, .height = 6 };
		const unsigned wall = 1 + roll(12);
		const unsigned cell = 6 + roll(seed < 20 ? 120 : 20);
		struct scene scene = grid_scene(
		    maze_from_recipe(recipe, seed), wall, cell, BLACK);
		const unsigned walls = count_color(&scene, BLACK);
		struct mz_walk walk =
		    mz_walk_from_start(&scene.maze, &scene.maze.route);
		struct mz_list middles = { 0 };

		while (mz_walk_step(&walk))
			if (walk.steps_taken < walk.route->steps)
				CHECK(mz_list_push(&middles,
				    pixel_of_node(&scene, walk.node), &err));
		if (seed % 2 == 1)
			take_pixel_for_position(&scene);
		draw(&scene, true);
		CHECK_EQUAL(count_color(&scene, BLACK), walls);
		for (size_t i = 0; i < middles.count; i++) {
			const struct mz_pos at = mz_pos_of(middles.items[i]);
			const int near = cell / 4;
			bool is_painted = false;

			for (int dy = -near; dy <= near; dy++)
				for (int dx = -near; dx <= near; dx++)
					is_painted |=
					    color_at(&scene, at.x + dx,
						at.y + dy) != WHITE;
			CHECK(is_painted);
		}
		mz_free(middles.items);
		free_scene(&scene);
	}
}

TEST(a_corridor_of_one_pixel_is_filled_and_its_walls_are_kept)
{
	for (int is_grid = 0; is_grid <= 1; is_grid++) {
		struct scene scene =
		    grid_scene(maze_from_text(hook), 1, 1, BLACK);
		const unsigned walls = count_color(&scene, BLACK);

		scene.map.is_grid = is_grid;
		draw(&scene, true);
		CHECK_EQUAL(count_color(&scene, RED), scene.maze.route.steps);
		CHECK_EQUAL(count_color(&scene, BLACK), walls);
		free_scene(&scene);
	}
}

TEST(the_line_follows_a_mesh_and_is_clipped_to_the_picture)
{
	struct scene scene = hook_scene(true, WHITE);

	scene.map.mesh = (struct mz_mesh){ 2, 2,
		mz_alloc(4, sizeof(struct mz_point), &err) };
	for (int i = 0; i < 4; i++)
		scene.map.mesh.points[i] =
		    (struct mz_point){ i % 2 - 20, 0.3 * (i % 2) + i / 2 - 4 };
	draw(&scene, true);
	CHECK_EQUAL(color_of_position(&scene, 3.5, 1.5), RED);
	CHECK_EQUAL(color_of_position(&scene, 5.5, 2.5), RED);
	CHECK_EQUAL(color_at(&scene, 50, 17), WHITE);
	free_scene(&scene);
}

TEST(the_line_goes_straight_across_a_room)
{
	struct scene scene = grid_scene(maze_from_text(room), 20, 20, BLACK);

	take_pixel_for_position(&scene);
	draw(&scene, true);
	/* The room's doors are at 120,30 and 260,150. */
	for (int i = -2; i <= 2; i++)
		CHECK(color_at(&scene, 190 + 16 * i, 90 + 14 * i) != WHITE);
	CHECK_EQUAL(color_at(&scene, 240, 40), WHITE);
	CHECK_EQUAL(color_at(&scene, 140, 140), WHITE);
	free_scene(&scene);
}

TEST(a_visit_to_a_dead_end_is_drawn)
{
	for (int is_grid = 0; is_grid <= 1; is_grid++) {
		struct scene scene = hook_scene(is_grid, BLACK);
		struct mz_route *route = &scene.maze.route;
		const unsigned cell = is_grid ? 2 : 32;

		mz_route_free(route);
		add_steps(route, MZ_EAST, 3 * cell);
		add_steps(route, MZ_SOUTH, cell);
		add_steps(route, MZ_NORTH, cell);
		add_steps(route, MZ_WEST, cell);
		add_steps(route, MZ_SOUTH, cell);
		add_steps(route, MZ_WEST, 2 * cell);
		CHECK(mz_route_fits(&scene.maze));
		draw(&scene, true);
		CHECK_EQUAL(color_at(&scene, 113, 47), RED);
		CHECK_EQUAL(color_at(&scene, 50, 49), RED);
		free_scene(&scene);
	}
}

TEST(a_route_of_no_steps_is_only_its_ends)
{
	for (int is_grid = 0; is_grid <= 1; is_grid++) {
		struct scene scene = hook_scene(is_grid, BLACK);

		CHECK(mz_route_resize(&scene.maze.route, 0, &err));
		draw(&scene, true);
		CHECK(is_green(color_at(&scene, 17, 17)));
		CHECK_EQUAL(color_at(&scene, 50, 17), WHITE);
		free_scene(&scene);
	}
}

TEST(the_line_is_not_red_among_red_walls_or_over_a_red_line)
{
	struct scene red_walls = hook_scene(true, 0x901818);
	struct scene solved = hook_scene(true, BLACK);

	draw(&red_walls, true);
	CHECK_EQUAL(color_at(&red_walls, 50, 17) & 0xFF, 0xFF);
	CHECK(color_at(&red_walls, 50, 17) >> 16 < 0x40);
	draw(&solved, true);
	draw(&solved, true);
	CHECK_EQUAL(color_at(&solved, 50, 17), color_at(&red_walls, 50, 17));
	free_scene(&red_walls);
	free_scene(&solved);
}

TEST(clearance_is_the_distance_to_a_wall_or_to_the_edge)
{
	struct mz_clearance clearance;
	struct mz_grid grid;

	CHECK(mz_grid_init(&grid, 9, 21, &err));
	mz_grid_invert(&grid);
	mz_grid_clear(&grid, (struct mz_pos){ 4, 1 });
	CHECK(mz_clearance_init(&clearance, &grid, MZ_WALL_BEYOND, &err));
	for (uint32_t x = 0; x < 9; x++)
		CHECK(mz_clearance_at(
			  &clearance, (struct mz_point){ x + 0.5, 10.5 }) ==
		    MZ_MIN(x + 1, 9 - x));
	for (uint32_t y = 1; y < 6; y++)
		CHECK(mz_clearance_at(&clearance,
			  (struct mz_point){ 4.5, y + 0.5 }) == y - 1);
	mz_free(clearance.distances);
	mz_grid_free(&grid);
}
