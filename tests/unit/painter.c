/* The bytes that draw a game, and what they do to a terminal. */
#include "play.h"
#include "tui/scene.h"

#define MAX_COLUMNS 110
#define MAX_ROWS 128
#define RIGHT_HALF 1 /* of a wide character */

/* As in xterm, writing in the last column leaves the cursor on it, and only
 * the next character wraps. x is then `columns`. */
struct terminal {
	uint32_t columns, rows, x, y, scrolled;
	uint32_t cells[MAX_ROWS][MAX_COLUMNS];
};

static struct terminal screen;
static struct mz_painter painter;
static struct mz_view view;

static void
erase(struct terminal *term, uint32_t y, uint32_t from)
{
	for (uint32_t x = from; x < MAX_COLUMNS; x++)
		term->cells[y][x] = ' ';
}

static void
new_line(struct terminal *term)
{
	term->x = 0;
	if (++term->y < term->rows)
		return;
	memmove(term->cells, term->cells + 1, --term->y * sizeof *term->cells);
	erase(term, term->y, 0);
	term->scrolled++;
}

static void
obey(struct terminal *term, struct mz_text *bytes)
{
	const uint32_t number = (uint32_t)atoi(bytes->at);
	uint32_t final;

	while ((final = mz_text_next(bytes)) < '@')
		continue;
	CHECK(strchr("HJKm", (int) final) != NULL);
	if (final == 'H') {
		term->x = 0;
		term->y = MZ_MIN(MZ_MAX(number, 1), term->rows) - 1;
	}
	if (final == 'K')
		erase(term, term->y, MZ_MIN(term->x, term->columns - 1));
	for (uint32_t y = 0; final == 'J' && y < term->rows; y++)
		erase(term, y, 0);
}

static void
print(struct terminal *term, uint32_t code)
{
	const bool wide = code > 0xFFFF;

	if (term->x + wide >= term->columns)
		new_line(term);
	term->cells[term->y][term->x++] = code;
	if (wide)
		term->cells[term->y][term->x++] = RIGHT_HALF;
}

static void
feed(struct terminal *term, const char *string)
{
	for (struct mz_text bytes = mz_text_of(string); bytes.len > 0;) {
		if (mz_text_take(&bytes, "\033["))
			obey(term, &bytes);
		else if (mz_text_take(&bytes, "\n"))
			new_line(term);
		else
			print(term, mz_text_next(&bytes));
	}
}

/* Terminals differ in what a resize leaves where, so this leaves only junk. */
static void
resize(uint32_t columns, uint32_t rows)
{
	if (columns == view.columns && rows == view.rows)
		return;
	screen.columns = view.columns = columns;
	screen.rows = view.rows = rows;
	screen.x = screen.y = 0;
	for (uint32_t y = 0; y < rows; y++)
		for (uint32_t x = 0; x < columns; x++)
			screen.cells[y][x] = '%';
}

static void
switch_on(uint32_t columns, uint32_t rows)
{
	mz_frame_free(&painter.shown);
	painter = (struct mz_painter){ 0 };
	view = (struct mz_view){ 0 };
	screen.scrolled = 0;
	resize(columns, rows);
}

/* Paints the game or its ending. The bytes last until the next call. */
static const char *
paint_with(bool goodbye)
{
	static struct mz_sink bytes;
	const struct mz_scene scene = mz_plain_scene(&plain_ui);
	struct mz_frame frame = { 0 };

	bytes.len = 0;
	if (game.outcome == MZ_PLAYING) {
		scene.frame(scene.self, &view, &frame);
		mz_paint(&painter, &frame, &view, &bytes);
		mz_frame_free(&frame);
	} else {
		mz_paint_ending(&painter, &scene,
		    mz_scene_state_of(game.outcome), goodbye, view, &bytes);
	}
	if (view.columns > 0)
		feed(&screen, mz_sink_string(&bytes));
	return mz_sink_string(&bytes);
}

