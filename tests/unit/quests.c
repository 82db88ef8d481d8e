/* Quest walks, winnability and locked quests, against a plain search over
 * (position, items held) and against the game itself. */
#include "gen/mask/shape.h"
#include "maze/quest_plan.h"
#include "plain_quest.h"
#include "play.h"
#include "solve/routes.h"
#include "solve/tour.h"
#include "solve/win.h"

static void
add_spots(struct mz_maze *to, struct mz_spots *spots, unsigned count)
{
	while (count > 0) {
		const char item = (char)('1' + roll(4));
		const uint32_t x = roll(to->grid.width);
		const uint32_t y = roll(to->grid.height);
		const uint64_t node = mz_node_at((struct mz_pos){ x, y });

		if (!mz_is_open(to, node))
			continue;
		CHECK(mz_spots_add(
		    spots, node, (struct mz_text){ &item, 1 }, &err));
		count--;
	}
}

/* Doors and boxes may lie on each other and on the ends, and may share items.
 */
static struct mz_maze
wild_quest(void)
{
	struct mz_maze made = roll(2) ?
	    random_maze(9, 7) :
	    maze_from_recipe(
		(struct mz_recipe){ .width = 4, .height = 4, .braid = 0.5 },
		roll(1000));

	made.quest.present = true;
	add_spots(&made, &made.quest.doors, roll(9));
	add_spots(&made, &made.quest.boxes, roll(8));
	mz_quest_sort(&made.quest);
	return made;
}

TEST(a_quest_walk_is_the_shortest_that_wins)
{
	unsigned lost = 0, detours = 0;

	for (unsigned round = 0; round < 4000; round++) {
		uint64_t fewest;
		struct mz_quest_plan plan;
		bool obeys;

		begin(wild_quest(), QUEST_RULES);
		fewest = fewest_by_search(&maze, NO_NODE);
		CHECK(
		    mz_plan_quest(&maze, NULL, MZ_WITHOUT_BOXES, &plan, &err));
		CHECK_EQUAL(plan.wins, fewest != MZ_UNKNOWN_MOVES);
		CHECK(mz_solve_to_win(&maze, &maze.route, NULL, &err));
		CHECK_EQUAL(maze.route.known, plan.wins);
		lost += !plan.wins;
		if (!plan.wins)
			continue;
		CHECK_EQUAL(maze.route.steps, fewest);
		CHECK(mz_route_fits(&maze));
		CHECK(mz_route_wins(&maze, &obeys, &err) && obeys);
		CHECK(fewest == 0 || route_wins_game());
		CHECK(mz_solve(&maze, &maze.route, NULL, &err));
		detours += maze.route.steps < fewest;
	}
	CHECK(lost > 400 && detours > 100);
}

/* This is the method for quests that are too large for the shortest walk. */
TEST(a_good_quest_walk_wins_whenever_any_does)
{
	uint64_t steps = 0, least = 0;

	for (unsigned round = 0; round < 4000; round++) {
		struct mz_player player;
		uint64_t fewest;

		begin(wild_quest(), QUEST_RULES);
		fewest = fewest_by_search(&maze, NO_NODE);
		if (!mz_is_open(&maze, maze.start))
			continue;
		CHECK(mz_player_init(&player, &maze, MZ_OPEN_DOORS, &err));
		CHECK(mz_heuristic_tour(&player, &maze.route, NULL, &err));
		mz_player_free(&player);
		CHECK_EQUAL(maze.route.known, fewest != MZ_UNKNOWN_MOVES);
		if (!maze.route.known)
			continue;
		CHECK(fewest == 0 ? maze.route.steps == 0 : route_wins_game());
		steps += maze.route.steps;
		least += fewest;
	}
	CHECK(least > 5000 && steps < least * 103 / 100);
}

TEST(hints_alone_win_a_quest_in_the_fewest_moves)
{
	unsigned won = 0;

	for (unsigned round = 0; round < 1000; round++) {
		struct mz_rules rules = QUEST_RULES;
		uint64_t fewest;

		rules.extras = true;
		begin(wild_quest(), rules);
		fewest = fewest_by_search(&maze, NO_NODE);
		while (fewest != MZ_UNKNOWN_MOVES && game.moves < fewest) {
			follow_hint();
			/* Every other hint is planned afresh. */
			if (round % 2 == 1)
				mz_route_free(&game.hints.plan);
		}
		CHECK_EQUAL(game.outcome == MZ_WON, fewest != MZ_UNKNOWN_MOVES);
		won += game.moves > 0;
	}
	CHECK(won > 300);
}

