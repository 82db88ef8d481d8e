/* Draws a portrait under its fog, and lays it out with the text of words.c in
 * as much detail as the screen has room for. */
#include "quiz.h"

#include "base/wrap.h"
#include "game/screen/plain.h"

/* These are arrays, since set_color() compares their addresses. */
static const char fog_color[] = "38;5;244";
static const char monster_color[] = "1";

struct pen {
	struct mz_sink *out;
	const struct mz_look *look;
	const struct mz_fog *fog;
	uint32_t left, right; /* the columns to draw; `right` is past them */
	const char *color;
};

static void
set_color(struct pen *pen, const char *color)
{
	if (color != pen->color)
		mz_put_color(pen->out, pen->look, color);
	pen->color = color;
}

/* Takes off a character and its combining marks. An empty row gives a space. */
static struct mz_text
take_cell(struct mz_text *row)
{
	struct mz_text rest = *row;

	if (row->len == 0)
		return mz_text_of(" ");
	return mz_take_fitting(
	    row, mz_columns(mz_char_width(mz_text_next(&rest))));
}

/* A wide character is shown once the fog leaves its left half. It is blank if
 * the edge of the portrait cuts through it. */
static void
put_cell(struct pen *pen, struct mz_text cell, struct mz_pos pos, uint32_t end)
{
	static const uint32_t shades[2][3] = { { ' ', '.', ':' },
		{ ' ', MZ_LIGHT_SHADE, MZ_MEDIUM_SHADE } };
	const bool shown = mz_fog_shows(pen->fog, pos);

	if (shown && pos.x >= pen->left && end <= pen->right) {
		set_color(pen, monster_color);
		mz_put_displayable(pen->out, pen->look, cell);
		return;
	}
	for (pos.x = MZ_MAX(pos.x, pen->left); pos.x < MZ_MIN(end, pen->right);
	     pos.x++) {
		const enum mz_fog_shade shade =
		    shown ? MZ_FOG_BLANK : mz_fog_texture(pen->fog, pos);

		set_color(pen, shown ? pen->color : fog_color);
		mz_put_char(pen->out, shades[pen->look->unicode][shade]);
	}
}

static void
put_row(struct pen *pen, struct mz_text row, uint32_t y)
{
	for (uint32_t x = 0, end; x < pen->right; x = end) {
		const struct mz_text cell = take_cell(&row);

		end = x + (uint32_t)mz_text_width(cell);
		put_cell(pen, cell, (struct mz_pos){ x, y }, end);
	}
	set_color(pen, NULL);
}

/* Layout. */

/* This many columns separate the portrait from a panel beside it. */
#define GAP 2U

/* A monster can be recognised from this many rows of its portrait. */
#define MIN_PORTRAIT_ROWS 10

struct layout {
	struct quiz_page page;
	bool beside; /* the panel is beside the portrait, and not below it */
	uint32_t width, height; /* of the part of the portrait that is shown */
	struct mz_frame panel;
};

static size_t
columns_of(const struct mz_view *view)
{
	return view->columns > 0 ? view->columns : UINT32_MAX;
}

static bool
has_spacer(const struct layout *layout)
{
	return !layout->beside && layout->page.detail == QUIZ_DETAIL_SPACED;
}

/* Writes the panel, and counts the rows that all the text leaves for the
 * portrait. That is negative if the text does not fit. */
static int64_t
try_text(struct layout *layout, uint64_t room)
{
	struct quiz_page page = layout->page;
	int64_t body, under_panel;

	quiz_add_status(&page);
	quiz_add_controls(&page);
	body = (int64_t)room - (int64_t)page.frame->count;
	mz_frame_clear(page.frame);
	page.frame = &layout->panel;
	page.columns -= layout->beside ? layout->width + GAP : 0;
	mz_frame_clear(page.frame);
	quiz_add_panel(&page);
	under_panel = body - (int64_t)layout->panel.count - has_spacer(layout);
	return layout->beside && under_panel >= 0 ? body : under_panel;
}

/* Chooses as much detail as fits, and returns the portrait's height. To keep
 * the portrait whole, blank lines are dropped and then the options are packed.
 * The text is cut further only to leave the portrait MIN_PORTRAIT_ROWS, and is
 * reduced to the options only to leave it one row. */
