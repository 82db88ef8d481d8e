/* The guessing game's question, options, clues, controls and summary. */
#include "quiz.h"

#include <stdio.h>

#include "base/wrap.h"
#include "game/screen/words.h"

#define RIGHT_COLOR "1;38;5;28"
#define WRONG_COLOR "1;38;5;160"
#define CURSOR_COLOR "1;38;5;32"

#define ORIGIN "Origin: "
#define NUMBER_WIDTH (sizeof "> 1. " - 1)
#define NOTE_WIDTH (sizeof " (right)" - 1)
#define MIN_PANEL_WIDTH 24U

/* When rows are very short, an option is cut to this to share its row. */
#define MIN_PAIRED_WIDTH 19U

/* This many bytes hold any line that has no text from the pack in it. */
#define SHORT_LINE 96

#define CHECK_MARK "\xE2\x9C\x93"
#define CROSS_MARK "\xE2\x9C\x97"

/* How an option is marked. The symbol and the note repeat what the colour says,
 * for a screen without colour. */
struct option_style {
	const char *ascii, *unicode, *note, *color;
};

static struct mz_text
name_of(const struct quiz_game *game, uint32_t monster)
{
	return quiz_pack_text(game->pack, game->pack->monsters[monster].name);
}

static const char *
when_label(const struct quiz_monster *monster)
{
	return monster->era ? "Era: " : "Debut: ";
}

static size_t
widest_option(const struct quiz_game *game)
{
	size_t widest = 0;

	for (unsigned i = 0; i < game->option_count; i++) {
		size_t width = mz_text_width(name_of(game, game->options[i]));

		widest = MZ_MAX(widest, width);
	}
	return NUMBER_WIDTH + widest;
}

size_t
quiz_panel_width(const struct quiz_game *game)
{
	const struct quiz_monster *monster = quiz_current_monster(game);
	const size_t option = widest_option(game) + NOTE_WIDTH;
	const size_t when = strlen(when_label(monster)) +
	    mz_text_width(quiz_pack_text(game->pack, monster->when));
	const size_t origin = strlen(ORIGIN) +
	    mz_text_width(quiz_pack_text(game->pack, monster->origin));

	return MZ_MAX(MZ_MAX(option, MIN_PANEL_WIDTH), MZ_MAX(when, origin));
}

static void
add_truncated(const struct quiz_page *page, const char *line, const char *color)
{
	struct mz_sink *out = &page->frame->text;
	struct mz_text rest = mz_text_of(line);

	if (color != NULL)
		mz_put_color(out, page->look, color);
	mz_put_text(out, mz_take_fitting(&rest, mz_columns(page->columns)));
	if (color != NULL)
		mz_put_color(out, page->look, NULL);
	mz_frame_end_line(page->frame);
}

/* Adds the lines that were built in a sink, wrapping them, and frees the sink.
 */
static void
add_and_free(const struct quiz_page *page, struct mz_sink *text, size_t indent)
{
	struct mz_text rest = mz_text_in(text);

	do
		mz_frame_add_wrapped(page->frame, page->look,
		    mz_text_line(&rest), page->columns, indent);
	while (rest.len > 0);
	mz_sink_inherit_error(&page->frame->text, text);
	mz_sink_free(text);
}

static void
add_spacer(const struct quiz_page *page)
{
	if (page->detail == QUIZ_DETAIL_SPACED)
		mz_frame_end_line(page->frame);
}

void
quiz_add_status(const struct quiz_page *page)
{
	const struct quiz_game *game = page->game;
	char line[SHORT_LINE];

	if (page->detail >= QUIZ_DETAIL_TIGHT)
		return;
	snprintf(line, sizeof line, "Round %u of %u   Score %u",
	    game->round + 1, game->round_count, game->score);
	if (strlen(line) > page->columns)
		snprintf(line, sizeof line, "%u/%u  Score %u", game->round + 1,
		    game->round_count, game->score);
	add_truncated(page, line, NULL);
	add_spacer(page);
}

