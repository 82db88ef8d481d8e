/* What a game looks like, on screens of every size. */
#include "game/screen/words.h"
#include "play.h"
#include "solve/routes.h"

#define LONG_STATUS "time 0:00   moves 0   collected 0/9   items 0/3"

/* The frame's rows as a terminal wraps them, without the spaces that end them.
 * It frees the frame, and the text lasts until the next call. */
static const char *
rows_of(struct mz_frame *frame, uint32_t columns)
{
	static struct mz_sink out;

	out.len = 0;
	for (size_t i = 0; i < frame->count; i++) {
		struct mz_text rest = mz_frame_line(frame, i);

		do {
			struct mz_text row = { rest.at,
				columns > 0 ? MZ_MIN(rest.len, columns) :
					      rest.len };

			mz_put_text(&out, mz_text_trim_right(row));
			mz_putc(&out, '\n');
			mz_text_skip(&rest, row.len);
		} while (rest.len > 0);
	}
	mz_frame_free(frame);
	return mz_sink_string(&out);
}

static const char *
shown(uint32_t columns, uint32_t rows)
{
	const struct mz_view view = { .columns = columns, .rows = rows };
	struct mz_frame frame = { 0 };

	mz_plain_scene(&plain_ui).frame(&plain_ui, &view, &frame);
	return rows_of(&frame, columns);
}

static const char *
summary(bool unicode)
{
	struct mz_frame frame = { 0 };

	mz_add_summary(&frame, &game, unicode);
	return rows_of(&frame, 0);
}

static const char *
padded(const char *line, uint32_t columns)
{
	struct mz_frame frame = { 0 };

	mz_frame_add_padded(&frame, mz_text_of(line), columns);
	CHECK(mz_frame_rows(&frame, columns) <=
	    mz_rows_for(strlen(line), columns));
	return rows_of(&frame, columns);
}

/* The order of the lines; a tally only for what the maze holds. */
TEST(a_whole_frame)
{
	begin(maze_from_text(SMALL), PLAIN_RULES);
	CHECK_TEXT(shown(80, 24),
	    "start\n*o***\n*   *\n*** *\n*   *\n*** *\nend\n"
	    "time 0:00   moves 0\n\n" CONTROLS "\n");
	begin(maze_from_text(WITH_PICKUPS), CHASE_RULES(55, 2));
	wait_until(MS(4999));
	press("sddh");
	CHECK_TEXT(shown(80, 24),
	    "start\n* ***\n*  o*\n***?*\n*$  *\n*** *\nend\n"
	    "time 0:04   moves 3   collected 1/2\n\n" CONTROLS "\n");
}

/* A quest has its markers, tally and controls. Used boxes and doors vanish. */
TEST(a_quest_frame)
{
	begin(maze_from_text(QUEST), QUEST_RULES);
	CHECK_TEXT(shown(80, 24),
	    "start\n*o*****\n*@  # *\n* *** *\n*&*   *\n***** *\nend\n"
	    "time 0:00   moves 0   items 0/1\n\n" QUEST_CONTROLS "\n");
	press("ssswwdddd");
	CHECK(HAS(shown(80, 24), "*@   o*\n* *** *\n* *   *\n"));
	CHECK(HAS(shown(80, 24), "items 1/1"));
}

/* A shut door shows over a pickup, the chaser over the player, and ends that
 * are not the usual ones are marked. */
TEST(markers_that_coincide)
{
	begin(maze_from_text(SAVE "# maze.door: 2 1 1\n# maze.box: 1 1 1\n"
				  "* ***\n* $ *\n*** *\n"),
	    QUEST_RULES);
	CHECK(HAS(shown(80, 24), "*&# *"));
	begin(shaft(5), CHASE_RULES(20, 0));
	press("s");
	CHECK(HAS(shown(80, 24), "start\n*X*\n*o*\n"));
	wait_until(MS(1000));
	CHECK(HAS(shown(80, 24), "start\n* *\n*X*\n"));
	begin(maze_from_text(SAVE "# maze.start: 1 1\n# maze.goal: 3 1\n"
				  "*****\n*   *\n*****\n"),
	    PLAIN_RULES);
	press("d");
	CHECK(HAS(shown(80, 24), "*SoG*"));
}

