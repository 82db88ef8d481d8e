#include "maze-play/quiz/quiz.h"
#include "check.h"
#include "game/screen/plain.h"
#include "tui/keys.h"
#include "tui/scene.h"

#define CLUES "era: Old\norigin: Far\n"
#define OTHERS "name: B\nname: C\nname: D\n"
#define WIDE "\xE6\xB2\xB3"
#define ACCENT "\xCC\x81"
#define WIDE_5 WIDE WIDE WIDE WIDE WIDE
#define WIDE_20 WIDE_5 WIDE_5 WIDE_5 WIDE_5

#define AWKWARD \
	"name: " WIDE_20 "\ndebut: 1" WIDE_20 "\n" \
	"origin: A place with a name that goes on and on, e" ACCENT "\n" \
	"|" WIDE_20 "\n|x" WIDE_20 "\n|" ACCENT "e" ACCENT "\t#\n" \
	"name: Be" ACCENT "te of a name too long for a narrow screen\n" OTHERS \
	"name: E\nname: F\nname: G\n"

static struct quiz_pack pack;
static struct quiz_game game;
static struct mz_frame frame;

static bool
read_pack(const char *text)
{
	struct mz_source source;
	bool ok;

	quiz_pack_free(&pack);
	if (text == NULL)
		return quiz_pack_built_in(&pack, &err);
	mz_source_memory(&source, mz_text_of(text), &err);
	ok = quiz_pack_read(&pack, &source);
	mz_source_free(&source);
	return ok;
}

static bool
deal(uint64_t number, uint64_t rounds, bool hard)
{
	struct mz_seed seed = { 0 };
	bool ok;

	quiz_game_free(&game);
	CHECK(mz_seed_number(&seed, number, &err));
	ok = quiz_game_init(&game, &pack, &seed, rounds, hard, &err);
	mz_seed_free(&seed);
	return ok;
}

static void
press(const char *keys)
{
	for (struct mz_text rest = mz_text_of(keys); rest.len > 0;)
		quiz_game_step(&game, mz_take_key(&rest, true), 0);
}

static void
answer(bool rightly)
{
	unsigned i = 0;

	while ((game.options[i] == game.rounds[game.round].monster) != rightly)
		i++;
	press((char[]){ (char)('1' + i), '\0' });
}

/* Draws into `frame`, and returns it as text until the next call. */
static const char *
shown(struct mz_view view)
{
	static struct mz_sink text;
	const struct mz_scene scene = quiz_scene(&game);

	text.len = 0;
	mz_frame_clear(&frame);
	if (game.outcome == MZ_PLAYING)
		scene.frame(&game, &view, &frame);
	else
		scene.summary(&game, &view, &frame);
	mz_put_frame(&text, &frame);
	return mz_sink_string(&text);
}

static const char *
piped(void)
{
	return shown((struct mz_view){ 0 });
}

static void
check_refusal(bool ok, const char *cause)
{
	CHECK(!ok);
	CHECK_EQUAL(err.status, MZ_REFUSED);
	if (!HAS(mz_sink_string(&err.message), cause))
		CHECK_TEXT(mz_sink_string(&err.message), cause);
	mz_error_clear(&err);
}

TEST(quiz_scores_the_stage_of_a_right_answer)
{
	static const unsigned points[] = { 100, 80, 60, 40, 20, 20 };

	CHECK(read_pack(NULL) && deal(1, 7, false));
	for (unsigned lifts = 0; lifts < MZ_COUNT(points); lifts++) {
		for (unsigned i = 0; i < lifts; i++)
			press(" ");
		answer(true);
		press("12 ");
		CHECK_EQUAL(game.rounds[lifts].points, points[lifts]);
		CHECK(HAS(piped(), "(right)") && !HAS(piped(), "(wrong)"));
		press("\r");
	}
	answer(false);
	CHECK_EQUAL(game.fog.stage, MZ_FOG_STAGES - 1);
	CHECK(HAS(piped(), "(right)") && HAS(piped(), "(wrong)"));
	press("\r");
	CHECK_EQUAL(game.outcome, MZ_WON);
	CHECK(HAS(piped(), "Right: 6 of 7\nEagle eyes: 1\nScore: 320\n"));
}

TEST(quiz_takes_arrows_and_ignores_numbers_not_offered)
{
	CHECK(read_pack(NULL) && deal(1, 2, false));
	press("59");
	CHECK_EQUAL(game.answered, 0);
	press("\033[A\033[A\033[B\r");
	CHECK_EQUAL(game.rounds[0].guess, game.options[3]);
	press("\rq");
	CHECK(game.outcome == MZ_QUIT && game.answered == 1);
}

