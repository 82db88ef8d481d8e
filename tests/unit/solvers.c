/* Every solver, against the fast search, on every kind of maze. */
#include "solve/solvers.h"
#include "every_grid.h"
#include "solve/routes.h"

#define SAVE "# py_maze save 1\n"

static bool has_no_loops;

static const struct mz_solver *
solver_named(const char *name)
{
	const struct mz_solver *solver = mz_solvers;

	while (strcmp(solver->name, name) != 0)
		solver++;
	return solver;
}

static void
check_route(struct mz_maze maze, const struct mz_route *route)
{
	struct mz_walk walk = mz_walk_from_start(&maze, route);
	struct mz_node_set seen;

	maze.route = *route;
	CHECK(mz_route_fits(&maze));
	CHECK(mz_node_set_init(&seen, &maze, &err));
	do {
		CHECK(!mz_node_set_has(&seen, walk.node));
		mz_node_set_add(&seen, walk.node);
	} while (mz_walk_step(&walk));
	mz_node_set_free(&seen);
}

static bool
same_route(const struct mz_route *a, const struct mz_route *b)
{
	for (uint64_t i = 0; i < a->steps && i < b->steps; i++)
		if (mz_route_side(a, i) != mz_route_side(b, i))
			return false;
	return a->known == b->known && a->steps == b->steps;
}

static void
check_solver(const struct mz_solver *solver, const struct mz_maze *maze,
    const struct mz_route *shortest)
{
	struct mz_solution plain, watched;
	struct mz_trace trace = { 0 };

	CHECK(mz_run_solver(solver, maze, &plain, NULL, NULL, &err));
	if (plain.route.known)
		check_route(*maze, &plain.route);
	if (!(solver->traits & MZ_MAY_GIVE_UP) ||
	    (has_no_loops && !(solver->traits & MZ_NEEDS_ONE_FLOOR)))
		CHECK_EQUAL(plain.route.known, shortest->known);
	if (solver->traits & MZ_FINDS_SHORTEST)
		CHECK_EQUAL(plain.route.steps, shortest->steps);
	if (solver == mz_solvers)
		CHECK(same_route(&plain.route, shortest));
	CHECK(!plain.route.known || plain.visited > plain.route.steps);
	if (plain.walked < 5000) {
		CHECK(
		    mz_run_solver(solver, maze, &watched, &trace, NULL, &err));
		CHECK(same_route(&plain.route, &watched.route));
		CHECK_EQUAL(watched.visited, plain.visited);
		mz_route_free(&watched.route);
	}
	mz_route_free(&plain.route);
	mz_sink_free(&trace.events);
}

static void
check_all(struct mz_maze *maze)
{
	CHECK(mz_solve(maze, &maze->route, NULL, &err));
	for (const struct mz_solver *solver = mz_solvers; solver->name != NULL;
	     solver++)
		if (mz_solver_suits(solver, maze) &&
		    (maze->route.known || roll(20) == 0 ||
			strcmp(solver->name, "random-mouse") != 0))
			check_solver(solver, maze, &maze->route);
}

static uint64_t
any_node(const struct mz_maze *maze)
{
	return mz_node_at(mz_grid_nearest(&maze->grid,
	    (struct mz_pos){
		roll(maze->grid.width), roll(maze->grid.height) }));
}

static void
check_with_any_ends(struct mz_maze *maze)
{
	check_all(maze);
	maze->start = any_node(maze);
	maze->goals.count = 0;
	for (uint32_t left = roll(4) == 0 ? 1 + roll(20) : 1; left > 0; left--)
		CHECK(mz_list_push(&maze->goals, any_node(maze), &err));
	check_all(maze);
}

TEST(solvers_agree_on_any_walls)
{
	has_no_loops = false;
	for (unsigned i = 0; i < 1500; i++) {
		struct mz_maze maze = random_maze(14, 14);

		check_all(&maze);
		mz_maze_free(&maze);
	}
}

TEST(solvers_agree_on_every_carvers_mazes)
{
	for (const struct mz_carver *carver = mz_carvers; carver->name != NULL;
	     carver++) {
		for (unsigned i = 0; i < 20; i++) {
			const struct mz_recipe recipe = { .width = 2 + roll(9),
				.height = 2 + roll(9),
				.carver = carver,
				.braid = i % 2 * 0.6 };
			struct mz_maze maze =
			    maze_from_recipe(recipe, roll(1000000));

			has_no_loops =
			    recipe.braid == 0 && !(carver->traits & MZ_CAVERN);
			check_with_any_ends(&maze);
			mz_maze_free(&maze);
		}
	}
}

