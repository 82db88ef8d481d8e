/* The rules of the game, with the time passed in. */
#include "plain_quest.h"
#include "play.h"
#include "solve/win.h"

#define CHECK_AT(pos, ...) \
	CHECK(mz_pos_equals(pos, (struct mz_pos){ __VA_ARGS__ }))

/* The textbook search: the first step from `from` to the nearest of `targets`,
 * or MZ_DIRS if there is none to take. */
static unsigned
first_step(struct mz_pos from, const struct mz_grid *targets)
{
	static struct {
		struct mz_pos pos;
		unsigned first;
	} queue[4096];
	bool seen[64][64] = { { false } };
	size_t tail = 1;

	queue[0].pos = from;
	queue[0].first = MZ_DIRS;
	seen[from.y][from.x] = true;
	for (size_t head = 0; head < tail; head++) {
		if (mz_grid_get(targets, queue[head].pos))
			return queue[head].first;
		for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
			struct mz_pos next = mz_step(queue[head].pos, dir);

			if (!mz_grid_get(&maze.grid, next) ||
			    seen[next.y][next.x])
				continue;
			seen[next.y][next.x] = true;
			queue[tail].pos = next;
			queue[tail++].first =
			    head == 0 ? dir : queue[head].first;
		}
	}
	return MZ_DIRS;
}

static struct mz_maze
braided_maze(unsigned stages)
{
	struct mz_recipe recipe = { .quest_stages = stages };

	recipe.width = 3 + roll(10);
	recipe.height = 3 + roll(10);
	recipe.braid = roll(5) / 4.0;
	return maze_from_recipe(recipe, roll(1000000));
}

/* Play starts in the top gap and is won in the bottom one. Only steps that go
 * somewhere are counted, and pickups are optional. */
TEST(steps_count_and_walls_refuse)
{
	begin(maze_from_text(WITH_PICKUPS), PLAIN_RULES);
	CHECK_AT(mz_pos_of(game.player.node), 1, 0);
	press("wadxn\r");
	CHECK_AT(mz_pos_of(game.player.node), 1, 0);
	CHECK_EQUAL(game.moves, 0);
	press("sddss");
	CHECK_EQUAL(game.outcome, MZ_PLAYING);
	press("s");
	CHECK_AT(mz_pos_of(game.player.node), 3, 4);
	CHECK_EQUAL(game.outcome, MZ_WON);
	CHECK_EQUAL(game.moves, 6);
}

/* A pickup counts once, and one under the start is taken before any key. */
TEST(pickups_are_taken_once)
{
	begin(maze_from_text(SAVE "*$***\n* $ *\n*** *\n"), PLAIN_RULES);
	CHECK_EQUAL(game.player.collected, 1);
	press("sdadaw");
	CHECK_EQUAL(game.player.collected, 2);
	CHECK_EQUAL(game.player.collectibles, 2);
}

/* q and Ctrl+C end every mode, and the clock stops with the game. */
TEST(endings_stop_the_clock)
{
	const struct mz_rules rules[] = { PLAIN_RULES, CHASE_RULES(20, 0),
		QUEST_RULES };

	for (size_t i = 0; i < 6; i++) {
		begin(maze_from_text(i / 2 == 2 ? QUEST : SMALL), rules[i / 2]);
		wait_until(MS(2500));
		press(i % 2 ? "sdq" : "sd\003");
		wait_until(MS(9000));
		press("d");
		CHECK_EQUAL(game.outcome, i % 2 ? MZ_QUIT : MZ_INTERRUPTED);
		CHECK_EQUAL(game.now, MS(2500));
		CHECK_EQUAL(game.moves, 2);
	}
}

/* An idle game asks for a turn as each second turns over. */
TEST(the_clock_runs_without_keys)
{
	begin(maze_from_text(SMALL), PLAIN_RULES);
	wait_until(MS(1300));
	CHECK_EQUAL(game.now, MS(1300));
	CHECK_EQUAL(mz_game_due(&game), MS(2000));
	CHECK_EQUAL(game.moves, 0);
}

