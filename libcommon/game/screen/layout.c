#include "game/screen/layout.h"

#include "game/screen/first_person.h"
#include "game/screen/overhead.h"
#include "game/screen/status.h"

/* A maze that is not all shown gives up a row for messages, and columns for the
 * small map, only on a screen of at least this size. */
#define ROWS_FOR_MESSAGES 16U
#define COLUMNS_FOR_CHART 30U
#define NARROWEST_CHART 10U
#define WIDEST_CHART 26U

static bool
fits(struct mz_pos size, struct mz_area room)
{
	return size.x <= room.width && size.y <= room.height;
}

/* Returns the row of an area's top or bottom, whichever is further from a row
 * counted in it. */
static uint32_t
far_edge(struct mz_area area, uint32_t row)
{
	return 2 * row < area.height ? area.top + area.height - 1 : area.top;
}

/* Spare rows go to a message, then to the title, and then to blank rows that
 * set those apart. */
static struct mz_status_rows
draw_whole(const struct mz_stage *stage, struct mz_screen *screen,
    enum mz_zoom scale, struct mz_area room)
{
	const struct mz_pos size = mz_scaled_size(scale, mz_stage_size(stage));
	const uint32_t spare = room.height - size.y;
	const uint32_t gap = spare >= 4;
	const uint32_t above = stage->title != NULL && spare >= 2 ? 1 + gap : 0;
	const uint32_t below = (spare >= 1) + gap;
	const struct mz_pos player = mz_scaled_size(
	    scale, mz_stage_spot(stage, stage->game->player.node));
	struct mz_area area =
	    mz_centred_in(room, size.x, above + size.y + below);

	if (above > 0)
		mz_screen_write_centred(screen, area.top,
		    mz_text_of(stage->title),
		    (struct mz_attr){ MZ_TITLE_COLOR, 0, MZ_BOLD });
	area.top += above;
	area.height = size.y;
	mz_draw_overhead(stage, screen, area, scale, (struct mz_pos){ 0, 0 });
	return (struct mz_status_rows){ .row = area.top + size.y + gap,
		.far_row = far_edge(area, player.y),
		.next_is_free = spare >= 1,
		.needs_title = above == 0,
		.margin = area.left };
}

/* Returns where the part that is shown begins. It stays put until the player is
 * within a third of its edge, so that most steps change two places alone. */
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

/* Returns the spots that are shown in so many columns and rows. */
static struct mz_area
follow_player(struct mz_stage *stage, enum mz_zoom scale, struct mz_pos room)
{
	const struct mz_pos size = mz_stage_size(stage);
	const struct mz_pos player =
	    mz_stage_spot(stage, stage->game->player.node);
	const uint32_t across = room.x / (scale == MZ_TWO_COLUMNS ? 2 : 1);
	const struct mz_pos shown = { MZ_MIN(MZ_MAX(across, 1), size.x),
		MZ_MIN(MZ_MAX(room.y, 1), size.y) };
	struct mz_pos *corner = &stage->corner;

	if (!stage->has_scrolled) {
		corner->x = mz_window_around(player.x, shown.x, size.x);
		corner->y = mz_window_around(player.y, shown.y, size.y);
	}
	stage->has_scrolled = true;
	corner->x = scroll(corner->x, player.x, shown.x, size.x);
	corner->y = scroll(corner->y, player.y, shown.y, size.y);
	return (struct mz_area){ corner->x, corner->y, shown.x, shown.y };
}

/* Puts the status under the room, which on a tall screen gives up its last row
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
draw_part(struct mz_stage *stage, struct mz_screen *screen, enum mz_zoom scale,
    struct mz_area room)
{
	struct mz_status_rows rows = rows_under(screen, &room);
	const uint32_t chart_width = room.width < COLUMNS_FOR_CHART ?
	    0 :
	    MZ_MIN(MZ_MAX(room.width / 5, NARROWEST_CHART), WIDEST_CHART);
	const struct mz_area shown = follow_player(stage, scale,
	    (struct mz_pos){ room.width - chart_width, room.height });
	const struct mz_pos size =
	    mz_scaled_size(scale, (struct mz_pos){ shown.width, shown.height });
	struct mz_area area = mz_centred_in(room, size.x + chart_width, size.y);

	area.width -= chart_width;
	mz_draw_overhead(stage, screen, area, scale, stage->corner);
	mz_draw_chart(stage, screen,
	    (struct mz_area){ area.left + area.width, area.top, chart_width,
		room.height - area.top },
	    shown);
	rows.far_row = far_edge(
	    area, mz_stage_spot(stage, stage->game->player.node).y - shown.top);
	return rows;
}

static struct mz_status_rows
draw_from_above(
    struct mz_stage *stage, struct mz_screen *screen, struct mz_area room)
{
	const struct mz_pos size = mz_stage_size(stage);
	const enum mz_zoom best =
	    stage->sketch != NULL ? MZ_SKETCHED : MZ_TWO_COLUMNS;

	if (fits(mz_scaled_size(best, size), room))
		return draw_whole(stage, screen, best, room);
	if (stage->sketch == NULL &&
	    fits(mz_scaled_size(MZ_HALF_BLOCKS, size), room))
		return draw_whole(stage, screen, MZ_HALF_BLOCKS, room);
	return draw_part(stage, screen, best, room);
}

static bool
draw_cover(
    struct mz_stage *stage, struct mz_screen *screen, struct mz_error *err)
{
	struct mz_panel pause = { .title = "Paused",
		.text = mz_text_of("Any key goes on.\n"
				   "r restarts, q quits.\n") };

	return mz_panel_draw(
	    stage->cover == MZ_HELPING ? &stage->help : &pause, screen, err);
}

bool
mz_draw_stage(
    struct mz_stage *stage, struct mz_screen *screen, struct mz_error *err)
{
	struct mz_area room = mz_whole_screen(screen);
	struct mz_status_rows rows = { 0 };

	room.height -= MZ_MIN(room.height, MZ_STATUS_ROWS);
	if (stage->cover != MZ_NO_COVER) {
		rows.row = room.height;
		return mz_draw_status(stage, screen, rows, err) &&
		    draw_cover(stage, screen, err);
	}
	if (room.height > 0 && stage->in_first_person) {
		rows = rows_under(screen, &room);
		rows.far_row = room.height - 1;
		if (!mz_draw_first_person(stage, screen, room, err))
			return false;
	} else if (room.height > 0) {
		rows = draw_from_above(stage, screen, room);
	}
	return mz_draw_status(stage, screen, rows, err);
}