TEST(solvers_agree_on_every_grid)
{
	has_no_loops = true;
	for_every_grid(check_with_any_ends, 0, 6);
	has_no_loops = false;
	for_every_grid(check_with_any_ends, 0.7, 8);
}

static struct mz_solution
run(const char *name, const struct mz_maze *maze, struct mz_trace *trace)
{
	struct mz_solution solution;

	CHECK(mz_run_solver(
	    solver_named(name), maze, &solution, trace, NULL, &err));
	mz_free(solution.route.packed.items);
	return solution;
}

static void
check_pledge_gets_out(struct mz_maze *maze)
{
	const struct mz_graph *graph = maze->graph;

	if (graph != NULL &&
	    (graph->floors > 1 || graph->wrap ||
		graph->tiling->traits & (MZ_HAS_RINGS | MZ_HAS_CROSSINGS)))
		return;
	maze->start = any_node(maze);
	CHECK(run("pledge", maze, NULL).route.known);
}

TEST(pledge_reaches_the_outer_wall_from_anywhere)
{
	unsigned hand_failures = 0;

	for (unsigned i = 0; i < 300; i++) {
		struct mz_maze maze =
		    maze_from_recipe((struct mz_recipe){ .width = 4 + roll(12),
					 .height = 4 + roll(12),
					 .braid = 1,
					 .rooms = roll(2) },
			i);

		check_pledge_gets_out(&maze);
		hand_failures += !run("left-hand", &maze, NULL).route.known;
		mz_maze_free(&maze);
	}
	CHECK(hand_failures > 100);
	for_every_grid(check_pledge_gets_out, 1, 12);
}

TEST(each_hand_takes_its_own_side)
{
	struct mz_maze maze = maze_from_text(
	    SAVE "* *****\n*     *\n* *** *\n*     *\n* *****\n");

	maze.goals.items[0] = mz_node_at((struct mz_pos){ 1, 4 });
	CHECK_EQUAL(run("right-hand", &maze, NULL).route.steps, 4);
	CHECK_EQUAL(run("left-hand", &maze, NULL).route.steps, 12);
	mz_maze_free(&maze);
}

static unsigned
count_filled(const char *name, const struct mz_maze *maze)
{
	struct mz_trace trace = { 0 };
	unsigned count = 0;

	run(name, maze, &trace);
	for (size_t i = 0; i < mz_event_count(&trace); i++)
		count += mz_events(&trace)[i].kind == MZ_SHADED &&
		    mz_events(&trace)[i].detail == MZ_SHADE_FILLED;
	mz_sink_free(&trace.events);
	return count;
}

TEST(only_cul_de_sac_filling_fills_a_noose)
{
	struct mz_maze maze = maze_from_text(
	    SAVE "* *******\n*       *\n* *** * *\n*   *   *\n* *******\n");

	maze.goals.items[0] = mz_node_at((struct mz_pos){ 1, 4 });
	CHECK_EQUAL(count_filled("dead-end-filling", &maze), 2);
	CHECK_EQUAL(count_filled("cul-de-sac-filling", &maze), 13);
	mz_maze_free(&maze);
}

static uint64_t visits_saved;

static void
count_visits_saved(struct mz_maze *maze)
{
	visits_saved +=
	    run("bfs", maze, NULL).visited - run("astar", maze, NULL).visited;
}

TEST(a_guided_search_visits_less)
{
	struct mz_maze maze = maze_from_recipe(
	    (struct mz_recipe){ .width = 40, .height = 40, .braid = 1 }, 1);

	CHECK(run("greedy", &maze, NULL).visited <
	    run("astar", &maze, NULL).visited);
	CHECK(run("astar", &maze, NULL).visited <
	    run("bfs", &maze, NULL).visited);
	CHECK(run("bidirectional", &maze, NULL).visited <
	    run("bfs", &maze, NULL).visited);
	mz_maze_free(&maze);
	for_every_grid(count_visits_saved, 1, 8);
	CHECK((int64_t)visits_saved > 1000);
}