/* Every wording of the question or the verdict fits in MIN_PANEL_WIDTH. */
static void
add_question(const struct quiz_page *page)
{
	const struct quiz_game *game = page->game;
	const struct quiz_round *round = &game->rounds[game->round];
	char line[SHORT_LINE];

	if (!quiz_is_answered(game)) {
		snprintf(line, sizeof line, "Who is it? Worth %u",
		    mz_fog_points(&game->fog));
		if (page->detail == QUIZ_DETAIL_TIGHT)
			snprintf(line, sizeof line,
			    "Worth %u  Round %u/%u  Score %u",
			    mz_fog_points(&game->fog), game->round + 1,
			    game->round_count, game->score);
		add_truncated(page, line, NULL);
	} else if (quiz_round_is_right(round)) {
		snprintf(line, sizeof line, "Right! +%u%s", round->points,
		    quiz_round_is_eagle_eye(round) ? " (eagle eye)" : "");
		if (strlen(line) > page->columns)
			snprintf(
			    line, sizeof line, "Right! +%u", round->points);
		add_truncated(page, line, RIGHT_COLOR);
	} else {
		add_truncated(page, "Wrong! No points.", WRONG_COLOR);
	}
}

static struct option_style
style_of(const struct quiz_game *game, unsigned option)
{
	const bool answered = quiz_is_answered(game);

	if (answered &&
	    game->options[option] == game->rounds[game->round].monster)
		return (struct option_style){ "+", CHECK_MARK, " (right)",
			RIGHT_COLOR };
	if (option != game->cursor)
		return (struct option_style){ " ", " ", "", NULL };
	if (answered)
		return (struct option_style){ "x", CROSS_MARK, " (wrong)",
			WRONG_COLOR };
	return (struct option_style){ ">", ">", "", CURSOR_COLOR };
}

/* Writes as much of an option's name as fits on a line, and takes that off
 * `name`. Only the first line has the number, and the note goes on the last if
 * it fits. Returns the width written. */
static size_t
put_option(const struct quiz_page *page, unsigned option, struct mz_text *name,
    bool first, size_t columns)
{
	const struct option_style style = style_of(page->game, option);
	const size_t lead = MZ_MIN(NUMBER_WIDTH, columns);
	const struct mz_text part = page->detail < QUIZ_DETAIL_PACKED ?
	    mz_take_words(name, mz_columns(columns - lead)) :
	    mz_take_fitting(name, mz_columns(columns - lead));
	const char *note = name->len == 0 ? style.note : "";
	struct mz_sink *out = &page->frame->text;
	const size_t width = lead + mz_text_width(part);

	if (width + strlen(note) > columns)
		note = "";
	if (style.color != NULL)
		mz_put_color(out, page->look, style.color);
	if (first) {
		const char number[] = { ' ', (char)('1' + option), '.', ' ' };

		mz_puts(out, page->look->unicode ? style.unicode : style.ascii);
		mz_put(out, number, lead - 1);
	} else {
		mz_put_repeat(out, ' ', lead);
	}
	mz_put_displayable(out, page->look, part);
	mz_puts(out, note);
	if (style.color != NULL)
		mz_put_color(out, page->look, NULL);
	return width + strlen(note);
}

/* Options in two columns are numbered downwards, as the arrow keys move. Only
 * those that are not packed may take several lines. */
static void
add_options(const struct quiz_page *page)
{
	const struct quiz_game *game = page->game;
	const bool is_packed = page->detail >= QUIZ_DETAIL_PACKED;
	const size_t widest = widest_option(game);
	const size_t least = page->detail >= QUIZ_DETAIL_TIGHT ?
	    MZ_MIN(widest, MIN_PAIRED_WIDTH) :
	    widest;
	const bool paired = is_packed && 2 * least + 1 <= page->columns;
	const unsigned rows = game->option_count / (paired ? 2 : 1);
	const size_t cell = paired ?
	    MZ_MIN((page->columns - 1) / 2, widest + NOTE_WIDTH) :
	    page->columns;

	for (unsigned row = 0; row < rows; row++) {
		struct mz_text name = name_of(game, game->options[row]);
		const size_t used = put_option(page, row, &name, true, cell);

		if (paired) {
			name = name_of(game, game->options[row + rows]);
			mz_put_repeat(&page->frame->text, ' ', cell + 1 - used);
			put_option(page, row + rows, &name, true, cell);
		}
		mz_frame_end_line(page->frame);
		while (!is_packed && name.len > 0) {
			put_option(page, row, &name, false, cell);
			mz_frame_end_line(page->frame);
		}
	}
}

