/* Lays out the full screen: the status line, a message or a reminder of the
 * main keys, and the whole maze at the largest zoom that fits, or else a part
 * that scrolls. */
#include "base/wrap.h"
#include "game/full_screen/ui.h"
#include "game/screen/words.h"

/* This is the first of the key hints, and the last to be left out. */
#define HELP_HINT "? keys"

#define GAP "   "
#define GAP_WIDTH 3U
#define MIN_MARGIN 14U

/* A message goes in the first of these places that it fits: the row after the
 * status, the rest of the status's row, the margin, and over the maze. */
struct status_rows {
	uint32_t row;
	uint32_t far_row; /* the maze's edge that is further from the player */
	bool next_is_free;
	bool needs_title; /* the title has no row of its own */
	uint32_t margin;  /* the columns that are free at the right */
};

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

	if (game->outcome != MZ_PLAYING)
		return;
	if (ui->hint_failed)
		mz_puts(line, "There is no way to a goal.");
	else if (game->rules.mode->advice != NULL)
		game->rules.mode->advice(line, game);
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
	if (ui->game->outcome != MZ_PLAYING || ui->overlay != MZ_NO_OVERLAY)
		return;
	if (ui->subtitle != NULL && ui->game->moves == 0 &&
	    mz_text_width(mz_text_of(ui->subtitle)) <= columns) {
		mz_puts(line, ui->subtitle);
		columns -= MZ_MIN(columns, width_of(line) + GAP_WIDTH);
		if (columns >= strlen(HELP_HINT))
			mz_puts(line, GAP);
	}
	put_key_hints(line, ui->game, columns);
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
    struct status_rows rows, const struct mz_sink *status,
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

static bool
draw_status(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct status_rows rows, struct mz_error *err)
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

/* A maze that scrolls gives up a row for messages, and columns for the minimap,
 * only on a screen of at least this size. */
#define ROWS_FOR_MESSAGES 16U
#define COLUMNS_FOR_MINIMAP 30U
#define MIN_MINIMAP_WIDTH 10U
#define MAX_MINIMAP_WIDTH 26U

static bool
fits(struct mz_pos size, struct mz_area room)
{
	return size.x <= room.width && size.y <= room.height;
}

/* Returns the screen row of an area's top or bottom edge, whichever is further
 * from `row`, which counts from the area's top. */
static uint32_t
far_edge(struct mz_area area, uint32_t row)
{
	return 2 * row < area.height ? area.top + area.height - 1 : area.top;
}

/* Spare rows go to a message, then to the title, and then to blank rows that
 * set those apart. */
static struct status_rows
draw_whole(const struct mz_game_ui *ui, struct mz_screen *screen,
    enum mz_zoom zoom, struct mz_area room)
{
	const struct mz_pos size = mz_zoomed_size(zoom, mz_ui_maze_size(ui));
	const uint32_t spare = room.height - size.y;
	const uint32_t gap = spare >= 4;
	const uint32_t above = ui->title != NULL && spare >= 2 ? 1 + gap : 0;
	const uint32_t below = (spare >= 1) + gap;
	const struct mz_pos player =
	    mz_zoomed_size(zoom, mz_ui_pos_of(ui, ui->game->player.node));
	struct mz_area area =
	    mz_centred_in(room, size.x, above + size.y + below);

	if (above > 0)
		mz_screen_write_centred(screen, area.top, mz_text_of(ui->title),
		    (struct mz_attr){ MZ_TITLE_COLOR, 0, MZ_BOLD });
	area.top += above;
	area.height = size.y;
	mz_draw_overhead(ui, screen, area, zoom, (struct mz_pos){ 0, 0 });
	return (struct status_rows){ .row = area.top + size.y + gap,
		.far_row = far_edge(area, player.y),
		.next_is_free = spare >= 1,
		.needs_title = above == 0,
		.margin = area.left };
}

/* Returns the new scroll offset along one axis. It stays put until the player
 * is within a third of an edge, so that most steps repaint only two
 * positions. */
static uint32_t
scroll(uint32_t first, uint32_t player, uint32_t shown, uint32_t whole)
{
	const uint32_t margin = shown / 3;

	if (player < first + margin)
		first = player - MZ_MIN(player, margin);
	else if (player + margin >= first + shown)
		first = player + margin + 1 - shown;
	return MZ_MIN(first, whole - shown);
}

