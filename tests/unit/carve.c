/* The carvers, against their algorithms written as plainly as can be. */
#include "in_step.h"

static void
open_cells(struct mz_grid *grid)
{
	foreach (pos, grid)
		if (mz_is_cell(pos))
			mz_grid_set(grid, pos);
}

/* The plain carvers start from solid wall, and open a cell to mark it. */
static bool
is_fresh(const struct mz_grid *grid, struct mz_pos cell)
{
	return mz_grid_has(grid, cell) && !mz_grid_get(grid, cell);
}

static struct mz_pos
join(struct mz_grid *grid, struct mz_pos cell, unsigned dir)
{
	mz_grid_set(grid, mz_step(cell, dir));
	mz_grid_set(grid, beyond(cell, dir));
	return beyond(cell, dir);
}

static void
plain_backtrack(struct mz_grid *grid, struct mz_pos cell)
{
	mz_grid_set(grid, cell);
	for (;;) {
		unsigned dirs[MZ_DIRS], count = 0;

		for (unsigned dir = 0; dir < MZ_DIRS; dir++)
			if (is_fresh(grid, beyond(cell, dir)))
				dirs[count++] = dir;
		if (count == 0)
			return;
		plain_backtrack(grid, join(grid, cell, dirs[below(count)]));
	}
}

static void
plain_backtracker(struct mz_grid *grid)
{
	plain_backtrack(grid, mz_cell_pos(0, 0));
}

static void
plain_prim(struct mz_grid *grid)
{
	struct edge {
		struct mz_pos from;
		unsigned dir;
	} *edges = zeroed(area(grid), sizeof *edges), edge;
	struct mz_pos cell = mz_cell_pos(0, 0);
	size_t count = 0;

	mz_grid_set(grid, cell);
	for (bool grown = true;;) {
		size_t pick;

		for (unsigned dir = 0; grown && dir < MZ_DIRS; dir++)
			if (is_fresh(grid, beyond(cell, dir)))
				edges[count++] = (struct edge){ cell, dir };
		if (count == 0)
			break;
		pick = below(count);
		edge = edges[pick];
		edges[pick] = edges[--count];
		grown = is_fresh(grid, beyond(edge.from, edge.dir));
		if (grown)
			cell = join(grid, edge.from, edge.dir);
	}
	free(edges);
}

static void
divide(struct mz_grid *grid, uint32_t x, uint32_t y, uint32_t w, uint32_t h)
{
	bool across;
	uint32_t cut, gap;

	if (w < 2 || h < 2)
		return;
	across = h != w ? h > w : below(2) == 0;
	cut = below((across ? h : w) - 1);
	gap = below(across ? w : h);
	for (uint32_t i = 0; i < (across ? w : h); i++)
		if (i != gap)
			mz_grid_clear(grid,
			    across ?
				mz_step(mz_cell_pos(x + i, y + cut), MZ_SOUTH) :
				mz_step(mz_cell_pos(x + cut, y + i), MZ_EAST));
	if (across) {
		divide(grid, x, y + cut + 1, w, h - cut - 1);
		divide(grid, x, y, w, cut + 1);
	} else {
		divide(grid, x + cut + 1, y, w - cut - 1, h);
		divide(grid, x, y, cut + 1, h);
	}
}

static void
plain_division(struct mz_grid *grid)
{
	foreach (pos, grid)
		if ((pos.x | pos.y) % 2 == 1 && !mz_grid_on_border(grid, pos))
			mz_grid_set(grid, pos);
	divide(grid, 0, 0, grid->width / 2, grid->height / 2);
}

/* At every `nth` of the sizes. */
static void
compare_carver(bool (*carve)(const struct mz_carving *),
    void (*plain)(struct mz_grid *), size_t nth)
{
	for (size_t size = 0; size < SIZES; size += nth) {
		const size_t w = sides[size % MZ_COUNT(sides)];
		const size_t h = sides[size / MZ_COUNT(sides)];
		struct mz_grid got = { 0 }, want = { 0 };
		struct mz_carving job;

		CHECK(mz_grid_init(&got, 2 * w + 1, 2 * h + 1, &err));
		CHECK(mz_grid_init(&want, 2 * w + 1, 2 * h + 1, &err));
		seed_both(roll(1000000));

		/* Start anywhere in the generator's batch. */
		for (uint32_t skip = roll(700); skip > 0; skip--)
			check_in_step();
		job = job_for(&got);
		open_cells(&got);
		CHECK(carve(&job));
		open_cells(&got);
		plain(&want);
		CHECK(same_grid(&got, &want));
		check_in_step();
		mz_grid_free(&got);
		mz_grid_free(&want);
	}
}

TEST(backtracker_is_the_originals)
{
	compare_carver(mz_carve_backtracker, plain_backtracker, 1);
}