TEST(a_route_obeys_the_doors_just_if_the_game_takes_it)
{
	unsigned refused = 0;

	for (unsigned round = 0; round < 1000; round++) {
		bool obeys;

		begin(wild_quest(), QUEST_RULES);
		CHECK(mz_solve(&maze, &maze.route, NULL, &err));
		if (maze.route.steps == 0)
			continue;
		CHECK(mz_route_wins(&maze, &obeys, &err));
		CHECK_EQUAL(obeys, route_wins_game());
		refused += !obeys;
	}
	CHECK(refused > 100);
}

static uint64_t
count_reachable(const struct mz_maze *of)
{
	struct mz_node_set seen;
	struct mz_list queue = { 0 };

	CHECK(mz_node_set_init(&seen, of, &err));
	CHECK(mz_list_push(&queue, of->start, &err));
	mz_node_set_add(&seen, of->start);
	for (size_t head = 0; head < queue.count; head++) {
		struct mz_move moves[MZ_MAX_SIDES];
		const unsigned count = mz_moves(of, queue.items[head], moves);

		for (unsigned i = 0; i < count; i++) {
			if (!mz_node_set_has(&seen, moves[i].to))
				CHECK(mz_list_push(&queue, moves[i].to, &err));
			mz_node_set_add(&seen, moves[i].to);
		}
	}
	mz_node_set_free(&seen);
	mz_free(queue.items);
	return queue.count;
}

/* Locking may only wall up passages between two cells, outside the rooms. */
static void
check_new_walls(const struct mz_grid *before, const struct mz_grid *after)
{
	for (struct mz_pos pos = { 0, 0 }; pos.y < before->height; pos.y++) {
		for (pos.x = 0; pos.x < before->width; pos.x++) {
			if (mz_grid_get(before, pos) == mz_grid_get(after, pos))
				continue;
			CHECK(mz_grid_get(before, pos) && !mz_is_cell(pos));
			CHECK_EQUAL(mz_popcount(mz_grid_ways(before, pos)), 2);
		}
	}
}

/* Returns how many doors the locked quest has. */
static size_t
check_locked(struct mz_recipe recipe, uint64_t seed)
{
	struct mz_maze unlocked = maze_from_recipe(recipe, seed), locked;
	size_t doors;

	recipe.locking = MZ_ALWAYS_LOCK;
	locked = maze_from_recipe(recipe, seed);
	doors = locked.quest.doors.count;
	CHECK(fewest_by_search(&unlocked, NO_NODE) != MZ_UNKNOWN_MOVES);
	CHECK(fewest_by_search(&locked, NO_NODE) != MZ_UNKNOWN_MOVES);
	CHECK_EQUAL(locked.quest.boxes.count, doors);
	for (size_t i = 0; i < doors; i++)
		CHECK(
		    fewest_by_search(&locked,
			locked.quest.doors.items[i].node) == MZ_UNKNOWN_MOVES);
	for (size_t i = 0; i < locked.goals.count; i++)
		CHECK(mz_is_open(&locked, locked.goals.items[i]));
	CHECK_EQUAL(count_reachable(&locked), mz_grid_count(&locked.grid));
	check_new_walls(&unlocked.grid, &locked.grid);
	CHECK(doors > 0 || same_grid(&unlocked.grid, &locked.grid));
	mz_maze_free(&unlocked);
	mz_maze_free(&locked);
	return doors;
}

static struct mz_recipe
any_recipe(unsigned round)
{
	struct mz_recipe recipe = { .carver = mz_carvers };

	while (round-- > 0)
		if ((++recipe.carver)->name == NULL ||
		    recipe.carver->traits & MZ_CAVERN)
			recipe.carver = mz_carvers;
	recipe.width = 8 + roll(7);
	recipe.height = 8 + roll(7);
	recipe.rooms = roll(2) ? roll(10) : 0;
	recipe.braid = roll(3) / 2.0;
	recipe.pickups = roll(2) ? 1000 : 0;
	recipe.quest_stages = 1 + roll(3);
	return recipe;
}

TEST(a_locked_quest_has_its_stages_and_needs_every_door)
{
	for (unsigned round = 0; round < 440; round++) {
		struct mz_recipe recipe = any_recipe(round);

		CHECK_EQUAL(check_locked(recipe, round), recipe.quest_stages);
	}
}

static bool
needs_every_door(const struct mz_maze *of)
{
	for (size_t i = 0; i < of->quest.doors.count; i++)
		if (fewest_by_search(of, of->quest.doors.items[i].node) !=
		    MZ_UNKNOWN_MOVES)
			return false;
	return true;
}

static bool
same_spots(const struct mz_spots *a, const struct mz_spots *b)
{
	for (size_t i = 0; i < a->count && a->count == b->count; i++)
		if (a->items[i].node != b->items[i].node)
			return false;
	return a->count == b->count;
}