/* A hint leads out of a dead end, lasts 0.6 s and is not a move. */
TEST(a_hint_is_brief_and_free)
{
	begin(maze_from_text(SMALL), PLAIN_RULES);
	press("sddssaah");
	CHECK_AT(mz_pos_of(game.highlight), 2, 3);
	wait_until(MS(599));
	CHECK(game.has_highlight && game.paused);
	wait_until(MS(600));
	CHECK(!game.has_highlight && !game.paused);
	CHECK_EQUAL(game.moves, 7);
}

/* On the exit, or cut off from it, there is nothing to light or wait for. */
TEST(no_hint_without_a_next_step)
{
	begin(shaft(0), PLAIN_RULES);
	press("h");
	CHECK(!game.has_highlight && !game.paused);
	begin(maze_from_text(SAVE "* ***\n* * *\n*** *\n"), PLAIN_RULES);
	press("h");
	CHECK(!game.has_highlight && !game.paused);
}

/* From every position, ties included, and all from the first search. */
TEST(hints_equal_a_plain_search)
{
	for (int round = 0; round < 60; round++) {
		const uint64_t *table = NULL;
		unsigned dir;

		begin(round % 2 ? braided_maze(0) : random_maze(20, 20),
		    PLAIN_RULES);
		for (struct mz_pos pos = { 0, 0 };
		     mz_grid_seek(&maze.grid, &pos); pos.x++) {
			dir = hinted_side(mz_node_at(pos));
			CHECK_EQUAL(
			    dir, first_step(pos, &game.player.goals.bits));
			CHECK(table == NULL || table == game.hints.distances);
			table = game.hints.distances;
		}
	}
}

static unsigned
steps_to_wake_chaser(unsigned length, unsigned point)
{
	unsigned steps = 0;

	begin(shaft(length), CHASE_RULES(point, 2));
	for (; !chaser()->begun && steps < length; steps++)
		press("s");
	CHECK_AT(mz_pos_of(chaser()->node), 1, 0);
	CHECK(game.outcome != MZ_CAUGHT);
	return steps;
}

/* The chaser appears on the entrance at the chase point, which is worked out in
 * doubles, and never on top of the player. */
TEST(the_chase_begins_at_its_point)
{
	CHECK_EQUAL(steps_to_wake_chaser(14, 55), 8);
	CHECK_EQUAL(steps_to_wake_chaser(34, 55), 19);
	CHECK_EQUAL(steps_to_wake_chaser(50, 58), 30);
	for (unsigned point = 20; point <= 90; point++)
		CHECK(steps_to_wake_chaser(14, point) * 5 >= 14);
}

/* Progress is a place on the route, not a count of moves. */
TEST(pacing_does_not_wake_the_chaser)
{
	begin(shaft(14), CHASE_RULES(55, 2));
	press("swswswswswswswswsw");
	CHECK(!chaser()->begun);
}

/* Speeds 0 to 5 are 1 to 6 single steps a second, however late each turn is and
 * whatever useless keys arrive. */
TEST(the_chaser_keeps_to_the_clock)
{
	for (unsigned speed = 0; speed <= 5; speed++) {
		begin(shaft(100), CHASE_RULES(90, speed));
		descend(90);
		for (int64_t now = 0; now <= MS(10010); now += MS(70)) {
			uint32_t before = mz_pos_of(chaser()->node).y;

			press_at(speed % 2 ? MZ_KEY_OTHER : MZ_KEY_NONE, now);
			CHECK(mz_pos_of(chaser()->node).y - before <= 1);
			CHECK(mz_game_due(&game) <= chaser()->due);
		}
		CHECK_EQUAL(mz_pos_of(chaser()->node).y, 10 * (speed + 1));
	}
}

/* A hint, or any longer stall, is worth two steps at most. */
TEST(a_pause_banks_no_steps)
{
	begin(shaft(100), CHASE_RULES(90, 5));
	descend(90);
	press("h");
	wait_until(MS(500));
	CHECK_EQUAL(mz_pos_of(chaser()->node).y, 0);
	wait_until(MS(5000));
	wait_until(MS(5100));
	CHECK_EQUAL(mz_pos_of(chaser()->node).y, 2);
}

