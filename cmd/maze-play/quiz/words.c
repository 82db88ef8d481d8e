#include "words.h"

#include <stdio.h>

#include "play/words.h"
#include "tui/prose.h"

#define RIGHT_INK "1;38;5;28"
#define WRONG_INK "1;38;5;160"
#define CURSOR_INK "1;38;5;32"

#define ORIGIN "Origin: "
#define NUMBER_WIDTH (sizeof "> 1. " - 1)
#define NOTE_WIDTH (sizeof " (right)" - 1)
#define LEAST_PANEL 24U

/* Holds any line that has numbers in it and nothing from the pack. */
#define SHORT_LINE 96

/* How an option is marked. Sign and note say all that the ink does. */
struct mark {
	const char *ascii, *unicode, *note, *ink;
};

static const struct mz_monster *
monster_in_play(const struct mz_guess *game)
{
	return &game->pack->monsters[game->rounds[game->round].monster];
}

static struct mz_text
name_of(const struct mz_guess *game, uint32_t monster)
{
	return mz_pack_text(game->pack, game->pack->monsters[monster].name);
}

static const char *
when_label(const struct mz_monster *monster)
{
	return monster->era ? "Era: " : "Debut: ";
}

static size_t
widest_option(const struct mz_guess *game)
{
	size_t widest = 0;

	for (unsigned i = 0; i < game->option_count; i++) {
		size_t width = mz_text_width(name_of(game, game->options[i]));

		widest = MZ_MAX(widest, width);
	}
	return NUMBER_WIDTH + widest;
}

size_t
mz_guess_panel_width(const struct mz_guess *game)
{
	const struct mz_monster *monster = monster_in_play(game);
	const size_t option = widest_option(game) + NOTE_WIDTH;
	const size_t when = strlen(when_label(monster)) +
	    mz_text_width(mz_pack_text(game->pack, monster->when));
	const size_t origin = strlen(ORIGIN) +
	    mz_text_width(mz_pack_text(game->pack, monster->origin));

	return MZ_MAX(MZ_MAX(option, LEAST_PANEL), MZ_MAX(when, origin));
}

static void
add_cut(const struct mz_guess_page *page, const char *line, const char *ink)
{
	struct mz_sink *out = &page->frame->text;
	struct mz_text rest = mz_text_of(line);

	if (ink != NULL)
		mz_put_ink(out, page->look, ink);
	mz_put_text(out, mz_take_columns(&rest, page->columns));
	if (ink != NULL)
		mz_put_ink(out, page->look, NULL);
	mz_frame_end_line(page->frame);
}

static void
add_line(const struct mz_guess_page *page, const char *line)
{
	mz_frame_add_wrapped(
	    page->frame, page->look, mz_text_of(line), page->columns, 0);
}

/* Wraps a line that was built in a sink, and frees that. */
static void
add_built(const struct mz_guess_page *page, struct mz_sink *line, size_t indent)
{
	mz_frame_add_wrapped(
	    page->frame, page->look, mz_text_in(line), page->columns, indent);
	line->len = 0;
	mz_put_sink(&page->frame->text, line);
	mz_sink_free(line);
}

static void
add_spacer(const struct mz_guess_page *page)
{
	if (page->detail == MZ_DETAIL_SPACED)
		mz_frame_end_line(page->frame);
}

void
mz_add_guess_status(const struct mz_guess_page *page)
{
	const struct mz_guess *game = page->game;
	char line[SHORT_LINE];

	if (page->detail == MZ_DETAIL_BARE)
		return;
	snprintf(line, sizeof line, "Round %u of %u   Score %u",
	    game->round + 1, game->round_count, game->score);
	if (strlen(line) > page->columns)
		snprintf(line, sizeof line, "%u/%u  Score %u", game->round + 1,
		    game->round_count, game->score);
	add_cut(page, line, NULL);
	add_spacer(page);
}

