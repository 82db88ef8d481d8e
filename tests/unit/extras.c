/* What maze-play adds to the original's game: running and notices. */
#include "play.h"

#define RUN_UP "\033[1;2A"
#define RUN_DOWN "\033[1;2B"
#define RUN_RIGHT "\033[1;2C"

static void
begin_with_extras(struct mz_maze next, struct mz_rules rules)
{
	rules.extras = true;
	begin(next, rules);
}

static bool
is_at(uint32_t x, uint32_t y)
{
	return mz_pos_equals(
	    mz_pos_of(game.player.node), (struct mz_pos){ x, y });
}

/* Every row is checked against the screen's height too. */
static bool
screen_has(uint32_t columns, const char *part)
{
	const struct mz_view view = { .columns = columns, .rows = 24 };
	struct mz_frame frame = { 0 };
	struct mz_sink text = { 0 };
	bool found;

	mz_plain_scene(&plain_ui).frame(&plain_ui, &view, &frame);
	CHECK(mz_frame_rows(&frame, columns) <= view.rows);
	mz_put_frame(&text, &frame);
	found = HAS(mz_sink_string(&text), part);
	mz_frame_free(&frame);
	mz_sink_free(&text);
	return found;
}

TEST(a_run_goes_round_bends_to_a_junction_and_picks_up)
{
	begin_with_extras(maze_from_text(WITH_PICKUPS), PLAIN_RULES);
	press(RUN_RIGHT);
	CHECK_EQUAL(game.moves, 0);
	press(RUN_DOWN);
	CHECK(is_at(3, 3));
	CHECK_EQUAL(game.moves, 5);
	CHECK_EQUAL(game.player.collected, 1);
	press("\033[1;2D");
	CHECK(is_at(1, 3));
	CHECK_EQUAL(game.player.collected, 2);
}

TEST(a_run_stops_on_a_goal_in_mid_corridor)
{
	begin_with_extras(
	    maze_from_text(SAVE "# maze.goal: 2 1\n* ***\n*   *\n*** *\n"),
	    PLAIN_RULES);
	press(RUN_DOWN);
	CHECK(is_at(2, 1));
	CHECK_EQUAL(game.outcome, MZ_WON);
}

TEST(a_run_round_a_ring_ends_where_it_began)
{
	begin_with_extras(maze_from_text(SAVE
			      "# maze.start: 1 1\n# maze.goal: 5 1\n"
			      "*******\n*   * *\n* * ***\n*   ***\n*******\n"),
	    PLAIN_RULES);
	press(RUN_DOWN);
	CHECK(is_at(1, 1));
	CHECK_EQUAL(game.moves, 8);
}

TEST(a_run_stops_short_of_the_chaser)
{
	begin_with_extras(shaft(10), CHASE_RULES(50, 0));
	descend(6);
	press(RUN_UP);
	CHECK(is_at(1, 1));
	CHECK_EQUAL(game.outcome, MZ_PLAYING);
	CHECK(screen_has(80, "chaser 1 away"));
}

TEST(a_door_names_its_item_and_changes_once_that_is_held)
{
	begin_with_extras(maze_from_text(QUEST), QUEST_RULES);
	press("s" RUN_RIGHT);
	CHECK(is_at(3, 1));
	CHECK(screen_has(80, "*@ o# *"));
	CHECK(screen_has(80, "0/1\nThe door is locked: it needs item 1.\nUse"));
	CHECK(screen_has(20, "\nNeeds item 1\n"));
	press("aass");
	CHECK(screen_has(80, "*@  + *"));
	CHECK(screen_has(80, "1/1\n\nUse"));
	press("ww" RUN_RIGHT);
	CHECK(is_at(5, 3));
}

TEST(the_chase_is_announced_for_three_seconds)
{
	begin_with_extras(shaft(40), CHASE_RULES(50, 0));
	descend(19);
	CHECK(screen_has(80, "moves 19\n\nUse"));
	descend(1);
	CHECK(screen_has(80, "moves 20   chaser 20 away\nThe chase is on!"));
	for (uint32_t columns = 20; columns <= 200; columns++)
		CHECK(screen_has(columns, "The chase is on!"));
	wait_until(MS(1000));
	wait_until(MS(2999));
	CHECK(screen_has(80, "chaser 18 away\nThe chase"));
	wait_until(MS(3000));
	CHECK(screen_has(80, "chaser 17 away\n\nUse"));
}

TEST(without_extras_the_game_is_the_originals)
{
	begin(maze_from_text(QUEST), QUEST_RULES);
	press(RUN_DOWN " ");
	CHECK_EQUAL(game.moves, 0);
	press("sddd");
	CHECK(screen_has(80, "0/1\n\nUse"));
	press("aass");
	CHECK(screen_has(80, "*@  # *"));
	begin(shaft(10), CHASE_RULES(50, 0));
	descend(6);
	CHECK(screen_has(80, "moves 6\n\nUse"));
}

TEST(only_with_extras_does_a_hint_lead_to_the_box_first)
{
	begin(maze_from_text(QUEST), QUEST_RULES);
	press("sh");
	CHECK_EQUAL(game.highlight, mz_node_at((struct mz_pos){ 2, 1 }));
	begin_with_extras(maze_from_text(QUEST), QUEST_RULES);
	press("sh");
	CHECK_EQUAL(game.highlight, mz_node_at((struct mz_pos){ 1, 2 }));
}