/* Scrolls to keep the player in view, and returns the part of the maze that
 * fits in `room` columns and rows. */
static struct mz_area
follow_player(struct mz_game_ui *ui, enum mz_zoom zoom, struct mz_pos room)
{
	const struct mz_pos size = mz_ui_maze_size(ui);
	const struct mz_pos player = mz_ui_pos_of(ui, ui->game->player.node);
	const uint32_t across = room.x / (zoom == MZ_TWO_COLUMNS ? 2 : 1);
	const struct mz_pos shown = { MZ_MIN(MZ_MAX(across, 1), size.x),
		MZ_MIN(MZ_MAX(room.y, 1), size.y) };
	struct mz_pos *corner = &ui->corner;

	if (!ui->has_scrolled) {
		corner->x = mz_window_around(player.x, shown.x, size.x);
		corner->y = mz_window_around(player.y, shown.y, size.y);
	}
	ui->has_scrolled = true;
	corner->x = scroll(corner->x, player.x, shown.x, size.x);
	corner->y = scroll(corner->y, player.y, shown.y, size.y);
	return (struct mz_area){ corner->x, corner->y, shown.x, shown.y };
}

/* Puts the status under `room`. On a tall screen, `room` gives up its last row
 * so that messages can have their own. */
static struct status_rows
rows_under(const struct mz_screen *screen, struct mz_area *room)
{
	const bool has_two = screen->rows >= ROWS_FOR_MESSAGES;

	room->height -= has_two;
	return (struct status_rows){ .row = room->height,
		.next_is_free = has_two,
		.needs_title = true };
}

static struct status_rows
draw_scrolled(struct mz_game_ui *ui, struct mz_screen *screen,
    enum mz_zoom zoom, struct mz_area room)
{
	struct status_rows rows = rows_under(screen, &room);
	const uint32_t map_width = room.width < COLUMNS_FOR_MINIMAP ?
	    0 :
	    MZ_MIN(
		MZ_MAX(room.width / 5, MIN_MINIMAP_WIDTH), MAX_MINIMAP_WIDTH);
	const struct mz_area shown = follow_player(
	    ui, zoom, (struct mz_pos){ room.width - map_width, room.height });
	const struct mz_pos size =
	    mz_zoomed_size(zoom, (struct mz_pos){ shown.width, shown.height });
	struct mz_area area = mz_centred_in(room, size.x + map_width, size.y);

	area.width -= map_width;
	mz_draw_overhead(ui, screen, area, zoom, ui->corner);
	mz_draw_minimap(ui, screen,
	    (struct mz_area){ area.left + area.width, area.top, map_width,
		room.height - area.top },
	    shown);
	rows.far_row = far_edge(
	    area, mz_ui_pos_of(ui, ui->game->player.node).y - shown.top);
	return rows;
}

static struct status_rows
draw_from_above(
    struct mz_game_ui *ui, struct mz_screen *screen, struct mz_area room)
{
	const struct mz_pos size = mz_ui_maze_size(ui);
	const enum mz_zoom best =
	    ui->sketch != NULL ? MZ_SKETCHED : MZ_TWO_COLUMNS;

	if (fits(mz_zoomed_size(best, size), room))
		return draw_whole(ui, screen, best, room);
	if (ui->sketch == NULL &&
	    fits(mz_zoomed_size(MZ_HALF_BLOCKS, size), room))
		return draw_whole(ui, screen, MZ_HALF_BLOCKS, room);
	return draw_scrolled(ui, screen, best, room);
}

bool
mz_draw_ui(void *self, struct mz_screen *screen, struct mz_error *err)
{
	struct mz_game_ui *ui = self;
	struct mz_area room = mz_whole_screen(screen);
	struct status_rows rows = { 0 };

	room.height -= MZ_MIN(room.height, MZ_STATUS_ROWS);
	if (ui->overlay != MZ_NO_OVERLAY) {
		rows.row = room.height;
		return draw_status(ui, screen, rows, err) &&
		    mz_panel_draw(&ui->panel, screen, err);
	}
	if (room.height > 0 && ui->in_first_person) {
		rows = rows_under(screen, &room);
		rows.far_row = room.height - 1;
		if (!mz_draw_first_person(ui, screen, room, err))
			return false;
	} else if (room.height > 0) {
		rows = draw_from_above(ui, screen, room);
	}
	return draw_status(ui, screen, rows, err);
}
