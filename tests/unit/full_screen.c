/* The full screen: what it shows, and the bytes that paint it. */
#include "game/full_screen/ui.h"

#include "maze-play/levels/levels.h"
#include "play.h"
#include "tui/scene.h"

#define WALL "██"

static struct mz_game_ui ui;
static struct mz_sketch sketch;
static struct mz_screen screen;
static struct mz_turn turn;

static void
stage_game(struct mz_maze next, const struct mz_mode *mode)
{
	mz_ui_free(&ui);
	mz_sketch_free(&sketch);
	begin(next,
	    (struct mz_rules){ .mode = mode,
		.chase_point = 20,
		.extras = true,
		.fog_in_patches = true });
	ui = (struct mz_game_ui){ .game = &game };
	if (maze.graph != NULL) {
		CHECK(mz_sketch_init(&sketch, &maze, &err));
		ui.sketch = &sketch;
	}
	CHECK(mz_ui_init(&ui, &err));
}

static struct mz_maze
sized(uint32_t width, uint32_t height)
{
	return maze_from_recipe(
	    (struct mz_recipe){ .width = width, .height = height }, 1);
}

static void
type_at(const char *keys, int64_t now)
{
	const struct mz_scene scene = mz_ui_scene(&ui);
	struct mz_text rest = mz_text_of(keys);

	do
		turn = scene.step(&ui, mz_take_key(&rest, true), now);
	while (rest.len > 0);
}

/* Returns the screen's rows, with no space at their ends. */
static const char *
draw(uint32_t columns, uint32_t rows, bool color)
{
	static struct mz_sink text;
	const struct mz_view view = { columns, rows, 0,
		{ .color = color, .unicode = true } };

	CHECK(mz_screen_reset(&screen, &view, &err));
	CHECK(mz_ui_scene(&ui).draw(&ui, &screen, &err));
	text.len = 0;
	for (uint32_t i = 0; i < columns * rows; i++) {
		mz_put_char(&text, screen.glyphs[i].code);
		if ((i + 1) % columns != 0)
			continue;
		while (text.len > 0 && text.data[text.len - 1] == ' ')
			text.len--;
		mz_putc(&text, '\n');
	}
	return mz_sink_string(&text);
}

TEST(a_maze_is_centred_in_square_positions_with_its_goal_and_trail)
{
	stage_game(maze_from_text(SMALL), &mz_plain_mode);
	type_at("sd", 0);
	CHECK_TEXT(draw(30, 9, false),
	    "\n"
	    "          ██· ██████\n"
	    "          ██· ()  ██\n"
	    "          ██████  ██\n"
	    "          ██      ██\n"
	    "          ██████GG██\n"
	    "     time 0:00   moves 2\n"
	    "   ? keys   h hint   q quit\n"
	    "\n");
}

TEST(half_blocks_are_used_where_they_make_it_fit)
{
	stage_game(maze_from_text(SMALL), &mz_plain_mode);
	type_at("s", 0);
	CHECK_TEXT(draw(19, 4, false),
	    "       ▄•▄▄▄\n"
	    "       █O▄ █\n"
	    "       █▄▄G█\n"
	    "time 0:00   moves 1\n");
	stage_game(sized(9, 11), &mz_plain_mode);
	CHECK(HAS(draw(80, 24, false), WALL "()" WALL) &&
	    HAS(draw(80, 24, false), "GG"));
	CHECK(
	    HAS(draw(40, 15, false), "▄") && !HAS(draw(40, 15, false), "goal"));
	CHECK(HAS(draw(40, 12, false), "()") &&
	    HAS(draw(40, 12, false), "goal ↘"));
}

TEST(a_narrow_status_has_short_labels_and_then_fewer_fields)
{
	stage_game(busy_quest(), &mz_quest_mode);
	CHECK(HAS(draw(47, 24, false),
	    "time 0:00   moves 0   collected 0/9   items 0/3"));
	CHECK(HAS(draw(46, 24, false), "time 0:00  moves 0  ◆ 0/9  & 0/3\n"));
	CHECK(HAS(draw(32, 24, false), "time 0:00  moves 0  ◆ 0/9  & 0/3\n"));
	CHECK(HAS(draw(31, 24, false), "time 0:00  moves 0  ◆ 0/9\n"));
	CHECK(HAS(draw(6, 24, false), "time 0\n"));
}

