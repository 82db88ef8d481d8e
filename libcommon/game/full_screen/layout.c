/* Shows the whole maze at the largest zoom that fits, or else scrolls it. */
#include "game/full_screen/parts.h"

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
static struct mz_status_rows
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
	return (struct mz_status_rows){ .row = area.top + size.y + gap,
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
static struct mz_status_rows
rows_under(const struct mz_screen *screen, struct mz_area *room)
{
	const bool has_two = screen->rows >= ROWS_FOR_MESSAGES;

	room->height -= has_two;
	return (struct mz_status_rows){ .row = room->height,
		.next_is_free = has_two,
		.needs_title = true };
}

static struct mz_status_rows
draw_scrolled(struct mz_game_ui *ui, struct mz_screen *screen,
    enum mz_zoom zoom, struct mz_area room)
{
	struct mz_status_rows rows = rows_under(screen, &room);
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

static struct mz_status_rows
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
	struct mz_status_rows rows = { 0 };

	room.height -= MZ_MIN(room.height, MZ_STATUS_ROWS);
	if (ui->overlay != MZ_NO_OVERLAY) {
		rows.row = room.height;
		return mz_draw_status(ui, screen, rows, err) &&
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
	return mz_draw_status(ui, screen, rows, err);
}
