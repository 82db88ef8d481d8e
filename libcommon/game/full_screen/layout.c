/* Lays out the full screen: the status line, a message or a reminder of the
 * main keys, and the whole maze at the largest zoom that fits, or else a part
 * that scrolls. */
#include "base/wrap.h"
#include "game/full_screen/ui.h"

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

static const struct mz_attr plain = { 0 }, dim = { .fg = MZ_DIM_COLOR };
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

	if (columns < strlen(HELP_HINT))
		return;
	mz_puts(out, HELP_HINT);
	if (mode->key != '\0')
		add_hint(out, mode->key_name, mode->key_help, end);
	if (graph != NULL && graph->floors > 1)
		add_hint(out, "< >", "stairs", end);
	if (graph != NULL)
		add_hint(out, "1-9", "any way", end);
	add_hint(out, mz_hint_key(game), "hint", end);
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

/* Writes the most urgent message, and returns whether there is any. */
static bool
put_message(struct mz_sink *line, const struct mz_game_ui *ui, uint32_t columns)
{
	const struct mz_game *game = ui->game;

	if (ui->hint_failed)
		mz_puts(line, "There is no way to a goal.");
	else if (game->rules.mode->advice != NULL)
		game->rules.mode->advice(line, game);
	if (line->len == 0 && mz_game_has_notice(game))
		mz_put_notice(line, game, columns);
	if (line->len == 0 && game->warning != NULL && game->moves == 0)
		mz_putf(line, "Warning: %s", game->warning);
	return line->len > 0;
}

/* Writes what is shown in place of a message: any subtitle, and key hints. */
static void
put_reminder(
    struct mz_sink *line, const struct mz_game_ui *ui, uint32_t columns)
{
	if (ui->subtitle != NULL && ui->game->moves == 0 &&
	    mz_text_width(mz_text_of(ui->subtitle)) <= columns) {
		mz_puts(line, ui->subtitle);
		columns -= MZ_MIN(columns, width_of(line) + GAP_WIDTH);
		if (columns >= strlen(HELP_HINT))
			mz_puts(line, GAP);
	}
	put_key_hints(line, ui->game, columns);
}

/* Draws a message that is too wide for the status's row. If there is no margin
 * for it, it goes over the maze, unless the player is still studying that. */
static void
draw_long_message(const struct mz_game *game, struct mz_screen *screen,
    struct status_rows rows, struct mz_text text)
{
	const uint32_t width = rows.margin - 2;

	if (rows.margin >= MIN_MARGIN)
		for (uint32_t y = screen->rows / 3; text.len > 0; y++)
			mz_screen_write(screen, screen->columns - width, y,
			    width, mz_take_words(&text, mz_columns(width)),
			    highlighted);
	else if (!game->rules.mode->hides_maze || game->moves > 0)
		mz_screen_write_centred(
		    screen, rows.far_row, text, highlighted);
}

/* The title joins the status only if the first key hint would still fit. */
static void
put_status(struct mz_sink *line, const struct mz_game_ui *ui,
    struct status_rows rows, uint32_t columns)
{
	mz_put_status(line, ui->game, columns);
	if (rows.needs_title && ui->title != NULL &&
	    width_of(line) + strlen(ui->title) + strlen(GAP GAP HELP_HINT) <=
		columns / (rows.next_is_free ? 1 : 2))
		mz_putf(line, GAP "%s", ui->title);
}

/* On a shared row, the status is at the left, and the message at the right. */
static bool
draw_status(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct status_rows rows, struct mz_error *err)
{
	const uint32_t columns = screen->columns;
	struct mz_sink status = { 0 }, message = { 0 };
	struct mz_attr attr = highlighted;
	uint32_t room = columns;
	bool ok;

	put_status(&status, ui, rows, columns);
	if (!rows.next_is_free)
		room -= MZ_MIN(columns, width_of(&status) + 2);
	if (ui->game->outcome == MZ_PLAYING && ui->overlay == MZ_NO_OVERLAY &&
	    !put_message(&message, ui, columns)) {
		put_reminder(&message, ui, room);
		attr = dim;
	}
	if (rows.next_is_free) {
		mz_screen_write_centred(
		    screen, rows.row, mz_text_in(&status), plain);
		mz_screen_write_centred(
		    screen, rows.row + 1, mz_text_in(&message), attr);
	} else {
		mz_screen_write(
		    screen, 0, rows.row, columns, mz_text_in(&status), plain);
		if (width_of(&message) <= room)
			mz_screen_write(screen, columns - width_of(&message),
			    rows.row, room, mz_text_in(&message), attr);
		else
			draw_long_message(
			    ui->game, screen, rows, mz_text_in(&message));
	}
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
	const uint32_t fifth = MZ_MIN(
	    MZ_MAX(room.width / 5, MIN_MINIMAP_WIDTH), MAX_MINIMAP_WIDTH);
	const uint32_t map_width = room.width < COLUMNS_FOR_MINIMAP ? 0 : fifth;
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
	const bool is_square = ui->sketch == NULL;
	const enum mz_zoom best = is_square ? MZ_TWO_COLUMNS : MZ_SKETCHED;
	const enum mz_zoom least = is_square ? MZ_HALF_BLOCKS : MZ_SKETCHED;

	for (enum mz_zoom zoom = best; zoom <= least; zoom++) {
		const struct mz_pos size =
		    mz_zoomed_size(zoom, mz_ui_maze_size(ui));

		if (size.x <= room.width && size.y <= room.height)
			return draw_whole(ui, screen, zoom, room);
	}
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