TEST(prim_is_the_originals)
{
	compare_carver(mz_carve_prim, plain_prim, 1);
}

TEST(division_is_the_originals)
{
	compare_carver(mz_carve_division, plain_division, 1);
}

/* Gives every cell of one region the label of another. */
static void
relabel(size_t *labels, size_t count, size_t from, size_t to)
{
	for (size_t i = 0; i < count; i++)
		if (labels[i] == from)
			labels[i] = to;
}

static size_t *
own_labels(size_t count)
{
	size_t *labels = zeroed(count, sizeof *labels);

	for (size_t i = 0; i < count; i++)
		labels[i] = i;
	return labels;
}

/* A draw gives four weights, to each cell's east wall and then its south. */
static void
plain_kruskal(struct mz_grid *grid)
{
	const size_t w = grid->width / 2, cells = w * (grid->height / 2);
	size_t *labels = own_labels(cells), drawn = 0;
	int *weights = zeroed(2 * cells, sizeof *weights);
	uint32_t draw = 0;

	open_cells(grid);
	for (size_t i = 0; i < 2 * cells; i++) {
		weights[i] = -1;
		if (i % 2 == 0 ? i / 2 % w == w - 1 : i / 2 + w >= cells)
			continue;
		draw = drawn++ % 4 == 0 ? mz_random_next(&theirs) : draw >> 8;
		weights[i] = draw & 255;
	}
	for (int weight = 0; weight < 256; weight++) {
		for (size_t i = 0; i < 2 * cells; i++) {
			const size_t a = i / 2, b = a + (i % 2 == 0 ? 1 : w);

			if (weights[i] != weight || labels[a] == labels[b])
				continue;
			relabel(labels, cells, labels[b], labels[a]);
			join(grid, mz_cell_pos(a % w, a / w),
			    i % 2 == 0 ? MZ_EAST : MZ_SOUTH);
		}
	}
	free(weights);
	free(labels);
}

/* A cell has two coins: whether to join east, and whether to stay behind. */
static void
plain_eller(struct mz_grid *grid)
{
	const size_t w = grid->width / 2, h = grid->height / 2;
	size_t *labels = own_labels(w), fresh = w;
	uint32_t coins = 0;

	open_cells(grid);
	for (size_t i = 0; i < w * h; i++, coins >>= 2) {
		const size_t x = i % w, y = i / w;
		size_t members = 0;

		if (x % 16 == 0)
			coins =
			    y + 1 < h ? mz_random_next(&theirs) : UINT32_MAX;
		if (coins & 1 && x + 1 < w && labels[x] != labels[x + 1]) {
			relabel(labels, w, labels[x + 1], labels[x]);
			join(grid, mz_cell_pos(x, y), MZ_EAST);
		}
		for (size_t other = 0; other < w; other++)
			members += labels[other] == labels[x];
		if (coins & 2 && members > 1)
			labels[x] = fresh++;
		else if (y + 1 < h)
			join(grid, mz_cell_pos(x, y), MZ_SOUTH);
	}
	free(labels);
}

TEST(kruskal_is_the_plain_algorithm)
{
	compare_carver(mz_carve_kruskal, plain_kruskal, 5);
}

TEST(eller_is_the_plain_algorithm)
{
	compare_carver(mz_carve_eller, plain_eller, 1);
}

/* Connected, with one passage fewer than cells, and two gaps. */
static void
check_perfect(const struct mz_maze *maze, size_t cells)
{
	const struct mz_grid *grid = &maze->grid;
	struct search search = search_from(grid, mz_pos_of(maze->start));
	size_t open = 0;

	foreach (pos, grid) {
		bool is_open = mz_grid_get(grid, pos);

		open += is_open;
		if (mz_grid_on_border(grid, pos))
			CHECK_EQUAL(is_open,
			    mz_pos_equals(pos, mz_pos_of(maze->start)) ||
				is_goal(maze, pos));
		else if (pos.x % 2 == pos.y % 2)
			CHECK_EQUAL(is_open, mz_is_cell(pos));
	}
	CHECK_EQUAL(open, cells + (cells - 1) + 2);
	CHECK_EQUAL(search.count, open);
	CHECK_EQUAL(mz_grid_count(grid), open);
	search_free(&search);
}

TEST(every_carver_makes_a_perfect_maze)
{
	for (const struct mz_carver *c = mz_carvers; c->name != NULL; c++) {
		for (size_t size = 0; size < SIZES && !(c->traits & MZ_CAVERN);
		     size++) {
			const size_t w = sides[size % MZ_COUNT(sides)];
			const size_t h = sides[size / MZ_COUNT(sides)];
			struct mz_maze maze = maze_from_recipe(
			    (struct mz_recipe){
				.width = w, .height = h, .carver = c },
			    roll(1000000));

			check_perfect(&maze, w * h);
			mz_maze_free(&maze);
		}
	}
}
