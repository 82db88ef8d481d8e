/* Hardened mazes and hidden pictures, on every grid. */
#include "every_grid.h"
#include "gen/mask/shape.h"
#include "maze/geometry.h"
#include "maze/walk.h"
#include "solve/win.h"
#include "stats/measure.h"

static void
check_perfect(const struct mz_maze *maze)
{
	struct mz_stats stats;

	CHECK(mz_measure(maze, MZ_IN_FULL, &stats, NULL, &err));
	CHECK(stats.value[MZ_STAT_LOOPS] == 0);
	CHECK(stats.value[MZ_STAT_UNREACHABLE] == 0);
}

static struct mz_node_set
route_of(struct mz_maze *maze)
{
	struct mz_node_set route;
	struct mz_walk walk;

	CHECK(mz_solve_to_win(maze, &maze->route, NULL, &err));
	CHECK(mz_node_set_init(&route, maze, &err));
	walk = mz_walk_from_start(maze, &maze->route);
	do
		mz_node_set_add(&route, walk.node);
	while (mz_walk_step(&walk));
	return route;
}

static unsigned
depth_of(const struct mz_maze *maze, uint64_t from, uint64_t node)
{
	struct mz_move moves[MZ_MAX_SIDES];
	unsigned deepest = 0;

	for (unsigned i = mz_moves(maze, node, moves); i-- > 0;) {
		const unsigned depth =
		    moves[i].to == from ? 0 : depth_of(maze, node, moves[i].to);

		deepest = MZ_MAX(deepest, depth);
	}
	return deepest + 1;
}

TEST(a_hardened_maze_is_perfect_on_every_grid)
{
	for (size_t t = 0; mz_tilings[t] != NULL; t++) {
		for (unsigned i = 0; i < 60; i++) {
			struct mz_maze maze = maze_on(
			    (struct mz_graph){ .tiling = mz_tilings[t],
				.width = 2 + roll(i / 2 + 1),
				.height = 2 + roll(i / 3 + 1),
				.floors = 1 + roll(2),
				.wrap = mz_tilings[t]->wrap_period.x > 0 ?
				    roll(4) :
				    0 },
			    (struct mz_recipe){
				.hardening = (1 + roll(10)) / 10.0 });

			check_perfect(&maze);
			mz_maze_free(&maze);
		}
	}
}

TEST(deep_false_branches_are_many_and_all_along_the_route)
{
	for (unsigned seed = 0; seed < 30; seed++) {
		struct mz_maze maze = maze_from_recipe(
		    (struct mz_recipe){
			.width = 30, .height = 40, .hardening = 1 },
		    seed);
		struct mz_node_set route = route_of(&maze);
		struct mz_walk walk = mz_walk_from_start(&maze, &maze.route);
		unsigned in_quarter[4] = { 0 };

		for (uint64_t step = 0; mz_walk_step(&walk); step++) {
			struct mz_move moves[MZ_MAX_SIDES];

			for (unsigned i = mz_moves(&maze, walk.node, moves);
			     i-- > 0;)
				in_quarter[4 * step / maze.route.steps] +=
				    !mz_node_set_has(&route, moves[i].to) &&
				    depth_of(&maze, walk.node, moves[i].to) >=
					2 * 8;
		}
		CHECK(in_quarter[0] + in_quarter[1] + in_quarter[2] +
			in_quarter[3] >=
		    45);
		for (unsigned i = 0; i < 4; i++)
			CHECK(in_quarter[i] >= 5);
		check_perfect(&maze);
		mz_node_set_free(&route);
		mz_maze_free(&maze);
	}
}

