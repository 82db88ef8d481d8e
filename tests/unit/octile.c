/* A* with diagonals, against Dijkstra's search written as plainly as can be. */
#include "solve/octile.h"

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
