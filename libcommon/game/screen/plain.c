/* Draws a game as the original does: the maze in lines of text, cropped around
 * the player, over a status line and the controls. */
#include "game/screen/plain.h"

#include "game/screen/words.h"

/* The part of the maze that is shown. */
struct window {
	struct mz_pos from;
	uint32_t width, height;
};

static enum mz_mark
mark_of(const void *game, uint64_t node)
{
	return mz_game_mark(game, node);
}

static void
add_rows(struct mz_frame *frame, const struct mz_game *game,
    const struct mz_sketch *sketch, const struct mz_look *look,
    const struct window *window)
{
	const struct mz_sketch_view view = { sketch, look->half_blocks, mark_of,
		game };
	struct mz_sink marks = { 0 };
	char *row = mz_sink_room(&marks, window->width);

	for (uint32_t y = 0; row != NULL && y < window->height; y++) {
		const struct mz_pos first = { window->from.x,
			window->from.y + y };

		if (sketch != NULL)
			mz_sketch_marks(&view, first, window->width, row);
		else
			for (uint32_t x = 0; x < window->width; x++)
				row[x] = (char)mz_game_mark(
				    game, mz_node_at(first) + x);
		mz_put_marks(&frame->text, look, &game->maze->grid, first,
		    (struct mz_text){ row, window->width });
		mz_frame_end_line(frame);
	}
	mz_sink_inherit_error(&frame->text, &marks);
	mz_sink_free(&marks);
}

static void
put_hidden(
    struct mz_sink *out, uint32_t count, const char *unit, const char *where)
{
	if (count > 0)
		mz_putf(out, " %lu %s%s %s", (unsigned long)count, unit,
		    count > 1 ? "s" : "", where);
}

/* Adds the line above or below the maze, which says how much of it is hidden.
 * Only a square maze starts at the top and ends at the bottom. The original
 * says nothing of hidden columns. */
static void
add_label(struct mz_frame *frame, const struct mz_game *game, bool is_top,
    struct mz_pos hidden)
{
	struct mz_sink *out = &frame->text;

	if (game->maze->graph == NULL)
		mz_puts(out, is_top ? "start" : "end");
	put_hidden(out, hidden.y, "row", is_top ? "above" : "below");
	if (game->rules.extras) {
		mz_puts(out, hidden.x > 0 && hidden.y > 0 ? "," : "");
		put_hidden(out, hidden.x, "column", is_top ? "left" : "right");
	}
	mz_frame_end_line(frame);
}

/* Adds the line under the status. It is blank, or a notice that is cut short
 * rather than take a second row. */
static void
add_notice(struct mz_frame *frame, const struct mz_game *game, uint32_t columns)
{
	struct mz_sink *text = &frame->text;
	const size_t before = text->len;

	if (mz_game_has_notice(game))
		mz_put_notice(text, game, columns);
	else if (game->warning != NULL)
		mz_putf(text, "Warning: %s", game->warning);
	if (columns > 0)
		text->len = MZ_MIN(text->len, before + columns);
	mz_frame_end_line(frame);
}

/* Adds what has been written to `line`, and empties that. */
static void
add_padded(struct mz_frame *frame, struct mz_sink *line, uint32_t columns)
{
	mz_frame_add_padded(frame, mz_text_in(line), columns);
	mz_sink_inherit_error(&frame->text, line);
	line->len = 0;
}

static void
add_footer(struct mz_frame *frame, const struct mz_game *game, uint32_t columns,
    struct mz_pos hidden, bool with_notice)
{
	const struct mz_graph *graph = game->maze->graph;
	struct mz_sink line = { 0 };

	add_label(frame, game, false, hidden);
	mz_put_status(&line, game, SIZE_MAX);
	add_padded(frame, &line, columns);
	if (with_notice)
		add_notice(frame, game, columns);
	mz_put_help_line(&line, game);
	add_padded(frame, &line, columns);
	if (graph != NULL) {
		mz_puts(&line,
		    "Keypad digits go any way: 7 9 1 3 are the diagonals.");
		if (graph->floors > 1)
			mz_puts(&line, " '<' goes up, '>' down.");
		add_padded(frame, &line, columns);
	}
	mz_sink_free(&line);
}

/* Counts the rows that the labels and the footer would take, if each label
 * reported so many hidden columns and rows. */
