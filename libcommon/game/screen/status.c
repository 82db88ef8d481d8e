#include "game/screen/status.h"

#include "game/screen/help.h"
#include "game/screen/words.h"
#include "tui/prose.h"

#define GAP "   "
#define GAP_WIDTH 3U
#define NARROWEST_MARGIN 14U

static const struct mz_tint quiet = { .ink = MZ_QUIET_COLOR };
static const struct mz_tint loud = { .effects = MZ_BOLD | MZ_REVERSE };

/* A status that is too wide has these replaced. */
static const struct {
	const char *full, *brief;
} abbreviations[] = {
	{ GAP, "  " },
	{ "collected ", "\xE2\x97\x86 " },
	{ "chaser ", "X " },
	{ "items ", "& " },
	{ " away", "" },
};

static uint32_t
width_of(const struct mz_sink *line)
{
	const size_t width = mz_text_width(mz_text_in(line));

	return (uint32_t)MZ_MIN(width, MZ_MOST_COLUMNS + 1);
}

static void
put_abbreviated(struct mz_sink *out, struct mz_text text)
{
	while (text.len > 0) {
		size_t i = 0;

		while (i < MZ_COUNT(abbreviations) &&
		    !mz_text_take(&text, abbreviations[i].full))
			i++;
		if (i < MZ_COUNT(abbreviations))
			mz_puts(out, abbreviations[i].brief);
		else
			mz_put_char(out, mz_text_next(&text));
	}
}

/* Whole fields are dropped from the end until the rest fit. */
static void
drop_fields(struct mz_sink *line, uint32_t columns)
{
	for (size_t end = line->len; end > 1 && width_of(line) > columns; end--)
		if (memcmp(line->data + end - 2, "  ", 2) == 0)
			line->len = end - 2;
}

static void
put_fitted_status(
    struct mz_sink *line, const struct mz_game *game, uint32_t columns)
{
	struct mz_sink full = { 0 };

	mz_put_status(&full, game);
	if (width_of(&full) <= columns)
		mz_put_sink(line, &full);
	else
		put_abbreviated(line, mz_text_in(&full));
	drop_fields(line, columns);
	mz_sink_inherit_error(line, &full);
	mz_sink_free(&full);
}

/* The title joins the status only if the first key hint would still fit. */
static void
add_title(struct mz_sink *status, const char *title, uint32_t columns)
{
	const size_t added = strlen(title) + strlen(GAP GAP MZ_HELP_HINT);

	if (width_of(status) + added <= columns)
		mz_putf(status, GAP "%s", title);
}

/* Writes what the player has to be told now, if anything. */
static void
put_news(struct mz_sink *line, const struct mz_stage *stage, uint32_t columns)
{
	const struct mz_game *game = stage->game;
	const struct mz_mode *mode = game->rules.mode;

	if (game->outcome != MZ_PLAYING)
		return;
	if (stage->lacked_hint)
		mz_puts(line, "There is no way to a goal.");
	else if (mode->advice != NULL)
		mode->advice(line, game);
	if (line->len == 0 && mz_game_has_notice(game))
		mz_put_notice(line, game, columns);
	if (line->len == 0 && game->warning != NULL && game->moves == 0)
		mz_putf(line, "Warning: %s", game->warning);
}

static void
put_reminder(
    struct mz_sink *line, const struct mz_stage *stage, uint32_t columns)
{
	const struct mz_game *game = stage->game;

	if (game->outcome != MZ_PLAYING || stage->cover != MZ_NO_COVER)
		return;
	if (stage->aside != NULL && game->moves == 0 &&
	    mz_text_width(mz_text_of(stage->aside)) <= columns) {
		mz_puts(line, stage->aside);
		columns -= MZ_MIN(columns, width_of(line) + GAP_WIDTH);
		if (columns >= strlen(MZ_HELP_HINT))
			mz_puts(line, GAP);
	}
	mz_put_key_hints(line, game, columns);
}

static void
draw_on_two_rows(const struct mz_stage *stage, struct mz_screen *screen,
    uint32_t row, const struct mz_sink *status, struct mz_sink *message)
{
	const bool is_news = message->len > 0;

	if (!is_news)
		put_reminder(message, stage, screen->columns);
	mz_screen_centre(
	    screen, row, mz_text_in(status), (struct mz_tint){ 0 });
	mz_screen_centre(
	    screen, row + 1, mz_text_in(message), is_news ? loud : quiet);
}

static void
draw_in_margin(struct mz_screen *screen, uint32_t margin, struct mz_text text)
{
	const uint32_t width = margin - 2;

	for (struct mz_pos pos = { screen->columns - width, screen->rows / 3 };
	     text.len > 0; pos.y++)
		mz_screen_write(
		    screen, pos, width, mz_take_words(&text, width), loud);
}

/* The status is at the left, and the message at the right. Nothing may cover a
 * maze that is being studied. */
static void
draw_on_one_row(const struct mz_stage *stage, struct mz_screen *screen,
    struct mz_status_rows rows, const struct mz_sink *status,
    struct mz_sink *message)
{
	const uint32_t columns = screen->columns;
	const uint32_t room = columns - MZ_MIN(columns, width_of(status) + 2);
	const bool is_studied =
	    stage->game->rules.mode->hides_maze && stage->game->moves == 0;
	const bool is_news = message->len > 0;

	if (!is_news)
		put_reminder(message, stage, room);
	mz_screen_write(screen, (struct mz_pos){ 0, rows.row }, columns,
	    mz_text_in(status), (struct mz_tint){ 0 });
	if (width_of(message) <= room)
		mz_screen_write(screen,
		    (struct mz_pos){ columns - width_of(message), rows.row },
		    room, mz_text_in(message), is_news ? loud : quiet);
	else if (rows.margin >= NARROWEST_MARGIN)
		draw_in_margin(screen, rows.margin, mz_text_in(message));
	else if (!is_studied)
		mz_screen_centre(
		    screen, rows.far_row, mz_text_in(message), loud);
}

bool
mz_draw_status(const struct mz_stage *stage, struct mz_screen *screen,
    struct mz_status_rows rows, struct mz_error *err)
{
	struct mz_sink status = { 0 }, message = { 0 };
	bool ok;

	put_fitted_status(&status, stage->game, screen->columns);
	if (rows.needs_title && stage->title != NULL)
		add_title(&status, stage->title,
		    screen->columns / (rows.next_is_free ? 1 : 2));
	if (stage->cover == MZ_NO_COVER)
		put_news(&message, stage, screen->columns);
	if (rows.next_is_free)
		draw_on_two_rows(stage, screen, rows.row, &status, &message);
	else
		draw_on_one_row(stage, screen, rows, &status, &message);
	ok = mz_sink_check(&status, err) && mz_sink_check(&message, err);
	mz_sink_free(&status);
	mz_sink_free(&message);
	return ok;
}