TEST(the_route_through_a_heart_visits_both_lobes)
{
	struct mz_grid mask, shape;
	struct mz_mask_repair repair = { 0 };

	CHECK(mz_mask_of_shape(&mask, MZ_HEART, &err));
	CHECK(mz_shape_from_mask(
	    &shape, &mask, (struct mz_pos){ 30, 28 }, &repair, &err));
	for (unsigned seed = 0; seed < 50; seed++) {
		struct mz_maze maze =
		    maze_from_recipe((struct mz_recipe){ .width = 30,
					 .height = 28,
					 .shape = &shape,
					 .hardening = 1 },
			seed);
		struct mz_node_set route = route_of(&maze);
		bool in_lobe[2] = { false, false };

		for (uint64_t node = 0; mz_node_set_seek(&route, &node); node++)
			in_lobe[mz_pos_of(node).x > 30] |=
			    mz_pos_of(node).y < 10;
		CHECK(in_lobe[0] && in_lobe[1]);
		check_perfect(&maze);
		mz_node_set_free(&route);
		mz_maze_free(&maze);
	}
	mz_grid_free(&mask);
	mz_grid_free(&shape);
}

/* The picture is a ring round a separate dot, in a square of side 2 about 0. */
static bool
is_ink(double x, double y)
{
	return x * x + y * y < 0.09 ||
	    (x * x + y * y > 0.42 && x * x + y * y < 1);
}

/* The picture is in the middle, and a cell and a half from the outermost. */
static double
overlap_of(struct mz_maze *maze)
{
	struct mz_node_set route = route_of(maze);
	const uint32_t slots = (uint32_t)mz_slot_count(maze->graph);
	double top = INFINITY, bottom = -INFINITY, left = INFINITY,
	       right = -INFINITY, both = 0, either = 0;

	for (uint32_t i = 0; i < 2 * slots; i++) {
		const struct mz_pos pos = mz_place_of(maze->graph, i % slots);
		const bool is_route = mz_node_set_has(&route, mz_node_at(pos));
		const double radius =
		    (MZ_MIN(bottom - top, right - left) - 3) / 2;
		struct mz_point at;
		bool ink;

		if (!mz_has_cell(maze->graph, pos))
			continue;
		at = mz_locate(maze, mz_node_at(pos)).point;
		left = MZ_MIN(left, at.x);
		right = MZ_MAX(right, at.x);
		top = MZ_MIN(top, at.y);
		bottom = MZ_MAX(bottom, at.y);
		if (i < slots)
			continue;
		ink = is_ink((at.x - (left + right) / 2) / radius,
		    (at.y - (top + bottom) / 2) / radius);
		both += ink && is_route;
		either += ink || is_route;
	}
	mz_node_set_free(&route);
	return both / either;
}

TEST(the_route_fills_in_a_picture_on_every_flat_grid)
{
	struct mz_place goal = { .kind = MZ_RIGHT };
	const struct mz_chosen_ends ends = { .has_start = true,
		.start = { .kind = MZ_LEFT },
		.goals = &goal,
		.goal_count = 1 };
	struct mz_grid picture;

	CHECK(mz_grid_init(&picture, 200, 200, &err));
	for (uint32_t i = 0; i < 200 * 200; i++)
		if (is_ink((i % 200 - 99.5) / 100,
			(floor(i / 200.0) - 99.5) / 100))
			mz_grid_set(
			    &picture, (struct mz_pos){ i % 200, i / 200 });
	for (size_t t = 0; mz_tilings[t] != NULL; t++) {
		for (unsigned i = 0;
		     i < 5 && !(mz_tilings[t]->traits & MZ_HAS_CROSSINGS);
		     i++) {
			struct mz_maze maze =
			    maze_on((struct mz_graph){ .tiling = mz_tilings[t],
					.width = 70,
					.height = 50,
					.floors = 1 },
				(struct mz_recipe){
				    .picture = &picture, .ends = ends });

			CHECK(maze.reveals_picture);
			CHECK(overlap_of(&maze) >= 0.75);
			check_perfect(&maze);
			mz_maze_free(&maze);
		}
	}
	mz_grid_free(&picture);
}