/* Each of these fits the least panel. */
static void
add_question(const struct mz_guess_page *page)
{
	const struct mz_guess *game = page->game;
	const struct mz_round *round = &game->rounds[game->round];
	char line[SHORT_LINE];

	if (!mz_guess_is_answered(game)) {
		snprintf(line, sizeof line, "Who is it? Worth %u",
		    mz_fog_points(&game->fog));
		add_cut(page, line, NULL);
	} else if (mz_round_is_right(round)) {
		snprintf(line, sizeof line, "Right! +%u%s", round->points,
		    mz_round_is_eagle_eye(round) ? " (eagle eye)" : "");
		if (strlen(line) > page->columns)
			snprintf(
			    line, sizeof line, "Right! +%u", round->points);
		add_cut(page, line, RIGHT_INK);
	} else {
		add_cut(page, "Wrong! No points.", WRONG_INK);
	}
}

static struct mark
mark_of(const struct mz_guess *game, unsigned option)
{
	const bool answered = mz_guess_is_answered(game);

	if (answered &&
	    game->options[option] == game->rounds[game->round].monster)
		return (
		    struct mark){ "+", "\xE2\x9C\x93", " (right)", RIGHT_INK };
	if (option != game->cursor)
		return (struct mark){ " ", " ", "", NULL };
	if (answered)
		return (
		    struct mark){ "x", "\xE2\x9C\x97", " (wrong)", WRONG_INK };
	return (struct mark){ ">", ">", "", CURSOR_INK };
}

/* Writes a line's worth of an option, taking that off `name`; only the first
 * line has the number. The note goes in if it fits. Returns the width. */
static size_t
put_option(const struct mz_guess_page *page, unsigned option,
    struct mz_text *name, bool first, size_t columns)
{
	const struct mark mark = mark_of(page->game, option);
	const size_t lead = MZ_MIN(NUMBER_WIDTH, columns);
	const struct mz_text part = page->detail < MZ_DETAIL_PACKED ?
	    mz_take_words(name, columns - lead) :
	    mz_take_columns(name, columns - lead);
	const char *note = name->len == 0 ? mark.note : "";
	struct mz_sink *out = &page->frame->text;
	const size_t width = lead + mz_text_width(part);

	if (width + strlen(note) > columns)
		note = "";
	if (mark.ink != NULL)
		mz_put_ink(out, page->look, mark.ink);
	if (first) {
		mz_puts(out, page->look->unicode ? mark.unicode : mark.ascii);
		mz_put(out, (char[]){ ' ', (char)('1' + option), '.', ' ' },
		    lead - 1);
	} else {
		mz_put_repeat(out, ' ', lead);
	}
	mz_put_prose(out, page->look, part);
	mz_puts(out, note);
	if (mark.ink != NULL)
		mz_put_ink(out, page->look, NULL);
	return width + strlen(note);
}

static void
add_listed_options(const struct mz_guess_page *page)
{
	const struct mz_guess *game = page->game;

	for (unsigned i = 0; i < game->option_count; i++) {
		struct mz_text name = name_of(game, game->options[i]);

		for (bool first = true; name.len > 0; first = false) {
			put_option(page, i, &name, first, page->columns);
			mz_frame_end_line(page->frame);
		}
	}
}

/* They are numbered downwards, as the arrows move. */
static void
add_packed_options(const struct mz_guess_page *page)
{
	const struct mz_guess *game = page->game;
	const bool paired = 2 * widest_option(game) + 1 <= page->columns;
	const unsigned rows = game->option_count / (paired ? 2 : 1);
	const size_t cell = paired ?
	    MZ_MIN((page->columns - 1) / 2, widest_option(game) + NOTE_WIDTH) :
	    page->columns;

	for (unsigned row = 0; row < rows; row++) {
		for (unsigned i = row; i < game->option_count; i += rows) {
			struct mz_text name = name_of(game, game->options[i]);
			size_t used = put_option(page, i, &name, true, cell);

			if (i + rows < game->option_count)
				mz_put_repeat(
				    &page->frame->text, ' ', cell + 1 - used);
		}
		mz_frame_end_line(page->frame);
	}
}