TEST(each_door_has_the_number_and_colour_of_its_box_and_no_other)
{
	const struct mz_look look = { .color = true };

	stage_game(maze_from_recipe(
		       (struct mz_recipe){
			   .width = 30, .height = 20, .quest_stages = 9 },
		       1),
	    &mz_quest_mode);
	CHECK_EQUAL(maze.quest.doors.count, 9);
	for (size_t i = 0; i < 81; i++) {
		const struct mz_spot *door = &maze.quest.doors.items[i / 9],
				     *box = &maze.quest.boxes.items[i % 9];
		const struct mz_sprite a = mz_sprite_at(&ui, &look, door->node),
				       b = mz_sprite_at(&ui, &look, box->node);

		CHECK(a.wide[0] == '#' && a.wide[1] == *door->item &&
		    b.wide[0] == '&');
		CHECK_EQUAL(a.attr.bg == b.attr.fg, *door->item == *box->item);
	}
}

TEST(fog_lies_in_banks_and_the_goal_shows_through)
{
	unsigned clear = 0, edges = 0;

	stage_game(sized(50, 50), &mz_fog_mode);
	for (uint32_t i = 0; i < 100 * 100; i++) {
		const uint64_t node =
		    mz_node_at((struct mz_pos){ i % 100, i / 100 });
		const bool fogged = mz_is_fog_mark(mz_game_mark(&game, node));

		clear += !fogged;
		edges +=
		    fogged != mz_is_fog_mark(mz_game_mark(&game, node + 1));
	}
	/* Scattered at random, 15% would make about 2,550 edges. */
	CHECK(clear > 1400 && clear < 1800 && edges < 600);
	CHECK_EQUAL(mz_ui_mark(&ui, maze.goals.items[0]), MZ_MARK_GOAL);
}

TEST(a_pause_and_the_help_hide_the_maze_and_stop_the_clock)
{
	for (const char *key = "p?"; *key != '\0'; key++) {
		stage_game(sized(9, 11), &mz_time_mode);
		type_at((char[]){ *key, '\0' }, MS(2000));
		CHECK(!HAS(draw(80, 24, false), WALL));
		CHECK_EQUAL(turn.due, INT64_MAX);
		type_at("", MS(500000));
		type_at("x", MS(900000));
		type_at("s", MS(901000));
		CHECK_EQUAL(game.now, MS(3000));
		CHECK_EQUAL(turn.due, MS(902000));
		CHECK_EQUAL(game.moves, 1);
	}
	type_at("?", MS(901000));
	CHECK(HAS(draw(80, 24, false), "Shift+arrow"));
}

TEST(a_restart_puts_everything_back)
{
	char first[4096];

	stage_game(maze_from_text(WITH_PICKUPS), &mz_collect_mode);
	snprintf(first, sizeof first, "%s", draw(60, 12, true));
	type_at("sddsu", MS(4000));
	CHECK(game.moves == 5 && game.player.collected == 1);
	type_at("r", MS(9000));
	CHECK_TEXT(draw(60, 12, true), first);
	type_at("s", MS(10000));
	CHECK_EQUAL(game.now, MS(1000));
}

TEST(in_the_first_person_left_and_right_turn)
{
	stage_game(maze_from_text(SMALL), &mz_plain_mode);
	type_at("vwa", 0);
	CHECK(game.moves == 1 && ui.facing == MZ_EAST);
	CHECK(HAS(draw(80, 24, true), "►") && HAS(draw(80, 24, true), "▀"));
	type_at("wsww", 0);
	CHECK(game.moves == 5 && ui.facing == MZ_EAST);
	type_at("dwww", 0);
	CHECK_EQUAL(game.outcome, MZ_WON);
}

/* Counts the rows of a column in which a wall shows. */
static unsigned
wall_height(uint32_t x)
{
	unsigned rows = 0;

	draw(80, 40, false);
	for (uint32_t y = 0; y < 38; y++)
		rows += mz_glyph_at(&screen, x, y)->code >= 0x2580;
	return rows;
}

TEST(a_wall_grows_as_it_nears_and_an_opening_shows_on_its_own_side)
{
	unsigned far;

	stage_game(maze_from_text(SAVE "* ***\n* ***\n*   *\n*** *\n"),
	    &mz_plain_mode);
	type_at("v", 0);
	far = wall_height(40);
	type_at("w", 0);
	CHECK(far > 0 && wall_height(40) > far);
	/* Facing south, the passage to the east is on the left. */
	CHECK(wall_height(22) < wall_height(57));
}