TEST(quiz_needs_enough_distinct_names_and_a_portrait)
{
	CHECK(read_pack("name: b\n" CLUES "|#\n" OTHERS));
	check_refusal(deal(1, 5, false), "offers 4, and the pack has 3");
	CHECK(read_pack("name: A\n" CLUES "|#\n" OTHERS));
	check_refusal(deal(1, 5, true), "offers 8, and the pack has 4");
	CHECK(deal(1, UINT64_MAX, false) && game.round_count == 1);
	CHECK(read_pack("name: A\n" OTHERS));
	check_refusal(deal(1, 5, false), "has a portrait");
}

static void
check_options(void)
{
	unsigned answers = 0;

	for (unsigned i = 0; i < game.option_count; i++) {
		answers += game.options[i] == game.rounds[game.round].monster;
		for (unsigned j = 0; j < i; j++)
			CHECK(pack.monsters[game.options[i]].name_id !=
			    pack.monsters[game.options[j]].name_id);
	}
	CHECK_EQUAL(answers, 1);
}

TEST(quiz_repeats_no_answer_and_no_name_in_a_round)
{
	for (unsigned seed = 0; seed < 100; seed++) {
		CHECK(read_pack(
		    seed % 2 ? NULL : OTHERS "name: A\nname: c\n" CLUES "|#"));
		CHECK(deal(seed, 99, seed % 2));
		CHECK_EQUAL(game.round_count, pack.portraits);
		for (; game.outcome == MZ_PLAYING; press("1\r")) {
			const uint32_t now = game.rounds[game.round].monster;

			CHECK(pack.monsters[now].height > 0);
			for (unsigned i = 0; i < game.round; i++)
				CHECK(game.rounds[i].monster != now);
			check_options();
		}
	}
}

static void
record(struct mz_sink *out, uint64_t seed, const char *keys)
{
	for (CHECK(deal(seed, 5, false)); game.outcome == MZ_PLAYING;
	     press(keys))
		mz_puts(out, strchr(piped(), '\n'));
}

TEST(quiz_is_the_same_for_a_seed_whatever_is_pressed)
{
	struct mz_sink games[3] = { { 0 } };

	CHECK(read_pack(NULL));
	record(&games[0], 7, "1\r");
	record(&games[1], 7, "  s\r\r");
	record(&games[2], 8, "1\r");
	CHECK(mz_text_equals(mz_text_in(&games[0]), mz_text_in(&games[1])));
	CHECK(!mz_text_equals(mz_text_in(&games[0]), mz_text_in(&games[2])));
	for (size_t i = 0; i < MZ_COUNT(games); i++)
		mz_sink_free(&games[i]);
}

TEST(quiz_shows_clues_from_their_stages)
{
	CHECK(read_pack("name: A\n" CLUES "|#\n" OTHERS) && deal(1, 1, false));
	for (unsigned stage = 0; stage < MZ_FOG_STAGES; stage++, press(" ")) {
		CHECK_EQUAL(HAS(piped(), "Era: Old"), stage >= 2);
		CHECK_EQUAL(HAS(piped(), "Origin: Far"), stage >= 3);
	}
}

TEST(quiz_pack_is_refused_with_line_and_cause)
{
	static const char *const cases[][2] = {
		{ "# maze-guess pack 2\nnew", "line 1: this is a version 2" },
		{ "\nnom: A", "line 2: expected 'name:'" },
		{ "name A", "line 1: expected 'name:'" },
		{ "era: Old", "line 1: a clue comes before" },
		{ "|#", "line 1: a portrait comes before" },
		{ "name: \n", "line 1: the name is empty" },
		{ "name: A\n" CLUES "debut: 1",
		    "line 4: this monster already" },
		{ "name: A\n|#\n\n|#", "line 4: this monster already" },
		{ "\nname: A\n|#\nname: B", "line 2: this monster has a" },
		{ "name: A\nera: Old\n|#", "needs an 'origin:'" },
		{ "name: A\n|\033[2J", "line 2: control character U+001B" },
		{ "name: \xE2\x80\xAE", "line 1: control character U+202E" },
		{ "name: B\xEAte", "line 1: the text is not UTF-8" },
		{ "name: x" WIDE_20 WIDE_20, "wider than 80 columns" },
		{ "name: A\n|\t" WIDE_20 WIDE_20 WIDE_20 WIDE_20 WIDE_20,
		    "line 2: the portrait is wider" },
	};

	for (size_t i = 0; i < MZ_COUNT(cases); i++)
		check_refusal(read_pack(cases[i][0]), cases[i][1]);
}