static uint64_t
rows_around_maze(struct mz_frame *scratch, const struct mz_game *game,
    uint32_t columns, struct mz_pos hidden)
{
	uint64_t rows;

	add_label(scratch, game, true, hidden);
	add_footer(scratch, game, columns, hidden, true);
	rows = mz_frame_rows(scratch, columns);
	mz_frame_clear(scratch);
	return rows;
}

/* When not one row of the maze fits, only the footer is shown. If that is too
 * tall, the line for notices is dropped first, and then lines from the top. */
static void
add_footer_alone(struct mz_frame *frame, const struct mz_game *game,
    const struct mz_view *view)
{
	const struct mz_pos none = { 0, 0 };

	add_footer(frame, game, view->columns, none, true);
	if (mz_frame_rows(frame, view->columns) <= mz_view_room(view))
		return;
	mz_frame_clear(frame);
	add_footer(frame, game, view->columns, none, false);
	mz_frame_fit(frame, view);
}

/* The sketch is NULL for a square maze. */
static void
draw_game(const struct mz_game *game, const struct mz_sketch *sketch,
    const struct mz_view *view, struct mz_frame *frame)
{
	const struct mz_pos whole = mz_size_as_text(game->maze, sketch);
	const struct mz_pos player =
	    mz_spot_as_text(game->maze, sketch, game->player.node);
	const uint64_t room = mz_view_room(view);
	struct window window = { { 0, 0 }, whole.x, whole.y };
	struct mz_pos hidden = { 0, 0 };

	if (view->columns > 0)
		window.width = MZ_MIN(whole.x, view->columns);
	hidden.x = whole.x - window.width;
	if (whole.y + rows_around_maze(frame, game, view->columns, hidden) >
	    room) {
		uint64_t most;

		hidden.y = MZ_MAX(whole.y - 1, 1);
		most = rows_around_maze(frame, game, view->columns, hidden);
		if (most >= room) {
			add_footer_alone(frame, game, view);
			return;
		}
		window.height = (uint32_t)MZ_MIN(room - most, whole.y);
	}
	window.from.x = mz_window_around(player.x, window.width, whole.x);
	window.from.y = mz_window_around(player.y, window.height, whole.y);
	add_label(frame, game, true, window.from);
	add_rows(frame, game, sketch, &view->look, &window);
	hidden.x -= window.from.x;
	hidden.y = whole.y - window.from.y - window.height;
	add_footer(frame, game, view->columns, hidden, true);
}

static void
draw(const void *state, const struct mz_view *view, struct mz_frame *frame)
{
	draw_game(state, NULL, view, frame);
}

static void
summarise(const void *state, const struct mz_view *view, struct mz_frame *frame)
{
	mz_add_summary(frame, state, view->look.unicode);
}

static bool
step(void *state, enum mz_key key, int64_t now, struct mz_turn *turn,
    struct mz_error *err)
{
	struct mz_game *game = state;
	const bool ok =
	    mz_game_step(game, mz_action_for_key(game, key), now, err);

	*turn = (struct mz_turn){ mz_scene_state_of(game->outcome),
		mz_game_due(game), game->paused };
	return ok;
}

struct mz_scene
mz_maze_scene(struct mz_game *game)
{
	return (struct mz_scene){
		.self = game, .step = step, .frame = draw, .summary = summarise
	};
}

static bool
step_sketched(void *state, enum mz_key key, int64_t now, struct mz_turn *turn,
    struct mz_error *err)
{
	const struct mz_sketched_game *sketched = state;

	return step(sketched->game, key, now, turn, err);
}

static void
draw_sketched(
    const void *state, const struct mz_view *view, struct mz_frame *frame)
{
	const struct mz_sketched_game *sketched = state;

	draw_game(sketched->game, &sketched->sketch, view, frame);
}

static void
summarise_sketched(
    const void *state, const struct mz_view *view, struct mz_frame *frame)
{
	const struct mz_sketched_game *sketched = state;

	summarise(sketched->game, view, frame);
}

struct mz_scene
mz_sketched_scene(struct mz_sketched_game *sketched)
{
	return (struct mz_scene){ .self = sketched,
		.step = step_sketched,
		.frame = draw_sketched,
		.summary = summarise_sketched };
}
