/* Generation against the original's algorithms, written as plainly as can be.
 * Each must also leave the generator where the original would. */
#include "gen/braid.h"
#include "gen/quest/pickups.h"
#include "gen/quest/quest.h"
#include "plain.h"

/* In cells. A row of 32 cells is one position more than a word. */
static const uint32_t sides[] = { 2, 3, 5, 15, 16, 17, 31, 32, 33, 63, 64, 65 };

#define SIZES (MZ_COUNT(sides) * MZ_COUNT(sides))

static struct mz_random ours, theirs;

static void
seed_both(uint64_t number)
{
	struct mz_seed seed = { 0 };

	CHECK(mz_seed_number(&seed, number, &err));
	CHECK(mz_random_seed(&ours, &seed, &err));
	theirs = ours;
	mz_seed_free(&seed);
}

static void
check_in_step(void)
{
	CHECK_EQUAL(mz_random_next(&ours), mz_random_next(&theirs));
}

static uint32_t
below(size_t limit)
{
	unsigned bits = 0;
	uint32_t value;

	while ((uint64_t)limit >> bits != 0)
		bits++;
	do
		value = mz_random_next(&theirs) >> (32 - bits);
	while (value >= limit);
	return value;
}

static size_t
nearest(double value)
{
	size_t whole = (size_t)value;
	double rest = value - (double)whole;

	return whole + (rest > 0.5 || (rest == 0.5 && whole % 2 == 1));
}

static void
open_cells(struct mz_grid *grid)
{
	foreach (pos, grid)
		if (mz_is_cell(pos))
			mz_grid_set(grid, pos);
}