static uint32_t
fit_text(struct layout *layout, uint64_t room)
{
	const int64_t height = layout->page.game->fog.height;
	const int64_t needs[] = { [QUIZ_DETAIL_SPACED] = height,
		[QUIZ_DETAIL_CLOSE] = height,
		[QUIZ_DETAIL_PACKED] = MZ_MIN(height, MIN_PORTRAIT_ROWS),
		[QUIZ_DETAIL_TIGHT] = 1,
		[QUIZ_DETAIL_BARE] = INT64_MIN };
	int64_t left;

	while ((left = try_text(layout, room)) < needs[layout->page.detail])
		layout->page.detail++;
	return (uint32_t)MZ_MAX(MZ_MIN(left, height), 0);
}

/* Adds the portrait, cropped to its size in the layout, and the panel. Faces
 * are near the top, so most of a cut comes off the bottom. */
static void
add_body(struct mz_frame *frame, const struct layout *layout)
{
	const struct quiz_game *game = layout->page.game;
	const struct quiz_monster *monster = quiz_current_monster(game);
	const struct mz_frame *panel = &layout->panel;
	const uint32_t width = layout->width, height = layout->height;
	const uint32_t top = (monster->height - height) / 3;
	const uint32_t left = (monster->width - width) / 2;
	const uint32_t panel_top =
	    layout->beside ? 0 : height + has_spacer(layout);
	struct mz_text rows = quiz_pack_text(game->pack, monster->portrait);
	struct pen pen = { &frame->text, layout->page.look, &game->fog, left,
		left + width, NULL };

	for (uint32_t y = 0; y < top; y++)
		mz_text_line(&rows);
	for (uint32_t y = 0; y < MZ_MAX(height, panel_top + panel->count);
	     y++) {
		struct mz_text row = mz_text_line(&rows);

		mz_text_skip(&row, MZ_MIN(row.len, monster->margin));
		if (y < height)
			put_row(&pen, row, top + y);
		if (layout->beside && y < panel->count &&
		    panel->lines[y].width > 0) {
			mz_put_repeat(
			    pen.out, ' ', y < height ? GAP : width + GAP);
			mz_put_text(pen.out, mz_frame_line(panel, y));
		} else if (!layout->beside && y >= panel_top) {
			mz_put_text(
			    pen.out, mz_frame_line(panel, y - panel_top));
		}
		mz_frame_end_line(frame);
	}
}

static void
draw_round(const struct quiz_game *game, const struct mz_view *view,
    struct mz_frame *frame)
{
	const size_t columns = columns_of(view);
	const uint32_t width = (uint32_t)MZ_MIN(game->fog.width, columns);
	const struct quiz_page page = { frame, game, &view->look, columns,
		QUIZ_DETAIL_SPACED };
	struct layout layout = { .page = page, .width = width };

	layout.beside = width + GAP + quiz_panel_width(game) <= columns;
	layout.height = fit_text(&layout, mz_view_room(view));
	quiz_add_status(&layout.page);
	add_body(frame, &layout);
	quiz_add_controls(&layout.page);
	mz_sink_inherit_error(&frame->text, &layout.panel.text);
	mz_frame_free(&layout.panel);
}

/* A game that is over leaves the screen to its summary. */
static void
draw(const void *state, const struct mz_view *view, struct mz_frame *frame)
{
	const struct quiz_game *game = state;

	if (game->outcome == MZ_PLAYING)
		draw_round(game, view, frame);
	else
		mz_frame_add_wrapped(frame, &view->look,
		    mz_text_of("Guess the monster"), columns_of(view), 0);
	mz_frame_fit(frame, view);
}

static void
summarise(const void *state, const struct mz_view *view, struct mz_frame *frame)
{
	const struct quiz_page page = { frame, state, &view->look,
		columns_of(view), QUIZ_DETAIL_SPACED };

	quiz_add_summary(&page);
}

static struct mz_turn
step(void *state, enum mz_key key, int64_t now)
{
	struct quiz_game *game = state;

	quiz_game_step(game, key, now);
	return (struct mz_turn){ mz_scene_state_of(game->outcome), INT64_MAX,
		false };
}

struct mz_scene
quiz_scene(struct quiz_game *game)
{
	return (struct mz_scene){ .self = game,
		.step = step,
		.frame = draw,
		.summary = summarise,
		.wraps = true };
}
