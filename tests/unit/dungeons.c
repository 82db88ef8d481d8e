/* Rooms and locked quests, on every grid and in caves and symmetric mazes. */
#include "every_grid.h"
#include "gen/carver.h"
#include "import/read.h"
#include "maze/ends.h"
#include "maze/rules.h"
#include "plain.h"
#include "save/write.h"
#include "solve/win.h"

/* Counts the nodes that can be reached with one shut, and says whether a goal
 * is among them. */
static uint64_t
flood(const struct mz_maze *maze, uint64_t shut, bool *meets_goal)
{
	struct mz_node_set seen;
	struct mz_list stack = { 0 };
	uint64_t count = 0;

	CHECK(mz_node_set_init(&seen, maze, &err));
	CHECK(mz_list_push(&stack, maze->start, &err));
	mz_node_set_add(&seen, maze->start);
	for (*meets_goal = false; stack.count > 0;) {
		const uint64_t node = stack.items[--stack.count];
		struct mz_move moves[MZ_MAX_SIDES];

		count += mz_is_open(maze, node);
		*meets_goal |= mz_is_goal(maze, node);
		for (unsigned i = mz_moves(maze, node, moves); i-- > 0;) {
			if (moves[i].to == shut ||
			    mz_node_set_has(&seen, moves[i].to))
				continue;
			mz_node_set_add(&seen, moves[i].to);
			CHECK(mz_list_push(&stack, moves[i].to, &err));
		}
	}
	mz_node_set_free(&seen);
	mz_free(stack.items);
	return count;
}

static void
check_quest(struct mz_maze *maze)
{
	const struct mz_quest *quest = &maze->quest;
	bool meets_goal, wins;

	CHECK_EQUAL(
	    flood(maze, UINT64_MAX, &meets_goal), mz_grid_count(&maze->grid));
	CHECK_EQUAL(quest->boxes.count, quest->doors.count);
	for (size_t i = 0; i < quest->doors.count; i++) {
		CHECK(mz_is_open(maze, quest->doors.items[i].node));
		CHECK(mz_is_open(maze, quest->boxes.items[i].node));
		flood(maze, quest->doors.items[i].node, &meets_goal);
		CHECK(!meets_goal);
	}
	CHECK(mz_solve_to_win(maze, &maze->route, NULL, &err));
	CHECK(mz_route_wins(maze, &wins, &err) && wins);
}

static void
check_round_trip(const struct mz_maze *maze)
{
	for (size_t i = 0; mz_savers[i].name != NULL; i++) {
		struct mz_maze copy = round_trip(maze, &mz_savers[i]);

		CHECK_EQUAL(copy.notes.count, 0);
		CHECK_EQUAL(copy.rooms.ends.count, maze->rooms.ends.count);
		CHECK_EQUAL(copy.quest.doors.count, maze->quest.doors.count);
		mz_maze_free(&copy);
	}
}

static struct mz_node_set
nodes_in_rooms(const struct mz_maze *maze)
{
	const struct mz_list *nodes = &maze->rooms.nodes;
	struct mz_node_set set;

	CHECK(mz_node_set_init(&set, maze, &err));
	for (size_t i = 0; maze->graph != NULL && i < nodes->count; i++)
		mz_node_set_add(&set, nodes->items[i]);
	for (size_t i = 0; maze->graph == NULL && i < nodes->count; i += 2) {
		const struct mz_pos first = mz_pos_of(nodes->items[i]),
				    last = mz_pos_of(nodes->items[i + 1]);

		for (uint32_t y = first.y; y <= last.y; y++)
			mz_row_fill(mz_grid_row(&set.bits, y), first.x,
			    last.x - first.x + 1);
	}
	return set;
}

/* No wall stands between two cells of a room, and no room touches another. */
static void
check_rooms_of_cells(const struct mz_maze *maze)
{
	const struct mz_graph *graph = maze->graph;
	struct mz_node_set all = nodes_in_rooms(maze);
	struct mz_neighbor next;

	CHECK_EQUAL(mz_node_set_count(&all), maze->rooms.nodes.count);
	for (size_t i = 0; i < maze->rooms.ends.count; i++) {
		const struct mz_room room = mz_room_at(&maze->rooms, i);

		CHECK(room.count >= 3);
		for (size_t k = 0; k < room.count; k++) {
			const struct mz_pos place = mz_pos_of(room.nodes[k]);
			unsigned mates = 0;

			CHECK(mz_has_cell(graph, place) &&
			    !mz_is_crossing(graph, place));
			for (unsigned side = 0; side < mz_side_up(graph);
			     side++) {
				if (!mz_find_neighbor(
					graph, place, side, &next) ||
				    !mz_node_set_has(
					&all, mz_node_at(next.place)))
					continue;
				CHECK(mz_is_among(room.nodes, room.count,
				    mz_node_at(next.place)));
				CHECK(mz_open_sides(graph, place) >> side & 1);
				mates++;
			}
			CHECK(mates >= 2);
		}
	}
	mz_node_set_free(&all);
}

