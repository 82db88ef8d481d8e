/* Walks that take every pickup, against a plain search over (node, pickups
 * taken) and against the game itself. */
#include "every_grid.h"
#include "maze/reach.h"
#include "play.h"
#include "solve/grade.h"
#include "solve/tour.h"
#include "solve/win.h"

#define COLLECT_RULES \
	((struct mz_rules){ .mode = &mz_collect_mode, .extras = true })

struct state {
	uint64_t node;
	uint32_t taken, moves;
};

static uint32_t
pickup_bit(const struct mz_node_set *pickups, uint64_t node)
{
	uint32_t bit = 1;

	if (!mz_node_set_has(pickups, node))
		return 0;
	for (uint64_t at = 0; mz_node_set_seek(pickups, &at) && at < node; at++)
		bit *= 2;
	return bit;
}

/* With `by_cell`, each move is two steps in one direction. */
static uint64_t
fewest_by_search(
    const struct mz_maze *of, uint64_t start, uint64_t goal, bool by_cell)
{
	const uint32_t width = of->grid.width, area = width * of->grid.height;
	uint64_t fewest = MZ_UNKNOWN_MOVES;
	struct mz_node_set needed;
	struct state *queue;
	uint8_t *seen;
	size_t tail = 1, count;

	CHECK(mz_reachable(of, &needed, &err));
	mz_node_set_keep_common(&needed, &of->pickups);
	count = mz_node_set_count(&needed);
	seen = calloc((size_t)area << count, 1);
	queue = malloc((((size_t)area << count) + 1) * sizeof *queue);
	CHECK(seen != NULL && queue != NULL);
	queue[0] = (struct state){ start, pickup_bit(&needed, start), 0 };
	for (size_t head = 0; head < tail && fewest == MZ_UNKNOWN_MOVES;
	     head++) {
		const struct state now = queue[head];
		struct mz_move moves[MZ_MAX_SIDES];

		if (now.taken + 1 == 1U << count &&
		    (by_cell ? now.node == goal : mz_is_goal(of, now.node)))
			fewest = now.moves;
		for (unsigned i = mz_moves(of, now.node, moves); i-- > 0;) {
			struct mz_move move = moves[i];
			uint32_t taken =
			    now.taken | pickup_bit(&needed, move.to);
			uint8_t *mark;

			if (by_cell &&
			    !mz_move_through(of, move.to, move.side, &move))
				continue;
			taken |= pickup_bit(&needed, move.to);
			mark = &seen[(size_t)taken * area +
			    mz_pos_of(move.to).y * width +
			    mz_pos_of(move.to).x];
			if (!*mark)
				queue[tail++] = (struct state){ move.to, taken,
					now.moves + 1 };
			*mark = 1;
		}
	}
	free(seen);
	free(queue);
	mz_node_set_free(&needed);
	return fewest;
}

/* Pickups may lie on the ends, and out of reach. */
static void
add_pickups(struct mz_maze *to, unsigned tries)
{
	mz_node_set_free(&to->pickups);
	CHECK(mz_node_set_init(&to->pickups, to, &err));
	while (tries-- > 0) {
		const uint32_t x = roll(to->grid.width);
		const uint32_t y = roll(to->grid.height);
		const uint64_t node = mz_node_at((struct mz_pos){ x, y });

		if (mz_is_open(to, node))
			mz_node_set_add(&to->pickups, node);
	}
}

static void
solve(void)
{
	CHECK(mz_find_winning_walk(
	    &maze, MZ_TAKE_PICKUPS, MZ_ANY_LENGTH, &maze.route, NULL, &err));
}

/* This takes the maze for the game. */
static void
check_shortest(struct mz_maze *made)
{
	uint64_t fewest;

	add_pickups(made, roll(10));
	begin(*made, COLLECT_RULES);
	*made = (struct mz_maze){ 0 };
	fewest = mz_can_stand_on(&maze, maze.start) ?
	    fewest_by_search(&maze, maze.start, 0, false) :
	    MZ_UNKNOWN_MOVES;
	solve();
	CHECK_EQUAL(
	    maze.route.known ? maze.route.steps : MZ_UNKNOWN_MOVES, fewest);
	CHECK(!maze.route.known || route_wins_game());
}

TEST(the_walk_over_a_few_pickups_is_the_shortest_on_any_walls)
{
	unsigned solved = 0;

	for (unsigned round = 0; round < 3000; round++) {
		struct mz_maze made = random_maze(9, 7);

		check_shortest(&made);
		solved += maze.route.steps > 0;
	}
	CHECK(solved > 500);
}

