/* The solver and the measurements against a queue and plain loops. */
#include "solve/routes.h"

#include "base/number.h"
#include "plain.h"
#include "stats/measure.h"

/* Returns whether there was a way. */
static bool
compare_route(struct mz_maze *maze)
{
	size_t count;
	struct mz_pos *want = plain_route(maze, &count),
		      pos = mz_pos_of(maze->start);

	CHECK(mz_solve(maze, &maze->route, NULL, &err));
	CHECK_EQUAL(maze->route.known, count > 0);
	if (count > 0) {
		CHECK_EQUAL(maze->route.steps, count - 1);
		for (size_t i = 1; i < count; i++) {
			pos = mz_step(pos, mz_route_side(&maze->route, i - 1));
			CHECK(mz_pos_equals(pos, want[i]));
		}
		CHECK(mz_route_fits(maze));
		CHECK(mz_goal_reached(maze) == mz_node_at(pos));
	}
	free(want);
	return count > 0;
}

static struct mz_maze
any_maze(unsigned round)
{
	return round % 4 == 0 ? random_maze(140, 40) : random_maze(12, 9);
}

TEST(routes_in_any_grid_are_those_of_a_plain_search)
{
	unsigned solved = 0;

	for (unsigned i = 0; i < 6000; i++) {
		struct mz_maze maze = any_maze(i);

		solved += compare_route(&maze);
		mz_maze_free(&maze);
	}
	CHECK(solved > 1000 && solved < 5900);
}

TEST(routes_in_carved_mazes_are_those_of_a_plain_search)
{
	for (uint32_t i = 0; i < 270; i++) {
		struct mz_maze maze =
		    maze_from_recipe((struct mz_recipe){ .width = 2 + i / 2,
					 .height = 2 + i % 23,
					 .carver = &mz_carvers[i % 3],
					 .braid = roll(3) / 2.0 },
			i);

		CHECK(compare_route(&maze));
		mz_maze_free(&maze);
	}
}

static size_t
run_from(const struct mz_grid *grid, struct mz_pos pos, unsigned dir)
{
	size_t length = 0;

	if (mz_grid_get(grid, mz_step(pos, mz_opposite(dir))))
		return 0;
	for (; mz_grid_get(grid, pos); pos = mz_step(pos, dir))
		length++;
	return length;
}

static void
compare_route_stats(const struct mz_maze *maze, size_t open, size_t junctions)
{
	const struct mz_stats *stats = &maze->stats;
	size_t count, turns = 0;
	struct mz_pos *route = plain_route(maze, &count);
	double share = (double)count / (double)open;
	double branching = MZ_MIN((double)junctions / (double)open / 0.2, 1.0);
	double winding;

	for (size_t i = 2; i < count; i++)
		turns += route[i].x != route[i - 2].x &&
		    route[i].y != route[i - 2].y;
	free(route);
	for (enum mz_stat stat = MZ_STAT_SOLUTION; stat < MZ_BASIC_STATS;
	     stat++)
		CHECK_EQUAL(stats->known[stat], count > 0);
	if (count == 0)
		return;
	winding = count > 1 ? (double)turns / (double)(count - 1) : 0;
	CHECK_EQUAL(stats->value[MZ_STAT_SOLUTION], count - 1);
	CHECK(stats->value[MZ_STAT_SHARE] == share);
	CHECK_EQUAL(stats->value[MZ_STAT_DIFFICULTY],
	    mz_round(100 * (1.0 - share + branching + winding) / 3));
}

TEST(measurements_are_those_of_plain_loops)
{
	for (unsigned i = 0; i < 3000; i++) {
		struct mz_maze maze =
		    i % 50 == 1 ? random_maze(200, 150) : any_maze(i);
		const struct mz_grid *grid = &maze.grid;
		const double *value = maze.stats.value;
		size_t open = 0, dead_ends = 0, junctions = 0, corridor = 0;

		foreach (pos, grid) {
			size_t east = run_from(grid, pos, MZ_EAST);
			size_t south = run_from(grid, pos, MZ_SOUTH);

			open += mz_grid_get(grid, pos);
			dead_ends += is_dead_end(grid, pos);
			junctions +=
			    mz_grid_get(grid, pos) && degree(grid, pos) >= 3;
			corridor = MZ_MAX(corridor, MZ_MAX(east, south));
		}
		CHECK(
		    mz_measure(&maze, MZ_AS_ORIGINAL, &maze.stats, NULL, &err));
		CHECK_EQUAL(value[MZ_STAT_CELLS], area(grid));
		CHECK_EQUAL(value[MZ_STAT_OPEN], open);
		CHECK_EQUAL(value[MZ_STAT_DEAD_ENDS], dead_ends);
		CHECK_EQUAL(value[MZ_STAT_JUNCTIONS], junctions);
		CHECK_EQUAL(value[MZ_STAT_CORRIDOR], corridor);
		CHECK(!maze.stats.known[MZ_STAT_OPENED]);
		CHECK(!maze.route.known);
		compare_route_stats(&maze, open, junctions);
		mz_maze_free(&maze);
	}
}