/* Acts on the bytes as a terminal would, but keeps only characters. */
static void
emulate(uint32_t *shown, uint32_t columns, uint32_t rows, struct mz_text bytes)
{
	unsigned row = 1, column = 1;

	while (bytes.len > 0) {
		if (mz_text_take(&bytes, "\033[2J\033[H")) {
			for (uint32_t i = 0; i < columns * rows; i++)
				shown[i] = ' ';
		} else if (mz_text_take_color(&bytes)) {
			continue;
		} else if (mz_text_take(&bytes, "\033[")) {
			char *end;

			row = strtoul(bytes.at, &end, 10);
			column = strtoul(end + 1, &end, 10);
			CHECK(*end == 'H');
			mz_text_skip(&bytes, end + 1 - bytes.at);
		} else {
			CHECK(row <= rows && column <= columns);
			shown[(row - 1) * columns + column++ - 1] =
			    mz_text_next(&bytes);
		}
	}
}

static void
stage_random_game(void)
{
	const struct mz_mode *mode = mz_modes[roll(7)];
	const bool is_square = mode->objective == MZ_OPEN_DOORS || roll(2);
	const struct maze_spec spec = { .mode = mode,
		.width = 3 + roll(40),
		.height = 3 + roll(15),
		.tiling = is_square ? NULL : mz_tilings[roll(8)],
		.floors = is_square ? 1 : 1 + roll(3),
		.pickups = roll(5),
		.doors = mode->objective == MZ_OPEN_DOORS ? 3 : 0 };
	struct mz_maze made = { 0 };

	CHECK(mz_seed_number(&made.seed, roll(1000), &err));
	CHECK(maze_spec_generate(&spec, &made, &err));
	stage_game(made, mode);
	ui.title = roll(2) ? "Level 1: A title" : NULL;
}

TEST(any_game_at_any_size_is_painted_right_and_only_once)
{
	static uint32_t shown[130 * 45];
	struct mz_screen_painter painter = { 0 };
	struct mz_sink bytes = { 0 };
	uint32_t columns = 80, rows = 24;

	for (unsigned frame = 0; frame < 3000; frame++) {
		const bool color = frame / 500 % 2;
		const char *text;

		if (frame % 40 == 0 || game.outcome != MZ_PLAYING)
			stage_random_game();
		if (roll(10) == 0) {
			columns = 1 + roll(roll(4) ? 130 : 12);
			rows = 1 + roll(roll(4) ? 45 : 6);
		}
		type_at((char[]){ "wasdsdsd39><uvnh ?pr"[roll(20)], '\0' },
		    ui.clock_offset + game.now + MS(700));
		if (turn.paused)
			type_at("", turn.due);
		text = draw(columns, rows, color);
		if (columns >= 40 && rows >= 12 && ui.overlay == MZ_NO_OVERLAY)
			CHECK(HAS(text, "time 0:") && HAS(text, " moves "));
		bytes.len = 0;
		mz_paint_screen(&painter, &screen, &bytes);
		mz_sink_string(&bytes);
		emulate(shown, columns, rows, mz_text_in(&bytes));
		for (uint32_t i = 0; i < columns * rows; i++)
			CHECK_EQUAL(shown[i], painter.shown.glyphs[i].code);
		draw(columns, rows, color);
		bytes.len = 0;
		mz_paint_screen(&painter, &screen, &bytes);
		CHECK_EQUAL(bytes.len, 0);
	}
	mz_screen_free(&painter.shown);
	mz_sink_free(&bytes);
}

static unsigned long looks;

static enum mz_mark
count_look(const struct mz_game *looked_at, uint64_t node, enum mz_mark plain)
{
	(void)looked_at;
	(void)node;
	looks++;
	return plain;
}

TEST(a_frame_of_a_huge_maze_looks_at_no_more_than_a_screenful)
{
	static const struct mz_mode counting = { .name = "counting",
		.mark = count_look };

	stage_game(maze_from_recipe(
		       (struct mz_recipe){
			   .width = 600, .height = 600, .pickups = 5000 },
		       1),
	    &counting);
	draw(80, 24, true);
	CHECK(looks > 600 && looks < 80 * 24);
	looks = 0;
	type_at("v", 0);
	draw(80, 24, true);
	CHECK(looks > 80 && looks < 2 * 80 * 24);
}

TEST(text_on_a_screen_is_never_an_escape_or_half_a_character)
{
	const struct mz_view view = { 6, 1, 0, { .unicode = true } };
	const uint32_t expected[] = { '[', 'm', 0x8FF7, 0, ' ', ' ' };

	CHECK(mz_screen_reset(&screen, &view, &err));
	mz_screen_write(&screen, 0, 0, 5, mz_text_of("\033[m\xC2\x9B\xFF迷路"),
	    (struct mz_attr){ 0 });
	for (size_t i = 0; i < MZ_COUNT(expected); i++)
		CHECK_EQUAL(screen.glyphs[i].code, expected[i]);
	mz_screen_put(&screen, 3, 0, (struct mz_glyph){ .code = 'x' });
	CHECK_EQUAL(screen.glyphs[2].code, ' ');
}