/* Hours appear only when there are some. */
TEST(the_clock_face)
{
	begin(maze_from_text(SMALL), PLAIN_RULES);
	wait_until(MS(3599999));
	CHECK(HAS(shown(80, 24), "time 59:59 "));
	wait_until(MS(3600000));
	CHECK(HAS(shown(80, 24), "time 1:00:00 "));
}

/* Banners with and without their glyphs; tallies for what was in play; an
 * outcome only for a chase that ran its course. */
TEST(summaries)
{
	begin(maze_from_text(WITH_PICKUPS), PLAIN_RULES);
	wait_until(MS(72000));
	press("sddsss");
	CHECK_TEXT(summary(true),
	    "🎉 Congratulations! You solved the maze! 🎉\n\n"
	    "Time:  1:12\nMoves: 6\nCollected: 1 of 2\n");
	begin(maze_from_text(QUEST), QUEST_RULES);
	press("ssswwddddsss");
	CHECK_TEXT(summary(false),
	    "Congratulations! You solved the maze!\n\n"
	    "Time:  0:00\nMoves: 12\nItems: 1 of 1\n");
	begin(shaft(1), CHASE_RULES(55, 2));
	press("s");
	CHECK(HAS(summary(true), "Moves: 1\nOutcome: reached the exit\n"));
	begin(shaft(5), CHASE_RULES(20, 2));
	press("sw");
	CHECK(HAS(summary(true), "💀 Caught! The chaser reached you. 💀\n"));
	CHECK_TEXT(summary(false),
	    "Caught! The chaser reached you.\n\n"
	    "Time:  0:00\nMoves: 2\nOutcome: caught by the chaser\n");
	begin(shaft(5), CHASE_RULES(20, 2));
	press("sq");
	CHECK_TEXT(
	    summary(true), "Thanks for playing!\n\nTime:  0:00\nMoves: 1\n");
}

/* The three answers stand in for the controls, and wrap between words. */
TEST(the_guides_answers)
{
	begin(maze_from_text(QUEST), QUEST_RULES);
	press("n");
	CHECK(HAS(shown(100, 24),
	    "\n\nThe guide says: item 1 is still in its box, and the box is in "
	    "the part of the maze you can already\nreach\n"));
	CHECK(!HAS(shown(100, 24), "Use arrow"));
	wait_until(MS(600));
	press("sss");
	CHECK(HAS(shown(80, 24),
	    "says: you are carrying item 1, and it opens the door ahead\n"));
	press("wwdddn");
	CHECK(HAS(shown(80, 24),
	    "says: every door is open - the way out is yours to find\n"));
	wait_until(MS(6600));
	CHECK(HAS(shown(80, 24), QUEST_CONTROLS));
}

/* On a full 80 by 24 screen the long answer borrows one maze row, and no more.
 */
TEST(the_long_answer_borrows_one_maze_row)
{
	begin(busy_quest(), QUEST_RULES);
	press("n");
	CHECK(HAS(shown(80, 24), "start\n"));
	CHECK(HAS(shown(80, 24),
	    "\nend 1 row below\n" LONG_STATUS "\n\nThe guide says"));
}

/* Breaks fall between fields, else between words, and never cost a row. */
TEST(padding)
{
	CHECK_TEXT(padded(LONG_STATUS, 44),
	    "time 0:00   moves 0   collected 0/9\nitems 0/3\n");
	CHECK_TEXT(padded(LONG_STATUS, 29),
	    "time 0:00   moves 0\ncollected 0/9   items 0/3\n");
	CHECK_TEXT(padded(LONG_STATUS, 24),
	    "time 0:00   moves 0   co\nllected 0/9   items 0/3\n");
	CHECK_TEXT(padded(LONG_STATUS, 20),
	    "time 0:00   moves 0\ncollected 0/9\nitems 0/3\n");
	CHECK_TEXT(padded(LONG_STATUS, 17),
	    "time 0:00   moves\n0   collected 0/9\nitems 0/3\n");
	CHECK(HAS(padded(CONTROLS, 50), "for a hint,\n'q' to quit.\n"));
	CHECK(HAS(padded(CONTROLS, 30), "to move\n. 'h' for"));
	for (uint32_t columns = 1; columns < 90; columns++) {
		padded(LONG_STATUS, columns);
		padded(QUEST_CONTROLS, columns);
	}
}

