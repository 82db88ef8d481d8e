/* Draws a game as the original does: the maze in lines of text, cropped around
 * the player, over a status line and the controls. */
#include "game/screen/plain.h"

#include "game/screen/words.h"

static enum mz_mark
mark_of(const void *game, uint64_t node)
{
	return mz_game_mark(game, node);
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

/* Returns how many rows of the maze fit, with so many columns hidden. The
 * labels and the footer are tried out in `scratch`: with no row hidden, and
 * then with as many as there may be. */
static uint32_t
rows_to_show(struct mz_frame *scratch, const struct mz_game *game,
    const struct mz_view *view, uint32_t height, uint32_t hidden_columns)
{
	const uint64_t room = mz_view_room(view);
	struct mz_pos hidden = { hidden_columns, 0 };

	for (;; hidden.y = MZ_MAX(height - 1, 1)) {
		uint64_t around;

		add_label(scratch, game, true, hidden);
		add_footer(scratch, game, view->columns, hidden, true);
		around = mz_frame_rows(scratch, view->columns);
		mz_frame_clear(scratch);
		if (height + around <= room)
			return height;
		if (hidden.y > 0)
			return (uint32_t)(room - MZ_MIN(room, around));
	}
}

static void
draw(const void *self, const struct mz_view *view, struct mz_frame *frame)
{
	const struct mz_plain_ui *ui = self;
	const struct mz_game *game = ui->game;
	const struct mz_sketch_view marks = { ui->sketch,
		view->look.half_blocks, mark_of, game };
	const struct mz_pos whole = mz_size_as_text(game->maze, ui->sketch);
	const struct mz_pos player =
	    mz_spot_as_text(game->maze, ui->sketch, game->player.node);
	struct mz_pos shown, corner;

	shown.x = view->columns > 0 ? MZ_MIN(whole.x, view->columns) : whole.x;
	shown.y = rows_to_show(frame, game, view, whole.y, whole.x - shown.x);
	if (shown.y == 0) {
		add_footer_alone(frame, game, view);
		return;
	}
	corner.x = mz_window_around(player.x, shown.x, whole.x);
	corner.y = mz_window_around(player.y, shown.y, whole.y);
	add_label(frame, game, true, corner);
	mz_frame_add_maze(
	    frame, game->maze, &marks, &view->look, corner, shown);
	add_footer(frame, game, view->columns,
	    (struct mz_pos){
		whole.x - corner.x - shown.x, whole.y - corner.y - shown.y },
	    true);
}

static void
summarise(const void *self, const struct mz_view *view, struct mz_frame *frame)
{
	const struct mz_plain_ui *ui = self;

	mz_add_summary(frame, ui->game, view->look.unicode);
}

static struct mz_turn
step(void *self, enum mz_key key, int64_t now)
{
	const struct mz_plain_ui *ui = self;

	mz_game_step(ui->game, mz_action_for_key(ui->game, key), now);
	return (struct mz_turn){ mz_scene_state_of(ui->game->outcome),
		mz_game_due(ui->game), ui->game->paused };
}

struct mz_scene
mz_plain_scene(struct mz_plain_ui *ui)
{
	return (struct mz_scene){
		.self = ui, .step = step, .frame = draw, .summary = summarise
	};
}