TEST(a_stored_detour_is_not_what_is_measured)
{
	struct mz_maze maze =
	    maze_from_text("# py_maze save 1\n"
			   "# maze.solution: SNSEES\n* ***\n*   *\n*** *\n");

	CHECK_EQUAL(maze.route.steps, 6);
	CHECK(mz_measure(&maze, MZ_AS_ORIGINAL, &maze.stats, NULL, &err));
	CHECK_EQUAL(maze.stats.value[MZ_STAT_SOLUTION], 4);
	mz_maze_free(&maze);
}

/* Returns the least of 65536 * legs + steps, by relaxing every node and heading
 * until nothing changes. */
static uint64_t
plain_fewest_legs(const struct mz_maze *maze)
{
	static uint64_t cost[32][32][MZ_DIRS + 1];
	uint64_t best = UINT64_MAX;
	const struct mz_pos start = mz_pos_of(maze->start);

	memset(cost, 0x7F, sizeof cost);
	cost[start.y][start.x][MZ_DIRS] = 0;
	for (bool changed = true; changed;) {
		changed = false;
		for (struct mz_pos at = { 0, 0 };
		     mz_grid_seek(&maze->grid, &at); at.x++) {
			for (unsigned i = 0; i < MZ_DIRS * (MZ_DIRS + 1); i++) {
				const unsigned was = i / MZ_DIRS,
					       dir = i % MZ_DIRS;
				const struct mz_pos to = mz_step(at, dir);
				const uint64_t sum = cost[at.y][at.x][was] + 1 +
				    (was != dir ? 65536 : 0);

				if (mz_grid_get(&maze->grid, to) &&
				    sum < cost[to.y][to.x][dir]) {
					cost[to.y][to.x][dir] = sum;
					changed = true;
				}
			}
		}
	}
	for (size_t i = 0; i < maze->goals.count; i++)
		for (unsigned dir = 0; dir <= MZ_DIRS; dir++)
			if (mz_grid_get(&maze->grid, goal_pos(maze, i)))
				best = MZ_MIN(best,
				    cost[goal_pos(maze, i).y]
					[goal_pos(maze, i).x][dir]);
	return best;
}

TEST(the_fewest_turns_are_those_of_a_plain_search)
{
	unsigned solved = 0;

	for (unsigned i = 0; i < 3000; i++) {
		struct mz_maze maze = random_maze(20, 16);
		const struct mz_route *route = &maze.route;
		const uint64_t want = plain_fewest_legs(&maze);

		CHECK(mz_route_kinds[MZ_FEWEST_TURNS].solve(
		    &maze, &maze.route, NULL, &err));
		CHECK_EQUAL(route->known, want < UINT32_MAX);
		if (route->known) {
			CHECK(mz_route_fits(&maze));
			CHECK_EQUAL(65536 *
				    (mz_route_turns(route) +
					(route->steps > 0)) +
				route->steps,
			    want);
			solved++;
		}
		mz_maze_free(&maze);
	}
	CHECK(solved > 500);
}

TEST(steps_are_spelled_and_turns_counted_as_one_at_a_time)
{
	for (unsigned steps = 0; steps < 200; steps++) {
		struct mz_route route = { 0 };
		char want[200] = "", got[200 + MZ_LETTERS_SLACK];
		unsigned turns = 0;

		for (unsigned i = 0; i < steps; i++) {
			const unsigned dir = roll(MZ_DIRS);

			want[i] = MZ_COMPASS[dir];
			turns += i > 0 && want[i] != want[i - 1];
			CHECK(mz_route_add(&route, dir, &err));
		}
		mz_spell_steps(&route, 0, steps, got);
		CHECK(memcmp(got, want, steps) == 0);
		for (unsigned wide = 0; wide < 2; wide++) {
			for (unsigned i = 0; i < steps; i++)
				CHECK(MZ_COMPASS[mz_route_side(&route, i)] ==
				    want[i]);
			CHECK_EQUAL(mz_route_turns(&route), turns);
			CHECK(mz_route_widen(&route, &err));
		}
		mz_route_free(&route);
	}
}