TEST(the_walk_over_a_few_pickups_is_the_shortest_on_every_grid)
{
	for_every_grid(check_shortest, 0, 5);
	for_every_grid(check_shortest, 0.5, 5);
}

TEST(the_walk_round_a_tree_ends_on_the_best_of_its_goals)
{
	for (unsigned round = 0; round < 500; round++) {
		struct mz_place goals[6];
		struct mz_maze made;

		for (size_t i = 0; i < MZ_COUNT(goals); i++)
			goals[i] = (struct mz_place){ .kind = MZ_RANDOM };
		made = maze_from_recipe((struct mz_recipe){ .width = 6,
					    .height = 5,
					    .carver = mz_find_carver("prim"),
					    .ends.goals = goals,
					    .ends.goal_count = 1 + roll(6) },
		    round);
		check_shortest(&made);
	}
}

static void
check_wins(struct mz_maze *made)
{
	add_pickups(made, 20 + roll(100));
	begin(*made, COLLECT_RULES);
	*made = (struct mz_maze){ 0 };
	solve();
	CHECK(route_wins_game());
}

TEST(the_walk_over_many_pickups_wins_on_every_grid)
{
	for_every_grid(check_wins, 0, 5);
	for_every_grid(check_wins, 0.5, 5);
}

TEST(too_many_pickups_to_order_are_still_all_taken)
{
	for (unsigned round = 0; round < 4; round++) {
		uint64_t fewest;

		begin(maze_from_recipe((struct mz_recipe){ .width = 40,
					   .height = 40,
					   .pickups = 1001 + 700 * round,
					   .braid = round / 3.0 },
			  round),
		    COLLECT_RULES);
		solve();
		CHECK(route_wins_game());
		CHECK(maze.route.steps < 2 * mz_grid_count(&maze.grid));
		CHECK(mz_fewest_moves(&maze, MZ_TAKE_PICKUPS, &fewest, &err));
		CHECK_EQUAL(
		    fewest, round == 0 ? maze.route.steps : MZ_UNKNOWN_MOVES);
	}
}

TEST(a_good_tour_is_within_a_hundredth_of_the_shortest)
{
	uint64_t steps = 0, least = 0;

	for (unsigned round = 0; round < 40; round++) {
		struct mz_player player;
		uint64_t fewest;

		begin(maze_from_recipe((struct mz_recipe){ .width = 16,
					   .height = 16,
					   .pickups = round < 4 ? 16 : 13,
					   .braid = 0.25 + round % 4 / 4.0 },
			  round),
		    COLLECT_RULES);
		CHECK(mz_fewest_moves(&maze, MZ_TAKE_PICKUPS, &fewest, &err));
		CHECK(mz_player_init(&player, &maze, MZ_TAKE_PICKUPS, &err));
		CHECK(mz_heuristic_tour(&player, &maze.route, NULL, &err));
		mz_player_free(&player);
		CHECK(route_wins_game() && maze.route.steps >= fewest);
		steps += maze.route.steps;
		least += fewest;
	}
	CHECK(steps * 100 <= least * 101);
}

TEST(by_cell_the_fewest_moves_never_turn_round_in_a_passage)
{
	const struct mz_note mode = { MZ_NOTE_TEXT, mz_text_of(MZ_MODE_NOTE),
		mz_text_of(MZ_COLLECT_MODE) };
	const struct mz_text attempt = mz_text_of("");
	unsigned unknown = 0;

	for (unsigned round = 0; round < 300; round++) {
		struct mz_maze made =
		    maze_from_recipe((struct mz_recipe){ .width = 5,
					 .height = 5,
					 .pickups = 4,
					 .braid = round % 3 / 2.0 },
			round);
		struct mz_grade grade;

		CHECK(mz_notes_add(&made.notes, mode, &err));
		CHECK(mz_grade(&made, &attempt, true, &grade, &err));
		if (grade.shortest != MZ_NO_COUNT)
			CHECK_EQUAL(grade.shortest,
			    fewest_by_search(&made,
				mz_node_at(mz_cell_pos(0, 0)),
				mz_node_at(mz_cell_pos(4, 4)), true));
		unknown += grade.shortest == MZ_NO_COUNT;
		mz_maze_free(&made);
	}
	CHECK(unknown < 15);
}