/* The window follows the player, and its labels count what it hides. */
TEST(a_window_on_a_tall_maze)
{
	begin(shaft(7), PLAIN_RULES);
	CHECK(HAS(shown(80, 8), "start\n*o*\n* *\n* *\nend 5 rows below\n"));
	descend(2);
	CHECK(HAS(shown(80, 8),
	    "start 1 row above\n* *\n*o*\n* *\nend 4 rows below\n"));
	descend(3);
	CHECK(HAS(shown(80, 8),
	    "start 4 rows above\n* *\n*o*\n* *\nend 1 row below\n"));
	descend(1);
	CHECK(HAS(shown(80, 8), "start 5 rows above\n* *\n*o*\n* *\nend\n"));
	CHECK(!HAS(shown(80, 13), " row "));
	CHECK(!HAS(shown(80, 13), " rows "));
}

/* With no room for the maze, the foot goes a line at a time, controls last. */
TEST(the_foot_alone)
{
	begin(shaft(7), PLAIN_RULES);
	CHECK_TEXT(shown(80, 5), "end\ntime 0:00   moves 0\n\n" CONTROLS "\n");
	CHECK_TEXT(shown(80, 3), "end\ntime 0:00   moves 0\n" CONTROLS "\n");
	CHECK_TEXT(shown(80, 1), CONTROLS "\n");
	CHECK_TEXT(shown(40, 1), "");
}

/* The player stays in view all the way through a maze that is too wide and too
 * tall, and wrapped lines are paid for in maze rows. */
TEST(the_player_is_always_in_view)
{
	begin(maze_from_recipe(
		  (struct mz_recipe){ .width = 40, .height = 30 }, 3),
	    PLAIN_RULES);
	CHECK(mz_solve(&maze, &maze.route, NULL, &err));
	for (uint64_t i = 0; i < maze.route.steps; i++) {
		const char *rows = shown(40, 12);
		size_t count = 0;

		CHECK(strchr(strchr(rows, '\n'), 'o') < strstr(rows, "\nend"));
		for (; *rows != '\0'; rows++)
			count += *rows == '\n';
		CHECK_EQUAL(count, 12);
		step_towards(mz_route_side(&maze.route, i));
	}
}

/* With no size, nothing is cut or padded. */
TEST(a_frame_for_a_pipe)
{
	begin(shaft(500), PLAIN_RULES);
	CHECK_EQUAL(strlen(shown(0, 0)),
	    501 * 4 +
		strlen("start\nend\ntime 0:00   moves 0\n\n" CONTROLS "\n"));
}

/* WCAG's relative luminance, for a colour past the first 16 of the 256. Of the
 * greys, only the middle one is known here. */
static double
luminance(int color)
{
	static const double level[] = { 0, 0.1144, 0.2423, 0.4287, 0.6795, 1 };

	CHECK(color == 244 || (color >= 16 && color < 232));
	if (color == 244)
		return 0.2159;
	color -= 16;
	return 0.2126 * level[color / 36] + 0.7152 * level[color / 6 % 6] +
	    0.0722 * level[color % 6];
}

static bool
stands_out(double a, double b)
{
	return (MZ_MAX(a, b) + 0.05) / (MZ_MIN(a, b) + 0.05) >= 3;
}

/* Each mark has colours of its own, with a contrast of 3 to 1 against its own
 * background, or else against both black and white. */
TEST(colours_suit_dark_and_light)
{
	static const char marks[] = "*.SG@&#$?~oX";
	const struct mz_look look = { .color = true };
	int pairs[sizeof marks];

	begin(maze_from_text(SMALL), PLAIN_RULES);
	for (size_t i = 0; marks[i] != '\0'; i++) {
		struct mz_sink out = { 0 };
		const char *front;
		int ink = 0, paper = 0;

		mz_put_marks(&out, &look, &maze.grid, mz_pos_of(maze.start),
		    (struct mz_text){ marks + i, 1 });
		front = strstr(mz_sink_string(&out), "38;5;");
		CHECK(front != NULL && HAS(front, "\033[0m"));
		sscanf(front, "38;5;%d;48;5;%d", &ink, &paper);
		CHECK(stands_out(luminance(ink), paper ? luminance(paper) : 0));
		CHECK(stands_out(luminance(ink), paper ? luminance(paper) : 1));
		pairs[i] = ink * 256 + paper;
		for (size_t other = 0; other < i; other++)
			CHECK(pairs[other] != pairs[i]);
		mz_sink_free(&out);
	}
}
