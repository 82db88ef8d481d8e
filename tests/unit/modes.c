/* The time, collect and memory modes, steps back, and ghosts. */
#include "maze-play/levels/levels.h"
#include "maze/reach.h"
#include "play.h"
#include "solve/win.h"

#define RULES(name, ...) \
	((struct mz_rules){ \
	    .mode = &mz_##name##_mode, .extras = true, __VA_ARGS__ })

static enum mz_mark
mark_at(uint32_t x, uint32_t y)
{
	return mz_game_mark(&game, mz_node_at((struct mz_pos){ x, y }));
}

static void
step_back(void)
{
	CHECK(mz_game_step(
	    &game, (struct mz_action){ MZ_ACT_BACK, 0 }, game.now));
}

TEST(the_countdown_is_set_from_the_route)
{
	begin(shaft(41), RULES(time, ));
	CHECK_EQUAL(game.deadline, MS(31000));
	wait_until(MS(30999));
	CHECK_EQUAL(game.outcome, MZ_PLAYING);
	CHECK_EQUAL(mz_game_due(&game), MS(31000));
	press_at('s', MS(35000));
	CHECK_EQUAL(game.outcome, MZ_TIMED_OUT);
	CHECK_EQUAL(game.moves, 0);
	CHECK_EQUAL(game.now, MS(31000));
}

/* It is 10 seconds and 1.2 for each step, rounded up to a whole second. */
TEST(the_countdown_is_longer_between_cells)
{
	for (const struct mz_tiling *const *tiling = mz_tilings; *tiling;
	     tiling++) {
		const struct maze_spec spec = { .mode = &mz_time_mode,
			.width = 7,
			.height = 6,
			.tiling = *tiling,
			.floors = 2 };
		struct mz_maze made = { 0 };
		uint64_t steps;

		CHECK(mz_seed_number(&made.seed, 1, &err));
		CHECK(maze_spec_generate(&spec, &made, &err));
		begin(made, RULES(time, ));
		CHECK(mz_fewest_moves(&maze, MZ_REACH_GOAL, &steps, &err));
		CHECK(maze.graph != NULL && steps >= 10);
		CHECK_EQUAL(game.deadline,
		    MS(10000 + (steps * 1200 + 999) / 1000 * 1000));
	}
}

TEST(a_limit_holds_in_any_mode_and_through_a_hint)
{
	begin(shaft(9), RULES(time, .limit = MS(2000)));
	CHECK_EQUAL(game.deadline, MS(2000));
	begin(shaft(9), RULES(fog, .limit = MS(2000)));
	press_at('h', MS(1900));
	wait_until(MS(2500));
	CHECK_EQUAL(game.outcome, MZ_TIMED_OUT);
}

TEST(the_exit_opens_with_the_last_pickup)
{
	begin(maze_from_text(WITH_PICKUPS), RULES(collect, ));
	press("sddsss");
	CHECK_EQUAL(game.moves, 5);
	CHECK(game.outcome == MZ_PLAYING && mz_game_has_notice(&game));
	press("h");
	CHECK_EQUAL(mark_at(2, 3), MZ_MARK_HINT);
	wait_until(MS(1000));
	press("aadds");
	CHECK_EQUAL(game.outcome, MZ_WON);
}

TEST(a_shut_exit_can_be_crossed_and_a_sealed_pickup_is_not_needed)
{
	begin(maze_from_text(SAVE "# maze.start: 1 1\n# maze.goal: 2 1\n"
				  "*******\n*  $*$*\n*******\n"),
	    RULES(collect, ));
	CHECK_EQUAL(game.player.collectibles, 1);
	press("dd");
	CHECK_EQUAL(game.outcome, MZ_PLAYING);
	press("a");
	CHECK_EQUAL(game.outcome, MZ_WON);
}

/* Hints alone lead to a win, even from under a bridge. */
TEST(every_mode_is_won_on_every_grid)
{
	for (const struct mz_tiling *const *tiling = mz_tilings; *tiling;
	     tiling++) {
		for (const struct mz_mode *const *mode = mz_modes; *mode;
		     mode++) {
			const struct maze_spec spec = { .mode = *mode,
				.width = 7,
				.height = 6,
				.tiling = *tiling,
				.floors = 1 + roll(2),
				.pickups = 6 };
			struct mz_maze made = { 0 };

			CHECK(mz_seed_number(&made.seed, roll(1000), &err));
			CHECK(maze_spec_generate(&spec, &made, &err));
			begin(made,
			    (struct mz_rules){ .mode = *mode,
				.extras = true,
				.chase_point = 90 });
			while (game.outcome == MZ_PLAYING && game.moves < 5000)
				follow_hint();
			CHECK_EQUAL(game.outcome, MZ_WON);
			CHECK((*mode)->objective != MZ_TAKE_PICKUPS ||
			    game.player.collected == 6);
		}
	}
}

TEST(memory_hides_the_maze_at_the_first_step_or_in_time)
{
	begin(shaft(10), RULES(memory, ));
	CHECK_EQUAL(mark_at(0, 9), MZ_MARK_WALL);
	wait_until(MS(6999));
	CHECK_EQUAL(mark_at(0, 9), MZ_MARK_WALL);
	wait_until(MS(7000));
	CHECK_EQUAL(mark_at(0, 9), MZ_MARK_LIGHT_FOG);

	begin(shaft(10), RULES(memory, ));
	descend(2);
	CHECK_EQUAL(mark_at(0, 3), MZ_MARK_WALL);
	CHECK_EQUAL(mark_at(0, 4), MZ_MARK_LIGHT_FOG);
	press("  ");
	CHECK_EQUAL(mark_at(0, 4), MZ_MARK_WALL);
	wait_until(MS(3000));
	CHECK_EQUAL(mark_at(0, 4), MZ_MARK_LIGHT_FOG);
	descend(8);
	CHECK_EQUAL(mz_game_score(&game), 80);
}

TEST(steps_back_unwind_the_walk_and_count_as_moves)
{
	begin(maze_from_text(SMALL), RULES(plain, ));
	step_back();
	press("sdd");
	step_back();
	step_back();
	CHECK_EQUAL(mark_at(1, 1), MZ_MARK_PLAYER);
	step_back();
	step_back();
	CHECK_EQUAL(game.player.node, maze.start);
	CHECK_EQUAL(game.moves, 6);
}

TEST(a_ghost_walks_a_recorded_run_in_its_own_time)
{
	struct mz_sink run = { 0 };
	struct mz_replay replay;

	begin(maze_from_text(SMALL), RULES(plain, ));
	for (unsigned i = 0; i < 8; i++)
		press_at(
		    (enum mz_key) "sdaddsss"[i], MS(100 * (i + 1) * (i + 1)));
	mz_put_replay(&run, &game.replay);
	CHECK_TEXT(mz_sink_string(&run), "c100b300d500b700b900c1100c1300c1500");
	CHECK(mz_replay_of_win(
	    &replay, &maze, MZ_REACH_GOAL, mz_text_in(&run), 0, &err));
	begin(maze_from_text(SMALL), RULES(plain, .ghost = &replay));
	CHECK_EQUAL(mz_game_due(&game), MS(100));
	wait_until(MS(400));
	CHECK_EQUAL(mark_at(2, 1), MZ_MARK_GHOST);
	wait_until(MS(900));
	CHECK_EQUAL(mark_at(1, 1), MZ_MARK_GHOST);
	CHECK(mz_game_restart(&game));
	CHECK_EQUAL(game.ghost.node, maze.start);
	mz_game_free(&game);
	mz_free(replay.steps);
	mz_sink_free(&run);
}

TEST(a_missing_or_impossible_run_gives_an_even_ghost)
{
	static const char *const runs[] = { "", "c5", "b5c5", "c", "7", "z1",
		"c99999999999999999999999" };

	begin(maze_from_text(SMALL), RULES(plain, ));
	for (size_t i = 0; i < MZ_COUNT(runs); i++) {
		struct mz_replay replay;

		CHECK(mz_replay_of_win(&replay, &maze, MZ_REACH_GOAL,
		    mz_text_of(runs[i]), MS(12000), &err));
		CHECK_EQUAL(replay.count, 6);
		CHECK_EQUAL(replay.steps[2].time, 6000);
		mz_free(replay.steps);
	}
}

TEST(the_guide_counts_the_steps_and_gives_the_first)
{
	struct mz_sink line = { 0 };

	begin(maze_from_text(QUEST), RULES(quest, ));
	press("n");
	mz_quest_mode.advice(&line, &game);
	wait_until(MS(1000));
	press("sssn");
	mz_quest_mode.advice(&line, &game);
	CHECK_TEXT(mz_sink_string(&line),
	    "Guide: box 1 in 3 steps. Go south.Guide: door 1 in 5 steps. Go "
	    "north.");
	mz_sink_free(&line);
}