/* Standing still is fatal, and so is walking into the chaser; next to it is
 * not. */
TEST(the_chaser_catches_by_contact)
{
	for (int walks = 0; walks < 2; walks++) {
		begin(shaft(10), CHASE_RULES(20, 0));
		descend(2);
		wait_until(MS(1000));
		CHECK_EQUAL(game.outcome, MZ_PLAYING);
		press_at(walks ? MZ_KEY_UP : MZ_KEY_NONE, MS(2000));
		CHECK_EQUAL(game.outcome, MZ_CAUGHT);
	}
}

/* The exit wins even if the chaser gets there in the same turn. */
TEST(the_exit_beats_the_chaser)
{
	begin(shaft(2), CHASE_RULES(20, 0));
	press("s");
	press_at(MZ_KEY_DOWN, MS(2000));
	CHECK_AT(mz_pos_of(chaser()->node), 1, 2);
	CHECK_EQUAL(game.outcome, MZ_WON);
}

/* Three steps a second are enough to escape at the usual settings. */
TEST(a_steady_walker_escapes)
{
	begin(shaft(200), CHASE_RULES(55, 2));
	while (game.outcome == MZ_PLAYING)
		press_at(MZ_KEY_DOWN, game.now + MS(333));
	CHECK_EQUAL(game.outcome, MZ_WON);
}

/* With no way through there is no chase, and no searching for one. */
TEST(no_route_no_chase)
{
	begin(maze_from_text(SAVE "* ***\n* * *\n* * *\n*** *\n"),
	    CHASE_RULES(20, 5));
	press("ss");
	wait_until(MS(60000));
	CHECK(!chaser()->begun);
	CHECK_EQUAL(chaser()->bfs.queue.list.count, 0);
}

/* Each step is the first of the shortest way to wherever the player has got. */
TEST(chaser_steps_equal_a_plain_search)
{
	for (int round = 0; round < 100; round++) {
		struct mz_grid target;

		begin(braided_maze(0), CHASE_RULES(55, 0));
		CHECK(mz_grid_init(
		    &target, maze.grid.width, maze.grid.height, &err));
		while (!chaser()->begun)
			step_towards(first_step(mz_pos_of(game.player.node),
			    &game.player.goals.bits));
		for (int turn = 0; turn < 60 && game.outcome == MZ_PLAYING;
		     turn++) {
			struct mz_pos want = mz_pos_of(chaser()->node);

			mz_grid_set(&target, mz_pos_of(game.player.node));
			want = mz_step(want, first_step(want, &target));
			mz_grid_clear(&target, mz_pos_of(game.player.node));
			wait_until(chaser()->due);
			CHECK(mz_pos_equals(mz_pos_of(chaser()->node), want));
			for (int i = 0; i < 6; i++)
				step_towards(roll(MZ_DIRS));
		}
		mz_grid_free(&target);
	}
}

/* Far behind in a large maze, it looks at a bounded part and still closes in.
 */
TEST(a_chasers_search_is_bounded)
{
	begin(
	    maze_from_recipe(
		(struct mz_recipe){ .width = 600, .height = 600, .braid = 0.5 },
		1),
	    CHASE_RULES(90, 0));
	for (uint64_t i = 0; !chaser()->begun; i++)
		step_towards(mz_route_side(&chaser()->route, i));
	CHECK(mz_grid_count(&maze.grid) > 5 * MZ_CHASE_SEARCH_LIMIT);
	for (int turn = 0; turn < 20; turn++) {
		uint64_t gap = mz_chaser_distance(chaser());

		wait_until(chaser()->due);
		CHECK(chaser()->bfs.queue.list.count <=
		    MZ_CHASE_SEARCH_LIMIT + MZ_DIRS);
		CHECK(mz_grid_get(&maze.grid, mz_pos_of(chaser()->node)));
		CHECK_EQUAL(mz_chaser_distance(chaser()), gap - 1);
	}
}

