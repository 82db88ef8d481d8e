#include "scene.h"

#include "game/screen/plain.h"
#include "portrait.h"
#include "tui/prose.h"
#include "words.h"

/* This many columns separate the portrait from a panel beside it. */
#define GAP 2U

/* A monster can be told from this much of its portrait. */
#define ENOUGH_ROWS 10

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
	    (int64_t)(mz_frame_count(&layout->status) +
		mz_frame_count(&layout->controls));
	const int64_t under_panel =
	    body - (int64_t)mz_frame_count(&layout->panel) - has_spacer(layout);

	return layout->beside && under_panel >= 0 ? body : under_panel;
}

/* Writes the text in as much detail as fits, and returns the portrait's height.
 * To keep the portrait whole, blank lines are dropped and then the options are
 * packed. The rest is squeezed only to leave enough of it to be recognised, and
 * goes only if it would have no row at all. */
static uint32_t
fit_text_parts(struct layout *layout, const struct quiz_game *game,
    const struct mz_view *view)
{
	for (layout->detail = QUIZ_DETAIL_SPACED;; layout->detail++) {
		const int64_t height = game->fog.height;
		const int64_t needs[] = { [QUIZ_DETAIL_SPACED] = height,
			[QUIZ_DETAIL_CLOSE] = height,
			[QUIZ_DETAIL_PACKED] = MZ_MIN(height, ENOUGH_ROWS),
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
	for (size_t i = 0; i < mz_frame_count(part); i++) {
		mz_put_text(&frame->text, mz_frame_line(part, i));
		mz_frame_end_line(frame);
	}
}

static void
append_side_by_side(
    struct mz_frame *frame, const struct layout *layout, uint32_t width)
{
	const size_t left = mz_frame_count(&layout->portrait);
	const size_t right = mz_frame_count(&layout->panel);

	for (size_t i = 0; i < MZ_MAX(left, right); i++) {
		if (i < left)
			mz_put_text(
			    &frame->text, mz_frame_line(&layout->portrait, i));
		if (i < right && mz_frame_width(&layout->panel, i) > 0) {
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

	quiz_add_portrait(&layout.portrait, game, &view->look, width, height);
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

static bool
step(void *state, enum mz_key key, int64_t now, struct mz_turn *turn,
    struct mz_error *err)
{
	struct quiz_game *game = state;
	bool ok = quiz_game_step(game, key, now, err);

	*turn = (struct mz_turn){ mz_scene_state_of(game->outcome), INT64_MAX,
		false };
	return ok;
}

struct mz_scene
quiz_scene(struct quiz_game *game)
{
	return (struct mz_scene){ game, step, draw, summarise, true, NULL };
}
