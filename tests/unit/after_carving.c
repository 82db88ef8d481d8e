/* Braid, pickups and quests, against the original's algorithms written as
 * plainly as can be. */
#include "gen/quest/quest.h"
#include "in_step.h"

static size_t
nearest(double value)
{
	size_t whole = (size_t)value;
	double rest = value - (double)whole;

	return whole + (rest > 0.5 || (rest == 0.5 && whole % 2 == 1));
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
