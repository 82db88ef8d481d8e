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

static void
put_fog(struct pen *pen, struct mz_pos pos)
{
	static const uint32_t shades[2][3] = { { ' ', '.', ':' },
		{ ' ', 0x2591, 0x2592 } };

	set_color(pen, fog_color);
	mz_put_char(pen->out,
	    shades[pen->look->unicode][mz_fog_texture(pen->fog, pos)]);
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
	const bool shown = mz_fog_shows(pen->fog, pos);

	if (shown && pos.x >= pen->left && end <= pen->right) {
		set_color(pen, monster_color);
		mz_put_displayable(pen->out, pen->look, cell);
		return;
	}
	for (pos.x = MZ_MAX(pos.x, pen->left); pos.x < MZ_MIN(end, pen->right);
	     pos.x++)
		if (shown)
			mz_putc(pen->out, ' ');
		else
			put_fog(pen, pos);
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

/* Adds the current round's portrait as `height` lines of exactly `width`
 * columns. It is cropped to that size, which must not be more than its own. */
static void
add_portrait(struct mz_frame *frame, const struct quiz_game *game,
    const struct mz_look *look, uint32_t width, uint32_t height)
{
	const struct quiz_monster *monster = quiz_current_monster(game);
	struct mz_text rows = quiz_pack_text(game->pack, monster->portrait);

	/* Faces are near the top, so most of a cut comes off the bottom. */
	const uint32_t top = (monster->height - height) / 3;
	const uint32_t left = (monster->width - width) / 2;
	struct pen pen = { &frame->text, look, &game->fog, left, left + width,
		NULL };

	for (uint32_t y = 0; y < top + height; y++) {
		struct mz_text row = mz_text_line(&rows);

		if (y < top)
			continue;
		mz_text_skip(&row, MZ_MIN(row.len, monster->margin));
		put_row(&pen, row, y);
		mz_frame_end_line(frame);
	}
}

/* Layout. */

/* This many columns separate the portrait from a panel beside it. */
#define GAP 2U

/* A monster can be recognised from this many rows of its portrait. */
#define MIN_PORTRAIT_ROWS 10

/* The parts of a screen, each drawn by itself and then put together. */
struct layout {
	bool beside; /* the panel is beside the portrait, and not below it */
	enum quiz_detail detail;
	struct mz_frame status, portrait, panel, controls;
};

static size_t
columns_of(const struct mz_view *view)
{
	return view->columns > 0 ? view->columns : UINT32_MAX;
}

static void
write_part(struct mz_frame *part, struct quiz_page page,
    void (*add)(const struct quiz_page *))
{
	mz_frame_clear(part);
	page.frame = part;
	add(&page);
}

static void
write_text_parts(struct layout *layout, const struct quiz_game *game,
    const struct mz_view *view)
{
	struct quiz_page page = { NULL, game, &view->look, columns_of(view),
		layout->detail };

	write_part(&layout->status, page, quiz_add_status);
	write_part(&layout->controls, page, quiz_add_controls);
	if (layout->beside)
		page.columns -= game->fog.width + GAP;
	write_part(&layout->panel, page, quiz_add_panel);
}

static bool
has_spacer(const struct layout *layout)
{
	return !layout->beside && layout->detail == QUIZ_DETAIL_SPACED;
}

/* Counts the rows left for the portrait: negative if the text does not fit. */
static int64_t
rows_left(const struct layout *layout, const struct mz_view *view)
{
	const int64_t body = (int64_t)mz_view_room(view) -
	    (int64_t)(layout->status.count + layout->controls.count);
	const int64_t under_panel =
	    body - (int64_t)layout->panel.count - has_spacer(layout);

	return layout->beside && under_panel >= 0 ? body : under_panel;
}

/* Writes the text in as much detail as fits, and returns the portrait's height.
 * To keep the portrait whole, blank lines are dropped and then the options are
 * packed. The text is cut further only to leave the portrait MIN_PORTRAIT_ROWS,
 * and is reduced to the options only to leave it one row. */
static uint32_t
fit_text_parts(struct layout *layout, const struct quiz_game *game,
    const struct mz_view *view)
{
	for (layout->detail = QUIZ_DETAIL_SPACED;; layout->detail++) {
		const int64_t height = game->fog.height;
		const int64_t needs[] = { [QUIZ_DETAIL_SPACED] = height,
			[QUIZ_DETAIL_CLOSE] = height,
			[QUIZ_DETAIL_PACKED] =
			    MZ_MIN(height, MIN_PORTRAIT_ROWS),
			[QUIZ_DETAIL_TIGHT] = 1,
			[QUIZ_DETAIL_BARE] = 1 };
		const int64_t needed = needs[layout->detail];
		int64_t left;

		write_text_parts(layout, game, view);
		left = rows_left(layout, view);
		if (left >= needed || layout->detail == QUIZ_DETAIL_BARE)
			return (uint32_t)MZ_MAX(MZ_MIN(left, height), 0);
	}
}

static void
append(struct mz_frame *frame, const struct mz_frame *part)
{
	for (size_t i = 0; i < part->count; i++) {
		mz_put_text(&frame->text, mz_frame_line(part, i));
		mz_frame_end_line(frame);
	}
}

static void
append_side_by_side(
    struct mz_frame *frame, const struct layout *layout, uint32_t width)
{
	const size_t left = layout->portrait.count;
	const size_t right = layout->panel.count;

	for (size_t i = 0; i < MZ_MAX(left, right); i++) {
		if (i < left)
			mz_put_text(
			    &frame->text, mz_frame_line(&layout->portrait, i));
		if (i < right && layout->panel.lines[i].width > 0) {
			mz_put_repeat(
			    &frame->text, ' ', i < left ? GAP : width + GAP);
			mz_put_text(
			    &frame->text, mz_frame_line(&layout->panel, i));
		}
		mz_frame_end_line(frame);
	}
}

static void
free_part(struct mz_frame *frame, struct mz_frame *part)
{
	mz_sink_inherit_error(&frame->text, &part->text);
	mz_frame_free(part);
}

static void
draw_round(const struct quiz_game *game, const struct mz_view *view,
    struct mz_frame *frame)
{
	const uint32_t width =
	    (uint32_t)MZ_MIN(game->fog.width, columns_of(view));
	const size_t both = width + GAP + quiz_panel_width(game);
	struct layout layout = { .beside = both <= columns_of(view) };
	const uint32_t height = fit_text_parts(&layout, game, view);

	add_portrait(&layout.portrait, game, &view->look, width, height);
	append(frame, &layout.status);
	if (layout.beside) {
		append_side_by_side(frame, &layout, width);
	} else {
		append(frame, &layout.portrait);
		if (has_spacer(&layout))
			mz_frame_end_line(frame);
		append(frame, &layout.panel);
	}
	append(frame, &layout.controls);
	free_part(frame, &layout.status);
	free_part(frame, &layout.portrait);
	free_part(frame, &layout.panel);
	free_part(frame, &layout.controls);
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