TEST(quiz_portrait_is_padded_and_its_tabs_expanded)
{
	CHECK(read_pack("name: A\n" CLUES "|\n| a\tb\n|\n| " WIDE "e" ACCENT
			"  \n|\n" OTHERS));
	CHECK(pack.monsters[0].width == 8 && pack.monsters[0].height == 3);
	CHECK(deal(1, 1, false));
	press("    ");
	CHECK(HAS(piped(), "\na      b  Who"));
	CHECK(HAS(piped(), "\n??e       > 1."));
}

/* The line of the frame on which the first option stands. */
static size_t
option_line(const char *text)
{
	const char *option = strstr(text, " 1. ");
	size_t line = 0;

	CHECK(option != NULL);
	for (; text < option; text++)
		line += *text == '\n';
	return line;
}

static const char *
shown_within(struct mz_view view)
{
	const char *text = shown(view);

	for (size_t i = 0; i < frame.count; i++)
		CHECK(frame.lines[i].width <= view.columns);
	CHECK(mz_text_is_utf8(mz_text_of(text)));
	for (const char *at = text; !view.look.unicode && *at; at++)
		CHECK((*at & 0x80) == 0);
	CHECK(view.look.color || !HAS(text, "\033"));
	return text;
}

static void
check_round(struct mz_view view)
{
	const size_t place = option_line(shown_within(view));

	for (unsigned turn = 0; turn < MZ_FOG_STAGES; turn++) {
		const char *text;

		press(turn + 1 < MZ_FOG_STAGES ? " " : "2");
		text = shown_within(view);
		CHECK(frame.count <= view.rows);
		CHECK_EQUAL(option_line(text), place);
		CHECK(HAS(text, game.option_count == 8 ? " 8. " : " 4. "));
		CHECK(HAS(text, "quit"));
	}
	press("\r");
}

TEST(quiz_fits_every_width_and_stays_put_within_a_round)
{
	static const uint32_t heights[] = { 9, 14, 24, 60 };

	for (unsigned awkward = 0; awkward < 2; awkward++) {
		CHECK(read_pack(awkward ? AWKWARD : NULL));
		for (uint32_t i = 20 * 4; i < 201 * 4; i++) {
			const struct mz_view view = { i / 4, heights[i % 4], 0,
				{ .color = roll(2), .unicode = roll(2) } };

			CHECK(deal(i, 2, roll(2)));
			while (game.outcome == MZ_PLAYING)
				check_round(view);
			CHECK(HAS(shown_within(view), "\nScore: "));
		}
	}
}

TEST(quiz_ends_within_a_narrow_screen)
{
	const struct mz_view view = { .columns = 20, .rows = 24 };
	const struct mz_scene scene = quiz_scene(&game);
	struct mz_painter painter = { 0 };
	struct mz_sink out = { 0 };

	CHECK(read_pack(NULL) && deal(1, 1, false));
	press("1\r");
	mz_paint_ending(&painter, &scene, mz_scene_state_of(game.outcome),
	    false, view, &out);
	CHECK(HAS(mz_sink_string(&out), "\nPress any key to\nexit...\n"));
	mz_frame_free(&painter.shown);
	mz_sink_free(&out);
}

TEST(quiz_survives_the_smallest_screens)
{
	CHECK(read_pack(AWKWARD));
	for (uint32_t i = 0; i < 20 * 12; i++) {
		const struct mz_view view = { i / 12 + 1, i % 12 * 3 + 1, 0,
			{ .unicode = true } };

		CHECK(deal(i, 1, true));
		press(i % 2 ? "1" : "1\r");
		shown_within(view);
	}
}

TEST(quiz_puts_options_beside_only_if_the_widest_panel_fits)
{
	static const struct {
		const char *text;
		uint32_t least;
	} cases[] = {
		{ "name: A\n" CLUES "|##########\n" OTHERS, 10 + 2 + 24 },
		{ "name: A\nera: Old\norigin: " WIDE_20
		  "\n|##########\n" OTHERS,
		    10 + 2 + 48 },
	};

	for (size_t i = 0; i < MZ_COUNT(cases); i++) {
		struct mz_view view = { .columns = cases[i].least, .rows = 24 };

		CHECK(read_pack(cases[i].text) && deal(1, 1, false));
		CHECK(HAS(shown(view), "  Who is it?"));
		view.columns--;
		CHECK(HAS(shown(view), "\nWho is it?"));
	}
}

TEST(quiz_built_in_rounds_fit_80_by_24_whole)
{
	CHECK(read_pack(NULL));
	CHECK(pack.portraits >= 12 && pack.names == pack.count);
	for (unsigned seed = 0; seed < 20; seed++)
		for (CHECK(deal(seed, 99, true)); game.outcome == MZ_PLAYING;
		     press("1\r")) {
			char whole[4096];

			snprintf(whole, sizeof whole, "%s", piped());
			CHECK_TEXT(shown((struct mz_view){
				       .columns = 80, .rows = 24 }),
			    whole);
		}
}