TEST(a_quest_is_the_originals_unless_that_has_a_needless_door)
{
	unsigned kept = 0, replaced = 0;

	for (unsigned round = 0; round < 1200; round++) {
		struct mz_recipe recipe = any_recipe(round);
		struct mz_place goals[2] = { { .kind = MZ_RANDOM },
			{ .kind = MZ_RANDOM } };
		struct mz_maze like, made;

		recipe.braid = roll(4) / 10.0;
		recipe.pickups = roll(5);
		recipe.quest_stages = 1 + roll(MAX_ITEMS);
		recipe.ends.goals = goals;
		recipe.ends.goal_count = roll(3);
		like = maze_from_recipe(recipe, round);
		if (needs_every_door(&like)) {
			kept++;
		} else {
			replaced++;
			mz_maze_free(&like);
			recipe.locking = MZ_ALWAYS_LOCK;
			like = maze_from_recipe(recipe, round);
		}
		recipe.locking = MZ_LOCK_IF_BYPASSED;
		made = maze_from_recipe(recipe, round);
		CHECK(needs_every_door(&made));
		CHECK(same_grid(&made.grid, &like.grid));
		CHECK(recipe.pickups == 0 ||
		    same_grid(&made.pickups.bits, &like.pickups.bits));
		CHECK(same_spots(&made.quest.doors, &like.quest.doors));
		CHECK(same_spots(&made.quest.boxes, &like.quest.boxes));
		mz_maze_free(&like);
		mz_maze_free(&made);
	}
	CHECK(kept > 200 && replaced > 200);
}

/* Any open position of the maze will do, even one between two cells. */
static struct mz_place
any_place(const struct mz_grid *grid)
{
	struct mz_place place = { .kind = MZ_EXACT };

	do {
		place.pos.x = 1 + roll(grid->width - 2);
		place.pos.y = 1 + roll(grid->height - 2);
	} while (!mz_grid_get(grid, place.pos));
	return place;
}

/* A ring of cells, three thick. */
static void
make_ring(struct mz_grid *shape, uint32_t width, uint32_t height)
{
	struct mz_grid mask;

	CHECK(mz_grid_init(&mask, width, height, &err));
	for (struct mz_pos pos = { 0, 0 }; pos.y < height; pos.y++)
		for (pos.x = 0; pos.x < width; pos.x++)
			if (MZ_MIN(pos.x, width - 1 - pos.x) < 3 ||
			    MZ_MIN(pos.y, height - 1 - pos.y) < 3)
				mz_grid_set(&mask, pos);
	CHECK(mz_shape_from_mask(shape, &mask, (struct mz_pos){ width, height },
	    &(struct mz_mask_repair){ 0 }, &err));
	mz_grid_free(&mask);
}

TEST(a_locked_quest_needs_every_door_wherever_the_ends_are)
{
	unsigned with_doors = 0;

	for (unsigned round = 0; round < 1500; round++) {
		struct mz_recipe recipe = any_recipe(round);
		struct mz_grid shape = { 0 };
		struct mz_place goals[5];
		struct mz_maze unbraided;
		const double braid = recipe.braid;

		if (recipe.carver->traits & MZ_FOLLOWS_MASK && roll(3) == 0) {
			make_ring(&shape, recipe.width, recipe.height);
			recipe.shape = &shape;
			recipe.rooms = MZ_MIN(recipe.rooms, 2);
		}
		recipe.braid = 0;
		recipe.ends = (struct mz_chosen_ends){ .has_start = true,
			.start.kind = MZ_CENTER,
			.goals = goals,
			.goal_count = 1 };
		goals[0] = recipe.ends.start;
		unbraided = maze_from_recipe(recipe, round);
		recipe.braid = braid;
		recipe.quest_stages = 1 + roll(MAX_ITEMS);
		recipe.ends.start = any_place(&unbraided.grid);
		recipe.ends.goal_count = 1 + roll(5);
		for (size_t i = 0; i < recipe.ends.goal_count; i++)
			goals[i] = any_place(&unbraided.grid);
		if (roll(4) == 0)
			goals[0].kind = MZ_FARTHEST;
		with_doors += check_locked(recipe, round) > 0;
		mz_maze_free(&unbraided);
		mz_grid_free(&shape);
	}
	CHECK(with_doors > 900);
}

/* With no loop and one goal there is nothing to wall up. */
TEST(locking_a_perfect_maze_moves_no_wall)
{
	for (unsigned round = 0; round < 44; round++) {
		struct mz_recipe recipe = any_recipe(round);
		struct mz_maze unlocked, locked;

		recipe.rooms = 0;
		recipe.braid = 0;
		unlocked = maze_from_recipe(recipe, round);
		recipe.locking = MZ_ALWAYS_LOCK;
		locked = maze_from_recipe(recipe, round);
		CHECK(same_grid(&unlocked.grid, &locked.grid));
		mz_maze_free(&unlocked);
		mz_maze_free(&locked);
	}
}