/* Until its stage, a clue is as many blank lines as it will need. */
static void
add_clue(const struct mz_guess_page *page, const char *label,
    struct mz_passage clue, unsigned stage)
{
	struct mz_guess_page aside = *page;
	struct mz_frame unseen = { 0 };
	struct mz_sink line = { 0 };

	if (page->game->fog.stage < stage)
		aside.frame = &unseen;
	mz_puts(&line, label);
	mz_put_text(&line, mz_pack_text(page->game->pack, clue));
	add_built(&aside, &line, 2);
	for (size_t i = 0; i < mz_frame_count(&unseen); i++)
		mz_frame_end_line(page->frame);
	mz_frame_free(&unseen);
}

void
mz_add_guess_panel(const struct mz_guess_page *page)
{
	const struct mz_monster *monster = monster_in_play(page->game);

	if (page->detail != MZ_DETAIL_BARE)
		add_question(page);
	add_spacer(page);
	if (page->detail < MZ_DETAIL_PACKED)
		add_listed_options(page);
	else
		add_packed_options(page);
	if (page->detail == MZ_DETAIL_BARE)
		return;
	add_spacer(page);
	add_clue(page, when_label(monster), monster->when, MZ_GUESS_WHEN_STAGE);
	add_clue(page, ORIGIN, monster->origin, MZ_GUESS_ORIGIN_STAGE);
}

void
mz_add_guess_controls(const struct mz_guess_page *page)
{
	static const struct {
		const char *asking, *more, *answered;
	} wordings[] = {
		{ " or arrows and Enter to answer, Space to lift the fog, "
		  "'q' to quit.",
		    NULL, "Enter to go on, 'q' to quit." },
		{ " answer, Space lifts fog, q quits", NULL,
		    "Enter goes on, q quits" },
		{ " answer, q quits", "Space lifts the fog",
		    "Enter on, q quits" },
	};
	const bool answered = mz_guess_is_answered(page->game);
	char line[SHORT_LINE];
	size_t i = 0;

	while (i + 1 < MZ_COUNT(wordings) &&
	    strlen("1-4") + strlen(wordings[i].asking) > page->columns)
		i++;
	snprintf(line, sizeof line, "1-%u%s", page->game->option_count,
	    wordings[i].asking);
	add_spacer(page);
	add_cut(page, answered ? wordings[i].answered : line, NULL);
	if (wordings[i].more != NULL && page->detail != MZ_DETAIL_BARE)
		add_cut(page, answered ? "" : wordings[i].more, NULL);
}

static void
add_round(const struct mz_guess_page *page, unsigned index)
{
	const struct mz_round *round = &page->game->rounds[index];
	struct mz_sink line = { 0 };

	mz_putf(&line, "%u. ", index + 1);
	mz_put_text(&line, name_of(page->game, round->monster));
	if (mz_round_is_right(round)) {
		mz_putf(&line, ": right, %u points%s", round->points,
		    mz_round_is_eagle_eye(round) ? ", eagle eye" : "");
	} else {
		mz_puts(&line, ": wrong (you said ");
		mz_put_text(&line, name_of(page->game, round->named));
		mz_puts(&line, "), 0 points");
	}
	add_built(page, &line, 3);
}

void
mz_add_guess_summary(const struct mz_guess_page *page)
{
	const struct mz_guess *game = page->game;
	struct mz_sink line = { 0 };

	add_line(page,
	    game->outcome == MZ_WON ? "The fog has cleared!" :
				      "Thanks for playing!");
	add_spacer(page);
	for (unsigned i = 0; i < game->answered; i++)
		add_round(page, i);
	if (game->answered > 0)
		add_spacer(page);
	mz_puts(&line, "Time:  ");
	mz_put_clock(&line, game->now);
	add_built(page, &line, 0);
	mz_putf(&line, "Right: %u of %u", game->right, game->answered);
	add_built(page, &line, 0);
	mz_putf(&line, "Eagle eyes: %u", game->eagle_eyes);
	add_built(page, &line, 0);
	mz_putf(&line, "Score: %u", game->score);
	add_built(page, &line, 0);
}