/* Until a clue is shown, blank lines reserve the rows that it will need. */
static void
add_clue(const struct quiz_page *page, const char *label, struct quiz_span clue,
    unsigned stage)
{
	struct quiz_page target = *page;
	struct mz_frame hidden = { 0 };
	struct mz_sink line = { 0 };

	if (page->game->fog.stage < stage)
		target.frame = &hidden;
	mz_puts(&line, label);
	mz_put_text(&line, quiz_pack_text(page->game->pack, clue));
	add_and_free(&target, &line, 2);
	for (size_t i = 0; i < hidden.count; i++)
		mz_frame_end_line(page->frame);
	mz_frame_free(&hidden);
}

static void
add_clues_on_one_line(const struct quiz_page *page)
{
	const struct quiz_game *game = page->game;
	const struct quiz_monster *monster = quiz_current_monster(game);
	struct mz_sink line = { 0 };
	struct mz_text rest;

	if (game->fog.stage >= QUIZ_WHEN_STAGE)
		mz_put_text(&line, quiz_pack_text(game->pack, monster->when));
	if (game->fog.stage >= QUIZ_ORIGIN_STAGE) {
		mz_puts(&line, "; ");
		mz_put_text(&line, quiz_pack_text(game->pack, monster->origin));
	}
	rest = mz_text_in(&line);
	line.len = mz_take_fitting(&rest, mz_columns(page->columns)).len;
	add_and_free(page, &line, 0);
}

void
quiz_add_panel(const struct quiz_page *page)
{
	const struct quiz_monster *monster = quiz_current_monster(page->game);

	if (page->detail != QUIZ_DETAIL_BARE)
		add_question(page);
	add_spacer(page);
	add_options(page);
	if (page->detail == QUIZ_DETAIL_TIGHT)
		add_clues_on_one_line(page);
	if (page->detail >= QUIZ_DETAIL_TIGHT)
		return;
	add_spacer(page);
	add_clue(page, when_label(monster), monster->when, QUIZ_WHEN_STAGE);
	add_clue(page, ORIGIN, monster->origin, QUIZ_ORIGIN_STAGE);
}

void
quiz_add_controls(const struct quiz_page *page)
{
	static const struct {
		const char *asking, *second_line, *answered;
	} wordings[] = {
		{ " or arrows and Enter to answer, Space to lift the fog, "
		  "'q' to quit.",
		    NULL, "Enter to go on, 'q' to quit." },
		{ " answer, Space lifts fog, q quits", NULL,
		    "Enter goes on, q quits" },
		{ " answer, q quits", "Space lifts the fog",
		    "Enter on, q quits" },
	};
	const bool answered = quiz_is_answered(page->game);
	char line[SHORT_LINE];
	size_t i = 0;

	while (i + 1 < MZ_COUNT(wordings) &&
	    strlen("1-4") + strlen(wordings[i].asking) > page->columns)
		i++;
	snprintf(line, sizeof line, "1-%u%s", page->game->option_count,
	    wordings[i].asking);
	add_spacer(page);
	add_truncated(page, answered ? wordings[i].answered : line, NULL);
	if (wordings[i].second_line != NULL && page->detail != QUIZ_DETAIL_BARE)
		add_truncated(
		    page, answered ? "" : wordings[i].second_line, NULL);
}

static void
add_round(const struct quiz_page *page, unsigned index)
{
	const struct quiz_round *round = &page->game->rounds[index];
	struct mz_sink line = { 0 };

	mz_putf(&line, "%u. ", index + 1);
	mz_put_text(&line, name_of(page->game, round->monster));
	if (quiz_round_is_right(round)) {
		mz_putf(&line, ": right, %u points%s", round->points,
		    quiz_round_is_eagle_eye(round) ? ", eagle eye" : "");
	} else {
		mz_puts(&line, ": wrong (you said ");
		mz_put_text(&line, name_of(page->game, round->guess));
		mz_puts(&line, "), 0 points");
	}
	add_and_free(page, &line, 3);
}

void
quiz_add_summary(const struct quiz_page *page)
{
	const struct quiz_game *game = page->game;
	const char *first = game->outcome == MZ_WON ? "The fog has cleared!" :
						      "Thanks for playing!";
	struct mz_sink line = { 0 };

	mz_frame_add_wrapped(
	    page->frame, page->look, mz_text_of(first), page->columns, 0);
	add_spacer(page);
	for (unsigned i = 0; i < game->answered; i++)
		add_round(page, i);
	if (game->answered > 0)
		add_spacer(page);
	mz_putf(&line, "Time:  %s\nRight: %u of %u\nEagle eyes: %u\nScore: %u",
	    mz_clock(game->now).text, game->right, game->answered,
	    game->eagle_eyes, game->score);
	add_and_free(page, &line, 0);
}
