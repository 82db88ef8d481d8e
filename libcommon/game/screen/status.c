#include "game/screen/status.h"

#include "base/wrap.h"
#include "game/screen/signs.h"
#include "game/screen/words.h"
#include "tui/frame.h"

/* The keys of the full screen, and the words that list
 * them.
 */

/* This is the width of the help's first column. */
#define KEY_COLUMNS 14U

static void
put_row(struct mz_sink *out, const char *key, const char *meaning)
{
	const size_t width = mz_text_width(mz_text_of(key));

	mz_puts(out, key);
	mz_put_repeat(out, ' ', KEY_COLUMNS - MZ_MIN(width, KEY_COLUMNS - 2));
	mz_putf(out, "%s\n", meaning);
}

static void
put_key(struct mz_sink *out, char key, const char *meaning)
{
	const char name[] = { key, '\0' };

	put_row(out, key == ' ' ? "Space" : name, meaning);
}

static void
put_moving_keys(struct mz_sink *out, const struct mz_game *game)
{
	const struct mz_graph *graph = game->maze->graph;

	put_row(out, "arrows, wasd", "step");
	put_row(out, "Shift+arrow", "run to the next junction");
	if (game->rules.has_vi_keys)
		put_row(out, "hjkl, HJKL", "step, and run");
	if (graph != NULL)
		put_row(out, "1 to 9", "step as on a keypad");
	if (graph != NULL && graph->floors > 1)
		put_row(out, "< and >", "go upstairs, and down");
	put_key(out, MZ_BACK_KEY, "step back");
}

static void
put_sign(struct mz_sink *out, enum mz_mark mark, const char *meaning)
{
	const struct mz_sign sign = mz_sign_of(mark);
	struct mz_sink name = { 0 };

	mz_put_char(&name, sign.wide[0]);
	mz_put_char(&name, sign.wide[1]);
	if (sign.narrow != sign.wide[0]) {
		mz_puts(&name, " or ");
		mz_put_char(&name, sign.narrow);
	}
	put_row(out, mz_sink_string(&name), meaning);
	mz_sink_inherit_error(out, &name);
	mz_sink_free(&name);
}

static void
put_signs(struct mz_sink *out, const struct mz_game *game)
{
	put_sign(out, MZ_MARK_PLAYER, "you");
	put_row(out, "blue, or o", "you, in half blocks");
	put_sign(out, MZ_MARK_GOAL, "the goal");
	if (game->rules.mode->objective == MZ_TAKE_PICKUPS)
		put_row(out, "red, or g", "the goal while it is shut");
	if (game->player.collectibles > 0)
		put_sign(out, MZ_MARK_PICKUP, "a pickup");
	if (game->maze->quest.present) {
		put_row(out, "#1 and &1", "a door, and its box");
		put_sign(out, MZ_MARK_GUIDE, "the guide");
		put_row(out, "+1", "a door that you can open");
	}
	if (game->rules.mode->threatens != NULL)
		put_sign(out, MZ_MARK_CHASER, "the chaser");
	if (game->ghost.replay != NULL)
		put_sign(out, MZ_MARK_GHOST, "your best run");
}

void
mz_put_full_help(struct mz_sink *out, const struct mz_game *game)
{
	const struct mz_mode *mode = game->rules.mode;

	put_moving_keys(out, game);
	put_key(out, mz_hint_key(game), "hint");
	if (mode->key != '\0')
		put_key(out, mode->key, mode->key_help);
	if (game->maze->graph == NULL)
		put_key(out, MZ_VIEW_KEY,
		    "first person, where left and right turn");
	put_key(out, MZ_PAUSE_KEY, "pause");
	put_key(out, MZ_RESTART_KEY, "restart");
	put_key(out, 'q', "quit");
	put_key(out, MZ_HELP_KEY, "this list");
	put_row(out, "Ctrl+C", "leave with no summary");
	put_row(out, "Ctrl+Z", "suspend");
	mz_putc(out, '\n');
	put_signs(out, game);
}