static const char *
paint(void)
{
	return paint_with(false);
}

/* Rows count from 1. Anything but ASCII reads as an underscore. */
static const char *
row(uint32_t number)
{
	static char text[MAX_COLUMNS + 1];
	uint32_t len = screen.columns;

	for (uint32_t x = 0; x < len; x++) {
		uint32_t code = screen.cells[number - 1][x];

		text[x] = code >= ' ' && code < 127 ? (char)code : '_';
	}
	while (len > 0 && text[len - 1] == ' ')
		len--;
	text[len] = '\0';
	return text;
}

static uint32_t
row_of(const char *words)
{
	for (uint32_t number = 1; number <= screen.rows; number++)
		if (HAS(row(number), words))
			return number;
	return 0;
}

/* One clear, an address for every line, and no newline. */
TEST(the_first_frame)
{
	begin(shaft(1), PLAIN_RULES);
	switch_on(80, 24);
	CHECK_TEXT(paint(),
	    "\033[2J\033[H\033[1;1Hstart\033[K\033[2;1H*o*\033[K\033[3;1H* "
	    "*\033[K"
	    "\033[4;1Hend\033[K\033[5;1Htime 0:00   moves "
	    "0\033[K\033[6;1H\033[K"
	    "\033[7;1H" CONTROLS "\033[K\033[8;1H");
}

/* Steps, bumps, idle time and hints each write just the lines they change. */
TEST(only_what_changed_is_written)
{
	begin(maze_from_text(SMALL), PLAIN_RULES);
	switch_on(80, 24);
	paint();
	press("s");
	CHECK_TEXT(paint(),
	    "\033[2;1H* ***\033[K\033[3;1H*o  *\033[K"
	    "\033[8;1Htime 0:00   moves 1\033[K\033[11;1H");
	press("d");
	CHECK_TEXT(paint(),
	    "\033[3;1H* o *\033[K\033[8;1Htime 0:00   moves 2\033[K\033[11;1H");
	press("w");
	wait_until(MS(999));
	CHECK_TEXT(paint(), "");
	wait_until(MS(1000));
	CHECK_TEXT(paint(), "\033[8;1Htime 0:01   moves 2\033[K\033[11;1H");
	press("h");
	CHECK_TEXT(paint(), "\033[3;1H* o?*\033[K\033[11;1H");
	wait_until(MS(1600));
	CHECK_TEXT(paint(), "\033[3;1H* o *\033[K\033[11;1H");
}

/* While a line wraps, a change writes everything, and no change nothing. */
TEST(a_wrapped_frame_is_written_whole)
{
	begin(maze_from_text(SMALL), PLAIN_RULES);
	switch_on(50, 24);
	paint();
	CHECK_TEXT(paint(), "");
	press("s");
	CHECK(HAS(paint(), "\033[1;1Hstart"));
	CHECK_TEXT(row(11), "'q' to quit.");
}

/* So does the first frame after a wrapped one, in which no line need wrap. */
TEST(the_frame_after_a_wrapped_one_is_written_whole)
{
	begin(maze_from_text(QUEST), QUEST_RULES);
	switch_on(80, 24);
	press("n");
	paint();
	wait_until(MS(6000));
	CHECK(HAS(paint(), "\033[1;1Hstart"));
	CHECK_TEXT(row(10), QUEST_CONTROLS);
	CHECK_TEXT(row(11), "");
}

/* A line exactly as wide as the screen keeps its last character. */
TEST(a_full_line_is_not_erased)
{
	begin(maze_from_text(SMALL), PLAIN_RULES);
	switch_on(60, 24);
	paint();
	CHECK_TEXT(row(10), CONTROLS);
	begin(maze_from_text(QUEST), QUEST_RULES);
	switch_on(79, 24);
	paint();
	CHECK_TEXT(row(10), QUEST_CONTROLS);
}