/* Any loops, rooms, stages and ends. */
static struct mz_recipe
any_quest(struct mz_place goals[2], uint64_t most_rooms)
{
	static const enum mz_place_kind kinds[] = { MZ_RANDOM, MZ_CENTER,
		MZ_BOTTOM_RIGHT };
	struct mz_recipe recipe = { .braid = roll(3) / 2.0,
		.rooms = roll((uint32_t)most_rooms + 1),
		.pickups = roll(3),
		.quest_stages = 1 + roll(MZ_MAX_STAGES),
		.locking = MZ_ALWAYS_LOCK };

	goals[0] = (struct mz_place){ .kind = kinds[roll(3)] };
	goals[1] = (struct mz_place){ .kind = MZ_RANDOM };
	if (roll(3) == 0)
		recipe.ends = (struct mz_chosen_ends){ .has_start = roll(2),
			.start.kind = MZ_RANDOM,
			.goals = goals,
			.goal_count = roll(3) };
	do
		recipe.carver = &mz_carvers[roll(13)];
	while (recipe.carver->carve_graph == NULL);
	return recipe;
}

TEST(every_grid_has_whole_rooms_and_a_quest_that_needs_every_door)
{
	for (size_t t = 0; mz_tilings[t] != NULL; t++) {
		unsigned quests = 0, keys_on_other_floors = 0;

		for (unsigned round = 0; round < 300; round++) {
			const struct mz_graph layout = { .tiling =
							     mz_tilings[t],
				.width = 12 + roll(12),
				.height = 4 + roll(12),
				.floors = 1 + roll(3),
				.wrap = mz_tilings[t]->wrap_period.x > 0 ?
				    roll(4) :
				    0 };
			struct mz_place goals[2];
			const struct mz_recipe recipe =
			    any_quest(goals, 2 * layout.floors);
			struct mz_maze maze = maze_on(layout, recipe);
			const struct mz_quest *quest = &maze.quest;

			CHECK_EQUAL(maze.rooms.ends.count, recipe.rooms);
			check_rooms_of_cells(&maze);
			check_quest(&maze);
			check_round_trip(&maze);
			quests += quest->present;
			keys_on_other_floors += quest->doors.count == 1 &&
			    mz_pos_of(quest->doors.items[0].node).y /
				    maze.graph->height !=
				mz_pos_of(quest->boxes.items[0].node).y /
				    maze.graph->height;
			mz_maze_free(&maze);
		}
		CHECK(quests > 240);
		CHECK(keys_on_other_floors > 0);
	}
}

/* Only the gap of an end may lack its twin. */
static void
check_symmetry(const struct mz_maze *maze, enum mz_symmetry symmetry)
{
	foreach (pos, &maze->grid)
		CHECK(!mz_grid_get(&maze->grid, pos) ||
		    mz_grid_on_border(&maze->grid, pos) ||
		    mz_grid_get(&maze->grid,
			mz_counterpart_of(&maze->grid, symmetry, pos)));
}

/* Returns how many of the quests have a door. Against the same seed with no
 * quest, only walls are added, and none in a room or, but for a cave, a cell.
 */
static unsigned
check_squares(bool is_cave, enum mz_symmetry symmetry)
{
	uint64_t floor = 0, floor_left = 0;
	unsigned quests = 0;

	for (unsigned round = 0; round < 400; round++) {
		struct mz_place goals[2];
		struct mz_recipe recipe = any_quest(goals, is_cave ? 0 : 3);
		struct mz_maze maze, plain;
		struct mz_node_set rooms;

		recipe.width = 6 + roll(20);
		recipe.height = 6 + roll(20);
		recipe.symmetry = symmetry;
		if (is_cave) {
			recipe.carver = mz_find_carver("cave");
			recipe.rooms = MZ_MIN(recipe.width, recipe.height) > 18;
		}
		maze = maze_from_recipe(recipe, round);
		recipe.quest_stages = 0;
		plain = maze_from_recipe(recipe, round);
		rooms = nodes_in_rooms(&maze);
		foreach (pos, &maze.grid) {
			const bool is_open = mz_grid_get(&maze.grid, pos);

			CHECK(!is_open || mz_grid_get(&plain.grid, pos));
			CHECK(is_open || !mz_grid_get(&rooms.bits, pos));
			CHECK(is_open || is_cave || !mz_is_cell(pos));
		}
		CHECK(maze.quest.present || same_grid(&maze.grid, &plain.grid));
		if (symmetry != MZ_NO_SYMMETRY)
			check_symmetry(&maze, symmetry);
		check_quest(&maze);
		check_round_trip(&maze);
		quests += maze.quest.present;
		floor += mz_grid_count(&plain.grid);
		floor_left += mz_grid_count(&maze.grid);
		mz_node_set_free(&rooms);
		mz_maze_free(&maze);
		mz_maze_free(&plain);
	}
	CHECK(floor_left > floor * 0.9);
	return quests;
}

TEST(a_symmetric_quest_needs_every_door_and_stays_symmetric)
{
	CHECK(check_squares(false, MZ_MIRRORED) > 280);
	CHECK(check_squares(false, MZ_ROTATED) > 280);
}

TEST(a_quest_in_a_cave_needs_every_door_and_leaves_most_of_the_floor)
{
	for (enum mz_symmetry symmetry = 0; symmetry <= MZ_ROTATED; symmetry++)
		CHECK(check_squares(true, symmetry) > 280);
}