static void
add_hint(struct mz_sink *out, const char *key, const char *meaning, size_t end)
{
	if (out->len + strlen("    ") + strlen(key) + strlen(meaning) <= end)
		mz_putf(out, "   %s %s", key, meaning);
}

/* This is the first of the key hints, and the last to be left out. */
#define HELP_HINT "? keys"

/* Writes as many of the main keys as fit in so many columns. */
static void
put_key_hints(struct mz_sink *out, const struct mz_game *game, uint32_t columns)
{
	const struct mz_mode *mode = game->rules.mode;
	const struct mz_graph *graph = game->maze->graph;
	const size_t end = out->len + columns;
	const char own[] = { mode->key, '\0' },
		   hint[] = { mz_hint_key(game), '\0' };

	if (columns < strlen(HELP_HINT))
		return;
	mz_puts(out, HELP_HINT);
	if (mode->key != '\0')
		add_hint(out, *own == ' ' ? "Space" : own, mode->key_help, end);
	if (graph != NULL && graph->floors > 1)
		add_hint(out, "< >", "stairs", end);
	if (graph != NULL)
		add_hint(out, "1-9", "any way", end);
	add_hint(out, hint, "hint", end);
	add_hint(out, "q", "quit", end);
	if (graph == NULL)
		add_hint(out, "v", "view", end);
}

/* The lines of text under the maze. */

#define GAP "   "
#define GAP_WIDTH 3U
#define NARROWEST_MARGIN 14U

static const struct mz_attr quiet = { .fg = MZ_DIM_COLOR };
static const struct mz_attr loud = { .effects = MZ_BOLD | MZ_REVERSE };

static uint32_t
width_of(const struct mz_sink *line)
{
	const size_t width = mz_text_width(mz_text_in(line));

	return (uint32_t)MZ_MIN(width, MZ_MOST_COLUMNS + 1);
}

/* The title joins the status only if the first key hint would still fit. */
static void
add_title(struct mz_sink *status, const char *title, uint32_t columns)
{
	const size_t added = strlen(title) + strlen(GAP GAP HELP_HINT);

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
		if (columns >= strlen(HELP_HINT))
			mz_puts(line, GAP);
	}
	put_key_hints(line, game, columns);
}

static void
draw_on_two_rows(const struct mz_stage *stage, struct mz_screen *screen,
    uint32_t row, const struct mz_sink *status, struct mz_sink *message)
{
	const bool is_news = message->len > 0;

	if (!is_news)
		put_reminder(message, stage, screen->columns);
	mz_screen_write_centred(
	    screen, row, mz_text_in(status), (struct mz_attr){ 0 });
	mz_screen_write_centred(
	    screen, row + 1, mz_text_in(message), is_news ? loud : quiet);
}

static void
draw_in_margin(struct mz_screen *screen, uint32_t margin, struct mz_text text)
{
	const uint32_t width = margin - 2;

	for (struct mz_pos pos = { screen->columns - width, screen->rows / 3 };
	     text.len > 0; pos.y++)
		mz_screen_write(screen, pos, width,
		    mz_take_words(&text, mz_columns(width)), loud);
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
	    mz_text_in(status), (struct mz_attr){ 0 });
	if (width_of(message) <= room)
		mz_screen_write(screen,
		    (struct mz_pos){ columns - width_of(message), rows.row },
		    room, mz_text_in(message), is_news ? loud : quiet);
	else if (rows.margin >= NARROWEST_MARGIN)
		draw_in_margin(screen, rows.margin, mz_text_in(message));
	else if (!is_studied)
		mz_screen_write_centred(
		    screen, rows.far_row, mz_text_in(message), loud);
}

bool
mz_draw_status(const struct mz_stage *stage, struct mz_screen *screen,
    struct mz_status_rows rows, struct mz_error *err)
{
	struct mz_sink status = { 0 }, message = { 0 };
	bool ok;

	mz_put_status(&status, stage->game, screen->columns);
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
