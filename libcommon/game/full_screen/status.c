/* The text under the maze: the status line, and a message or a reminder of the
 * main keys. */
#include "game/full_screen/parts.h"

#include "base/wrap.h"
#include "game/screen/words.h"

/* This is the first of the key hints, and the last to be left out. */
#define HELP_HINT "? keys"

#define GAP "   "
#define GAP_WIDTH 3U
#define MIN_MARGIN 14U

static const struct mz_attr dim = { .fg = MZ_DIM_COLOR };
static const struct mz_attr highlighted = { .effects = MZ_BOLD | MZ_REVERSE };

/* Adds a key hint, unless that would take `out` past the length `end`. */
static void
add_hint(struct mz_sink *out, const char *key, const char *meaning, size_t end)
{
	if (out->len + strlen(GAP " ") + strlen(key) + strlen(meaning) <= end)
		mz_putf(out, GAP "%s %s", key, meaning);
}

/* Writes as many of the main keys as fit in so many columns. */
static void
put_key_hints(struct mz_sink *out, const struct mz_game *game, uint32_t columns)
{
	const struct mz_mode *mode = game->rules.mode;
	const struct mz_graph *graph = game->maze->graph;
	const size_t end = out->len + columns;
	const char mode_key[] = { mode->key, '\0' },
		   hint[] = { mz_hint_key(game), '\0' };

	if (columns < strlen(HELP_HINT))
		return;
	mz_puts(out, HELP_HINT);
	if (mode->key != '\0')
		add_hint(out, *mode_key == ' ' ? "Space" : mode_key,
		    mode->key_help, end);
	if (graph != NULL && graph->floors > 1)
		add_hint(out, "< >", "stairs", end);
	if (graph != NULL)
		add_hint(out, "1-9", "any way", end);
	add_hint(out, hint, "hint", end);
	add_hint(out, "q", "quit", end);
	if (graph == NULL)
		add_hint(out, "v", "view", end);
}

static uint32_t
width_of(const struct mz_sink *line)
{
	const size_t width = mz_text_width(mz_text_in(line));

	return (uint32_t)MZ_MIN(width, MZ_MAX_COLUMNS + 1);
}

/* The title joins the status only if the first key hint would still fit. */
static void
add_title(struct mz_sink *status, const char *title, uint32_t columns)
{
	const size_t added = strlen(title) + strlen(GAP GAP HELP_HINT);

	if (width_of(status) + added <= columns)
		mz_putf(status, GAP "%s", title);
}

/* Writes the most urgent message, if there is any. */
static void
put_message(struct mz_sink *line, const struct mz_game_ui *ui, uint32_t columns)
{
	const struct mz_game *game = ui->game;
	const struct mz_mode *mode = game->rules.mode;

	if (game->outcome != MZ_PLAYING)
		return;
	if (ui->hint_failed)
		mz_puts(line, "There is no way to a goal.");
	else if (mode->advice != NULL)
		mode->advice(line, game);
	if (line->len == 0 && mz_game_has_notice(game))
		mz_put_notice(line, game, columns);
	if (line->len == 0 && game->warning != NULL && game->moves == 0)
		mz_putf(line, "Warning: %s", game->warning);
}

/* Writes what is shown when there is no message: any subtitle, and key hints.
 */
static void
put_reminder(
    struct mz_sink *line, const struct mz_game_ui *ui, uint32_t columns)
{
	const struct mz_game *game = ui->game;

	if (game->outcome != MZ_PLAYING || ui->overlay != MZ_NO_OVERLAY)
		return;
	if (ui->subtitle != NULL && game->moves == 0 &&
	    mz_text_width(mz_text_of(ui->subtitle)) <= columns) {
		mz_puts(line, ui->subtitle);
		columns -= MZ_MIN(columns, width_of(line) + GAP_WIDTH);
		if (columns >= strlen(HELP_HINT))
			mz_puts(line, GAP);
	}
	put_key_hints(line, game, columns);
}

static void
draw_on_two_rows(const struct mz_game_ui *ui, struct mz_screen *screen,
    uint32_t row, const struct mz_sink *status, struct mz_sink *message)
{
	const bool has_message = message->len > 0;

	if (!has_message)
		put_reminder(message, ui, screen->columns);
	mz_screen_write_centred(
	    screen, row, mz_text_in(status), (struct mz_attr){ 0 });
	mz_screen_write_centred(screen, row + 1, mz_text_in(message),
	    has_message ? highlighted : dim);
}

static void
draw_in_margin(struct mz_screen *screen, uint32_t margin, struct mz_text text)
{
	const uint32_t width = margin - 2;

	for (struct mz_pos pos = { screen->columns - width, screen->rows / 3 };
	     text.len > 0; pos.y++)
		mz_screen_write(screen, pos, width,
		    mz_take_words(&text, mz_columns(width)), highlighted);
}

/* The status is at the left, and the message at the right. A message that fits
 * nowhere else goes over the maze, unless the player is still studying it. */
static void
draw_on_one_row(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct mz_status_rows rows, const struct mz_sink *status,
    struct mz_sink *message)
{
	const uint32_t columns = screen->columns;
	const uint32_t room = columns - MZ_MIN(columns, width_of(status) + 2);
	const bool is_studied =
	    ui->game->rules.mode->hides_maze && ui->game->moves == 0;
	const bool has_message = message->len > 0;

	if (!has_message)
		put_reminder(message, ui, room);
	mz_screen_write(screen, (struct mz_pos){ 0, rows.row }, columns,
	    mz_text_in(status), (struct mz_attr){ 0 });
	if (width_of(message) <= room)
		mz_screen_write(screen,
		    (struct mz_pos){ columns - width_of(message), rows.row },
		    room, mz_text_in(message), has_message ? highlighted : dim);
	else if (rows.margin >= MIN_MARGIN)
		draw_in_margin(screen, rows.margin, mz_text_in(message));
	else if (!is_studied)
		mz_screen_write_centred(
		    screen, rows.far_row, mz_text_in(message), highlighted);
}

bool
mz_draw_status(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct mz_status_rows rows, struct mz_error *err)
{
	struct mz_sink status = { 0 }, message = { 0 };
	bool ok;

	mz_put_status(&status, ui->game, screen->columns);
	if (rows.needs_title && ui->title != NULL)
		add_title(&status, ui->title,
		    screen->columns / (rows.next_is_free ? 1 : 2));
	if (ui->overlay == MZ_NO_OVERLAY)
		put_message(&message, ui, screen->columns);
	if (rows.next_is_free)
		draw_on_two_rows(ui, screen, rows.row, &status, &message);
	else
		draw_on_one_row(ui, screen, rows, &status, &message);
	ok = mz_sink_check(&status, err) && mz_sink_check(&message, err);
	mz_sink_free(&status);
	mz_sink_free(&message);
	return ok;
}