static struct mz_pos
beyond(struct mz_pos pos, unsigned dir)
{
	return mz_step(mz_step(pos, dir), dir);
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

static struct mz_carving
job_for(struct mz_grid *grid)
{
	uint32_t width = grid->width / 2, height = grid->height / 2;

	return (struct mz_carving){ .grid = grid,
		.width = width,
		.height = height,
		.cells = width * height,
		.random = &ours,
		.err = &err };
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

static struct mz_maze
some_maze(size_t width, size_t height, double braid, uint64_t pickups)
{
	const struct mz_recipe recipe = { .width = width,
		.height = height,
		.carver = &mz_carvers[roll(3)],
		.braid = braid,
		.pickups = pickups };

	seed_both(roll(1000000));
	return maze_from_recipe(recipe, roll(1000000));
}

/* Returns how many dead ends fewer there are. */
static size_t
plain_braid(struct mz_grid *grid, double share)
{
	struct mz_pos *ends = zeroed(area(grid), sizeof *ends);
	size_t count = 0;

	foreach (pos, grid)
		if (is_dead_end(grid, pos))
			ends[count++] = pos;
	for (size_t i = count; i > 1; i--) {
		size_t other = below(i);
		struct mz_pos held = ends[i - 1];

		ends[i - 1] = ends[other];
		ends[other] = held;
	}
	for (size_t i = 0; i < nearest((double)count * share); i++) {
		struct mz_pos walls[MZ_DIRS];
		size_t found = 0;

		for (unsigned dir = 0; dir < MZ_DIRS; dir++)
			if (!mz_grid_get(grid, mz_step(ends[i], dir)) &&
			    mz_grid_get(grid, beyond(ends[i], dir)))
				walls[found++] = mz_step(ends[i], dir);
		if (found > 0 && degree(grid, ends[i]) == 1)
			mz_grid_set(grid, walls[below(found)]);
	}
	foreach (pos, grid)
		count -= is_dead_end(grid, pos);
	free(ends);
	return count;
}

TEST(braid_is_the_originals)
{
	static const double shares[] = { 1e-9, 0.1, 0.25, 0.5, 0.9, 1 };

	for (size_t size = 0; size < SIZES; size++) {
		const size_t w = sides[size % MZ_COUNT(sides)];
		const size_t h = sides[size / MZ_COUNT(sides)];
		struct mz_maze maze = some_maze(w, h, 0, 0);
		struct mz_carving job = job_for(&maze.grid);
		struct mz_grid want = { 0 };
		double share = shares[roll(MZ_COUNT(shares))];
		uint64_t opened;

		CHECK(mz_grid_copy(&want, &maze.grid, &err));
		CHECK(mz_braid(&job, share, &opened));
		CHECK_EQUAL(opened, plain_braid(&want, share));
		CHECK(same_grid(&maze.grid, &want));
		check_in_step();
		mz_grid_free(&want);
		mz_maze_free(&maze);
	}
}

static bool *
plain_sample(size_t count, size_t wanted)
{
	bool *chosen = zeroed(count, sizeof *chosen);
	size_t *pool = zeroed(count, sizeof *pool), power = 1;

	while (power < 3 * wanted)
		power *= 4;
	for (size_t i = 0; i < count; i++)
		pool[i] = i;
	for (size_t i = 0, pick; i < wanted; i++) {
		if (count <= 21 + (wanted > 5 ? power : 0)) {
			pick = below(count - i);
			chosen[pool[pick]] = true;
			pool[pick] = pool[count - i - 1];
		} else {
			while (chosen[pick = below(count)])
				continue;
			chosen[pick] = true;
		}
	}
	free(pool);
	return chosen;
}

TEST(sample_is_pythons_on_both_sides_of_its_threshold)
{
	seed_both(1);
	for (uint32_t count = 1; count < 290; count++) {
		for (uint32_t wanted = 1; wanted <= MZ_MIN(count, 24);
		     wanted++) {
			uint64_t *got =
			    mz_random_sample(&ours, count, wanted, &err);
			bool *want = plain_sample(count, wanted);

			CHECK(got != NULL);
			for (uint32_t i = 0; i < count; i++)
				CHECK_EQUAL(mz_bit(got, i), want[i]);
			check_in_step();
			mz_free(got);
			free(want);
		}
	}
}

TEST(pickups_are_the_originals)
{
	for (size_t size = 0; size < SIZES; size++) {
		const size_t w = sides[size % MZ_COUNT(sides)];
		const size_t h = sides[size / MZ_COUNT(sides)];
		struct mz_maze maze = some_maze(w, h, roll(2), 0);
		size_t places = mz_grid_count(&maze.grid) - 2, next = 0;
		size_t wanted = 1 + roll(roll(2) ? 9 : places * 3 / 2);
		bool *want = plain_sample(places, MZ_MIN(wanted, places));

		CHECK(mz_scatter_pickups(&maze, wanted, &ours, &err));
		foreach (pos, &maze.grid)
			CHECK_EQUAL(mz_grid_get(&maze.pickups.bits, pos),
			    mz_grid_get(&maze.grid, pos) &&
				!mz_grid_on_border(&maze.grid, pos) &&
				want[next++]);
		check_in_step();
		free(want);
		mz_maze_free(&maze);
	}
}

struct plain_quest {
	struct mz_pos doors[MZ_MAX_STAGES], boxes[MZ_MAX_STAGES], guide;
	size_t count;
	bool has_guide;
};

/* What the start reaches with the doors from `first` on shut. */
static struct search
zone_of(
    const struct mz_maze *maze, const struct plain_quest *quest, size_t first)
{
	struct mz_grid shut = { 0 };
	struct search zone;

	CHECK(mz_grid_copy(&shut, &maze->grid, &err));
	for (size_t i = first; i < quest->count; i++)
		mz_grid_clear(&shut, quest->doors[i]);
	zone = search_from(&shut, mz_pos_of(maze->start));
	mz_grid_free(&shut);
	return zone;
}

/* Best is a tip of the new zone, then any of that, then likewise of the old. */
static bool
choose_box(const struct mz_grid *grid, const uint8_t *zone,
    const uint8_t *before, const bool *used, struct mz_pos *box)
{
	struct mz_pos *pool = zeroed(area(grid), sizeof *pool), pos;
	size_t count = 0;

	for (unsigned pass = 0; pass < 4 && count == 0; pass++) {
		for (pos.x = 0; pos.x < grid->width; pos.x++) {
			for (pos.y = 0; pos.y < grid->height; pos.y++) {
				size_t at = index_of(grid, pos);

				if (zone[at] && !used[at] &&
				    (pass >= 2 || !before || !before[at]) &&
				    (pass % 2 == 1 || degree(grid, pos) == 1))
					pool[count++] = pos;
			}
		}
	}
	if (count > 0)
		*box = pool[below(count)];
	free(pool);
	return count > 0;
}

static struct plain_quest
plain_quest(const struct mz_maze *maze, unsigned stages)
{
	const struct mz_grid *grid = &maze->grid;
	struct plain_quest quest = { 0 };
	struct search before = { 0 };
	bool *used = zeroed(area(grid), sizeof *used);
	size_t length, last = 0;
	struct mz_pos *route = plain_route(maze, &length);

	foreach (pos, grid)
		used[index_of(grid, pos)] =
		    mz_grid_get(&maze->pickups.bits, pos);
	used[index_of(grid, route[0])] = true;
	used[index_of(grid, route[length - 1])] = true;
	for (unsigned stage = 1; stage <= stages; stage++) {
		size_t at =
		    nearest((double)(stage * (length - 1)) / (stages + 1));

		if (at != last && at != length - 1) {
			quest.doors[quest.count++] = route[last = at];
			used[index_of(grid, route[at])] = true;
		}
	}
	for (size_t i = 0; i < length && !quest.has_guide; i++) {
		quest.guide = route[i];
		quest.has_guide = !used[index_of(grid, route[i])];
		used[index_of(grid, route[i])] = true;
	}
	for (size_t i = 0; i < quest.count; i++) {
		struct search zone = zone_of(maze, &quest, i);

		if (choose_box(
			grid, zone.came, before.came, used, &quest.boxes[i]))
			used[index_of(grid, quest.boxes[i])] = true;
		else
			quest.count = i;
		search_free(&before);
		before = zone;
	}
	search_free(&before);
	free(route);
	free(used);
	return quest;
}

static void
check_spots(const struct mz_spots *got, const struct mz_pos *want, size_t count)
{
	CHECK_EQUAL(got->count, count);
	for (size_t i = 0; i < count; i++) {
		size_t at = mz_spots_find(got, mz_node_at(want[i]));

		CHECK(at < count);
		CHECK_EQUAL(atoi(got->items[at].item), i + 1);
	}
}

static void
compare_quest(size_t width, size_t height)
{
	double braid = roll(3) / 2.0;
	struct mz_maze maze = some_maze(width, height, braid, roll(12));
	unsigned stages = 1 + roll(MZ_MAX_STAGES);
	struct plain_quest want = plain_quest(&maze, stages);
	bool bypassed;

	CHECK(mz_lay_quest(&maze, stages, &ours, &bypassed, NULL, &err));
	CHECK_EQUAL(maze.quest.present, want.count > 0);
	check_spots(&maze.quest.doors, want.doors, want.count);
	check_spots(&maze.quest.boxes, want.boxes, want.count);
	if (want.count > 0) {
		CHECK_EQUAL(maze.quest.has_guide, want.has_guide);
		CHECK(!want.has_guide ||
		    mz_pos_equals(mz_pos_of(maze.quest.guide), want.guide));
		CHECK(braid > 0 || !bypassed);
	}
	check_in_step();
	mz_maze_free(&maze);
}

TEST(quests_are_the_originals)
{
	for (size_t size = 0; size < SIZES; size++)
		compare_quest(sides[size % MZ_COUNT(sides)],
		    sides[size / MZ_COUNT(sides)]);
}

TEST(cramped_quests_are_the_originals)
{
	for (unsigned i = 0; i < 1500; i++)
		compare_quest(2 + i % 4, 2 + i / 4 % 4);
}
