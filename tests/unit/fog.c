/* Fog, and a maze game played in it. */
#include "game/screen/words.h"
#include "play.h"

static struct mz_fog
fog_of(uint32_t width, uint32_t height, uint64_t number)
{
	struct mz_seed seed = { 0 };
	struct mz_random random;
	struct mz_fog fog;

	CHECK(mz_seed_number(&seed, number, &err));
	CHECK(mz_random_seed(&random, &seed, &err));
	CHECK(mz_fog_init(&fog, width, height, &random, &err));
	mz_seed_free(&seed);
	return fog;
}

static void
begin_in_fog(struct mz_maze next)
{
	begin(next, (struct mz_rules){ .mode = &mz_fog_mode });
}

/* The share is rounded down, and each stage has all that the last one had. */
TEST(each_stage_shows_its_share_and_keeps_the_last)
{
	static const unsigned percent[] = { 15, 30, 50, 75, 100, 100 };
	static const unsigned points[] = { 100, 80, 60, 40, 20, 20 };

	for (uint64_t seed = 0; seed < 100; seed++) {
		const uint32_t width = 1 + roll(40),
			       cells = width * (1 + roll(20));
		struct mz_fog fog = fog_of(width, cells / width, seed);
		bool before[800] = { false };

		for (size_t stage = 0; stage < MZ_COUNT(percent); stage++) {
			unsigned shown = 0;

			for (uint32_t i = 0; i < cells; i++) {
				bool now = mz_fog_shows(&fog,
				    (struct mz_pos){ i % width, i / width });

				CHECK(now || !before[i]);
				shown += before[i] = now;
			}
			CHECK_EQUAL(shown, cells * percent[stage] / 100);
			CHECK_EQUAL(mz_fog_points(&fog), points[stage]);
			mz_fog_lift(&fog);
		}
		mz_fog_free(&fog);
	}
}

/* Entry (7i + y) mod 5 of light, medium, light, blank, light. */
TEST(the_texture_depends_on_the_place_alone)
{
	struct mz_fog fog = fog_of(5, 2, 1);
	char got[11] = "";

	for (uint32_t i = 0; i < 10; i++)
		got[i] = (char)('0' +
		    mz_fog_texture(&fog, (struct mz_pos){ i % 5, i / 5 }));
	CHECK_TEXT(got, "1112020111");
	mz_fog_free(&fog);
}

static void
expect_sight_from(struct mz_pos from, struct mz_grid *want)
{
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		for (struct mz_pos pos = from; mz_grid_has(want, pos);
		     pos = mz_step(pos, dir)) {
			const struct mz_pos around[] = { pos,
				mz_step(pos, dir ^ 1), mz_step(pos, dir ^ 3) };

			for (size_t i = 0; i < MZ_COUNT(around); i++)
				if (mz_grid_has(want, around[i]))
					mz_grid_set(want, around[i]);
			if (!mz_grid_get(&maze.grid, pos))
				break;
		}
	}
}

/* Against looking all four ways afresh after every step of a random walk. */
TEST(corridors_and_their_walls_are_seen_and_kept)
{
	for (uint64_t seed = 0; seed < 20; seed++) {
		struct mz_grid want;

		begin_in_fog(maze_from_recipe(
		    (struct mz_recipe){ .width = 9, .height = 7, .braid = 0.5 },
		    seed));
		CHECK(mz_grid_init(
		    &want, maze.grid.width, maze.grid.height, &err));
		for (unsigned step = 0; step < 300; step++) {
			expect_sight_from(mz_pos_of(game.player.node), &want);
			CHECK(same_grid(&game.seen.bits, &want));
			step_towards(roll(MZ_DIRS));
		}
		mz_grid_free(&want);
	}
}

TEST(space_and_hints_each_cost_a_stage)
{
	begin_in_fog(maze_from_text(SMALL));
	press(" h");
	wait_until(MZ_SECOND);
	CHECK_EQUAL(mz_game_score(&game), 0);
	press("sddsss");
	CHECK_EQUAL(mz_game_score(&game), 60);
	begin_in_fog(maze_from_text(SMALL));
	press("       sddsss");
	CHECK_EQUAL(mz_game_score(&game), 20);
}

TEST(a_hint_with_nothing_to_show_is_free)
{
	begin_in_fog(maze_from_text(SAVE "* ***\n* * *\n*** *\n"));
	press("h");
	CHECK_EQUAL(game.fog.stage, 0);
}

/* At every width, a maze that was fitted shows whole, and fills the screen. */
TEST(the_fit_counts_the_worth_and_the_controls)
{
	begin_in_fog(maze_from_recipe(
	    (struct mz_recipe){ .width = 9, .height = 5, .pickups = 3 }, 1));
	for (uint32_t columns = 20; columns <= 200; columns++) {
		struct mz_view view = { .columns = columns,
			.look.unicode = true };
		struct mz_frame frame = { 0 };
		uint64_t around;

		CHECK(mz_rows_around_maze(
		    &mz_fog_mode, 3, 0, columns, &around, &err));
		CHECK(columns < 79 || around == 5);
		view.rows = (uint32_t)around + maze.grid.height;
		mz_plain_scene(&plain_ui).frame(&plain_ui, &view, &frame);
		CHECK_EQUAL(mz_frame_rows(&frame, columns), view.rows);
		CHECK(mz_text_is(
		    mz_frame_line(&frame, maze.grid.height + 1), "end"));
		mz_frame_free(&frame);
	}
}

/* A blank would read as floor. */
TEST(every_hidden_position_is_drawn_as_fog)
{
	const struct mz_view view = { 0 };
	struct mz_frame frame = { 0 };

	begin_in_fog(maze_from_recipe(
	    (struct mz_recipe){ .width = 9, .height = 9, .pickups = 20 }, 1));
	mz_plain_scene(&plain_ui).frame(&plain_ui, &view, &frame);
	for (uint32_t y = 0; y < maze.grid.height; y++)
		for (uint32_t x = 0; x < maze.grid.width; x++)
			CHECK_EQUAL(
			    strchr(":;", mz_frame_line(&frame, y + 1).at[x]) ==
				NULL,
			    mz_fog_shows(&game.fog, (struct mz_pos){ x, y }) ||
				mz_grid_get(
				    &game.seen.bits, (struct mz_pos){ x, y }));
	mz_frame_free(&frame);
}
