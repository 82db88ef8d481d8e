/* Caves, labyrinths, symmetry and leanings. */
#include "gen/carver.h"
#include "maze/counts.h"
#include "plain.h"
#include "solve/routes.h"

static void
check_connected(const struct mz_maze *maze)
{
	struct search search = search_from(&maze->grid, mz_pos_of(maze->start));

	CHECK_EQUAL(search.count, mz_grid_count(&maze->grid));
	CHECK(mz_is_open(maze, maze->start) &&
	    mz_is_open(maze, maze->goals.items[0]));
	search_free(&search);
}

/* The maze must be connected. */
static uint64_t
count_loops(const struct mz_grid *grid)
{
	uint64_t sides = 0;

	foreach (pos, grid)
		if (mz_grid_get(grid, pos))
			sides += mz_popcount(mz_grid_ways(grid, pos));
	return sides / 2 + 1 - mz_grid_count(grid);
}

TEST(a_labyrinth_is_one_path_through_every_cell)
{
	for (uint32_t i = 0; i < 2000; i++) {
		const struct mz_recipe recipe = {
			.width = i % 10 == 0 ? 29 + roll(40) : 2 + roll(11),
			.height = 2 + roll(11),
			.carver = mz_find_carver("unicursal")
		};
		struct mz_maze maze = maze_from_recipe(recipe, i);

		CHECK(mz_solve(&maze, &maze.route, NULL, &err));
		CHECK_EQUAL(maze.route.steps, 2 * recipe.width * recipe.height);
		CHECK_EQUAL(mz_grid_count(&maze.grid), maze.route.steps + 1);
		mz_maze_free(&maze);
	}
}

TEST(a_cave_is_connected_and_walled_whatever_its_ends)
{
	for (uint32_t i = 0; i < 3000; i++) {
		struct mz_place goal = { .kind = i % 3 == 0 ? MZ_RANDOM :
							      MZ_FARTHEST };
		const struct mz_recipe recipe = { .width = 2 +
			    roll(i % 5 == 0 ? 70 : 14),
			.height = 2 + roll(20),
			.carver = mz_find_carver("cave"),
			.braid = i % 7 == 0,
			.pickups = i % 4,
			.ends = { .has_start = i % 2,
			    .start.kind = MZ_CENTER,
			    .goals = &goal,
			    .goal_count = i % 3 != 1 } };
		struct mz_maze maze = maze_from_recipe(recipe, i);

		check_connected(&maze);
		foreach (pos, &maze.grid)
			if (mz_grid_on_border(&maze.grid, pos) &&
			    mz_grid_get(&maze.grid, pos))
				CHECK(mz_node_at(pos) == maze.start ||
				    mz_is_goal(&maze, mz_node_at(pos)));
		mz_maze_free(&maze);
	}
}

TEST(a_large_cave_is_about_half_floor_and_mostly_wide)
{
	struct mz_maze maze = maze_from_recipe(
	    (struct mz_recipe){
		.width = 100, .height = 100, .carver = mz_find_carver("cave") },
	    1);
	const uint64_t floor = mz_grid_count(&maze.grid);

	CHECK(floor > 40000 * 45 / 100 && floor < 40000 * 65 / 100);
	CHECK(mz_count_junctions(&maze.grid) > floor * 3 / 4);
	mz_maze_free(&maze);
}

TEST(true_prim_has_the_dead_ends_that_it_is_known_for)
{
	uint64_t dead_ends = 0;

	for (unsigned seed = 0; seed < 10; seed++) {
		struct mz_maze maze = maze_from_recipe(
		    (struct mz_recipe){ .width = 100,
			.height = 100,
			.carver = mz_find_carver("true-prim") },
		    seed);

		dead_ends += mz_count_dead_ends(&maze.grid);
		mz_maze_free(&maze);
	}
	CHECK(dead_ends > 35000 && dead_ends < 36000);
}

TEST(every_carver_but_one_can_be_symmetric)
{
	for (const struct mz_carver *carver = mz_carvers; carver->name != NULL;
	     carver++) {
		if (carver->traits & MZ_ONE_PATH)
			continue;
		for (uint32_t i = 0; i < 160; i++) {
			const struct mz_recipe recipe = { .width = 2 + roll(9),
				.height = 2 + roll(9),
				.carver = carver,
				.symmetry = i % 2 ? MZ_MIRRORED : MZ_ROTATED,
				.braid = i % 5 == 0 ? 0.5 : 0,
				.rooms = i % 7 == 0 &&
				    !(carver->traits & MZ_CAVERN) };
			struct mz_maze maze =
			    maze_from_recipe(recipe, roll(1000000));

			check_connected(&maze);
			foreach (pos, &maze.grid)
				CHECK_EQUAL(mz_grid_get(&maze.grid, pos),
				    mz_grid_get(&maze.grid,
					mz_counterpart_of(
					    &maze.grid, recipe.symmetry, pos)));
			if (recipe.braid + recipe.rooms == 0 &&
			    !(carver->traits & MZ_CAVERN))
				CHECK_EQUAL(count_loops(&maze.grid),
				    recipe.symmetry == MZ_ROTATED &&
					recipe.width % 2 + recipe.height % 2 ==
					    0);
			mz_maze_free(&maze);
		}
	}
}

struct grain {
	unsigned across, down, straight;
};

static struct grain
grain_of(const struct mz_carver *carver, struct mz_bias bias)
{
	struct mz_maze maze =
	    maze_from_recipe((struct mz_recipe){ .width = 30,
				 .height = 30,
				 .carver = carver,
				 .bias = mz_is_biased(&bias) ? &bias : NULL },
		1);
	struct grain grain = { 0 };

	check_connected(&maze);
	CHECK_EQUAL(count_loops(&maze.grid), 0);
	foreach (pos, &maze.grid) {
		const unsigned ways =
		    mz_is_cell(pos) ? mz_grid_ways(&maze.grid, pos) : 0;

		grain.across += ways >> MZ_EAST & 1;
		grain.down += ways >> MZ_SOUTH & 1;
		grain.straight += ways == mz_dirs_across(MZ_NORTH) ||
		    ways == mz_dirs_across(MZ_EAST);
	}
	mz_maze_free(&maze);
	return grain;
}

TEST(every_carver_that_walks_leans_as_it_is_asked)
{
	for (const struct mz_carver *carver = mz_carvers; carver->name != NULL;
	     carver++) {
		struct grain grain;

		if (!(carver->traits & MZ_WALKS))
			continue;
		grain = grain_of(carver, (struct mz_bias){ .horizontal = 0.8 });
		CHECK(2 * grain.across > 3 * grain.down);
		grain = grain_of(carver, (struct mz_bias){ .vertical = 1 });
		CHECK(grain.down > 2 * grain.across);
		grain = grain_of(carver, (struct mz_bias){ .straight = 0.8 });
		CHECK(4 * grain.straight >
		    5 * grain_of(carver, (struct mz_bias){ 0 }).straight);
	}
}