/* The spacer goes below the second row of a wrapped status line. */
TEST(a_wrapped_status_keeps_its_row)
{
	begin(busy_quest(), QUEST_RULES);
	switch_on(39, 24);
	paint();
	CHECK(row_of("time") > 0);
	CHECK_TEXT(row(row_of("time") + 1), "items 0/3");
	CHECK_TEXT(row(row_of("time") + 2), "");
}

/* Shrinking keeps the foot on the last four rows; growing brings the maze back.
 */
TEST(shrinking_and_growing)
{
	begin(shaft(18), PLAIN_RULES);
	switch_on(80, 24);
	paint();
	resize(80, 12);
	CHECK(!HAS(paint(), "\033[2J"));
	CHECK_TEXT(row(9), "end 12 rows below");
	CHECK_TEXT(row(10), "time 0:00   moves 0");
	CHECK_TEXT(row(11), "");
	CHECK_TEXT(row(12), CONTROLS);
	resize(80, 24);
	paint();
	CHECK_TEXT(row(1), "start");
	CHECK_TEXT(row(21), "end");
	CHECK_TEXT(row(24), CONTROLS);
}

static void
finish(struct mz_rules rules, uint32_t rows, unsigned steps, const char *key)
{
	begin(shaft(18), rules);
	switch_on(80, rows);
	paint();
	descend(steps);
	press(key);
	paint();
	CHECK_EQUAL(screen.scrolled, 0);
}

/* On a full screen each ending takes just the rows it needs from the maze. */
TEST(endings_scroll_nothing)
{
	finish(PLAIN_RULES, 24, 0, "q");
	CHECK_TEXT(row(1), "start");
	CHECK(row_of("end 6 rows below") && row_of("Moves: 0") == 23);
	finish(PLAIN_RULES, 24, 0, "\003");
	CHECK(row_of("end 3 rows below") && row_of("Goodbye!") == 23);
	CHECK(!row_of("Moves:"));
	finish(PLAIN_RULES, 24, 18, "");
	CHECK_TEXT(row(1), "start 8 rows above");
	CHECK_TEXT(row(23), "Press any key to exit...");
	finish(CHASE_RULES(55, 2), 24, 18, "");
	CHECK_TEXT(row(1), "start 9 rows above");
}

TEST(the_originals_ending_is_wrapped_by_the_terminal_and_not_at_words)
{
	begin(shaft(2), PLAIN_RULES);
	switch_on(20, 40);
	paint();
	descend(2);
	CHECK(HAS(paint(), "Press any key to exit..."));
}

/* The goodbye takes spare rows first, and moves the summary up for the rest. */
TEST(a_goodbye_under_a_summary)
{
	for (uint32_t spare = 0; spare < 4; spare++) {
		uint32_t before;

		finish(PLAIN_RULES, 32 + spare, 18, "");
		before = row_of("Time:");
		paint_with(true);
		CHECK_EQUAL(before - row_of("Time:"), 2 - MZ_MIN(spare, 2));
		CHECK_EQUAL(row_of("Congratulations") + 2, row_of("Time:"));
		CHECK_EQUAL(row_of("Press any key") + 2, row_of("Goodbye!"));
		CHECK_EQUAL(screen.scrolled, 0);
	}
}

/* Erasing the old summary spares a frame that has grown into its rows. */
TEST(a_goodbye_after_growing)
{
	finish(PLAIN_RULES, 24, 18, "");
	resize(80, 40);
	paint_with(true);
	CHECK_TEXT(row(21), "end");
	CHECK_TEXT(row(24), CONTROLS);
	CHECK_EQUAL(row_of("%"), 0);
}

