#include "play/scene.h"

#include "play/controls.h"
#include "play/words.h"

/* The part of the maze that is shown. */
struct window {
	struct mz_pos from;
	uint32_t width, height;
};

static void
add_rows(struct mz_frame *frame, const struct mz_game *game,
    const struct mz_look *look, const struct window *window)
{
	struct mz_sink marks = { 0 };
	char *row = mz_sink_room(&marks, window->width);

	for (uint32_t y = 0; row != NULL && y < window->height; y++) {
		const struct mz_pos first = { window->from.x,
			window->from.y + y };

		for (uint32_t x = 0; x < window->width; x++)
			row[x] = (char)mz_game_mark(game,
			    mz_node_at(
				(struct mz_pos){ first.x + x, first.y }));
		mz_put_marks(&frame->text, look, &game->maze->grid, first,
		    (struct mz_text){ row, window->width });
		mz_frame_end_line(frame);
	}
	mz_put_sink(&frame->text, &marks);
	mz_sink_free(&marks);
}

static void
add_label(struct mz_frame *frame, const char *word, uint32_t hidden,
    const char *where)
{
	mz_puts(&frame->text, word);
	if (hidden > 0)
		mz_putf(&frame->text, " %lu row%s %s", (unsigned long)hidden,
		    hidden > 1 ? "s" : "", where);
	mz_frame_end_line(frame);
}

static void
add_words(struct mz_frame *frame, const struct mz_game *game, uint32_t columns,
    void (*put)(struct mz_sink *, const struct mz_game *))
{
	struct mz_sink line = { 0 };

	put(&line, game);
	mz_frame_add_padded(frame, mz_text_in(&line), columns);
	line.len = 0;
	mz_put_sink(&frame->text, &line);
	mz_sink_free(&line);
}

static void
add_foot(struct mz_frame *frame, const struct mz_game *game, uint32_t columns,
    uint32_t hidden, bool spaced)
{
	add_label(frame, "end", hidden, "below");
	add_words(frame, game, columns, mz_put_status);
	if (spaced)
		mz_add_notice(frame, game, columns);
	add_words(frame, game, columns, mz_put_help_line);
}

/* Counts the rows that all but the maze would take, if each label told of this
 * many hidden rows. */
static uint64_t
overhead(struct mz_frame *scratch, const struct mz_game *game, uint32_t columns,
    uint32_t hidden)
{
	uint64_t rows;

	add_label(scratch, "start", hidden, "above");
	add_foot(scratch, game, columns, hidden, true);
	rows = mz_frame_rows(scratch, columns);
	mz_frame_clear(scratch);
	return rows;
}

/* Where the part shown must begin, to have the player as near its middle as can
 * be.
 */
static uint32_t
follow(uint32_t player, uint32_t shown, uint32_t whole)
{
	return MZ_MIN(player - MZ_MIN(player, shown / 2), whole - shown);
}

/* When not one row of the maze fits, the blank line goes first, and then lines
 * from the top. */
static void
add_foot_alone(struct mz_frame *frame, const struct mz_game *game,
    const struct mz_view *view)
{
	add_foot(frame, game, view->columns, 0, true);
	if (mz_frame_rows(frame, view->columns) <= mz_view_room(view))
		return;
	mz_frame_clear(frame);
	add_foot(frame, game, view->columns, 0, false);
	mz_frame_fit(frame, view);
}

static void
draw(const void *state, const struct mz_view *view, struct mz_frame *frame)
{
	const struct mz_game *game = state;
	const struct mz_grid *grid = &game->maze->grid;
	const struct mz_pos player = mz_pos_of(game->player);
	const uint64_t room = mz_view_room(view);
	struct window window = { { 0, 0 }, grid->width, grid->height };

	if (view->columns > 0)
		window.width = MZ_MIN(grid->width, view->columns);
	if (grid->height + overhead(frame, game, view->columns, 0) > room) {
		uint64_t most = overhead(
		    frame, game, view->columns, MZ_MAX(grid->height - 1, 1));

		if (most >= room) {
			add_foot_alone(frame, game, view);
			return;
		}
		window.height = (uint32_t)MZ_MIN(room - most, grid->height);
	}
	window.from.x = follow(player.x, window.width, grid->width);
	window.from.y = follow(player.y, window.height, grid->height);
	add_label(frame, "start", window.from.y, "above");
	add_rows(frame, game, &view->look, &window);
	add_foot(frame, game, view->columns,
	    grid->height - window.from.y - window.height, true);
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
	    mz_game_step(game, mz_action_of(game->rules.mode, key), now, err);

	*turn = (struct mz_turn){ mz_scene_state_of(game->outcome),
		mz_game_due(game), game->paused };
	return ok;
}

struct mz_scene
mz_maze_scene(struct mz_game *game)
{
	return (struct mz_scene){ game, step, draw, summarise, false };
}
