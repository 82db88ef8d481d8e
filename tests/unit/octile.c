/* A* with diagonals, against Dijkstra's search written as plainly as can be,
 * and the graph of subgoals against that A*. */
#include "solve/scenario/pathfinder.h"

#include "check.h"

#define SIDE 16U
#define FAR 1e9

static bool
is_open(const struct mz_grid *grid, uint32_t x, uint32_t y)
{
	return mz_grid_get(grid, (struct mz_pos){ x, y });
}

static void
dijkstra(const struct mz_grid *grid, struct mz_pos from, double *cost)
{
	bool done[SIDE * SIDE] = { false };

	for (size_t i = 0; i < SIDE * SIDE; i++)
		cost[i] = FAR;
	cost[from.y * SIDE + from.x] = 0;
	for (;;) {
		uint32_t best = UINT32_MAX;

		for (uint32_t i = 0; i < SIDE * SIDE; i++)
			if (!done[i] &&
			    cost[i] < (best == UINT32_MAX ? FAR : cost[best]))
				best = i;
		if (best == UINT32_MAX)
			return;
		done[best] = true;
		for (uint32_t i = 0; i < 9; i++) {
			const uint32_t x = best % SIDE + i % 3 - 1;
			const uint32_t y = best / SIDE + i / 3 - 1;
			const double sum =
			    cost[best] + (i % 2 ? 1 : 1.4142135623730951);

			if (is_open(grid, x, y) &&
			    is_open(grid, x, best / SIDE) &&
			    is_open(grid, best % SIDE, y))
				cost[y * SIDE + x] =
				    MZ_MIN(cost[y * SIDE + x], sum);
		}
	}
}

/* One search's memory serves for every goal, and its stamp wraps on the way. */
static void
check_from(const struct mz_grid *grid, struct mz_pos from)
{
	struct mz_octile octile = { .grid = grid, .search = UINT32_MAX - 9 };
	double cost[SIDE * SIDE], got;

	dijkstra(grid, from, cost);
	for (struct mz_pos to = { 0, 0 }; mz_grid_seek(grid, &to); to.x++) {
		const double want = cost[to.y * SIDE + to.x];

		CHECK(mz_octile_length(&octile, from, to, &got, &err));
		CHECK(want == FAR ? got < 0 :
				    got - want < 1e-9 && want - got < 1e-9);
	}
	mz_octile_free(&octile);
}

TEST(octile_lengths_are_dijkstras)
{
	for (unsigned round = 0; round < 200; round++) {
		struct mz_grid grid = { 0 };
		struct mz_pos from;

		CHECK(
		    mz_grid_init(&grid, 1 + roll(SIDE), 1 + roll(SIDE), &err));
		for (uint32_t y = 0; y < grid.height; y++)
			for (uint32_t x = 0; x < grid.width; x++)
				if (roll(10) >= round % 5)
					mz_grid_set(
					    &grid, (struct mz_pos){ x, y });
		from.x = roll(grid.width);
		from.y = roll(grid.height);
		mz_grid_set(&grid, from);
		check_from(&grid, from);
		mz_grid_free(&grid);
	}
}

static struct mz_grid
map_of_blocks(uint32_t side, uint32_t blocks, uint32_t largest)
{
	struct mz_grid map = { 0 };

	CHECK(mz_grid_init(&map, 1 + roll(side), 1 + roll(side), &err));
	mz_grid_invert(&map);
	for (uint32_t left = blocks * map.width * map.height / 100; left > 0;
	     left--) {
		const struct mz_pos from = { roll(map.width),
			roll(map.height) };
		const struct mz_pos size = { 1 + roll(largest),
			1 + roll(largest) };

		for (uint32_t i = 0; i < size.x * size.y; i++)
			if (mz_grid_has(&map,
				(struct mz_pos){
				    from.x + i % size.x, from.y + i / size.x }))
				mz_grid_clear(&map,
				    (struct mz_pos){ from.x + i % size.x,
					from.y + i / size.x });
	}
	mz_grid_set(&map, (struct mz_pos){ 0, 0 });
	return map;
}

static struct mz_pos
any_open(const struct mz_grid *map)
{
	struct mz_pos pos = { roll(map->width), roll(map->height) };

	return mz_grid_seek(map, &pos) ? pos : (struct mz_pos){ 0, 0 };
}

TEST(a_graph_of_subgoals_gives_the_same_eight_decimals)
{
	unsigned graphs = 0;

	for (unsigned round = 0; round < 150; round++) {
		struct mz_grid map = round % 3 == 0 ?
		    map_of_blocks(140, 1, 12) :
		    map_of_blocks(round % 3 == 1 ? 70 : 12, roll(50), 1);
		struct mz_pathfinder finder = { .plain.grid = &map };
		struct mz_octile plain = { .grid = &map };

		for (unsigned i = 0; i < 80; i++) {
			const struct mz_pos from = any_open(&map),
					    to = any_open(&map);
			char got[32], want[32];
			double length;

			CHECK(mz_find_length(&finder, from, to, &length, &err));
			CHECK(i > 0 || !finder.has_tried_graph);
			snprintf(got, sizeof got, "%.8f", length);
			CHECK(
			    mz_octile_length(&plain, from, to, &length, &err));
			snprintf(want, sizeof want, "%.8f", length);
			CHECK_TEXT(got, want);
		}
		graphs += finder.graph.is_built;
		mz_pathfinder_free(&finder);
		mz_octile_free(&plain);
		mz_grid_free(&map);
	}
	CHECK(graphs > 130);
}

/* The steps are added up with the diagonals first, last, or anywhere. */
TEST(a_length_is_given_only_if_no_order_of_adding_changes_it)
{
	unsigned doubts = 0;

	for (uint32_t diagonals = 1; diagonals < 3000; diagonals++) {
		const uint32_t straights = roll(3000);
		double length;

		if (!mz_length_of_cost(straights * MZ_STRAIGHT_COST +
			    diagonals * MZ_DIAGONAL_COST,
			&length)) {
			doubts++;
			continue;
		}
		for (uint32_t order = 0; order < 3; order++) {
			const uint32_t before =
			    order < 2 ? order * straights : roll(straights + 1);
			char got[32], want[32];
			double sum = before;

			for (uint32_t i = 0; i < diagonals; i++)
				sum += MZ_ROOT_2;
			for (uint32_t i = before; i < straights; i++)
				sum += 1;
			snprintf(got, sizeof got, "%.8f", length);
			snprintf(want, sizeof want, "%.8f", sum);
			CHECK_TEXT(got, want);
		}
	}
	CHECK(doubts > 0 && doubts < 300);
}