/* With no addresses, changed frames go out whole and an ending only once. */
TEST(plain_painting)
{
	begin(shaft(1), PLAIN_RULES);
	switch_on(0, 0);
	CHECK_TEXT(paint(),
	    "start\n*o*\n* *\nend\ntime 0:00   moves 0\n\n" CONTROLS "\n");
	CHECK_TEXT(paint(), "");
	press("s");
	CHECK(HAS(paint(), "Moves: 1\n\nPress any key to exit...\n"));
	CHECK_TEXT(paint_with(true), "\nGoodbye!\n");
}

static void
check_same_screen(const struct terminal *other)
{
	for (uint32_t y = 0; y < screen.rows; y++)
		CHECK(memcmp(screen.cells[y], other->cells[y],
			  screen.columns * sizeof **screen.cells) == 0);
}

/* The frame is simply printed, on a blank screen too tall to scroll. */
static void
check_against_a_repaint(void)
{
	static struct terminal fresh;
	struct mz_frame frame = { 0 };
	struct mz_sink lines = { 0 };

	fresh.columns = view.columns;
	fresh.rows = view.rows + 1;
	fresh.scrolled = 0;
	mz_plain_scene(&plain_ui).frame(&plain_ui, &view, &frame);
	mz_puts(&lines, MZ_CLEAR_SCREEN);
	mz_put_frame(&lines, &frame);
	feed(&fresh, mz_sink_string(&lines));
	mz_frame_free(&frame);
	mz_sink_free(&lines);
	check_same_screen(&fresh);
	CHECK_EQUAL(fresh.scrolled + screen.scrolled, 0);
}

/* An ending that fits leaves what it would have left on a new screen. */
static void
check_ending(bool goodbye)
{
	static struct terminal built;

	paint_with(goodbye);
	if (view.columns < 22 || view.rows < 16)
		return;
	CHECK_EQUAL(screen.scrolled, 0);
	built = screen;
	painter.begun = false;
	paint_with(goodbye);
	check_same_screen(&built);
}

static void
resize_at_random(void)
{
	uint32_t columns = 2 + roll(MAX_COLUMNS - 1);

	resize(columns, 1 + roll(40));
}

static void
begin_at_random(void)
{
	const struct mz_mode *mode = mz_modes[roll(3)];
	struct mz_recipe recipe = { .quest_stages =
					mode == &mz_quest_mode ? 3 : 0 };

	recipe.width = 2 + roll(roll(2) ? 4 : 40);
	recipe.height = 2 + roll(14);
	recipe.pickups = roll(2) * 9;
	begin(maze_from_recipe(recipe, roll(1000)),
	    (struct mz_rules){ .mode = mode, .chase_point = 20 });
	switch_on(0, 0);
	resize_at_random();
	view.look.walls = mz_styles[roll(3)].walls;
	view.look.color = roll(2);
	view.look.unicode = roll(2);
}

/* Half the keys follow the route, so that games get somewhere. */
static void
play_at_random(void)
{
	unsigned dir;

	wait_until(game.now + MS(roll(900)));
	dir = hinted_side(game.player.node);
	if (game.paused)
		return;
	if (roll(2) && dir < MZ_DIRS)
		step_towards(dir);
	else
		press((char[]){ "wasdwasdhnx"[roll(11)], '\0' });
}

/* Over random games, looks, keys and resizes, the differences add up to the
 * frame, with nothing left over and nothing scrolled. */
TEST(differences_build_the_same_screen_as_a_repaint)
{
	for (int round = 0; round < 300; round++) {
		begin_at_random();
		for (int turn = 0; turn < 60 && game.outcome == MZ_PLAYING;
		     turn++) {
			if (roll(10) == 0)
				resize_at_random();
			CHECK(!HAS(paint(), "\n"));
			check_against_a_repaint();
			play_at_random();
		}
		press(roll(2) ? "q" : "\003");
		check_ending(false);
		screen.scrolled = 0;
		if (roll(2))
			resize_at_random();
		if (game.outcome == MZ_WON || game.outcome == MZ_CAUGHT)
			check_ending(true);
	}
}