/* A door is a wall until its box has been visited, and then open for good. */
TEST(doors_need_their_items)
{
	const struct mz_pos door = { 4, 1 };

	begin(maze_from_text(QUEST), QUEST_RULES);
	press("sdddd");
	CHECK_AT(mz_pos_of(game.player.node), 3, 1);
	CHECK_EQUAL(game.moves, 3);
	press("aass");
	CHECK_EQUAL(game.player.quest.held, 1);
	CHECK(mz_game_mark(&game, mz_node_at(door)) == MZ_MARK_DOOR);
	press("wwddda");
	CHECK(mz_game_mark(&game, mz_node_at(door)) == MZ_MARK_FLOOR);
	CHECK_EQUAL(game.player.quest.held, 1);
	press("ddsss");
	CHECK_EQUAL(game.outcome, MZ_WON);
}

/* The guide lights the box, then the door, then nothing; never the route. */
TEST(the_guide_points_at_the_box_and_then_the_door)
{
	begin(maze_from_text(QUEST), QUEST_RULES);
	press("n");
	CHECK(game.has_highlight);
	CHECK_AT(mz_pos_of(game.highlight), 1, 3);
	wait_until(MS(600));
	CHECK(!game.has_highlight);
	press("sssn");
	CHECK_AT(mz_pos_of(game.highlight), 4, 1);
	wait_until(MS(1200));
	press("wwdddn");
	CHECK(!game.has_highlight && game.paused && guide_speaks());
}

/* The answer outlasts the light, for six seconds in which play goes on. */
TEST(the_guide_speaks_for_six_seconds)
{
	begin(maze_from_text(QUEST), QUEST_RULES);
	press("n");
	wait_until(MS(600));
	press("sss");
	wait_until(MS(5999));
	CHECK(guide_speaks() && !game.paused);
	CHECK_EQUAL(game.moves, 3);
	CHECK_EQUAL(game.now, MS(5999));
	wait_until(MS(6000));
	CHECK(!guide_speaks());
}

/* The answer goes in the very turn that opens its door or ends the game. */
TEST(the_guide_falls_silent_at_once)
{
	for (int quits = 0; quits < 2; quits++) {
		begin(maze_from_text(QUEST), QUEST_RULES);
		press("sssn");
		wait_until(MS(600));
		press("wwdd");
		CHECK(guide_speaks());
		press(quits ? "q" : "d");
		CHECK(!guide_speaks());
	}
}

/* Without a quest there is nobody to ask. */
TEST(no_guide_in_other_modes)
{
	for (int chase = 0; chase < 2; chase++) {
		begin(maze_from_text(SMALL),
		    chase ? CHASE_RULES(55, 2) : PLAIN_RULES);
		press("n");
		CHECK(!guide_speaks() && !game.paused && !game.has_highlight);
	}
}

/* The best score, with and without quests and loops. */
TEST(fewest_moves_equal_a_plain_search)
{
	for (int round = 0; round < 400; round++) {
		uint64_t moves;

		begin(round % 8 ? braided_maze(roll(6)) : random_maze(20, 20),
		    QUEST_RULES);
		CHECK(mz_fewest_moves(&maze, MZ_OPEN_DOORS, &moves, &err));
		CHECK_EQUAL(moves, fewest_by_search(&maze, NO_NODE));
	}
}

/* Without loops, a quest of five stages can be won, and only through all five
 * doors. */
TEST(every_door_of_a_quest_matters)
{
	for (uint64_t seed = 0; seed < 20; seed++) {
		begin(maze_from_recipe(
			  (struct mz_recipe){
			      .width = 15, .height = 15, .quest_stages = 5 },
			  seed),
		    QUEST_RULES);
		CHECK_EQUAL(maze.quest.doors.count, 5);
		CHECK_EQUAL(maze.quest.boxes.count, 5);
		CHECK_AT(mz_pos_of(maze.quest.guide), 1, 1);
		CHECK(fewest_by_search(&maze, NO_NODE) != MZ_UNKNOWN_MOVES);
		for (unsigned door = 0; door < 5; door++)
			CHECK(fewest_by_search(
				  &maze, maze.quest.doors.items[door].node) ==
			    MZ_UNKNOWN_MOVES);
	}
}
