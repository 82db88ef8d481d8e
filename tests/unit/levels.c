/* The campaign, as simulated players find it, and its file of progress. */
#include "maze-play/levels/levels.h"

#include "play.h"
#include "solve/win.h"

static const struct mz_pos windows[] = { { 80, 24 }, { 120, 40 }, { 40, 15 },
	{ 40, 12 }, { 200, 14 }, { 45, 60 }, { 100, 30 }, { 300, 90 } };

static void
begin_level(size_t index, struct mz_pos window)
{
	struct mz_maze made = { 0 };

	CHECK(level_make(index, window, &made, &err));
	begin(made,
	    (struct mz_rules){ .mode = levels[index].spec.mode,
		.chase_point = LEVEL_CHASE_POINT,
		.chase_speed = levels[index].chase_speed,
		.extras = true });
}

static enum mz_key
key_for(unsigned side)
{
	for (const char *key = "wasd12346789<>"; *key != '\0'; key++) {
		const struct mz_action action =
		    mz_action_for_key(&game, (enum mz_key) * key);

		if (action.kind == MZ_ACT_WALK && action.side == side)
			return (enum mz_key) * key;
	}
	fail_test(__FILE__, __LINE__, "a side has no key");
}

/* The player looks for three seconds, and then presses a key every so often. */
static void
play_at_pace(int64_t pace)
{
	struct mz_route route = { 0 };

	CHECK(mz_find_winning_walk(
	    &maze, game.player.objective, MZ_ANY_LENGTH, &route, NULL, &err));
	for (int64_t now = MS(3000); game.outcome == MZ_PLAYING; now += pace) {
		while (game.outcome == MZ_PLAYING && mz_game_due(&game) < now)
			wait_until(mz_game_due(&game));
		CHECK(now < MS(3600000));
		press_at(key_for(mz_route_side(&route, game.moves)), now);
	}
	mz_route_free(&route);
}

/* A good player takes four steps a second, or two from cell to cell. */
TEST(a_good_player_earns_three_stars_on_every_level)
{
	for (size_t k = 0; k < MZ_COUNT(windows); k++) {
		for (size_t i = 0; i < LEVEL_COUNT; i++) {
			struct targets targets;

			begin_level(i, windows[k]);
			CHECK(level_targets(&levels[i], &maze, &targets, &err));
			CHECK_EQUAL(
			    game.player.collectibles, levels[i].spec.pickups);
			CHECK((maze.quest.doors.count > 0) ==
			    (levels[i].spec.doors > 0));
			play_at_pace(maze.graph != NULL ? MS(500) : MS(250));
			CHECK_EQUAL(stars_earned(&targets, &game), 3);
			game.moves = targets.moves + 1;
			CHECK_EQUAL(stars_earned(&targets, &game), 2);
			game.now = (int64_t)(targets.seconds + 1) * MZ_SECOND;
			CHECK_EQUAL(stars_earned(&targets, &game), 1);
		}
	}
}

/* A slow one takes a step a second, or a cell in two, and makes no mistake. */
TEST(every_chaser_catches_a_slow_player)
{
	unsigned chases = 0;

	for (size_t k = 0; k < MZ_COUNT(windows); k++) {
		for (size_t i = 0; i < LEVEL_COUNT; i++) {
			if (levels[i].spec.mode != &mz_chase_mode)
				continue;
			begin_level(i, windows[k]);
			play_at_pace(maze.graph != NULL ? MS(2000) : MS(1000));
			CHECK_EQUAL(game.outcome, MZ_CAUGHT);
			chases++;
		}
	}
	CHECK(chases >= 5 * MZ_COUNT(windows));
}

TEST(every_level_shows_whole_from_40_by_15_up)
{
	for (size_t k = 0; k < 3; k++) {
		for (size_t i = 0; i < LEVEL_COUNT; i++) {
			struct mz_pos size;
			struct mz_sketch sketch = { 0 };

			begin_level(i, windows[k]);
			size = (struct mz_pos){ maze.grid.width,
				maze.grid.height / 2 + 1 };
			if (maze.graph != NULL) {
				CHECK(mz_sketch_init(&sketch, &maze, &err));
				size = (struct mz_pos){ sketch.width,
					sketch.height };
			}
			mz_sketch_free(&sketch);
			if (size.x > windows[k].x || size.y >= windows[k].y)
				CHECK_EQUAL(100 * k + i, -1);
		}
	}
}

TEST(the_campaign_has_every_mode_and_every_grid)
{
	for (const struct mz_mode *const *mode = mz_modes; *mode != NULL;
	     mode++) {
		size_t i = 0;

		while (levels[i].spec.mode != *mode)
			CHECK(++i < LEVEL_COUNT);
		CHECK(levels[i].intro != NULL);
	}
	for (const struct mz_tiling *const *tiling = mz_tilings + 1;
	     *tiling != NULL; tiling++) {
		size_t i = 0;

		while (levels[i].spec.tiling != *tiling)
			CHECK(++i < LEVEL_COUNT);
		CHECK(levels[i].intro != NULL);
	}
}

static enum progress_reading
read_progress(struct progress *progress, const char *text)
{
	struct mz_source source;
	struct mz_sink why = { 0 };
	enum progress_reading reading;

	mz_source_memory(&source, mz_text_of(text), &err);
	reading = progress_read(progress, &source, &why);
	CHECK((why.len == 0) == (reading == PROGRESS_READ));
	mz_sink_free(&why);
	mz_source_free(&source);
	CHECK_EQUAL(err.status, MZ_OK);
	return reading;
}

TEST(progress_is_read_whole_or_not_at_all)
{
	static const char *const damaged[] = { "", "[]", "{}",
		"{\"stars\": [1]}", "{\"version\": 1}",
		"{\"version\": 1, \"stars\": [3, 2",
		"{\"version\": 1, \"stars\": [4]}",
		"{\"version\": 1, \"stars\": [1.5]}",
		"{\"version\": 1, \"stars\": [\"1\"]}",
		"{\"version\": 1, \"stars\": [-1]}",
		"{\"version\": 1, \"stars\": [NaN]}",
		"{\"version\": 1, \"stars\": 3}",
		"{\"version\": 1, \"stars\": [1], \"stars\": [2]}",
		"{\"version\": 1, \"stars\": [1], \"name\": 2}",
		"{\"version\": 1, \"stars\": [1]} {}" };
	struct progress progress;

	for (size_t i = 0; i < MZ_COUNT(damaged); i++) {
		CHECK_EQUAL(
		    read_progress(&progress, damaged[i]), PROGRESS_DAMAGED);
		CHECK_EQUAL(progress_stars(&progress), 0);
	}
	CHECK_EQUAL(read_progress(&progress, "{\"stars\": {}, \"version\": 2}"),
	    PROGRESS_TOO_NEW);
	CHECK_EQUAL(read_progress(&progress,
			MZ_BYTE_ORDER_MARK
			"{\r\n\"stars\":[3.0,0,2],\"version\":1}\r\n"),
	    PROGRESS_READ);
	CHECK_EQUAL(progress_stars(&progress), 5);
	CHECK_EQUAL(progress_open_levels(&progress), 4);
}

TEST(the_stars_of_levels_that_this_release_lacks_are_kept)
{
	struct progress later = { .stars[LEVEL_COUNT + 4] = 2 }, read;
	struct mz_sink file = { 0 };

	progress_write(&file, &later);
	CHECK_EQUAL(read_progress(&read, mz_sink_string(&file)), PROGRESS_READ);
	CHECK_EQUAL(read.stars[LEVEL_COUNT + 4], 2);
	CHECK_EQUAL(progress_open_levels(&read), LEVEL_COUNT);
	mz_sink_free(&file);
}
